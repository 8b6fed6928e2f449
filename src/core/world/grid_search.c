/* Finding the bodies in a box.
 *
 * A search goes from cells to their buckets' groups, from groups to their bodies, and from bodies
 * to the visitor. Whether there is a next group or body, or whether it is wanted, cannot be
 * predicted, and nested loops would spend most of their time on wrong guesses. So each stage puts
 * its finds in a list for the next. A find is always written, and the list's count moves past it
 * only if it counts. */
#include "core/world/grid.h"

enum {
    LIST_SIZE = 32 /* a list is worked off when it is full, and at the end */
};

/* A group in the bucket of a cell, which may be another cell's. */
typedef struct {
    uint64_t cell;
    uint32_t group;
} cell_lead;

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

static bool visit_slots(const grid_search *search, const uint32_t *slots, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!search->visitor(search->state, slots[i])) {
            return false;
        }
    }
    return true;
}

/* Takes the first body of each group. Like all stages, it returns false if the visitor has ended
 * the search. */
static bool search_groups(const grid_search *search, const uint32_t *firsts, size_t group_count) {
    const hmk_world *world = search->world;
    const body_box box = search->box;
    const layer_filter filter = search->filter;
    uint32_t found[LIST_SIZE];
    size_t count = 0;
    for (size_t i = 0; i < group_count; i++) {
        uint32_t slot = firsts[i];
        do {
            const body_proxy *proxy = &world->proxies[slot];
            found[count] = slot;
            const bool is_seen = may_see(filter, summary_of_body(proxy));
            count += body_boxes_meet(proxy->box, box) & is_seen;
            if (count == LIST_SIZE) {
                if (!visit_slots(search, found, count)) {
                    return false;
                }
                count = 0;
            }
            slot = world->in_group[slot].next;
        } while (slot != NO_SLOT);
    }
    return visit_slots(search, found, count);
}

static bool follow_leads(const grid_search *search, const cell_lead *leads, size_t lead_count) {
    const hmk_world *world = search->world;
    const layer_filter filter = search->filter;
    uint32_t firsts[LIST_SIZE];
    size_t count = 0;
    for (const cell_lead *lead = leads; lead < leads + lead_count; lead++) {
        uint32_t index = lead->group;
        do {
            const cell_group *group = &world->groups[index];
            HMKI_PREFETCH(&world->proxies[group->first]);
            HMKI_PREFETCH(&world->in_group[group->first]);
            firsts[count] = group->first;
            count += (group->cell == lead->cell) & may_see(filter, group->layers);
            if (count == LIST_SIZE) {
                if (!search_groups(search, firsts, count)) {
                    return false;
                }
                count = 0;
            }
            index = group->next_in_bucket;
        } while (index != NO_SLOT);
    }
    return search_groups(search, firsts, count);
}

HMKI_INLINE bool look_up_cells(const grid_search *search, int level, cell_range cells,
                               cell_lead *leads, size_t *count) {
    const hmk_world *world = search->world;
    uint64_t cell = cell_key(cells.x0, cells.y0, level);
    const uint64_t last = cell_key(cells.x1, cells.y1, level);
    const uint64_t to_next_row = cell_key(0, 1, 0) - (cells.x1 - cells.x0);
    for (; cell <= last; cell += cell_x(cell) == cells.x1 ? to_next_row : 1) {
        const uint32_t group = *bucket_of_cell(world, cell);
        leads[*count] = (cell_lead){cell, group};
        *count += group != NO_SLOT;
        if (*count == LIST_SIZE) {
            *count = 0;
            if (!follow_leads(search, leads, LIST_SIZE)) {
                return false;
            }
        }
    }
    return true;
}

static bool cell_is_in_range(uint64_t cell, cell_range cells) {
    const uint64_t x = cell_x(cell) - cells.x0;
    const uint64_t y = cell_y(cell) - cells.y0;
    return (x <= cells.x1 - cells.x0) & (y <= cells.y1 - cells.y0);
}

static bool search_all_groups(const grid_search *search, const grid_level *level,
                              cell_range cells) {
    const hmk_world *world = search->world;
    for (uint32_t index = level->first_group; index != NO_SLOT;
         index = world->in_level[index].next) {
        const cell_group *group = &world->groups[index];
        if (cell_is_in_range(group->cell, cells) && may_see(search->filter, group->layers) &&
            !search_groups(search, &group->first, 1)) {
            return false;
        }
    }
    return true;
}

/* Looks up each cell that a body in the box could be listed in. If those cells outnumber the
 * level's groups, it goes through the groups instead. */
HMKI_INLINE bool search_level(const grid_search *search, int index, cell_lead *leads,
                              size_t *lead_count) {
    const grid_level *level = &search->world->grid.levels[index];
    const body_box box = search->box;
    const cell_range cells = {
        cell_along(max64((int64_t)box.x0 - level->reach_x, INT32_MIN), cell_bits_x(index)),
        cell_along(max64((int64_t)box.y0 - level->reach_y, INT32_MIN), cell_bits_y(index)),
        cell_along(box.x1, cell_bits_x(index)), cell_along(box.y1, cell_bits_y(index))};
    const uint64_t count = (cells.x1 - cells.x0 + 1) * (cells.y1 - cells.y0 + 1);
    return count < level->group_count ? look_up_cells(search, index, cells, leads, lead_count)
                                      : search_all_groups(search, level, cells);
}

void hmki_grid_visit(const hmk_world *world, body_box box, layer_filter filter,
                     slot_visitor visitor, void *state) {
    const grid_search search = {world, box, filter, visitor, state};
    cell_lead leads[LIST_SIZE];
    size_t count = 0;
    for (uint32_t i = 0; i < world->grid.used_level_count; i++) {
        const int level = world->grid.used_levels[i];
        if (may_see(filter, world->grid.levels[level].layers) &&
            !search_level(&search, level, leads, &count)) {
            return;
        }
    }
    follow_leads(&search, leads, count);
}
