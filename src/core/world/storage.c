/* A world's memory: making, growing, copying and releasing it. */
#include "core/world/grid.h"

enum {
    FEWEST_SLOTS = 16
};

/* The arrays that have an item for each slot, the most strictly aligned first. */
#define EACH_SLOT_ARRAY(DO)                                                                        \
    DO(proxies);                                                                                   \
    DO(details);                                                                                   \
    DO(groups);                                                                                    \
    DO(stances);                                                                                   \
    DO(in_group);                                                                                  \
    DO(in_family);                                                                                 \
    DO(in_level);                                                                                  \
    DO(generations);                                                                               \
    DO(changed_slots);                                                                             \
    DO(is_changed)

hmk_status hmk_world_create(const hmk_world_options *options, hmk_world **out) {
    const hmk_world_options settings = options ? *options : (hmk_world_options){0};
    if (out) {
        *out = NULL;
    }
    if (!out || !RESERVED_IS_ZERO(settings) || !allocator_is_valid(&settings.allocator)) {
        return HMK_ERROR_ARGUMENT;
    }
    hmk_world *world = hmki_allocate(&settings.allocator, 1, sizeof *world);
    if (!world) {
        return HMK_ERROR_MEMORY;
    }
    world->allocator = settings.allocator;
    world->count_pixels = settings.count_pixels;
    world->y_down = settings.y_down;
    world->parallel_for = settings.parallel_for;
    world->parallel_user = settings.parallel_user;
    world->first_free = NO_SLOT;
    world->grid.first_free_group = NO_SLOT;
    *out = world;
    return HMK_OK;
}

void hmk_world_destroy(hmk_world *world) {
    if (!world) {
        return;
    }
    const hmk_allocator allocator = world->allocator;
    void *const blocks[] = {world->proxies,
                            world->pairs.items,
                            world->began.items,
                            world->ended.items,
                            world->next_pairs.items,
                            world->found.items,
                            world->spare.items,
                            world->band_scratch.items,
                            world->banded.items,
                            world->push_scratch.items,
                            world};
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) {
        hmki_release(&allocator, blocks[i]);
    }
}

static void copy_items(void *to, const void *from, size_t count, size_t size) {
    if (count > 0) {
        memcpy(to, from, count * size);
    }
}

/* Takes room for `capacity` items from a block, and copies the first `count` there. */
static void *rehouse(char **block, const void *old, size_t count, size_t capacity, size_t size) {
    void *items = *block;
    copy_items(items, old, count, size);
    *block += capacity * size;
    return items;
}

/* The capacity is always a power of two. A failure changes nothing. */
static bool reserve_slots(hmk_world *world, size_t count) {
    if (count <= world->capacity) {
        return true;
    }
    const size_t capacity = (size_t)2 << highest_bit((count - 1) | (FEWEST_SLOTS - 1));
    size_t slot_size = BUCKETS_PER_SLOT * sizeof *world->buckets;
#define ADD_SIZE(array) (slot_size += sizeof *world->array)
    EACH_SLOT_ARRAY(ADD_SIZE);
    char *block =
        capacity <= INT32_MAX ? hmki_allocate(&world->allocator, capacity, slot_size) : NULL;
    if (!block) {
        return false;
    }
    void *old_block = world->proxies;
#define REHOUSE(array)                                                                             \
    world->array = rehouse(&block, world->array, world->slot_count, capacity, sizeof *world->array)
    EACH_SLOT_ARRAY(REHOUSE);
    world->buckets = rehouse(&block, world->buckets, bucket_count(world),
                             capacity * BUCKETS_PER_SLOT, sizeof *world->buckets);
    world->capacity = (uint32_t)capacity;
    hmki_release(&world->allocator, old_block);
    return true;
}

bool hmki_add_slot(hmk_world *world) {
    const uint32_t slot = world->slot_count;
    if (!reserve_slots(world, (size_t)slot + 1)) {
        return false;
    }
    /* After a restore to a smaller world, an old body's bytes may still be here. */
    world->proxies[slot] = (body_proxy){.level = NOT_IN_GRID};
    world->generations[slot] = 0;
    world->is_changed[slot] = false;
    world->slot_count++;
    return true;
}

/* A step swaps the two lists of pairs, so both need room. The caller may still point into `pairs`,
 * so that list is moved last, when nothing else can fail. */
static bool reserve_pairs(hmk_world *world, size_t count) {
    return count == 0 ||
           (hmki_reserve(&world->allocator, &world->next_pairs, count, sizeof(hmk_pair)) &&
            hmki_reserve(&world->allocator, &world->pairs, count, sizeof(hmk_pair)));
}

hmk_status hmk_world_restore(hmk_world *world, const hmk_world *from) {
    if (!world || !from) {
        return HMK_ERROR_ARGUMENT;
    }
    if (world == from) {
        return HMK_OK;
    }
    if (!reserve_slots(world, from->slot_count) || !reserve_pairs(world, from->pairs.count)) {
        return HMK_ERROR_MEMORY;
    }
#define COPY_SLOTS(array)                                                                          \
    copy_items(world->array, from->array, from->slot_count, sizeof *from->array)
    EACH_SLOT_ARRAY(COPY_SLOTS);
    copy_items(world->buckets, from->buckets, bucket_count(from), sizeof *from->buckets);
    copy_items(world->pairs.items, from->pairs.items, from->pairs.count, sizeof(hmk_pair));
    memcpy(world->families, from->families, sizeof from->families);
    world->pairs.count = from->pairs.count;
    world->count_pixels = from->count_pixels;
    world->y_down = from->y_down;
    world->slot_count = from->slot_count;
    world->changed_count = from->changed_count;
    world->many_changed = from->many_changed;
    world->first_free = from->first_free;
    world->clock = from->clock;
    world->stepped_at = from->stepped_at;
    world->reshaped_at = from->reshaped_at;
    world->used_families = from->used_families;
    world->grid = from->grid;
    return HMK_OK;
}

hmk_status hmk_world_copy(const hmk_world *world, hmk_world **out) {
    if (out) {
        *out = NULL;
    }
    if (!world || !out) {
        return HMK_ERROR_ARGUMENT;
    }
    const hmk_world_options kept = {.allocator = world->allocator,
                                    .parallel_for = world->parallel_for,
                                    .parallel_user = world->parallel_user};
    hmk_status status = hmk_world_create(&kept, out);
    if (status == HMK_OK) {
        status = hmk_world_restore(*out, world);
    }
    if (status != HMK_OK) {
        hmk_world_destroy(*out);
        *out = NULL;
    }
    return status;
}
