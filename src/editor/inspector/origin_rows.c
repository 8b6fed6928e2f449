/* The inspector's rows for the origin of the selected sprites. */
#include "editor/inspector/sections.h"

#include "editor/controls/controls.h"
#include "editor/document/origin.h"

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

void inspect_origin(Panels *panels, UiRect *area) {
    static const char *const presets[] = {"Corner", "Bottom", "Centre", "Sheet's"};
    UiRange range = {.name = "origin x",
                     .tip = "The point that a game places, from the frame's bottom left. Drag its "
                            "mark in the view.",
                     .low = -HMK_MAX_SIDE,
                     .high = HMK_MAX_SIDE,
                     .step = 1};
    UiRect row = panel_labelled(&panels->ui, area, "Origin");
    control_pair(panels, row, range, "origin y",
                 (Setting){.get_pair = origin_of, .set_pair = set_origin});
    bool has_pivot = batch_any(panels->document, can_take_pivot);
    control_choice(panels, has_pivot ? panel_row(area) : panel_labelled(&panels->ui, area, ""),
                   presets, has_pivot ? 4 : 3,
                   "Where the origin is on every frame. Corner is the bottom left, or the top left "
                   "in a game whose y points down.",
                   (Setting){.get = preset_of, .set = set_preset});
}
