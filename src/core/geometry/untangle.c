/* Mending simplified outlines, by the rule in shortcut.h. A shortcut that has a kept corner in its
 * way is split. That keeps one more corner, which may be in the way of other shortcuts in turn. At
 * worst this ends with the exact outlines. A uniform grid lists the kept corners and the shortcuts
 * in each cell, so that only near ones are compared. */
#include "core/base/memory.h"
#include "core/geometry/shortcut.h"

enum {
    SMALLEST_CELL_BITS = 2
};

/* Links count from 1, so that 0 ends a list. */
typedef struct {
    uint32_t item, next;
} cell_link;

typedef struct {
    uint32_t corners, shortcuts;
} cell_lists;

typedef struct {
    uint32_t first;
    bool must_split;
} pending_chain;

typedef struct {
    corner_list list;
    const hmk_allocator *allocator;
    cell_lists *cells;
    size_t cells_across;
    int cell_bits;
    item_list links, shortcuts, pending;
    bool has_memory;
} untangler;

static void *append_to(untangler *work, item_list *list, size_t size) {
    void *item = list->count < UINT32_MAX ? list_append(work->allocator, list, size) : NULL;
    work->has_memory &= item != NULL;
    return item;
}

static cell_link *link_at(const untangler *work, uint32_t number) {
    return (cell_link *)work->links.items + (number - 1);
}

static void list_in_cell(untangler *work, uint32_t *head, size_t item) {
    cell_link *link = append_to(work, &work->links, sizeof *link);
    if (link) {
        *link = (cell_link){(uint32_t)item, *head};
        *head = (uint32_t)work->links.count;
    }
}

static cell_lists *cell_at(const untangler *work, int32_t x, int32_t y) {
    return &work->cells[(size_t)(y >> work->cell_bits) * work->cells_across +
                        (size_t)(x >> work->cell_bits)];
}

/* Adds the chain from the kept corner `first` to those that are still to be settled. */
static void put_off(untangler *work, size_t first, bool must_split) {
    pending_chain *chain = append_to(work, &work->pending, sizeof *chain);
    if (chain) {
        *chain = (pending_chain){(uint32_t)first, must_split};
    }
}

/* Keeps a corner, and gives up each shortcut that it is in the way of. */
static void keep_corner(untangler *work, size_t index) {
    outline_corner *corner = &work->list.corners[index];
    cell_lists *cell = cell_at(work, corner->at.x, corner->at.y);
    corner->is_kept = true;
    list_in_cell(work, &cell->corners, index);
    for (uint32_t *number = &cell->shortcuts; *number;) {
        cell_link *link = link_at(work, *number);
        shortcut *cut = (shortcut *)work->shortcuts.items + link->item;
        if (!cut->is_given_up && hmki_is_in_the_way(work->list.corners, cut, corner)) {
            cut->is_given_up = true;
            put_off(work, cut->first, true);
        }
        if (cut->is_given_up) {
            *number = link->next;
        } else {
            number = &link->next;
        }
    }
}

typedef bool (*cell_action)(untangler *work, shortcut *cut, cell_lists *cell);

/* Calls `action` for each cell that the shortcut's chain can lie in, until it returns false. */
static bool for_cells_near(untangler *work, shortcut *cut, cell_action action) {
    const int32_t last_row = (1 << work->cell_bits) - 1;
    for (int32_t y = cut->low.y; y <= cut->high.y; y = (y | last_row) + 1) {
        const row_range columns =
            hmki_shortcut_columns(work->list.corners, cut, y, min32(y | last_row, cut->high.y));
        const cell_lists *last = cell_at(work, columns.end - 1, y);
        for (cell_lists *cell = cell_at(work, columns.first, y); cell <= last; cell++) {
            if (!action(work, cut, cell)) {
                return false;
            }
        }
    }
    return true;
}

static bool cell_is_clear(untangler *work, shortcut *cut, cell_lists *cell) {
    const outline_corner *corners = work->list.corners;
    for (uint32_t number = cell->corners; number; number = link_at(work, number)->next) {
        if (hmki_is_in_the_way(corners, cut, &corners[link_at(work, number)->item])) {
            return false;
        }
    }
    return true;
}

static bool watch_cell(untangler *work, shortcut *cut, cell_lists *cell) {
    list_in_cell(work, &cell->shortcuts, (size_t)(cut - (shortcut *)work->shortcuts.items));
    return work->has_memory;
}

static bool try_shortcut(untangler *work, size_t first, size_t last) {
    shortcut cut = hmki_shortcut(work->list.corners, first, last);
    if (!for_cells_near(work, &cut, cell_is_clear)) {
        return false;
    }
    shortcut *taken = append_to(work, &work->shortcuts, sizeof *taken);
    if (taken) {
        *taken = cut;
        for_cells_near(work, taken, watch_cell);
    }
    return true;
}

/* Replaces a chain by a shortcut if that is allowed, and otherwise splits it in two. */
static void settle_chain(untangler *work, pending_chain chain) {
    const outline_corner *corners = work->list.corners;
    const size_t first = chain.first;
    const size_t last = next_kept(corners, first);
    if (last == first + 1) {
        return;
    }
    size_t kept = first;
    if (!chain.must_split) {
        kept = hmki_corner_to_keep(corners, first, last, work->list.tolerance_square);
        if (kept == first && try_shortcut(work, first, last)) {
            return;
        }
    }
    if (kept == first) {
        kept = hmki_corner_to_keep(corners, first, last, 0);
    }
    keep_corner(work, kept);
    put_off(work, kept, false);
    put_off(work, first, false);
}

/* The cells are made just large enough that they are no more than the corners. */
static bool make_cells(untangler *work, hmk_rect extent) {
    size_t count = 0;
    work->cell_bits = SMALLEST_CELL_BITS - 1;
    do {
        work->cell_bits++;
        work->cells_across = (size_t)(extent.w >> work->cell_bits) + 1;
        count = work->cells_across * ((size_t)(extent.h >> work->cell_bits) + 1);
    } while (count > work->list.count);
    work->cells = hmki_allocate(work->allocator, count, sizeof *work->cells);
    return work->cells;
}

bool hmki_untangle_loops(corner_list list, hmk_rect extent, const hmk_allocator *allocator) {
    untangler work = {.list = list, .allocator = allocator};
    work.has_memory = make_cells(&work, extent);
    for (size_t i = 0; work.has_memory && i < list.count; i++) {
        if (list.corners[i].is_kept && !list.corners[i].ends_loop) {
            keep_corner(&work, i);
            put_off(&work, i, false);
        }
    }
    while (work.has_memory && work.pending.count > 0) {
        settle_chain(&work, ((pending_chain *)work.pending.items)[--work.pending.count]);
    }
    hmki_release(allocator, work.cells);
    hmki_release(allocator, work.links.items);
    hmki_release(allocator, work.shortcuts.items);
    hmki_release(allocator, work.pending.items);
    return work.has_memory;
}
