#include "assets/sheet/choice.h"

#include "support/allocate.h"
#include "support/notes.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

static bool is_in_file(const LayerList *list, const char *name, bool may_be_layer) {
    return (may_be_layer && layers_have(list, name)) || traits_list_has_class(&list->traits, name);
}

char *names_in_file(const LayerList *list, const char *names, bool may_be_layers) {
    char *known = NULL;
    for (const char *at = names; at && *at; at = names_next(at)) {
        char *name = names_copy(at);
        known = is_in_file(list, name, may_be_layers) ? names_add(known, name) : known;
        free(name);
    }
    return known;
}

static bool refuse_name(const LayerList *list, const char *name, bool may_be_layer,
                        Failure *failure) {
    NameList known = {0};
    for (size_t i = 0; i < list->traits.class_count; i++) {
        name_list_add(&known, list->traits.classes[i]);
    }
    for (size_t i = 0; i < list->count && may_be_layer; i++) {
        name_list_add(&known, list->layers[i].name);
    }
    const char *cause = !may_be_layer  ? "no tile or object is of the class"
                        : list->is_map ? "no layer or class is named"
                                       : "no layer is named";
    return FAIL(failure, NULL, "%s \"%.200s\"; %s%s", cause, name,
                known.count > 0 ? "choose from " : "it has none", known.text);
}

/* A class may come from any layer if `anywhere`, and otherwise only from those that are drawn. */
static void take_classes(const LayerList *list, const char *names, bool anywhere,
                         LayerChoice *choice) {
    choice->classes = allocate_text(names);
    choice->ignores_opacity = true;
    choice->searched = allocate(list->count + 1, sizeof *choice->searched);
    for (size_t i = 0; i < list->count; i++) {
        choice->searched[i] = anywhere || choice->drawn[i];
    }
    choice->matches = allocate(list->traits.count + 1, sizeof *choice->matches);
    ClassBits bit = 1;
    for (const char *at = names; *at; at = names_next(at), bit <<= 1) {
        char *name = names_copy(at);
        for (size_t i = 0; i < list->traits.count; i++) {
            choice->matches[i] |= traits_have_class(&list->traits.items[i], name) ? bit : 0;
        }
        free(name);
    }
}

static void split_off_layer(const LayerList *list, const char *name, LayerChoice *choice) {
    bool *is_gone = allocate(list->count, sizeof *is_gone);
    for (size_t i = 0; i < list->count; i++) {
        int32_t group = list->layers[i].parent;
        is_gone[i] =
            layer_is_called(list, i, name, strlen(name)) || (group != NO_LAYER && is_gone[group]);
        choice->drawn[i] &= !is_gone[i];
        if (choice->searched) {
            choice->searched[i] &= !is_gone[i];
        }
    }
    free(is_gone);
}

static void split_off_class(const TraitsList *traits, const char *name, LayerChoice *choice) {
    if (!choice->is_split_off) {
        choice->is_split_off = allocate(traits->count, sizeof *choice->is_split_off);
    }
    for (size_t i = 0; i < traits->count; i++) {
        choice->is_split_off[i] |= traits_have_class(&traits->items[i], name);
    }
}

static bool split_off(const LayerList *list, const char *name, LayerChoice *choice,
                      Failure *failure) {
    if (!is_in_file(list, name, true)) {
        return refuse_name(list, name, true, failure);
    }
    if (layers_have(list, name)) {
        split_off_layer(list, name, choice);
    } else {
        split_off_class(&list->traits, name, choice);
    }
    return true;
}

static LayerChoice choice_of_layers(const LayerList *list, const char *names, TileCollider tiles,
                                    Failure *failure) {
    return (LayerChoice){
        .drawn = layers_choose(list, names, failure), .is_named = names != NULL, .tiles = tiles};
}

bool choice_of_mask(const LayerList *list, const Recipe *recipe, LayerChoice *out,
                    Failure *failure) {
    *out = choice_of_layers(list, recipe->layers, recipe->tiles, failure);
    bool fine = out->drawn != NULL;
    const char *classes = list->is_map ? recipe->classes : NULL;
    for (const char *at = classes; fine && at && *at; at = names_next(at)) {
        char *name = names_copy(at);
        fine = is_in_file(list, name, false) || refuse_name(list, name, false, failure);
        free(name);
    }
    if (fine && classes) {
        take_classes(list, classes, !recipe->layers, out);
    }
    for (const char *at = recipe->split; fine && at && *at; at = names_next(at)) {
        char *name = names_copy(at);
        fine = split_off(list, name, out, failure);
        free(name);
    }
    return fine;
}

LayerChoice choice_of_layer(const LayerList *list, const char *name, TileCollider tiles) {
    char *names = names_add(NULL, name);
    LayerChoice choice = choice_of_layers(list, names, tiles, NULL);
    free(names);
    return choice;
}

LayerChoice choice_of_class(const LayerList *list, const Recipe *recipe, const char *name) {
    LayerChoice choice = choice_of_layers(list, recipe->layers, recipe->tiles, NULL);
    take_classes(list, name, true, &choice);
    return choice;
}

LayerChoice choice_of_split(const LayerList *list, const Recipe *recipe, const char *name) {
    LayerChoice choice = layers_have(list, name) ? choice_of_layer(list, name, recipe->tiles)
                                                 : choice_of_class(list, recipe, name);
    choice.ignores_opacity = true;
    choice.min_alpha = recipe->alpha;
    return choice;
}

void choice_free(LayerChoice *choice) {
    free(choice->drawn);
    free(choice->classes);
    free(choice->matches);
    free(choice->searched);
    free(choice->is_split_off);
    free(choice->takes);
    *choice = (LayerChoice){0};
}
