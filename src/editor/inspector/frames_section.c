/* The inspector's section about how the selected sprites are cut into frames. */
#include "editor/inspector/sections.h"

#include "editor/controls/controls.h"

#include <ctype.h>
#include <string.h>

static hmk_vecf cell_of(const Sprite *sprite, const SpriteLook *look) {
    (void)look;
    return (hmk_vecf){sprite->recipe.grid.width, sprite->recipe.grid.height};
}

/* One side is typed first, so the other starts as the whole image's. */
static void set_cell(Sprite *sprite, const SpriteLook *look, hmk_vecf cell) {
    Grid *grid = &sprite->recipe.grid;
    if (!asset_is_image(look->asset)) {
        return;
    }
    if (grid->width == 0 && (cell.x > 0 || cell.y > 0)) {
        hmk_rect whole = asset_frame_info(look->asset, 0).extent;
        *grid = (Grid){.width = cell.x > 0 ? (int32_t)cell.x : whole.w,
                       .height = cell.y > 0 ? (int32_t)cell.y : whole.h};
    } else if (cell.x > 0 && cell.y > 0) {
        *grid = (Grid){(int32_t)cell.x, (int32_t)cell.y, grid->margin, grid->spacing};
    } else {
        *grid = (Grid){0};
    }
    sprite->frame = 0;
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

/* Whether this field is being typed in. If so, and it holds a number, that is the value. */
static bool follow_typing(const Ui *ui, const char *name, int32_t *value) {
    double typed = 0;
    if (ui_is_typing_in(ui, name) &&
        number_parse(ui->typing.text, strlen(ui->typing.text), &typed) &&
        number_is_whole(typed, 0, HMK_MAX_SIDE)) {
        *value = (int32_t)typed;
    }
    return ui_is_typing_in(ui, name);
}

/* The view shows the cells while they are typed, or the pointer is on their rows. */
static void preview_grid(Panels *panels, UiRect rows) {
    const Ui *ui = &panels->ui;
    Grid grid = document_primary(panels->document)->recipe.grid;
    bool is_slicing = grid.width && ui_is_over(ui, rows) && !ui->held;
    if (!grid.width) {
        hmk_rect whole = asset_frame_info(document_primary_look(panels->document)->asset, 0).extent;
        grid = (Grid){.width = whole.w, .height = whole.h};
    }
    is_slicing |= follow_typing(ui, "cell width", &grid.width);
    is_slicing |= follow_typing(ui, "cell height", &grid.height);
    is_slicing |= follow_typing(ui, "margin", &grid.margin);
    is_slicing |= follow_typing(ui, "spacing", &grid.spacing);
    panels->stage->is_slicing = is_slicing;
    panels->stage->slicing = grid;
}

static void edit_grid(Panels *panels, UiRect *area) {
    double top = area->y + area->h;
    UiRange range = {.name = "cell width",
                     .tip = "Cut the image into frames of this width and height; 0 leaves it whole",
                     .high = HMK_MAX_SIDE,
                     .step = 1};
    UiRect row = panel_labelled(&panels->ui, area, "Grid");
    control_pair(panels, row, range, "cell height",
                 (Setting){.get_pair = cell_of, .set_pair = set_cell});
    if (batch_any(panels->document, has_grid)) {
        row = panel_labelled(&panels->ui, area, "Gaps");
        range.name = "margin";
        range.tip = "The margin round the cells, and the spacing between them";
        control_number(panels, ui_column(row, 0, 2, UI_GAP), range, FIELD_SETTING("margin"));
        range.name = "spacing";
        control_number(panels, ui_column(row, 1, 2, UI_GAP), range, FIELD_SETTING("spacing"));
    } else {
        ui_paragraph(&panels->ui, area, COLOR_MUTED,
                     "To cut a strip or a sheet, type the width and height of one frame.");
        ui_cut_top(area, UI_GAP);
    }
    double bottom = area->y + area->h;
    preview_grid(panels, (UiRect){area->x, bottom, area->w, top - bottom});
}

static double duration_of(const Sprite *sprite, const SpriteLook *look) {
    int32_t own = asset_frame_info(look->asset, look->frame).duration_ms;
    return sprite->recipe.duration_ms ? sprite->recipe.duration_ms : own;
}

static void set_duration(Sprite *sprite, const SpriteLook *look, double ms) {
    if (asset_frame_count(look->asset) > 1) {
        sprite->recipe.duration_ms = (int32_t)ms;
    }
}

static void edit_speed(Panels *panels, UiRect *area) {
    static const UiRange range = {
        .name = "duration",
        .tip = "How long every frame lasts, here and in the game; 0 leaves it to the file",
        .high = MAX_DURATION_MS,
        .step = 1};
    UiRect row = panel_labelled(&panels->ui, area, "Speed");
    control_number(panels, ui_column(row, 0, 2, UI_GAP), range,
                   (Setting){.get = duration_of, .set = set_duration});
    ui_text(&panels->ui, ui_inset(ui_column(row, 1, 2, UI_GAP), 2, 0), FONT_BODY, ALIGN_LEFT,
            COLOR_MUTED, "ms a frame");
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
    const char *note = asset_note(document_primary_look(panels->document)->asset);
    if (note) {
        ui_paragraph(&panels->ui, area, COLOR_WARNING,
                     ui_line("%c%s.", toupper((unsigned char)*note), note + 1).text);
        ui_cut_top(area, UI_GAP);
    }
    if (document_animation_length(panels->document)) {
        edit_speed(panels, area);
    }
    inspect_tags(panels, area);
    if (batch_any(panels->document, can_combine)) {
        control_choice(panels, panel_row(area), labels, 3,
                       "Give every frame its own mask, the pixels that are solid in any frame, or "
                       "those that are solid in all",
                       FIELD_SETTING("combine"));
    }
}
