#include "core/world/step/band_scan.h"

enum {
    FILTERED_AT_ONCE = 256, /* pairs that may pile up before their layers are checked */
    /* A scan gives up when comparisons > COMPARISONS_PER_RESULT * (entries + pairs found). A
     * pair that its layers rule out is wasted work too, and counts as IGNORED_PAIR_COST
     * comparisons. */
    COMPARISONS_PER_RESULT = 64,
    IGNORED_PAIR_COST = 16
};

/* A scan reads a whole stride at a time, and so a little past a band's end. This pads it. */
static entry_range padded_band(const band_entry *first, band_entry *end) {
    for (size_t i = 0; i < SCAN_STRIDE; i++) {
        end[i] = (band_entry){{INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX}, NO_SLOT, IS_PADDING};
    }
    return (entry_range){first, end};
}

/* Copies entries into `band`, sorted by left side. `keys` has room for twice as many. */
static entry_range sorted_band(const band_entry *entries, size_t count, uint64_t *keys,
                               band_entry *band) {
    for (size_t i = 0; i < count; i++) {
        keys[i] = pair_key(unsigned_place(entries[i].box.x0), (uint32_t)i);
    }
    hmki_sort_keys(keys, count, keys + count);
    for (size_t i = 0; i < count; i++) {
        band[i] = entries[(uint32_t)keys[i]];
    }
    return padded_band(band, band + count);
}

/* Copies the bodies of a band that are not bystanders. */
static entry_range active_bodies(const banded_world *world, entry_range band, band_entry *copy) {
    band_entry *end = copy;
    for (const band_entry *entry = band.next; entry < band.end; entry++) {
        *end = *entry;
        end += !is_bystander(&world->proxies[entry->slot], world->bystanders);
    }
    return padded_band(copy, end);
}

/* Makes the next list the scan's band. False if there is none with a pair of bodies in it. */
HMKI_INLINE bool take_next_band(const banded_world *world, band_scan *scan) {
    while (scan->next_list < scan->end_list) {
        const size_t first = world->starts[scan->next_list++];
        const size_t count = world->starts[scan->next_list] - first;
        if (count > 1) {
            uint64_t *keys = scan->found + scan->room;
            band_entry *band = (band_entry *)(keys + 2 * count);
            scan->all = sorted_band(world->entries + first, count, keys, band);
            scan->active = world->bystanders
                               ? active_bodies(world, scan->all, band + count + SCAN_STRIDE)
                               : scan->all;
            return true;
        }
    }
    return false;
}

/* Compares a body with the `others`, until one lies wholly to its right. Whether two
 * boxes meet cannot be predicted, so each pair is written out without a branch, and `found` moves
 * past it only if it counts. */
HMKI_INLINE void pair_with_others(band_scan *scan, band_entry body, entry_range others) {
    uint64_t *found = scan->found + scan->found_count;
    const band_entry *other = others.next;
    do {
        for (int i = 0; i < SCAN_STRIDE; i++, other++) {
            *found = pair_key(body.slot, other->slot);
            found += (other->box.x0 <= body.box.x1) & (other->box.y0 <= body.box.y1) &
                     (body.box.y0 <= other->box.y1) &
                     ((body.flags | other->flags) == (HAS_CHANGED | BOTTOM_IS_HERE));
        }
    } while (other < others.end && other->box.x0 <= body.box.x1);
    scan->comparisons += (size_t)(other - others.next);
    scan->found_count = (size_t)(found - scan->found);
    HMKI_ASSERT(scan->found_count < scan->room);
}

/* Removes the new pairs whose layers do not collide. The scan leaves layers to this pass, so that
 * its entries need not hold them. */
HMKI_INLINE void drop_ignored_pairs(const banded_world *world, band_scan *scan) {
    uint64_t *keys = scan->found;
    size_t count = scan->filtered_count;
    for (size_t i = count; i < scan->found_count; i++) {
        const uint64_t key = keys[i];
        keys[count] = key;
        count += layers_collide(&world->proxies[key >> 32], &world->proxies[(uint32_t)key]);
    }
    scan->comparisons += (scan->found_count - count) * IGNORED_PAIR_COST;
    scan->found_count = scan->filtered_count = count;
}

/* Whether the next body can be scanned. If not, the scan's state says why. */
HMKI_INLINE bool can_go_on(const banded_world *world, band_scan *scan) {
    const size_t results = world->starts[BAND_LISTS] + scan->earlier_count + scan->found_count;
    if (scan->comparisons / COMPARISONS_PER_RESULT > results) {
        scan->state = SCAN_GAVE_UP;
        return false;
    }
    if (scan->found_count + (size_t)(scan->all.end - scan->all.next) + SCAN_STRIDE > scan->room) {
        scan->state = SCAN_PAUSED;
        return false;
    }
    return true;
}

/* Bystanders never collide with each other (see broad_phase.c), so a pile of them need not be
 * compared. Each is scanned only along the active bodies after it. Returns false if it stopped. */
HMKI_INLINE bool scan_band(const banded_world *world, band_scan *scan) {
    while (scan->active.next < scan->active.end) {
        if (!can_go_on(world, scan)) {
            return false;
        }
        const band_entry body = *scan->all.next++;
        const bool is_active = body.slot == scan->active.next->slot;
        scan->active.next += is_active;
        pair_with_others(scan, body, is_active ? scan->all : scan->active);
        if (world->has_ignores && scan->found_count > scan->filtered_count + FILTERED_AT_ONCE) {
            drop_ignored_pairs(world, scan);
        }
    }
    return true;
}

/* It works on a copy, since scans lie side by side and threads would fight over their cache lines.
 */
void hmki_scan_bands(const banded_world *world, band_scan *scan) {
    band_scan own = *scan;
    own.state = SCAN_DONE;
    own.earlier_count += own.found_count;
    own.found_count = own.filtered_count = 0;
    while (scan_band(world, &own) && take_next_band(world, &own)) {
    }
    if (world->has_ignores) {
        drop_ignored_pairs(world, &own);
    }
    *scan = own;
}
