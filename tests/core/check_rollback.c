#include "check.h"
#include "model.h"

enum {
    MOST_IDS = 700
};

/* A world and the ids that a game would keep with it. */
typedef struct {
    hmk_world *world;
    hmk_body ids[MOST_IDS];
    int32_t count;
} game_state;

static uint64_t mixed_in(uint64_t hash, uint64_t value) {
    return (hash ^ value ^ hash >> 29) * 0x9E3779B97F4A7C15;
}

static uint64_t hash_pairs(uint64_t hash, const hmk_pair *pairs, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hash = mixed_in(mixed_in(mixed_in(hash, pairs[i].a), pairs[i].b), (uint64_t)pairs[i].count);
    }
    return mixed_in(hash, count);
}

static hmk_shape random_box(void) {
    const int32_t width = random_between(0, 30);
    const int32_t height = random_between(0, 19) ? 12 : 700;
    return hmk_rect_shape(0, 0, width, height);
}

static void change_game(game_state *game) {
    const int32_t action = game->count ? random_between(0, 9) : 0;
    const int32_t index = random_between(0, game->count ? game->count - 1 : 0);
    const uint32_t layers = (uint32_t)random_between(1, 31);
    const uint32_t ignores = (uint32_t)random_between(0, 3) * 4;
    if (action < 3 && game->count < MOST_IDS) {
        hmk_body_options body = {.shape = random_box(), .layers = layers, .ignores = ignores};
        body.at = random_vec(150);
        CHECK_OK(hmk_world_add(game->world, &body, &game->ids[game->count++]));
    } else if (action == 3) {
        CHECK_OK(hmk_world_remove(game->world, game->ids[index]));
        game->ids[index] = game->ids[--game->count];
    } else if (action == 4) {
        CHECK_OK(hmk_world_set_layers(game->world, game->ids[index], layers, ignores));
    } else if (action == 5) {
        CHECK_OK(hmk_world_set_shape(game->world, game->ids[index], random_box()));
    } else {
        CHECK_OK(hmk_world_set_position(game->world, game->ids[index], random_vec(150)));
    }
}

/* Hashes every id, event and query result, in order. It ends with changes that are not stepped. */
static uint64_t play(game_state *game, uint64_t seed, int frames) {
    uint64_t hash = 0;
    random_seed(seed);
    for (int frame = 0; frame < frames; frame++) {
        hmk_body found[MOST_IDS];
        const hmk_shape area = hmk_rect_shape(0, 0, 1 + frame % 4 * 90, 60);
        const size_t count =
            hmk_world_query(game->world, area, random_vec(150), NULL, found, MOST_IDS);
        for (size_t i = 0; i < count; i++) {
            hash = mixed_in(hash, found[i]);
        }
        hmk_step_result step;
        CHECK_OK(hmk_world_step(game->world, &step));
        hash = hash_pairs(mixed_in(hash, step.tested_count), step.pairs, step.pair_count);
        hash = hash_pairs(hash, step.began, step.began_count);
        hash = hash_pairs(hash, step.ended, step.ended_count);
        for (int i = frame % 2 ? 5 : 90; i > 0; i--) {
            change_game(game);
        }
        hash = mixed_in(hash, game->count ? game->ids[game->count - 1] : 0);
    }
    return hash;
}

static game_state played_game(const hmk_world_options *options, uint64_t seed, int frames) {
    game_state game = {0};
    CHECK_OK(hmk_world_create(options, &game.world));
    play(&game, seed, frames);
    return game;
}

static void any_world_that_is_restored_replays_alike(void) {
    static const int lengths[] = {0, 1, 7, 60};
    FOR_PIXELS(p, rect(0, 0, 4, 4)) {
        game_state game = played_game(&(hmk_world_options){.count_pixels = true}, 1, lengths[p.x]);
        game_state saved = game;
        game_state other = game;
        other.world = played_game(NULL, 2, lengths[p.y]).world;
        CHECK_OK(hmk_world_copy(game.world, &saved.world));
        CHECK_OK(hmk_world_restore(game.world, game.world));
        const uint64_t wanted = play(&game, 3, 24);
        CHECK_OK(hmk_world_restore(other.world, saved.world));
        CHECK_EQUAL(play(&other, 3, 24), wanted);
        CHECK(play(&other, 3, 24) != wanted);
        game_state rewound = saved;
        rewound.world = game.world;
        CHECK_OK(hmk_world_restore(game.world, saved.world));
        CHECK_EQUAL(play(&rewound, 3, 24), wanted);
        CHECK_EQUAL(play(&saved, 3, 24), wanted);
        hmk_world_destroy(game.world);
        hmk_world_destroy(saved.world);
        hmk_world_destroy(other.world);
    }
}

