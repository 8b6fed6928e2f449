/* Tiled's maps, as XML or JSON: one frame, which is drawn from the layers on demand. */
#include "assets/formats/tiled/draw.h"
#include "assets/formats/tiled/images.h"
#include "assets/formats/tiled/measure.h"
#include "assets/formats/tiled/object_layer.h"
#include "assets/formats/tiled/tile_layer.h"
#include "assets/formats/tiled/tilesets.h"
#include "support/allocate.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

static MapLayer read_look(JsonReader *json, const json_t *object, const MapLayer *group) {
    MapLayer layer = {.bounds = box_none(), .opacity = group->opacity * read_opacity(json, object)};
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
    JsonReader *json = &reading->json;
    /* Old maps place the image with these. */
    if (!member_of(object, "offsetx")) {
        layer->offset.x += read_length(json, object, "x");
        layer->offset.y += read_length(json, object, "y");
    }
    layer->repeats_x = read_switch(json, object, "repeatx", false);
    layer->repeats_y = read_switch(json, object, "repeaty", false);
    if (image_want(reading, reading->document, object, &layer->image)) {
        layer->bounds = (Box){0, 0, layer->image.area.w, layer->image.area.h};
    }
}

/* The usual mask does not need this layer, so its fault waits until it is chosen. */
static void put_off_failure(Reading *reading, const Layer *own, MapLayer *layer) {
    JsonReader *json = &reading->json;
    if (!json->failed || json->failure->cancelled) {
        return;
    }
    json->failed = false;
    layer->problem = allocate_text(json->failure->text);
    if (own->kind == LAYER_OBJECTS && own->is_shown) {
        sheet_note(&reading->load->source->sheet, "layer \"%.100s\" is not shown: %.400s",
                   own->name, layer->problem);
    }
    *json->failure = (Failure){0};
}

/* Adds one layer, without any members. */
static bool read_layer(Reading *reading, const json_t *object, int32_t parent) {
    static const LayerKind kinds[] = {LAYER_TILES, LAYER_OBJECTS, LAYER_IMAGE, LAYER_GROUP};
    static const MapLayer top = {.opacity = 1, .tint = {1, 1, 1, 1}};
    JsonReader *json = &reading->json;
    Map *map = reading->map;
    LayerList *list = &map->compositor.layers;
    const char *name = read_text(json, object, "name");
    name = name ? name : "";
    LayerKind kind = kinds[read_word(json, object, "type",
                                     KEYS("tilelayer", "objectgroup", "imagelayer", "group"))];
    bool is_visible = read_switch(json, object, "visible", true);
    MapLayer look = read_look(json, object, parent == NO_LAYER ? &top : &map->layers[parent]);
    if (!json->failed && reading_accept(reading, layer_list_add(list, name, parent, kind,
                                                                is_visible, json->failure))) {
        map->layers = allocate_room(map->layers, &map->layer_capacity, list->count, sizeof look);
        MapLayer *layer = &map->layers[list->count - 1];
        *layer = look;
        if (kind == LAYER_TILES) {
            read_tile_layer(reading, object, layer);
        } else if (kind == LAYER_OBJECTS) {
            read_object_layer(reading, object, layer);
        } else if (kind == LAYER_IMAGE) {
            read_image_layer(reading, object, layer);
        }
        if (kind != LAYER_TILES) {
            put_off_failure(reading, &list->layers[list->count - 1], layer);
        }
    }
    if (json->failed) {
        failure_explain(json->failure, NULL, "layer \"%.200s\"", name);
    }
    return !json->failed;
}

/* It goes no deeper than MAX_DEPTH. */
static void read_layers(Reading *reading, const json_t *group, int32_t parent) {
    const LayerList *list = &reading->map->compositor.layers;
    const json_t *layers = read_array(&reading->json, group, "layers");
    for (size_t i = 0; i < json_array_size(layers) && !reading->json.failed; i++) {
        const json_t *object = json_array_get(layers, i);
        if (read_layer(reading, object, parent) &&
            list->layers[list->count - 1].kind == LAYER_GROUP) {
            read_layers(reading, object, (int32_t)list->count - 1);
        }
    }
}

static void read_grid(Reading *reading, const json_t *root) {
    JsonReader *json = &reading->json;
    Map *map = reading->map;
    const char *orientation = read_text(json, root, "orientation");
    if (orientation && strcmp(orientation, "orthogonal") != 0) {
        read_fail(json,
                  "the map is %.40s%s, and hitmask draws only orthogonal maps; export it as an "
                  "image",
                  orientation, text_equal(orientation, "staggered") ? " isometric" : "");
    }
    read_require(json, root, KEYS("tilewidth", "tileheight"));
    map->cell_size.x = read_int(json, root, "tilewidth", 1, HMK_MAX_SIDE, 1);
    map->cell_size.y = read_int(json, root, "tileheight", 1, HMK_MAX_SIDE, 1);
    const char *order = read_text(json, root, "renderorder");
    map->draws_leftwards = order && strstr(order, "left");
    map->draws_upwards = order && strstr(order, "up");
    map->is_infinite = read_switch(json, root, "infinite", false);
    map->grid = box_none();
    if (map->is_infinite) {
        return;
    }
    read_require(json, root, KEYS("width", "height"));
    double width = read_int(json, root, "width", 1, INT32_MAX, 1);
    double height = read_int(json, root, "height", 1, INT32_MAX, 1);
    map->grid = (Box){0, 0, width * map->cell_size.x, height * map->cell_size.y};
    if (!json->failed &&
        reading_accept(reading, measure_extent(map, map->grid, &(hmk_rect){0}, json->failure))) {
        map->base = (int32_t)map->grid.bottom;
    }
}

static void read_map(Reading *reading) {
    Source *source = reading->load->source;
    Map *map = reading->map;
    read_grid(reading, reading->document->root);
    tilesets_read(reading);
    read_layers(reading, reading->document->root, NO_LAYER);
    hmk_rect extent;
    if (reading->json.failed ||
        !reading_accept(reading, measure_map(map, &extent, reading->json.failure))) {
        return;
    }
    images_decode(reading);
    Frame frame = frame_of_compositor(&map->compositor, 0, extent);
    /* With y down, this edge becomes 0, and so everything is where Tiled shows it. */
    frame.art_height = map->base;
    char *name = path_stem(source->path);
    sheet_add_frame(&source->sheet, frame, name);
    free(name);
}

static bool read_file(const Load *load, const Buffer *file) {
    Source *source = load->source;
    TiledKind kind = tiled_kind(file->bytes, file->size);
    if (kind != TILED_MAP) {
        return FAIL(load->failure, source->path, "a Tiled %s, not a map; open a map that uses it",
                    kind == TILED_TILESET ? "tileset" : "template");
    }
    Map *map = allocate(1, sizeof *map);
    map->compositor = (Compositor){.layers.has_tile_shapes = true,
                                   .paint = map_paint,
                                   .check = map_check,
                                   .remark = map_remark,
                                   .destroy = map_destroy};
    source->compositor = &map->compositor;
    Reading *reading = allocate(1, sizeof *reading);
    reading->json.failure = load->failure;
    reading->load = load;
    reading->map = map;
    reading->document = reading_parse(reading, source->path, file);
    if (reading->document) {
        read_map(reading);
    }
    bool done = !reading->json.failed;
    if (!done) {
        failure_name_file(load->failure, source->path);
    }
    images_forget(reading);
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
