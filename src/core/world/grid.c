/* Keeping the grid true to the bodies. */
#include "core/world/grid.h"

enum {
    MOST_BUCKETS_PER_GROUP = 8, /* the table grows while it has no more than this */
    THIN_RATIO = 16,            /* a body this much longer than wide gets cells that are long too */
    MOST_EXACT_GROUPS = 8       /* past this, a cell's bodies share groups with their family */
};

/* The finest scale whose cells are longer than `reach`, which is a body's length less one. */
static int scale_of_reach(uint64_t reach) {
    return highest_bit(reach >> (FINEST_CELL_BITS - 2) | 1) / 2;
}

/* Each level that is in use adds to every search, so only thin bodies get oblong cells. */
static uint8_t level_of_reach(uint64_t x, uint64_t y) {
    const bool is_thin = x >= (y + 1) * THIN_RATIO || y >= (x + 1) * THIN_RATIO;
    if (is_thin) {
        return (uint8_t)(scale_of_reach(x) << 4 | scale_of_reach(y));
    }
    return (uint8_t)(scale_of_reach(x | y) * 0x11);
}

static void enter_level(grid_state *grid, const body_proxy *proxy) {
    grid_level *level = &grid->levels[proxy->level];
    if (level->body_count++ == 0) {
        *level = (grid_level){1, 0, NO_SLOT, 0, 0, summary_of_body(proxy)};
        grid->used_levels[grid->used_level_count++] = proxy->level;
    }
    level->layers = summaries_joined(level->layers, summary_of_body(proxy));
}

static void leave_level(grid_state *grid, uint8_t level) {
    if (--grid->levels[level].body_count == 0) {
        uint8_t *place = memchr(grid->used_levels, level, grid->used_level_count);
        HMKI_ASSERT(place);
        *place = grid->used_levels[--grid->used_level_count];
    }
}

static void double_buckets(hmk_world *world) {
    world->grid.bucket_bits++;
    memset(world->buckets, 0xFF, bucket_count(world) * sizeof *world->buckets);
    for (uint32_t index = 0; index < world->grid.groups_made; index++) {
        uint32_t *bucket = bucket_of_cell(world, world->groups[index].cell);
        world->groups[index].next_in_bucket = *bucket;
        *bucket = index;
    }
}

/* Most cells that a search looks up are empty, and it is quickest if their buckets are too. So
 * where bodies share cells, as tiles do, the groups get the buckets that those leave over. */
static bool wants_more_buckets(const hmk_world *world) {
    return bucket_count(world) <= (size_t)world->grid.groups_made * MOST_BUCKETS_PER_GROUP &&
           bucket_count(world) < (size_t)world->slot_count * BUCKETS_PER_SLOT;
}

static uint32_t open_group(hmk_world *world, uint64_t cell, const body_proxy *proxy) {
    grid_state *grid = &world->grid;
    uint32_t index = grid->first_free_group;
    if (index == NO_SLOT) {
        if (wants_more_buckets(world)) {
            double_buckets(world);
        }
        HMKI_ASSERT(grid->groups_made < world->slot_count);
        index = grid->groups_made++;
    } else {
        grid->first_free_group = world->groups[index].next_in_bucket;
    }
    uint32_t *bucket = bucket_of_cell(world, cell);
    world->groups[index] = (cell_group){cell, summary_of_body(proxy), NO_SLOT, *bucket,
                                        (uint8_t)family_of(proxy->layers, proxy->ignores)};
    *bucket = index;
    link_slot(world->in_level, &grid->levels[proxy->level].first_group, index);
    grid->levels[proxy->level].group_count++;
    return index;
}

HMKI_INLINE void leave_bucket(hmk_world *world, uint32_t index) {
    uint32_t *link = bucket_of_cell(world, world->groups[index].cell);
    while (*link != index) {
        link = &world->groups[*link].next_in_bucket;
    }
    *link = world->groups[index].next_in_bucket;
}

static void close_group(hmk_world *world, uint32_t index, int level) {
    HMKI_ASSERT(world->groups[index].first == NO_SLOT);
    leave_bucket(world, index);
    world->groups[index].next_in_bucket = world->grid.first_free_group;
    world->grid.first_free_group = index;
    unlink_slot(world->in_level, &world->grid.levels[level].first_group, index);
    world->grid.levels[level].group_count--;
}

/* For a body whose layers no group of the cell has exactly. Once a cell has many groups, the body
 * joins one of its family instead, so that a cell's groups stay few. */
HMKI_NOINLINE static uint32_t share_or_open_group(hmk_world *world, uint64_t cell,
                                                  const body_proxy *proxy) {
    const int family = family_of(proxy->layers, proxy->ignores);
    int count = 0;
    uint32_t kin = NO_SLOT;
    for (uint32_t index = *bucket_of_cell(world, cell); index != NO_SLOT;
         index = world->groups[index].next_in_bucket) {
        if (world->groups[index].cell == cell) {
            count++;
            kin = kin == NO_SLOT && world->groups[index].family == family ? index : kin;
        }
    }
    if (count < MOST_EXACT_GROUPS || kin == NO_SLOT) {
        return open_group(world, cell, proxy);
    }
    world->groups[kin].layers = summaries_joined(world->groups[kin].layers, summary_of_body(proxy));
    return kin;
}

