/* The inspector's rows for the tags that a recipe adds. They list the primary sprite's, and change
 * those of the same name in the whole selection. */
#include "editor/inspector/sections.h"

#include "editor/controls/controls.h"
#include "support/allocate.h"

#include <stdio.h>
#include <stdlib.h>

#define NUMBER_WIDTH 46.0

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

static void edit_selection(Document *document, TagEdit edit) {
    edit.store = scene_store(document->scene);
    batch_change(document, change_tag, &edit);
}

/* It takes the frames that follow the last tag, or else all of them. */
static void add_tag(Panels *panels) {
    const Asset *asset = document_primary_look(panels->document)->asset;
    OwnTags tags = document_primary(panels->document)->recipe.tags;
    int32_t last = asset_frame_count(asset) - 1;
    int32_t from = tags.count > 0 ? tags.items[tags.count - 1].to + 1 : 0;
    UiLine name = ui_line("tag %zu", tags.count + 1);
    for (size_t n = tags.count + 2; asset_tag(asset, name.text).name; n++) {
        name = ui_line("tag %zu", n);
    }
    edit_selection(panels->document, (TagEdit){.name = name.text,
                                               .to = {name.text, from <= last ? from : 0, last},
                                               .adds = true});
    ui_focus(&panels->ui, ui_line("tag name %zu", tags.count).text, name.text);
}

static void list_tag(Panels *panels, UiRect row, size_t index, OwnTag tag) {
    Ui *ui = &panels->ui;
    TagEdit edit = {.name = tag.name, .to = {NULL, -1, -1}};
    edit.removes =
        control_clear(ui, &row, ui_line("remove tag %zu", index).text, "Remove this tag");
    UiRect ends = ui_cut_right(&row, 2 * NUMBER_WIDTH + UI_GAP);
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
        if (ui_number(ui, ui_column(ends, end, 2, UI_GAP), range, &frame)) {
            edit.to.from = end == 0 ? (int32_t)frame : -1;
            edit.to.to = end == 1 ? (int32_t)frame : -1;
        }
    }
    if (edit.removes || edit.to.name || edit.to.from >= 0 || edit.to.to >= 0) {
        edit_selection(panels->document, edit);
    }
}

void inspect_tags(Panels *panels, UiRect *area) {
    Document *document = panels->document;
    for (size_t i = 0; i < document_primary(document)->recipe.tags.count; i++) {
        list_tag(panels, panel_row(area), i, document_primary(document)->recipe.tags.items[i]);
    }
    if (document_animation_length(document) &&
        ui_button(&panels->ui, panel_row(area),
                  (UiControl){.name = "Add a tag",
                              .tip = "Name a run of frames, such as walk or attack, for the "
                                     "timeline and the game"})) {
        add_tag(panels);
    }
}
