/* The broad phase: which bodies' boxes meet.
 *
 * When few bodies changed, each asks the grid. When many did, it is faster to start afresh: cut the
 * world into bands a few bodies high, sort each band by x and sweep along it. Bodies too tall for
 * that still ask the grid, and so do all if a crowd of tiny ones would make the sweep quadratic. */
#include "world_layout.h"

enum {
    SWEEP_WHEN_ONE_IN = 6,      /* of the bodies has changed */
    TALLEST_IN_BANDS = 4,       /* a taller body would be copied into too many */
    COMPARISONS_PER_RESULT = 64 /* past this, the sweep is no longer near linear */
};

typedef struct {
    body_box box;
    uint32_t slot;
    bool starts_here; /* its lowest row is in this band */
} band_entry;

typedef struct {
    hmk_world *world;
    int band_bits; /* 32 when nothing is swept */
    uint32_t slot; /* the body that is asking the grid */
    size_t comparisons;
    bool has_memory;
} pair_finder;

static uint64_t key_of(uint32_t high, uint32_t low) {
    return (uint64_t)high << 32 | low;
}

static uint64_t pair_key(uint32_t a, uint32_t b) {
    return a < b ? key_of(a, b) : key_of(b, a);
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
        *key = pair_key(finder->slot, other);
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
    for (uint32_t slot = 0; slot < world->slot_count; slot++) {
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

/* Leaves `world->order` with a key of band and slot for each band that a body is in, by band and
 * then by x. `world->found` serves as scratch. */
static bool order_bands(const pair_finder *finder) {
    hmk_world *world = finder->world;
    item_list *by_x = &world->found;
    if (!hmki_reserve(&world->allocator, by_x, world->slot_count, sizeof(uint64_t))) {
        return false;
    }
    uint64_t *keys = by_x->items;
    size_t entry_count = 0;
    for (uint32_t slot = 0; slot < world->slot_count; slot++) {
        const body_box box = world->cores[slot].box;
        if (world->cores[slot].level != NOT_IN_GRID && !is_too_tall(finder, slot)) {
            keys[by_x->count++] = key_of(unsigned_place(box.x0), slot);
            entry_count += (unsigned_place(box.y1) >> finder->band_bits) -
                           (unsigned_place(box.y0) >> finder->band_bits) + 1;
        }
    }
    world->order.count = 0;
    if (!hmki_sort_keys(&world->allocator, by_x, &world->sorted) ||
        !hmki_reserve(&world->allocator, &world->order, entry_count + 1, sizeof(uint64_t))) {
        return false;
    }
    uint64_t *entry = world->order.items;
    for (size_t i = 0; i < by_x->count; i++) {
        const uint32_t slot = (uint32_t)keys[i];
        const uint32_t first = unsigned_place(world->cores[slot].box.y0) >> finder->band_bits;
        const uint32_t last = unsigned_place(world->cores[slot].box.y1) >> finder->band_bits;
        /* Most bodies are in one band or two. Writing both spares a branch that is a coin toss. */
        entry[0] = key_of(first, slot);
        entry[1] = key_of(first + 1, slot);
        for (uint32_t more = 2; more <= last - first; more++) {
            entry[more] = key_of(first + more, slot);
        }
        entry += last - first + 1;
    }
    by_x->count = 0;
    world->order.count = entry_count;
    return hmki_sort_keys(&world->allocator, &world->order, &world->sorted);
}

/* Two bodies can share several bands. Their pair belongs to the one where the higher starts. */
static void sweep_from(pair_finder *finder, const band_entry *body, const band_entry *end) {
    hmk_world *world = finder->world;
    uint64_t *found = (uint64_t *)world->found.items + world->found.count;
    const bool is_changed = world->is_changed[body->slot];
    const band_entry *other = body + 1;
    for (; other < end && other->box.x0 <= body->box.x1; other++) {
        *found = pair_key(body->slot, other->slot);
        found += (other->box.y0 <= body->box.y1) & (body->box.y0 <= other->box.y1) &
                 (body->starts_here | other->starts_here) &
                 (is_changed | world->is_changed[other->slot]);
    }
    finder->comparisons += (size_t)(other - body);
    world->found.count = (size_t)(found - (uint64_t *)world->found.items);
}

static bool sweep_is_linear(const pair_finder *finder) {
    const hmk_world *world = finder->world;
    return finder->comparisons / COMPARISONS_PER_RESULT <= world->order.count + world->found.count;
}

static bool sweep_band(pair_finder *finder, const uint64_t *keys, size_t count) {
    hmk_world *world = finder->world;
    if (!hmki_reserve(&world->allocator, &world->band, count, sizeof(band_entry))) {
        return false;
    }
    band_entry *band = world->band.items;
    for (size_t i = 0; i < count; i++) {
        const body_box box = world->cores[(uint32_t)keys[i]].box;
        band[i] = (band_entry){box, (uint32_t)keys[i],
                               unsigned_place(box.y0) >> finder->band_bits == keys[i] >> 32};
    }
    for (size_t i = 0; i < count && sweep_is_linear(finder); i++) {
        const size_t most = world->found.count + count;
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
    finder->band_bits = choose_band_bits(world);
    finder->has_memory = order_bands(finder);
    const uint64_t *keys = world->order.items;
    for (size_t first = 0, end = 0; finder->has_memory && first < world->order.count; first = end) {
        while (end < world->order.count && keys[end] >> 32 == keys[first] >> 32) {
            end++;
        }
        finder->has_memory = sweep_band(finder, keys + first, end - first);
        if (finder->has_memory && !sweep_is_linear(finder)) {
            return false;
        }
    }
    for (uint32_t slot = 0; slot < world->slot_count; slot++) {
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
