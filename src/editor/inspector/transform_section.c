/* The inspector's section about where the selected sprites are, and how they are turned. */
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
    control_pair(panels, row, "XY", range, "y",
                 (Setting){.get_pair = position_of, .set_pair = set_position});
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

/* One row, which has a slider unless the sprite is stretched or the user has asked for that. */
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
    const Sprite *primary = document_primary(panels->document);
    hmk_vecf factors = recipe_factors(&primary->recipe);
    bool is_apart =
        primary->id == panels->scale_chosen_for ? panels->scales_apart : factors.x != factors.y;
    UiRect row = panel_labelled(ui, area, "Scale");
    if (is_apart) {
        range.name = "scale x";
        range.tip = "A factor for the width, and one for the height";
        control_pair(panels, row, "WH", range, "scale y",
                     (Setting){.get_pair = factors_of, .set_pair = transform_scale});
    } else {
        control_slider(panels, row, range,
                       (Setting){.get_pair = factors_of, .set_pair = scale_evenly});
    }
    if (ui_checkbox(ui, panel_labelled(ui, area, ""),
                    (UiControl){.name = "Keep proportions",
                                .tip = "Untick it to scale the width and the height apart",
                                .on = !is_apart})) {
        panels->scale_chosen_for = primary->id;
        panels->scales_apart = !is_apart;
    }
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
    control_pair(panels, row, "XY", range, "pivot y",
                 (Setting){.get_pair = pivot_of, .set_pair = set_pivot});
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
    /* A shut section must not hide that the sprite is changed. */
    bool has_summary =
        panels->document->selection.count == 1 && !panels->is_open[SECTION_TRANSFORM];
    if (!primary || !panel_section(panels, area, SECTION_TRANSFORM, "Transform",
                                   has_summary ? transform_in_words(&primary->recipe).text : "")) {
        return;
    }
    edit_position(panels, panel_labelled(ui, area, "Position"));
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
