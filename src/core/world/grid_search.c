/* Finding the bodies in a box. */
#include "core/world/grid.h"

typedef struct {
    const hmk_world *world;
    body_box box;
    layer_filter filter;
    slot_visitor visitor;
    void *state;
} grid_search;

/* The first and last cell along each axis. */
typedef struct {
    uint64_t x0, y0, x1, y1;
} cell_range;

HMKI_INLINE bool visit_group(const grid_search *search, const cell_group *group) {
    const hmk_world *world = search->world;
    if (!may_see(search->filter, group->layers)) {
        return true;
    }
    for (uint32_t slot = group->first; slot != NO_SLOT; slot = world->in_group[slot].next) {
        const body_proxy *proxy = &world->proxies[slot];
        if (body_boxes_meet(proxy->box, search->box) &&
            may_see(search->filter, summary_of_body(proxy)) &&
            !search->visitor(search->state, slot)) {
            return false;
        }
    }
    return true;
}

static bool cell_is_in_range(uint64_t cell, cell_range cells) {
    const uint64_t x = cell_x(cell) - cells.x0;
    const uint64_t y = cell_y(cell) - cells.y0;
    return (x <= cells.x1 - cells.x0) & (y <= cells.y1 - cells.y0);
}

static bool visit_all_groups(const grid_search *search, const grid_level *level, cell_range cells) {
    const hmk_world *world = search->world;
    for (uint32_t index = level->first_group; index != NO_SLOT;
         index = world->in_level[index].next) {
        const cell_group *group = &world->groups[index];
        if (cell_is_in_range(group->cell, cells) && !visit_group(search, group)) {
            return false;
        }
    }
    return true;
}

HMKI_INLINE bool visit_cell(const grid_search *search, uint64_t cell) {
    const hmk_world *world = search->world;
    for (uint32_t index = *bucket_of_cell(world, cell); index != NO_SLOT;
         index = world->groups[index].next_in_bucket) {
        if (world->groups[index].cell == cell && !visit_group(search, &world->groups[index])) {
            return false;
        }
    }
    return true;
}

/* Looks up each cell that a body in the box could be listed in. If those cells outnumber the
 * level's groups, it goes through the groups instead. */
HMKI_INLINE bool visit_level(const grid_search *search, int index) {
    const grid_level *level = &search->world->grid.levels[index];
    const body_box box = search->box;
    const cell_range cells = {
        cell_along(max64((int64_t)box.x0 - level->reach_x, INT32_MIN), cell_bits_x(index)),
        cell_along(max64((int64_t)box.y0 - level->reach_y, INT32_MIN), cell_bits_y(index)),
        cell_along(box.x1, cell_bits_x(index)), cell_along(box.y1, cell_bits_y(index))};
    if ((cells.x1 - cells.x0 + 1) * (cells.y1 - cells.y0 + 1) >= level->group_count) {
        return visit_all_groups(search, level, cells);
    }
    for (uint64_t y = cells.y0; y <= cells.y1; y++) {
        for (uint64_t x = cells.x0; x <= cells.x1; x++) {
            if (!visit_cell(search, cell_key(x, y, index))) {
                return false;
            }
        }
    }
    return true;
}

void hmki_grid_visit(const hmk_world *world, body_box box, layer_filter filter,
                     slot_visitor visitor, void *state) {
    const grid_search search = {world, box, filter, visitor, state};
    for (uint32_t i = 0; i < world->grid.used_level_count; i++) {
        const int level = world->grid.used_levels[i];
        if (may_see(filter, world->grid.levels[level].layers) && !visit_level(&search, level)) {
            return;
        }
    }
}
