/* The broad phase: which bodies' boxes meet.
 *
 * When few bodies changed, each asks the grid. When many did, it is faster to start afresh: cut the
 * world into bands a few bodies high, sort each band by x and sweep along it. Bodies too tall for
 * that still ask the grid, and so do all if a crowd of tiny ones would make the sweep quadratic. */
#include "core/world/world_layout.h"

enum {
    SWEEP_WHEN_ONE_IN = 6,      /* of the bodies has changed */
    TALLEST_IN_BANDS = 4,       /* a taller body would be copied into too many */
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
    int band_bits; /* 32 when nothing is swept */
    uint32_t slot; /* the body that is asking the grid */
    size_t comparisons, entry_count;
    bool has_memory, has_tall_bodies;
} pair_finder;

static uint64_t key_of(uint32_t high, uint32_t low) {
    return (uint64_t)high << 32 | low;
}

static uint64_t height_less_one(body_box box) {
    return (uint64_t)((int64_t)box.y1 - box.y0);
}

static bool is_too_tall(const pair_finder *finder, uint32_t slot) {
    return height_less_one(finder->world->cores[slot].box) >> finder->band_bits >= TALLEST_IN_BANDS;
}

static bool asks_grid(const pair_finder *finder, uint32_t slot) {
    return finder->band_bits == 32 ? finder->world->is_changed[slot] : is_too_tall(finder, slot);
}

/* When both bodies ask, the pair is the lower slot's to report. */
static bool note_neighbour(void *state, uint32_t other) {
    pair_finder *finder = state;
    hmk_world *world = finder->world;
    if ((other <= finder->slot && asks_grid(finder, other)) ||
        !(world->is_changed[other] || world->is_changed[finder->slot])) {
        return true;
    }
    uint64_t *key = list_append(&world->allocator, &world->found, sizeof *key);
    if (key) {
        *key = key_of(finder->slot, other);
    }
    finder->has_memory = key;
    return key;
}

static void ask_grid(pair_finder *finder, uint32_t slot) {
    const body_core *core = &finder->world->cores[slot];
    if (finder->has_memory && core->level != NOT_IN_GRID) {
        finder->slot = slot;
        hmki_grid_visit(finder->world, core->box, note_neighbour, finder);
    }
}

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
static wide_span bands_of(const pair_finder *finder, uint32_t slot) {
    const body_core *core = &finder->world->cores[slot];
    if (core->level == NOT_IN_GRID || is_too_tall(finder, slot)) {
        return (wide_span){0, 0};
    }
    return (wide_span){unsigned_place(core->box.y0) >> finder->band_bits,
                       (int64_t)(unsigned_place(core->box.y1) >> finder->band_bits) + 1};
}

/* Copies the bodies into `world->banded`, list by list, and gives where each list ends. Most are in
 * one band or two, which is a coin toss, so the second is dealt with without a branch. */
static bool fill_band_lists(pair_finder *finder, size_t ends[BAND_LISTS]) {
    hmk_world *world = finder->world;
    for (uint32_t slot = 0; slot < world->slot_count; slot++) {
        const wide_span bands = bands_of(finder, slot);
        finder->has_tall_bodies |= is_too_tall(finder, slot);
        ends[(size_t)bands.first % BAND_LISTS] += bands.first < bands.end;
        ends[(size_t)(bands.first + 1) % BAND_LISTS] += bands.first + 1 < bands.end;
        for (int64_t band = bands.first + 2; band < bands.end; band++) {
            ends[(size_t)band % BAND_LISTS]++;
        }
    }
    for (size_t list = 0; list < BAND_LISTS; list++) {
        const size_t count = ends[list];
        ends[list] = finder->entry_count;
        finder->entry_count += count;
    }
    if (!hmki_reserve(&world->allocator, &world->banded, finder->entry_count, sizeof(band_entry))) {
        return false;
    }
    band_entry *entries = world->banded.items;
    for (uint32_t slot = 0; slot < world->slot_count; slot++) {
        const wide_span bands = bands_of(finder, slot);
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
        keys[i] = key_of(unsigned_place(entries[i].box.x0), (uint32_t)i);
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

static void sweep_from(pair_finder *finder, const band_entry *from, const band_entry *end) {
    const band_entry body = *from;
    item_list *list = &finder->world->found;
    uint64_t *found = (uint64_t *)list->items + list->count;
    const band_entry *other = from + 1;
    do {
        for (int i = 0; i < SWEEP_STRIDE; i++, other++) {
            *found = key_of(body.slot, other->slot);
            found += (other->box.x0 <= body.box.x1) & (other->box.y0 <= body.box.y1) &
                     (body.box.y0 <= other->box.y1) & (other < end) &
                     ((body.flags | other->flags) == (HAS_CHANGED | STARTS_HERE));
        }
    } while (other < end && other->box.x0 <= body.box.x1);
    finder->comparisons += (size_t)(other - from);
    list->count = (size_t)(found - (uint64_t *)list->items);
}

static bool sweep_is_linear(const pair_finder *finder) {
    return finder->comparisons / COMPARISONS_PER_RESULT <=
           finder->entry_count + finder->world->found.count;
}

static bool sweep_band(pair_finder *finder, size_t count) {
    hmk_world *world = finder->world;
    const band_entry *band = world->band.items;
    for (size_t i = 0; i < count && sweep_is_linear(finder); i++) {
        const size_t most = world->found.count + count + SWEEP_STRIDE;
        if (most > world->found.capacity &&
            !hmki_reserve(&world->allocator, &world->found, most, sizeof(uint64_t))) {
            return false;
        }
        sweep_from(finder, band + i, band + count);
    }
    return true;
}

/* Returns false if it gave up because the sweep was too slow. */
static bool sweep_all(pair_finder *finder) {
    hmk_world *world = finder->world;
    size_t ends[BAND_LISTS] = {0};
    finder->band_bits = choose_band_bits(world);
    finder->has_memory = fill_band_lists(finder, ends);
    for (size_t list = 0, first = 0; finder->has_memory && list < BAND_LISTS;
         first = ends[list++]) {
        const size_t count = ends[list] - first;
        if (count > 1) {
            finder->has_memory =
                sort_band(world, (band_entry *)world->banded.items + first, count) &&
                sweep_band(finder, count);
        }
        if (finder->has_memory && !sweep_is_linear(finder)) {
            return false;
        }
    }
    for (uint32_t slot = 0; finder->has_tall_bodies && slot < world->slot_count; slot++) {
        if (is_too_tall(finder, slot)) {
            ask_grid(finder, slot);
        }
    }
    return true;
}

bool hmki_find_candidates(hmk_world *world) {
    pair_finder finder = {.world = world, .has_memory = true};
    world->found.count = 0;
    if (world->changed_count > world->slot_count / SWEEP_WHEN_ONE_IN && sweep_all(&finder)) {
        return finder.has_memory;
    }
    world->found.count = 0;
    finder.band_bits = 32;
    for (uint32_t i = 0; i < world->changed_count; i++) {
        ask_grid(&finder, world->changed_slots[i]);
    }
    return finder.has_memory;
}
