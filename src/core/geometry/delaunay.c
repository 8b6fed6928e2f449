/* Delaunay's triangulation: of all, the one whose smallest angle is largest, and so the one with
 * the fewest slivers to begin with. It is found by Guibas and Stolfi's divide and conquer, which
 * costs n log n. The few edges of the outlines that it lacks are forced in afterwards.
 *
 * Every test is exact, since points are at most HMK_MAX_SIDE apart along each axis. */
#include "core/geometry/mesh.h"

/* Whether `point` is strictly inside the circle through three counter-clockwise others. Each of the
 * three terms is below 2^61. */
static bool is_in_circle(hmk_vec a, hmk_vec b, hmk_vec c, hmk_vec point) {
    return square_between(point, a) * side_of_line(point, b, c) +
               square_between(point, b) * side_of_line(point, c, a) +
               square_between(point, c) * side_of_line(point, a, b) >
           0;
}

/* Two edges of a triangulation's convex hull. */
typedef struct {
    uint32_t first; /* from its first point, with the triangles on its left */
    uint32_t last;  /* from its last point, with them on its right */
} hull_ends;

static hull_ends join_two_or_three(edge_mesh *mesh, uint32_t first, uint32_t count) {
    const uint32_t one = add_lone_edge(mesh, first, first + 1);
    if (count == 2) {
        return (hull_ends){one, reverse_of(one)};
    }
    const uint32_t two = add_lone_edge(mesh, first + 1, first + 2);
    chain_edges(mesh, one, two);
    chain_edges(mesh, reverse_of(two), reverse_of(one));
    const int64_t turn = side_of_edge(mesh, one, edge_end(mesh, two));
    const uint32_t back = turn != 0 ? add_edge_between(mesh, reverse_of(two), one) : NO_EDGE;
    return turn < 0 ? (hull_ends){reverse_of(back), back} : (hull_ends){one, reverse_of(two)};
}

/* The edge from the left triangulation to the right one that has both above it. */
static uint32_t add_lower_tangent(edge_mesh *mesh, uint32_t left, uint32_t right) {
    for (;;) {
        if (side_of_edge(mesh, left, edge_start(mesh, right)) > 0) {
            left = edge_after(mesh, left);
        } else if (side_of_edge(mesh, right, edge_start(mesh, left)) < 0) {
            right = edge_leftwards(mesh, reverse_of(right));
        } else {
            return add_edge_between(mesh, left, edge_rightwards(mesh, right));
        }
    }
}

/* The edge at one end of `base` that leads to the best third point on that side, or NO_EDGE if none
 * rises above it. Edges whose triangles would hold a point in their circle are removed first. */
static uint32_t rising_edge(edge_mesh *mesh, uint32_t base, bool is_at_start) {
    for (;;) {
        const uint32_t edge = is_at_start ? edge_leftwards(mesh, base) : edge_after(mesh, base);
        const uint32_t beyond =
            is_at_start ? edge_leftwards(mesh, edge) : edge_rightwards(mesh, edge);
        if (side_of_edge(mesh, base, edge_end(mesh, edge)) <= 0) {
            return NO_EDGE;
        }
        if (!is_in_circle(edge_start(mesh, base), edge_end(mesh, base), edge_end(mesh, edge),
                          edge_end(mesh, beyond))) {
            return edge;
        }
        remove_edge(mesh, edge);
    }
}

/* Fills the gap between two triangulations, from `base` upwards. */
static void stitch_halves(edge_mesh *mesh, uint32_t base) {
    for (;;) {
        const uint32_t left = rising_edge(mesh, base, true);
        const uint32_t right = rising_edge(mesh, base, false);
        if (left == NO_EDGE && right == NO_EDGE) {
            return;
        }
        const bool takes_right =
            left == NO_EDGE ||
            (right != NO_EDGE && is_in_circle(edge_start(mesh, base), edge_end(mesh, base),
                                              edge_end(mesh, left), edge_end(mesh, right)));
        base = takes_right ? add_edge_between(mesh, base, edge_after(mesh, right))
                           : add_edge_between(mesh, reverse_of(left), edge_after(mesh, base));
    }
}

static hull_ends triangulate_range(edge_mesh *mesh, uint32_t first, uint32_t count) {
    if (count <= 3) {
        return join_two_or_three(mesh, first, count);
    }
    const hull_ends left = triangulate_range(mesh, first, count / 2);
    const hull_ends right = triangulate_range(mesh, first + count / 2, count - count / 2);
    const uint32_t base = add_lower_tangent(mesh, left.last, right.first);
    const hull_ends both = {
        mesh->edges[base].start == first ? base : left.first,
        mesh->edges[reverse_of(base)].start == first + count - 1 ? reverse_of(base) : right.last};
    stitch_halves(mesh, base);
    return both;
}

void hmki_triangulate(edge_mesh *mesh) {
    HMKI_ASSERT(mesh->point_count >= 3 && mesh->edge_count == 0);
    triangulate_range(mesh, 0, mesh->point_count);
}

/* Triangulates the face left of `base` in one pass, by cutting off each convex corner as it is met.
 * That is safe because every corner can be seen from `base`, along an edge that crossed it. */
static void fill_cavity(edge_mesh *mesh, uint32_t base) {
    uint32_t edge = edge_after(mesh, base);
    while (edge_after(mesh, edge_after(mesh, base)) != edge_before(mesh, base)) {
        const uint32_t next = edge_after(mesh, edge);
        HMKI_ASSERT(next != base);
        if (edge == base || side_of_edge(mesh, edge, edge_end(mesh, next)) <= 0) {
            edge = next;
        } else {
            edge = edge_before(mesh, add_edge_between(mesh, edge, edge_after(mesh, next)));
        }
    }
}

uint32_t hmki_force_edge(edge_mesh *mesh, uint32_t from, uint32_t to) {
    const hmk_vec start = mesh->points[from];
    const hmk_vec end = mesh->points[to];
    /* Turn round `from`, to the edge itself or to the triangle that it leaves through. */
    uint32_t first = mesh->leaving[from];
    while (side_of_edge(mesh, first, end) <= 0 ||
           side_of_edge(mesh, edge_leftwards(mesh, first), end) >= 0) {
        if (mesh->edges[reverse_of(first)].start == to) {
            return first;
        }
        first = edge_leftwards(mesh, first);
    }
    /* Remove each edge that it crosses. `beyond` starts at the far corner of the next triangle. */
    uint32_t beyond = NO_EDGE;
    for (uint32_t crossed = edge_after(mesh, first); crossed != NO_EDGE;) {
        HMKI_ASSERT(mesh->edges[crossed].role == EDGE_OUTSIDE &&
                    mesh->edges[reverse_of(crossed)].role == EDGE_OUTSIDE);
        beyond = edge_before(mesh, reverse_of(crossed));
        remove_edge(mesh, crossed);
        const int64_t side = side_of_line(start, end, edge_start(mesh, beyond));
        crossed = side > 0 ? edge_before(mesh, beyond) : side < 0 ? beyond : NO_EDGE;
    }
    HMKI_ASSERT(mesh->edges[beyond].start == to);
    const uint32_t edge = add_edge_between(mesh, first, beyond);
    fill_cavity(mesh, edge);
    fill_cavity(mesh, reverse_of(edge));
    return edge;
}
