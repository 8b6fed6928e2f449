/* Making, setting and drawing a pose. Setting one must take constant time, so its bounds cannot
 * come from its pixels. They come from turning an octagon round the mask, which the first four axes
 * of the k-DOP give. That is much tighter than a turned rectangle. */
#include "core/pose/pose.h"

#include "core/base/memory.h"
#include "core/pose/thin_lines.h"

/* The solid pixels' projection onto an axis. `sum` is its two ends added, or twice its middle. */
typedef struct {
    int64_t sum, width;
} projection;

/* Along x, y, x + y and x - y. */
typedef struct {
    projection x, y, diagonals[2];
} octagon;

static octagon octagon_of(const hmk_mask *mask) {
    const hmk_rect bounds = mask->bounds;
    octagon shape;
    shape.x = (projection){2 * bounds.x + bounds.w - 1, bounds.w};
    shape.y = (projection){2 * bounds.y + bounds.h - 1, bounds.h};
    for (int i = 0; i < 2; i++) {
        const int64_t low = mask->kdop_low[2 + i];
        const int64_t high = mask->kdop_high[2 + i];
        shape.diagonals[i] = (projection){low + high, high - low + 2};
        if (mask->size == SIZE_HUGE) {
            shape.diagonals[i] =
                (projection){shape.x.sum + kdop_axis_y[2 + i] * shape.y.sum, bounds.w + bounds.h};
        }
    }
    return shape;
}

/* The new pixels that an octagon can reach along one axis, whose row of the matrix is (per_x,
 * per_y). That direction is the sum of a diagonal and a remainder along x or y, and the octagon's
 * projections onto both are known. A margin of 1/64 of an old and of a new pixel covers the
 * rounding between the forward and the backward map, which is at most 1/128 of an old pixel and
 * 1/512 of a new one. */
HMKI_INLINE wide_range reach_of_octagon(const octagon *shape, int64_t per_x, int64_t per_y,
                                        uint64_t start, int64_t slack) {
    const int64_t both = min64(abs64(per_x), abs64(per_y));
    const int64_t along_diagonal = negated_if(both, per_x < 0);
    const int64_t rest_x = per_x - along_diagonal;
    const int64_t rest_y = per_y - negated_if(both, per_y < 0);
    const projection diagonal = shape->diagonals[(per_x ^ per_y) < 0];
    const int64_t sum =
        rest_x * shape->x.sum + rest_y * shape->y.sum + along_diagonal * diagonal.sum;
    const int64_t width =
        abs64(rest_x) * shape->x.width + abs64(rest_y) * shape->y.width + both * diagonal.width;
    const int64_t one = (int64_t)1 << MAP_BITS;
    const int64_t reach = (width >> 1) + ((abs64(per_x) + abs64(per_y) + one) >> 6) + slack;
    const int64_t middle = (int64_t)start + (sum >> 1) + one / 2;
    return (wide_range){(middle - reach) >> MAP_BITS, (middle + reach) >> MAP_BITS};
}

static hmk_rect loose_bounds(const hmk_mask *mask, const fitted_transform *fitted) {
    if (mask->count == 0) {
        return (hmk_rect){0, 0, 0, 0};
    }
    /* A thin line takes every pixel that a centre lands in, even if its own centre is outside. */
    const int64_t slack = fitted->joins_thin ? (int64_t)1 << (MAP_BITS - 1) : 0;
    const pixel_map *map = &fitted->forwards;
    const octagon shape = octagon_of(mask);
    const wide_range x = reach_of_octagon(&shape, map->xx, map->xy, map->start_x, slack);
    const wide_range y = reach_of_octagon(&shape, map->yx, map->yy, map->start_y, slack);
    const wide_box box = box_shared(fitted->extent, (wide_box){x.first, y.first, x.end, y.end});
    return (hmk_rect){(int32_t)box.x0, (int32_t)box.y0, (int32_t)(box.x1 - box.x0),
                      (int32_t)(box.y1 - box.y0)};
}

hmk_status hmk_pose_set(hmk_pose *pose, const hmk_mask *mask, const hmk_transform *transform) {
    /* It has no bits, and needs none: nothing is read of a pose whose bounds are empty. */
    static const hmk_mask no_mask = {.extent = {0, 0, 1, 1}};
    if (!pose) {
        return HMK_ERROR_ARGUMENT;
    }
    mask = mask ? mask : &no_mask;
    fitted_transform fit;
    const hmk_status status = hmki_fit_transform(transform, mask->extent, &fit);
    if (status == HMK_OK) {
        pose->mask = mask;
        pose->backwards = fit.backwards;
        pose->bounds = loose_bounds(mask, &fit);
        pose->joins_thin = fit.joins_thin;
        pose->transform = transform ? *transform : (hmk_transform){0};
    }
    return status;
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
