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

/* The solid pixels' projection onto an axis. `sum` is its two ends added, or twice its middle. */
typedef struct {
    int64_t sum, width;
} projection;

/* A box with its corners cut off. `cuts` says how the projections onto x + y and x - y differ from
 * those of the box. */
typedef struct {
    projection x, y, cuts[2];
} octagon;

HMKI_INLINE octagon octagon_of(const hmk_mask *mask) {
    const wide_box box = box_of_rect(mask->bounds);
    octagon shape = {.x = {box.x0 + box.x1 - 1, box.x1 - box.x0}, .y = {box.y0 + box.y1 - 1, box.y1 - box.y0}};
    for (int i = 0; i < 2 && mask->size != SIZE_HUGE; i++) {
        const int64_t low = mask->kdop_low[2 + i];
        const int64_t high = mask->kdop_high[2 + i];
        shape.cuts[i] = (projection){low + high - shape.x.sum - kdop_axis_y[2 + i] * shape.y.sum,
                                     high - low + 2 - shape.x.width - shape.y.width};
    }
    return shape;
}

/* The new pixels that an octagon can reach along one axis, whose row of the matrix is (per_x,
 * per_y). The cuts count for as much of that direction as lies along a diagonal.
 * A margin of 1/64 of an old and of a new pixel covers the
 * rounding between the forward and the backward map, which is at most 1/128 of an old pixel and
 * 1/512 of a new one. */
HMKI_INLINE wide_range reach_of_octagon(const octagon *shape, int64_t per_x, int64_t per_y,
                                        uint64_t start, int64_t slack) {
    const int64_t diagonal = min64(abs64(per_x), abs64(per_y));
    const projection cut = shape->cuts[(per_x ^ per_y) < 0];
    const int64_t sum = per_x * shape->x.sum + per_y * shape->y.sum + negated_if(diagonal, per_x < 0) * cut.sum;
    const int64_t width = abs64(per_x) * shape->x.width + abs64(per_y) * shape->y.width + diagonal * cut.width;
    const int64_t reach = (width >> 1) + ((abs64(per_x) + abs64(per_y) + MAP_ONE) >> 6) + slack;
    const int64_t middle = (int64_t)start + (sum >> 1) + MAP_ONE / 2;
    return (wide_range){(middle - reach) >> MAP_BITS, (middle + reach) >> MAP_BITS};
}

HMKI_INLINE wide_box loose_bounds(const hmk_mask *mask, pixel_map forwards, bool joins_thin) {
    /* A thin line takes every pixel that a centre lands in, even if its own centre is outside. */
    const int64_t slack = joins_thin ? MAP_ONE / 2 : 0;
    const octagon shape = octagon_of(mask);
    const wide_range x = reach_of_octagon(&shape, forwards.xx, forwards.xy, forwards.start_x, slack);
    const wide_range y = reach_of_octagon(&shape, forwards.yx, forwards.yy, forwards.start_y, slack);
    return mask->count == 0 ? (wide_box){0, 0, 0, 0} : (wide_box){x.first, y.first, x.end, y.end};
}

/* Whether a pose can do without its extent, which is a third of the work. A slanting one
 * that has no thin lines keeps within its extent anyway, unless it is scaled up so far that the
 * margin of its bounds passes half a pixel. */
HMKI_INLINE bool is_usual(const fixed_transform *t, hmk_rect extent) {
    const wide_vec from_pivot = vec_minus(corner_point(extent), t->forwards.from);
    const int64_t size = (abs64(from_pivot.x) + abs64(from_pivot.y)) / POINT_ONE + extent.w + extent.h;
    return !t->is_upright && !t->joins_thin && t->largest_scale <= USUAL_SCALE &&
           t->largest_scale * (double)size < USUAL_REACH &&
           abs64(t->forwards.to.x) + abs64(t->forwards.to.y) < (int64_t)(HMK_MAX_ORIGIN - 2 * USUAL_REACH) * POINT_ONE;
}

static HMKI_NOINLINE hmk_status set_any_pose(hmk_pose *pose, const hmk_mask *mask, const hmk_transform *transform) {
    fitted_transform fit;
    const hmk_status status = hmki_fit_transform(transform, mask->extent, &fit);
    if (status == HMK_OK) {
        const wide_box bounds = box_shared(fit.extent, loose_bounds(mask, fit.forwards, fit.joins_thin));
        *pose = (hmk_pose){mask, fit.backwards, rect_of_box(bounds), fit.joins_thin, *transform, pose->allocator};
    }
    return status;
}

hmk_status hmk_pose_set(hmk_pose *pose, const hmk_mask *mask, const hmk_transform *transform) {
    /* It has no bits, and needs none: nothing is read of a pose whose bounds are empty. */
    static const hmk_mask no_mask = {.extent = {0, 0, 1, 1}};
    static const hmk_transform no_change = {0};
    mask = mask ? mask : &no_mask;
    transform = transform ? transform : &no_change;
    fixed_transform t;
    const hmk_status status = pose ? fix_transform(transform, &t) : HMK_ERROR_ARGUMENT;
    if (status != HMK_OK) {
        return status;
    }
    if (!is_usual(&t, mask->extent)) {
        return set_any_pose(pose, mask, transform);
    }
    pose->backwards = sampling_map(&t, mask->extent);
    const wide_box bounds = loose_bounds(mask, from_centres(corner_map(&t, mask->extent)), false);
    pose->bounds = (hmk_rect){(int32_t)bounds.x0, (int32_t)bounds.y0, (int32_t)(bounds.x1 - bounds.x0), (int32_t)(bounds.y1 - bounds.y0)};
    pose->mask = mask;
    pose->joins_thin = false;
    pose->transform = *transform;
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
    hmki_fit_transform(&pose->transform, pose->mask->extent, &fit);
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
