#include "assets/formats/map/remarks.h"

#include "assets/formats/map/choosing.h"
#include "support/allocate.h"
#include "support/text.h"

static const char *omission_text(unsigned omissions) {
    if (omissions & OMITS_ICONS) {
        return "LDtk's built-in icons are not drawn; use --tiles full for their cells";
    }
    return omissions & OMITS_TEXT ? "text is not drawn, so it is left out"
                                  : "tiles among a tile's collision shapes are left out";
}

static bool has_solid_pixel(const Cutout *art, int32_t min_alpha) {
    for (int32_t y = art->area.y; y < art->area.y + art->area.h; y++) {
        const uint8_t *row = art->picture->rgba + (size_t)y * (size_t)art->picture->width * 4;
        for (ptrdiff_t x = art->area.x; x < art->area.x + art->area.w; x++) {
            if (row[x * 4 + 3] >= min_alpha) {
                return true;
            }
        }
    }
    return false;
}

/* Water, and the tiles that only mark things for a game, are often translucent. */
static bool takes_only_faint_tiles(const Map *map, size_t index, const LayerChoice *choice) {
    const MapLayer *layer = &map->layers[index];
    bool takes_any = false;
    for (size_t i = 0; i < layer->used_count; i++) {
        const Tile *tile = map_tile(map, layer->used[i]);
        if (cutout_has_pixels(&tile->art) &&
            (!choice->classes || choice->matches[tile->traits] & choice->takes[index])) {
            if (has_solid_pixel(&tile->art, choice->min_alpha)) {
                return false;
            }
            takes_any = true;
        }
    }
    return takes_any;
}

static bool takes_object_outside(const MapLevel *level, const MapLayer *layer,
                                 const LayerChoice *choice, ClassBits takes) {
    /* One that only touches the edge from outside has no pixel within. */
    Box inner = {level->grid.left + 0.5, level->grid.top + 0.5, level->grid.right - 0.5,
                 level->grid.bottom - 0.5};
    for (size_t i = 0; i < layer->object_count && level->kind != LEVEL_INFINITE && choice->classes;
         i++) {
        const MapObject *object = &layer->objects[i];
        if ((choice->matches[object->traits] & takes) &&
            !boxes_meet(box_moved(object->bounds, layer->offset), inner)) {
            return true;
        }
    }
    return false;
}

static char *remark_on_layer(const Map *map, const MapLevel *level, size_t index,
                             const LayerChoice *choice) {
    const MapLayer *layer = &map->layers[index];
    const char *name = map_listed(map, layer)->name;
    unsigned omissions = layer->burden.omissions[choice->tiles];
    if (choice->takes[index] && omissions) {
        return allocate_format("layer \"%s\": %s", name, omission_text(omissions));
    }
    if (choice->takes[index] && choice->tiles == TILES_ART &&
        takes_only_faint_tiles(map, index, choice)) {
        return allocate_format("the tiles that are split off from layer \"%s\" are too faint to be "
                               "solid; lower --alpha, or use --tiles full",
                               name);
    }
    if (takes_object_outside(level, layer, choice, choice->takes[index])) {
        return allocate_format("an object of layer \"%s\" lies outside its level, so it is in no "
                               "mask; a pack still has it as an object",
                               name);
    }
    ClassBits missed =
        choice->classes ? map_classes_in(map, layer, choice) & ~choice->takes[index] : 0;
    for (const char *at = choice->classes; missed; at = names_next(at), missed >>= 1) {
        if (missed & 1) {
            return allocate_format(
                "layer \"%s\" has the class \"%.*s\" too, but is %s, so it is left out", name,
                (int)names_length(at), at, choice->is_named ? "not chosen" : "hidden");
        }
    }
    return NULL;
}

/* Why the whole choice may give nothing; or NULL. */
static char *remark_on_all(const Map *map, const LayerChoice *choice) {
    const char *objects = NULL;
    bool has_tiles = false;
    double work = 0;
    for (size_t i = 0; i < map->layer_count; i++) {
        const MapLayer *layer = &map->layers[i];
        if (choice->takes[i]) {
            has_tiles |= layer->burden.work[TILES_ART] > 0 || layer->image.picture;
            work += layer->burden.work[choice->tiles];
        } else if (layer->object_count > 0) {
            objects = map_listed(map, layer)->name;
        }
    }
    if (has_tiles && work == 0 && choice->tiles == TILES_SHAPES) {
        return allocate_text(
            map->levels->kind == LEVEL_CLIPPED
                ? "LDtk's tiles have no collision shapes; use --tiles art or full"
                : "none of its tiles has a collision shape; draw some in the tileset");
    }
    if (!has_tiles && objects && !choice->classes && !choice->is_split_off) {
        return allocate_format("objects count only when their layer is chosen, such as \"%s\"",
                               objects);
    }
    return NULL;
}

char *map_remark(const Compositor *compositor, const LayerChoice *choice) {
    const Map *map = (const Map *)compositor;
    for (const MapLevel *level = map->levels; level < map->levels + map->level_count; level++) {
        for (size_t i = level->first_layer; i < level->end_layer; i++) {
            char *remark = remark_on_layer(map, level, i, choice);
            if (remark) {
                return remark;
            }
        }
    }
    return remark_on_all(map, choice);
}
