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
static void draw_pieces(const Painter *painter, ConvexPieces pieces, int32_t top, Color color) {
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

static void draw_preview(Panels *panels, Asset *asset, UiRect rect) {
    Ui *ui = &panels->ui;
    if (!ui->list) {
        return;
    }
    UiRect outer = ui->clip;
    ui_set_clip(ui, rect);
    const ShapePreview *preview = &panels->session->preview;
    const hmk_vec zero = {0, 0};
    Painter painter = painter_make(&preview->viewport, ui);
    const Art *art = asset_art(asset, preview->frame, NULL);
    painter_checkerboard(&painter, false);
    if (art) {
        painter_art(&painter, art_shown(art, NULL), zero, UNDER_PIECES);
    }
    for (size_t i = 0; i < preview->cut.count; i++) {
        painter_mask(&painter, &preview->wrong[i], zero, (MaskInk){255, 255},
                     mark_highlight_color(&panels->stage->view));
    }
    for (size_t i = 0; i < preview->cut.count; i++) {
        const CutMask *cut = &preview->cut.masks[i];
        draw_pieces(&painter, cut->pieces, preview->draft.frames[0].art_height,
                    i == 0 ? COLOR_WHITE : color_of_hitbox(asset, cut->name));
    }
    ui_set_clip(ui, outer);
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

static void choose_frame(Panels *panels, UiRect *row) {
    Ui *ui = &panels->ui;
    Session *session = panels->session;
    int way =
        ui_button(ui, ui_cut_right(row, UI_ROW),
                  (UiControl){.name = "next pieces", .icon = ICON_RIGHT, .tip = "The next frame"});
    ui_cut_right(row, UI_GAP);
    way -= ui_button(
        ui, ui_cut_right(row, UI_ROW),
        (UiControl){.name = "previous pieces", .icon = ICON_LEFT, .tip = "The frame before"});
    ui_cut_right(row, UI_GAP);
    if (way != 0) {
        shape_preview_step(&session->preview, &session->job, panels->document, way);
    }
}

static UiLine verdict_on(const ShapePreview *preview) {
    UiLine pieces = ui_counted(preview->piece_count, "piece", "pieces");
    if (preview->wrong_count == 0) {
        return ui_line("%s, no pixel wrong", pieces.text);
    }
    double percent = 100 * (double)preview->wrong_count / (double)preview->solid_count;
    return ui_line("%s, %s wrong (%.*f %%)", pieces.text,
                   ui_counted(preview->wrong_count, "pixel", "pixels").text, percent < 1 ? 2 : 1,
                   percent);
}

void shape_view(Panels *panels, UiRect area) {
    Ui *ui = &panels->ui;
    const Scene *scene = panels->document->scene;
    const FileJob *job = &panels->session->job;
    ShapePreview *preview = &panels->session->preview;
    shape_preview_follow(preview, job, panels->document);
    if (!preview->sprite) {
        return;
    }
    Asset *asset = scene_look(scene, preview->sprite)->asset;
    const char *name = scene_sprite(scene, preview->sprite)->name;
    bool has_frames = asset_frame_count(asset) > 1;
    UiLine label = has_frames
                       ? ui_line("%.200s, %s", name, asset_frame_label(asset, preview->frame).text)
                       : ui_line("%s", name);
    UiRect row = ui_cut_bottom(&area, UI_ROW - 2);
    ui_cut_bottom(&area, UI_GAP);
    if (preview->cut.count == 0) {
        panel_note(ui, &area, COLOR_WARNING, preview->failure.text);
    } else {
        ui_text(ui, panel_row(&area), FONT_BOLD, ALIGN_LEFT, COLOR_TEXT, verdict_on(preview).text);
        aim_camera(ui, preview, area);
        draw_preview(panels, asset, area);
    }
    if (preview->step_count > 1 || (job->scope != SCOPE_SPRITE && scene_count(scene) > 1)) {
        choose_frame(panels, &row);
    }
    ui_text(ui, row, FONT_BODY, ALIGN_LEFT, COLOR_MUTED, label.text);
}
