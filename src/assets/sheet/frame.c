#include "assets/sheet/frame.h"

#include <string.h>

static const uint8_t transparent[4] = {0, 0, 0, 0};
static const uint8_t mask_grey[4] = {200, 204, 212, 255};

Frame frame_of_cell(const Picture *picture, hmk_vec corner, int32_t width, int32_t height) {
    hmk_rect extent = {0, 0, width, height};
    return (Frame){.extent = extent,
                   .art_height = height,
                   .picture = picture,
                   .kept = extent,
                   .corner = corner};
}

Frame frame_of_compositor(const Compositor *compositor, size_t index, hmk_rect extent) {
    return (Frame){.extent = extent,
                   .art_height = extent.y + extent.h,
                   .compositor = compositor,
                   .page = index,
                   .kept = extent};
}

void frame_paint(const Frame *frame, hmk_rect area, uint8_t *rgba) {
    memset(rgba, 0, (size_t)area.w * (size_t)area.h * 4);
    frame->compositor->paint(frame->compositor, frame->page, frame->choice, area, rgba);
}

static const uint8_t *stored_pixel(const Frame *frame, int64_t right, int64_t down) {
    int64_t index = (frame->corner.y + down) * frame->picture->width + frame->corner.x + right;
    return frame->picture->rgba + (size_t)index * 4;
}

const uint8_t *frame_pixel(const Frame *frame, hmk_vec pixel) {
    if (frame->mask) {
        return hmk_mask_get(frame->mask, pixel) ? mask_grey : transparent;
    }
    int64_t right = (int64_t)pixel.x - frame->kept.x;
    int64_t up = (int64_t)pixel.y - frame->kept.y;
    if (right < 0 || up < 0 || right >= frame->kept.w || up >= frame->kept.h) {
        return transparent;
    }
    right = frame->flip_x ? frame->kept.w - 1 - right : right;
    up = frame->flip_y ? frame->kept.h - 1 - up : up;
    return frame->rotated ? stored_pixel(frame, up, right)
                          : stored_pixel(frame, right, frame->kept.h - 1 - up);
}

hmk_rect frame_box(const Frame *frame) {
    hmk_rect extent = frame->extent;
    return !frame->picture ? extent : (hmk_rect){0, 0, extent.x + extent.w, extent.y + extent.h};
}

hmk_vecf frame_pivot(const Frame *frame) {
    hmk_rect extent = frame->extent;
    hmk_vecf middle = {extent.x + extent.w / 2.0, extent.y + extent.h / 2.0};
    return frame->has_pivot ? frame->pivot : middle;
}

bool frame_view(const Frame *frame, hmk_image *out) {
    if (!frame->picture || frame->rotated || frame->flip_x || frame->flip_y) {
        return false;
    }
    *out = (hmk_image){.pixels = stored_pixel(frame, 0, 0),
                       .width = frame->kept.w,
                       .height = frame->kept.h,
                       .pitch = (size_t)frame->picture->width * 4};
    return true;
}

uint32_t color_of(const uint8_t *rgba) {
    return (uint32_t)rgba[0] << 16 | (uint32_t)rgba[1] << 8 | rgba[2];
}

hmk_rect rect_union(hmk_rect a, hmk_rect b) {
    int32_t left = a.x < b.x ? a.x : b.x;
    int32_t bottom = a.y < b.y ? a.y : b.y;
    int32_t right = a.x + a.w > b.x + b.w ? a.x + a.w : b.x + b.w;
    int32_t top = a.y + a.h > b.y + b.h ? a.y + a.h : b.y + b.h;
    return (hmk_rect){left, bottom, right - left, top - bottom};
}
