/* Plays the example game without a window, on the masks that the build exported. */
#include "game.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

static hmk_pack *packs[KIND_COUNT];
static game_state game;

static int start(void **state) {
    (void)state;
    return load_packs(DATA_DIR, packs) != HMK_OK || game_start(&game, packs) != HMK_OK;
}

static int end(void **state) {
    (void)state;
    game_end(&game);
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        hmk_pack_destroy(packs[kind]);
    }
    return 0;
}

static const thing *first_of(thing_kind kind) {
    for (const thing *it = game.things; it < game.things + MAX_THINGS; it++) {
        if (it->body && it->kind == kind) {
            return it;
        }
    }
    fail_msg("no %s is left", kind_name(kind));
    return game.hero;
}

static void play(int steps, game_input input) {
    for (int i = 0; i < steps; i++) {
        assert_int_equal(game_step(&game, input), HMK_OK);
        assert_false(hmk_overlaps(game.ground, first_of(KIND_HILLS)->mover.at,
                                  game.masks[KIND_HERO], game.hero->mover.at));
    }
}

static void the_hero_lands_climbs_and_jumps(void **state) {
    (void)state;
    play(STEPS_PER_SECOND, (game_input){0});
    assert_true(game.hero->mover.on_floor);
    const hmk_vec valley = game.hero->mover.at;
    play(85, (game_input){.walk = 1});
    const hmk_vec hilltop = game.hero->mover.at;
    assert_true(hilltop.x > valley.x + 150 && hilltop.y < valley.y - 50);
    play(10, (game_input){.jump = true});
    assert_true(game.hero->mover.at.y < hilltop.y - 40);
}

static void standing_still_loses(void **state) {
    (void)state;
    play(90 * STEPS_PER_SECOND, (game_input){0});
    assert_int_equal(game.lives, 0);
    assert_int_equal(game.keys, 0);
}

static void digging_towards_each_key_wins(void **state) {
    (void)state;
    const int64_t solid = hmk_mask_count(game.ground);
    for (int turn = 0; turn < 200 && game.keys < KEY_COUNT; turn++) {
        const hmk_vec key = first_of(KIND_KEY)->mover.at;
        const hmk_mover hero = game.hero->mover;
        const int walk = key.x > hero.at.x ? 1 : -1;
        /* A ball flies through gaps that the hero cannot, so a wall is dug high and low. */
        const hmk_vec wall = {hero.at.x + 60 * walk, hero.at.y + 30 * (turn % 3 - 1)};
        const hmk_vec aim = hero.on_wall ? wall : key;
        play(1, (game_input){.throws = true, .aim = aim, .jump = hero.at.y > key.y});
        play(11, (game_input){.walk = walk});
    }
    assert_int_equal(game.keys, KEY_COUNT);
    assert_true(hmk_mask_count(game.ground) < solid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_hero_lands_climbs_and_jumps, start, end),
        cmocka_unit_test_setup_teardown(standing_still_loses, start, end),
        cmocka_unit_test_setup_teardown(digging_towards_each_key_wins, start, end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
