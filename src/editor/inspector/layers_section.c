/* The inspector's section about which of a file's layers and classes make its mask or are hitboxes,
 * and how tiles collide. */
#include "editor/inspector/sections.h"

#include "assets/bake/hitboxes.h"
#include "editor/controls/controls.h"
#include "editor/document/hitbox_edits.h"
#include "editor/inspector/class_rows.h"
#include "support/allocate.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

#define INDENT 14.0
#define MAX_INDENTS 6

static bool has_layers(const Sprite *sprite, const SpriteLook *look) {
    (void)sprite;
    return asset_layers(look->asset) != NULL;
}

static void set_layers(Sprite *sprite, const SpriteLook *look, const void *names) {
    if (has_layers(sprite, look) || !names) {
        sprite->recipe.layers = names;
    }
}

static void use_visible_layers(Sprite *sprite, const SpriteLook *look, const void *unused) {
    (void)look;
    (void)unused;
    sprite->recipe.layers = sprite->recipe.classes = sprite->recipe.split = NULL;
}

static bool is_within(const LayerList *list, size_t index, size_t outer) {
    int32_t at = (int32_t)index;
    while (at > (int32_t)outer) {
        at = list->layers[at].parent;
    }
    return at == (int32_t)outer;
}

/* The layers that the recipe takes. If it names one that has gone, the sprite shows the visible
 * ones instead, so its asset does not tell. Free them. */
static bool *chosen_layers(const LayerList *list, const char *names) {
    char *left = NULL;
    for (const char *at = names; at && *at; at = names_next(at)) {
        char *name = names_copy(at);
        left = layers_have(list, name) ? names_add(left, name) : left;
        free(name);
    }
    bool *chosen =
        names && !left ? allocate(list->count, sizeof *chosen) : layers_choose(list, left, NULL);
    free(left);
    return chosen;
}

/* A layer is switched with all that share its path, since a recipe cannot tell them apart. */
static bool *drawn_after_switching(const LayerList *list, const bool *chosen, size_t switched) {
    bool is_on = !chosen[switched];
    char *path = layer_path(list, switched);
    char *names = names_add(NULL, path);
    bool *named = layers_choose(list, names, NULL);
    bool *drawn = allocate(list->count, sizeof *drawn);
    for (size_t i = 0; i < list->count; i++) {
        bool is_affected = named[i] || (!is_on && is_within(list, i, switched));
        drawn[i] = list->layers[i].kind != LAYER_GROUP && (is_affected ? is_on : chosen[i]);
    }
    free(named);
    free(names);
    free(path);
    return drawn;
}

static void switch_layer(Panels *panels, const LayerList *list, const bool *chosen, size_t index) {
    bool *drawn = drawn_after_switching(list, chosen, index);
    bool *usual = layers_choose(list, NULL, NULL);
    bool is_usual = true;
    char *names = NULL;
    for (size_t i = 0; i < list->count; i++) {
        is_usual &= list->layers[i].kind == LAYER_GROUP || drawn[i] == usual[i];
        if (drawn[i]) {
            char *path = layer_path(list, i);
            names = names_add(names, path);
            free(path);
        }
    }
    if (names) {
        batch_change(panels->document, set_layers, is_usual ? NULL : names);
    } else {
        document_say(panels->document, "A mask needs a layer: tick another one first");
    }
    free(names);
    free(usual);
    free(drawn);
}

static bool shares_its_name(const LayerList *list, size_t index) {
    for (size_t i = 0; i < list->count; i++) {
        if (i != index && strcmp(list->layers[i].name, list->layers[index].name) == 0) {
            return true;
        }
    }
    return false;
}

/* A hitbox of its bare name would take in all the layers that are so called. */
static char *hitbox_name(const Asset *asset, size_t index) {
    const LayerList *list = asset_layers(asset);
    const char *name = list->layers[index].name;
    if (!asset_lists_hitbox(asset, name) && shares_its_name(list, index)) {
        return layer_path(list, index);
    }
    return allocate_text(name);
}

/* Cuts a button from the end of a layer's row, and returns whether it was clicked. */
static bool layer_hitbox_button(Ui *ui, UiRect *row, const Asset *asset, size_t index) {
    UiRect rect = ui_inset(ui_cut_right(row, 58), 0, 1);
    ui_cut_right(row, UI_GAP);
    char *name = hitbox_name(asset, index);
    bool is_layer = *name && asset_has_hitbox_layer(asset, name);
    bool is_on = is_layer && asset_lists_hitbox(asset, name);
    free(name);
    return ui_button(ui, rect,
                     (UiControl){.name = ui_line("layer hitbox %zu", index).text,
                                 .label = "Hitbox",
                                 .tip = is_on ? "This layer is a hitbox"
                                              : "Make this layer a hitbox, and collide by it",
                                 .on = is_on,
                                 .disabled = !is_layer});
}

static void switch_layer_hitbox(Document *document, size_t index) {
    const Asset *asset = document_primary_look(document)->asset;
    char *name = hitbox_name(asset, index);
    if (hitboxes_find(document_primary(document)->recipe.hitboxes, name)) {
        hitboxes_remove(document, name);
    } else {
        hitboxes_use_layer(document, name);
    }
    free(name);
}

