#include "editor/inspector/origin_rows.h"

#include "assets/lint/guesses.h"
#include "editor/controls/controls.h"
#include "editor/document/transform.h"

static hmk_vecf origin_of(const Sprite *sprite, const SpriteLook *look) {
    (void)sprite;
    return (hmk_vecf){origin_point(look).x, origin_point(look).y};
}

static void set_origin(Sprite *sprite, const SpriteLook *look, hmk_vecf origin) {
    origin_change(sprite, look, &(Origin){ORIGIN_POINT, {(int32_t)origin.x, (int32_t)origin.y}});
}

/* A point is none of the presets. */
static double preset_of(const Sprite *sprite, const SpriteLook *look) {
    (void)look;
    return sprite->recipe.origin_mode == ORIGIN_POINT ? -1.0 : (double)sprite->recipe.origin_mode;
}

static void set_preset(Sprite *sprite, const SpriteLook *look, double preset) {
    origin_change(sprite, look, &(Origin){.mode = (OriginMode)preset});
}

static bool can_take_pivot(const Sprite *sprite, const SpriteLook *look) {
    return sprite->recipe.origin_mode == ORIGIN_PIVOT ||
           asset_frame_info(look->asset, look->frame).has_pivot;
}

static void put_origin_at_feet(Sprite *sprite, const SpriteLook *look, const void *unused) {
    (void)unused;
    Origin origin = {.mode = ORIGIN_POINT};
    if (guess_feet(look->asset, look->frame, &origin.point)) {
        origin_change(sprite, look, &origin);
    }
}

void inspect_origin(Panels *panels, UiRect *area) {
    static const char *const presets[] = {"Corner", "Bottom", "Centre", "Sheet's"};
    static const UiRange range = {.name = "origin x",
                                  .tip = "The point that a game places, from the frame's bottom "
                                         "left. Drag its mark in the view.",
                                  .low = -HMK_MAX_SIDE,
                                  .high = HMK_MAX_SIDE,
                                  .step = 1};
    Ui *ui = &panels->ui;
    control_pair(panels, panel_labelled(ui, area, "Origin"), "XY", range, "origin y",
                 (Setting){.get_pair = origin_of, .set_pair = set_origin});

    UiRect row = panel_row(area);
    bool has_pivot = batch_any(panels->document, can_take_pivot);
    UiControl feet = {.name = "At the feet",
                      .label = has_pivot ? "Feet" : "At the feet",
                      .tip = "Put the origin between the lowest pixels of the frame on show"};
    if (ui_button(ui, panel_cut_for(ui, &row, feet.label, ALIGN_LEFT), feet)) {
        batch_change(panels->document, put_origin_at_feet, NULL);
    }
    ui_cut_left(&row, UI_GAP);
    control_choice(panels, row, presets, has_pivot ? 4 : 3,
                   "Where the origin is on every frame. Corner is the bottom left, or the top left "
                   "in a game whose y points down.",
                   (Setting){.get = preset_of, .set = set_preset});
}
