/* The inspector's section about named hitboxes. It lists the primary sprite's, and changes those
 * of the same name in the whole selection. */
#include "editor/inspector/sections.h"

#include "editor/controls/controls.h"
#include "editor/document/hitbox_edits.h"
#include "editor/stage/marks.h"
#include "support/path.h"

#include <stdio.h>
#include <stdlib.h>

#define PEN_ROOM (6.0 * (UI_ROW + UI_GAP))

static uint32_t next_color(uint32_t color) {
    size_t i = 0;
    while (hitbox_palette[i] != NO_COLOR && hitbox_palette[i] != color) {
        i++;
    }
    bool is_last = hitbox_palette[i] == NO_COLOR || hitbox_palette[i + 1] == NO_COLOR;
    return hitbox_palette[is_last ? 0 : i + 1];
}

static bool selection_differs_in_testing(const Document *document, const char *name) {
    bool is_tested = text_equal(document_primary(document)->hitbox, name);
    for (size_t i = 0; i < document->selection.count; i++) {
        if (text_equal(scene_sprite(document->scene, document->selection.ids[i])->hitbox, name) !=
            is_tested) {
            return true;
        }
    }
    return false;
}

static void switch_ledge(Document *document, const char *name) {
    Sprite sprite = *document_primary(document);
    const Asset *asset = document_primary_look(document)->asset;
    char *names = NULL;
    for (size_t i = 0; i < asset_hitbox_count(asset) && i < MAX_LEDGES; i++) {
        const char *each = asset_hitbox_info(asset, i).name;
        if (role_has_ledge(&sprite.role, each) != text_equal(each, name)) {
            names = names_add(names, each);
        }
    }
    sprite.role.ledges = names ? names : "";
    document_change(document, &sprite);
    free(names);
}

static void ledge_checkbox(Panels *panels, UiRect rect, const char *name, const char *label) {
    if (ui_checkbox(
            &panels->ui, rect,
            (UiControl){.name = ui_line("one way %s", name).text,
                        .label = label,
                        .tip = "In Play it holds the player from above, and can be jumped through",
                        .on = role_has_ledge(&document_primary(panels->document)->role, name)})) {
        switch_ledge(panels->document, name);
    }
}

/* Returns whether it changed anything, after which the sprite's look may be another. */
static bool list_hitbox(Panels *panels, UiRect row, HitboxInfo info) {
    Ui *ui = &panels->ui;
    Document *document = panels->document;
    HitboxPen *pen = &panels->stage->canvas.hitbox;
    bool is_in_hand = text_equal(pen->name, info.name);
    UiRect swatch = ui_cut_left(&row, row.h);
    UiRect cross = ui_cut_right(&row, 22);
    UiRect test = ui_cut_right(&row, 54);
    if (document_primary_look(document)->is_map) {
        ledge_checkbox(panels, ui_cut_right(&row, 66), info.name, "Ledge");
    }
    ui_round(ui, ui_inset(swatch, 3, 3), 3, mark_hitbox_color(info));
    if (ui_sense(ui, ui_line("colour %s", info.name).text, swatch, "Click for another colour")
            .clicked) {
        hitboxes_set_color(document, info.name, next_color(info.color));
        return true;
    }
    if (ui_button(
            ui, ui_inset(row, UI_GAP, 0),
            (UiControl){.name = ui_line("hitbox %s", info.name).text,
                        .label = info.name,
                        .tip = is_in_hand ? "Finish drawing it  (Esc)" : "Draw it, or change it",
                        .on = is_in_hand})) {
        pen_take_up(pen, document, is_in_hand ? NULL : info.name);
    }
    bool is_mixed = selection_differs_in_testing(document, info.name);
    bool is_tested = !is_mixed && text_equal(document_primary(document)->hitbox, info.name);
    if (ui_checkbox(
            ui, test,
            (UiControl){
                .name = ui_line("test %s", info.name).text,
                .label = "Test",
                .tip = "Collide by this hitbox, in the mask's place. Exports stay as they are.",
                .on = is_tested,
                .mixed = is_mixed})) {
        hitboxes_test(document, is_tested ? NULL : info.name);
        return true;
    }
    if (ui_button(
            ui, cross,
            (UiControl){.name = ui_line("remove hitbox %s", info.name).text,
                        .tip = info.is_in_file
                                   ? "Take back what was changed here; the rest is in its file"
                                   : "Remove this hitbox",
                        .icon = ICON_CROSS,
                        .disabled = !hitboxes_find(document_primary(document)->recipe.hitboxes,
                                                   info.name)})) {
        hitboxes_remove(document, info.name);
        return true;
    }
    return false;
}

