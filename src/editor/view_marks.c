#include "editor/editor_state.h"

#include "editor/sprite_query.h"

#include <math.h>

#define GRID_FROM_ZOOM 6.0
#define MAX_BOXES_DRAWN 20000

double view_hair(const Editor *editor) {
    return ui_max(1, floor(editor->ui.scale));
}

UiRect view_rect_of(const Editor *editor, UiRect world) {
    UiRect rect = camera_rect(&editor->camera, world);
    UiPoint corner = {round(rect.x), round(rect.y)};
    return (UiRect){corner.x, corner.y, ui_max(1, round(rect.x + rect.w) - corner.x),
                    ui_max(1, round(rect.y + rect.h) - corner.y)};
}

bool view_is_in_sight(const Editor *editor, UiRect world) {
    return !ui_rect_is_empty(
        ui_rect_meet(camera_rect(&editor->camera, world), editor->ui.list->clip));
}

static void frame_world(Editor *editor, UiRect world, Color color) {
    if (!ui_rect_is_empty(world)) {
        draw_frame(editor->ui.list, view_rect_of(editor, world), view_hair(editor), color);
    }
}

/* As lines, since one huge quad would shade the whole view to draw a thin arc. */
static void draw_ring(Editor *editor, UiPoint middle, double radius, Color color) {
    DrawList *list = editor->ui.list;
    double width = 1.25 * editor->ui.scale;
    if (radius < 128) {
        draw_round(list, ui_rect_around(middle, 2 * radius, 2 * radius), radius, width, color);
        return;
    }
    int pieces = (int)ui_min(8 * sqrt(radius), 8192);
    double turn = 2 * acos(-1) / pieces;
    UiPoint from = {middle.x + radius, middle.y};
    for (int i = 1; i <= pieces; i++) {
        UiPoint to = {middle.x + radius * cos(turn * i), middle.y + radius * sin(turn * i)};
        draw_line(list, from, to, width, draw_with_alpha(color, 255));
        from = to;
    }
}

void view_shape(Editor *editor, hmk_shape shape, hmk_vec at, Color color) {
    UiRect bounds = world_rect(hmk_shape_bounds(shape), at);
    UiRect rect = camera_rect(&editor->camera, bounds);
    if (!view_is_in_sight(editor, bounds)) {
        return;
    }
    if (shape.kind == HMK_SHAPE_RECT) {
        frame_world(editor, bounds, color);
    } else if (shape.kind == HMK_SHAPE_CIRCLE) {
        draw_ring(editor, ui_rect_middle(rect), rect.w / 2, color);
    } else if (shape.kind == HMK_SHAPE_BOXES) {
        /* Zoomed out, outlines would merge into a blot, so the boxes are shaded in turn. */
        for (size_t i = 0; i < shape.as.boxes.count && i < MAX_BOXES_DRAWN; i++) {
            UiRect box = view_rect_of(editor, world_rect(shape.as.boxes.rects[i], at));
            double hair = view_hair(editor);
            if (editor->camera.zoom >= 3 * hair) {
                /* A little larger, so that neighbours share one line. */
                box = (UiRect){box.x, box.y, box.w + hair, box.h + hair};
                draw_frame(editor->ui.list, box, hair, draw_with_alpha(color, 255));
            } else {
                draw_fill(editor->ui.list, box,
                          draw_with_alpha(color, 50 + 55 * (unsigned)(i % 3)));
            }
        }
    }
}

void view_arrow(Editor *editor, UiPoint from, UiPoint to, Color color) {
    double unit = editor->ui.scale;
    double length = hypot(to.x - from.x, to.y - from.y);
    if (length < 1) {
        return;
    }
    double head = ui_min(8 * unit, length) / length;
    UiPoint back = {(from.x - to.x) * head, (from.y - to.y) * head};
    UiPoint ends[] = {from,
                      {to.x + back.x - back.y / 2, to.y + back.y + back.x / 2},
                      {to.x + back.x + back.y / 2, to.y + back.y - back.x / 2}};
    /* A dark casing keeps it readable on any art. */
    for (int i = 0; i < 6; i++) {
        draw_line(editor->ui.list, ends[i % 3], to, (i < 3 ? 4.5 : 2) * unit,
                  i < 3 ? COLOR_EDGE : color);
    }
}

