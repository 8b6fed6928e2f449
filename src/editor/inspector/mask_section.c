/* The inspector's section about how the selected sprites' masks are made. */
#include "editor/inspector/sections.h"

#include "assets/lint/advice.h"
#include "editor/controls/controls.h"
#include "editor/inspector/fault_rows.h"
#include "scene/folders/followed.h"
#include "scene/folders/relink.h"

#include <stdio.h>
#include <string.h>

static void edit_key(Panels *panels, UiRect *area) {
    Ui *ui = &panels->ui;
    Recipe recipe = document_primary(panels->document)->recipe;
    bool is_shared = batch_shares_field(panels->document, "key");
    UiRect row = panel_labelled(ui, area, "Colour key");
    bool changed = batch_any_has_field(panels->document, "key") &&
                   control_clear(ui, &row, "no key", "Use no colour key") &&
                   recipe_parse_key(&recipe, "none");
    panel_action(panels, panel_cut_for(ui, &row, "Pick", ALIGN_RIGHT), "eyedropper",
                 (UiControl){.label = "Pick"});
    ui_cut_right(&row, UI_GAP - 1);
    char text[32] = "none";
    if (!is_shared) {
        snprintf(text, sizeof text, UI_MIXED);
    } else if (recipe.key_mode == KEY_COLOR) {
        snprintf(text, sizeof text, "%06X", (unsigned)recipe.key);
        UiRect swatch = ui_cut_left(&row, 18);
        ui_round(ui, (UiRect){swatch.x, swatch.y + 4, 14, 14}, 3, recipe.key << 8 | 0xFF);
    } else if (recipe.key_mode == KEY_CORNER) {
        snprintf(text, sizeof text, "corner");
    }
    if (ui_field(ui, row, "key", text, sizeof text,
                 "A colour that counts as empty: RRGGBB, corner or none")) {
        changed = recipe_parse_key(&recipe, text[0] ? text : "none");
        if (!changed) {
            document_complain(panels->document, "A colour key is RRGGBB, corner or none.");
        }
    }
    if (changed) {
        batch_copy_field(panels->document, "key", &recipe);
    }
}

static void edit_mask_image(Panels *panels, UiRect *area) {
    Ui *ui = &panels->ui;
    const char *path = document_primary(panels->document)->recipe.mask_image;
    bool is_shared = batch_shares_field(panels->document, "mask_image");
    UiRect row = panel_labelled(ui, area, "Mask image");
    if ((path || !is_shared) && control_clear(ui, &row, "no mask image", "Use the art again")) {
        batch_copy_field(panels->document, "mask_image", &(Recipe){0});
    }
    UiControl control = {.name = "mask image",
                         .label = !is_shared ? UI_MIXED
                                  : path     ? path_name(path)
                                             : "Choose…",
                         .tip = "Make the mask from another image than the art"};
    if (ui_button(ui, row, control)) {
        session_ask_for_file(panels->session, JOB_MASK_IMAGE);
    }
}

static double fills_all(const Sprite *sprite, const SpriteLook *look) {
    (void)look;
    return sprite->recipe.holes == HMK_MAX_PIXELS;
}

static void set_fills_all(Sprite *sprite, const SpriteLook *look, double all) {
    (void)look;
    sprite->recipe.holes = all != 0 ? HMK_MAX_PIXELS : 0;
}

static void edit_holes(Panels *panels, UiRect *area) {
    static const UiRange range = {.name = "holes",
                                  .tip = "Fill the enclosed holes of at most this many pixels",
                                  .high = 200,
                                  .most = HMK_MAX_PIXELS,
                                  .step = 1};
    static const Setting every = {.get = fills_all, .set = set_fills_all};
    Ui *ui = &panels->ui;
    bool all = batch_value(panels->document, every) == 1;
    if (!all) {
        control_slider(panels, panel_labelled(ui, area, "Fill holes"), range,
                       FIELD_SETTING("holes"));
    }
    control_switch(panels, panel_labelled(ui, area, all ? "Fill holes" : ""),
                   (UiControl){.name = "All holes", .tip = "Fill every enclosed hole"}, every);
}

static double collider_of(const Sprite *sprite, const SpriteLook *look) {
    (void)look;
    return sprite->collider;
}

static void set_collider(Sprite *sprite, const SpriteLook *look, double collider) {
    (void)look;
    sprite->collider = (Collider)collider;
}

/* The collider's pixels, as the commands count them, even while a hitbox is tested in
 * their place. */
static const hmk_mask *own_pixels(const Scene *scene, SpriteId id) {
    const SpriteLook *look = scene_look(scene, id);
    Collider collider = scene_sprite(scene, id)->collider;
    const BakedMask *pixels = collider == COLLIDER_PIXELS
                                  ? NULL
                                  : asset_collider_pixels(look->asset, look->frame, collider, NULL);
    return pixels ? pixels->mask : look->body->mask;
}

