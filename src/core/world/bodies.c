/* Adding, changing and removing a world's bodies. */
#include "core/world/grid.h"

enum {
    MANY_IS_ONE_IN = 6, /* many have changed when more than this share of the bodies have */
    MOVES_AT_ONCE = 64
};

/* Changed bodies are also listed, until so many have changed that the step will look at all
 * anyway. */
HMKI_INLINE void mark_changed(hmk_world *world, uint32_t slot) {
    if (!world->many_changed && !world->is_changed[slot]) {
        world->changed_slots[world->changed_count++] = slot;
        world->many_changed = world->changed_count > world->slot_count / MANY_IS_ONE_IN;
    }
    world->is_changed[slot] = true;
}

HMKI_INLINE void point_to_sprite(body_proxy *proxy, const hmk_shape *shape) {
    proxy->kind = PROXY_OF_OTHER;
    if (shape->kind == HMK_SHAPE_MASK && shape->as.mask) {
        proxy->kind = PROXY_OF_MASK;
        proxy->sprite.mask = shape->as.mask;
    } else if (shape->kind == HMK_SHAPE_POSE && shape->as.pose && !shape->as.pose->joins_thin) {
        proxy->kind = PROXY_OF_POSE;
        proxy->sprite.pose = shape->as.pose;
    }
}

HMKI_INLINE void store_shape(hmk_world *world, uint32_t slot, const hmk_shape *shape) {
    world->details[slot].shape = *shape;
#if defined(HMK_ASSERTIONS)
    world->details[slot].fingerprint = fingerprint_of(*shape);
#endif
    point_to_sprite(&world->proxies[slot], shape);
    mark_changed(world, slot);
}

void hmki_shape_body(hmk_world *world, uint32_t slot, hmk_shape shape, hmk_vec at) {
    store_shape(world, slot, &shape);
    hmki_grid_place(world, slot, place_shape(shape, (wide_vec){0, 0}).bounds, at);
}

/* The body must be out of the grid, because the grid groups bodies by their layers. */
static void join_family(hmk_world *world, uint32_t slot, uint32_t layers, uint32_t ignores) {
    HMKI_ASSERT(world->proxies[slot].level == NOT_IN_GRID);
    body_proxy *proxy = &world->proxies[slot];
    proxy->layers = layers ? layers : 1;
    proxy->ignores = ignores;
    const int index = family_of(proxy->layers, ignores);
    body_family *family = &world->families[index];
    if (family->count++ == 0) {
        *family = (body_family){NO_SLOT, 1, summary_of_body(proxy)};
        world->used_families |= (uint64_t)1 << index;
    }
    family->layers = summaries_joined(family->layers, summary_of_body(proxy));
    link_slot(world->in_family, &family->first, slot);
}

static void leave_family(hmk_world *world, uint32_t slot) {
    const int index = family_of(world->proxies[slot].layers, world->proxies[slot].ignores);
    unlink_slot(world->in_family, &world->families[index].first, slot);
    if (--world->families[index].count == 0) {
        world->used_families &= ~((uint64_t)1 << index);
    }
}

static bool are_valid_settings(const hmk_body_options *options) {
    return options && RESERVED_IS_ZERO(*options) &&
           abs64(options->one_way.x) + abs64(options->one_way.y) <= 1;
}

/* The body must be in neither the grid nor a family. */
static void apply_settings(hmk_world *world, uint32_t slot, const hmk_body_options *options) {
    world->details[slot].user = options->user;
    world->proxies[slot].one_way = packed_one_way(options->one_way);
    join_family(world, slot, options->layers, options->ignores);
    hmki_shape_body(world, slot, options->shape, options->at);
}

hmk_status hmk_world_add(hmk_world *world, const hmk_body_options *options, hmk_body *out) {
    if (out) {
        *out = 0;
    }
    if (!world || !are_valid_settings(options)) {
        return HMK_ERROR_ARGUMENT;
    }
    uint32_t slot = world->first_free;
    if (slot != NO_SLOT) {
        world->first_free = world->details[slot].next_free;
    } else if (hmki_add_slot(world)) {
        slot = world->slot_count - 1;
    } else {
        return HMK_ERROR_MEMORY;
    }
    world->generations[slot]++;
    apply_settings(world, slot, options);
    world->details[slot].reshaped_at = 0;
    world->stances[slot] = fresh_stance(world, slot);
    world->stances[slot].was_put_there = true;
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
    hmki_shape_body(world, slot, (hmk_shape){0}, (hmk_vec){0, 0});
    leave_family(world, slot);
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
    const body_proxy *proxy = &world->proxies[slot];
    const body_detail *detail = &world->details[slot];
    *out = (hmk_body_options){
        detail->shape,     proxy->at, proxy->layers, proxy->ignores, detail->user,
        one_way_of(proxy), {0}};
    return HMK_OK;
}

