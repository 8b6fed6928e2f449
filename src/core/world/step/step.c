/* A step. The broad phase lists candidate pairs, the narrow phase tests their shapes, and the hits
 * are merged with the last step's pairs. Both lists are sorted by id, so one pass tells which pairs
 * began, lasted and ended. */
#include "core/world/step/phases.h"

/* Sorts by the higher slot, swaps each key's halves, and sorts by the lower. The sort keeps the
 * order of equals, so the pairs end in order of both. */
static bool sort_hits(hmk_world *world) {
    uint64_t *keys = world->found.items;
    const size_t count = world->found.count;
    if (count > 0 && !hmki_reserve(&world->allocator, &world->spare, count, sizeof *keys)) {
        return false;
    }
    hmki_sort_keys(keys, count, world->spare.items);
    for (size_t i = 0; i < count; i++) {
        keys[i] = keys[i] << 32 | keys[i] >> 32;
    }
    hmki_sort_keys(keys, count, world->spare.items);
    return true;
}

static hmk_pair pair_of_hit(const hmk_world *world, size_t index) {
    const uint64_t key = ((const uint64_t *)world->found.items)[index];
    return (hmk_pair){body_in_slot(world, (uint32_t)(key >> 32)),
                      body_in_slot(world, (uint32_t)key),
                      world->count_pixels ? ((const int64_t *)world->spare.items)[index] : 0};
}

static uint64_t slots_of_pair(const hmk_pair *pair) {
    return pair->a >> 32 << 32 | pair->b >> 32;
}

static void push_pair(item_list *list, hmk_pair pair) {
    HMKI_ASSERT(list->count < list->capacity);
    ((hmk_pair *)list->items)[list->count++] = pair;
}

/* An old pair that was not found again has ended if either body changed. Otherwise it was not
 * tested, and lasts. */
static void carry_over(hmk_world *world, hmk_pair pair) {
    const bool is_changed = world->is_changed[pair.a >> 32] | world->is_changed[pair.b >> 32];
    push_pair(is_changed ? &world->ended : &world->next_pairs, pair);
}

static void merge_pairs(hmk_world *world) {
    const hmk_pair *old = world->pairs.items;
    const uint64_t *keys = world->found.items;
    size_t next_old = 0;
    for (size_t i = 0; i < world->found.count; i++) {
        while (next_old < world->pairs.count && slots_of_pair(&old[next_old]) < keys[i]) {
            carry_over(world, old[next_old++]);
        }

        /* The broad phase must have reported each pair once. */
        HMKI_ASSERT(i == 0 || keys[i - 1] < keys[i]);
        const hmk_pair pair = pair_of_hit(world, i);
        push_pair(&world->next_pairs, pair);
        if (next_old < world->pairs.count && old[next_old].a == pair.a &&
            old[next_old].b == pair.b) {
            next_old++;
        } else {
            push_pair(&world->began, pair);
        }
    }
    while (next_old < world->pairs.count) {
        carry_over(world, old[next_old++]);
    }
}

/* Every list gets room for the most that any could need, so that later steps seldom allocate. */
static bool make_room_for_pairs(hmk_world *world) {
    const size_t most = world->pairs.count + world->found.count;
    item_list *const lists[] = {&world->next_pairs, &world->began, &world->ended, &world->pairs};
    world->next_pairs.count = world->began.count = world->ended.count = 0;
    for (size_t i = 0; i < sizeof lists / sizeof(item_list *); i++) {
        if (!hmki_reserve(&world->allocator, lists[i], most, sizeof(hmk_pair))) {
            return false;
        }
    }
    return true;
}

static void forget_changes(hmk_world *world) {
    if (world->many_changed) {
        memset(world->is_changed, 0, world->slot_count * sizeof *world->is_changed);
    } else {
        for (uint32_t i = 0; i < world->changed_count; i++) {
            world->is_changed[world->changed_slots[i]] = false;
        }
    }
    world->changed_count = 0;
    world->many_changed = false;
}

hmk_status hmk_world_step(hmk_world *world, hmk_step_result *out) {
    if (out) {
        *out = (hmk_step_result){0};
    }
    if (!world) {
        return HMK_ERROR_ARGUMENT;
    }
    for (uint32_t slot = 0; slot < world->slot_count; slot++) {
        assert_shape_is_current(world, slot);
    }
    if (!hmki_find_candidates(world)) {
        return HMK_ERROR_MEMORY;
    }
    world->stepped_at = ++world->clock;
    const size_t tested_count = world->found.count;
    hmki_keep_hits(world);
    if (!sort_hits(world) || !make_room_for_pairs(world)) {
        return HMK_ERROR_MEMORY;
    }
    if (world->count_pixels) {
        hmki_count_hits(world);
    }
    merge_pairs(world);
    const item_list old_pairs = world->pairs;
    world->pairs = world->next_pairs;
    world->next_pairs = old_pairs;
    forget_changes(world);
    if (out) {
        *out = (hmk_step_result){world->pairs.items, world->pairs.count, world->began.items,
                                 world->began.count, world->ended.items, world->ended.count,
                                 tested_count};
    }
    return HMK_OK;
}
