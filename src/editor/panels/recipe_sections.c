/* The inspector's sections about the primary sprite. Each edits a copy and says if it changed. */
#include "editor/panels/parts.h"

#include "assets/lint/advice.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static bool edit_integer(Ui *ui, UiRect rect, UiRange range, int32_t *value) {
    double number = *value;
    range.step = 1;
    bool changed = ui_number(ui, rect, range, &number);
    *value = (int32_t)number;
    return changed;
}

/* Two fields in a row, for values that share a range. */
static bool edit_two(Ui *ui, UiRect row, UiRange range, const char *second_name, int32_t *first,
                     int32_t *second) {
    bool changed = edit_integer(ui, ui_column(row, 0, 2, UI_GAP), range, first);
    range.name = second_name;
    return edit_integer(ui, ui_column(row, 1, 2, UI_GAP), range, second) || changed;
}

static bool edit_switch(Ui *ui, UiRect rect, const char *name, const char *tip, bool *value) {
    bool clicked = ui_checkbox(ui, rect, (UiControl){.name = name, .tip = tip, .on = *value});
    *value ^= clicked;
    return clicked;
}

static bool clear_button(Ui *ui, UiRect *row, const char *name, const char *tip) {
    UiRect rect = ui_cut_right(row, 22);
    ui_cut_right(row, UI_GAP);
    return ui_button(ui, rect, (UiControl){.name = name, .tip = tip, .icon = ICON_CROSS});
}

static bool offer_fix(Panels *panels, UiRect *area, Sprite *sprite) {
    Ui *ui = &panels->ui;
    const SpriteLook *look = document_primary_look(panels->document);
    if (look->problem) {
        ui_paragraph(ui, area, COLOR_WARNING, look->problem);
        ui_cut_top(area, UI_GAP);
        return false;
    }
    Advice advice = asset_advice(look->asset, look->frame);
    if (advice.kind == ADVICE_NONE ||
        (advice.kind == ADVICE_SOLID && sprite->collider != COLLIDER_PIXELS)) {
        return false;
    }
    advice.text[0] = (char)toupper((unsigned char)advice.text[0]);
    ui_paragraph(ui, area, COLOR_WARNING, advice.text);
    ui_cut_top(area, UI_GAP);
    if (advice.fix_label[0] &&
        ui_button(ui, panel_row(area),
                  (UiControl){.name = "fix", .label = advice.fix_label, .on = true})) {
        sprite->recipe = advice.fixed;
        return true;
    }
    return false;
}

static bool edit_key(Panels *panels, UiRect *area, Recipe *recipe) {
    Ui *ui = &panels->ui;
    UiRect row = panel_labelled(ui, area, "Colour key");
    bool changed = false;
    if (recipe->key_mode != KEY_NONE && clear_button(ui, &row, "no key", "Use no colour key")) {
        changed = recipe_parse_key(recipe, "none");
    }
    panel_action(panels, panel_cut_for(ui, &row, "Pick", ALIGN_RIGHT), "eyedropper",
                 (UiControl){.label = "Pick"});
    ui_cut_right(&row, UI_GAP - 1);
    char text[32] = "none";
    if (recipe->key_mode == KEY_COLOR) {
        snprintf(text, sizeof text, "%06X", (unsigned)recipe->key);
        UiRect swatch = ui_cut_left(&row, 18);
        ui_round(ui, (UiRect){swatch.x, swatch.y + 4, 14, 14}, 3, recipe->key << 8 | 0xFF);
    } else if (recipe->key_mode == KEY_CORNER) {
        snprintf(text, sizeof text, "corner");
    }
    if (ui_field(ui, row, "key", text, sizeof text,
                 "A colour that counts as empty: RRGGBB, corner or none")) {
        changed = recipe_parse_key(recipe, text[0] ? text : "none");
        if (!changed) {
            document_complain(panels->document, "A colour key is RRGGBB, corner or none.");
        }
    }
    return changed;
}

static bool edit_mask_image(Panels *panels, UiRect *area, Recipe *recipe) {
    Ui *ui = &panels->ui;
    UiRect row = panel_labelled(ui, area, "Mask image");
    if (recipe->mask_image && clear_button(ui, &row, "no mask image", "Use the art again")) {
        recipe->mask_image = NULL;
        return true;
    }
    UiControl control = {.name = "mask image",
                         .label = recipe->mask_image ? path_name(recipe->mask_image) : "Choose…",
                         .tip = "Make the mask from another image than the art"};
    if (ui_button(ui, row, control)) {
        session_ask_for_file(panels->session, JOB_MASK_IMAGE);
    }
    return false;
}