static void edit_name(Panels *panels, UiRect *area) {
    HitboxPen *pen = &panels->stage->canvas.hitbox;
    char name[UI_TEXT_MAX];
    snprintf(name, sizeof name, "%s", pen->name);
    if (ui_field(&panels->ui, panel_labelled(&panels->ui, area, "Name"), "pen name", name,
                 sizeof name, "What a game asks for it by") &&
        hitboxes_rename(panels->document, pen->name, name)) {
        pen_take_up(pen, panels->document, name);
    }
}

static bool edit_whole(Ui *ui, UiRect rect, UiRange range, int32_t *value) {
    double number = *value;
    range.step = 1;
    bool changed = ui_number(ui, rect, range, &number);
    *value = (int32_t)number;
    return changed;
}

static void edit_shape(Panels *panels, UiRect *area, HitboxShape shape) {
    Ui *ui = &panels->ui;
    const HitboxPen *pen = &panels->stage->canvas.hitbox;
    UiRange range = {.name = "shape x",
                     .tip = "In the frame's own pixels, from its bottom left",
                     .low = -HMK_MAX_SIDE,
                     .high = HMK_MAX_SIDE};
    UiRect row = panel_labelled(ui, area, shape.radius > 0 ? "Centre" : "Corner");
    bool changed = edit_whole(ui, panel_half(ui, row, "XY", 0), range, &shape.box.x);
    range.name = "shape y";
    changed |= edit_whole(ui, panel_half(ui, row, "XY", 1), range, &shape.box.y);
    row = panel_labelled(ui, area, shape.radius > 0 ? "Radius" : "Size");
    range = (UiRange){.name = "shape radius", .low = 1, .high = HMK_MAX_SIDE};
    if (shape.radius > 0) {
        changed |= edit_whole(ui, ui_column(row, 0, 2, UI_GAP), range, &shape.radius);
    } else {
        range.name = "shape width";
        changed |= edit_whole(ui, panel_half(ui, row, "WH", 0), range, &shape.box.w);
        range.name = "shape height";
        changed |= edit_whole(ui, panel_half(ui, row, "WH", 1), range, &shape.box.h);
    }
    if (changed) {
        hitbox_put_shape(panels->document, pen->name, pen->chosen, &shape);
    }
}

static void edit_frames(Panels *panels, UiRect *area) {
    static const char *const labels[] = {"This frame", "Every frame"};
    Ui *ui = &panels->ui;
    Document *document = panels->document;
    HitboxPen *pen = &panels->stage->canvas.hitbox;
    Playback *playback = &panels->stage->playback;
    int every_frame = pen->every_frame;
    if (document_animation_length(document)) {
        ui_choice(ui, panel_labelled(ui, area, "Draw on"), labels, 2, &every_frame,
                  "Which frames get what is drawn next");
        pen->every_frame = every_frame != 0;
    }
    int32_t frame = pen_frame(pen, document);
    UiRect row = panel_labelled(ui, area, "");
    if (ui_button(ui, ui_cut_right(&row, 56),
                  (UiControl){.name = "clear hitbox",
                              .label = "Clear",
                              .tip = frame == EVERY_FRAME
                                         ? "Remove what was drawn on every frame"
                                         : "Remove what was drawn on this frame alone"})) {
        hitboxes_clear_frame(document, pen->name, frame);
    }
    ui_cut_right(&row, UI_GAP);
    if (frame != EVERY_FRAME &&
        ui_button(ui, row,
                  (UiControl){.name = "Copy to next",
                              .tip = "Give the next frame what this one has, and go there"})) {
        playback_go_to(playback, document, playback_step(playback, document) + 1);
        hitboxes_copy_frame(document, pen->name, frame, document_primary_look(document)->frame);
        pen_choose_latest(pen, document);
    }
}

static void edit_image(Panels *panels, UiRect *area) {
    Ui *ui = &panels->ui;
    const char *name = panels->stage->canvas.hitbox.name;
    const char *path = hitbox_of_primary(panels->document, name).image;
    UiRect row = panel_labelled(ui, area, "Image");
    if (path && control_clear(ui, &row, "no hitbox image", "Leave this image out")) {
        hitboxes_set_image(panels->document, name, NULL);
    }
    if (ui_button(ui, row,
                  (UiControl){.name = "pen image",
                              .label = path ? path_name(path) : "Choose…",
                              .tip = "Take its pixels from an image, which is cut like the art if "
                                     "it has the art's size"})) {
        panels->session->job.hitbox = ui_line("%s", name);
        session_ask_for_file(panels->session, JOB_HITBOX_IMAGE);
    }
}