static void draw_grid(Editor *editor, UiRect view) {
    const Camera *camera = &editor->camera;
    double fade = (camera->zoom / editor->ui.scale - GRID_FROM_ZOOM) / 10;
    if (fade <= 0) {
        return;
    }
    Color color = draw_with_alpha(0x80808000U, (unsigned)(ui_min(fade, 1) * 44 + 12));
    UiPoint first = camera_to_world(camera, (UiPoint){view.x, view.y});
    first = camera_point(camera, (UiPoint){ceil(first.x), ceil(first.y)});
    for (int i = 0; i * camera->zoom < ui_max(view.w, view.h); i++) {
        draw_fill(editor->ui.list, (UiRect){first.x + i * camera->zoom, view.y, 1, view.h}, color);
        draw_fill(editor->ui.list, (UiRect){view.x, first.y + i * camera->zoom, view.w, 1}, color);
    }
}

static void draw_axes(Editor *editor, UiRect view) {
    Ui *ui = &editor->ui;
    UiPoint origin = editor->camera.offset;
    double hair = view_hair(editor);
    draw_fill(ui->list, (UiRect){origin.x - hair, view.y, hair, view.h}, 0xFFFFFF14U);
    draw_fill(ui->list, (UiRect){view.x, origin.y - hair, view.w, hair}, 0xFFFFFF14U);
    UiPoint corner = {ui->clip.x + 14, ui->clip.y + 14};
    ui_fill(ui, (UiRect){corner.x, corner.y, 20, 1}, COLOR_DISABLED);
    ui_fill(ui, (UiRect){corner.x, corner.y, 1, 20}, COLOR_DISABLED);
    ui_text(ui, ui_rect_around((UiPoint){corner.x + 28, corner.y + 1}, 16, 16), FONT_SMALL,
            ALIGN_CENTER, COLOR_MUTED, "x");
    ui_text(ui, ui_rect_around((UiPoint){corner.x, corner.y + 29}, 16, 16), FONT_SMALL,
            ALIGN_CENTER, COLOR_MUTED, "y");
}

void view_guides(Editor *editor) {
    const Scene *scene = editor->scene;
    if (editor->view.shown[SHOW_GUIDES] && scene_count(scene) > 0) {
        draw_grid(editor, editor->ui.list->clip);
        draw_axes(editor, editor->ui.list->clip);
    }
    frame_world(editor, world_rect(scene_settings(scene)->edges, (hmk_vec){0, 0}), COLOR_DISABLED);
    for (size_t i = 0; editor->view.shown[SHOW_BOXES] && i < scene_count(scene); i++) {
        const Sprite *sprite = scene_sprite_at(scene, i);
        if (!sprite->hidden) {
            frame_world(editor, sprite_bounds(scene, sprite), draw_with_alpha(COLOR_WARNING, 170));
        }
    }
}

void view_methods(Editor *editor) {
    const Pair *pair = pair_of(editor);
    for (int i = 0; pair->a && i < 2 * COLLIDER_COUNT; i++) {
        const Sprite *sprite = scene_sprite(editor->scene, i % 2 ? pair->b : pair->a);
        Collider method = (Collider)(i / 2);
        if (!editor->view.shown[SHOW_METHOD + method]) {
            continue;
        }
        hmk_shape shape = pair_method_shape(editor, sprite, method);
        if (shape.kind == HMK_SHAPE_MASK) {
            view_mask(editor, scene_look(editor->scene, sprite->id)->hitbox, sprite->at,
                      (MaskInk){0, 255}, view_method_color(method));
        } else {
            view_shape(editor, shape, sprite->at, view_method_color(method));
        }
    }
}

static void draw_corners(Editor *editor, UiRect rect, Color color) {
    double width = 2 * view_hair(editor);
    rect = ui_inset(rect, -2 * width, -2 * width);
    double arm = floor(ui_min(10 * editor->ui.scale, ui_min(rect.w, rect.h) / 3));
    for (int corner = 0; corner < 4; corner++) {
        double right = corner % 2;
        double top = corner >= 2;
        UiRect across = {rect.x + right * (rect.w - arm), rect.y + top * (rect.h - width), arm,
                         width};
        UiRect up = {rect.x + right * (rect.w - width), rect.y + top * (rect.h - arm), width, arm};
        draw_fill(editor->ui.list, across, color);
        draw_fill(editor->ui.list, up, color);
    }
}

