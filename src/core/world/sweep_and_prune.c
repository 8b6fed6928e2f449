#include "core/world/sweep_and_prune.h"

enum {
    BAND_LISTS = 512,           /* bands this far apart share a list, so distance costs nothing */
    BAND_SAMPLES = 256,         /* bodies whose heights choose the bands' */
    MOST_EXTRA_BAND_BITS = 5,   /* for the sake of tall bodies */
    IGNORED_PAIR_COST = 16,     /* in comparisons */
    FILTERED_AT_ONCE = 256,     /* pairs, by their layers */
    SCAN_STRIDE = 2,            /* bodies that are compared without a branch between them */
    COMPARISONS_PER_RESULT = 64 /* past this, the sweep is no longer near linear */
};

/* A pair is the sweep's to report if its two bodies have both flags between them. */
enum {
    HAS_CHANGED = 1,
    STARTS_HERE = 2 /* of the bands that two bodies share, one holds the higher one's lowest row */
};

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

/* The bits of the height that this many in a hundred of the sampled bodies do not pass. */
static int bits_of_percentile(const uint32_t *by_bits, uint32_t total, uint32_t percent) {
    int bits = 0;
    for (uint32_t seen = by_bits[0]; seen * 100 < total * percent;) {
        seen += by_bits[++bits];
    }
    return bits;
}

/* Bands twice as high as three bodies in four: higher ones compare more, lower ones copy more. If
 * many are far taller, somewhat higher bands that hold them beat their asking the grid. */
static int choose_band_bits(const hmk_world *world) {
    uint32_t by_bits[33] = {0};
    uint32_t total = 0;
    for (uint32_t i = 0; i < BAND_SAMPLES && i < world->slot_count; i++) {
        /* By the golden ratio, which falls in step with no pattern of bodies. */
        const body_proxy *proxy =
            &world->proxies[(uint64_t)(i * 0x9E3779B9U) * world->slot_count >> 32];
        if (proxy->level != NOT_IN_GRID) {
            by_bits[highest_bit(height_less_one(proxy->box) * 2 + 1)]++;
            total++;
        }
    }
    const int usual = min32(bits_of_percentile(by_bits, total, 75) + 1, 31);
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

/* Copies the bodies into `world->banded`, list by list, and gives where each list ends. Most are in
 * one band or two, which is a coin toss, so the second is dealt with without a branch. */
static bool fill_band_lists(band_search *search, size_t ends[BAND_LISTS]) {
    hmk_world *world = search->world;
    for (uint32_t slot = 0; slot < world->slot_count; slot++) {
        const wide_range bands = bands_of(search, slot);
        search->has_tall_bodies |= is_too_tall(&world->proxies[slot], search->band_bits);
        search->has_ignores |= world->proxies[slot].ignores != 0;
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
        entries[first + (*second - first) * has_second] = entry;
        *second += has_second;
        entries[first] = (band_entry){entry.box, slot, entry.flags | STARTS_HERE};
        for (int64_t band = bands.first + 2; band < bands.end; band++) {
            entries[ends[(size_t)band % BAND_LISTS]++] = entry;
        }
    }
    return true;
}

/* A sweep reads a little past the end. */
static void end_band(band_entry *end) {
    for (size_t i = 0; i < SCAN_STRIDE; i++) {
        end[i] = (band_entry){{INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX}, NO_SLOT, 0};
    }
}

/* Copies a list into `world->band` in order of x, with room for another after it. */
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

/* Pairs a body with those from `first` on. */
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
                     ((body.flags | other->flags) == (HAS_CHANGED | STARTS_HERE));
        }
    } while (other < end && other->box.x0 <= body.box.x1);
    search->comparisons += (size_t)(other - first);
    list->count = (size_t)(found - (uint64_t *)list->items);
}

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

static bool scan_band(band_search *search, size_t count) {
    const band_entry *band = search->world->band.items;
    for (size_t i = 0; i < count && is_near_linear(search); i++) {
        if (!pair_with_rest(search, band[i], band + i + 1, band + count)) {
            return false;
        }
    }
    return true;
}

/* A bystander is swept along a copy of the band that holds only the other bodies. */
static bool scan_band_with_bystanders(band_search *search, size_t count) {
    band_entry *band = search->world->band.items;
    band_entry *others = band + count + SCAN_STRIDE;
    band_entry *others_end = others;
    for (size_t i = 0; i < count; i++) {
        *others_end = band[i];
        others_end += !is_bystander(&search->world->proxies[band[i].slot], search->bystanders);
    }
    end_band(others_end);
    for (size_t i = 0; i < count && others < others_end && is_near_linear(search); i++) {
        const bool sees_all = band[i].slot == others->slot;
        others += sees_all;
        if (!pair_with_rest(search, band[i], sees_all ? band + i + 1 : others,
                            sees_all ? band + count : others_end)) {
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
