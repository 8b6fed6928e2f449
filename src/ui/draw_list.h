/* A frame as a list of things to draw, in device pixels from the bottom left. */
#ifndef DRAW_LIST_H
#define DRAW_LIST_H

#include "ui_rect.h"

#include <stddef.h>
#include <stdint.h>

/** 0xRRGGBBAA. */
typedef uint32_t draw_color;

typedef enum {
    FONT_BODY,
    FONT_BOLD,
    FONT_SMALL,
    FONT_LARGE,
    FONT_MONO,
    FONT_COUNT
} font_style;

/** Writes `count` pixels of row `y` (from the bottom) as R, G, B, A: x, x + step, and so on. */
typedef void draw_reader(const void *source, int32_t x, int32_t y, int32_t step, int32_t count,
                         uint8_t *rgba);

/** Pixels that are read only where and when they are seen, so a huge one costs what a screenful
 *  does. Equal keys promise equal pixels; `source` must last until the list is drawn. */
typedef struct {
    uint64_t key;
    int32_t width, height;
    draw_reader *read;
    const void *source;
} draw_picture;

typedef enum {
    DRAW_CLIP,
    DRAW_FILL,
    DRAW_ROUND,
    DRAW_LINE,
    DRAW_PICTURE,
    DRAW_TEXT
} draw_kind;

typedef struct {
    draw_kind kind;
    draw_color color; /* a picture is multiplied by it */
    ui_rect rect;     /* a line runs from x, y by w, h; text starts at x, centred on y */
    union {
        struct {
            double radius, stroke;
        } round;
        double line_width;
        draw_picture picture;
        struct {
            const char *string;
            font_style style;
        } text;
    } as;
} draw_command;

typedef struct draw_block draw_block;

/** All zero is an empty list. Without memory it drops commands: a frame is never worth a crash. */
typedef struct {
    draw_command *commands;
    size_t count, capacity;
    draw_block *blocks;
    ui_rect clip;
} draw_list;

/** Empties the list for a new frame of this size. */
void draw_begin(draw_list *list, double width, double height);
void draw_list_free(draw_list *list);

/** A copy that lasts until the next frame, or NULL. */
void *draw_keep(draw_list *list, const void *data, size_t size);

void draw_clip(draw_list *list, ui_rect rect);
void draw_fill(draw_list *list, ui_rect rect, draw_color color);

/** A square-cornered outline just inside `rect`. */
void draw_frame(draw_list *list, ui_rect rect, double width, draw_color color);

/** A smooth rounded rectangle: filled if `stroke` is 0, else outlined on its inside. */
void draw_round(draw_list *list, ui_rect rect, double radius, double stroke, draw_color color);
void draw_line(draw_list *list, ui_point from, ui_point to, double width, draw_color color);
void draw_image(draw_list *list, ui_rect rect, draw_picture picture, draw_color tint);
void draw_text(draw_list *list, ui_point at, font_style style, const char *text, draw_color color);

/** Folds a value, or a string, into a picture's key or a widget's id. */
uint64_t draw_hash(uint64_t seed, uint64_t value);
uint64_t draw_hash_text(uint64_t seed, const char *text);

static inline draw_color draw_with_alpha(draw_color color, unsigned alpha) {
    return (color & 0xFFFFFF00U) | alpha;
}

static inline void draw_color_bytes(draw_color color, uint8_t *rgba) {
    for (int i = 0; i < 4; i++) {
        rgba[i] = (uint8_t)(color >> (24 - 8 * i));
    }
}

#endif
