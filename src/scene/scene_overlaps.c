#include "scene/scene_overlaps.h"

#include "scene/scene_state.h"
#include "support/allocate.h"

#include <stdlib.h>

static const Slot *slot_of_body(const Scene *scene, hmk_body body) {
    return hmk_world_user(scene->world, body);
}

Overlaps scene_overlaps(Scene *scene) {
    if (scene->overlaps_revision == scene->revision) {
        return scene->overlaps;
    }
    scene->overlaps_revision = scene->revision;
    hmk_step_result step = {0};
    bool has_stepped = !scene->world_failed && hmk_world_step(scene->world, &step) == HMK_OK;
    /* Pairs can outnumber sprites by far, so a lack of memory for them is not the end. */
    Overlap *pairs =
        has_stepped ? realloc(scene->pairs, (step.pair_count + 1) * sizeof *pairs) : NULL;
    if (!pairs) {
        scene->overlaps = (Overlaps){.failed = true};
        return scene->overlaps;
    }
    scene->pairs = pairs;
    scene->overlaps = (Overlaps){.pairs = pairs, .count = step.pair_count};
    for (size_t i = 0; i < step.pair_count; i++) {
        const Slot *a = slot_of_body(scene, step.pairs[i].a);
        const Slot *b = slot_of_body(scene, step.pairs[i].b);
        int64_t count = step.pairs[i].count > 0 ? step.pairs[i].count : 0;
        pairs[i] = a->index < b->index ? (Overlap){a->sprite.id, b->sprite.id, count}
                                       : (Overlap){b->sprite.id, a->sprite.id, count};
        scene->overlaps.total += count;
    }
    return scene->overlaps;
}

const hmk_world *scene_world(const Scene *scene) {
    return scene->world;
}

hmk_body scene_body(const Scene *scene, SpriteId id) {
    const Slot *slot = scene_slot(scene, id);
    return slot ? slot->body : 0;
}

int64_t scene_count_on_frame(Scene *scene, SpriteId id, int32_t frame) {
    const Slot *slot = scene_slot(scene, id);
    if (!slot) {
        return 0;
    }
    Asset *masks = slot->look.masks;
    Tag all = asset_tag(masks, NULL);
    hmk_shape shape;
    if (!asset_check_frames(masks, &all, NULL) ||
        !asset_shape(masks, frame, sprite_collider(&slot->sprite, slot->sprite.hitbox), &shape,
                     NULL)) {
        return 0;
    }
    hmk_body *found = allocate(scene->count, sizeof *found);
    hmk_query_options others = {.except = slot->body};
    hmk_vec at = slot->sprite.at;
    size_t count = hmk_world_query(scene->world, shape, at, &others, found, scene->count);
    int64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        const Slot *other = slot_of_body(scene, found[i]);
        int64_t shared = hmk_shape_overlap_count(shape, at, other->look.shape, other->sprite.at);
        total += shared > 0 ? shared : 0;
    }
    free(found);
    return total;
}
