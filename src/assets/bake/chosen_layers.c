#include "assets/bake/chosen_layers.h"

#include "assets/bake/asset_state.h"
#include "support/allocate.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

/* Takes over a remark, which may be NULL. The mask and its splits often have the same one. */
static void add_remark(Asset *asset, char *remark) {
    char *earlier = asset->choice_note;
    if (remark && !(earlier && strstr(earlier, remark))) {
        asset->choice_note =
            earlier ? allocate_format("%s. Also, %s", earlier, remark) : allocate_text(remark);
        free(earlier);
    }
    free(remark);
}

/* Nobody means to choose a layer of which nothing is solid. */
static char *remark_on_faint_layer(const Asset *asset, const LayerList *list) {
    const LayerChoice *choice = &asset->choice;
    bool goes_by_alpha = choice->is_named && !choice->ignores_opacity && choice->tiles == TILES_ART;
    for (size_t i = 0; i < list->count && goes_by_alpha; i++) {
        const Layer *layer = &list->layers[i];
        if (choice->drawn[i] && layer->kind != LAYER_GROUP &&
            layer->opacity < asset->recipe.alpha) {
            return allocate_format(
                "layer \"%s\" adds nothing, since its opacity leaves an alpha of "
                "%d; make it more opaque, or lower --alpha",
                layer->name, layer->opacity);
        }
    }
    return NULL;
}

/* A layer is split off in the place of a class of the same name, which others may have too. */
static char *remark_on_namesake(const Asset *asset, const Compositor *compositor, const char *name,
                                const LayerChoice *split) {
    const LayerList *list = &compositor->layers;
    if (split->classes || !traits_list_has_class(&list->traits, name)) {
        return NULL;
    }
    LayerChoice of_class = choice_of_class(list, &asset->recipe, name);
    bool is_ready = compositor->prepare(compositor, &of_class, NULL);
    char *remark = NULL;
    for (size_t i = 0; is_ready && !remark && i < list->count; i++) {
        if (of_class.drawn[i] && !split->drawn[i] && list->layers[i].kind != LAYER_GROUP) {
            remark =
                allocate_format("the layer \"%s\" is split off, and not the class of that name, "
                                "which layer \"%s\" has; rename the first to split off the class",
                                name, list->layers[i].name);
        }
    }
    choice_free(&of_class);
    return remark;
}

static bool prepare(Asset *asset, const Compositor *compositor, LayerChoice *choice,
                    Failure *failure) {
    if (!compositor->prepare(compositor, choice, failure)) {
        return false;
    }
    add_remark(asset, compositor->remark ? compositor->remark(compositor, choice) : NULL);
    return true;
}

static bool add_split(Asset *asset, const Compositor *compositor, const char *name,
                      Failure *failure) {
    for (size_t i = 0; i < asset->split_count; i++) {
        if (text_equal(asset->splits[i], name)) {
            return true;
        }
    }
    asset->splits[asset->split_count++] = store_text(asset->store, name);
    LayerChoice choice = choice_of_split(&compositor->layers, &asset->recipe, name);
    bool fine = prepare(asset, compositor, &choice, failure);
    add_remark(asset, remark_on_namesake(asset, compositor, name, &choice));
    choice_free(&choice);
    return fine;
}

bool asset_choose_layers(Asset *asset, Failure *failure) {
    const Source *source = asset_mask_source(asset);
    const Compositor *compositor = source->compositor;
    if (!compositor) {
        return true;
    }
    bool fine = choice_of_mask(&compositor->layers, &asset->recipe, &asset->choice, failure) &&
                prepare(asset, compositor, &asset->choice, failure);
    for (const char *at = asset->recipe.split; fine && at && *at; at = names_next(at)) {
        char *name = names_copy(at);
        fine = add_split(asset, compositor, name, failure);
        free(name);
    }
    if (!fine) {
        failure_name_file(failure, source->path);
        return false;
    }
    add_remark(asset, remark_on_faint_layer(asset, &compositor->layers));
    if (asset->choice_note) {
        add_remark(asset, allocate_text(asset->source->sheet.note));
    }
    return true;
}
