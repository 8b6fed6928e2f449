/* Points and rectangles. As everywhere, the origin is at the bottom left and y grows up. */
#ifndef UI_RECT_H
#define UI_RECT_H

#include <stdbool.h>

typedef struct {
    double x, y;
} ui_point;

typedef struct {
    double x, y, w, h;
} ui_rect;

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

static inline bool ui_rect_has(ui_rect rect, ui_point point) {
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y &&
           point.y < rect.y + rect.h;
}

static inline bool ui_rect_is_empty(ui_rect rect) {
    return !(rect.w > 0 && rect.h > 0);
}

static inline ui_point ui_rect_middle(ui_rect rect) {
    return (ui_point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

static inline ui_rect ui_rect_meet(ui_rect a, ui_rect b) {
    double x = ui_max(a.x, b.x);
    double y = ui_max(a.y, b.y);
    return (ui_rect){x, y, ui_min(a.x + a.w, b.x + b.w) - x, ui_min(a.y + a.h, b.y + b.h) - y};
}

/** The smallest rectangle round both; an empty one does not count. */
static inline ui_rect ui_rect_join(ui_rect a, ui_rect b) {
    if (ui_rect_is_empty(a) || ui_rect_is_empty(b)) {
        return ui_rect_is_empty(a) ? b : a;
    }
    double x = ui_min(a.x, b.x);
    double y = ui_min(a.y, b.y);
    return (ui_rect){x, y, ui_max(a.x + a.w, b.x + b.w) - x, ui_max(a.y + a.h, b.y + b.h) - y};
}

static inline ui_rect ui_rect_between(ui_point a, ui_point b) {
    double x = ui_min(a.x, b.x);
    double y = ui_min(a.y, b.y);
    return (ui_rect){x, y, ui_max(a.x, b.x) - x, ui_max(a.y, b.y) - y};
}

static inline ui_rect ui_rect_around(ui_point middle, double w, double h) {
    return (ui_rect){middle.x - w / 2, middle.y - h / 2, w, h};
}

static inline ui_rect ui_inset(ui_rect rect, double x, double y) {
    return (ui_rect){rect.x + x, rect.y + y, rect.w - 2 * x, rect.h - 2 * y};
}

/* Layout is done by cutting strips off a rectangle, which keeps the rest. */

static inline ui_rect ui_cut_left(ui_rect *rect, double w) {
    rect->x += w;
    rect->w -= w;
    return (ui_rect){rect->x - w, rect->y, w, rect->h};
}

static inline ui_rect ui_cut_right(ui_rect *rect, double w) {
    rect->w -= w;
    return (ui_rect){rect->x + rect->w, rect->y, w, rect->h};
}

static inline ui_rect ui_cut_top(ui_rect *rect, double h) {
    rect->h -= h;
    return (ui_rect){rect->x, rect->y + rect->h, rect->w, h};
}

static inline ui_rect ui_cut_bottom(ui_rect *rect, double h) {
    rect->y += h;
    rect->h -= h;
    return (ui_rect){rect->x, rect->y - h, rect->w, h};
}

/** One of `count` equal columns with `gap` between them. */
static inline ui_rect ui_column(ui_rect rect, int index, int count, double gap) {
    double w = (rect.w - gap * (count - 1)) / count;
    return (ui_rect){rect.x + (w + gap) * index, rect.y, w, rect.h};
}

#endif
