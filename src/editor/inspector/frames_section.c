/* The inspector's section about how the selected sprites are cut into frames, timed and tagged,
 * and where their origin is. */
#include "editor/inspector/sections.h"

#include "assets/lint/guesses.h"
#include "editor/controls/controls.h"
#include "editor/inspector/origin_rows.h"
#include "support/allocate.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NUMBER_WIDTH 40.0
#define BETWEEN_ENDS 22.0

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

static Grid guessed_grid(Panels *panels) {
    const SpriteLook *look = document_primary_look(panels->document);
    /* A brush makes a new mask at every move, so the guess waits until the stroke ends. */
    if (panels->guess.serial != look->body->serial && !panels->stage->canvas.gesture.is_stroke) {
        panels->guess = (GridGuess){look->body->serial, guess_grid(look->asset)};
    }
    return panels->guess.grid;
}

static void cut_as_guessed(Sprite *sprite, const SpriteLook *look, const void *unused) {
    (void)unused;
    Grid grid = guess_grid(look->asset);
    if (grid.width) {
        sprite->recipe.grid = grid;
    }
}

/* The view shows the cells while the pointer is on the button. */
static void offer_cut(Panels *panels, UiRect *area, Grid grid) {
    Ui *ui = &panels->ui;
    hmk_rect whole = asset_frame_info(document_primary_look(panels->document)->asset, 0).extent;
    hmk_vec cells = grid_cells(grid, whole.w, whole.h);
    UiLine label =
        ui_line("Cut into %d frames of %d × %d", cells.x * cells.y, grid.width, grid.height);
    UiRect row = panel_row(area);
    if (ui_button(ui, row,
                  (UiControl){.name = "cut into frames", .label = label.text, .on = true})) {
        batch_change(panels->document, cut_as_guessed, NULL);
        stage_refit(panels->stage);
    } else if (ui_is_over(ui, row)) {
        panels->stage->is_slicing = true;
        panels->stage->slicing = grid;
    }
}

static void edit_grid(Panels *panels, UiRect *area) {
    Ui *ui = &panels->ui;
    UiRange range = {.name = "cell width",
                     .tip = "Cut the image into frames of this width and height; 0 leaves it whole",
                     .high = HMK_MAX_SIDE,
                     .step = 1};
    double top = area->y + area->h;
    control_pair(panels, panel_labelled(ui, area, "Frame size"), "WH", range, "cell height",
                 (Setting){.get_pair = cell_of, .set_pair = set_cell});
    bool is_cut = batch_any_has_field(panels->document, "grid");
    if (is_cut) {
        UiRect row = panel_row(area);
        UiRect margin = ui_column(row, 0, 2, 2 * UI_PAD);
        UiRect spacing = ui_column(row, 1, 2, 2 * UI_PAD);
        range.name = "margin";
        range.tip = "The pixels round all the frames";
        control_number(panels, panel_labelled(ui, &margin, "Margin"), range,
                       FIELD_SETTING("margin"));
        range.name = "spacing";
        range.tip = "The pixels between two frames";
        control_number(panels, panel_labelled(ui, &spacing, "Spacing"), range,
                       FIELD_SETTING("spacing"));
    }
    double bottom = area->y + area->h;
    preview_grid(panels, (UiRect){area->x, bottom, area->w, top - bottom});
    Grid guess = guessed_grid(panels);
    if (guess.width) {
        offer_cut(panels, area, guess);
    } else if (!is_cut) {
        panel_note(ui, area, COLOR_MUTED,
                   "To cut a strip or a sheet, type the width and height of one frame.");
    }
}

static double duration_of(const Sprite *sprite, const SpriteLook *look) {
    return sprite->recipe.duration_ms ? sprite->recipe.duration_ms
                                      : round(look_seconds(look) * 1000);
}

static void set_duration(Sprite *sprite, const SpriteLook *look, double ms) {
    if (asset_frame_count(look->asset) > 1) {
        sprite->recipe.duration_ms = (int32_t)ms;
    }
}

static void edit_duration(Panels *panels, UiRect *area) {
    static const UiRange range = {
        .name = "duration",
        .tip = "How long every frame lasts, here and in the game; 0 leaves it to the file",
        .high = MAX_DURATION_MS,
        .step = 1};
    UiRect row = panel_labelled(&panels->ui, area, "Duration");
    control_number(panels, ui_column(row, 0, 2, UI_GAP), range,
                   (Setting){.get = duration_of, .set = set_duration});
    ui_text(&panels->ui, ui_inset(ui_column(row, 1, 2, UI_GAP), 2, 0), FONT_BODY, ALIGN_LEFT,
            COLOR_MUTED, "ms a frame");
}

/* A part that is NULL or negative stays as it is. */
typedef struct {
    Store *store;
    const char *name;
    OwnTag to;
    bool adds, removes;
} TagEdit;

