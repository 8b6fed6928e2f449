#include "core/world/bands.h"

enum {
    BAND_LISTS = 512,           /* bands this far apart share a list, so distance costs nothing */
    BAND_SAMPLES = 256,         /* bodies whose heights choose the bands' */
    SWEEP_STRIDE = 2,           /* bodies that are compared without a branch between them */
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
    bool has_tall_bodies, has_ignores;
} band_sweep;

/* Bands twice as high as three bodies in four: higher ones compare more, lower ones copy more. */
static int choose_band_bits(const hmk_world *world) {
    uint32_t by_bits[33] = {0};
    uint32_t total = 0;
    for (uint32_t slot = 0; slot < world->slot_count;
         slot += world->slot_count / BAND_SAMPLES | 1) {
        if (world->cores[slot].level != NOT_IN_GRID) {
            by_bits[highest_bit(height_less_one(world->cores[slot].box) * 2 + 1)]++;
            total++;
        }
    }
    int bits = 0;
    for (uint64_t seen = by_bits[0]; seen * 4 < (uint64_t)total * 3;) {
        seen += by_bits[++bits];
    }
    return min32(bits + 1, 31);
}

/* The bands that a body is in; none if it is empty or too tall. */
static wide_span bands_of(const band_sweep *sweep, uint32_t slot) {
    const body_core *core = &sweep->world->cores[slot];
    if (core->level == NOT_IN_GRID || is_too_tall(core, sweep->band_bits)) {
        return (wide_span){0, 0};
    }
    return (wide_span){unsigned_place(core->box.y0) >> sweep->band_bits,
                       (int64_t)(unsigned_place(core->box.y1) >> sweep->band_bits) + 1};
}

/* Copies the bodies into `world->banded`, list by list, and gives where each list ends. Most are in
 * one band or two, which is a coin toss, so the second is dealt with without a branch. */
static bool fill_band_lists(band_sweep *sweep, size_t ends[BAND_LISTS]) {
    hmk_world *world = sweep->world;
    for (uint32_t slot = 0; slot < world->slot_count; slot++) {
        const wide_span bands = bands_of(sweep, slot);
        sweep->has_tall_bodies |= is_too_tall(&world->cores[slot], sweep->band_bits);
        sweep->has_ignores |= world->cores[slot].ignores != 0;
        ends[(size_t)bands.first % BAND_LISTS] += bands.first < bands.end;
        ends[(size_t)(bands.first + 1) % BAND_LISTS] += bands.first + 1 < bands.end;
        for (int64_t band = bands.first + 2; band < bands.end; band++) {
            ends[(size_t)band % BAND_LISTS]++;
        }
    }
    for (size_t list = 0; list < BAND_LISTS; list++) {
        const size_t count = ends[list];
        ends[list] = sweep->entry_count;
        sweep->entry_count += count;
    }
    if (!hmki_reserve(&world->allocator, &world->banded, sweep->entry_count, sizeof(band_entry))) {
        return false;
    }
    band_entry *entries = world->banded.items;
    for (uint32_t slot = 0; slot < world->slot_count; slot++) {
        const wide_span bands = bands_of(sweep, slot);
        if (bands.first == bands.end) {
            continue;
        }
        const band_entry entry = {world->cores[slot].box, slot, world->is_changed[slot]};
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

/* Copies a list into `world->band` in order of x, with entries that meet nothing after it. */
static bool sort_band(hmk_world *world, const band_entry *entries, size_t count) {
    world->order.count = 0;
    if (!hmki_reserve(&world->allocator, &world->order, count, sizeof(uint64_t)) ||
        !hmki_reserve(&world->allocator, &world->band, count + SWEEP_STRIDE, sizeof *entries)) {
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
    for (size_t i = count; i < count + SWEEP_STRIDE; i++) {
        band[i] = (band_entry){{INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX}, NO_SLOT, 0};
    }
    return true;
}

static void sweep_from(band_sweep *sweep, const band_entry *from, const band_entry *end) {
    const band_entry body = *from;
    item_list *list = &sweep->world->found;
    uint64_t *found = (uint64_t *)list->items + list->count;
    const band_entry *other = from + 1;
    do {
        for (int i = 0; i < SWEEP_STRIDE; i++, other++) {
            *found = pair_key(body.slot, other->slot);
            found += (other->box.x0 <= body.box.x1) & (other->box.y0 <= body.box.y1) &
                     (body.box.y0 <= other->box.y1) & (other < end) &
                     ((body.flags | other->flags) == (HAS_CHANGED | STARTS_HERE));
        }
    } while (other < end && other->box.x0 <= body.box.x1);
    sweep->comparisons += (size_t)(other - from);
    list->count = (size_t)(found - (uint64_t *)list->items);
}

static void drop_ignored_pairs(hmk_world *world, size_t first) {
    uint64_t *keys = world->found.items;
    size_t count = first;
    for (size_t i = first; i < world->found.count; i++) {
        const uint64_t key = keys[i];
        keys[count] = key;
        count += layers_collide(&world->cores[key >> 32], &world->cores[(uint32_t)key]);
    }
    world->found.count = count;
}

static bool sweep_is_linear(const band_sweep *sweep) {
    return sweep->comparisons / COMPARISONS_PER_RESULT <=
           sweep->entry_count + sweep->world->found.count;
}

static bool sweep_band(band_sweep *sweep, size_t count) {
    hmk_world *world = sweep->world;
    const band_entry *band = world->band.items;
    for (size_t i = 0; i < count && sweep_is_linear(sweep); i++) {
        const size_t most = world->found.count + count + SWEEP_STRIDE;
        if (most > world->found.capacity &&
            !hmki_reserve(&world->allocator, &world->found, most, sizeof(uint64_t))) {
            return false;
        }
        const size_t first = world->found.count;
        sweep_from(sweep, band + i, band + count);
        if (sweep->has_ignores) {
            drop_ignored_pairs(world, first);
        }
    }
    return true;
}

static band_outcome sweep_lists(band_sweep *sweep) {
    hmk_world *world = sweep->world;
    size_t ends[BAND_LISTS] = {0};
    if (!fill_band_lists(sweep, ends)) {
        return BANDS_OUT_OF_MEMORY;
    }
    for (size_t list = 0, first = 0; list < BAND_LISTS; first = ends[list++]) {
        const size_t count = ends[list] - first;
        if (count > 1 && !(sort_band(world, (band_entry *)world->banded.items + first, count) &&
                           sweep_band(sweep, count))) {
            return BANDS_OUT_OF_MEMORY;
        }
        if (!sweep_is_linear(sweep)) {
            return BANDS_TOO_SLOW;
        }
    }
    return BANDS_SWEPT;
}

band_result hmki_sweep_bands(hmk_world *world, uint64_t bystanders) {
    band_sweep sweep = {world, bystanders, choose_band_bits(world), 0, 0, false, false};
    const band_outcome outcome = sweep_lists(&sweep);
    return (band_result){outcome, sweep.band_bits, sweep.has_tall_bodies};
}
