#include "editor/document/frame_map.h"

#include "support/allocate.h"

#include <stdlib.h>

FrameMap frame_map_create(int32_t count) {
    FrameMap map = {.sources = allocate((size_t)count, sizeof *map.sources), .count = count};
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
} Targets;

static Targets targets_create(const FrameMap *map) {
    Targets targets = {map, allocate((size_t)map->count, sizeof(int32_t)),
                       allocate((size_t)map->count, sizeof(int32_t))};
    for (int32_t frame = 0; frame < map->count; frame++) {
        targets.first[frame] = NO_FRAME;
    }
    for (int32_t frame = map->count; frame-- > 0;) {
        int32_t source = map->sources[frame];
        if (source != NO_FRAME) {
            targets.next[frame] = targets.first[source];
            targets.first[source] = frame;
        }
    }
    return targets;
}

static void targets_free(Targets *targets) {
    free(targets->first);
    free(targets->next);
}

/* The frame after `target` that gets the work of `source`, or for NO_FRAME the first. */
static int32_t next_target(const Targets *targets, int32_t source, int32_t target) {
    const FrameMap *map = targets->map;
    if (source == EVERY_FRAME && map->every_frame == EVERY_FRAME_IS_SPLIT) {
        target = target == NO_FRAME ? 0 : target + 1;
        while (target < map->count && map->sources[target] == NO_FRAME) {
            target++;
        }
        return target < map->count ? target : NO_FRAME;
    }
    if (source == EVERY_FRAME || source >= map->count) {
        bool stays = source != EVERY_FRAME || map->every_frame == EVERY_FRAME_STAYS;
        return stays && target == NO_FRAME ? source : NO_FRAME;
    }
    return target == NO_FRAME ? targets->first[source] : targets->next[target];
}

const Stroke *frame_map_strokes(const FrameMap *map, Store *store, const Stroke *latest) {
    Targets targets = targets_create(map);
    size_t count = 0;
    const Stroke **old = strokes_in_order(latest, NULL, &count);
    latest = NULL;
    /* The legs of one line go to a frame together, so that the scene's file still joins them. */
    for (size_t start = 0, end = 0; start < count; start = end) {
        int32_t source = old[start]->frame;
        while (end < count && old[end]->frame == source) {
            end++;
        }
        for (int32_t target = NO_FRAME;
             (target = next_target(&targets, source, target)) != NO_FRAME;) {
            for (size_t i = start; i < end; i++) {
                Stroke copy = *old[i];
                copy.frame = target;
                latest = store_stroke(store, latest, copy);
            }
        }
    }
    free((void *)old);
    targets_free(&targets);
    return latest;
}

void frame_map_hitbox(const FrameMap *map, Store *store, Hitbox *hitbox) {
    Targets targets = targets_create(map);
    HitboxShape *shapes = NULL;
    size_t count = 0;
    size_t capacity = 0;
    /* Once it is past the limit the recipe will be refused, so more would be wasted. */
    for (size_t i = 0; i < hitbox->shape_count && count <= MAX_HITBOX_SHAPES; i++) {
        HitboxShape shape = hitbox->shapes[i];
        int32_t source = shape.frame;
        for (shape.frame = NO_FRAME;
             (shape.frame = next_target(&targets, source, shape.frame)) != NO_FRAME;) {
            APPEND(shapes, count, capacity, shape);
        }
    }
    hitbox->shapes = store_list(store, shapes, count, sizeof *shapes);
    hitbox->shape_count = count;
    hitbox->strokes = frame_map_strokes(map, store, hitbox->strokes);
    free(shapes);
    targets_free(&targets);
}