hmk_status hmk_world_set(hmk_world *world, hmk_body body, const hmk_body_options *options) {
    const uint32_t slot = slot_of_body(world, body);
    if (!are_valid_settings(options)) {
        return HMK_ERROR_ARGUMENT;
    }
    if (slot == NO_SLOT) {
        return missing_body(world);
    }
    hmki_grid_remove(world, slot);
    leave_family(world, slot);
    apply_settings(world, slot, options);
    note_reshaped(world, slot);
    return HMK_OK;
}

void *hmk_world_user(const hmk_world *world, hmk_body body) {
    const uint32_t slot = slot_of_body(world, body);
    return slot == NO_SLOT ? NULL : world->details[slot].user;
}

/* For a body that is empty or very far out. It is kept out of line, since moves are made in loops.
 */
static HMKI_NOINLINE void place_anew(hmk_world *world, uint32_t slot, hmk_vec at) {
    hmki_grid_place(world, slot, bounds_of_body(world, slot), at);
}

/* Returns true if the body may have left its cell, and must be given to hmki_grid_regroup. */
HMKI_INLINE bool move_body(hmk_world *world, uint32_t slot, hmk_vec at) {
    body_proxy *proxy = &world->proxies[slot];
    /* One comparison for both axes, since a branch on x alone would often be mispredicted. */
    if (memcmp(&at, &proxy->at, sizeof at) == 0) {
        return false;
    }
    mark_changed(world, slot);
    if (!can_shift(proxy, at)) {
        place_anew(world, slot, at);
        return false;
    }
    return shift_box(proxy, at);
}

hmk_status hmk_world_set_position(hmk_world *world, hmk_body body, hmk_vec at) {
    const uint32_t slot = slot_of_body(world, body);
    if (slot == NO_SLOT) {
        return missing_body(world);
    }
    if (move_body(world, slot, at)) {
        hmki_grid_regroup(world, slot);
    }
    return HMK_OK;
}

/* Whether a body leaves its cell cannot be predicted. So those that do are noted in a word without
 * a branch, and regrouped afterwards. */
static void move_bodies(hmk_world *world, const hmk_body *bodies, const hmk_vec *positions,
                        size_t count) {
    HMKI_ASSERT(count <= MOVES_AT_ONCE);
    uint64_t leavers = 0;
    for (size_t i = 0; i < count; i++) {
        leavers |= (uint64_t)move_body(world, (uint32_t)(bodies[i] >> 32), positions[i]) << i;
    }
    for (; leavers; leavers &= leavers - 1) {
        hmki_grid_regroup(world, (uint32_t)(bodies[lowest_bit(leavers)] >> 32));
    }
}

hmk_status hmk_world_set_positions(hmk_world *world, const hmk_body *bodies,
                                   const hmk_vec *positions, size_t count) {
    if (!world || (count > 0 && (!bodies || !positions))) {
        return HMK_ERROR_ARGUMENT;
    }
    for (size_t i = 0; i < count; i++) {
        if (slot_of_body(world, bodies[i]) == NO_SLOT) {
            return HMK_ERROR_NOT_FOUND;
        }
    }
    for (size_t i = 0; i < count; i += MOVES_AT_ONCE) {
        move_bodies(world, bodies + i, positions + i,
                    count - i < MOVES_AT_ONCE ? count - i : MOVES_AT_ONCE);
    }
    return HMK_OK;
}

hmk_status hmk_world_set_shape(hmk_world *world, hmk_body body, hmk_shape shape) {
    const uint32_t slot = slot_of_body(world, body);
    if (slot == NO_SLOT) {
        return missing_body(world);
    }
    body_proxy *proxy = &world->proxies[slot];
    const wide_box bounds = place_shape(shape, (wide_vec){0, 0}).bounds;
    store_shape(world, slot, &shape);
    note_reshaped(world, slot);
    if (!can_resize(world, proxy, bounds)) {
        hmki_grid_place(world, slot, bounds, proxy->at);
    } else if (resize_box(proxy, bounds)) {
        hmki_grid_regroup(world, slot);
    }
    return HMK_OK;
}

hmk_status hmk_world_set_layers(hmk_world *world, hmk_body body, uint32_t layers,
                                uint32_t ignores) {
    const uint32_t slot = slot_of_body(world, body);
    if (slot == NO_SLOT) {
        return missing_body(world);
    }
    const wide_box bounds = bounds_of_body(world, slot);
    hmki_grid_remove(world, slot);
    leave_family(world, slot);
    join_family(world, slot, layers, ignores);
    hmki_grid_place(world, slot, bounds, world->proxies[slot].at);
    mark_changed(world, slot);
    return HMK_OK;
}