static void change_tag(Sprite *sprite, const SpriteLook *look, const void *argument) {
    const TagEdit *edit = argument;
    OwnTags old = sprite->recipe.tags;
    OwnTag *items = allocate(old.count + 1, sizeof *items);
    size_t count = 0;
    bool has_it = false;
    for (size_t i = 0; i < old.count; i++) {
        OwnTag tag = old.items[i];
        bool is_it = text_equal(tag.name, edit->name);
        if (is_it && !edit->adds) {
            tag.name = edit->to.name ? edit->to.name : tag.name;
            tag.from = edit->to.from >= 0 ? edit->to.from : tag.from;
            tag.to = edit->to.to >= 0 ? edit->to.to : tag.to;
        }
        if (is_it && text_equal(sprite->tag, edit->name)) {
            sprite->tag = edit->removes ? NULL : tag.name;
        }
        has_it |= is_it;
        items[count] = tag;
        count += !(is_it && edit->removes);
    }
    if (edit->adds && !has_it && asset_frame_count(look->asset) > 1) {
        items[count++] = edit->to;
    }
    sprite->recipe.tags = (OwnTags){count > 0 ? items : NULL, count};
    sprite->recipe = store_recipe(edit->store, sprite->recipe);
    free(items);
}

static void apply_tag_edit(Document *document, TagEdit edit) {
    edit.store = scene_store(document->scene);
    batch_change(document, change_tag, &edit);
}

/* It runs to the last frame: from the one on show, or from the one after the last tag. */
static void add_tag(Panels *panels) {
    const Asset *asset = document_primary_look(panels->document)->asset;
    OwnTags tags = document_primary(panels->document)->recipe.tags;
    int32_t last = asset_frame_count(asset) - 1;
    int32_t from = tags.count > 0 ? tags.items[tags.count - 1].to + 1 : 0;
    from = (int32_t)ui_max(from, document_primary_look(panels->document)->frame);
    UiLine name = ui_line("tag %zu", tags.count + 1);
    for (size_t n = tags.count + 2; asset_tag(asset, name.text).name; n++) {
        name = ui_line("tag %zu", n);
    }
    apply_tag_edit(panels->document, (TagEdit){.name = name.text,
                                               .to = {name.text, from <= last ? from : 0, last},
                                               .adds = true});
    ui_focus(&panels->ui, ui_line("tag name %zu", tags.count).text, name.text);
}

static void list_tag(Panels *panels, UiRect row, size_t index, OwnTag tag) {
    Ui *ui = &panels->ui;
    TagEdit edit = {.name = tag.name, .to = {NULL, -1, -1}};
    edit.removes =
        control_clear(ui, &row, ui_line("remove tag %zu", index).text, "Remove this tag");
    UiRect ends = ui_cut_right(&row, 2 * NUMBER_WIDTH + BETWEEN_ENDS);
    ui_text(ui, ends, FONT_BODY, ALIGN_CENTER, COLOR_MUTED, "to");
    ui_cut_right(&row, UI_GAP);
    char name[UI_TEXT_MAX];
    snprintf(name, sizeof name, "%s", tag.name);
    if (ui_field(ui, row, ui_line("tag name %zu", index).text, name, sizeof name,
                 "What a game asks for it by")) {
        edit.to.name = name;
    }
    for (int end = 0; end < 2; end++) {
        UiLine field = ui_line("tag %s %zu", end == 0 ? "from" : "to", index);
        UiRange range = {
            .name = field.text,
            .tip = "Its first and last frames, from 0; it runs backwards if the last is lower",
            .high = asset_frame_count(document_primary_look(panels->document)->asset) - 1,
            .step = 1};
        double frame = end == 0 ? tag.from : tag.to;
        if (ui_number(ui, ui_column(ends, end, 2, BETWEEN_ENDS), range, &frame)) {
            edit.to.from = end == 0 ? (int32_t)frame : -1;
            edit.to.to = end == 1 ? (int32_t)frame : -1;
        }
    }
    if (edit.removes || edit.to.name || edit.to.from >= 0 || edit.to.to >= 0) {
        apply_tag_edit(panels->document, edit);
    }
}

/* The rows list the tags that the primary sprite's recipe adds, and change those of the same name
 * in the whole selection. */
static void edit_tags(Panels *panels, UiRect *area) {
    Document *document = panels->document;
    for (size_t i = 0; i < document_primary(document)->recipe.tags.count; i++) {
        list_tag(panels, panel_row(area), i, document_primary(document)->recipe.tags.items[i]);
    }
    if (document_animation_length(document) &&
        ui_button(&panels->ui, panel_row(area),
                  (UiControl){.name = "Add a tag",
                              .label = "Name an animation (a tag)",
                              .tip = "Name a run of frames, such as walk or attack, for the "
                                     "timeline and the game"})) {
        add_tag(panels);
    }
}

Section frames_section(Panels *panels) {
    bool is_sheet = document_animation_length(panels->document) ||
                    document_primary(panels->document)->recipe.grid.width ||
                    guessed_grid(panels).width;
    return is_sheet ? SECTION_FRAMES : SECTION_STILL;
}

void inspect_frames(Panels *panels, UiRect *area) {
    Document *document = panels->document;
    if (!document_primary(document)) {
        return;
    }
    int32_t length = document_animation_length(document);
    UiLine detail = length ? ui_line("%s frames", number_grouped(length).text) : (UiLine){""};
    if (!panel_section(panels, area, frames_section(panels), "Frames and origin", detail.text)) {
        return;
    }

    if (batch_any(document, is_image)) {
        edit_grid(panels, area);
    }
    const char *note = asset_note(document_primary_look(document)->asset);
    if (note) {
        panel_note(&panels->ui, area, COLOR_WARNING, ui_line("%s.", note).text);
    }
    inspect_origin(panels, area);
    if (document_animation_length(document)) {
        edit_duration(panels, area);
    }
    edit_tags(panels, area);
}
