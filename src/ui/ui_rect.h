/* Points and rectangles. As everywhere, the origin is at the bottom left and y grows up. */
#ifndef UI_RECT_H
#define UI_RECT_H

#include <stdbool.h>

typedef struct {
    double x, y;
} UiPoint;

typedef struct {
    double x, y, w, h;
} UiRect;

static inline double ui_min(double a, double b) {
    return a < b ? a : b;
}

static inline double ui_max(double a, double b) {
    return a > b ? a : b;
}

/** `low` wins when the range is empty, and when `value` is not a number. */
static inline double ui_clamp(double value, double low, double high) {
    return value > low ? ui_max(low, ui_min(value, high)) : low;
}

static inline bool ui_rect_has(UiRect rect, UiPoint point) {
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y &&
           point.y < rect.y + rect.h;
}

static inline bool ui_rect_is_empty(UiRect rect) {
    return !(rect.w > 0 && rect.h > 0);
}

static inline UiPoint ui_rect_middle(UiRect rect) {
    return (UiPoint){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

static inline UiRect ui_rect_meet(UiRect a, UiRect b) {
    double x = ui_max(a.x, b.x);
    double y = ui_max(a.y, b.y);
    return (UiRect){x, y, ui_min(a.x + a.w, b.x + b.w) - x, ui_min(a.y + a.h, b.y + b.h) - y};
}

/** The smallest rectangle round both; an empty one does not count. */
static inline UiRect ui_rect_join(UiRect a, UiRect b) {
    if (ui_rect_is_empty(a) || ui_rect_is_empty(b)) {
        return ui_rect_is_empty(a) ? b : a;
    }
    double x = ui_min(a.x, b.x);
    double y = ui_min(a.y, b.y);
    return (UiRect){x, y, ui_max(a.x + a.w, b.x + b.w) - x, ui_max(a.y + a.h, b.y + b.h) - y};
}

static inline UiRect ui_rect_between(UiPoint a, UiPoint b) {
    double x = ui_min(a.x, b.x);
    double y = ui_min(a.y, b.y);
    return (UiRect){x, y, ui_max(a.x, b.x) - x, ui_max(a.y, b.y) - y};
}

static inline UiRect ui_rect_around(UiPoint middle, double w, double h) {
    return (UiRect){middle.x - w / 2, middle.y - h / 2, w, h};
}

static inline UiRect ui_inset(UiRect rect, double x, double y) {
    return (UiRect){rect.x + x, rect.y + y, rect.w - 2 * x, rect.h - 2 * y};
}

/* Layout is done by cutting strips off a rectangle, which keeps the rest. */

static inline UiRect ui_cut_left(UiRect *rect, double w) {
    rect->x += w;
    rect->w -= w;
    return (UiRect){rect->x - w, rect->y, w, rect->h};
}

static inline UiRect ui_cut_right(UiRect *rect, double w) {
    rect->w -= w;
    return (UiRect){rect->x + rect->w, rect->y, w, rect->h};
}

static inline UiRect ui_cut_top(UiRect *rect, double h) {
    rect->h -= h;
    return (UiRect){rect->x, rect->y + rect->h, rect->w, h};
}

static inline UiRect ui_cut_bottom(UiRect *rect, double h) {
    rect->y += h;
    rect->h -= h;
    return (UiRect){rect->x, rect->y - h, rect->w, h};
}

/** One of `count` equal columns with `gap` between them. */
static inline UiRect ui_column(UiRect rect, int index, int count, double gap) {
    double w = (rect.w - gap * (count - 1)) / count;
    return (UiRect){rect.x + (w + gap) * index, rect.y, w, rect.h};
}

#endif
