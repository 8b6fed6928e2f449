/* The broad phase finds the pairs of bodies whose boxes meet, and leaves out those in which neither
 * body changed. It has three ways, and each step takes the one that should be cheapest:
 *
 *   - If few bodies changed, each of those asks the grid what is near it.
 *   - Bystanders are bodies that never collide with each other, such as bullets. Every pair has
 *     a body that is not one. So if those others are few, each of them asks the grid.
 *   - Otherwise all bodies go through sweep and prune, and only very tall ones ask the grid.
 */
#include "core/world/grid.h"
#include "core/world/step/sweep_and_prune.h"

enum {
    FEW_IS_ONE_IN = 16 /* of the bodies */
};

typedef enum {
    CHANGED_BODIES_ASK,
    ALL_BUT_BYSTANDERS_ASK,
    TALL_BODIES_ASK
} asking_rule;

typedef struct {
    hmk_world *world;
    asking_rule rule;
    uint64_t bystanders; /* a bit for each such family */
    int band_bits;
    uint32_t slot; /* the body that is asking */
    bool has_memory;
} pair_finder;

static bool asks_grid(const pair_finder *finder, uint32_t slot) {
    const body_proxy *proxy = &finder->world->proxies[slot];
    switch (finder->rule) {
    case CHANGED_BODIES_ASK:
        return finder->world->is_changed[slot];
    case ALL_BUT_BYSTANDERS_ASK:
        return !is_bystander(proxy, finder->bystanders);
    default:
        return is_too_tall(proxy, finder->band_bits);
    }
}

/* If both bodies ask the grid, each finds the other. Only the one in the lower slot lists the
 * pair. */
static bool note_neighbour(void *state, uint32_t other) {
    pair_finder *finder = state;
    hmk_world *world = finder->world;
    if ((asks_grid(finder, other) & (other <= finder->slot)) ||
        !(world->is_changed[finder->slot] || world->is_changed[other])) {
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
    const body_proxy *proxy = &finder->world->proxies[slot];
    if (finder->has_memory && proxy->level != NOT_IN_GRID) {
        finder->slot = slot;
        hmki_grid_visit(finder->world, proxy->box, filter_of_body(proxy), note_neighbour, finder);
    }
}

/* Chooses families of which no two bodies collide, greedily. It takes the largest family that
 * ignores itself, then the largest of those that cannot collide with that one, and so on. */
static uint64_t choose_bystanders(const hmk_world *world) {
    const body_family *families = world->families;
    uint64_t chosen = 0;
    for (uint64_t open = world->used_families & SELF_IGNORING_FAMILIES; open;) {
        int largest = lowest_bit(open);
        for (uint64_t rest = open; rest; rest &= rest - 1) {
            if (families[lowest_bit(rest)].count > families[largest].count) {
                largest = lowest_bit(rest);
            }
        }
        chosen |= (uint64_t)1 << largest;
        open &= ~chosen;
        for (uint64_t rest = open; rest; rest &= rest - 1) {
            if (sets_may_collide(families[largest].layers, families[lowest_bit(rest)].layers)) {
                open &= ~((uint64_t)1 << lowest_bit(rest));
            }
        }
    }
    return chosen;
}

static uint32_t bodies_in_families(const hmk_world *world, uint64_t families) {
    uint32_t count = 0;
    for (; families; families &= families - 1) {
        count += world->families[lowest_bit(families)].count;
    }
    return count;
}

static bool ask_for_changed_bodies(pair_finder *finder) {
    finder->rule = CHANGED_BODIES_ASK;
    for (uint32_t i = 0; i < finder->world->changed_count; i++) {
        ask_grid(finder, finder->world->changed_slots[i]);
    }
    return finder->has_memory;
}

static bool ask_for_all_but_bystanders(pair_finder *finder) {
    const hmk_world *world = finder->world;
    finder->rule = ALL_BUT_BYSTANDERS_ASK;
    for (uint64_t rest = world->used_families & ~finder->bystanders; rest; rest &= rest - 1) {
        for (uint32_t slot = world->families[lowest_bit(rest)].first; slot != NO_SLOT;
             slot = world->in_family[slot].next) {
            ask_grid(finder, slot);
        }
    }
    return finder->has_memory;
}

static bool ask_for_tall_bodies(pair_finder *finder, band_result bands) {
    finder->rule = TALL_BODIES_ASK;
    finder->band_bits = bands.band_bits;
    for (uint32_t slot = 0; bands.has_tall_bodies && slot < finder->world->slot_count; slot++) {
        if (asks_grid(finder, slot)) {
            ask_grid(finder, slot);
        }
    }
    return finder->has_memory;
}

bool hmki_find_candidates(hmk_world *world) {
    pair_finder finder = {world, .bystanders = choose_bystanders(world), .has_memory = true};
    const uint32_t others = bodies_in_families(world, world->used_families & ~finder.bystanders);
    world->found.count = 0;
    if (world->many_changed && others > world->slot_count / FEW_IS_ONE_IN) {
        /* A few bystanders are not worth a second copy of each band. */
        const bool are_many =
            bodies_in_families(world, finder.bystanders) > world->slot_count / FEW_IS_ONE_IN;
        const band_result bands = hmki_sweep_and_prune(world, are_many ? finder.bystanders : 0);
        if (bands.outcome != BANDS_TOO_SLOW) {
            return bands.outcome == BANDS_DONE && ask_for_tall_bodies(&finder, bands);
        }
        world->found.count = 0;
    }
    if (world->many_changed || others < world->changed_count) {
        return ask_for_all_but_bystanders(&finder);
    }
    return ask_for_changed_bodies(&finder);
}