/* The ticks, and the clicks on them. Those are acted on after the whole list, since a change can
 * replace the asset. */
typedef struct {
    const bool *chosen;
    int32_t mask, hitbox, split; /* a layer, or NO_LAYER */
} LayerTicks;

static void layer_row(Ui *ui, UiRect row, const Asset *asset, size_t index, LayerTicks *ticks) {
    static const char *const kinds[] = {"group", "", "", "objects", "image"};
    const LayerList *list = asset_layers(asset);
    const Layer *layer = &list->layers[index];
    for (int32_t at = layer->parent, depth = 0; at != NO_LAYER && depth < MAX_INDENTS; depth++) {
        ui_cut_left(&row, INDENT);
        at = list->layers[at].parent;
    }
    /* Each row looks through all the layers, so those out of sight must not. */
    bool is_split = false;
    if (row.y <= ui->window.h && row.y + row.h >= 0) {
        char *split_name = hitbox_name(asset, index);
        is_split = asset_splits_off(asset, split_name);
        free(split_name);
        if (split_button(ui, &row, ui_line("layer split %zu", index).text, is_split)) {
            ticks->split = (int32_t)index;
        }
        if (!list->is_map && layer_hitbox_button(ui, &row, asset, index)) {
            ticks->hitbox = (int32_t)index;
        }
    }
    const char *kind = kinds[layer->kind];
    UiLine remark = ui_line("%s%s%s", layer->is_shown ? "" : "hidden",
                            !layer->is_shown && *kind ? " " : "", kind);
    ui_text_at_end(ui, &row, UI_GAP, FONT_SMALL, COLOR_MUTED, remark.text);
    UiLine name = ui_line("layer %zu", index);
    if (ui_checkbox(ui, row,
                    (UiControl){.name = name.text,
                                .label = *layer->name ? layer->name : "(no name)",
                                .tip = "Make the mask from this layer, even if it is hidden",
                                .on = ticks->chosen[index] && !is_split,
                                .disabled = is_split})) {
        ticks->mask = (int32_t)index;
    }
}

/* The last member of a group, or of the file, that comes before `end`; or NO_LAYER. */
static int32_t member_before(const LayerList *list, int32_t group, int32_t end) {
    int32_t at = end - 1;
    while (at > group && list->layers[at].parent != group) {
        at--;
    }
    return at > group ? at : NO_LAYER;
}

/* From the top down, as editors list them. */
static void list_members(Ui *ui, UiRect *area, const Asset *asset, int32_t group, int32_t end,
                         LayerTicks *ticks) {
    const LayerList *list = asset_layers(asset);
    for (int32_t at; (at = member_before(list, group, end)) != NO_LAYER; end = at) {
        layer_row(ui, ui_cut_top(area, UI_LINE + 4), asset, (size_t)at, ticks);
        list_members(ui, area, asset, at, end, ticks);
    }
}

void inspect_layers(Panels *panels, UiRect *area) {
    static const char *const labels[] = {"Art", "Shapes", "Full"};
    Document *document = panels->document;
    const Sprite *sprite = document_primary(document);
    const Asset *asset = sprite ? scene_look(document->scene, sprite->id)->asset : NULL;
    const LayerList *list = asset ? asset_layers(asset) : NULL;
    /* A sprite whose file has gone has no list, and needs the way back. */
    bool has_choice =
        sprite && (sprite->recipe.layers || sprite->recipe.classes || sprite->recipe.split);
    if ((!list && !has_choice) ||
        !panel_section(panels, area, SECTION_LAYERS, "Layers", has_choice ? "chosen" : "visible")) {
        return;
    }
    uint64_t revision = scene_revision(document->scene);
    bool has_tiles = list && list->is_map;
    bool *chosen = list ? chosen_layers(list, sprite->recipe.layers) : NULL;
    LayerTicks ticks = {chosen, NO_LAYER, NO_LAYER, NO_LAYER};
    if (list) {
        list_members(&panels->ui, area, asset, NO_LAYER, (int32_t)list->count, &ticks);
    }
    if (ticks.mask != NO_LAYER) {
        switch_layer(panels, list, chosen, (size_t)ticks.mask);
    } else if (ticks.hitbox != NO_LAYER) {
        switch_layer_hitbox(document, (size_t)ticks.hitbox);
    } else if (ticks.split != NO_LAYER) {
        char *name = hitbox_name(asset, (size_t)ticks.split);
        switch_split(document, name);
        free(name);
    } else if (list) {
        inspect_classes(panels, area);
    }
    free(chosen);
    ui_cut_top(area, UI_GAP);
    if (has_tiles) {
        control_choice(
            panels, panel_labelled(&panels->ui, area, "Tiles"), labels, 3,
            "Tiles collide by their pixels, their collision shapes, or their whole cells",
            FIELD_SETTING("tiles"));
    }
    if (has_choice &&
        ui_button(&panels->ui, panel_row(area),
                  (UiControl){.name = "Use the visible layers",
                              .tip = "Make the mask from all that is visible in the file"})) {
        batch_change(document, use_visible_layers, NULL);
    }
    if (scene_revision(document->scene) != revision) {
        stage_reveal_masks(panels->stage);
    }
}
