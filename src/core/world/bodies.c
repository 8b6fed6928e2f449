/* A world's life, and adding, changing and removing its bodies. */
#include "core/world/world_layout.h"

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
    world->first_free = NO_SLOT;
    for (int level = 0; level < GRID_LEVELS; level++) {
        world->levels[level].first = NO_SLOT;
    }
    *out = world;
    return HMK_OK;
}

void hmk_world_destroy(hmk_world *world) {
    if (!world) {
        return;
    }
    const hmk_allocator allocator = world->allocator;
    void *const blocks[] = {world->cores,        world->pairs.items,        world->began.items,
                            world->ended.items,  world->next_pairs.items,   world->found.items,
                            world->order.items,  world->sorted.items,       world->band.items,
                            world->banded.items, world->push_scratch.items, world};
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) {
        hmki_release(&allocator, blocks[i]);
    }
}

/* Takes room for `capacity` items from a block, and copies the first `count` there. */
static void *rehouse(char **block, const void *old, size_t count, size_t capacity, size_t size) {
    void *items = *block;
    if (count > 0) {
        memcpy(items, old, count * size);
    }
    *block += capacity * size;
    return items;
}

static bool double_slots(hmk_world *world) {
    const size_t capacity = world->capacity ? (size_t)world->capacity * 2 : 16;
    const size_t slot_size = sizeof(body_core) + sizeof(body_detail) + sizeof(grid_entry) +
                             sizeof(wide_box) + 4 * sizeof(uint32_t) + sizeof(bool);
    char *block =
        capacity <= INT32_MAX ? hmki_allocate(&world->allocator, capacity, slot_size) : NULL;
    if (!block) {
        return false;
    }
    void *old_block = world->cores;
    const size_t count = world->capacity;
    world->cores = rehouse(&block, world->cores, count, capacity, sizeof(body_core));
    world->details = rehouse(&block, world->details, count, capacity, sizeof(body_detail));
    world->bounds = rehouse(&block, world->bounds, count, capacity, sizeof(wide_box));
    world->entries = rehouse(&block, world->entries, count, capacity, sizeof(grid_entry));
    world->generations = rehouse(&block, world->generations, count, capacity, sizeof(uint32_t));
    world->buckets = rehouse(&block, NULL, 0, capacity * 2, sizeof(uint32_t));
    world->changed_slots = rehouse(&block, world->changed_slots, count, capacity, sizeof(uint32_t));
    world->is_changed = rehouse(&block, world->is_changed, count, capacity, sizeof(bool));
    world->capacity = (uint32_t)capacity;
    hmki_release(&world->allocator, old_block);
    hmki_grid_rehash(world);
    return true;
}

static void mark_changed(hmk_world *world, uint32_t slot) {
    if (!world->is_changed[slot]) {
        world->is_changed[slot] = true;
        world->changed_slots[world->changed_count++] = slot;
    }
}

static void put_body(hmk_world *world, uint32_t slot, hmk_vec at) {
    hmki_grid_place(world, slot, at);
    mark_changed(world, slot);
}

static void shape_body(hmk_world *world, uint32_t slot, hmk_shape shape, hmk_vec at) {
    const placed_shape placed = place_shape(shape, (wide_vec){0, 0});
    world->details[slot].shape = shape;
    world->bounds[slot] = placed.bounds;
    world->cores[slot].mask = placed.mask;
    put_body(world, slot, at);
}

static void layer_body(hmk_world *world, uint32_t slot, uint32_t layers, uint32_t ignores) {
    world->cores[slot].layers = layers ? layers : 1;
    world->cores[slot].ignores = ignores;
    mark_changed(world, slot);
}

hmk_status hmk_world_add(hmk_world *world, const hmk_body_options *options, hmk_body *out) {
    if (out) {
        *out = 0;
    }
    if (!world || !options || !RESERVED_IS_ZERO(*options) ||
        abs64(options->one_way.x) + abs64(options->one_way.y) > 1) {
        return HMK_ERROR_ARGUMENT;
    }
    uint32_t slot = world->first_free;
    if (slot != NO_SLOT) {
        world->first_free = world->details[slot].next_free;
    } else if (world->slot_count < world->capacity || double_slots(world)) {
        slot = world->slot_count++;
        world->cores[slot].level = NOT_IN_GRID;
    } else {
        return HMK_ERROR_MEMORY;
    }
    world->generations[slot]++;
    world->details[slot].user = options->user;
    world->cores[slot].one_way_x = (int8_t)options->one_way.x;
    world->cores[slot].one_way_y = (int8_t)options->one_way.y;
    layer_body(world, slot, options->layers, options->ignores);
    shape_body(world, slot, options->shape, options->at);
    if (out) {
        *out = body_in_slot(world, slot);
    }
    return HMK_OK;
}

hmk_status hmk_world_remove(hmk_world *world, hmk_body body) {
    const uint32_t slot = slot_of_body(world, body);
    if (slot == NO_SLOT) {
        return missing_body(world);
    }
    shape_body(world, slot, (hmk_shape){0}, (hmk_vec){0, 0});
    /* A slot whose generations have run out is retired, so that no id comes back. */
    if (++world->generations[slot] != 0) {
        world->details[slot].next_free = world->first_free;
        world->first_free = slot;
    }
    return HMK_OK;
}

hmk_status hmk_world_get(const hmk_world *world, hmk_body body, hmk_body_options *out) {
    const uint32_t slot = slot_of_body(world, body);
    if (!out) {
        return HMK_ERROR_ARGUMENT;
    }
    *out = (hmk_body_options){0};
    if (slot == NO_SLOT) {
        return missing_body(world);
    }
    const body_core *core = &world->cores[slot];
    const body_detail *detail = &world->details[slot];
    *out = (hmk_body_options){detail->shape, core->at,         core->layers, core->ignores,
                              detail->user,  one_way_of(core), {0}};
    return HMK_OK;
}

void *hmk_world_user(const hmk_world *world, hmk_body body) {
    const uint32_t slot = slot_of_body(world, body);
    return slot == NO_SLOT ? NULL : world->details[slot].user;
}

hmk_status hmk_world_set_position(hmk_world *world, hmk_body body, hmk_vec at) {
    const uint32_t slot = slot_of_body(world, body);
    if (slot == NO_SLOT) {
        return missing_body(world);
    }
    if (at.x != world->cores[slot].at.x || at.y != world->cores[slot].at.y) {
        put_body(world, slot, at);
    }
    return HMK_OK;
}

hmk_status hmk_world_set_shape(hmk_world *world, hmk_body body, hmk_shape shape) {
    const uint32_t slot = slot_of_body(world, body);
    if (slot == NO_SLOT) {
        return missing_body(world);
    }
    shape_body(world, slot, shape, world->cores[slot].at);
    return HMK_OK;
}

hmk_status hmk_world_set_layers(hmk_world *world, hmk_body body, uint32_t layers,
                                uint32_t ignores) {
    const uint32_t slot = slot_of_body(world, body);
    if (slot == NO_SLOT) {
        return missing_body(world);
    }
    layer_body(world, slot, layers, ignores);
    return HMK_OK;
}
