/* Sampling is the last resort. These come first, and settle five in six pairs of a crowd:
 *
 *   1. A witness, which is a pixel that is solid in both, proves a hit. Most sprites that collide
 *      have one in the very middle of the box that they share.
 *   2. A separating axis proves a miss.
 *   3. Eight more pixels round the middle are tried as witnesses.
 */
#include "core/pose/pose_meeting.h"

#include "core/pose/separating_axis.h"

/* Its lowest bit is the pixel that lies `by` from the spot. For a pixel outside the mask, the first
 * word is read and then cleared, which needs no branch. */
HMKI_INLINE uint64_t pixel_near(const mapped_spot *spot, wide_vec by) {
    const hmk_mask *mask = spot->mask;
    const int64_t x = (spot->mapped.x + spot->map->xx * by.x + spot->map->xy * by.y) >> MAP_BITS;
    const int64_t y = (spot->mapped.y + spot->map->yx * by.x + spot->map->yy * by.y) >> MAP_BITS;
    const int64_t inside = ((x - mask->extent.w) & (y - mask->extent.h) & ~(x | y)) >> 63;
    return mask->words[((x >> 6) * mask->stride + y) & inside] >> (x & 63) & (uint64_t)inside;
}

HMKI_INLINE bool is_witness(const mapped_spot *a, const mapped_spot *b, wide_vec by) {
    return pixel_near(a, by) & pixel_near(b, by) & 1;
}

static HMKI_NOINLINE bool has_witness_around(const mapped_spot *a, const mapped_spot *b,
                                             wide_vec gap) {
    bool any = false;
    HMKI_UNROLL
    for (int i = 0; i < 9; i++) {
        any |= i != 4 && is_witness(a, b, (wide_vec){(i % 3 - 1) * gap.x, (i / 3 - 1) * gap.y});
    }
    return any;
}

HMKI_INLINE bool tiles_meet(mapped_mask a, mapped_mask b, wide_box box, wide_vec offset) {
    const mapped_pair pair = {a,
                              b,
                              {(int32_t)box.x0, (int32_t)box.y0},
                              {(int32_t)(box.x0 - offset.x), (int32_t)(box.y0 - offset.y)},
                              {(int32_t)(box.x1 - box.x0), (int32_t)(box.y1 - box.y0)}};
    if (a.map && is_coarse(&a)) {
        return hmki_portable_kernel.mapped_meet(&pair);
    }
    return kernel_for_mapped(&b)->mapped_meet(&pair);
}

HMKI_INLINE mapped_spot spot_at(const hmk_mask *mask, const pixel_map *map, wide_vec pixel) {
    return (mapped_spot){mask, map, map_pixel(map, pixel)};
}

/* A's pixels lie within `bounds`. If it has no map, it is a plain mask. */
HMKI_INLINE bool samples_meet(mapped_mask a, wide_box bounds, const hmk_pose *b, wide_vec offset) {
    static const pixel_map unturned = {MAP_ONE, 0, 0, MAP_ONE, MAP_ONE / 2, MAP_ONE / 2};
    const wide_box box = box_shared(bounds, box_moved(bounds_of_pose(b), offset));
    if (box_is_empty(box)) {
        return false;
    }
    const wide_vec half = {(box.x1 - box.x0) >> 1, (box.y1 - box.y0) >> 1};
    const wide_vec middle = {box.x0 + half.x, box.y0 + half.y};
    const mapped_spot in_a = spot_at(a.mask, a.map ? a.map : &unturned, middle);
    const mapped_spot in_b = spot_at(b->mask, &b->backwards, vec_minus(middle, offset));
    if (is_witness(&in_a, &in_b, (wide_vec){0, 0})) {
        return true;
    }
    return !hmki_kdops_are_apart(&in_a, &in_b) &&
           (has_witness_around(&in_a, &in_b, (wide_vec){half.x >> 1, half.y >> 1}) ||
            tiles_meet(a, mapped_mask_of(b), box, offset));
}

bool hmki_samples_meet(const hmk_pose *a, const hmk_pose *b, wide_vec offset) {
    return samples_meet(mapped_mask_of(a), bounds_of_pose(a), b, offset);
}

bool hmki_mask_meets_samples(const hmk_mask *a, const hmk_pose *b, wide_vec offset) {
    return samples_meet((mapped_mask){a, NULL}, box_of_rect(a->bounds), b,
                        vec_minus(offset, corner_of(a)));
}
