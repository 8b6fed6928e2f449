/* The inspector's section about how the selected sprites are cut into frames. */
#include "editor/panels/parts.h"

#include "editor/panels/controls.h"

static double cell_width(const Sprite *sprite, const SpriteLook *look) {
    (void)look;
    return sprite->recipe.grid.width;
}

static double cell_height(const Sprite *sprite, const SpriteLook *look) {
    (void)look;
    return sprite->recipe.grid.height;
}

/* One side is typed first, so the other starts as the whole image's. */
static void set_cell(Sprite *sprite, const SpriteLook *look, bool is_height, int32_t side) {
    Grid *grid = &sprite->recipe.grid;
    if (!asset_is_image(look->asset)) {
        return;
    }
    if (grid->width == 0) {
        hmk_rect whole = asset_frame_info(look->asset, 0).extent;
        *grid = (Grid){.width = whole.w, .height = whole.h};
    }
    if (side == 0) {
        *grid = (Grid){0};
    } else if (is_height) {
        grid->height = side;
    } else {
        grid->width = side;
    }
    sprite->frame = 0;
}

static void set_cell_width(Sprite *sprite, const SpriteLook *look, double width) {
    set_cell(sprite, look, false, (int32_t)width);
}

static void set_cell_height(Sprite *sprite, const SpriteLook *look, double height) {
    set_cell(sprite, look, true, (int32_t)height);
}

static bool is_image(const Sprite *sprite, const SpriteLook *look) {
    (void)sprite;
    return asset_is_image(look->asset);
}

static bool has_grid(const Sprite *sprite, const SpriteLook *look) {
    (void)look;
    return sprite->recipe.grid.width != 0;
}

static bool can_combine(const Sprite *sprite, const SpriteLook *look) {
    return asset_frame_count(look->asset) > 1 || sprite->recipe.combine != COMBINE_NONE;
}

static void edit_grid(Panels *panels, UiRect *area) {
    UiRange range = {.name = "cell width",
                     .tip = "Cut the image into frames of this width and height; 0 leaves it whole",
                     .high = HMK_MAX_SIDE,
                     .step = 1};
    UiRect row = panel_labelled(&panels->ui, area, "Grid");
    control_number(panels, ui_column(row, 0, 2, UI_GAP), range,
                   (Setting){.get = cell_width, .set = set_cell_width});
    range.name = "cell height";
    control_number(panels, ui_column(row, 1, 2, UI_GAP), range,
                   (Setting){.get = cell_height, .set = set_cell_height});
    if (batch_any(panels->document, has_grid)) {
        row = panel_labelled(&panels->ui, area, "Gaps");
        range.name = "margin";
        range.tip = "The margin round the cells, and the spacing between them";
        control_number(panels, ui_column(row, 0, 2, UI_GAP), range, FIELD_SETTING("margin"));
        range.name = "spacing";
        control_number(panels, ui_column(row, 1, 2, UI_GAP), range, FIELD_SETTING("spacing"));
    }
}

void inspect_frames(Panels *panels, UiRect *area) {
    static const char *const labels[] = {"Each frame", "Union", "Intersection"};
    if (!document_primary(panels->document) ||
        !panel_section(panels, area, SECTION_FRAMES, "FRAMES", "")) {
        return;
    }
    if (batch_any(panels->document, is_image)) {
        edit_grid(panels, area);
    }
    if (batch_any(panels->document, can_combine)) {
        control_choice(panels, panel_row(area), labels, 3,
                       "Give every frame its own mask, the pixels that are solid in any frame, or "
                       "those that are solid in all",
                       FIELD_SETTING("combine"));
    }
}
