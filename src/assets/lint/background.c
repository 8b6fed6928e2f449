#include "assets/lint/background.h"

#include "assets/bake/asset_state.h"
#include "support/buffer.h"
#include "support/text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const Layer *drawn_background(const Asset *asset) {
    const LayerList *list = asset_layers(asset);
    for (size_t i = 0; list && i < list->count; i++) {
        if (list->layers[i].is_background && asset_draws_layer(asset, i)) {
            return &list->layers[i];
        }
    }
    return NULL;
}

static bool stays(const Asset *asset, size_t index) {
    return asset_draws_layer(asset, index) && !asset_layers(asset)->layers[index].is_background;
}

/* Groups stand for their members where they can, so that a layer added to one later counts too. */
static char *other_names(const Asset *asset) {
    const LayerList *list = asset_layers(asset);
    char *names = NULL;
    for (size_t i = 0; i < list->count; i++) {
        const Layer *layer = &list->layers[i];
        bool is_named =
            asset->recipe.layers ? layer->kind != LAYER_GROUP : layer->parent == NO_LAYER;
        if (is_named && stays(asset, i)) {
            char *path = layer_path(list, i);
            names = names_add(names, path);
            free(path);
        }
    }
    return names;
}

static bool takes_only_the_others(const Asset *asset, const char *names) {
    const LayerList *list = asset_layers(asset);
    bool *drawn = layers_choose(list, names, NULL);
    bool agrees = drawn != NULL;
    for (size_t i = 0; i < list->count && agrees; i++) {
        agrees = list->layers[i].kind == LAYER_GROUP || drawn[i] == stays(asset, i);
    }
    free(drawn);
    return agrees;
}

void write_layer_flags(const char *names, char *flags, size_t capacity) {
    Buffer all = {0};
    for (const char *name = names; *name; name = names_next(name)) {
        size_t length = names_length(name);
        size_t plain = 0;
        while (isalnum((unsigned char)name[plain]) || name[plain] == '_') {
            plain++;
        }
        const char *quote = plain == length && length > 0 ? "" : "'";
        buffer_printf(&all, "%s--layer %s%.*s%s", all.size ? " " : "", quote, (int)length, name,
                      quote);
    }
    bool fits = all.bytes && all.size < capacity && !strchr(names, '\'');
    snprintf(flags, capacity, "%s", fits ? all.bytes : "--layer for each of the other layers");
    buffer_free(&all);
}

const char *layers_but_background(const Asset *asset) {
    char *names = other_names(asset);
    bool is_exact = names && takes_only_the_others(asset, names);
    const char *kept = is_exact ? store_text(asset->store, names) : NULL;
    free(names);
    return kept;
}
