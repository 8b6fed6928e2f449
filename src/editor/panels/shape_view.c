/* The export dialog's picture: a frame's convex pieces over its art, with the wrong pixels marked.
 */
#include "assets/bake/art.h"
#include "assets/bake/hitboxes.h"
#include "editor/panels/parts.h"
#include "editor/stage/marks.h"
#include "editor/viewport/pictures.h"

#include <string.h>

#define MAX_SIDES_DRAWN 100000 /* of those in sight; more would be a blot in any case */
#define UNDER_PIECES 0x8C8C8CFFU
#define MARGIN 14.0

static Color color_of_hitbox(const Asset *asset, const char *name) {
    for (size_t i = 0; i < asset_hitbox_count(asset) && i < MAX_HITBOXES_SHOWN; i++) {
        if (strcmp(asset_hitbox_info(asset, i).name, name) == 0) {
            return mark_hitbox_color(asset_hitbox_info(asset, i));
        }
    }
    return COLOR_MUTED;
}

/* `top` is the world's y where the pieces' own is 0. */
static void draw_pieces(const Painter *painter, Pieces pieces, int32_t top, Color color) {
    size_t most_commands = painter->list->count + MAX_SIDES_DRAWN;
    for (size_t i = 0; i < pieces.count && painter->list->count < most_commands; i++) {
        hmk_polygon piece = pieces.items[i];
        UiPoint corners[MOST_MAX_POINTS];
        for (size_t j = 0; j < piece.count; j++) {
            corners[j] = camera_point(painter->camera,
                                      (UiPoint){piece.points[j].x, top - piece.points[j].y});
        }
        painter_polygon(painter, corners, (int)piece.count, color);
    }
}

static void draw_preview(Panels *panels, Asset *asset, int32_t frame) {
    const ShapePreview *preview = &panels->session->preview;
    const hmk_vec zero = {0, 0};
    Painter painter = painter_make(&preview->viewport, &panels->ui);
    const Art *art = asset_art(asset, frame, NULL);
    painter_checkerboard(&painter, false);
    if (art) {
        painter_art(&painter, art_shown(art, NULL), zero, UNDER_PIECES);
    }
    for (size_t i = 0; i < preview->cut.count; i++) {
        painter_mask(&painter, &preview->wrong[i], zero, (MaskInk){200, 200},
                     mark_highlight_color(&panels->stage->view));
    }
    for (size_t i = 0; i < preview->cut.count; i++) {
        const CutMask *cut = &preview->cut.masks[i];
        draw_pieces(&painter, cut->pieces, preview->draft.frames[0].art_height,
                    i == 0 ? COLOR_WHITE : color_of_hitbox(asset, cut->name));
    }
}

/* It shows the whole frame until it is zoomed or dragged. */
static void aim_camera(Ui *ui, ShapePreview *preview, UiRect rect) {
    Viewport *viewport = &preview->viewport;
    UiPoint before = viewport->pointer;
    viewport->rect = ui_to_pixels(ui, rect);
    viewport->scale = ui->scale;
    viewport->pointer = (UiPoint){ui->pointer.x * ui->scale, ui->pointer.y * ui->scale};
    if (viewport->fitted) {
        UiRect all = {0};
        for (size_t i = 0; i < preview->cut.count; i++) {
            all = ui_rect_join(
                all, world_rect(hmk_mask_extent(preview->wrong[i].mask), (hmk_vec){0, 0}));
        }
        viewport_fit(viewport, all, MARGIN * ui->scale);
    }
    UiTouch touch = ui_sense(ui, "pieces", rect, "The wheel zooms, and a drag pans");
    if (touch.held && ui->event.kind == INPUT_MOVE) {
        camera_pan(&viewport->camera,
                   (UiPoint){viewport->pointer.x - before.x, viewport->pointer.y - before.y});
        viewport->fitted = false;
    } else if (ui->event.kind == INPUT_WHEEL && ui_is_over(ui, rect)) {
        viewport_zoom_by_wheel(viewport, ui->event.wheel);
        ui_take_event(ui);
    }
}

static void choose_frame(Ui *ui, ShapePreview *preview, UiRect row, const Sprite *sprite,
                         const SpriteLook *look) {
    if (asset_frame_count(look->asset) == 1) {
        ui_text(ui, row, FONT_BODY, ALIGN_LEFT, COLOR_MUTED, sprite->name);
        return;
    }
    preview->frames_on +=
        ui_button(ui, ui_cut_right(&row, UI_ROW),
                  (UiControl){.name = "next pieces", .icon = ICON_RIGHT, .tip = "The next frame"});
    ui_cut_right(&row, UI_GAP);
    preview->frames_on -= ui_button(
        ui, ui_cut_right(&row, UI_ROW),
        (UiControl){.name = "previous pieces", .icon = ICON_LEFT, .tip = "The frame before"});
    ui_cut_right(&row, UI_GAP);
    ui_text(ui, row, FONT_BODY, ALIGN_LEFT, COLOR_MUTED,
            ui_line("%.200s, %s", sprite->name,
                    asset_frame_label(look->asset, shape_preview_frame(preview, look)).text)
                .text);
}

static UiLine verdict_on(const ShapePreview *preview) {
    UiLine pieces = ui_counted(preview->piece_count, "piece", "pieces");
    return preview->wrong_count == 0
               ? ui_line("%s, exact", pieces.text)
               : ui_line("%s, %s wrong (%.1f %%)", pieces.text,
                         ui_counted(preview->wrong_count, "pixel", "pixels").text,
                         100 * (double)preview->wrong_count / (double)preview->solid_count);
}

void shape_view(Panels *panels, UiRect area) {
    Ui *ui = &panels->ui;
    ShapePreview *preview = &panels->session->preview;
    const Sprite *sprite = shape_preview_sprite(panels->document);
    if (!sprite) {
        return;
    }
    const SpriteLook *look = scene_look(panels->document->scene, sprite->id);
    choose_frame(ui, preview, panel_row(&area), sprite, look);
    shape_preview_follow(preview, &panels->session->job, panels->document);
    if (preview->cut.count == 0) {
        panel_note(ui, &area, COLOR_WARNING, preview->failure.text);
        return;
    }
    ui_text(ui, ui_cut_bottom(&area, UI_ROW), FONT_BOLD, ALIGN_LEFT, COLOR_TEXT,
            verdict_on(preview).text);
    aim_camera(ui, preview, area);
    if (ui->list) {
        UiRect outer = ui->clip;
        ui_set_clip(ui, area);
        draw_preview(panels, look->asset, shape_preview_frame(preview, look));
        ui_set_clip(ui, outer);
    }
}
