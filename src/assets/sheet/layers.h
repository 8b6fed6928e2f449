/* The layers of a file that has them, and finding them by name. */
#ifndef HITMASK_APP_LAYERS_H
#define HITMASK_APP_LAYERS_H

#include "assets/sheet/traits.h"

#define MAX_LAYERS 4096
#define MAX_LAYER_NAME 256
#define NO_LAYER (-1)

/** Pixels and tiles make the mask by default; objects and images only when they are chosen. */
typedef enum {
    LAYER_GROUP,
    LAYER_PIXELS,
    LAYER_TILES,
    LAYER_OBJECTS,
    LAYER_IMAGE
} LayerKind;

typedef struct {
    char *name;     /* one line of UTF-8 */
    int32_t parent; /* an earlier group, or NO_LAYER */
    LayerKind kind;
    bool is_visible;    /* its own switch */
    bool is_shown;      /* it and all its groups are visible */
    bool is_background; /* it is opaque all over */
    uint8_t opacity;    /* what it and its groups leave of an opaque pixel */
} Layer;

/** From the bottom up, with each group before its members. Start from zero. */
typedef struct {
    Layer *layers;
    size_t count, capacity;
    bool is_map;       /* a recipe's `tiles` and `classes` apply */
    TraitsList traits; /* of a map's tiles and objects */
} LayerList;

/** Fails past MAX_LAYERS, naming no file. */
bool layer_list_add(LayerList *list, const char *name, int32_t parent, LayerKind kind,
                    bool is_visible, Failure *failure);

void layer_list_free(LayerList *list);

/** Its groups' names and its own, such as "cave/walls". Free it. */
char *layer_path(const LayerList *list, size_t index);

/** Whether `length` bytes are its name, or its path from any of its groups. */
bool layer_is_called(const LayerList *list, size_t index, const char *name, size_t length);

/** Whether any layer is so called. */
bool layers_have(const LayerList *list, const char *name);

/** A flag for each layer, to be freed. `names` are a recipe's: each takes all the layers so called,
 *  even hidden ones, and a group's visible members. NULL if one is unknown; that names no file. */
bool *layers_choose(const LayerList *list, const char *names, Failure *failure);

#endif
