#include "assets/formats/map/loading.h"

#include "assets/formats/map/choosing.h"
#include "assets/formats/map/draw.h"
#include "assets/formats/map/images.h"
#include "assets/formats/map/measure.h"
#include "assets/formats/map/remarks.h"
#include "support/allocate.h"

#include <stdlib.h>

MapReading map_begin(const Load *load) {
    Map *map = allocate(1, sizeof *map);
    map->compositor = (Compositor){.layers.is_map = true,
                                   .paint = map_paint,
                                   .prepare = map_prepare,
                                   .remark = map_remark,
                                   .destroy = map_destroy};
    /* The first traits are those of anything that has none. */
    traits_list_add(&map->compositor.layers.traits, (Traits){0});
    load->source->compositor = &map->compositor;
    return (MapReading){.json.failure = load->failure, .load = load, .map = map};
}

static void add_frames(MapReading *reading) {
    Source *source = reading->load->source;
    const Map *map = reading->map;
    char *stem = path_stem(source->path);
    double work = 0;
    for (size_t i = 0; i < map->level_count && !reading->json.failed; i++) {
        const MapLevel *level = &map->levels[i];
        hmk_rect extent;
        if (map_accept(reading,
                       measure_level(map, level, NULL, &work, &extent, reading->json.failure))) {
            Frame frame = frame_of_compositor(&map->compositor, i, extent);
            /* With y down, this edge becomes 0, and so everything is where the editor shows it. */
            frame.art_height = level->base;
            sheet_add_frame(&source->sheet, frame, level->name ? level->name : stem);
        }
    }
    free(stem);
}

/* A mask that needs the layer is refused, so any that is made gets only a note. */
static void tell_of_fault(Source *source, const Map *map, const MapLevel *level,
                          const MapLayer *layer) {
    const char *fault = layer->fault ? layer->fault : layer->art_fault;
    if (!fault) {
        return;
    }
    char *label = map_layer_label(map, level, layer);
    sheet_note(&source->sheet, "%s has a fault: %s", label, fault);
    if (!source->fault && map_listed(map, layer)->kind == LAYER_TILES) {
        source->fault = allocate_format("%s: %s", label, fault);
    }
    free(label);
}

/* Shapes and IntGrid cells are solid at any opacity. */
static bool has_only_pixels(const Map *map, const MapLayer *layer) {
    for (size_t i = 0; i < layer->object_count; i++) {
        if (!layer->objects[i].cell) {
            return false;
        }
    }
    return layer->image.picture || (layer->used_count > 0 && !map_tile(map, layer->used[0])->color);
}

static void list_opacity(Map *map, const MapLayer *layer) {
    if (has_only_pixels(map, layer)) {
        Ink ink = ink_of(layer, 1);
        map->compositor.layers.layers[layer->index].opacity =
            (uint8_t)((ink.opacity * ink.tint[3] + 127) / 255);
    }
}

bool map_finish(MapReading *reading) {
    Source *source = reading->load->source;
    Map *map = reading->map;
    add_frames(reading);
    images_decode(reading);
    images_forget(reading);
    if (reading->json.failed) {
        failure_name_file(reading->json.failure, source->path);
        return false;
    }
    for (const MapLevel *level = map->levels; level < map->levels + map->level_count; level++) {
        for (size_t i = level->first_layer; i < level->end_layer; i++) {
            tell_of_fault(source, map, level, &map->layers[i]);
            list_opacity(map, &map->layers[i]);
        }
    }
    return true;
}
