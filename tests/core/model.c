#include "model.h"

#include "check.h"

#include <math.h>
#include <stdlib.h>

hmk_mask *mask_of(hmk_shape shape) {
    hmk_mask *mask = NULL;
    CHECK_OK(hmk_mask_from_shape(shape, NULL, &mask));
    return mask;
}

hmk_mask *slope_mask(int32_t width, int32_t height, int32_t level, double degrees) {
    hmk_mask *mask = NULL;
    CHECK_OK(hmk_mask_create(width, height, NULL, &mask));
    for (int32_t x = 0; x < width; x++) {
        const int32_t top = level + (int32_t)floor((x + 0.5) * tan(degrees * DEGREE) + 0.25);
        hmk_mask_draw(mask, ORIGIN, hmk_rect_shape(x, 0, 1, top), ORIGIN);
    }
    return mask;
}

static bool rect_has(hmk_rect area, hmk_vec p) {
    return p.x >= area.x && p.x < area.x + area.w && p.y >= area.y && p.y < area.y + area.h;
}

bool model_has(hmk_shape shape, hmk_vec pixel) {
    if (shape.kind == HMK_SHAPE_MASK) {
        return hmk_mask_get(shape.as.mask, pixel);
    }
    if (shape.kind == HMK_SHAPE_CIRCLE) {
        const int64_t x = 2 * (pixel.x - shape.as.circle.center.x) + 1;
        const int64_t y = 2 * (pixel.y - shape.as.circle.center.y) + 1;
        const int64_t radius = shape.as.circle.radius;
        return radius > 0 && x * x + y * y < 4 * radius * radius;
    }
    for (size_t i = 0; shape.kind == HMK_SHAPE_BOXES && i < shape.as.boxes.count; i++) {
        if (rect_has(shape.as.boxes.rects[i], pixel)) {
            return true;
        }
    }
    return shape.kind == HMK_SHAPE_RECT && rect_has(shape.as.rect, pixel);
}

void model_add(model_overlap *overlap, hmk_vec pixel) {
    hmk_rect *bounds = &overlap->bounds;
    if (overlap->count++ == 0) {
        overlap->first = pixel;
        *bounds = rect(pixel.x, pixel.y, 1, 1);
    }
    if (pixel.x < bounds->x) {
        bounds->w += bounds->x - pixel.x;
        bounds->x = pixel.x;
    }
    if (pixel.x >= bounds->x + bounds->w) {
        bounds->w = pixel.x + 1 - bounds->x;
    }
    bounds->h = pixel.y + 1 - bounds->y;
    overlap->centroid.x += (pixel.x + 0.5 - overlap->centroid.x) / (double)overlap->count;
    overlap->centroid.y += (pixel.y + 0.5 - overlap->centroid.y) / (double)overlap->count;
}

model_overlap model_shared(hmk_shape a, hmk_vec a_at, hmk_shape b, hmk_vec b_at) {
    model_overlap overlap = {0};
    const hmk_rect area =
        b.kind == HMK_SHAPE_MASK ? hmk_mask_extent(b.as.mask) : widened(hmk_shape_bounds(b), 2);
    FOR_PIXELS(p, area) {
        if (model_has(b, p) && model_has(a, minus(plus(p, b_at), a_at))) {
            model_add(&overlap, plus(p, b_at));
        }
    }
    return overlap;
}

hmk_vec model_path_step(hmk_vec at, hmk_vec move) {
    const hmk_vec along_x = plus(at, vec(move.x < 0 ? -1 : 1, 0));
    const hmk_vec along_y = plus(at, vec(0, move.y < 0 ? -1 : 1));
    const int x_strays = abs(along_x.x * move.y - along_x.y * move.x);
    const int y_strays = abs(along_y.x * move.y - along_y.y * move.x);
    return x_strays <= y_strays ? along_x : along_y;
}

void check_summaries(const hmk_mask *mask) {
    const hmk_shape shape = hmk_mask_shape(mask);
    const model_overlap all = model_shared(shape, ORIGIN, shape, ORIGIN);
    CHECK_EQUAL(hmk_mask_count(mask), all.count);
    CHECK_RECT(hmk_mask_bounds(mask), all.bounds);
    /* Too wide for the path that small masks take, which reads no summaries. */
    hmk_mask *probe = random_mask_sized(40, 3);
    for (int i = 0; i < 30; i++) {
        const hmk_vec at = random_offset(mask, probe);
        const int64_t count = model_shared(shape, ORIGIN, hmk_mask_shape(probe), at).count;
        CHECK_EQUAL(hmk_overlap_count(mask, ORIGIN, probe, at), count);
        CHECK_EQUAL(hmk_overlaps(mask, ORIGIN, probe, at), count > 0);
    }
    hmk_mask_destroy(probe);
}

void mend_checksum(uint8_t *bytes, size_t size) {
    uint32_t crc = UINT32_MAX;
    for (size_t bit = 0; bit < (size - 4) * 8; bit++) {
        crc = crc >> 1 ^ ((crc ^ (uint32_t)(bytes[bit / 8] >> bit % 8)) & 1 ? 0xEDB88320 : 0);
    }
    for (size_t i = 0; i < 4; i++) {
        bytes[size - 4 + i] = (uint8_t)(~crc >> 8 * i);
    }
}

hmk_mask *blank_mask(int32_t side) {
    hmk_mask *mask = NULL;
    CHECK_OK(hmk_mask_create(side, side, NULL, &mask));
    return mask;
}

void speckle(hmk_mask *mask, int32_t percent) {
    FOR_PIXELS(p, hmk_mask_extent(mask)) {
        if (random_between(0, 99) < percent) {
            hmk_mask_set(mask, p, !hmk_mask_get(mask, p));
        }
    }
}

void scribble(hmk_mask *mask, int32_t side) {
    for (int strokes = random_between(1, 4); strokes > 0; strokes--) {
        hmk_vec at = plus(vec(side / 2, side / 2), random_vec(side / 3));
        hmk_vec way = ORIGIN;
        for (int32_t i = 0; i < side * 2; i++) {
            way = random_between(0, 3) ? way : random_vec(1);
            at = plus(at, way);
            hmk_mask_set(mask, at, true);
        }
    }
}

hmk_mask *spiral_mask(int32_t side, double pitch, double thickness) {
    hmk_mask *mask = blank_mask(side);
    FOR_PIXELS(p, hmk_mask_extent(mask)) {
        const hmk_vecf from_middle = {p.x + 0.5 - side / 2.0, p.y + 0.5 - side / 2.0};
        const double radius = hypot(from_middle.x, from_middle.y);
        const double turns = atan2(from_middle.y, from_middle.x) / 6.2832 + 1;
        if (radius < side / 2.0 && fmod(radius + turns * pitch, pitch) < thickness) {
            hmk_mask_set(mask, p, true);
        }
    }
    return mask;
}
