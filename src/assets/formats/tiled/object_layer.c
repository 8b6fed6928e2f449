#include "assets/formats/tiled/object_layer.h"

#include "assets/formats/tiled/figures.h"
#include "assets/formats/tiled/measure.h"
#include "assets/formats/tiled/tilesets.h"
#include "support/allocate.h"
#include "support/text.h"

#include <math.h>
#include <stdlib.h>

static uint32_t read_cell(Reading *reading, ObjectSource source) {
    const json_t *owner = object_with(source, "gid");
    double number = read_number(&reading->json, owner, "gid", 0);
    if (!number_is_whole(number, INT32_MIN, UINT32_MAX)) {
        read_fail(&reading->json, "\"gid\" must be a whole number below 2^32");
    }
    uint32_t gid = reading->json.failed ? 0 : (uint32_t)(int64_t)number;
    if (owner == source.own || (gid & TILE_BITS) == 0) {
        return cell_of_gid(reading, gid);
    }
    return cell_of_template_gid(reading, source.template, gid);
}

/* Old maps give a tile object no size. */
static Figure rectangle_of_tile(Reading *reading, ObjectSource source, const Tile *tile) {
    hmk_vecf size = object_size(reading, source);
    size = (hmk_vecf){size.x != 0 ? size.x : tile->size.x, size.y != 0 ? size.y : tile->size.y};
    Box box = {-tile->anchor.x * fabs(size.x), -tile->anchor.y * fabs(size.y),
               (1 - tile->anchor.x) * fabs(size.x), (1 - tile->anchor.y) * fabs(size.y)};
    Affine mirror =
        affine_of((hmk_vecf){0, 0}, (hmk_vecf){copysign(1, size.x), copysign(1, size.y)});
    return figure_of_box(reading, box, affine_within(mirror, object_place(reading, source)));
}

static void add_object(Reading *reading, const json_t *own, MapLayer *layer) {
    JsonReader *json = &reading->json;
    ObjectSource source = object_source(reading, reading->document, own);
    if (!read_switch(json, object_with(source, "visible"), "visible", true)) {
        return;
    }
    MapObject object = {.order = layer->object_count, .cell = read_cell(reading, source)};
    object.opacity = read_opacity(json, object_with(source, "opacity"));
    unsigned omitted = 0;
    if (object.cell) {
        object.figure = rectangle_of_tile(reading, source, map_tile(reading->map, object.cell));
    } else {
        object.figure = read_figure(reading, source, &omitted);
    }
    burden_add(&layer->burden, &(Burden){.omissions = {omitted, omitted, omitted}}, 1);
    if (object.figure.kind != FIGURE_NONE) {
        measure_object(reading->map, layer, &object);
        layer->objects[layer->object_count++] = object;
    }
}

static int compare_heights(const void *first, const void *second) {
    const MapObject *a = first;
    const MapObject *b = second;
    if (a->figure.place.at.y != b->figure.place.at.y) {
        return a->figure.place.at.y < b->figure.place.at.y ? -1 : 1;
    }
    return (a->order > b->order) - (a->order < b->order);
}

void read_object_layer(Reading *reading, const json_t *object, MapLayer *layer) {
    JsonReader *json = &reading->json;
    bool is_in_order = text_equal(read_text(json, object, "draworder"), "index");
    const json_t *objects = read_array(json, object, "objects");
    layer->objects = allocate(json_array_size(objects) + 1, sizeof *layer->objects);
    for (size_t i = 0; i < json_array_size(objects) && !json->failed; i++) {
        const json_t *own = json_array_get(objects, i);
        int32_t id = read_int(json, own, "id", 0, INT32_MAX, (int32_t)i + 1);
        add_object(reading, own, layer);
        if (json->failed) {
            failure_explain(json->failure, NULL, "object %d", id);
        }
    }
    if (!is_in_order) {
        qsort(layer->objects, layer->object_count, sizeof *layer->objects, compare_heights);
    }
}