static void a_steady_rollback_allocates_nothing(void) {
    counted_heap heap = {0};
    const hmk_world_options options = {.allocator = counted_allocator(&heap)};
    const game_state start = played_game(&options, 4, 10);
    hmk_world *saved[2] = {NULL, NULL};
    CHECK_OK(hmk_world_copy(start.world, &saved[0]));
    CHECK_OK(hmk_world_copy(start.world, &saved[1]));
    int64_t calls_when_warm = 0;
    for (int round = 0; round < 5; round++) {
        game_state game = start;
        play(&game, 5, 9);
        CHECK_OK(hmk_world_restore(saved[1], game.world));
        CHECK_OK(hmk_world_restore(game.world, saved[0]));
        calls_when_warm = round < 2 ? heap.calls : calls_when_warm;
    }
    CHECK_EQUAL(heap.calls, calls_when_warm);
    hmk_world_destroy(start.world);
    hmk_world_destroy(saved[0]);
    hmk_world_destroy(saved[1]);
    CHECK_EQUAL(heap.live, 0);
}

static void a_failed_copy_or_restore_changes_nothing(void) {
    counted_heap heap = {0};
    const hmk_world_options options = {.allocator = counted_allocator(&heap)};
    const game_state large = played_game(&options, 6, 40);
    game_state twin = played_game(NULL, 7, 3);
    const uint64_t wanted = play(&twin, 8, 10);
    for (int64_t nth = 1; nth <= 3; nth++) {
        game_state small = played_game(&options, 7, 3);
        heap.failing_call = heap.calls + nth;
        CHECK_EQUAL(hmk_world_restore(small.world, large.world), HMK_ERROR_MEMORY);
        CHECK_EQUAL(play(&small, 8, 10), wanted);
        hmk_world_destroy(small.world);
        heap.failing_call = heap.calls + nth;
        CHECK_EQUAL(hmk_world_copy(large.world, &small.world), HMK_ERROR_MEMORY);
        CHECK(!small.world);
    }
    CHECK_EQUAL(hmk_world_restore(twin.world, NULL), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_world_restore(NULL, twin.world), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(hmk_world_copy(twin.world, NULL), HMK_ERROR_ARGUMENT);
    hmk_world_destroy(twin.world);
    CHECK_EQUAL(hmk_world_copy(NULL, &twin.world), HMK_ERROR_ARGUMENT);
    CHECK(!twin.world);
    hmk_world_destroy(large.world);
    CHECK_EQUAL(heap.live, 0);
}

static void a_restored_mask_is_its_source(void) {
    for (int round = 0; round < 60; round++) {
        const int32_t width = random_between(1, round % 2 ? 32 : 150);
        const int32_t height = random_between(1, round % 2 ? 32 : 70);
        counted_heap heap = {0};
        hmk_mask *mask = NULL;
        CHECK_OK(hmk_mask_create(
            width, height, &(hmk_mask_options){.allocator = counted_allocator(&heap)}, &mask));
        hmk_mask_draw(mask, ORIGIN, hmk_circle_shape(5, 5, 20), ORIGIN);
        hmk_mask *from = random_mask_sized(width, height);
        hmk_mask *wider = random_mask_sized(width + 1, height);
        CHECK_OK(hmk_mask_restore(mask, from));
        CHECK_OK(hmk_mask_restore(mask, mask));
        CHECK_EQUAL(hmk_mask_restore(mask, wider), HMK_ERROR_ARGUMENT);
        CHECK_EQUAL(hmk_mask_restore(mask, NULL), HMK_ERROR_ARGUMENT);
        CHECK_EQUAL(hmk_mask_restore(NULL, mask), HMK_ERROR_ARGUMENT);
        CHECK(hmk_mask_equal(mask, from) && heap.calls == 1);
        hmk_mask_destroy(from);
        hmk_mask_destroy(wider);
        check_summaries(mask);
        hmk_mask_destroy(mask);
        CHECK_EQUAL(heap.live, 0);
    }
}

const check_case rollback_checks[] = {CHECK_CASE(any_world_that_is_restored_replays_alike),
                                      CHECK_CASE(a_steady_rollback_allocates_nothing),
                                      CHECK_CASE(a_failed_copy_or_restore_changes_nothing),
                                      CHECK_CASE(a_restored_mask_is_its_source),
                                      {0}};
