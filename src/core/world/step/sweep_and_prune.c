/* Sweep and prune, in horizontal bands.
 *
 * Plain sweep and prune sorts all boxes by their left side. Each box is then compared only with
 * those after it, until one lies wholly to its right. In a large world that still compares a box
 * with everything far above and below it. So the world is first cut into bands, a few bodies high,
 * and each band is sorted and scanned by itself. A body is copied into every band that it touches.
 *
 *   band 2        B B B
 *             A A X B B        X is in both boxes
 *             -----------
 *   band 1    A A X B B        <- the higher of their two bottom edges
 *             A A A
 *             -----------
 *   band 0    A A A
 *
 * Two bodies can share several bands, as A and B share 1 and 2. To report the pair once, it is
 * reported only in the band that holds the higher of their bottom edges, here band 1. Of the bands
 * that they share, that is the only one with a bottom edge in it. And a pair is reported only if
 * either body changed, since the step keeps the other pairs from last time.
 *
 * First choose_band_bits picks the bands' height. Then fill_band_lists copies the bodies into a
 * list for each band. The lists are shared out among scans (see band_scan.h), which may run on
 * several threads. If one finds too few pairs for its work, the search gives up, and broad_phase.c
 * finds the pairs in the grid instead. */
#include "core/world/step/sweep_and_prune.h"

#include "core/world/step/band_scan.h"
#include "core/world/step/tasks.h"

enum {
    BAND_SAMPLES = 256,       /* bodies that are looked at to choose the bands' height */
    MOST_EXTRA_BAND_BITS = 5, /* bands may be 32 times their usual height, to hold tall bodies */
    LEAST_ENTRIES_IN_SCAN = 2048,
    /* The pairs that a scan has room for before it pauses. A pause costs little, unless threads
     * have to be woken again. */
    PAIRS_ALONE = 256,
    PAIRS_IN_TASK = 8192,
    ENTRIES_AHEAD = 8 /* that are prefetched, since too many lists are written at once for the cache
                         to follow */
};

typedef struct {
    banded_world bands;
    size_t scan_count;
    band_scan scans[MOST_TASKS];
} band_search;

/* `by_bits[n]` counts the sampled bodies whose height rounds up to 1 << n. This is the least n that
 * holds `percent` of them. */
static int bits_of_percentile(const uint32_t *by_bits, uint32_t total, uint32_t percent) {
    int bits = 0;
    for (uint32_t seen = by_bits[0]; seen * 100 < total * percent;) {
        seen += by_bits[++bits];
    }
    return bits;
}

/* Chooses the bands' height, as a power of two. Taller bands mean more comparisons, and shorter
 * ones more copies. It is normally twice the 75th percentile of the bodies' heights. A body that is
 * too tall for the bands has its pairs found in the grid, which is slower. So the bands are made
 * taller, up to 32 times, if that keeps such bodies under one in fifty. */
static int choose_band_bits(const hmk_world *world) {
    uint32_t by_bits[33] = {0};
    uint32_t total = 0;
    for (uint32_t i = 0; i < BAND_SAMPLES && i < world->slot_count; i++) {
        /* Slots are picked by multiples of the golden ratio. A fixed stride could fall in step with
         * the order in which a game adds its bodies, and see only one kind. */
        const body_proxy *proxy =
            &world->proxies[(uint64_t)(i * 0x9E3779B9U) * world->slot_count >> 32];
        if (proxy->level != NOT_IN_GRID) {
            by_bits[highest_bit(height_less_one(proxy->box) * 2 + 1)]++;
            total++;
        }
    }
    const int usual = min32(bits_of_percentile(by_bits, total, 75) + 1, 31);
    /* The shortest bands in which 98 % of the bodies are not too tall. */
    const int for_tall = bits_of_percentile(by_bits, total, 98) - highest_bit(TALLEST_IN_BANDS);
    return for_tall <= usual + MOST_EXTRA_BAND_BITS ? max32(usual, for_tall) : usual;
}

/* The bands that a body is in; none if it is empty or too tall. */
static wide_range bands_of(const body_proxy *proxy, int band_bits) {
    if (proxy->level == NOT_IN_GRID || is_too_tall(proxy, band_bits)) {
        return (wide_range){0, 0};
    }
    return (wide_range){unsigned_place(proxy->box.y0) >> band_bits,
                        (int64_t)(unsigned_place(proxy->box.y1) >> band_bits) + 1};
}

/* The first pass of a counting sort. It adds each list's count of entries to `counts`. */
static void count_entries(const hmk_world *world, banded_world *out, size_t *counts) {
    const int band_bits = out->band_bits;
    uint64_t heights = 0;
    uint32_t ignores = 0;
    const body_proxy *end = world->proxies + world->slot_count;
    for (const body_proxy *proxy = world->proxies; proxy < end; proxy++) {
        const wide_range bands = bands_of(proxy, band_bits);
        heights |= height_less_one(proxy->box);
        ignores |= proxy->ignores;
        /* Most bodies are in one band or two, unpredictably, so those two take no branch. */
        counts[(size_t)bands.first % BAND_LISTS] += bands.first < bands.end;
        counts[(size_t)(bands.first + 1) % BAND_LISTS] += bands.first + 1 < bands.end;
        for (int64_t band = bands.first + 2; band < bands.end; band++) {
            counts[(size_t)band % BAND_LISTS]++;
        }
    }
    out->has_tall_bodies = heights >> band_bits >= TALLEST_IN_BANDS;
    out->has_ignores = ignores != 0;
}

