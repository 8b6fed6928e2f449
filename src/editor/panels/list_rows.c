/* One row of the list of sprites: a sprite, a folder, or the heading of a fault. */
#include "editor/panels/parts.h"

#include "editor/document/sprite_query.h"
#include "scene/folders/followed.h"
#include "scene/folders/relink.h"

#define DOUBLE_CLICK_SECONDS 0.45
#define INDENT 10.0
#define MAX_INDENTS 6
#define LEAST_FOR_WORDS 40.0
#define THUMB_SIDE 20.0
#define THUMB_GROUND 0x50535EFFU
#define LARGEST_ART_SIDE 4096
#define QUICK_ART_SIDE 512 /* while the view shows no art, perhaps since it was too slow */
#define ACCEPTABLE ((1U << LINT_COUNT) - 1)

static void select_members(Panels *panels, const Row *row) {
    for (size_t i = row->count; i-- > 0;) {
        SpriteId id = panels->session->listing.members[row->first + i];
        if (row->count == 1 || !selection_has(&panels->document->selection, id)) {
            selection_add(&panels->document->selection, id);
        }
    }
}

static void select_range(Panels *panels, size_t from, size_t to) {
    const Listing *listing = &panels->session->listing;
    for (size_t i = from; i != to;) {
        i = i < to ? i + 1 : i - 1;
        const Row *row = &listing->rows[i];
        if (i == to || row->is_folded ||
            (row->kind == ROW_SPRITE &&
             !selection_has(&panels->document->selection, listing->members[row->first]))) {
            select_members(panels, row);
        }
    }
}

static void click_row(Panels *panels, const Row *row, unsigned modifiers) {
    const Listing *listing = &panels->session->listing;
    Selection *selection = &panels->document->selection;
    SpriteId id = listing->members[row->first];
    size_t anchor = listing_row_of(listing, selection_primary(selection));
    if ((modifiers & WITH_SHIFT) && anchor < listing->count) {
        select_range(panels, anchor, (size_t)(row - listing->rows));
    } else if ((modifiers & WITH_CTRL) && row->kind == ROW_SPRITE && selection_has(selection, id)) {
        selection_remove(selection, id);
    } else {
        if (!(modifiers & WITH_CTRL)) {
            selection_clear(selection);
        }
        select_members(panels, row);
    }
    panels->stage->framing.find = id;
    bool is_second = panels->clicked_row == row - listing->rows + 1 && !modifiers &&
                     panels->ui.now - panels->clicked_at < DOUBLE_CLICK_SECONDS;
    if (is_second) {
        panels->queued = action_named("fit-selection");
    }
    panels->clicked_row = row - listing->rows + 1;
    panels->clicked_at = panels->ui.now;
    /* The list must not move, or a folder open, under the pointer. */
    panels->revealed = selection_primary(selection);
}

static void switch_accepted(Panels *panels, const Row *row) {
    stage_rest(panels->stage);
    for (size_t i = 0; i < row->count; i++) {
        Sprite sprite = *scene_sprite(panels->document->scene,
                                      panels->session->listing.members[row->first + i]);
        sprite.accepted ^= row->faults;
        document_change(panels->document, &sprite);
    }
}

static void accept_button(Panels *panels, UiRect *rect, const Row *row) {
    bool is_group = row->kind == ROW_FAULT;
    bool is_accepted = row->standing == STANDING_ACCEPTED;
    UiLine name = is_group ? ui_line("accept %s", row->path)
                           : ui_line("accept %u of %s", row->faults, row->path);
    const char *tip = is_accepted ? "Report it again"
                      : is_group  ? "Accept all of these: they are meant, so check passes them"
                                  : "Accept it: it is meant, so check passes it";
    if (ui_button(&panels->ui, ui_inset(ui_cut_right(rect, 34), 2, 1),
                  (UiControl){.name = name.text,
                              .tip = tip,
                              .label = is_accepted ? NULL : "OK",
                              .icon = is_accepted ? ICON_CROSS : ICON_NONE})) {
        switch_accepted(panels, row);
    }
}

/* It is there only if a lost file has a likely successor. */
static void relink_button(Panels *panels, UiRect *rect, const Row *row) {
    const SpriteId *ids = panels->session->listing.members + row->first;
    const char *likely = NULL;
    for (size_t i = 0; i < row->count && !likely; i++) {
        likely = scene_likely_path(panels->document->scene, ids[i]);
    }
    UiLine name = ui_line("relink %s", row->path);
    const char *tip = row->kind == ROW_FAULT ? "Give each the file that has its name" : likely;
    if (likely && ui_button(&panels->ui, ui_inset(ui_cut_right(rect, 56), 2, 1),
                            (UiControl){.name = name.text, .tip = tip, .label = "Relink"})) {
        selection_clear(&panels->document->selection);
        select_members(panels, row);
        panels->queued = action_named("relink-by-name");
    }
}

