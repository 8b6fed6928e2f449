/* A frame as a list of things to draw, in device pixels from the bottom left. */
#ifndef DRAW_LIST_H
#define DRAW_LIST_H

#include "ui/hash.h"
#include "ui/ui_rect.h"

#include <stddef.h>
#include <stdint.h>

/** 0xRRGGBBAA. */
typedef uint32_t Color;

typedef enum {
    FONT_BODY,
    FONT_BOLD,
    FONT_SMALL,
    FONT_LARGE,
    FONT_MONO,
    FONT_COUNT
} FontStyle;

/** Writes `count` pixels of row `y` (from the bottom) as R, G, B, A: x, x + step, and so on. */
typedef void RowReader(const void *source, int32_t x, int32_t y, int32_t step, int32_t count,
                       uint8_t *rgba);

/** Pixels that are read only where and when they are seen, so a huge one costs what a screenful
 *  does. Equal keys promise equal pixels; `source` must last until the list is drawn. */
typedef struct {
    uint64_t key;
    int32_t width, height;
    RowReader *read;
    const void *source;
} DrawPicture;

typedef enum {
    DRAW_CLIP,
    DRAW_FILL,
    DRAW_ROUND,
    DRAW_LINE,
    DRAW_PICTURE,
    DRAW_TEXT
} DrawKind;

typedef struct {
    DrawKind kind;
    Color color; /* a picture is multiplied by it */
    UiRect rect; /* a line runs from x, y by w, h; text starts at x, centred on y */
    union {
        struct {
            double radius, stroke;
        } round;
        double line_width;
        DrawPicture picture;
        struct {
            const char *string;
            FontStyle style;
        } text;
    } as;
} DrawCommand;

typedef struct DrawBlock DrawBlock;

/** All zero is an empty list. Without memory it drops commands: a frame is never worth a crash. */
typedef struct {
    DrawCommand *commands;
    size_t count, capacity;
    DrawBlock *blocks;
    UiRect clip;
} DrawList;

/** Empties the list for a new frame of this size. */
void draw_begin(DrawList *list, double width, double height);
void draw_list_free(DrawList *list);

/** A copy that lasts until the next frame, or NULL. */
void *draw_keep(DrawList *list, const void *data, size_t size);

void draw_clip(DrawList *list, UiRect rect);
void draw_fill(DrawList *list, UiRect rect, Color color);

/** A square-cornered outline just inside `rect`. */
void draw_frame(DrawList *list, UiRect rect, double width, Color color);

/** A smooth rounded rectangle: filled if `stroke` is 0, else outlined on its inside. */
void draw_round(DrawList *list, UiRect rect, double radius, double stroke, Color color);
void draw_line(DrawList *list, UiPoint from, UiPoint to, double width, Color color);
void draw_image(DrawList *list, UiRect rect, DrawPicture picture, Color tint);
void draw_text(DrawList *list, UiPoint at, FontStyle style, const char *text, Color color);

static inline Color draw_with_alpha(Color color, unsigned alpha) {
    return (color & 0xFFFFFF00U) | alpha;
}

static inline void draw_color_bytes(Color color, uint8_t *rgba) {
    for (int i = 0; i < 4; i++) {
        rgba[i] = (uint8_t)(color >> (24 - 8 * i));
    }
}

#endif
