#include "editor/document/frame_map.h"

#include "support/allocate.h"

#include <stdlib.h>

FrameMap frame_map_create(int32_t count) {
    FrameMap map = {.sources = allocate((size_t)count + 1, sizeof *map.sources), .count = count};
    for (int32_t frame = 0; frame < count; frame++) {
        map.sources[frame] = frame;
    }
    return map;
}

/* The map turned round: the frames that get one frame's work, as a chain that NO_FRAME ends. */
typedef struct {
    const FrameMap *map;
    int32_t *first; /* by source */
    int32_t *next;  /* by the frame before in the chain */
} Heirs;

static Heirs heirs_create(const FrameMap *map) {
    Heirs heirs = {map, allocate((size_t)map->count + 1, sizeof(int32_t)),
                   allocate((size_t)map->count + 1, sizeof(int32_t))};
    for (int32_t frame = 0; frame < map->count; frame++) {
        heirs.first[frame] = NO_FRAME;
    }
    for (int32_t frame = map->count; frame-- > 0;) {
        int32_t source = map->sources[frame];
        if (source != NO_FRAME) {
            heirs.next[frame] = heirs.first[source];
            heirs.first[source] = frame;
        }
    }
    return heirs;
}

static void heirs_free(Heirs *heirs) {
    free(heirs->first);
    free(heirs->next);
}

/* The frame after `heir` that gets the work of `source`, or for NO_FRAME the first. */
static int32_t next_heir(const Heirs *heirs, int32_t source, int32_t heir) {
    const FrameMap *map = heirs->map;
    if (source == EVERY_FRAME && map->every_frame == EVERY_FRAME_IS_SPLIT) {
        heir = heir == NO_FRAME ? 0 : heir + 1;
        while (heir < map->count && map->sources[heir] == NO_FRAME) {
            heir++;
        }
        return heir < map->count ? heir : NO_FRAME;
    }
    if (source == EVERY_FRAME || source >= map->count) {
        bool stays = source != EVERY_FRAME || map->every_frame == EVERY_FRAME_STAYS;
        return stays && heir == NO_FRAME ? source : NO_FRAME;
    }
    return heir == NO_FRAME ? heirs->first[source] : heirs->next[heir];
}

const Stroke *frame_map_strokes(const FrameMap *map, Store *store, const Stroke *latest) {
    Heirs heirs = heirs_create(map);
    size_t count = 0;
    const Stroke **old = strokes_in_order(latest, NULL, &count);
    latest = NULL;
    /* The legs of one line go to a frame together, so that the scene's file still joins them. */
    for (size_t start = 0, end = 0; start < count; start = end) {
        int32_t source = old[start]->frame;
        while (end < count && old[end]->frame == source) {
            end++;
        }
        for (int32_t heir = NO_FRAME; (heir = next_heir(&heirs, source, heir)) != NO_FRAME;) {
            for (size_t i = start; i < end; i++) {
                Stroke copy = *old[i];
                copy.frame = heir;
                latest = store_stroke(store, latest, copy);
            }
        }
    }
    free((void *)old);
    heirs_free(&heirs);
    return latest;
}

void frame_map_hitbox(const FrameMap *map, Store *store, Hitbox *hitbox) {
    Heirs heirs = heirs_create(map);
    HitboxShape *shapes = NULL;
    size_t count = 0;
    size_t capacity = 0;
    /* Once it is past the limit the recipe will be refused, so more would be wasted. */
    for (size_t i = 0; i < hitbox->shape_count && count <= MAX_HITBOX_SHAPES; i++) {
        HitboxShape shape = hitbox->shapes[i];
        int32_t source = shape.frame;
        for (shape.frame = NO_FRAME;
             (shape.frame = next_heir(&heirs, source, shape.frame)) != NO_FRAME;) {
            APPEND(shapes, count, capacity, shape);
        }
    }
    hitbox->shapes = store_list(store, shapes, count, sizeof *shapes);
    hitbox->shape_count = count;
    hitbox->strokes = frame_map_strokes(map, store, hitbox->strokes);
    free(shapes);
    heirs_free(&heirs);
}
