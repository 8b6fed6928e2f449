/* Misuse that returns no status stops a library that was built with assertions, and only that one.
 * The build defines HMK_ASSERTIONS here if it does for the library. */
#include <hitmask/hitmask.h>

#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmocka.h>

static const hmk_vec origin = {0, 0};
static hmk_world *world;
static hmk_mask *terrain, *blade;
static hmk_pose *pose;
static hmk_rect box = {0, 0, 4, 4};
static hmk_body ground, spinner;

static int make_world(void **state) {
    (void)state;
    return hmk_world_create(NULL, &world) ||
           hmk_mask_from_shape(hmk_rect_shape(0, 0, 40, 40), NULL, &terrain) ||
           hmk_mask_from_shape(hmk_rect_shape(0, 0, 20, 2), NULL, &blade) ||
           hmk_pose_create(blade, NULL, &pose) ||
           hmk_world_add(world, &(hmk_body_options){.shape = hmk_mask_shape(terrain)}, &ground) ||
           hmk_world_add(world, &(hmk_body_options){.shape = hmk_pose_shape(pose)}, &spinner) ||
           hmk_world_add(world, &(hmk_body_options){.shape = hmk_boxes_shape(&box, 1)}, NULL);
}

static int destroy_world(void **state) {
    (void)state;
    hmk_world_destroy(world);
    hmk_pose_destroy(pose);
    hmk_mask_destroy(blade);
    hmk_mask_destroy(terrain);
    return 0;
}

static void dig_and_step(void) {
    hmk_mask_erase(terrain, origin, hmk_circle_shape(20, 20, 3), origin);
    hmk_world_step(world, NULL);
}

static void turn_and_move(void) {
    hmk_pose_set(pose, blade, &(hmk_transform){.degrees = 10});
    hmk_world_move(world, spinner, &(hmk_mover){0}, (hmk_vecf){1, 0}, 0, NULL);
}

static void widen_a_box_and_query(void) {
    box.w++;
    hmk_world_query_point(world, origin, NULL, NULL, 0);
}

static void query_with_junk(void) {
    hmk_world_raycast(world, origin, origin, &(hmk_query_options){.reserved[2] = 1});
}

static void move_with_junk(void) {
    hmk_move(&(hmk_mover){0}, hmk_mask_shape(blade), (hmk_vecf){1, 0}, NULL, 0,
             &(hmk_move_options){.reserved[3] = 1});
}

static void dig_and_say_so(void) {
    hmk_mask_erase(terrain, origin, hmk_circle_shape(20, 20, 3), origin);
    hmk_world_set_shape(world, ground, hmk_mask_shape(terrain));
    hmk_world_step(world, NULL);
}

static void try_a_turn_and_take_it_back(void) {
    hmk_pose_set(pose, blade, &(hmk_transform){.degrees = 10});
    hmk_world_query(world, hmk_pose_shape(pose), origin, &(hmk_query_options){.except = spinner},
                    NULL, 0);
    hmk_pose_set(pose, blade, NULL);
    hmk_world_step(world, NULL);
}

/* Runs it in a process of its own. */
static bool aborts(void (*use)(void)) {
    const pid_t child = fork();
    if (child == 0) {
        use();
        _exit(EXIT_SUCCESS);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT));
    return status != 0;
}

static void misuse_aborts_only_with_assertions(void **state) {
    (void)state;
#if defined(HMK_ASSERTIONS)
    const bool has_assertions = true;
#else
    const bool has_assertions = false;
#endif
    assert_int_equal(aborts(dig_and_step), has_assertions);
    assert_int_equal(aborts(turn_and_move), has_assertions);
    assert_int_equal(aborts(widen_a_box_and_query), has_assertions);
    assert_int_equal(aborts(query_with_junk), has_assertions);
    assert_int_equal(aborts(move_with_junk), has_assertions);
}

static void proper_use_never_aborts(void **state) {
    (void)state;
    assert_false(aborts(dig_and_say_so));
    assert_false(aborts(try_a_turn_and_take_it_back));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(misuse_aborts_only_with_assertions),
                                       cmocka_unit_test(proper_use_never_aborts)};
    return cmocka_run_group_tests(tests, make_world, destroy_world);
}