void view_selection(Editor *editor) {
    const Selection *selection = &editor->selection;
    for (size_t i = 0; editor->panels.shown && i < selection->count; i++) {
        const Sprite *sprite = scene_sprite(editor->scene, selection->ids[i]);
        if (!sprite->hidden) {
            draw_corners(editor, view_rect_of(editor, sprite_outline(editor->scene, sprite)),
                         i + 1 == selection->count ? COLOR_ACCENT : COLOR_ACCENT_FILL);
        }
    }
    const Sprite *primary = editor_primary(editor);
    if (primary && !primary->hidden && primary->recipe.has_pivot) {
        UiPoint pivot = {primary->at.x + primary->recipe.pivot.x,
                         primary->at.y + primary->recipe.pivot.y};
        draw_ring(editor, camera_point(&editor->camera, pivot), 5 * editor->ui.scale, COLOR_ACCENT);
        draw_ring(editor, camera_point(&editor->camera, pivot), 1.5 * editor->ui.scale,
                  COLOR_ACCENT);
    }
}

void view_bit_row(Editor *editor) {
    UiRect word = editor->view.shown[SHOW_BITS] ? bit_view_word(editor) : (UiRect){0};
    if (!ui_rect_is_empty(word)) {
        DrawList *list = editor->ui.list;
        UiRect rect = view_rect_of(editor, word);
        double width = 2 * view_hair(editor);
        draw_fill(list, (UiRect){list->clip.x, rect.y, list->clip.w, rect.h}, 0xFFFFFF30U);
        draw_frame(list, ui_inset(rect, -width, -width), width, COLOR_WHITE);
    }
}

/* The reach of the tool in the world, or 0 if it has none. */
static double tool_radius(const Editor *editor) {
    const Canvas *canvas = &editor->canvas;
    const Sprite *primary = editor_primary(editor);
    if (canvas->tool == START_PAINT && primary) {
        return (canvas->brush_radius - 0.5) * primary->recipe.scale;
    }
    return canvas->tool == START_PLAY && brush_can_dig(editor) ? canvas->dig_radius : 0;
}

/* Beside the pointer, the colour that a click would take. */
static void draw_eyedropper(Editor *editor) {
    Ui *ui = &editor->ui;
    hmk_vec pixel = camera_pixel(&editor->camera, editor->canvas.pointer);
    const Sprite *sprite = brush_key_target(editor, pixel);
    UiRect swatch = {ui->pointer.x + 10, ui->pointer.y + 10, 24, 24};
    ui_round(ui, swatch, 12,
             sprite ? sprite_art_pixel(editor->scene, sprite, pixel).color << 8 | 0xFF : 0);
    ui_outline(ui, swatch, 12, COLOR_WHITE);
}

void view_pointer(Editor *editor) {
    const Canvas *canvas = &editor->canvas;
    const Camera *camera = &editor->camera;
    DrawList *list = editor->ui.list;
    if (canvas->gesture == GESTURE_BOX && canvas->has_moved) {
        UiRect box = view_rect_of(
            editor, ui_rect_between(canvas->anchor, camera_to_world(camera, canvas->pointer)));
        draw_fill(list, box, draw_with_alpha(COLOR_ACCENT, 28));
        draw_frame(list, box, view_hair(editor), COLOR_ACCENT);
    }
    double radius = tool_radius(editor) * camera->zoom;
    if (!canvas_has_pointer(editor) || canvas->space_held) {
        return;
    }
    if (canvas->picking_key) {
        draw_eyedropper(editor);
    } else if (radius > 0) {
        hmk_vec pixel = camera_pixel(camera, canvas->pointer);
        UiPoint middle = camera_point(camera, (UiPoint){pixel.x + 0.5, pixel.y + 0.5});
        draw_ring(editor, middle, radius + 2, COLOR_EDGE);
        draw_ring(editor, middle, radius + 1, COLOR_WHITE);
    }
}
