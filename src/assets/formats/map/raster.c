#include "assets/formats/map/raster.h"

#include "support/allocate.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Nearer than this to an edge is on it, whatever rounding has done. */
#define HAIR 1e-7

/* The first pixel whose centre is at or past `edge`, counted from `low` and kept up to `high`. */
static int32_t pixel_from(double edge, double low, double high) {
    double pixel = ceil(edge - 0.5 - HAIR);
    return (int32_t)(SDL_clamp(pixel, low, high) - low);
}

/* Those of the raster whose centres are in a box. */
static hmk_rect pixels_in(const Raster *raster, Box box) {
    Box own = raster->box;
    int32_t left = pixel_from(box.left, own.left, own.right);
    int32_t top = pixel_from(box.top, own.top, own.bottom);
    return (hmk_rect){left, top, pixel_from(box.right, own.left, own.right) - left,
                      pixel_from(box.bottom, own.top, own.bottom) - top};
}

static uint8_t *pixel_at(const Raster *raster, int32_t x, int32_t y) {
    size_t width = (size_t)(raster->box.right - raster->box.left);
    return raster->rgba + ((size_t)y * width + (size_t)x) * 4;
}

static hmk_vecf centre_of(const Raster *raster, int32_t x, int32_t y) {
    return (hmk_vecf){raster->box.left + x + 0.5, raster->box.top + y + 0.5};
}

static unsigned multiply(unsigned a, unsigned b) {
    unsigned product = a * b;
    return (product + (product >> 8) + 128) >> 8;
}

static void blend(uint8_t *out, const uint8_t *in, uint32_t key, const Ink *ink) {
    unsigned alpha = multiply(multiply(in[3], ink->tint[3]), ink->opacity);
    if (alpha == 0 || (uint32_t)(in[0] << 16 | in[1] << 8 | in[2]) == key) {
        return;
    }
    unsigned under = multiply(out[3], 255 - alpha);
    for (int i = 0; i < 3; i++) {
        unsigned color = multiply(in[i], ink->tint[i]);
        out[i] = (uint8_t)(under ? (color * alpha + out[i] * under) / (alpha + under) : color);
    }
    out[3] = (uint8_t)(alpha + under);
}

static const uint8_t *cutout_pixel(const Cutout *cutout, hmk_vecf point) {
    size_t row = (size_t)cutout->area.y + (size_t)point.y;
    size_t column = (size_t)cutout->area.x + (size_t)point.x;
    return cutout->picture->rgba + (row * (size_t)cutout->picture->width + column) * 4;
}

static void blend_row(uint8_t *out, const uint8_t *in, ptrdiff_t step, int32_t count, uint32_t key,
                      const Ink *ink) {
    bool is_plain = key == NO_KEY && (ink->tint[0] & ink->tint[1] & ink->tint[2] & ink->tint[3] &
                                      ink->opacity) == 255;
    for (ptrdiff_t x = 0; x < count; x++) {
        const uint8_t *pixel = in + x * step;
        if (is_plain && pixel[3] == 255) {
            memcpy(out + x * 4, pixel, 4);
        } else if (pixel[3] > 0) {
            blend(out + x * 4, pixel, key, ink);
        }
    }
}

static bool is_whole_step(hmk_vecf step) {
    return (fabs(step.x) == 1 && step.y == 0) || (step.x == 0 && fabs(step.y) == 1);
}

void raster_stamp(const Raster *raster, const Cutout *cutout, Affine place, Ink ink) {
    bool is_copy = is_whole_step(place.x) && is_whole_step(place.y);
    if (is_copy) {
        place.at = (hmk_vecf){floor(place.at.x + 0.5), floor(place.at.y + 0.5)};
    }
    hmk_rect area =
        pixels_in(raster, affine_bounds(place, (Box){0, 0, cutout->area.w, cutout->area.h}));
    Affine back;
    if (area.w <= 0 || !affine_invert(place, &back)) {
        return;
    }
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        uint8_t *out = pixel_at(raster, area.x, y);
        hmk_vecf first = affine_apply(back, centre_of(raster, area.x, y));
        if (is_copy) {
            ptrdiff_t step = (ptrdiff_t)(back.x.x + back.x.y * cutout->picture->width) * 4;
            blend_row(out, cutout_pixel(cutout, first), step, area.w, cutout->key, &ink);
            continue;
        }
        for (int32_t x = 0; x < area.w; x++, out += 4) {
            hmk_vecf point = affine_apply(back, centre_of(raster, area.x + x, y));
            point = (hmk_vecf){point.x - HAIR, point.y - HAIR};
            if (point.x >= 0 && point.y >= 0 && point.x < cutout->area.w &&
                point.y < cutout->area.h) {
                blend(out, cutout_pixel(cutout, point), cutout->key, &ink);
            }
        }
    }
}

static void color_row(const Raster *raster, int32_t y, int32_t from, int32_t to, uint32_t color) {
    const uint8_t rgba[4] = {(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color, 255};
    uint8_t *row = pixel_at(raster, 0, y);
    for (ptrdiff_t x = from; x < to; x++) {
        memcpy(row + x * 4, rgba, 4);
    }
}

static void fill_row(const Raster *raster, int32_t y, int32_t from, int32_t to) {
    color_row(raster, y, from, to, FIGURE_COLOR);
}

void raster_fill_box(const Raster *raster, Box box, uint32_t color) {
    hmk_rect area = pixels_in(raster, box);
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        color_row(raster, y, area.x, area.x + area.w, color);
    }
}

