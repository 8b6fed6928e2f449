/* Queries of two shapes. A miss has an empty reply. */
#include "glue.h"

/* Two masks are the usual case, and have functions of their own that skip the shapes. */
EXPORT bool masks_overlap(const hmk_mask *a, int32_t ax, int32_t ay, const hmk_mask *b, int32_t bx,
                          int32_t by) {
    return hmk_overlaps(a, (hmk_vec){ax, ay}, b, (hmk_vec){bx, by});
}

EXPORT int32_t masks_overlap_count(const hmk_mask *a, int32_t ax, int32_t ay, const hmk_mask *b,
                                   int32_t bx, int32_t by) {
    return (int32_t)hmk_overlap_count(a, (hmk_vec){ax, ay}, b, (hmk_vec){bx, by});
}

EXPORT bool overlaps(const js_shape *a, int32_t ax, int32_t ay, const js_shape *b, int32_t bx,
                     int32_t by) {
    return hmk_shape_overlaps(a->shape, (hmk_vec){ax, ay}, b->shape, (hmk_vec){bx, by});
}

EXPORT int32_t overlap_count(const js_shape *a, int32_t ax, int32_t ay, const js_shape *b,
                             int32_t bx, int32_t by) {
    return (int32_t)hmk_shape_overlap_count(a->shape, (hmk_vec){ax, ay}, b->shape,
                                            (hmk_vec){bx, by});
}

EXPORT void contact(const js_shape *a, int32_t ax, int32_t ay, const js_shape *b, int32_t bx,
                    int32_t by) {
    const hmk_contact_result found =
        hmk_shape_contact(a->shape, (hmk_vec){ax, ay}, b->shape, (hmk_vec){bx, by});
    if (found.hit) {
        give((double)found.count);
        give(found.coverage);
        give_rect(found.bounds);
        give_vector(found.centroid);
        give_vector(found.normal);
    }
}

EXPORT void separation(const js_shape *a, int32_t ax, int32_t ay, const js_shape *b, int32_t bx,
                       int32_t by, int32_t max_distance) {
    const hmk_separation_result found = hmk_shape_separation(a->shape, (hmk_vec){ax, ay}, b->shape,
                                                             (hmk_vec){bx, by}, max_distance);
    if (!found.stuck) {
        give_point(found.move);
    }
}

EXPORT void sweep(const js_shape *a, int32_t ax, int32_t ay, const js_shape *b, int32_t from_x,
                  int32_t from_y, int32_t to_x, int32_t to_y) {
    const hmk_sweep_result found = hmk_shape_sweep(
        a->shape, (hmk_vec){ax, ay}, b->shape, (hmk_vec){from_x, from_y}, (hmk_vec){to_x, to_y});
    if (found.hit) {
        give_hit(found);
    }
}

EXPORT intptr_t overlap_mask(const js_shape *a, int32_t ax, int32_t ay, const js_shape *b,
                             int32_t bx, int32_t by) {
    hmk_mask *made = NULL;
    return adopt_mask(
        hmk_overlap_mask(a->mask, (hmk_vec){ax, ay}, b->mask, (hmk_vec){bx, by}, &made), &made);
}

EXPORT intptr_t collision_map(const js_shape *a, const js_shape *b) {
    hmk_mask *made = NULL;
    return adopt_mask(hmk_collision_map(a->mask, b->mask, &made), &made);
}

EXPORT hmk_status collision_counts(const js_shape *a, const js_shape *b, const js_shape *positions,
                                   int32_t *counts) {
    return hmk_collision_counts(a->mask, b->mask, positions->shape.as.rect, counts);
}
