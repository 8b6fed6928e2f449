/* A hashed grid at each of several scales, always up to date, for queries and for steps in which
 * few bodies changed. A body is listed once: at the finest level whose cells are as large as it
 * is, in the cell of its lowest corner. */
#include "core/world/world_layout.h"

enum {
    FINEST_CELL_BITS = 5 /* with finer cells, small bodies would change cell at nearly every move */
};

/* Each level's cells are four times as wide as the last one's. */
static int cell_bits(int level) {
    return FINEST_CELL_BITS + 2 * level;
}

static uint64_t cell_of(int64_t coordinate, int level) {
    return (uint64_t)(coordinate - INT32_MIN) >> cell_bits(level);
}

static uint8_t level_of_box(body_box box) {
    const uint64_t reach = (uint64_t)(((int64_t)box.x1 - box.x0) | ((int64_t)box.y1 - box.y0));
    return (uint8_t)(highest_bit(reach >> (FINEST_CELL_BITS - 2) | 1) / 2);
}

static uint32_t *bucket_of_cell(const hmk_world *world, uint64_t x, uint64_t y, int level) {
    const uint64_t mixed =
        (x * 0x9E3779B97F4A7C15 ^ (y * GRID_LEVELS + (uint64_t)level)) * 0xD6E8FEB86659FD93;
    return &world->buckets[(mixed >> 32) * ((uint64_t)world->capacity * 2) >> 32];
}

static uint32_t *bucket_of_body(const hmk_world *world, const body_core *core) {
    return bucket_of_cell(world, cell_of(core->box.x0, core->level),
                          cell_of(core->box.y0, core->level), core->level);
}

static slot_links *links_of(const hmk_world *world, uint32_t slot, bool in_level) {
    return in_level ? &world->entries[slot].in_level : &world->entries[slot].in_bucket;
}

static void link_slot(hmk_world *world, uint32_t *head, uint32_t slot, bool in_level) {
    *links_of(world, slot, in_level) = (slot_links){NO_SLOT, *head};
    if (*head != NO_SLOT) {
        links_of(world, *head, in_level)->previous = slot;
    }
    *head = slot;
}

static void unlink_slot(hmk_world *world, uint32_t *head, uint32_t slot, bool in_level) {
    const slot_links links = *links_of(world, slot, in_level);
    if (links.previous == NO_SLOT) {
        *head = links.next;
    } else {
        links_of(world, links.previous, in_level)->next = links.next;
    }
    if (links.next != NO_SLOT) {
        links_of(world, links.next, in_level)->previous = links.previous;
    }
}

HMKI_NOINLINE static void change_cell(hmk_world *world, uint32_t slot, body_box box,
                                      uint8_t level) {
    body_core *core = &world->cores[slot];
    const bool keeps_level = level == core->level;
    if (core->level != NOT_IN_GRID) {
        unlink_slot(world, bucket_of_body(world, core), slot, false);
        if (!keeps_level) {
            unlink_slot(world, &world->levels[core->level].first, slot, true);
            world->levels[core->level].count--;
        }
    }
    core->box = box;
    core->level = level;
    if (level != NOT_IN_GRID) {
        link_slot(world, bucket_of_body(world, core), slot, false);
        if (!keeps_level) {
            link_slot(world, &world->levels[level].first, slot, true);
            world->levels[level].count++;
        }
    }
}

void hmki_grid_place(hmk_world *world, uint32_t slot, hmk_vec at) {
    body_core *core = &world->cores[slot];
    const wide_box bounds = box_moved(world->bounds[slot], widen(at));
    const body_box box = clamped_box(bounds);
    const uint8_t level = box_is_empty(bounds) ? NOT_IN_GRID : level_of_box(box);
    const uint64_t moved_bits = (uint32_t)((box.x0 ^ core->box.x0) | (box.y0 ^ core->box.y0));
    core->at = at;
    if (level == core->level && moved_bits >> cell_bits(level) == 0) {
        core->box = box;
    } else {
        change_cell(world, slot, box, level);
    }
}

void hmki_grid_rehash(hmk_world *world) {
    memset(world->buckets, 0xFF, (size_t)world->capacity * 2 * sizeof *world->buckets);
    for (uint32_t slot = 0; slot < world->slot_count; slot++) {
        if (world->cores[slot].level != NOT_IN_GRID) {
            link_slot(world, bucket_of_body(world, &world->cores[slot]), slot, false);
        }
    }
}

typedef struct {
    const hmk_world *world;
    body_box box;
    slot_visitor visitor;
    void *state;
} grid_search;

static bool visit_whole_level(const grid_search *search, int level) {
    const hmk_world *world = search->world;
    for (uint32_t slot = world->levels[level].first; slot != NO_SLOT;
         slot = world->entries[slot].in_level.next) {
        if (body_boxes_meet(world->cores[slot].box, search->box) &&
            !search->visitor(search->state, slot)) {
            return false;
        }
    }
    return true;
}

/* Other cells can share the bucket, so each body's own cell is checked. */
static bool visit_cell(const grid_search *search, uint64_t x, uint64_t y, int level) {
    const hmk_world *world = search->world;
    for (uint32_t slot = *bucket_of_cell(world, x, y, level); slot != NO_SLOT;
         slot = world->entries[slot].in_bucket.next) {
        const body_core *core = &world->cores[slot];
        if (body_boxes_meet(core->box, search->box) && core->level == level &&
            cell_of(core->box.x0, level) == x && cell_of(core->box.y0, level) == y &&
            !search->visitor(search->state, slot)) {
            return false;
        }
    }
    return true;
}

static bool visit_level(const grid_search *search, int level) {
    const int64_t reach = ((int64_t)1 << cell_bits(level)) - 1;
    const uint64_t x0 = cell_of(max64(search->box.x0 - reach, INT32_MIN), level);
    const uint64_t y0 = cell_of(max64(search->box.y0 - reach, INT32_MIN), level);
    const uint64_t x1 = cell_of(search->box.x1, level);
    const uint64_t y1 = cell_of(search->box.y1, level);
    if ((x1 - x0 + 1) * (y1 - y0 + 1) >= search->world->levels[level].count) {
        return visit_whole_level(search, level);
    }
    for (uint64_t y = y0; y <= y1; y++) {
        for (uint64_t x = x0; x <= x1; x++) {
            if (!visit_cell(search, x, y, level)) {
                return false;
            }
        }
    }
    return true;
}

void hmki_grid_visit(const hmk_world *world, body_box box, slot_visitor visitor, void *state) {
    const grid_search search = {world, box, visitor, state};
    for (int level = 0; level < GRID_LEVELS; level++) {
        if (world->levels[level].count != 0 && !visit_level(&search, level)) {
            return;
        }
    }
}