typedef struct {
    double x;
    bool is_slanted;
} Crossing;

static int compare_crossings(const void *a, const void *b) {
    double difference = ((const Crossing *)a)->x - ((const Crossing *)b)->x;
    return (difference > 0) - (difference < 0);
}

static void fill_polygon_row(const Raster *raster, int32_t y, const hmk_vecf *points, size_t count,
                             Crossing *crossings) {
    double level = centre_of(raster, 0, y).y;
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        hmk_vecf a = points[i];
        hmk_vecf b = points[i + 1 < count ? i + 1 : 0];
        if ((a.y <= level) != (b.y <= level)) {
            crossings[found++] =
                (Crossing){a.x + (level - a.y) * (b.x - a.x) / (b.y - a.y), a.x != b.x};
        }
    }
    if (found > 2 || (found == 2 && crossings[0].x > crossings[1].x)) {
        qsort(crossings, found, sizeof *crossings, compare_crossings);
    }
    Box own = raster->box;
    for (size_t i = 0; i + 1 < found; i += 2) {
        double end = crossings[i + 1].x + (crossings[i + 1].is_slanted ? 2 * HAIR : 0);
        fill_row(raster, y, pixel_from(crossings[i].x, own.left, own.right),
                 pixel_from(end, own.left, own.right));
    }
}

static void fill_polygon(const Raster *raster, const Figure *figure, Affine place, hmk_rect area) {
    size_t count = figure->point_count;
    hmk_vecf *points = allocate(count, sizeof *points);
    Crossing *crossings = allocate(count, sizeof *crossings);
    for (size_t i = 0; i < count; i++) {
        points[i] = affine_apply(place, figure->points[i]);
    }
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        fill_polygon_row(raster, y, points, count, crossings);
    }
    free(points);
    free(crossings);
}

/* A capsule is a circle whose halves have been drawn apart. */
static bool is_in_round(const Figure *figure, hmk_vecf point) {
    Box box = figure->box;
    hmk_vecf half = {(box.right - box.left) / 2, (box.bottom - box.top) / 2};
    hmk_vecf radius = half;
    if (figure->kind == FIGURE_CAPSULE) {
        radius.x = radius.y = SDL_min(half.x, half.y);
    }
    double x = fabs(point.x - box.left - half.x) - (half.x - radius.x);
    double y = fabs(point.y - box.top - half.y) - (half.y - radius.y);
    x = x > 0 ? x / radius.x : 0;
    y = y > 0 ? y / radius.y : 0;
    return x * x + y * y <= 1;
}

/* Along one axis, the centre of the pixel at a segment's end. A segment that runs along `far_edge`
 * stays on this side of it. */
static double centre_at(double end, double other_end, double far_edge) {
    bool is_along_edge = fabs(end - far_edge) < HAIR && fabs(other_end - far_edge) < HAIR;
    return floor(end + HAIR) + (is_along_edge ? -0.5 : 0.5);
}

static hmk_vecf pixel_of_end(hmk_vecf end, hmk_vecf other, Box within) {
    return (hmk_vecf){centre_at(end.x, other.x, within.right),
                      centre_at(end.y, other.y, within.bottom)};
}

/* `top` and `bottom` are the centres of pixels. Each row's run ends in the column where the next
 * row's starts, so no ray finds a gap between two pixels that touch only at a corner. */
static void draw_segment(const Raster *raster, hmk_vecf top, hmk_vecf bottom) {
    double rise = bottom.y - top.y;
    hmk_rect rows = pixels_in(raster, (Box){0, top.y, 0, bottom.y + 1});
    for (int32_t y = rows.y; y < rows.y + rows.h; y++) {
        double down = centre_of(raster, 0, y).y - top.y;
        double enters = down == 0 ? top.x : top.x + (bottom.x - top.x) * (down - 0.5) / rise;
        double leaves = down == rise ? bottom.x : top.x + (bottom.x - top.x) * (down + 0.5) / rise;
        hmk_rect run = pixels_in(
            raster, (Box){floor(fmin(enters, leaves)), 0, floor(fmax(enters, leaves)) + 1, 0});
        fill_row(raster, y, run.x, run.x + run.w);
    }
}

static void draw_line(const Raster *raster, const Figure *figure, Affine place, Box within) {
    for (size_t i = 1; i < figure->point_count; i++) {
        hmk_vecf from = affine_apply(place, figure->points[i - 1]);
        hmk_vecf to = affine_apply(place, figure->points[i]);
        hmk_vecf a = pixel_of_end(from, to, within);
        hmk_vecf b = pixel_of_end(to, from, within);
        draw_segment(raster, a.y <= b.y ? a : b, a.y <= b.y ? b : a);
    }
}

void raster_fill(const Raster *raster, const Figure *figure, Affine outer, Box within) {
    Affine place = affine_within(figure->place, outer);
    if (figure->kind == FIGURE_LINE) {
        draw_line(raster, figure, place, within);
        return;
    }
    hmk_rect area = pixels_in(raster, affine_bounds(place, figure->box));
    Affine back;
    if (area.w <= 0 || area.h <= 0 || !affine_invert(place, &back)) {
        return;
    }
    if (figure->kind == FIGURE_POLYGON) {
        fill_polygon(raster, figure, place, area);
        return;
    }
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        for (int32_t x = area.x; x < area.x + area.w; x++) {
            if (is_in_round(figure, affine_apply(back, centre_of(raster, x, y)))) {
                fill_row(raster, y, x, x + 1);
            }
        }
    }
}
