/* Mending thinned outlines. A shortcut that has a kept corner in its way is split, which keeps one
 * more corner, and that may be in the way of others. Tiles list the corners and the shortcuts near
 * them, so that only those are looked at. It ends at the exact outlines, at the latest. */
#include "core/base/heap.h"
#include "core/geometry/shortcut.h"

enum {
    SMALLEST_TILE_BITS = 2
};

/* Links count from 1, so that 0 ends a list. */
typedef struct {
    uint32_t item, next;
} tile_link;

typedef struct {
    uint32_t corners, shortcuts;
} tile_lists;

typedef struct {
    uint32_t first;
    bool must_split;
} pending_stretch;

typedef struct {
    corner_list list;
    const hmk_allocator *allocator;
    tile_lists *tiles;
    size_t tiles_across;
    int tile_bits;
    item_list links, shortcuts, pending;
    bool has_memory;
} untangler;

static void *append_to(untangler *work, item_list *list, size_t size) {
    void *item = list->count < UINT32_MAX ? list_append(work->allocator, list, size) : NULL;
    work->has_memory &= item != NULL;
    return item;
}

static tile_link *link_at(const untangler *work, uint32_t number) {
    return (tile_link *)work->links.items + (number - 1);
}

static void list_in_tile(untangler *work, uint32_t *head, size_t item) {
    tile_link *link = append_to(work, &work->links, sizeof *link);
    if (link) {
        *link = (tile_link){(uint32_t)item, *head};
        *head = (uint32_t)work->links.count;
    }
}

static tile_lists *tile_at(const untangler *work, int32_t x, int32_t y) {
    return &work->tiles[(size_t)(y >> work->tile_bits) * work->tiles_across +
                        (size_t)(x >> work->tile_bits)];
}

static void put_off(untangler *work, size_t first, bool must_split) {
    pending_stretch *stretch = append_to(work, &work->pending, sizeof *stretch);
    if (stretch) {
        *stretch = (pending_stretch){(uint32_t)first, must_split};
    }
}

static void keep_corner(untangler *work, size_t index) {
    outline_corner *corner = &work->list.corners[index];
    tile_lists *tile = tile_at(work, corner->at.x, corner->at.y);
    corner->is_kept = true;
    list_in_tile(work, &tile->corners, index);
    for (uint32_t *number = &tile->shortcuts; *number;) {
        tile_link *link = link_at(work, *number);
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

typedef bool (*tile_action)(untangler *work, shortcut *cut, tile_lists *tile);

static bool for_tiles_near(untangler *work, shortcut *cut, tile_action action) {
    const int32_t last_row = (1 << work->tile_bits) - 1;
    for (int32_t y = cut->low.y; y <= cut->high.y; y = (y | last_row) + 1) {
        const row_span columns =
            hmki_shortcut_columns(work->list.corners, cut, y, min32(y | last_row, cut->high.y));
        const tile_lists *last = tile_at(work, columns.end - 1, y);
        for (tile_lists *tile = tile_at(work, columns.first, y); tile <= last; tile++) {
            if (!action(work, cut, tile)) {
                return false;
            }
        }
    }
    return true;
}

static bool tile_is_clear(untangler *work, shortcut *cut, tile_lists *tile) {
    const outline_corner *corners = work->list.corners;
    for (uint32_t number = tile->corners; number; number = link_at(work, number)->next) {
        if (hmki_is_in_the_way(corners, cut, &corners[link_at(work, number)->item])) {
            return false;
        }
    }
    return true;
}

static bool watch_tile(untangler *work, shortcut *cut, tile_lists *tile) {
    list_in_tile(work, &tile->shortcuts, (size_t)(cut - (shortcut *)work->shortcuts.items));
    return work->has_memory;
}

static bool try_shortcut(untangler *work, size_t first, size_t last) {
    shortcut cut = hmki_shortcut(work->list.corners, first, last);
    if (!for_tiles_near(work, &cut, tile_is_clear)) {
        return false;
    }
    shortcut *taken = append_to(work, &work->shortcuts, sizeof *taken);
    if (taken) {
        *taken = cut;
        for_tiles_near(work, taken, watch_tile);
    }
    return true;
}

static void settle_stretch(untangler *work, pending_stretch stretch) {
    const outline_corner *corners = work->list.corners;
    const size_t first = stretch.first;
    const size_t last = next_kept(corners, first);
    if (last == first + 1) {
        return;
    }
    size_t kept = first;
    if (!stretch.must_split) {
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

/* Tiles are about as many as corners. */
static bool make_tiles(untangler *work, hmk_rect extent) {
    size_t count = 0;
    work->tile_bits = SMALLEST_TILE_BITS - 1;
    do {
        work->tile_bits++;
        work->tiles_across = (size_t)(extent.w >> work->tile_bits) + 1;
        count = work->tiles_across * ((size_t)(extent.h >> work->tile_bits) + 1);
    } while (count > work->list.count);
    work->tiles = hmki_allocate(work->allocator, count, sizeof *work->tiles);
    return work->tiles;
}

bool hmki_untangle_loops(corner_list list, hmk_rect extent, const hmk_allocator *allocator) {
    untangler work = {.list = list, .allocator = allocator};
    work.has_memory = make_tiles(&work, extent);
    for (size_t i = 0; work.has_memory && i < list.count; i++) {
        if (list.corners[i].is_kept && !list.corners[i].ends_loop) {
            keep_corner(&work, i);
            put_off(&work, i, false);
        }
    }
    while (work.has_memory && work.pending.count > 0) {
        settle_stretch(&work, ((pending_stretch *)work.pending.items)[--work.pending.count]);
    }
    hmki_release(allocator, work.tiles);
    hmki_release(allocator, work.links.items);
    hmki_release(allocator, work.shortcuts.items);
    hmki_release(allocator, work.pending.items);
    return work.has_memory;
}
