/* Tiled's maps, as XML or JSON: one frame, which is drawn from the layers on demand. */
#include "assets/formats/map/loading.h"
#include "assets/formats/map/properties.h"
#include "assets/formats/tiled/object_layer.h"
#include "assets/formats/tiled/tile_layer.h"
#include "assets/formats/tiled/tilesets.h"
#include "assets/formats/tiled/traits.h"
#include "support/allocate.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

static MapLayer read_look(JsonReader *json, const json_t *object, const MapLayer *group) {
    MapLayer layer = {.opacity = group->opacity * read_fraction(json, object, "opacity", 1)};
    layer.offset.x = group->offset.x + read_length(json, object, "offsetx");
    layer.offset.y = group->offset.y + read_length(json, object, "offsety");
    uint32_t tint = UINT32_MAX;
    read_color(json, object, "tintcolor", &tint);
    static const int shifts[4] = {16, 8, 0, 24};
    for (int i = 0; i < 4; i++) {
        layer.tint[i] = group->tint[i] * (tint >> shifts[i] & 255) / 255;
    }
    return layer;
}

static void read_image_layer(Reading *reading, const json_t *object, MapLayer *layer) {
    JsonReader *json = &reading->base.json;
    /* Old maps place the image with these. */
    if (!member_of(object, "offsetx")) {
        layer->offset.x += read_length(json, object, "x");
        layer->offset.y += read_length(json, object, "y");
    }
    layer->repeats_x = read_switch(json, object, "repeatx", false);
    layer->repeats_y = read_switch(json, object, "repeaty", false);
    if (read_image(reading, reading->document, object, &layer->image)) {
        layer->bounds = (Box){0, 0, layer->image.area.w, layer->image.area.h};
    }
}

/* A mask may not need this layer, so its fault waits until it is chosen. */
static void read_contents(Reading *reading, const json_t *object, MapLayer *layer) {
    LayerKind kind = map_listed(reading->base.map, layer)->kind;
    if (kind == LAYER_TILES) {
        read_tile_layer(reading, object, layer);
    } else if (kind == LAYER_OBJECTS) {
        read_object_layer(reading, object, layer);
    } else if (kind == LAYER_IMAGE) {
        read_image_layer(reading, object, layer);
    }
    if (reading->base.json.failed) {
        map_layer_clear_chunks(layer);
        free(layer->fault);
        layer->fault = map_put_off_failure(&reading->base);
    }
}

/* Adds one layer, without any members. */
static bool read_layer(Reading *reading, const json_t *object, int32_t parent) {
    static const LayerKind kinds[] = {LAYER_TILES, LAYER_OBJECTS, LAYER_IMAGE, LAYER_GROUP};
    static const MapLayer top = {.opacity = 1, .tint = {1, 1, 1, 1}};
    JsonReader *json = &reading->base.json;
    Map *map = reading->base.map;
    LayerList *list = &map->compositor.layers;
    const char *name = read_text(json, object, "name");
    name = name ? name : "";
    LayerKind kind = kinds[read_word(json, object, "type",
                                     KEYS("tilelayer", "objectgroup", "imagelayer", "group"))];
    bool is_visible = read_switch(json, object, "visible", true);
    MapLayer look = read_look(json, object, parent == NO_LAYER ? &top : &map->layers[parent]);
    if (!json->failed && map_accept(&reading->base, layer_list_add(list, name, parent, kind,
                                                                   is_visible, json->failure))) {
        look.index = list->count - 1;
        look.is_hidden = !list->layers[look.index].is_shown;
        look.cell_size = reading->cell_size;
        read_contents(reading, object, map_add_layer(&reading->base, look));
    }
    if (json->failed) {
        failure_explain(json->failure, NULL, "layer \"%.200s\"", name);
    }
    return !json->failed;
}

/* It goes no deeper than MAX_DEPTH. */
static void read_layers(Reading *reading, const json_t *group, int32_t parent) {
    const LayerList *list = &reading->base.map->compositor.layers;
    const json_t *layers = read_array(&reading->base.json, group, "layers");
    for (size_t i = 0; i < json_array_size(layers) && !reading->base.json.failed; i++) {
        const json_t *object = json_array_get(layers, i);
        if (read_layer(reading, object, parent) &&
            list->layers[list->count - 1].kind == LAYER_GROUP) {
            read_layers(reading, object, (int32_t)list->count - 1);
        }
    }
}

static void read_grid(Reading *reading, const json_t *root) {
    JsonReader *json = &reading->base.json;
    Map *map = reading->base.map;
    const char *orientation = read_text(json, root, "orientation");
    if (orientation && strcmp(orientation, "orthogonal") != 0) {
        read_fail(json,
                  "the map is %.40s%s, and hitmask draws only orthogonal maps; export it as an "
                  "image",
                  orientation, text_equal(orientation, "staggered") ? " isometric" : "");
    }
    read_require(json, root, KEYS("tilewidth", "tileheight"));
    reading->cell_size.x = read_int(json, root, "tilewidth", 1, HMK_MAX_SIDE, 1);
    reading->cell_size.y = read_int(json, root, "tileheight", 1, HMK_MAX_SIDE, 1);
    const char *order = read_text(json, root, "renderorder");
    map->draws_leftwards = order && strstr(order, "left");
    map->draws_upwards = order && strstr(order, "up");
    if (read_switch(json, root, "infinite", false)) {
        map_add_level(&reading->base, NULL, LEVEL_INFINITE, (hmk_vecf){0, 0});
        return;
    }
    read_require(json, root, KEYS("width", "height"));
    double width = read_int(json, root, "width", 1, INT32_MAX, 1);
    double height = read_int(json, root, "height", 1, INT32_MAX, 1);
    map_add_level(&reading->base, NULL, LEVEL_FINITE,
                  (hmk_vecf){width * reading->cell_size.x, height * reading->cell_size.y});
}

static void read_map(Reading *reading, const json_t *root) {
    read_grid(reading, root);
    tilesets_read(reading);
    read_layers(reading, root, NO_LAYER);
    json_t *properties = properties_create();
    gather_properties(properties, root);
    map_list_level(&reading->base, NULL, properties);
}

static bool read_file(const Load *load, const Buffer *file) {
    Source *source = load->source;
    TiledKind kind = tiled_kind(file->bytes, file->size);
    if (kind != TILED_MAP) {
        return FAIL(load->failure, source->path, "a Tiled %s, not a map; open a map that uses it",
                    kind == TILED_TILESET ? "tileset" : "template");
    }
    Reading *reading = allocate(1, sizeof *reading);
    reading->base = map_begin(load);
    MapDocument *document = reading_parse(reading, source->path, file);
    if (document) {
        reading->document = document;
        read_map(reading, document->root);
    }
    bool done = map_finish(&reading->base);
    if (done) {
        tilesets_note_faults(reading);
    }
    document_destroy(document);
    tilesets_forget(reading);
    reading_close_documents(reading);
    free(reading);
    return done;
}

static Purpose purpose_of(const TextFile *text) {
    return tiled_kind(text->bytes, text->size) == TILED_MAP ? PURPOSE_MAP : PURPOSE_OTHER;
}

static bool recognises(const void *bytes, size_t size) {
    return tiled_kind(bytes, size) != TILED_OTHER;
}

const Reader tiled_reader = {{"tmx", "tmj"}, recognises, PURPOSE_MAP, purpose_of, read_file};
