/* Convex pieces. The outlines are triangulated, the triangles are merged, and any piece with too
 * many corners is cut. Exact outlines are all right angles, and there boxes are fewer and stouter.
 */
#include "core/base/memory.h"
#include "core/bits/mask_layout.h"
#include "core/geometry/mesh.h"

/* The flattest corner of an exact outline has two sides of 1, and no line passes nearer to all
 * three of its points than the root of 1/8. So a tolerance below this drops nothing. */
#define LEAST_TOLERANCE_THAT_SIMPLIFIES 0.35

/* The pieces so far. Their `points` are set only once they are gathered. */
typedef struct {
    const hmk_allocator *allocator;
    size_t max_points;
    item_list polygons, points;
    bool has_memory;
} piece_list;

static void append_point(piece_list *pieces, item_list *list, hmk_vec point) {
    hmk_vec *added = list_append(pieces->allocator, list, sizeof *added);
    pieces->has_memory &= added != NULL;
    if (added) {
        *added = point;
    }
}

/* Makes a piece of the last points. */
static void end_piece(piece_list *pieces, size_t count) {
    hmk_polygon *added = list_append(pieces->allocator, &pieces->polygons, sizeof *added);
    pieces->has_memory &= added != NULL;
    if (added) {
        *added = (hmk_polygon){NULL, count};
    }
}

/* The corner that is farthest from the first, and so at one end of a long polygon. */
static size_t far_end_of(hmk_polygon whole) {
    size_t farthest = 0;
    for (size_t i = 1; i < whole.count; i++) {
        if (square_between(whole.points[0], whole.points[i]) >
            square_between(whole.points[0], whole.points[farthest])) {
            farthest = i;
        }
    }
    return farthest;
}

/* Adds a strictly convex polygon, in as few slices as max_points allows. The slices go across it
 * from one end, as a loaf is cut, since cutting off its corners one by one would make slivers. */
static void add_convex(piece_list *pieces, hmk_polygon whole) {
    const size_t count = whole.count;
    size_t triangles = count - 2;
    size_t slices = (triangles - 1) / (pieces->max_points - 2) + 1;
    /* The next slice starts at the cut from `low` to `high`. Both are taken modulo the count. */
    size_t low = slices > 1 ? count + far_end_of(whole) : count;
    size_t high = low + 1;
    for (; slices > 0; slices--) {
        const size_t old_low = low;
        const size_t old_high = high;
        const size_t taken = triangles / slices;
        for (size_t i = 0; i < taken; i++) {
            const hmk_vec *at = whole.points;
            if (slices > 1 && square_between(at[(low - 1) % count], at[high % count]) <
                                  square_between(at[low % count], at[(high + 1) % count])) {
                low--;
            } else {
                high++;
            }
        }
        for (size_t i = low; i <= high; i = i == old_low ? old_high : i + 1) {
            append_point(pieces, &pieces->points, whole.points[i % count]);
        }
        end_piece(pieces, taken + 2);
        triangles -= taken;
    }
}

static void add_boxes(piece_list *pieces, const hmk_mask *mask) {
    hmk_rect *boxes = NULL;
    size_t count = 0;
    pieces->has_memory = hmk_mask_boxes(mask, &boxes, &count) == HMK_OK;
    for (size_t i = 0; i < count && pieces->has_memory; i++) {
        const hmk_vec low = {boxes[i].x, boxes[i].y};
        const hmk_vec high = {low.x + boxes[i].w, low.y + boxes[i].h};
        const hmk_vec corners[] = {low, {high.x, low.y}, high, {low.x, high.y}};
        add_convex(pieces, (hmk_polygon){corners, 4});
    }
    hmk_free(boxes);
}

/* Adds each solid face without the points at which it runs straight on, and uses the mesh up. */
static void add_faces(piece_list *pieces, edge_mesh *mesh) {
    item_list corners = {0};
    for (uint32_t first = 0; first < mesh->edge_count && pieces->has_memory; first++) {
        corners.count = 0;
        for (uint32_t edge = first; mesh->edges[edge].role != EDGE_OUTSIDE;
             edge = edge_after(mesh, edge)) {
            const int64_t turn = side_of_edge(mesh, edge_before(mesh, edge), edge_end(mesh, edge));
            HMKI_ASSERT(turn >= 0);
            if (turn > 0) {
                append_point(pieces, &corners, edge_start(mesh, edge));
            }
            mesh->edges[edge].role = EDGE_OUTSIDE;
        }
        if (corners.count > 0 && pieces->has_memory) {
            add_convex(pieces, (hmk_polygon){corners.items, corners.count});
        }
    }
    hmki_release(pieces->allocator, corners.items);
}

static void add_simplified(piece_list *pieces, const hmk_mask *mask, double tolerance) {
    hmk_outline *outlines = NULL;
    size_t count = 0;
    edge_mesh mesh = {0};
    pieces->has_memory = hmk_mask_outlines(mask, tolerance, &outlines, &count) == HMK_OK &&
                         hmki_mesh_outlines(outlines, count, pieces->allocator, &mesh) &&
                         hmki_merge_triangles(&mesh, pieces->allocator);
    hmk_free(outlines);
    add_faces(pieces, &mesh);
    hmki_release_mesh(&mesh, pieces->allocator);
}

/* The polygons and then their points, in one block. */
static hmk_polygon *gather_pieces(const piece_list *pieces) {
    const size_t count = pieces->polygons.count;
    const size_t point_bytes = pieces->points.count * sizeof(hmk_vec);
    hmk_polygon *polygons =
        hmki_allocate_result(pieces->allocator, count * sizeof *polygons + point_bytes, 1);
    if (polygons && count > 0) {
        const hmk_vec *point = memcpy(polygons + count, pieces->points.items, point_bytes);
        for (size_t i = 0; i < count; point += polygons[i++].count) {
            polygons[i] =
                (hmk_polygon){point, ((const hmk_polygon *)pieces->polygons.items)[i].count};
        }
    }
    return polygons;
}

hmk_status hmk_mask_polygons(const hmk_mask *mask, double tolerance, size_t max_points,
                             hmk_polygon **out, size_t *count) {
    if (!begin_listing(out, count) || !mask || !(tolerance >= 0) || max_points < 3) {
        return HMK_ERROR_ARGUMENT;
    }
    piece_list pieces = {.allocator = &mask->allocator, .max_points = max_points};
    if (tolerance < LEAST_TOLERANCE_THAT_SIMPLIFIES) {
        add_boxes(&pieces, mask);
    } else {
        add_simplified(&pieces, mask, tolerance);
    }
    *out = pieces.has_memory ? gather_pieces(&pieces) : NULL;
    *count = *out ? pieces.polygons.count : 0;
    hmki_release(&mask->allocator, pieces.polygons.items);
    hmki_release(&mask->allocator, pieces.points.items);
    return *out ? HMK_OK : HMK_ERROR_MEMORY;
}
