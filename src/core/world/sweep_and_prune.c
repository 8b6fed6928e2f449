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
 * list for each band, and each list goes through sort_band and scan_band. If the scans find too few
 * pairs for their work, the search gives up, and broad_phase.c finds the pairs in the grid
 * instead. */
#include "core/world/sweep_and_prune.h"

enum {
    /* Band b is kept in list b % BAND_LISTS, so a world's height costs no memory. Bands that share
     * a list are too far apart for their bodies to meet. */
    BAND_LISTS = 512,
    BAND_SAMPLES = 256,       /* bodies that are looked at to choose the bands' height */
    MOST_EXTRA_BAND_BITS = 5, /* bands may be 32 times their usual height, to hold tall bodies */
    SCAN_STRIDE = 2,          /* bodies that a scan compares with no branch between them */
    FILTERED_AT_ONCE = 256,   /* pairs that may pile up before their layers are checked */
    /* The search gives up when comparisons > COMPARISONS_PER_RESULT * (entries + pairs found). A
     * pair that its layers rule out is wasted work too, and counts as IGNORED_PAIR_COST
     * comparisons. */
    COMPARISONS_PER_RESULT = 64,
    IGNORED_PAIR_COST = 16
};

/* The flags of a band's entry. A pair is reported if its two entries' flags, ORed, have both. */
enum {
    HAS_CHANGED = 1,   /* since the last step; this is the value of `is_changed` */
    BOTTOM_IS_HERE = 2 /* the body's lowest row is in this band */
};

/* A body's copy in one band. */
typedef struct {
    body_box box;
    uint32_t slot, flags;
} band_entry;