static void rename_row(Panels *panels, UiRect rect, const Sprite *sprite) {
    char name[UI_TEXT_MAX];
    text_to_line(name, sizeof name, sprite->name);
    if (ui_field(&panels->ui, rect, RENAME_FIELD, name, sizeof name, NULL) && name[0]) {
        Sprite renamed = *sprite;
        renamed.name = name;
        document_change(panels->document, &renamed);
    }
}

static void eye_button(Panels *panels, UiRect rect, const Sprite *sprite) {
    UiLine name = ui_line("eye %u", (unsigned)sprite->id);
    if (ui_button(&panels->ui, rect,
                  (UiControl){.name = name.text,
                              .tip = "Show or hide",
                              .icon = sprite->hidden ? ICON_EYE_SHUT : ICON_EYE,
                              .flat = true})) {
        stage_rest(panels->stage);
        Sprite switched = *sprite;
        switched.hidden = !sprite->hidden;
        document_change(panels->document, &switched);
    }
}

/* Art that would take long to make is not made for a thumbnail. */
static void thumbnail(Panels *panels, UiRect rect, const Sprite *sprite) {
    Ui *ui = &panels->ui;
    UiRect box = ui_rect_around(ui_rect_middle(rect), THUMB_SIDE, THUMB_SIDE);
    ui_round(ui, box, 3, THUMB_GROUND);
    const SpriteLook *look = scene_look(panels->document->scene, sprite->id);
    int64_t side = stage_view_mode(panels->stage) == VIEW_MASK ? QUICK_ART_SIDE : LARGEST_ART_SIDE;
    bool is_cheap = (int64_t)look->extent.w * look->extent.h <= side * side;
    const Art *art = ui->list && is_cheap ? asset_art(look->asset, look->frame, NULL) : NULL;
    panel_thumbnail(ui, ui_inset(box, 1, 1), art, sprite->hidden ? COLOR_DISABLED : COLOR_WHITE);
}

static UiLine fault_text(const Panels *panels, SpriteId id, unsigned faults) {
    UiLine text = {""};
    for (unsigned kind = FAULT_COUNT; kind-- > 0;) {
        if (faults >> kind & 1) {
            text = ui_line("%s%s%s", text.text, text.text[0] ? "; " : "",
                           review_message(&panels->session->review, id, kind));
        }
    }
    return text;
}

/* Goes to the frame that has it, as a click on the timeline would, and looks closely. */
static void show_fault(Panels *panels, const Sprite *sprite, unsigned faults) {
    int32_t frame = review_frame(&panels->session->review, sprite->id, faults);
    stage_rest(panels->stage);
    if (frame >= 0 && frame != sprite->frame) {
        document_show_frame(panels->document, sprite->id, frame, true);
        history_record(&panels->document->history, panels->document->scene);
    }
    document_say(panels->document,
                 ui_line("%s: %s", sprite->name, fault_text(panels, sprite->id, faults).text).text);
    panels->queued = action_named("fit-selection");
}

static UiLine label_of(const Row *row) {
    return ui_line("%.*s", (int)(row->end - row->start), row->path + row->start);
}

/* A file's own name comes first and keeps its room. Its folders and a remark get what is left. */
static void draw_name(Ui *ui, UiRect rect, Color color, const char *path, const char *remark) {
    const char *name = name_without_folders(path);
    UiLine folders = ui_line("%.*s", (int)(name - path), path);
    const char *parts[] = {name, folders.text, remark};
    for (size_t i = 0; i < sizeof parts / sizeof *parts && (i == 0 || rect.w >= LEAST_FOR_WORDS);
         i++) {
        double width = ui_min(ui_text_width(ui, FONT_BODY, parts[i]), rect.w);
        ui_text(ui, ui_cut_left(&rect, width), FONT_BODY, ALIGN_LEFT, i == 0 ? color : COLOR_MUTED,
                parts[i]);
        ui_cut_left(&rect, width > 0 ? UI_PAD : 0);
    }
}

