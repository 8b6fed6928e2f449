/* Between two poses, sampling is the last resort. These come first, and settle five in six pairs of
 * a crowd:
 *
 *   1. A witness, which is a pixel that is solid in both, proves a hit. Most sprites that collide
 *      have one in the very middle of the box that they share.
 *   2. A separating axis proves a miss.
 *   3. Eight more pixels round the middle are tried as witnesses.
 *
 * Against a plain mask, the tiles cost half as much, and only the first is worth its time. */
#include "core/pose/pose_meeting.h"

/* Two poses whose bounds meet. */
typedef struct {
    mapped_spot a, b; /* of the middle pixel of the box that they share */
    wide_box box;     /* that box, from A's position */
    wide_vec offset;
} near_pair;

/* Its lowest bit is the pixel under a mapped point. For a point outside the mask it reads the empty
 * row above the top, which needs no branch. */
HMKI_INLINE uint64_t pixel_at_point(const hmk_mask *mask, wide_vec mapped) {
    const uint32_t x = (uint32_t)(mapped.x >> MAP_BITS);
    const uint32_t in_width = 0U - (x < (uint32_t)mask->extent.w);
    const uint32_t y = (uint32_t)(mapped.y >> MAP_BITS) | ~in_width;
    const uint32_t height = (uint32_t)mask->extent.h;
    const uint32_t stripe = (x & in_width) >> 6;
    return mask->words[stripe * (uint32_t)mask->stride + (y < height ? y : height)] >> (x & 63);
}

HMKI_INLINE wide_vec middle_pixel(wide_box box) {
    return (wide_vec){(box.x0 + box.x1) >> 1, (box.y0 + box.y1) >> 1};
}

HMKI_INLINE mapped_spot spot_of(const hmk_pose *pose, wide_vec pixel) {
    return (mapped_spot){pose->mask, &pose->backwards, map_pixel(&pose->backwards, pixel)};
}

/* The box is not empty, and lies within B's bounds once B is moved by `offset`. */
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

bool hmki_box_meets_samples(wide_box box, const hmk_pose *pose) {
    box = box_shared(box, bounds_of_pose(pose));
    return !box_is_empty(box) &&
           tiles_meet((mapped_mask){NULL, NULL}, mapped_mask_of(pose), box, (wide_vec){0, 0});
}

bool hmki_mask_meets_samples(const hmk_mask *a, const hmk_pose *b, wide_vec offset) {
    offset = vec_minus(offset, corner_of(a));
    const wide_box box = box_shared(box_of_rect(a->bounds), box_moved(bounds_of_pose(b), offset));
    if (box_is_empty(box)) {
        return false;
    }
    const wide_vec middle = middle_pixel(box);
    return (pixel_at(a, middle.x, middle.y) &&
            (pixel_at_point(b->mask, spot_of(b, vec_minus(middle, offset)).mapped) & 1)) ||
           tiles_meet((mapped_mask){a, NULL}, mapped_mask_of(b), box, offset);
}

/* False if their bounds do not meet. */
HMKI_INLINE bool bring_near(const hmk_pose *a, const hmk_pose *b, wide_vec offset, near_pair *out) {
    const wide_box box = box_shared(bounds_of_pose(a), box_moved(bounds_of_pose(b), offset));
    if (box_is_empty(box)) {
        return false;
    }
    const wide_vec middle = middle_pixel(box);
    *out = (near_pair){spot_of(a, middle), spot_of(b, vec_minus(middle, offset)), box, offset};
    return true;
}

HMKI_INLINE bool has_witness_in_middle(const near_pair *pair) {
    return pixel_at_point(pair->a.mask, pair->a.mapped) &
           pixel_at_point(pair->b.mask, pair->b.mapped) & 1;
}

/* The mask with more pixels gives the axes, since an octagon is rougher round a larger shape. */
HMKI_INLINE bool is_surely_apart(const near_pair *pair) {
    const mapped_spot *const spots[] = {&pair->a, &pair->b};
    const bool a_is_larger = pair->a.mask->count > pair->b.mask->count;
    return (pair->a.mask->size | pair->b.mask->size) != SIZE_HUGE &&
           current_kernel()->are_apart(spots[a_is_larger], spots[!a_is_larger]);
}

/* A bit for each of the eight pixels that lie `gap` from a spot, or as far along one axis. */
static HMKI_NOINLINE uint64_t pixels_around(const mapped_spot *spot, wide_vec gap) {
    const wide_vec right = {spot->map->xx * gap.x, spot->map->yx * gap.x};
    const wide_vec up = {spot->map->xy * gap.y, spot->map->yy * gap.y};
    const wide_vec ways[] = {right, up, vec_plus(right, up), vec_minus(right, up)};
    uint64_t pixels = 0;
    for (int i = 0; i < 4; i++) {
        pixels = pixels >> 1 | pixel_at_point(spot->mask, vec_plus(spot->mapped, ways[i])) << 63;
        pixels = pixels >> 1 | pixel_at_point(spot->mask, vec_minus(spot->mapped, ways[i])) << 63;
    }
    return pixels;
}

HMKI_INLINE bool has_witness_around(const near_pair *pair) {
    const wide_vec gap = {(pair->box.x1 - pair->box.x0) >> 2, (pair->box.y1 - pair->box.y0) >> 2};
    return (pixels_around(&pair->a, gap) & pixels_around(&pair->b, gap)) != 0;
}

HMKI_INLINE bool shares_a_sample(const near_pair *pair) {
    return tiles_meet((mapped_mask){pair->a.mask, pair->a.map},
                      (mapped_mask){pair->b.mask, pair->b.map}, pair->box, pair->offset);
}

bool hmki_samples_meet(const hmk_pose *a, const hmk_pose *b, wide_vec offset) {
    near_pair pair;
    return bring_near(a, b, offset, &pair) &&
           (has_witness_in_middle(&pair) ||
            (!is_surely_apart(&pair) && (has_witness_around(&pair) || shares_a_sample(&pair))));
}

/* The bits of `among` whose pairs pass a test. */
HMKI_INLINE uint64_t pairs_that(bool (*test)(const near_pair *), const near_pair *pairs,
                                uint64_t among) {
    uint64_t passed = 0;
    for (; among; among &= among - 1) {
        passed |= (uint64_t)test(&pairs[lowest_bit(among)]) << lowest_bit(among);
    }
    return passed;
}

/* No stage's answer can be predicted. So all pairs go through one stage before the next, with no
 * branch on its answers, and the processor works on several pairs at once. */
uint64_t hmki_many_samples_meet(const pose_pair *pairs, size_t count) {
    HMKI_ASSERT(count <= POSE_BATCH);
    near_pair nearby[POSE_BATCH];
    uint64_t open = 0;
    uint64_t hits = 0;
    for (size_t i = 0; i < count; i++) {
        if (bring_near(pairs[i].a, pairs[i].b, pairs[i].offset, &nearby[i])) {
            open |= (uint64_t)1 << i;
            hits |= (uint64_t)has_witness_in_middle(&nearby[i]) << i;
        }
    }
    open &= ~pairs_that(is_surely_apart, nearby, open & ~hits);
    hits |= pairs_that(has_witness_around, nearby, open & ~hits);
    return hits | pairs_that(shares_a_sample, nearby, open & ~hits);
}
