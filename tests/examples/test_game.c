/* Plays the example game without a window, on the masks that the build exported. */
#include "game.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

static hmk_pack *masks;
static game_state game;

static int start(void **state) {
    (void)state;
    return load_masks(DATA_DIR, &masks) != HMK_OK || game_start(&game, masks) != HMK_OK;
}

static int end(void **state) {
    (void)state;
    game_end(&game);
    hmk_pack_destroy(masks);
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
        assert_false(hmk_overlaps(game.ground, first_of(KIND_GROUND)->mover.at,
                                  game.masks[KIND_HERO], game.hero->mover.at));
    }
}

static void the_hero_lands_climbs_and_jumps(void **state) {
    (void)state;
    play(STEPS_PER_SECOND, (game_input){0});
    assert_true(game.hero->mover.on_floor);
    const hmk_vec valley = game.hero->mover.at;
    play(90, (game_input){.walk = 1});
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

static void put_ghost_by_hero(int32_t x, int32_t y) {
    const hmk_vec at = {game.hero->mover.at.x + x, game.hero->mover.at.y + y};
    assert_int_equal(hmk_world_set_position(game.world, first_of(KIND_GHOST)->body, at), HMK_OK);
}

static void feet_beat_a_ghost_and_only_the_hurt_box_is_hurt(void **state) {
    (void)state;
    const thing *ghost = first_of(KIND_GHOST);
    put_ghost_by_hero(-6, 52);
    play(10, (game_input){0});
    assert_true(game.hero->velocity.y < 0 && ghost->mover.at.x > game.level.w);
    play(2 * STEPS_PER_SECOND, (game_input){0});
    put_ghost_by_hero(60, 0);
    do {
        play(1, (game_input){0});
    } while (!hmk_overlaps(game.masks[KIND_HERO], game.hero->mover.at, game.masks[KIND_GHOST],
                           ghost->mover.at) &&
             game.lives == LIFE_COUNT);
    assert_int_equal(game.lives, LIFE_COUNT);
    play(STEPS_PER_SECOND, (game_input){0});
    assert_int_equal(game.lives, LIFE_COUNT - 1);
}

/* A step in which the hero also throws at any ghost that has come near. */
static void play_warily(game_input input) {
    for (const thing *it = game.things; it < game.things + MAX_THINGS; it++) {
        const hmk_vec away = {it->mover.at.x - game.hero->mover.at.x,
                              it->mover.at.y - game.hero->mover.at.y};
        if (it->body && it->kind == KIND_GHOST && abs(away.x) + abs(away.y) < 110) {
            input.throws = game.steps % 10 == 0;
            input.aim = (hmk_vec){it->mover.at.x + 24, it->mover.at.y + 24};
        }
    }
    play(1, input);
}

#define PLAY_UNTIL(condition, ...)                                                                 \
    for (int steps_left = 20 * STEPS_PER_SECOND; !(condition); steps_left--) {                     \
        assert_true(steps_left > 0);                                                               \
        play_warily((game_input){__VA_ARGS__});                                                    \
    }

static bool stands_on(thing_kind kind) {
    const hmk_query_options only = {.layers = 1U << kind};
    return game.hero->mover.on_floor &&
           hmk_world_cast(game.world, game.hero->body, (hmk_vec){0, 1}, &only).body;
}

static int32_t feet(void) {
    return game.hero->mover.at.y + hmk_mask_extent(game.masks[KIND_HERO]).h;
}

static void board_the_lift(void) {
    const thing *lift = first_of(KIND_LIFT);
    PLAY_UNTIL(game.hero->mover.at.x >= 460, .walk = 1)
    PLAY_UNTIL(lift->mover.at.y == 336, .walk = 0)
    PLAY_UNTIL(game.hero->mover.at.x >= 536, .walk = 1, .jump = game.hero->mover.on_wall)
    PLAY_UNTIL(stands_on(KIND_LIFT), .walk = 0)
}

static void fetch_the_high_key(void) {
    board_the_lift();
    PLAY_UNTIL(feet() == 192, .walk = 0)
    PLAY_UNTIL(game.hero->mover.at.x >= 690, .walk = 1)
    assert_true(stands_on(KIND_LEDGE) && feet() == 192);
    play_warily((game_input){.jump = true});
    PLAY_UNTIL(game.hero->mover.on_floor, .walk = 0)
    assert_true(stands_on(KIND_LEDGE) && feet() == 128);
    PLAY_UNTIL(game.keys == 1, .walk = 1)
    PLAY_UNTIL(stands_on(KIND_GROUND), .climb = 1)
}

static void the_lift_carries_and_planks_hold_only_from_above(void **state) {
    (void)state;
    fetch_the_high_key();
    assert_int_equal(game.lives, LIFE_COUNT);
    assert_true(feet() > 300);
}

static void climb_to_the_second_key(void) {
    PLAY_UNTIL(game.hero->mover.at.x >= 926, .walk = 1)
    PLAY_UNTIL(game.hero->mover.on_floor, .walk = 0)
    PLAY_UNTIL(feet() < 250, .climb = -1)
    const int32_t height = feet();
    play_warily((game_input){0});
    play_warily((game_input){0});
    assert_int_equal(feet(), height);
    PLAY_UNTIL(!game.is_climbing, .climb = -1)
    PLAY_UNTIL(game.keys == 2, .walk = 1)
    assert_true(stands_on(KIND_LEDGE) && feet() == 160);
    PLAY_UNTIL(stands_on(KIND_GROUND), .climb = 1)
}

static void the_level_comes_from_the_pack(void **state) {
    (void)state;
    assert_true(game.level.w == 1024 && game.level.h == 480 && game.key_count == 4);
    assert_true(game.spawn.x == 96 && game.spawn.y == 272);
    const thing *lift = first_of(KIND_LIFT);
    assert_true(lift->mover.at.x == 512 && lift->mover.at.y == 336 && lift->rise == 144);
    assert_int_equal(hmk_mask_count(game.masks[KIND_LEDGE]), 11 * 32 * 12);
    assert_int_equal(hmk_mask_count(game.masks[KIND_LADDER]), 5 * 32 * 32);
}

static void the_lift_crushes_a_hero_under_it(void **state) {
    (void)state;
    PLAY_UNTIL(game.hero->mover.at.x >= 536, .walk = 1)
    assert_int_equal(game.lives, LIFE_COUNT);
    PLAY_UNTIL(game.lives < LIFE_COUNT, .walk = 0)
    assert_int_equal(game.hero->mover.at.x, 96);
}

static void climbing_and_digging_to_each_key_wins(void **state) {
    (void)state;
    fetch_the_high_key();
    climb_to_the_second_key();
    const int64_t solid = hmk_mask_count(game.ground);
    for (int turn = 0; turn < 200 && game.keys < game.key_count; turn++) {
        const hmk_vec key = first_of(KIND_KEY)->mover.at;
        const hmk_mover hero = game.hero->mover;
        const int walk = key.x > hero.at.x ? 1 : -1;
        /* A ball flies through gaps that the hero cannot, so it is aimed at what is in the way. */
        const hmk_world_hit wall =
            hmk_world_cast(game.world, game.hero->body, (hmk_vec){walk, 0},
                           &(hmk_query_options){.layers = 1U << KIND_GROUND});
        const hmk_vec aim = hero.on_wall && wall.body ? wall.sweep.pixel : key;
        play(1, (game_input){.throws = true, .aim = aim, .jump = hero.at.y > key.y});
        play(11, (game_input){.walk = walk});
    }
    assert_int_equal(game.keys, game.key_count);
    assert_true(hmk_mask_count(game.ground) < solid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_level_comes_from_the_pack, start, end),
        cmocka_unit_test_setup_teardown(the_hero_lands_climbs_and_jumps, start, end),
        cmocka_unit_test_setup_teardown(feet_beat_a_ghost_and_only_the_hurt_box_is_hurt, start,
                                        end),
        cmocka_unit_test_setup_teardown(standing_still_loses, start, end),
        cmocka_unit_test_setup_teardown(the_lift_carries_and_planks_hold_only_from_above, start,
                                        end),
        cmocka_unit_test_setup_teardown(the_lift_crushes_a_hero_under_it, start, end),
        cmocka_unit_test_setup_teardown(climbing_and_digging_to_each_key_wins, start, end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
