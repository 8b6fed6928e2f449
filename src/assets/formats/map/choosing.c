#include "assets/formats/map/choosing.h"

#include "assets/formats/map/measure.h"
#include "support/allocate.h"

#include <string.h>

#define EVERYTHING UINT32_MAX

/* A class is taken from the layers of the first rank that has any of it. So a hidden layer of
 * collision shapes counts, and a hidden draft of a visible layer does not. */
typedef enum {
    RANK_NAMED,
    RANK_VISIBLE,
    RANK_HIDDEN,
    RANK_COUNT
} Rank;

static Rank rank_of(const MapLayer *layer, const LayerChoice *choice) {
    if (choice->is_named && choice->drawn[layer->index]) {
        return RANK_NAMED;
    }
    return layer->is_hidden ? RANK_HIDDEN : RANK_VISIBLE;
}

ClassBits map_classes_in(const Map *map, const MapLayer *layer, const LayerChoice *choice) {
    ClassBits found = 0;
    for (size_t i = 0; i < layer->object_count; i++) {
        found |= choice->matches[layer->objects[i].traits];
    }
    for (size_t i = 0; i < layer->used_count; i++) {
        const Tile *tile = map_tile(map, layer->used[i]);
        /* An object has its tile's traits already, or others in their place. */
        found |= layer->objects ? 0 : choice->matches[tile->traits];
        for (size_t j = 0; j < tile->shape_count && choice->tiles == TILES_SHAPES; j++) {
            found |= choice->matches[tile->shapes[j].traits];
        }
    }
    return choice->searched[layer->index] ? found : 0;
}

static void take_classes(const Map *map, const MapLevel *level, LayerChoice *choice) {
    ClassBits found = 0;
    for (Rank rank = RANK_NAMED; rank < RANK_COUNT; rank++) {
        ClassBits wanted = ~found;
        for (size_t i = level->first_layer; i < level->end_layer; i++) {
            if (rank_of(&map->layers[i], choice) == rank) {
                choice->takes[i] = map_classes_in(map, &map->layers[i], choice) & wanted;
                found |= choice->takes[i];
            }
        }
    }
}

static bool is_chosen(const MapLayer *layer, const LayerChoice *choice) {
    return choice->drawn[layer->index] && (choice->is_named || !layer->is_hidden);
}

static void take_layers(const Map *map, const MapLevel *level, LayerChoice *choice) {
    LayerPart left_out = choice->tiles == TILES_FULL ? PART_COVERING_TILES : PART_COVERED_CELLS;
    for (size_t i = level->first_layer; i < level->end_layer; i++) {
        const MapLayer *layer = &map->layers[i];
        bool has_own = map_listed(map, layer)->kind != LAYER_GROUP && layer->part != left_out;
        choice->takes[i] = has_own && is_chosen(layer, choice) ? EVERYTHING : 0;
    }
}

/* Why the choice cannot be drawn from this layer; or NULL. */
static const char *fault_of(const MapLayer *layer, const LayerChoice *choice, bool is_taken) {
    /* It has lost the tiles that could tell whether it has a class. */
    if (layer->fault && is_chosen(layer, choice)) {
        return layer->fault;
    }
    if (is_taken && choice->tiles == TILES_SHAPES && layer->burden.has_isometric_shapes) {
        return "its tiles' shapes lie on an isometric grid, which hitmask does not draw; make the "
               "tileset orthogonal";
    }
    return is_taken && choice->tiles == TILES_ART ? layer->art_fault : NULL;
}

static bool check_layers(const Map *map, const MapLevel *level, const LayerChoice *choice,
                         Failure *failure) {
    for (size_t i = level->first_layer; i < level->end_layer; i++) {
        const char *fault = fault_of(&map->layers[i], choice, choice->takes[i]);
        if (fault) {
            failure_set(failure, NULL, "%s", fault);
            return map_blame_layer(map, level, &map->layers[i], failure);
        }
    }
    return true;
}

static void list_layers_with_classes(const Map *map, LayerChoice *choice) {
    const LayerList *list = &map->compositor.layers;
    memset(choice->drawn, 0, list->count * sizeof *choice->drawn);
    for (size_t i = 0; i < map->layer_count; i++) {
        for (int32_t at = (int32_t)map->layers[i].index; at != NO_LAYER && choice->takes[i];
             at = list->layers[at].parent) {
            choice->drawn[at] = true;
        }
    }
}

bool map_prepare(const Compositor *compositor, LayerChoice *choice, Failure *failure) {
    const Map *map = (const Map *)compositor;
    choice->takes = allocate(map->layer_count + 1, sizeof *choice->takes);
    double work = 0;
    for (const MapLevel *level = map->levels; level < map->levels + map->level_count; level++) {
        (choice->classes ? take_classes : take_layers)(map, level, choice);
        hmk_rect extent;
        if (!check_layers(map, level, choice, failure) ||
            !measure_level(map, level, choice, &work, &extent, failure)) {
            return false;
        }
        if (level->kind != LEVEL_CLIPPED) {
            choice->extent = extent;
        }
    }
    if (choice->classes) {
        list_layers_with_classes(map, choice);
    }
    return true;
}
