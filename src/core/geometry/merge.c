/* From triangles to few convex pieces, after Hertel and Mehlhorn. A diagonal can go if the corners
 * at both its ends stay convex. Only a reflex corner of the outline needs any: one if that lies
 * between the extensions of its two edges, and otherwise two. The order of removal decides how many
 * stay, and a last pass trades two for one where it can. */
#include "core/base/heap_sort.h"
#include "core/base/memory.h"
#include "core/geometry/mesh.h"

enum {
    /* A new diagonal is tried from each corner to this many others, which keeps the cost linear. */
    CORNERS_TRIED = 12,
    /* A face with more edges is never taken for a sliver, for the same reason. */
    MOST_EDGES_OF_A_SLIVER = 12,
    /* What a diagonal is worth to a reflex corner: as one of two, or alone. */
    WORTH_AS_HALF = 1,
    WORTH_ALONE = 3
};

typedef struct {
    uint32_t edge;
    uint32_t worth;  /* the least goes first */
    uint32_t square; /* of its length; of equal worth the longest goes first, for stouter pieces */
} ranked_diagonal;

static bool goes_sooner(const void *one, const void *other, const void *context) {
    (void)context;
    const ranked_diagonal *a = one;
    const ranked_diagonal *b = other;
    return a->worth != b->worth     ? a->worth < b->worth
           : a->square != b->square ? a->square > b->square
                                    : a->edge < b->edge;
}

static bool is_diagonal(const edge_mesh *mesh, uint32_t edge) {
    return mesh->edges[edge].role == EDGE_DIAGONAL;
}

static uint32_t add_diagonal(edge_mesh *mesh, uint32_t from, uint32_t to) {
    const uint32_t edge = add_edge_between(mesh, from, to);
    mesh->edges[edge].role = mesh->edges[reverse_of(edge)].role = EDGE_DIAGONAL;
    return edge;
}

static bool is_needed_at_start(const edge_mesh *mesh, uint32_t edge) {
    return side_of_edge(mesh, edge_before(mesh, edge),
                        edge_end(mesh, edge_rightwards(mesh, edge))) < 0;
}

static bool is_needless(const edge_mesh *mesh, uint32_t edge) {
    return is_diagonal(mesh, edge) && !is_needed_at_start(mesh, edge) &&
           !is_needed_at_start(mesh, reverse_of(edge));
}

/* Whether the face left of an edge is thinner than about a pixel. Twice its area over its length is
 * the width of a triangle. */
static bool is_sliver(const edge_mesh *mesh, uint32_t first) {
    const hmk_vec start = edge_start(mesh, first);
    wide_box box = {start.x, start.y, start.x, start.y};
    int64_t twice_area = 0;
    uint32_t edge = first;
    for (int count = 0; (edge = edge_after(mesh, edge)) != first; count++) {
        if (count == MOST_EDGES_OF_A_SLIVER) {
            return false;
        }
        const hmk_vec at = edge_start(mesh, edge);
        box = (wide_box){min64(box.x0, at.x), min64(box.y0, at.y), max64(box.x1, at.x),
                         max64(box.y1, at.y)};
        twice_area += side_of_edge(mesh, edge, start);
    }
    return twice_area < max64(box.x1 - box.x0, box.y1 - box.y0);
}

/* Marks the diagonals at the corner where an edge of the outline starts, and adds to their worth.
 */
static void mark_corner(edge_mesh *mesh, uint32_t outgoing, ranked_diagonal *ranks) {
    uint32_t last = edge_leftwards(mesh, outgoing);
    while (mesh->edges[reverse_of(last)].role != EDGE_OUTLINE) {
        last = edge_leftwards(mesh, last);
    }
    const uint32_t incoming = reverse_of(last);
    const bool is_reflex = side_of_edge(mesh, incoming, edge_end(mesh, outgoing)) < 0;
    for (uint32_t edge = outgoing; (edge = edge_leftwards(mesh, edge)) != last;) {
        const hmk_vec end = edge_end(mesh, edge);
        const bool suffices =
            side_of_edge(mesh, incoming, end) >= 0 && side_of_edge(mesh, outgoing, end) >= 0;
        mesh->edges[edge].role = EDGE_DIAGONAL;
        ranks[edge / 2].worth += !is_reflex ? 0 : suffices ? WORTH_ALONE : WORTH_AS_HALF;
    }
}

