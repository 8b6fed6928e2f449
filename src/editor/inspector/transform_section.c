/* The inspector's section about where the selected sprites and their origins are, and how they are
 * turned. */
#include "editor/inspector/sections.h"

#include "editor/controls/controls.h"
#include "editor/document/transform.h"

static hmk_vecf position_of(const Sprite *sprite, const SpriteLook *look) {
    (void)look;
    return (hmk_vecf){sprite->at.x, sprite->at.y};
}

static void set_position(Sprite *sprite, const SpriteLook *look, hmk_vecf position) {
    (void)look;
    sprite->at = (hmk_vec){(int32_t)position.x, (int32_t)position.y};
}

static void edit_position(Panels *panels, UiRect row) {
    UiRange range = {.name = "x",
                     .tip = "Where its origin is",
                     .low = -MAX_POSITION,
                     .high = MAX_POSITION,
                     .step = 1};
    control_pair(panels, row, range, "y",
                 (Setting){.get_pair = position_of, .set_pair = set_position});
}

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

static void edit_origin(Panels *panels, UiRect *area) {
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

static hmk_vecf factors_of(const Sprite *sprite, const SpriteLook *look) {
    (void)look;
    return recipe_factors(&sprite->recipe);
}

/* Takes the new factor for the width alone, so that a stretched sprite keeps its proportions. */
static void scale_evenly(Sprite *sprite, const SpriteLook *look, hmk_vecf factors) {
    hmk_vecf old = recipe_factors(&sprite->recipe);
    transform_scale(sprite, look, (hmk_vecf){factors.x, factors.x * (old.y / old.x)});
}

static void edit_scale(Panels *panels, UiRect *area) {
    Ui *ui = &panels->ui;
    UiRange range = {.name = "scale",
                     .tip = "A factor for the art and the mask, which keeps their proportions",
                     .low = 0.25,
                     .high = 4,
                     .least = MIN_SCALE,
                     .most = HMK_MAX_SIDE,
                     .step = 0.05,
                     .logarithmic = true};
    control_slider(panels, panel_labelled(ui, area, "Scale"), range,
                   (Setting){.get_pair = factors_of, .set_pair = scale_evenly});
    UiRect row = panel_labelled(ui, area, "Scale x, y");
    range.name = "scale x";
    range.tip = "A factor for the width alone";
    control_number(panels, ui_column(row, 0, 2, UI_GAP), range,
                   (Setting){.get_pair = factors_of, .set_pair = transform_scale});
    range.name = "scale y";
    range.tip = "A factor for the height alone";
    control_number(panels, ui_column(row, 1, 2, UI_GAP), range,
                   (Setting){.get_pair = factors_of, .set_pair = transform_scale, .is_y = true});
}

static hmk_vecf pivot_of(const Sprite *sprite, const SpriteLook *look) {
    (void)sprite;
    return asset_frame_info(look->asset, look->frame).turns_about;
}

static void set_pivot(Sprite *sprite, const SpriteLook *look, hmk_vecf pivot) {
    (void)look;
    sprite->recipe.has_pivot = true;
    sprite->recipe.pivot = pivot;
}

static void edit_pivot(Panels *panels, UiRect row) {
    UiRange range = {.name = "pivot x",
                     .tip = "The point to flip, turn and scale about, from the frame's bottom left",
                     .low = -HMK_MAX_SIDE,
                     .high = HMK_MAX_SIDE};
    if (batch_any_has_field(panels->document, "pivot") &&
        control_clear(&panels->ui, &row, "no pivot",
                      "Use the origin, if one is set, or else the frame's own pivot or middle")) {
        batch_copy_field(panels->document, "pivot", &(Recipe){0});
    }
    control_pair(panels, row, range, "pivot y",
                 (Setting){.get_pair = pivot_of, .set_pair = set_pivot});
}

/* So that a shut section does not hide that the sprite is changed. */
static UiLine summary_of(const Recipe *recipe) {
    hmk_vecf factors = recipe_factors(recipe);
    UiLine line = ui_line("%s", recipe->flip_x || recipe->flip_y ? "flipped" : "");
    if (recipe->degrees != 0) {
        line = ui_line("%s  %.4g°", line.text, recipe->degrees);
    }
    if (factors.x != factors.y) {
        line = ui_line("%s  × %.3g, %.3g", line.text, factors.x, factors.y);
    } else if (factors.x != 1) {
        line = ui_line("%s  × %.3g", line.text, factors.x);
    }
    return line;
}

void inspect_transform(Panels *panels, UiRect *area) {
    static const UiRange rotate = {.name = "rotate",
                                   .tip = "Degrees counter-clockwise",
                                   .low = -180,
                                   .high = 180,
                                   .least = -360,
                                   .most = 360,
                                   .step = 1,
                                   .takes_decimals = true};
    Ui *ui = &panels->ui;
    const Sprite *primary = document_primary(panels->document);
    bool has_summary = panels->document->selection.count == 1 && panels->folded[SECTION_TRANSFORM];
    if (!primary || !panel_section(panels, area, SECTION_TRANSFORM, "TRANSFORM",
                                   has_summary ? summary_of(&primary->recipe).text : "")) {
        return;
    }
    edit_position(panels, panel_labelled(ui, area, "Position"));
    edit_origin(panels, area);
    control_slider(panels, panel_labelled(ui, area, "Turn"), rotate, FIELD_SETTING("rotate"));
    edit_scale(panels, area);
    edit_pivot(panels, panel_labelled(ui, area, "Pivot"));
    UiRect row = panel_row(area);
    panel_action(panels, ui_column(row, 0, 3, UI_GAP), "flip-x", (UiControl){0});
    panel_action(panels, ui_column(row, 1, 3, UI_GAP), "flip-y", (UiControl){0});
    panel_action(panels, ui_column(row, 2, 3, UI_GAP), "turn", (UiControl){0});
    control_switch(panels, panel_row(area),
                   (UiControl){.name = "Keep thin parts",
                               .tip = "Turning or reducing leaves lines of one pixel unbroken"},
                   FIELD_SETTING("keep_thin"));
}
