/* A transformed mask is a pose, drawn. */
#include "core/bits/summary.h"
#include "core/pose/pose.h"

hmk_status hmk_mask_transform(const hmk_mask *mask, const hmk_transform *transform,
                              hmk_mask **out) {
    if (!begin_making(out, mask)) {
        return HMK_ERROR_ARGUMENT;
    }
    hmk_pose pose;
    wide_box extent;
    hmk_status status = hmki_set_pose_fully(&pose, mask, transform, &extent);
    status = status ? status : hmki_new_mask(extent, &mask->allocator, out);
    if (status != HMK_OK) {
        return status;
    }
    const bit_window window = window_of_mask(*out);
    hmki_draw_pose(&pose, window.area, &window);
    hmki_summarise(*out);
    return HMK_OK;
}