static uint64_t cell_of_box(body_box box, int level) {
    return cell_key(cell_along(box.x0, cell_bits_x(level)), cell_along(box.y0, cell_bits_y(level)),
                    level);
}

/* The group of a cell that is for just this body's layers, or NO_SLOT. */
HMKI_INLINE uint32_t exact_group(const hmk_world *world, uint64_t cell, const body_proxy *proxy) {
    uint32_t index = *bucket_of_cell(world, cell);
    while (index != NO_SLOT &&
           (world->groups[index].cell != cell ||
            !summaries_are_equal(world->groups[index].layers, summary_of_body(proxy)))) {
        index = world->groups[index].next_in_bucket;
    }
    return index;
}

HMKI_INLINE void join_group(hmk_world *world, uint32_t slot, uint64_t cell, uint32_t exact) {
    body_proxy *proxy = &world->proxies[slot];
    const uint32_t index = exact != NO_SLOT ? exact : share_or_open_group(world, cell, proxy);
    link_slot(world->in_group, &world->groups[index].first, slot);
    proxy->group = index;
}

HMKI_INLINE void leave_group(hmk_world *world, uint32_t slot) {
    const body_proxy *proxy = &world->proxies[slot];
    cell_group *group = &world->groups[proxy->group];
    unlink_slot(world->in_group, &group->first, slot);
    if (group->first == NO_SLOT) {
        close_group(world, proxy->group, proxy->level);
    }
}

/* In a sparse world most bodies are alone in their group, and move to a cell whose bucket is empty.
 * The group can then move with the body. NO_SLOT is all ones, so one AND checks all of that. */
HMKI_INLINE bool take_group_along(hmk_world *world, uint32_t slot, uint64_t cell) {
    uint32_t *bucket = bucket_of_cell(world, cell);
    if ((*bucket & world->in_group[slot].previous & world->in_group[slot].next) != NO_SLOT) {
        return false;
    }
    const uint32_t index = world->proxies[slot].group;
    leave_bucket(world, index);
    world->groups[index].cell = cell;
    world->groups[index].next_in_bucket = NO_SLOT;
    *bucket = index;
    return true;
}

void hmki_grid_regroup(hmk_world *world, uint32_t slot) {
    HMKI_ASSERT(world->proxies[slot].level != NOT_IN_GRID);
    const body_proxy *proxy = &world->proxies[slot];

    const uint64_t cell = cell_of_box(proxy->box, proxy->level);
    if (take_group_along(world, slot, cell)) {
        return;
    }
    const uint32_t exact = exact_group(world, cell, proxy);
    if (exact != proxy->group) {
        leave_group(world, slot);
        join_group(world, slot, cell, exact);
    }
}

void hmki_grid_remove(hmk_world *world, uint32_t slot) {
    body_proxy *proxy = &world->proxies[slot];
    if (proxy->level != NOT_IN_GRID) {
        leave_group(world, slot);
        leave_level(&world->grid, proxy->level);
        proxy->level = NOT_IN_GRID;
        proxy->shift_bits = 0;
    }
}

void hmki_grid_place(hmk_world *world, uint32_t slot, wide_box own, hmk_vec at) {
    body_proxy *proxy = &world->proxies[slot];
    const wide_box bounds = box_moved(own, widen(at));
    proxy->at = at;
    if (box_is_empty(bounds)) {
        hmki_grid_remove(world, slot);
        return;
    }
    const body_box old = proxy->box;
    const body_box box = clamped_box(bounds);
    const int64_t reach_x = (int64_t)box.x1 - box.x0;
    const int64_t reach_y = (int64_t)box.y1 - box.y0;
    const uint8_t index = level_of_reach((uint64_t)reach_x, (uint64_t)reach_y);
    const uint64_t cell = cell_of_box(box, index);
    proxy->box = box;
    if (index != proxy->level) {
        hmki_grid_remove(world, slot);
        proxy->level = index;
        enter_level(&world->grid, proxy);
        if (bucket_count(world) == 0) {
            double_buckets(world);
        }
        join_group(world, slot, cell, exact_group(world, cell, proxy));
    } else if (cell_of_box(old, index) != cell) {
        hmki_grid_regroup(world, slot);
    }
    const bool is_unclamped = is_within(at.x, at.y, SHIFTED_PLACE_LIMIT) &&
                              is_within(own.x0, own.y0, SHIFTED_SHAPE_LIMIT) &&
                              is_within(own.x1, own.y1, SHIFTED_SHAPE_LIMIT);
    proxy->shift_bits = (uint8_t)(is_unclamped ? min32(cell_bits_x(index), cell_bits_y(index)) : 0);
    grid_level *level = &world->grid.levels[index];
    level->reach_x = (uint32_t)max64(level->reach_x, reach_x);
    level->reach_y = (uint32_t)max64(level->reach_y, reach_y);
}