static bool edit_holes(Ui *ui, UiRect *area, Recipe *recipe) {
    UiRange range = {.name = "holes",
                     .tip = "Fill the enclosed holes of at most this many pixels",
                     .high = 200,
                     .most = HMK_MAX_PIXELS};
    bool all = recipe->holes == HMK_MAX_PIXELS;
    bool changed = !all && panel_integer_slider(ui, area, "Fill holes", range, &recipe->holes);
    if (edit_switch(ui, panel_labelled(ui, area, all ? "Fill holes" : ""), "All holes",
                    "Fill every enclosed hole", &all)) {
        recipe->holes = all ? HMK_MAX_PIXELS : 0;
        changed = true;
    }
    return changed;
}

static bool edit_mask(Panels *panels, UiRect *area, Sprite *sprite) {
    static const char *const colliders[] = {"Pixels", "Rectangle", "Circle", "Boxes"};
    static const UiRange alpha = {
        .name = "alpha", .tip = "A pixel is solid from this alpha up", .high = 255};
    static const UiRange grow = {.name = "grow",
                                 .tip = "Pixels to add all round; less than 0 shrinks",
                                 .low = -16,
                                 .high = 16,
                                 .least = -HMK_MAX_SIDE,
                                 .most = HMK_MAX_SIDE};
    static const UiRange specks = {.name = "specks",
                                   .tip = "Remove the stray parts of at most this many pixels",
                                   .high = 200,
                                   .most = HMK_MAX_PIXELS};
    Ui *ui = &panels->ui;
    Recipe *recipe = &sprite->recipe;
    const hmk_mask *mask = document_primary_look(panels->document)->pixels->mask;
    UiLine size = ui_line(" · %d × %d", hmk_mask_bounds(mask).w, hmk_mask_bounds(mask).h);
    bool has_room = strlen(size.text) + strlen(number_grouped(hmk_mask_count(mask)).text) <= 25;
    panel_value(ui, area, "Solid", COLOR_TEXT, "%s px%s", number_grouped(hmk_mask_count(mask)).text,
                has_room ? size.text : "");
    ui_cut_top(area, 2);
    bool changed = panel_integer_slider(ui, area, "Alpha", alpha, &recipe->alpha);
    changed |= panel_integer_slider(ui, area, "Grow", grow, &recipe->grow);
    changed |= offer_fix(panels, area, sprite);
    changed |= edit_key(panels, area, recipe);
    changed |= panel_integer_slider(ui, area, "Specks", specks, &recipe->specks);
    changed |= edit_holes(ui, area, recipe);
    changed |= edit_mask_image(panels, area, recipe);
    int collider = (int)sprite->collider;
    changed |= ui_choice(ui, panel_row(area), colliders, COLLIDER_COUNT, &collider,
                         "What collides: the mask's pixels, or a shape that is fitted to them");
    sprite->collider = (Collider)collider;
    return changed;
}

static bool edit_pivot(Panels *panels, UiRect *area, Sprite *sprite) {
    Ui *ui = &panels->ui;
    Recipe *recipe = &sprite->recipe;
    UiRect row = panel_labelled(ui, area, "Pivot");
    if (recipe->has_pivot && clear_button(ui, &row, "no pivot", "Use the usual pivot")) {
        recipe->has_pivot = false;
        recipe->pivot = (hmk_vecf){0, 0};
        return true;
    }
    const SpriteLook *look = document_primary_look(panels->document);
    hmk_vecf pivot =
        recipe->has_pivot ? recipe->pivot : asset_frame_info(look->asset, look->frame).pivot;
    UiRange range = {.name = "pivot x",
                     .tip = "The point to flip, turn and scale about, from the frame's bottom left",
                     .low = -HMK_MAX_SIDE,
                     .high = HMK_MAX_SIDE};
    bool changed = ui_number(ui, ui_column(row, 0, 2, UI_GAP), range, &pivot.x);
    range.name = "pivot y";
    changed |= ui_number(ui, ui_column(row, 1, 2, UI_GAP), range, &pivot.y);
    if (changed) {
        recipe->has_pivot = true;
        recipe->pivot = pivot;
    }
    return changed;
}

