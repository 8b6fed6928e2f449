#include "model.h"

#include <stdlib.h>

static uint64_t random_state;

void random_seed(uint64_t seed) {
    random_state = seed;
}

int32_t random_between(int32_t low, int32_t high) {
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    return (int32_t)(low +
                     (int64_t)((random_state >> 32) * (uint64_t)((int64_t)high - low + 1) >> 32));
}

hmk_vec random_vec(int32_t reach) {
    const int32_t x = random_between(-reach, reach);
    return vec(x, random_between(-reach, reach));
}

typedef struct {
    int32_t style, density, radius;
    hmk_vec centres[3];
} mask_pattern;

static bool pattern_has(const mask_pattern *pattern, int32_t x, int32_t y) {
    int discs = 0;
    for (int i = 0; i < 3; i++) {
        const hmk_vec from = minus(vec(x, y), pattern->centres[i]);
        discs += from.x * from.x + from.y * from.y < pattern->radius * pattern->radius;
    }
    switch (pattern->style) {
    case 0:
        return random_between(0, 99) < pattern->density;
    case 1:
        return random_between(0, 199) == 0;
    case 2:
    case 3:
        return discs > 0;
    case 4:
        return discs % 2;
    case 5:
        return y * 3 < pattern->centres[0].y * 3 + x % 23 && discs != 1;
    default:
        return pattern->density > 15;
    }
}

hmk_mask *random_mask_sized(int32_t width, int32_t height) {
    mask_pattern pattern;
    pattern.style = random_between(0, 6);
    pattern.density = random_between(1, 99);
    pattern.radius = random_between(1, (width + height) / 4 + 1);
    for (int i = 0; i < 3; i++) {
        pattern.centres[i].x = random_between(0, width);
        pattern.centres[i].y = random_between(0, height);
    }
    uint8_t *alpha = malloc((size_t)width * (size_t)height);
    hmk_mask *mask = NULL;
    for (int32_t i = 0; alpha && i < width * height; i++) {
        alpha[i] = pattern_has(&pattern, i % width, i / width) ? 255 : 0;
    }
    const hmk_image image = {alpha, width, height, 0, HMK_PIXELS_ALPHA};
    if (hmk_mask_from_image(&image, NULL, &mask) || hmk_mask_set_origin(mask, random_vec(5))) {
        abort();
    }
    free(alpha);
    return mask;
}

hmk_mask *random_mask(int32_t most_side) {
    const int32_t width = random_between(1, most_side);
    return random_mask_sized(width, random_between(1, most_side));
}

hmk_vec random_offset(const hmk_mask *a, const hmk_mask *b) {
    const hmk_rect p = hmk_mask_extent(a);
    const hmk_rect q = hmk_mask_extent(b);
    const int32_t x = p.x - q.x + random_between(-q.w, p.w);
    return vec(x, p.y - q.y + random_between(-q.h, p.h));
}

void random_shape(owned_shape *out, int32_t most_side) {
    *out = (owned_shape){.mask = NULL};
    for (int i = 0; i < 4; i++) {
        const hmk_vec corner = random_vec(most_side / 2);
        const int32_t width = random_between(-1, most_side);
        out->rects[i] = rect(corner.x, corner.y, width, random_between(-1, most_side));
    }
    const hmk_rect first = out->rects[0];
    const int32_t kind = random_between(0, 4);
    if (kind == 0) {
        out->shape = hmk_rect_shape(first.x, first.y, first.w, first.h);
    } else if (kind == 1) {
        out->shape = hmk_circle_shape(first.x, first.y, first.w / 2);
    } else if (kind == 2) {
        out->shape = hmk_boxes_shape(out->rects, (size_t)random_between(0, 4));
    } else {
        out->mask = random_mask(most_side);
        out->shape = hmk_mask_shape(out->mask);
    }
}

static double random_scale(void) {
    return random_between(0, 2) ? 0 : random_between(25, 200) / 100.0;
}

hmk_transform random_transform(void) {
    const int32_t switches = random_between(0, 63);
    hmk_transform t = {
        .flip_x = switches & 1, .flip_y = switches & 2, .keep_thin = (switches & 12) == 0};
    t.degrees =
        switches & 48 ? random_between(-72000, 72000) / 100.0 : 15 * random_between(-24, 24);
    t.scale = random_scale();
    t.stretch.x = random_scale();
    t.stretch.y = random_scale();
    const hmk_vec pivot = random_vec(40);
    const hmk_vec shift = random_vec(40);
    t.pivot = (hmk_vecf){pivot.x / 2.0, pivot.y / 2.0};
    t.shift = (hmk_vecf){shift.x / 10.0, shift.y / 10.0};
    return t;
}
