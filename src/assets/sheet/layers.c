#include "assets/sheet/layers.h"

#include "support/allocate.h"
#include "support/buffer.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

#define NAMES_TO_LIST 12

bool layer_list_add(LayerList *list, const char *name, int32_t parent, LayerKind kind,
                    bool is_visible, Failure *failure) {
    if (list->count == MAX_LAYERS) {
        return FAIL(failure, NULL, "past the limit of %s layers; merge some",
                    number_grouped(MAX_LAYERS).text);
    }
    char line[MAX_LAYER_NAME + 1];
    text_to_line(line, sizeof line, name);
    bool is_shown = is_visible && (parent == NO_LAYER || list->layers[parent].is_shown);
    APPEND(list->layers, list->count, list->capacity,
           (Layer){allocate_text(line), parent, kind, is_visible, is_shown, false, 255});
    return true;
}

void layer_list_free(LayerList *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->layers[i].name);
    }
    free(list->layers);
    traits_list_free(&list->traits);
    *list = (LayerList){0};
}

char *layer_path(const LayerList *list, size_t index) {
    char *path = allocate_text(list->layers[index].name);
    for (int32_t at = list->layers[index].parent; at != NO_LAYER; at = list->layers[at].parent) {
        char *longer = allocate_format("%s/%s", list->layers[at].name, path);
        free(path);
        path = longer;
    }
    return path;
}

bool layer_is_called(const LayerList *list, size_t index, const char *name, size_t length) {
    for (int32_t at = (int32_t)index; at != NO_LAYER; at = list->layers[at].parent) {
        size_t own = strlen(list->layers[at].name);
        if (own > length || memcmp(name + length - own, list->layers[at].name, own) != 0) {
            return false;
        }
        length -= own;
        if (length == 0 || name[length - 1] != '/') {
            return length == 0;
        }
        length--;
    }
    return false;
}

bool layers_have(const LayerList *list, const char *name) {
    size_t length = strlen(name);
    for (size_t i = 0; i < list->count; i++) {
        if (layer_is_called(list, i, name, length)) {
            return true;
        }
    }
    return false;
}

static bool refuse_name(const LayerList *list, const char *name, size_t length, Failure *failure) {
    Buffer names = {0};
    for (size_t i = 0; i < list->count && i < NAMES_TO_LIST; i++) {
        buffer_printf(&names, "%s\"%.40s\"", i ? ", " : "", list->layers[i].name);
    }
    failure_set(failure, NULL, "no layer is named \"%.*s\"; %s%s%s",
                (int)(length < 200 ? length : 200), name,
                names.bytes ? "choose from " : "it has none", names.bytes ? names.bytes : "",
                list->count > NAMES_TO_LIST ? ", or others that 'hitmask info' lists" : "");
    buffer_free(&names);
    return false;
}

static bool mark_named(const LayerList *list, const char *names, bool *drawn, Failure *failure) {
    for (const char *name = names; *name; name = names_next(name)) {
        size_t length = names_length(name);
        bool is_found = false;
        for (size_t i = 0; i < list->count; i++) {
            if (layer_is_called(list, i, name, length)) {
                drawn[i] = is_found = true;
            }
        }
        if (!is_found) {
            return refuse_name(list, name, length, failure);
        }
    }
    return true;
}

bool *layers_choose(const LayerList *list, const char *names, Failure *failure) {
    bool *drawn = allocate(list->count + 1, sizeof *drawn);
    if (names && !mark_named(list, names, drawn, failure)) {
        free(drawn);
        return NULL;
    }
    for (size_t i = 0; i < list->count; i++) {
        const Layer *layer = &list->layers[i];
        if (!names) {
            drawn[i] =
                layer->is_shown && (layer->kind == LAYER_PIXELS || layer->kind == LAYER_TILES);
        } else if (layer->is_visible && layer->parent != NO_LAYER && drawn[layer->parent]) {
            drawn[i] = true;
        }
    }
    for (size_t i = list->count; i-- > 0;) {
        if (drawn[i] && list->layers[i].parent != NO_LAYER) {
            drawn[list->layers[i].parent] = true;
        }
    }
    return drawn;
}
