/* Each number of the transform changes evenly. The count of steps decides what a turning solid
 * touches, so it is worked out in integers, which are the same on every processor. */
#include "core/pose/tween.h"

enum {
    TWEEN_ONE = 1 << 16,             /* 1.0 in the fixed point of this file */
    TWEEN_RADIANS_PER_DEGREE = 1144, /* rounded up */
    /* A line one pixel thick then covers each pixel that it crosses in at least one step. */
    STEPS_PER_PIXEL = 2
};

/* Rounded up. */
static int64_t fixed_distance(double a, double b) {
    return a == b ? 0 : (int64_t)((a < b ? b - a : a - b) * TWEEN_ONE) + 1;
}

static int64_t fixed_distance_between(hmk_vecf a, hmk_vecf b) {
    return fixed_distance(a.x, b.x) + fixed_distance(a.y, b.y);
}

static hmk_transform in_plain_form(hmk_transform transform) {
    const double degrees = transform.degrees;
    transform.degrees =
        degrees < 0 ? -hmki_within_one_turn(-degrees) : hmki_within_one_turn(degrees);
    transform.stretch = scales_of(&transform);
    transform.scale = 1;
    return transform;
}

/* How far the mask's solid pixels lie from a pivot at most, in its own pixels. */
static int64_t radius_about(const hmk_mask *mask, hmk_vecf pivot) {
    const wide_vec middle = {nearest_integer(pivot.x), nearest_integer(pivot.y)};
    const wide_box box =
        box_counted_from(box_moved(box_of_rect(mask->bounds), corner_of(mask)), middle);
    const wide_vec farthest = {max64(-box.x0, box.x1), max64(-box.y0, box.y1)};
    return length_of(farthest) + 2;
}

static int64_t largest_scale(const hmk_transform *transform) {
    return max64(fixed_distance(transform->stretch.x, 0), fixed_distance(transform->stretch.y, 0));
}

/* It adds up what turning, scaling, shifting and moving the pivot could each do alone. */
static int64_t farthest_travel(const hmk_mask *mask, const hmk_transform *from,
                               const hmk_transform *to) {
    const int64_t radius = max64(radius_about(mask, from->pivot), radius_about(mask, to->pivot));
    const int64_t scale = max64(largest_scale(from), largest_scale(to));
    const int64_t angle =
        fixed_distance(from->degrees, to->degrees) * TWEEN_RADIANS_PER_DEGREE / TWEEN_ONE;
    const int64_t pivot_pixels =
        (fixed_distance_between(from->pivot, to->pivot) + TWEEN_ONE - 1) / TWEEN_ONE;
    return radius * (scale * angle / TWEEN_ONE) +
           radius * fixed_distance_between(from->stretch, to->stretch) +
           fixed_distance_between(from->shift, to->shift) + pivot_pixels * (scale + TWEEN_ONE);
}

hmk_status hmki_plan_tween(const hmk_pose *pose, const hmk_transform *to, pose_tween *out) {
    fitted_transform unused;
    hmk_status status = hmki_fit_transform(to, pose->mask->extent, &unused);
    if (status != HMK_OK) {
        return status;
    }
    out->last = *no_change_if_null(to);
    out->from = in_plain_form(transform_of_pose(pose));
    out->to = in_plain_form(out->last);
    if (out->from.flip_x != out->to.flip_x || out->from.flip_y != out->to.flip_y) {
        return HMK_ERROR_ARGUMENT;
    }
    while (!within(out->to.degrees - out->from.degrees, 180)) {
        out->to.degrees += out->to.degrees > out->from.degrees ? -360 : 360;
    }
    const int64_t travel = farthest_travel(pose->mask, &out->from, &out->to);
    out->reach = travel / TWEEN_ONE + 1;
    if (out->reach > HMK_MAX_SIDE) {
        return HMK_ERROR_TOO_LARGE;
    }
    out->steps = travel * STEPS_PER_PIXEL / TWEEN_ONE + 1;
    for (int64_t step = 1; step < out->steps && status == HMK_OK; step++) {
        const hmk_transform between = hmki_tween_step(out, step);
        status = hmki_fit_transform(&between, pose->mask->extent, &unused);
    }
    return status;
}

/* The division comes just before the addition, so that no compiler can fuse a multiplication into
 * that and round differently. */
static double part_way(double from, double to, int64_t step, int64_t steps) {
    return from + (to - from) * (double)step / (double)steps;
}

static hmk_vecf vec_part_way(hmk_vecf from, hmk_vecf to, int64_t step, int64_t steps) {
    return (hmk_vecf){part_way(from.x, to.x, step, steps), part_way(from.y, to.y, step, steps)};
}

hmk_transform hmki_tween_step(const pose_tween *tween, int64_t step) {
    if (step == tween->steps) {
        return tween->last;
    }
    const hmk_transform *from = &tween->from;
    hmk_transform between = tween->to;
    between.degrees = part_way(from->degrees, between.degrees, step, tween->steps);
    between.stretch = vec_part_way(from->stretch, between.stretch, step, tween->steps);
    between.pivot = vec_part_way(from->pivot, between.pivot, step, tween->steps);
    between.shift = vec_part_way(from->shift, between.shift, step, tween->steps);
    return between;
}
