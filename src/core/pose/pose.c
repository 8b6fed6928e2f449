/* Making, setting and drawing a pose. Setting one must take constant time, so its bounds cannot
 * come from its pixels. They come from turning an octagon round the mask, which the first four axes
 * of the k-DOP give. That is much tighter than a turned rectangle. */
#include "core/pose/pose.h"

#include "core/base/memory.h"
#include "core/pose/thin_lines.h"

enum {
    /* Within these, a turned mask's extent is far from the limits. */
    USUAL_SCALE = 16,
    USUAL_REACH = 8192
};

/* How a mask's projection onto x + y, or x - y, differs from that of its bounds. */
typedef struct {
    int64_t shift;  /* of its middle, doubled */
    int64_t growth; /* of its width; negative where corners are cut off */
} corner_cuts;

HMKI_INLINE corner_cuts cuts_of(const hmk_mask *mask, bool is_falling) {
    const hmk_rect box = mask->bounds;
    const int64_t low = mask->kdop_low[2 + is_falling];
    const int64_t high = mask->kdop_high[2 + is_falling];
    const int64_t middle = 2 * box.x + box.w - 1 + negated_if(2 * box.y + box.h - 1, is_falling);
    return mask->size == SIZE_HUGE
               ? (corner_cuts){0, 0}
               : (corner_cuts){low + high - middle, high - low + 2 - box.w - box.h};
}

/* The new pixels that a mask's octagon can reach along one axis, whose row of the matrix is (per_x,
 * per_y). The middle of its bounds lands at `middle`. The cuts count for as much of that direction
 * as lies along a diagonal. A margin of 1/64 of an old and of a new pixel covers the rounding
 * between the forward and the backward map, which is at most 1/128 of an old pixel and 1/512 of a
 * new one. */
HMKI_INLINE wide_range reach_of_octagon(const hmk_mask *mask, int64_t per_x, int64_t per_y,
                                        uint64_t middle, int64_t slack) {
    const int64_t diagonal = min64(abs64(per_x), abs64(per_y));
    const corner_cuts cuts = cuts_of(mask, (per_x ^ per_y) < 0);
    const int64_t width =
        abs64(per_x) * mask->bounds.w + abs64(per_y) * mask->bounds.h + diagonal * cuts.growth;
    const int64_t reach = (width >> 1) + ((abs64(per_x) + abs64(per_y) + MAP_ONE) >> 6) + slack;
    const int64_t centre =
        (int64_t)middle + (negated_if(diagonal, per_x < 0) * cuts.shift >> 1) + MAP_ONE / 2;
    return (wide_range){(centre - reach) >> MAP_BITS, (centre + reach) >> MAP_BITS};
}

HMKI_INLINE wide_box loose_bounds(const hmk_mask *mask, const fixed_transform *t) {
    if (mask->count == 0) {
        return (wide_box){0, 0, 0, 0};
    }
    /* A thin line takes every pixel that a centre lands in, even if its own centre is outside. */
    const int64_t slack = t->joins_thin ? MAP_ONE / 2 : 0;
    const wide_box box = box_moved(box_of_rect(mask->bounds), corner_of(mask));
    const wide_vec middle = {(box.x0 + box.x1) * (POINT_ONE / 2),
                             (box.y0 + box.y1) * (POINT_ONE / 2)};
    const pixel_map map = pixel_map_of(&t->forwards, middle, (wide_vec){0, 0});
    const wide_range x = reach_of_octagon(mask, map.xx, map.xy, map.start_x, slack);
    const wide_range y = reach_of_octagon(mask, map.yx, map.yy, map.start_y, slack);
    return (wide_box){x.first, y.first, x.end, y.end};
}

/* Whether a pose can do without its extent, which is a fifth of the work. It cannot if the extent
 * may pass the limits, or if rounding may put pixels outside it. That takes thin lines, or a scale
 * so large that the margin of the bounds passes half a pixel. */
HMKI_INLINE bool is_usual(const fixed_transform *t, hmk_rect extent) {
    const wide_vec from_pivot = vec_minus(corner_point(extent), t->forwards.from);
    const int64_t size =
        (abs64(from_pivot.x) + abs64(from_pivot.y)) / POINT_ONE + extent.w + extent.h;
    const double scale = t->scales.x > t->scales.y ? t->scales.x : t->scales.y;
    return !t->joins_thin && scale <= USUAL_SCALE && scale * (double)size < USUAL_REACH &&
           abs64(t->forwards.to.x) + abs64(t->forwards.to.y) <
               (int64_t)(HMK_MAX_ORIGIN - 2 * USUAL_REACH) * POINT_ONE;
}