static void sprite_row(Panels *panels, UiRect rect, const Row *row, const Sprite *sprite) {
    Ui *ui = &panels->ui;
    InputEvent event = ui->event;
    Selection *selection = &panels->document->selection;
    bool shows_faults = panels->session->listing.shows_faults;
    if (!shows_faults) {
        eye_button(panels, ui_cut_right(&rect, 22), sprite);
    } else if (row->faults & ACCEPTABLE) {
        accept_button(panels, &rect, row);
    } else if (row->faults >> FAULT_MISSING & 1) {
        relink_button(panels, &rect, row);
    }
    UiLine name = shows_faults ? ui_line("fault %u of %s", row->faults, sprite->name)
                               : ui_line("sprite %u", (unsigned)sprite->id);
    UiLine tip = fault_text(panels, sprite->id, row->faults);
    bool selected = selection_has(selection, sprite->id);
    if (ui_button(
            ui, rect,
            (UiControl){
                .name = name.text, .label = "", .tip = tip.text, .flat = true, .on = selected})) {
        click_row(panels, row, event.modifiers);
        if (shows_faults && !event.modifiers) {
            show_fault(panels, sprite, row->faults);
        }
    }
    if (event.kind == INPUT_PRESS && event.button == BUTTON_RIGHT && ui_is_over(ui, rect)) {
        if (!selected) {
            selection_clear(selection);
        }
        selection_add(selection, sprite->id);
        panels_open_menu(panels, MENU_SPRITE, (UiRect){ui->pointer.x, ui->pointer.y, 0, 0});
    }
    thumbnail(panels, ui_cut_left(&rect, THUMB_SIDE + 4), sprite);
    if (row->faults && !shows_faults) {
        ui_text(ui, ui_cut_right(&rect, 14), FONT_BOLD, ALIGN_CENTER, COLOR_WARNING, "!");
    }
    bool is_excluded = scene_exclusion(panels->document->scene, sprite->path) != NULL;
    if (is_excluded) {
        ui_text_at_end(ui, &rect, UI_GAP, FONT_SMALL, COLOR_MUTED, "excluded");
    }
    Color color = row->faults >> FAULT_MISSING & 1 ? COLOR_WARNING
                  : sprite->hidden || is_excluded  ? COLOR_MUTED
                                                   : COLOR_TEXT;
    draw_name(ui, ui_inset(rect, 4, 0), color, label_of(row).text, shows_faults ? tip.text : "");
}

static void heading_row(Panels *panels, UiRect rect, const Row *row) {
    Ui *ui = &panels->ui;
    unsigned modifiers = ui->event.modifiers;
    UiLine name = ui_line("fold %.*s", (int)row->end, row->path);
    if (ui_button(ui, ui_cut_left(&rect, 20),
                  (UiControl){.name = name.text,
                              .icon = row->is_folded ? ICON_RIGHT : ICON_DOWN,
                              .flat = true})) {
        listing_fold(&panels->session->listing, row, !row->is_folded);
    }
    if (row->kind == ROW_FAULT && (row->faults & ACCEPTABLE)) {
        accept_button(panels, &rect, row);
    } else if (row->kind == ROW_FAULT && row->faults >> FAULT_MISSING & 1) {
        relink_button(panels, &rect, row);
    }
    name = ui_line("group %.*s", (int)row->end, row->path);
    if (ui_button(
            ui, rect,
            (UiControl){
                .name = name.text, .label = "", .tip = "Select all of these", .flat = true})) {
        click_row(panels, row, modifiers);
    }
    rect = ui_inset(rect, 4, 0);
    ui_text_at_end(ui, &rect, 6, FONT_SMALL, COLOR_MUTED, number_grouped((int64_t)row->count).text);
    if (row->kind == ROW_FOLDER && row->is_folded && row->faults) {
        ui_text_at_end(ui, &rect, 6, FONT_BOLD, COLOR_WARNING, "!");
    }
    Color color = row->kind == ROW_FOLDER              ? COLOR_TEXT
                  : row->standing != STANDING_REPORTED ? COLOR_MUTED
                                                       : COLOR_WARNING;
    ui_text(ui, rect, FONT_BOLD, ALIGN_LEFT, color, label_of(row).text);
}

void list_row(Panels *panels, UiRect rect, const Row *row) {
    ui_cut_left(&rect, INDENT * ui_min(row->depth, MAX_INDENTS));
    const Sprite *sprite =
        scene_sprite(panels->document->scene, panels->session->listing.members[row->first]);
    if (row->kind != ROW_SPRITE) {
        heading_row(panels, rect, row);
    } else if (sprite && sprite->id == panels->renaming &&
               ui_is_typing_in(&panels->ui, RENAME_FIELD)) {
        rename_row(panels, rect, sprite);
    } else if (sprite) {
        sprite_row(panels, rect, row, sprite);
    }
}
