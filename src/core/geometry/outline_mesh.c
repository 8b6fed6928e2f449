/* From outlines to a triangulation that has them among its edges.
 *
 * A ground with a rough top and a straight bottom would become a fan of slivers if cuts could end
 * only at corners. So a long edge gets Steiner points, where it passes through whole coordinates.
 * Corners and Steiner points alike are called stops.
 */
#include "core/base/heap_sort.h"
#include "core/base/memory.h"
#include "core/geometry/mesh.h"

typedef struct {
    hmk_vec at;
    uint32_t point; /* its number in the mesh */
    uint32_t next;  /* the stop that follows it on its outline */
} outline_stop;

static int32_t common_divisor(int32_t a, int32_t b) {
    while (b != 0) {
        const int32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static wide_vec side_after(hmk_outline outline, size_t index) {
    return vec_minus(widen(outline.points[(index + 1) % outline.count]),
                     widen(outline.points[index]));
}

/* The mean length of an edge, so that the stops at most double the points. */
static int64_t stop_spacing(const hmk_outline *outlines, size_t count) {
    int64_t length = 0;
    int64_t edges = 0;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < outlines[i].count; j++, edges++) {
            length += length_of(side_after(outlines[i], j));
        }
    }
    return length / max64(edges, 1) + 1;
}

static bool list_stops(const hmk_allocator *allocator, hmk_outline outline, int64_t spacing,
                       item_list *stops) {
    const size_t first = stops->count;
    for (size_t i = 0; i < outline.count; i++) {
        const wide_vec step = side_after(outline, i);
        const int64_t units = common_divisor((int32_t)abs64(step.x), (int32_t)abs64(step.y));
        const wide_vec unit = {step.x / units, step.y / units};
        const int64_t parts = clamp64(length_of(step) / spacing, 1, units);
        for (int64_t part = 0; part < parts; part++) {
            outline_stop *stop = list_append(allocator, stops, sizeof *stop);
            if (!stop) {
                return false;
            }
            const wide_vec along = vec_times(unit, units * part / parts);
            const bool is_last = i + 1 == outline.count && part + 1 == parts;
            *stop = (outline_stop){narrow(vec_plus(widen(outline.points[i]), along)), 0,
                                   (uint32_t)(is_last ? first : stops->count)};
        }
    }
    return true;
}

static bool stop_precedes(const void *one, const void *other, const void *stops) {
    const hmk_vec a = ((const outline_stop *)stops)[*(const uint32_t *)one].at;
    const hmk_vec b = ((const outline_stop *)stops)[*(const uint32_t *)other].at;
    return a.x != b.x ? a.x < b.x : a.y < b.y;
}

/* Where two solid pixels touch at a corner, two stops share one point. */
static void number_points(edge_mesh *mesh, outline_stop *stops, uint32_t count) {
    uint32_t *order = mesh->leaving; /* which is not in use yet */
    for (uint32_t i = 0; i < count; i++) {
        order[i] = i;
    }
    heap_sort((sortable){order, sizeof *order, stop_precedes, stops}, count);
    for (uint32_t i = 0; i < count; i++) {
        outline_stop *stop = &stops[order[i]];
        if (i == 0 || !vecs_are_equal(stop->at, mesh->points[mesh->point_count - 1])) {
            mesh->points[mesh->point_count++] = stop->at;
        }
        stop->point = mesh->point_count - 1;
    }
}

static bool triangulate_stops(outline_stop *stops, uint32_t count, const hmk_allocator *allocator,
                              edge_mesh *mesh) {
    mesh->points = hmki_allocate(allocator, count, sizeof *mesh->points);
    mesh->leaving = hmki_allocate(allocator, count, sizeof *mesh->leaving);
    mesh->edges = hmki_allocate(allocator, count, HALF_EDGES_PER_POINT * sizeof *mesh->edges);
    if (!mesh->points || !mesh->leaving || !mesh->edges) {
        return false;
    }
    number_points(mesh, stops, count);
    hmki_triangulate(mesh);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t edge = hmki_force_edge(mesh, stops[i].point, stops[stops[i].next].point);
        mesh->edges[edge].role = EDGE_OUTLINE;
    }
    return true;
}

bool hmki_mesh_outlines(const hmk_outline *outlines, size_t count, const hmk_allocator *allocator,
                        edge_mesh *out) {
    *out = (edge_mesh){.first_free = NO_EDGE};
    const int64_t spacing = stop_spacing(outlines, count);
    item_list stops = {0};
    bool has_memory = true;
    for (size_t i = 0; i < count && has_memory; i++) {
        has_memory = list_stops(allocator, outlines[i], spacing, &stops);
    }
    has_memory =
        has_memory &&
        (stops.count == 0 || triangulate_stops(stops.items, (uint32_t)stops.count, allocator, out));
    hmki_release(allocator, stops.items);
    return has_memory;
}

void hmki_release_mesh(edge_mesh *mesh, const hmk_allocator *allocator) {
    hmki_release(allocator, mesh->points);
    hmki_release(allocator, mesh->leaving);
    hmki_release(allocator, mesh->edges);
}