/* The bounds are empty, or no larger than a mask can be. */
HMKI_INLINE void store_pose(hmk_pose *pose, const hmk_mask *mask, const hmk_transform *given,
                            const fixed_transform *t, wide_box bounds) {
    pose->mask = mask;
    pose->backwards = sampling_map(t, mask->extent);
    pose->corner = (hmk_vec){(int32_t)bounds.x0, (int32_t)bounds.y0};
    pose->width = (int16_t)max64(bounds.x1 - bounds.x0, 0);
    pose->height = (int16_t)max64(bounds.y1 - bounds.y0, 0);
    pose->joins_thin = t->joins_thin;
    pose->flip_x = given->flip_x;
    pose->flip_y = given->flip_y;
    pose->degrees = given->degrees;
    pose->pivot = given->pivot;
    pose->shift = given->shift;
    pose->scales = t->scales;
}

HMKI_NOINLINE hmk_status hmki_set_pose_fully(hmk_pose *pose, const hmk_mask *mask,
                                             const hmk_transform *transform, wide_box *extent) {
    fixed_transform t;
    fitted_transform fit;
    hmk_status status = fix_transform(transform, &t);
    status = status ? status : hmki_fit_fixed(&t, mask->extent, &fit);
    if (status == HMK_OK) {
        store_pose(pose, mask, no_change_if_null(transform), &t,
                   box_shared(fit.extent, loose_bounds(mask, &t)));
        *extent = fit.extent;
    }
    return status;
}

hmk_status hmk_pose_set(hmk_pose *pose, const hmk_mask *mask, const hmk_transform *transform) {
    /* It has no bits, and needs none: nothing is read of a pose whose bounds are empty. */
    static const hmk_mask no_mask = {.extent = {0, 0, 1, 1}};
    mask = mask ? mask : &no_mask;
    fixed_transform t;
    const hmk_status status = pose ? fix_transform(transform, &t) : HMK_ERROR_ARGUMENT;
    if (status != HMK_OK) {
        return status;
    }
    if (!is_usual(&t, mask->extent)) {
        return hmki_set_pose_fully(pose, mask, transform, &(wide_box){0});
    }
    store_pose(pose, mask, no_change_if_null(transform), &t, loose_bounds(mask, &t));
    return HMK_OK;
}

hmk_status hmk_pose_create(const hmk_mask *mask, const hmk_transform *transform, hmk_pose **out) {
    if (!out) {
        return HMK_ERROR_ARGUMENT;
    }
    *out = NULL;
    hmk_pose pose;
    const hmk_status status = hmk_pose_set(&pose, mask, transform);
    if (status != HMK_OK) {
        return status;
    }
    pose.allocator = pose.mask->allocator;
    *out = hmki_allocate(&pose.allocator, 1, sizeof pose);
    if (!*out) {
        return HMK_ERROR_MEMORY;
    }
    **out = pose;
    return HMK_OK;
}

void hmk_pose_destroy(hmk_pose *pose) {
    if (pose) {
        const hmk_allocator allocator = pose->allocator;
        hmki_release(&allocator, pose);
    }
}

hmk_shape hmk_pose_shape(const hmk_pose *pose) {
    return (hmk_shape){.kind = HMK_SHAPE_POSE, .as.pose = pose};
}

fitted_transform hmki_fit_of_pose(const hmk_pose *pose) {
    fitted_transform fit = {0};
    const hmk_transform transform = transform_of_pose(pose);
    hmki_fit_transform(&transform, pose->mask->extent, &fit);
    return fit;
}

void hmki_draw_pose(const hmk_pose *pose, wide_box wanted, const bit_window *window) {
    const wide_box part = box_shared(bounds_of_pose(pose), wanted);
    if (box_is_empty(part)) {
        return;
    }
    const mapped_mask source = mapped_mask_of(pose);
    kernel_for_mapped(&source)->draw_mapped(&source, part, window);
    if (pose->joins_thin) {
        const fitted_transform fit = hmki_fit_of_pose(pose);
        hmki_draw_thin_lines(&source, &fit.forwards, part, window);
    }
}