static void edit_pen(Panels *panels, UiRect *area, bool can_rename) {
    static const char *const labels[] = {"Rectangle", "Circle", "Brush"};
    Ui *ui = &panels->ui;
    HitboxPen *pen = &panels->stage->canvas.hitbox;
    UiRect row = panel_row(area);
    for (int kind = 0; kind < 3; kind++) {
        if (ui_button(ui, ui_column(row, kind, 3, UI_GAP),
                      (UiControl){.name = ui_line("pen %s", labels[kind]).text,
                                  .label = labels[kind],
                                  .on = kind == (int)pen->kind})) {
            pen->kind = (PenKind)kind;
        }
    }
    if (can_rename) {
        edit_name(panels, area);
    }
    edit_frames(panels, area);
    edit_image(panels, area);
    /* A map has this in each hitbox's row. Any other still picture might be a level too. */
    if (!document_animation_length(panels->document) &&
        !document_primary_look(panels->document)->is_map) {
        ledge_checkbox(panels, panel_labelled(ui, area, ""), pen->name, "A ledge in Play");
    }
    const HitboxShape *chosen = pen_chosen_shape(pen, panels->document);
    if (pen->kind == PEN_BRUSH) {
        control_brush_radius(panels, area, "pen radius");
    } else if (chosen) {
        edit_shape(panels, area, *chosen);
    }
    ui_cut_top(area, UI_GAP);
}

/* A sheet can lose a slice that a sprite was testing, and --hitbox can name any layer. */
static void offer_mask(Panels *panels, UiRect *area) {
    const char *tested = document_primary(panels->document)->hitbox;
    const Asset *asset = document_primary_look(panels->document)->asset;
    if (tested && !asset_lists_hitbox(asset, tested)) {
        const char *what = asset_knows_hitbox(asset, tested) ? "a layer that is not exported"
                                                             : "which it no longer has";
        ui_paragraph(&panels->ui, area, COLOR_WARNING,
                     ui_line("It tests \"%s\", %s.", tested, what).text);
        if (ui_button(&panels->ui, panel_row(area), (UiControl){.name = "Test the mask"})) {
            hitboxes_test(panels->document, NULL);
        }
    }
}

/* Scrolls to the rows from `top` down to what is left of the area. */
static void reveal_from(Ui *ui, double top, UiRect area) {
    double bottom = area.y + area.h;
    ui->walk.reveal = (UiRect){area.x, bottom, area.w, top - bottom};
}

void inspect_hitboxes(Panels *panels, UiRect *area) {
    Document *document = panels->document;
    HitboxPen *pen = &panels->stage->canvas.hitbox;
    if (!document_primary(document) || document_primary_look(document)->problem) {
        return;
    }
    size_t count = asset_hitbox_count(document_primary_look(document)->asset);
    if (!panel_section(panels, area, SECTION_HITBOXES, "Hitboxes",
                       count ? number_grouped((int64_t)count).text : "")) {
        pen->name = NULL;
        return;
    }
    for (size_t i = 0; i < count && i < MAX_HITBOXES_SHOWN; i++) {
        HitboxInfo info = asset_hitbox_info(document_primary_look(document)->asset, i);
        bool was_in_hand = text_equal(pen->name, info.name);
        double top = area->y + area->h;
        if (list_hitbox(panels, panel_row(area), info)) {
            return;
        }
        if (text_equal(pen->name, info.name)) {
            edit_pen(panels, area,
                     !info.is_in_file &&
                         !asset_splits_off(document_primary_look(document)->asset, info.name));
            if (!was_in_hand) {
                reveal_from(&panels->ui, top, *area);
            }
        }
    }
    if (count > MAX_HITBOXES_SHOWN) {
        panel_value(&panels->ui, area, "", COLOR_MUTED, "and %s more",
                    number_grouped((int64_t)(count - MAX_HITBOXES_SHOWN)).text);
    }
    offer_mask(panels, area);
    double top = area->y + area->h;
    if (ui_button(
            &panels->ui, panel_row(area),
            (UiControl){.name = "Add a hitbox",
                        .tip = "A further named mask, such as hurt or attack, on any frames"})) {
        pen_take_up(pen, document, hitboxes_add(document));
        /* Its rows take this button's place from the next pass on. */
        ui_cut_top(area, PEN_ROOM);
        reveal_from(&panels->ui, top, *area);
    }
}
