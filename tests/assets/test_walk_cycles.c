/* Real walk cycles, moved by the frames that they show over a level of one-way slopes. */
#include "opened.h"

#include <unistd.h>

enum {
    LEG_LENGTH = 240, /* the level is flat, rises, is flat and falls, three times over */
    LEVEL_LENGTH = 13 * LEG_LENGTH,
    MARGIN = LEG_LENGTH / 2
};

/* Its slopes rise 1 in 1, 1 in 2 and 1 in 3. A floor joins their feet, in the same mask. */
static hmk_mask *make_level(void) {
    const hmk_vec origin = {0, 0};
    hmk_mask *level = NULL;
    assert_int_equal(hmk_mask_create(LEVEL_LENGTH, LEG_LENGTH + 8, NULL, &level), HMK_OK);
    for (int32_t x = 0, sixths = 0; x < LEVEL_LENGTH; x++) {
        int32_t leg = x / LEG_LENGTH;
        sixths += leg % 2 ? (leg % 4 == 1 ? 6 : -6) / (leg / 4 + 1) : 0;
        hmk_mask_draw(level, origin, hmk_rect_shape(x, sixths / 6, 1, 4), origin);
    }
    hmk_mask_draw(level, origin, hmk_rect_shape(0, 0, LEVEL_LENGTH, 4), origin);
    return level;
}

/* It walks to the far end, turns round and comes back. */
static void cross_level(Asset *sheet, int32_t frame_count, const hmk_mask *level, int32_t speed,
                        int32_t frame_steps) {
    const hmk_move_options walking = {.mode = HMK_MOVE_SLIDE, .step_up = 3, .ground_snap = 4};
    hmk_world *world = NULL;
    hmk_pose *pose = NULL;
    hmk_body walker = 0;
    hmk_mover mover = {0};
    assert_int_equal(hmk_world_create(NULL, &world), HMK_OK);
    assert_int_equal(hmk_pose_create(mask_of(sheet, 0), NULL, &pose), HMK_OK);
    hmk_world_add(world, &(hmk_body_options){hmk_mask_shape(level), .one_way = {0, 1}}, NULL);
    hmk_world_add(world, &(hmk_body_options){hmk_pose_shape(pose), .at = {MARGIN, 40}}, &walker);
    hmk_world_move(world, walker, &mover, (hmk_vecf){0, -99}, 0, &walking);
    int32_t steps = (LEVEL_LENGTH - 2 * MARGIN) / speed;
    int32_t hilltops = 0;
    for (int32_t step = 0; step < 2 * steps; step++) {
        const hmk_mask *frame = mask_of(sheet, step / frame_steps % frame_count);
        hmk_pose_set(pose, frame, &(hmk_transform){.flip_x = step >= steps});
        hmk_world_set_shape(world, walker, hmk_pose_shape(pose));
        int32_t was_at = mover.at.x;
        hmk_vecf by = {step < steps ? speed : -speed, -0.3};
        hmk_world_move(world, walker, &mover, by, 0, &walking);
        assert_true(mover.on_floor);
        assert_int_equal(mover.at.x, was_at + (int32_t)by.x);
        if (mover.at.x % (4 * LEG_LENGTH) == 2 * LEG_LENGTH + MARGIN) {
            assert_true(mover.at.y > LEG_LENGTH / 4);
            hilltops++;
        }
    }
    assert_int_equal(hilltops, 6);
    hmk_pose_destroy(pose);
    hmk_world_destroy(world);
}

static void check_walk_cycle(const char *path, int32_t frame_count) {
    Asset *sheet = open_with(path, RECIPE(.origin_mode = ORIGIN_BOTTOM));
    hmk_mask *level = make_level();
    for (int32_t speed = 1; speed <= 4; speed++) {
        cross_level(sheet, frame_count, level, speed, 1);
        cross_level(sheet, frame_count, level, speed, 5);
    }
    hmk_mask_destroy(level);
}

TEST(the_knight_never_leaves_the_ground) {
    check_walk_cycle(SOURCE_DIR "/sprites/knight.json", 4);
}

TEST(walkers_from_real_games_never_leave_the_ground) {
    if (access(CORPUS_DIR "/sprites/sheets", R_OK) != 0) {
        skip();
    }
    check_walk_cycle(CORPUS_DIR "/sprites/sheets/p1_walk.json", 11);
    check_walk_cycle(CORPUS_DIR "/sprites/sheets/SoldierRun.json", 18);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_STORE(the_knight_never_leaves_the_ground),
        WITH_STORE(walkers_from_real_games_never_leave_the_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
