/* A plane graph on whole-numbered points, kept as half-edges. Each edge is a pair of halves that
 * run opposite ways, and each half belongs to the face on its left. So following `next` goes round
 * a face counter-clockwise. An edge, below, is the number of one half. */
#ifndef HMKI_MESH_H
#define HMKI_MESH_H

#include "core/geometry/corners.h"

#include <hitmask/geometry.h>

#define NO_EDGE UINT32_MAX

/* A plane graph has fewer than three edges for each point. */
#define HALF_EDGES_PER_POINT 6

/* What a half-edge has to do with the solid. */
typedef enum {
    EDGE_OUTSIDE, /* the face on its left is empty, or it is not in use */
    EDGE_OUTLINE, /* it has the solid on its left, and nothing on its right */
    EDGE_DIAGONAL /* it has the solid on both sides */
} edge_role;

typedef struct {
    uint32_t start; /* a point */
    uint32_t next, previous;
    edge_role role;
} half_edge;

/* All its memory is taken at the start, so no change to it can fail. */
typedef struct {
    hmk_vec *points;   /* each once, by x and then by y */
    uint32_t *leaving; /* for each point, some edge that starts there */
    half_edge *edges;
    uint32_t point_count, edge_count;
    uint32_t first_free; /* of the edges that were removed, which `next` links */
} edge_mesh;

static inline uint32_t reverse_of(uint32_t edge) {
    return edge ^ 1;
}

static inline uint32_t edge_after(const edge_mesh *mesh, uint32_t edge) {
    return mesh->edges[edge].next;
}

static inline uint32_t edge_before(const edge_mesh *mesh, uint32_t edge) {
    return mesh->edges[edge].previous;
}

/* The nearest edge with the same start, counter-clockwise; and clockwise. */
static inline uint32_t edge_leftwards(const edge_mesh *mesh, uint32_t edge) {
    return reverse_of(edge_before(mesh, edge));
}

static inline uint32_t edge_rightwards(const edge_mesh *mesh, uint32_t edge) {
    return edge_after(mesh, reverse_of(edge));
}

static inline hmk_vec edge_start(const edge_mesh *mesh, uint32_t edge) {
    return mesh->points[mesh->edges[edge].start];
}

static inline hmk_vec edge_end(const edge_mesh *mesh, uint32_t edge) {
    return edge_start(mesh, reverse_of(edge));
}

/* As side_of_line. */
static inline int64_t side_of_edge(const edge_mesh *mesh, uint32_t edge, hmk_vec point) {
    return side_of_line(edge_start(mesh, edge), edge_end(mesh, edge), point);
}

static inline void chain_edges(edge_mesh *mesh, uint32_t first, uint32_t second) {
    mesh->edges[first].next = second;
    mesh->edges[second].previous = first;
}

/* An edge between two points that is joined to no other. */
static inline uint32_t add_lone_edge(edge_mesh *mesh, uint32_t from, uint32_t to) {
    uint32_t edge = mesh->first_free;
    if (edge == NO_EDGE) {
        edge = mesh->edge_count;
        mesh->edge_count += 2;
    } else {
        mesh->first_free = edge_after(mesh, edge);
    }
    HMKI_ASSERT(mesh->edge_count / HALF_EDGES_PER_POINT < mesh->point_count);
    const uint32_t back = reverse_of(edge);
    mesh->edges[edge] = (half_edge){from, back, back, EDGE_OUTSIDE};
    mesh->edges[back] = (half_edge){to, edge, edge, EDGE_OUTSIDE};
    mesh->leaving[from] = edge;
    mesh->leaving[to] = back;
    return edge;
}

/* Adds an edge from the start of one to the start of another, through the faces on their left. `to`
 * comes after the new edge, and `from` after its reverse. */
static inline uint32_t add_edge_between(edge_mesh *mesh, uint32_t from, uint32_t to) {
    const uint32_t edge = add_lone_edge(mesh, mesh->edges[from].start, mesh->edges[to].start);
    chain_edges(mesh, edge_before(mesh, from), edge);
    chain_edges(mesh, edge_before(mesh, to), reverse_of(edge));
    chain_edges(mesh, edge, to);
    chain_edges(mesh, reverse_of(edge), from);
    return edge;
}

/* Takes out both halves, which makes one face of the two beside it. */
static inline void remove_edge(edge_mesh *mesh, uint32_t edge) {
    const uint32_t halves[] = {edge, reverse_of(edge)};
    for (size_t i = 0; i < 2; i++) {
        half_edge *half = &mesh->edges[halves[i]];
        mesh->leaving[half->start] = edge_rightwards(mesh, halves[i]);
        chain_edges(mesh, half->previous, mesh->leaving[half->start]);
        half->role = EDGE_OUTSIDE;
    }
    mesh->edges[edge].next = mesh->first_free;
    mesh->first_free = edge;
}

/* Joins the points of a mesh without edges, at least three, into Delaunay's triangles. */
void hmki_triangulate(edge_mesh *mesh);

/* The edge from one point of a triangulation to another. If it is not there it is put in, and the
 * triangles round it are made again. No point may lie on it, and no outline cross it. */
uint32_t hmki_force_edge(edge_mesh *mesh, uint32_t from, uint32_t to);

/* Triangulates round the outlines, and marks them. False if memory ran out. Release the mesh either
 * way. */
bool hmki_mesh_outlines(const hmk_outline *outlines, size_t count, const hmk_allocator *allocator,
                        edge_mesh *out);

void hmki_release_mesh(edge_mesh *mesh, const hmk_allocator *allocator);

/* Marks the diagonals of a triangulation whose outlines are marked. Then it removes as many as it
 * can while every solid face stays convex. False if memory ran out. */
bool hmki_merge_triangles(edge_mesh *mesh, const hmk_allocator *allocator);

#endif
