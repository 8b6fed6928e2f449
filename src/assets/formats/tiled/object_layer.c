#include "assets/formats/tiled/object_layer.h"

#include "assets/formats/map/measure.h"
#include "assets/formats/map/properties.h"
#include "assets/formats/tiled/figures.h"
#include "assets/formats/tiled/tilesets.h"
#include "assets/formats/tiled/traits.h"
#include "support/allocate.h"
#include "support/text.h"

#include <math.h>
#include <stdlib.h>

static uint32_t read_cell(Reading *reading, ObjectSource source) {
    const json_t *owner = object_with(source, "gid");
    double number = read_number(&reading->base.json, owner, "gid", 0);
    if (!number_is_whole(number, INT32_MIN, UINT32_MAX)) {
        read_fail(&reading->base.json, "\"gid\" must be a whole number below 2^32");
    }
    uint32_t gid = reading->base.json.failed ? 0 : (uint32_t)(int64_t)number;
    if (owner == source.own || (gid & TILE_BITS) == 0) {
        return cell_of_gid(reading, gid);
    }
    return cell_of_template_gid(reading, source.template, gid);
}

/* Old maps give a tile object no size. The tileset's offset moves its rectangle too. */
static Figure rectangle_of_tile(Reading *reading, ObjectSource source, const Tile *tile) {
    hmk_vecf size = object_size(reading, source);
    size = (hmk_vecf){size.x != 0 ? size.x : tile->size.x, size.y != 0 ? size.y : tile->size.y};
    Affine mirror =
        affine_of((hmk_vecf){0, 0}, (hmk_vecf){copysign(1, size.x), copysign(1, size.y)});
    size = (hmk_vecf){fabs(size.x), fabs(size.y)};
    Box box = {-tile->anchor.x * size.x, -tile->anchor.y * size.y, (1 - tile->anchor.x) * size.x,
               (1 - tile->anchor.y) * size.y};
    return figure_of_box(&reading->base, box_moved(box, tile_offset(tile, tile_fitted(tile, size))),
                         affine_within(mirror, object_place(reading, source)));
}

/* What stands for a tile that cannot be read. */
static const Tile lost_tile = {.size = {1, 1}, .anchor = {0, 1}};

/* The layer's other objects are still read, for the game and for masks that do not need this one.
 * True if there was a failure. */
static bool put_off_failure(Reading *reading, int32_t id, bool is_visible, MapLayer *layer) {
    JsonReader *json = &reading->base.json;
    if (!json->failed) {
        return false;
    }
    failure_explain(json->failure, NULL, "object %d", id);
    char *fault = map_put_off_failure(&reading->base);
    if (fault && !is_visible) {
        sheet_note(&reading->base.load->source->sheet, "a hidden object has a fault: %s", fault);
    } else if (!layer->fault) {
        layer->fault = allocate_text(fault);
    }
    free(fault);
    return true;
}

static Box bounds_of(const Figure *figure) {
    Box bounds = figure->points ? box_none() : affine_bounds(figure->place, figure->box);
    for (size_t i = 0; figure->points && i < figure->point_count; i++) {
        hmk_vecf point = affine_apply(figure->place, figure->points[i]);
        bounds = box_join(bounds, (Box){point.x, point.y, point.x, point.y});
    }
    return bounds;
}

static void list_object(Reading *reading, ObjectSource source, const MapObject *object,
                        const MapLayer *layer, int32_t id) {
    NumberText number = number_text(id);
    hmk_object listed = {.name = json_string_value(member_of(object_with(source, "name"), "name")),
                         .layer = map_listed(reading->base.map, layer)->name,
                         .id = member_of(source.own, "id") ? number.text : NULL};
    map_list_object(&reading->base, listed, object->traits,
                    box_moved(bounds_of(&object->figure), layer->offset));
}

static void add_object(Reading *reading, const json_t *own, int32_t id, MapLayer *layer) {
    JsonReader *json = &reading->base.json;
    Map *map = reading->base.map;
    id = read_int(json, own, "id", 0, INT32_MAX, id);
    /* Its own switch is read first, since nothing is read once its template has failed. */
    bool is_visible = read_switch(json, own, "visible", true);
    ObjectSource source = object_source(reading, reading->document, own);
    is_visible = read_switch(json, object_with(source, "visible"), "visible", is_visible);
    MapObject object = {.order = layer->object_count, .cell = read_cell(reading, source)};
    bool is_whole = !put_off_failure(reading, id, is_visible, layer);

    const Tile *tile = object.cell ? map_tile(map, object.cell) : &lost_tile;
    object.traits = read_traits(reading, tile->traits, template_of(source), own);
    object.opacity = read_fraction(json, object_with(source, "opacity"), "opacity", 1);
    bool is_tile = read_number(json, object_with(source, "gid"), "gid", 0) != 0;
    unsigned omitted = 0;
    object.figure =
        is_tile ? rectangle_of_tile(reading, source, tile) : read_figure(reading, source, &omitted);
    list_object(reading, source, &object, layer, id);
    is_whole &= !put_off_failure(reading, id, is_visible, layer);

    if (is_visible) {
        burden_add(&layer->burden, &(Burden){.omissions = {omitted, omitted, omitted}}, 1);
    }
    if (is_whole && is_visible && object.figure.kind != FIGURE_NONE && (object.cell || !is_tile)) {
        measure_object(map, layer, &object);
        layer->objects[layer->object_count++] = object;
    } else {
        free(object.figure.points);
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
    JsonReader *json = &reading->base.json;
    bool is_in_order = text_equal(read_text(json, object, "draworder"), "index");
    const json_t *objects = read_array(json, object, "objects");
    layer->objects = allocate(json_array_size(objects) + 1, sizeof *layer->objects);
    for (size_t i = 0; i < json_array_size(objects) && !json->failed; i++) {
        add_object(reading, json_array_get(objects, i), (int32_t)i + 1, layer);
    }
    if (!is_in_order) {
        qsort(layer->objects, layer->object_count, sizeof *layer->objects, compare_heights);
    }
}