/* Lists the diagonals in the order in which to remove them, and returns their number. `ranks` has
 * room for every edge: it first sums each one's worth, and the list is then packed over those sums.
 */
static size_t rank_diagonals(edge_mesh *mesh, ranked_diagonal *ranks) {
    for (uint32_t edge = 0; edge < mesh->edge_count; edge++) {
        if (mesh->edges[edge].role == EDGE_OUTLINE) {
            mark_corner(mesh, edge, ranks);
        }
    }
    size_t count = 0;
    for (uint32_t edge = 0; edge < mesh->edge_count; edge += 2) {
        if (is_diagonal(mesh, edge)) {
            const int64_t square = square_between(edge_start(mesh, edge), edge_end(mesh, edge));
            ranks[count++] = (ranked_diagonal){edge, ranks[edge / 2].worth, (uint32_t)square};
        }
    }
    heap_sort((sortable){ranks, sizeof *ranks, goes_sooner, NULL}, count);
    return count;
}

/* A diagonal that was taken out, by the edges that add_diagonal needs to put it back. */
typedef struct {
    uint32_t from, to;
} removed_diagonal;

/* Tries a diagonal between the starts of two edges of one piece. That may make some of the four
 * edges beside it needless. It stays if that leaves fewer slivers, or as many and fewer pieces. */
static bool try_diagonal(edge_mesh *mesh, uint32_t from, uint32_t to) {
    const uint32_t beside[] = {from, edge_before(mesh, to), to, edge_before(mesh, from)};
    int slivers_lost = is_sliver(mesh, from);
    const uint32_t added = add_diagonal(mesh, from, to);
    removed_diagonal removed[4];
    size_t count = 0;
    for (size_t i = 0; i < 4; i++) {
        if (is_needless(mesh, beside[i])) {
            slivers_lost += is_sliver(mesh, reverse_of(beside[i]));
            removed[count++] =
                (removed_diagonal){edge_rightwards(mesh, beside[i]), edge_after(mesh, beside[i])};
            remove_edge(mesh, beside[i]);
        }
    }
    slivers_lost -= is_sliver(mesh, added) + is_sliver(mesh, reverse_of(added));
    if (count > 0 && (slivers_lost > 0 || (slivers_lost == 0 && count > 1))) {
        return true;
    }
    /* Edges are reused last in, first out, so each gets its own number back. */
    while (count-- > 0) {
        add_diagonal(mesh, removed[count].from, removed[count].to);
    }
    remove_edge(mesh, added);
    return false;
}

/* Tries diagonals from the start of an edge to the next corners of its piece. */
static void improve_from(edge_mesh *mesh, uint32_t from) {
    const uint32_t before = edge_before(mesh, from);
    if (mesh->edges[from].role == EDGE_OUTSIDE ||
        (!is_diagonal(mesh, from) && !is_diagonal(mesh, before))) {
        return;
    }
    uint32_t to = edge_after(mesh, from);
    for (int i = 0; i < CORNERS_TRIED && (to = edge_after(mesh, to)) != before; i++) {
        const hmk_vec end = edge_start(mesh, to);
        if (side_of_edge(mesh, from, end) > 0 && side_of_edge(mesh, before, end) > 0 &&
            try_diagonal(mesh, from, to)) {
            return;
        }
    }
}

bool hmki_merge_triangles(edge_mesh *mesh, const hmk_allocator *allocator) {
    ranked_diagonal *ranks = hmki_allocate(allocator, mesh->edge_count / 2, sizeof *ranks);
    if (!ranks) {
        return false;
    }
    const size_t count = rank_diagonals(mesh, ranks);
    /* Slivers go first, while their neighbours are small enough to take them in. */
    for (size_t i = 0; i < count; i++) {
        const uint32_t edge = ranks[i].edge;
        if (is_needless(mesh, edge) &&
            (is_sliver(mesh, edge) || is_sliver(mesh, reverse_of(edge)))) {
            remove_edge(mesh, edge);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (is_needless(mesh, ranks[i].edge)) {
            remove_edge(mesh, ranks[i].edge);
        }
    }
    hmki_release(allocator, ranks);

    for (uint32_t edge = 0; edge < mesh->edge_count; edge++) {
        improve_from(mesh, edge);
    }
    return true;
}
