#include "editor/viewport/painter.h"

#include <math.h>

#define MAX_BOXES_DRAWN 20000
/* In units. */
#define NAMEPLATE_HEIGHT 15.0
#define WIDEST_NAMEPLATE 240.0

Painter painter_make(const Viewport *viewport, Ui *ui) {
    return (Painter){viewport, &viewport->camera, ui,
                     ui->list, ui->scale,         ui_max(1, floor(ui->scale))};
}

UiRect painter_rect(const Painter *painter, UiRect world) {
    UiRect rect = camera_rect(painter->camera, world);
    UiPoint corner = {round(rect.x), round(rect.y)};
    return (UiRect){corner.x, corner.y, ui_max(1, round(rect.x + rect.w) - corner.x),
                    ui_max(1, round(rect.y + rect.h) - corner.y)};
}

void painter_frame(const Painter *painter, UiRect world, Color color) {
    if (!ui_rect_is_empty(world)) {
        draw_frame(painter->list, painter_rect(painter, world), painter->hair, color);
    }
}

/* As lines, since one huge quad would shade the whole view to draw a thin arc. */
void painter_ring(const Painter *painter, UiPoint middle, double radius, Color color) {
    double width = 1.25 * painter->unit;
    if (radius < 128) {
        draw_round(painter->list, ui_rect_around(middle, 2 * radius, 2 * radius), radius, width,
                   color);
        return;
    }
    int pieces = (int)ui_min(8 * sqrt(radius), 8192);
    double turn = 2 * acos(-1) / pieces;
    UiPoint from = {middle.x + radius, middle.y};
    for (int i = 1; i <= pieces; i++) {
        UiPoint to = {middle.x + radius * cos(turn * i), middle.y + radius * sin(turn * i)};
        draw_line(painter->list, from, to, width, draw_with_alpha(color, 255));
        from = to;
    }
}

void painter_shape(const Painter *painter, hmk_shape shape, hmk_vec at, Color color) {
    UiRect bounds = world_rect(hmk_shape_bounds(shape), at);
    UiRect rect = camera_rect(painter->camera, bounds);
    double hair = painter->hair;
    if (!viewport_sees(painter->viewport, bounds)) {
        return;
    }
    if (shape.kind == HMK_SHAPE_RECT) {
        painter_frame(painter, bounds, color);
    } else if (shape.kind == HMK_SHAPE_CIRCLE) {
        painter_ring(painter, ui_rect_middle(rect), rect.w / 2, color);
    } else if (shape.kind == HMK_SHAPE_BOXES) {
        /* Zoomed out, outlines would merge into a blot, so the boxes are shaded in turn. */
        for (size_t i = 0; i < shape.as.boxes.count && i < MAX_BOXES_DRAWN; i++) {
            UiRect box = painter_rect(painter, world_rect(shape.as.boxes.rects[i], at));
            if (painter->camera->zoom >= 3 * hair) {
                /* A little larger, so that neighbours share one line. */
                box = (UiRect){box.x, box.y, box.w + hair, box.h + hair};
                draw_frame(painter->list, box, hair, draw_with_alpha(color, 255));
            } else {
                draw_fill(painter->list, box, draw_with_alpha(color, 50 + 55 * (unsigned)(i % 3)));
            }
        }
    }
}

void painter_arrow(const Painter *painter, UiPoint from, UiPoint to, Color color) {
    double length = hypot(to.x - from.x, to.y - from.y);
    if (length < 1) {
        return;
    }
    double head = ui_min(8 * painter->unit, length) / length;
    UiPoint back = {(from.x - to.x) * head, (from.y - to.y) * head};
    UiPoint ends[] = {from,
                      {to.x + back.x - back.y / 2, to.y + back.y + back.x / 2},
                      {to.x + back.x + back.y / 2, to.y + back.y - back.x / 2}};
    /* A dark casing keeps it readable on any art. */
    for (int i = 0; i < 6; i++) {
        draw_line(painter->list, ends[i % 3], to, (i < 3 ? 4.5 : 2) * painter->unit,
                  i < 3 ? COLOR_EDGE : color);
    }
}

void painter_pivot(const Painter *painter, UiPoint pivot) {
    double unit = painter->unit;
    draw_round(painter->list, ui_rect_around(pivot, 13 * unit, 13 * unit), 7 * unit, 3.5 * unit,
               COLOR_EDGE);
    painter_ring(painter, pivot, 5.5 * unit, COLOR_ACCENT);
    painter_ring(painter, pivot, 1.5 * unit, COLOR_ACCENT);
}

void painter_polygon(const Painter *painter, const UiPoint *corners, int count, Color color) {
    double hair = painter->hair;
    for (int i = 0; i < count; i++) {
        UiRect side = ui_rect_between(corners[i], corners[(i + 1) % count]);
        if (ui_min(side.w, side.h) < 0.001) {
            UiPoint low = {round(side.x - hair / 2 + 0.01), round(side.y - hair / 2 + 0.01)};
            draw_fill(painter->list,
                      (UiRect){low.x, low.y, round(side.w) + hair, round(side.h) + hair}, color);
        } else {
            draw_line(painter->list, corners[i], corners[(i + 1) % count], 1.2 * hair, color);
        }
    }
}

double painter_label_width(const Painter *painter, const char *text) {
    return ceil(ui_text_width(painter->ui, FONT_BOLD, text)) + 14;
}

void painter_label(const Painter *painter, UiRect label, const char *text) {
    ui_round(painter->ui, label, LABEL_HEIGHT / 2, draw_with_alpha(COLOR_EDGE, 225));
    ui_text(painter->ui, label, FONT_BOLD, ALIGN_CENTER, COLOR_TEXT, text);
}

UiRect painter_nameplate_place(const Painter *painter, UiPoint corner, const char *text) {
    double unit = painter->unit;
    UiRect view = painter->viewport->rect;
    double width = ui_min(ui_text_width(painter->ui, FONT_SMALL, text), WIDEST_NAMEPLATE) + 8;
    UiRect place = {corner.x, corner.y + 2 * unit, ceil(width * unit),
                    round(NAMEPLATE_HEIGHT * unit)};
    place.x = ui_clamp(place.x, view.x, view.x + view.w - place.w);
    place.y = ui_clamp(place.y, view.y, view.y + view.h - place.h);
    return place;
}

void painter_nameplate(const Painter *painter, UiRect place, const char *text, Color color) {
    double unit = painter->unit;
    UiRect plate = {place.x / unit, place.y / unit, place.w / unit, place.h / unit};
    ui_round(painter->ui, plate, 3, draw_with_alpha(COLOR_EDGE, 215));
    ui_text(painter->ui, ui_inset(plate, 3, 0), FONT_SMALL, ALIGN_CENTER, color, text);
}