static void show_size(Panels *panels, UiRect *area) {
    const Document *document = panels->document;
    const hmk_mask *mask = own_pixels(document->scene, selection_primary(&document->selection));
    int64_t count = 0;
    for (size_t i = 0; panels->ui.list && i < document->selection.count; i++) {
        count += hmk_mask_count(own_pixels(document->scene, document->selection.ids[i]));
    }
    UiLine size = ui_line(" · %d × %d", hmk_mask_bounds(mask).w, hmk_mask_bounds(mask).h);
    bool has_room = strlen(size.text) + strlen(number_grouped(count).text) <= 25;
    panel_value(&panels->ui, area, "Solid", COLOR_TEXT, "%s px%s", number_grouped(count).text,
                document->selection.count > 1 ? " in all"
                : has_room                    ? size.text
                                              : "");
    ui_cut_top(area, 2);
}

static bool can_combine(const Sprite *sprite, const SpriteLook *look) {
    return asset_frame_count(look->asset) > 1 || sprite->recipe.combine != COMBINE_NONE;
}

static bool has_collider(const Sprite *sprite, const SpriteLook *look) {
    (void)look;
    return sprite->collider != COLLIDER_PIXELS;
}

/* So that a shut fold does not hide what is changing the mask. */
static bool details_are_in_use(const Document *document) {
    static const char *const keys[] = {"specks", "holes", "key", "mask_image", "combine"};
    bool is_any = batch_any(document, has_collider);
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        is_any = is_any || batch_any_has_field(document, keys[i]);
    }
    return is_any;
}

static void edit_details(Panels *panels, UiRect *area) {
    static const char *const colliders[] = {"Pixels", "Rectangle", "Circle", "Boxes"};
    static const char *const combinations[] = {"Each frame", "Union", "Intersection"};
    static const UiRange specks = {.name = "specks",
                                   .tip = "Remove the stray parts of at most this many pixels",
                                   .high = 200,
                                   .most = HMK_MAX_PIXELS,
                                   .step = 1};
    control_slider(panels, panel_labelled(&panels->ui, area, "Specks"), specks,
                   FIELD_SETTING("specks"));
    edit_holes(panels, area);
    edit_key(panels, area);
    edit_mask_image(panels, area);
    control_choice(panels, panel_row(area), colliders, COLLIDER_COUNT,
                   "What collides: the mask's pixels, or a shape that is fitted to them",
                   (Setting){.get = collider_of, .set = set_collider});
    if (batch_any(panels->document, can_combine)) {
        control_choice(panels, panel_row(area), combinations, 3,
                       "Give every frame its own mask, the pixels that are solid in any frame, or "
                       "those that are solid in all",
                       FIELD_SETTING("combine"));
    }
}

void inspect_mask(Panels *panels, UiRect *area) {
    static const UiRange alpha = {
        .name = "alpha", .tip = "A pixel is solid from this alpha up", .high = 255, .step = 1};
    static const UiRange grow = {.name = "grow",
                                 .tip = "Pixels to add all round; less than 0 shrinks",
                                 .low = -16,
                                 .high = 16,
                                 .least = -HMK_MAX_SIDE,
                                 .most = HMK_MAX_SIDE,
                                 .step = 1};
    Ui *ui = &panels->ui;
    const Sprite *primary = document_primary(panels->document);
    size_t count = panels->document->selection.count;
    UiLine title = count > 1 ? ui_line("%s sprites", number_grouped((int64_t)count).text)
                             : ui_line("%s", primary ? primary->name : "");
    if (!panel_section(panels, area, SECTION_MASK, "Mask", title.text)) {
        return;
    }
    if (!primary) {
        ui_paragraph(ui, area, COLOR_MUTED, "Select a sprite to tune its mask.");
        return;
    }
    uint64_t revision = scene_revision(panels->document->scene);
    show_size(panels, area);
    control_slider(panels, panel_labelled(ui, area, "Alpha"), alpha, FIELD_SETTING("alpha"));
    control_slider(panels, panel_labelled(ui, area, "Grow"), grow, FIELD_SETTING("grow"));
    inspect_faults(panels, area);
    bool is_in_use = panels->ui.list && !panels->is_open[SECTION_MASK_DETAILS] &&
                     details_are_in_use(panels->document);
    if (panel_subsection(panels, area, SECTION_MASK_DETAILS, "Clean up or simplify",
                         is_in_use ? "in use" : "")) {
        edit_details(panels, area);
    }
    if (scene_revision(panels->document->scene) != revision) {
        stage_reveal_masks(panels->stage);
    }
}
