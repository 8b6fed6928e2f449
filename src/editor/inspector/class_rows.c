#include "editor/inspector/class_rows.h"

#include "assets/sheet/choice.h"
#include "support/allocate.h"
#include "support/text.h"

#include <stdlib.h>

#define MOST_CLASSES_SHOWN 64

/* A name put into a recipe's `classes` or `split`, or taken out. */
typedef struct {
    Store *store;
    const char *name;
    bool is_split, is_on;
} Switch;

/* Names that the file has lost go too, since no recipe with one would be accepted. */
static const char *names_after(const Switch *change, const LayerList *list, const char *names,
                               bool is_split) {
    bool is_changed = is_split == change->is_split;
    char *wanted = NULL;
    for (const char *at = names; at && *at; at = names_next(at)) {
        char *name = names_copy(at);
        wanted = is_changed && text_equal(name, change->name) ? wanted : names_add(wanted, name);
        free(name);
    }
    wanted = is_changed && change->is_on ? names_add(wanted, change->name) : wanted;
    char *known = names_in_file(list, wanted, is_split);
    const char *kept = store_text(change->store, known);
    free(known);
    free(wanted);
    return kept;
}

static void apply_switch(Sprite *sprite, const SpriteLook *look, const void *argument) {
    const Switch *change = argument;
    const LayerList *list = asset_layers(look->asset);
    if (!list) {
        return;
    }
    sprite->recipe.classes = names_after(change, list, sprite->recipe.classes, false);
    sprite->recipe.split = names_after(change, list, sprite->recipe.split, true);
    if (change->is_split && !change->is_on && text_equal(sprite->hitbox, change->name)) {
        sprite->hitbox = NULL;
    }
}

static void switch_name(Document *document, const char *name, bool is_split) {
    const Recipe *recipe = &document_primary(document)->recipe;
    Store *store = scene_store(document->scene);
    bool is_on = !names_have(is_split ? recipe->split : recipe->classes, name);
    batch_change(document, apply_switch,
                 &(Switch){store, store_text(store, name), is_split, is_on});
}

void switch_split(Document *document, const char *name) {
    switch_name(document, name, true);
}

bool split_button(Ui *ui, UiRect *row, const char *control, bool is_on) {
    UiRect rect = ui_inset(ui_cut_right(row, 44), 0, 1);
    ui_cut_right(row, UI_GAP);
    return ui_button(ui, rect,
                     (UiControl){.name = control,
                                 .label = "Split",
                                 .tip = is_on ? "Give this back to the mask"
                                              : "Take this out of the mask, and make it a hitbox",
                                 .on = is_on});
}

/* Gives whether it has changed the scene, and with that perhaps the asset. */
static bool class_row(Panels *panels, UiRect *area, const LayerList *list, const char *name) {
    Ui *ui = &panels->ui;
    const Recipe *recipe = &document_primary(panels->document)->recipe;
    UiRect row = ui_cut_top(area, UI_LINE + 4);
    /* A layer of the same name would be split off in its place. */
    bool is_split =
        !layers_have(list, name) &&
        split_button(ui, &row, ui_line("split %s", name).text, names_have(recipe->split, name));
    bool is_ticked =
        ui_checkbox(ui, row,
                    (UiControl){.name = ui_line("class %s", name).text,
                                .label = name,
                                .tip = "Make the mask only from the classes that are ticked",
                                .on = names_have(recipe->classes, name)});
    if (is_split || is_ticked) {
        switch_name(panels->document, name, is_split);
    }
    return is_split || is_ticked;
}

/* The file's, and then any others that the recipe names, such as KEY=VALUE. Free it. */
static char *names_to_show(const LayerList *list, const Recipe *recipe) {
    char *names = NULL;
    for (size_t i = 0; i < list->traits.class_count && i < MOST_CLASSES_SHOWN; i++) {
        names = names_add(names, list->traits.classes[i]);
    }
    for (int is_split = 0; is_split < 2; is_split++) {
        for (const char *at = is_split ? recipe->split : recipe->classes; at && *at;
             at = names_next(at)) {
            char *name = names_copy(at);
            bool has_row = names_have(names, name) || (is_split && layers_have(list, name));
            names = has_row ? names : names_add(names, name);
            free(name);
        }
    }
    return names;
}

void inspect_classes(Panels *panels, UiRect *area) {
    const LayerList *list = asset_layers(document_primary_look(panels->document)->asset);
    const Recipe *recipe = &document_primary(panels->document)->recipe;
    char *names = names_to_show(list, recipe);
    if (names) {
        ui_text(&panels->ui, ui_cut_top(area, UI_LINE + 4), FONT_SMALL, ALIGN_LEFT, COLOR_MUTED,
                recipe->classes ? "Classes: only those ticked"
                                : "Classes: all, until one is ticked");
    }
    bool has_changed = false;
    for (const char *at = names; at && *at && !has_changed; at = names_next(at)) {
        char *name = names_copy(at);
        has_changed = class_row(panels, area, list, name);
        free(name);
    }
    free(names);
}