/* The second pass. `ends` says where each list's next entry goes. */
static void copy_entries(const hmk_world *world, int band_bits, size_t *ends, band_entry *entries) {
    for (uint32_t slot = 0; slot < world->slot_count; slot++) {
        const wide_range bands = bands_of(&world->proxies[slot], band_bits);
        if (bands.first == bands.end) {
            continue;
        }
        const band_entry entry = {world->proxies[slot].box, slot, world->is_changed[slot]};
        const size_t has_second = bands.first + 1 < bands.end;
        const size_t first = ends[(size_t)bands.first % BAND_LISTS]++;
        size_t *second = &ends[(size_t)(bands.first + 1) % BAND_LISTS];
        HMKI_PREFETCH(&entries[first + ENTRIES_AHEAD]);
        /* With no second band, this writes to `first`, which is overwritten just below. */
        entries[first + (*second - first) * has_second] = entry;
        *second += has_second;
        entries[first] = (band_entry){entry.box, slot, entry.flags | BOTTOM_IS_HERE};
        for (int64_t band = bands.first + 2; band < bands.end; band++) {
            entries[ends[(size_t)band % BAND_LISTS]++] = entry;
        }
    }
}

/* Sorts the bodies into `world->banded`, one list after another. `places` holds each list's count,
 * then where its next entry goes, and so finally its end, which is the next list's start. False if
 * memory ran out. */
static bool fill_band_lists(hmk_world *world, banded_world *out) {
    size_t *places = out->starts + 1;
    size_t total = 0;
    count_entries(world, out, places);
    for (size_t list = 0; list < BAND_LISTS; list++) {
        const size_t count = places[list];
        places[list] = total;
        total += count;
    }
    if (!hmki_reserve(&world->allocator, &world->banded, total + ENTRIES_AHEAD,
                      sizeof(band_entry))) {
        return false;
    }
    copy_entries(world, out->band_bits, places, world->banded.items);
    out->entries = world->banded.items;
    return true;
}

/* Gives each scan some lists, with about as many entries as the others have, and its scratch. False
 * if memory ran out. */
static bool plan_scans(hmk_world *world, band_search *search) {
    const size_t *starts = search->bands.starts;
    const size_t count = task_count_for(world, starts[BAND_LISTS], LEAST_ENTRIES_IN_SCAN);
    search->scan_count = count;
    size_t offsets[MOST_TASKS + 1] = {0};
    for (size_t i = 0, list = 0; i < count; i++) {
        const size_t first = list;
        size_t longest = 0;
        for (; starts[list] < start_of_task(starts[BAND_LISTS], count, i + 1); list++) {
            const size_t length = starts[list + 1] - starts[list];
            longest = length > longest ? length : longest;
        }
        const size_t room = longest + SCAN_STRIDE + (count > 1 ? PAIRS_IN_TASK : PAIRS_ALONE);
        search->scans[i] = (band_scan){first, list, .room = room};
        offsets[i + 1] = offsets[i] + scratch_for_scan(room, longest);
    }
    if (!hmki_reserve(&world->allocator, &world->band_scratch, offsets[count], 1)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        search->scans[i].found =
            (uint64_t *)world->band_scratch.items + offsets[i] / sizeof(uint64_t);
    }
    return true;
}

static void run_scan(void *context, size_t i) {
    band_search *search = context;
    hmki_scan_bands(&search->bands, &search->scans[i]);
}

/* False if memory ran out. */
static bool take_pairs(hmk_world *world, const band_scan *scan) {
    item_list *all = &world->found;
    if (!hmki_reserve(&world->allocator, all, all->count + scan->found_count, sizeof(uint64_t))) {
        return false;
    }
    memcpy((uint64_t *)all->items + all->count, scan->found, scan->found_count * sizeof(uint64_t));
    all->count += scan->found_count;
    return true;
}

/* Runs the scans and takes their pairs, and does so again with any that paused. */
static band_outcome run_scans(hmk_world *world, band_search *search) {
    while (search->scan_count > 0) {
        run_tasks(world, search->scan_count, run_scan, search);
        size_t paused = 0;
        for (const band_scan *scan = search->scans; scan < search->scans + search->scan_count;
             scan++) {
            if (scan->state == SCAN_GAVE_UP) {
                return BANDS_TOO_SLOW;
            }
            if (!take_pairs(world, scan)) {
                return BANDS_OUT_OF_MEMORY;
            }
            if (scan->state == SCAN_PAUSED) {
                search->scans[paused++] = *scan;
            }
        }
        search->scan_count = paused;
    }
    return BANDS_DONE;
}

band_result hmki_sweep_and_prune(hmk_world *world, uint64_t bystanders) {
    band_search search;
    search.bands = (banded_world){world->proxies, bystanders, .band_bits = choose_band_bits(world)};
    const bool has_memory = fill_band_lists(world, &search.bands) && plan_scans(world, &search);
    const band_outcome outcome = has_memory ? run_scans(world, &search) : BANDS_OUT_OF_MEMORY;
    return (band_result){outcome, search.bands.band_bits, search.bands.has_tall_bodies};
}