static bool edit_transform(Panels *panels, UiRect *area, Sprite *sprite) {
    static const UiRange place = {
        .name = "x", .tip = "Where its origin is", .low = -MAX_POSITION, .high = MAX_POSITION};
    static const UiRange rotate = {.name = "rotate",
                                   .tip = "Degrees counter-clockwise",
                                   .low = -180,
                                   .high = 180,
                                   .least = -360,
                                   .most = 360,
                                   .step = 1,
                                   .takes_decimals = true};
    static const UiRange scale = {.name = "scale",
                                  .tip = "A factor for the art and the mask",
                                  .low = 0.25,
                                  .high = 4,
                                  .least = MIN_SCALE,
                                  .most = HMK_MAX_SIDE,
                                  .step = 0.05,
                                  .logarithmic = true};
    Ui *ui = &panels->ui;
    Recipe *recipe = &sprite->recipe;
    bool changed = edit_two(ui, panel_labelled(ui, area, "Position"), place, "y", &sprite->at.x,
                            &sprite->at.y);
    changed |= ui_slider(ui, panel_labelled(ui, area, "Rotate"), rotate, &recipe->degrees);
    changed |= ui_slider(ui, panel_labelled(ui, area, "Scale"), scale, &recipe->scale);
    changed |= edit_pivot(panels, area, sprite);
    UiRect row = panel_row(area);
    panel_action(panels, ui_column(row, 0, 3, UI_GAP), "flip-x", (UiControl){0});
    panel_action(panels, ui_column(row, 1, 3, UI_GAP), "flip-y", (UiControl){0});
    panel_action(panels, ui_column(row, 2, 3, UI_GAP), "turn", (UiControl){0});
    return edit_switch(ui, panel_row(area), "Keep thin parts",
                       "Turning or reducing leaves lines of one pixel unbroken",
                       &recipe->keep_thin) ||
           changed;
}

static bool edit_grid(Panels *panels, UiRect *area, Sprite *sprite) {
    static const UiRange cell = {.name = "cell width",
                                 .tip = "Cut the image into frames of this width and height; 0 "
                                        "leaves it whole",
                                 .high = HMK_MAX_SIDE};
    static const UiRange gaps = {.name = "margin",
                                 .tip = "The margin round the cells, and the spacing between them",
                                 .high = HMK_MAX_SIDE};
    Ui *ui = &panels->ui;
    Grid *grid = &sprite->recipe.grid;
    Grid before = *grid;
    bool changed = edit_two(ui, panel_labelled(ui, area, "Grid"), cell, "cell height", &grid->width,
                            &grid->height);
    if (changed && before.width == 0) {
        /* One side is typed first, so the other starts as the whole image's. */
        hmk_rect whole = asset_frame_info(document_primary_look(panels->document)->asset, 0).extent;
        grid->width = grid->width ? grid->width : whole.w;
        grid->height = grid->height ? grid->height : whole.h;
    }
    if (grid->width == 0 || grid->height == 0) {
        *grid = (Grid){0};
    } else {
        changed |= edit_two(ui, panel_labelled(ui, area, "Gaps"), gaps, "spacing", &grid->margin,
                            &grid->spacing);
    }
    sprite->frame = changed ? 0 : sprite->frame;
    return changed;
}

static bool edit_frames(Panels *panels, UiRect *area, Sprite *sprite) {
    static const char *const labels[] = {"Each frame", "Union", "Intersection"};
    const Asset *asset = document_primary_look(panels->document)->asset;
    bool changed = asset_is_image(asset) && edit_grid(panels, area, sprite);
    int combine = (int)sprite->recipe.combine;
    if (asset_frame_count(asset) > 1 || combine != COMBINE_NONE) {
        changed |= ui_choice(&panels->ui, panel_row(area), labels, 3, &combine,
                             "Give every frame its own mask, the pixels that are solid in any "
                             "frame, or those that are solid in all");
        sprite->recipe.combine = (Combine)combine;
    }
    return changed;
}

void inspect_recipe(Panels *panels, UiRect *area) {
    const Sprite *primary = document_primary(panels->document);
    if (!primary) {
        if (panel_section(panels, area, SECTION_MASK, "MASK", "")) {
            ui_paragraph(&panels->ui, area, COLOR_MUTED, "Select a sprite to tune its mask.");
        }
        return;
    }
    Sprite sprite = *primary;
    bool changed = panel_section(panels, area, SECTION_MASK, "MASK", sprite.name) &&
                   edit_mask(panels, area, &sprite);
    changed |= panel_section(panels, area, SECTION_TRANSFORM, "TRANSFORM", "") &&
               edit_transform(panels, area, &sprite);
    changed |= panel_section(panels, area, SECTION_FRAMES, "FRAMES", "") &&
               edit_frames(panels, area, &sprite);
    if (changed) {
        document_change(panels->document, &sprite);
    }
}