typedef struct {
    hmk_world *world;
    uint64_t bystanders;
    int band_bits;
    size_t comparisons, entry_count;
    size_t filtered_count; /* of the pairs found, those whose layers are known to collide */
    bool has_tall_bodies, has_ignores;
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
static wide_range bands_of(const band_search *search, uint32_t slot) {
    const body_proxy *proxy = &search->world->proxies[slot];
    if (proxy->level == NOT_IN_GRID || is_too_tall(proxy, search->band_bits)) {
        return (wide_range){0, 0};
    }
    return (wide_range){unsigned_place(proxy->box.y0) >> search->band_bits,
                        (int64_t)(unsigned_place(proxy->box.y1) >> search->band_bits) + 1};
}

/* A counting sort of the bodies into `world->banded`, one list after another. The first pass counts
 * each list's entries, and the second copies them in. `ends` holds the counts, then where each
 * list's next entry goes, and so finally where each list ends. False if memory ran out. */
static bool fill_band_lists(band_search *search, size_t ends[BAND_LISTS]) {
    hmk_world *world = search->world;
    for (uint32_t slot = 0; slot < world->slot_count; slot++) {
        const wide_range bands = bands_of(search, slot);
        search->has_tall_bodies |= is_too_tall(&world->proxies[slot], search->band_bits);
        search->has_ignores |= world->proxies[slot].ignores != 0;
        /* Most bodies are in one band or two, unpredictably, so those two take no branch. */
        ends[(size_t)bands.first % BAND_LISTS] += bands.first < bands.end;
        ends[(size_t)(bands.first + 1) % BAND_LISTS] += bands.first + 1 < bands.end;
        for (int64_t band = bands.first + 2; band < bands.end; band++) {
            ends[(size_t)band % BAND_LISTS]++;
        }
    }
    for (size_t list = 0; list < BAND_LISTS; list++) {
        const size_t count = ends[list];
        ends[list] = search->entry_count;
        search->entry_count += count;
    }
    if (!hmki_reserve(&world->allocator, &world->banded, search->entry_count, sizeof(band_entry))) {
        return false;
    }
    band_entry *entries = world->banded.items;
    for (uint32_t slot = 0; slot < world->slot_count; slot++) {
        const wide_range bands = bands_of(search, slot);
        if (bands.first == bands.end) {
            continue;
        }
        const band_entry entry = {world->proxies[slot].box, slot, world->is_changed[slot]};
        const size_t has_second = bands.first + 1 < bands.end;
        const size_t first = ends[(size_t)bands.first % BAND_LISTS]++;
        size_t *second = &ends[(size_t)(bands.first + 1) % BAND_LISTS];
        /* With no second band, this writes to `first`, which is overwritten just below. */
        entries[first + (*second - first) * has_second] = entry;
        *second += has_second;
        entries[first] = (band_entry){entry.box, slot, entry.flags | BOTTOM_IS_HERE};
        for (int64_t band = bands.first + 2; band < bands.end; band++) {
            entries[ends[(size_t)band % BAND_LISTS]++] = entry;
        }
    }
    return true;
}

/* A scan reads a whole stride at a time, and so a little past a band's end. This pads it. */
static void end_band(band_entry *end) {
    for (size_t i = 0; i < SCAN_STRIDE; i++) {
        end[i] = (band_entry){{INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX}, NO_SLOT, 0};
    }
}

/* Copies one list into `world->band`, sorted by left side. It leaves room after that for the second
 * copy which scan_band_with_bystanders makes. */
static bool sort_band(hmk_world *world, const band_entry *entries, size_t count) {
    world->order.count = 0;
    if (!hmki_reserve(&world->allocator, &world->order, count, sizeof(uint64_t)) ||
        !hmki_reserve(&world->allocator, &world->band, 2 * (count + SCAN_STRIDE),
                      sizeof *entries)) {
        return false;
    }
    uint64_t *keys = world->order.items;
    for (size_t i = 0; i < count; i++) {
        keys[i] = pair_key(unsigned_place(entries[i].box.x0), (uint32_t)i);
    }
    world->order.count = count;
    if (!hmki_sort_keys(&world->allocator, &world->order, &world->sorted)) {
        return false;
    }
    band_entry *band = world->band.items;
    for (size_t i = 0; i < count; i++) {
        band[i] = entries[(uint32_t)keys[i]];
    }
    end_band(band + count);
    return true;
}

/* Compares a body with the entries from `first` on, until one lies wholly to its right. Whether two
 * boxes meet cannot be predicted, so each pair is written out without a branch, and `found` moves
 * past it only if it counts. */
HMKI_INLINE void scan_from(band_search *search, band_entry body, const band_entry *first,
                           const band_entry *end) {
    item_list *list = &search->world->found;
    uint64_t *found = (uint64_t *)list->items + list->count;
    const band_entry *other = first;
    do {
        for (int i = 0; i < SCAN_STRIDE; i++, other++) {
            *found = pair_key(body.slot, other->slot);
            found += (other->box.x0 <= body.box.x1) & (other->box.y0 <= body.box.y1) &
                     (body.box.y0 <= other->box.y1) & (other < end) &
                     ((body.flags | other->flags) == (HAS_CHANGED | BOTTOM_IS_HERE));
        }
    } while (other < end && other->box.x0 <= body.box.x1);
    search->comparisons += (size_t)(other - first);
    HMKI_ASSERT(found < (uint64_t *)list->items + list->capacity);
    list->count = (size_t)(found - (uint64_t *)list->items);
}

/* Removes the new pairs whose layers do not collide. The scan leaves layers to this pass, so that
 * its entries need not hold them. */
static void drop_ignored_pairs(band_search *search) {
    hmk_world *world = search->world;
    uint64_t *keys = world->found.items;
    size_t count = search->filtered_count;
    for (size_t i = count; i < world->found.count; i++) {
        const uint64_t key = keys[i];
        keys[count] = key;
        count += layers_collide(&world->proxies[key >> 32], &world->proxies[(uint32_t)key]);
    }
    search->comparisons += (world->found.count - count) * IGNORED_PAIR_COST;
    world->found.count = search->filtered_count = count;
}

static bool is_near_linear(const band_search *search) {
    return search->comparisons / COMPARISONS_PER_RESULT <=
           search->entry_count + search->world->found.count;
}

/* scan_from, with room made for its pairs first. False if memory ran out. */
HMKI_INLINE bool pair_with_rest(band_search *search, band_entry body, const band_entry *first,
                                const band_entry *end) {
    hmk_world *world = search->world;
    const size_t most = world->found.count + (size_t)(end - first) + SCAN_STRIDE;
    if (most > world->found.capacity &&
        !hmki_reserve(&world->allocator, &world->found, most, sizeof(uint64_t))) {
        return false;
    }
    scan_from(search, body, first, end);
    if (search->has_ignores && world->found.count > search->filtered_count + FILTERED_AT_ONCE) {
        drop_ignored_pairs(search);
    }
    return true;
}

/* Returns false only if memory ran out. If it gives up, is_near_linear says so. */
static bool scan_band(band_search *search, size_t count) {
    const band_entry *band = search->world->band.items;
    for (size_t i = 0; i < count && is_near_linear(search); i++) {
        if (!pair_with_rest(search, band[i], band + i + 1, band + count)) {
            return false;
        }
    }
    return true;
}

/* scan_band for a world with many bystanders (see broad_phase.c). Those never collide with each
 * other, so a pile of them need not be compared. A bystander is scanned along a second copy of the
 * band, which holds only the active bodies: all that are not bystanders. In that copy, `active`
 * points to the first body that is at or after band[i]. */
static bool scan_band_with_bystanders(band_search *search, size_t count) {
    band_entry *band = search->world->band.items;
    band_entry *active = band + count + SCAN_STRIDE;
    band_entry *active_end = active;
    for (size_t i = 0; i < count; i++) {
        *active_end = band[i];
        active_end += !is_bystander(&search->world->proxies[band[i].slot], search->bystanders);
    }
    end_band(active_end);
    for (size_t i = 0; i < count && active < active_end && is_near_linear(search); i++) {
        const bool is_active = band[i].slot == active->slot;
        active += is_active;
        if (!pair_with_rest(search, band[i], is_active ? band + i + 1 : active,
                            is_active ? band + count : active_end)) {
            return false;
        }
    }
    return true;
}

static bool scan_list(band_search *search, size_t first, size_t count) {
    if (!sort_band(search->world, (band_entry *)search->world->banded.items + first, count)) {
        return false;
    }
    if (search->bystanders) {
        return scan_band_with_bystanders(search, count);
    }
    return scan_band(search, count);
}

static band_outcome scan_lists(band_search *search) {
    size_t ends[BAND_LISTS] = {0};
    if (!fill_band_lists(search, ends)) {
        return BANDS_OUT_OF_MEMORY;
    }
    for (size_t list = 0, first = 0; list < BAND_LISTS; first = ends[list++]) {
        const size_t count = ends[list] - first;
        if (count > 1 && !scan_list(search, first, count)) {
            return BANDS_OUT_OF_MEMORY;
        }
        if (!is_near_linear(search)) {
            return BANDS_TOO_SLOW;
        }
    }
    if (search->has_ignores) {
        drop_ignored_pairs(search);
    }
    return BANDS_DONE;
}

band_result hmki_sweep_and_prune(hmk_world *world, uint64_t bystanders) {
    band_search search = {world, bystanders, choose_band_bits(world), 0, 0, 0, false, false};
    const band_outcome outcome = scan_lists(&search);
    return (band_result){outcome, search.band_bits, search.has_tall_bodies};
}
