/* Threads share masks, a pose and a world, and the tasks of a step. ThreadSanitizer finds any write
 * that another thread could see. */
#include "swarm.h"

#include <pthread.h>
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

enum {
    THREADS = 4,
    MOST_THREADS = 7
};

typedef struct {
    const hmk_mask *a, *b;
    const hmk_world *world;
    hmk_shape pose;
    int64_t total;
} reader;

static void *read_everything(void *state) {
    reader *r = state;
    for (int32_t i = -40; i < 40; i++) {
        const hmk_vec at = {i, i / 2};
        hmk_mask *grown = NULL;
        r->total +=
            hmk_overlaps(r->a, ORIGIN, r->b, at) + hmk_contact(r->a, ORIGIN, r->b, at).count;
        r->total += hmk_separation(r->a, ORIGIN, r->b, at, 0).move.x;
        r->total += hmk_sweep(r->a, ORIGIN, r->b, vec(-200, i), at).position.x;
        r->total += (int64_t)hmk_world_query(r->world, hmk_mask_shape(r->b), at, NULL, NULL, 0);
        r->total += hmk_world_raycast(r->world, vec(200, 9), at, NULL).sweep.position.y;
        r->total += hmk_shape_contact(r->pose, ORIGIN, r->pose, at).count;
        r->total += hmk_world_sweep(r->world, r->pose, vec(200, 9), at, NULL).sweep.position.x;
        r->total += hmk_mask_grow(r->b, 1, &grown);
        r->total += hmk_mask_count(grown);
        hmk_mask_destroy(grown);
    }
    return NULL;
}

/* Masks from shapes need no kernel, so the threads also race to choose one. */
static void readers_agree_with_one_alone(void **state) {
    (void)state;
    hmk_mask *a = NULL;
    hmk_mask *b = NULL;
    hmk_world *world = NULL;
    assert_int_equal(hmk_mask_from_shape(hmk_circle_shape(0, 0, 50), NULL, &a), HMK_OK);
    assert_int_equal(hmk_mask_from_shape(hmk_circle_shape(0, 0, 20), NULL, &b), HMK_OK);
    assert_int_equal(hmk_world_create(NULL, &world), HMK_OK);
    for (int i = 0; i < 50; i++) {
        const hmk_body_options body = {.shape = hmk_mask_shape(b), .at = random_vec(150)};
        assert_int_equal(hmk_world_add(world, &body, NULL), HMK_OK);
    }
    hmk_pose *pose = NULL;
    assert_int_equal(hmk_pose_create(b, &(hmk_transform){.degrees = 30, .stretch.x = 2}, &pose),
                     HMK_OK);
    reader readers[THREADS];
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        readers[i] = (reader){a, b, world, hmk_pose_shape(pose), 0};
        assert_int_equal(pthread_create(&threads[i], NULL, read_everything, &readers[i]), 0);
    }
    reader alone = {a, b, world, hmk_pose_shape(pose), 0};
    read_everything(&alone);
    for (int i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_join(threads[i], NULL), 0);
        assert_int_equal(readers[i].total, alone.total);
    }
    hmk_world_destroy(world);
    hmk_pose_destroy(pose);
    hmk_mask_destroy(a);
    hmk_mask_destroy(b);
}

/* One thread's part: every `stride`th task from `first`. With no queue between them, nothing orders
 * one thread's tasks after another's, which could hide a race. */
typedef struct {
    void (*task)(void *, size_t);
    void *context;
    size_t first, stride, count;
} task_share;

static void *run_share(void *state) {
    const task_share *share = state;
    for (size_t i = share->first; i < share->count; i += share->stride) {
        share->task(share->context, i);
    }
    return NULL;
}

static void run_on_threads(void *user, size_t count, void (*task)(void *, size_t), void *context) {
    const size_t thread_count = *(const size_t *)user;
    task_share shares[MOST_THREADS];
    pthread_t threads[MOST_THREADS];
    for (size_t i = 0; i < thread_count; i++) {
        shares[i] = (task_share){task, context, i, thread_count, count};
        assert_int_equal(pthread_create(&threads[i], NULL, run_share, &shares[i]), 0);
    }
    for (size_t i = 0; i < thread_count; i++) {
        assert_int_equal(pthread_join(threads[i], NULL), 0);
    }
}

static void check_steps_on_threads(swarm_kind kind, size_t thread_count) {
    swarm *shared = make_swarm(kind, &(hmk_world_options){.count_pixels = true,
                                                          .parallel_for = run_on_threads,
                                                          .parallel_user = &thread_count});
    swarm *alone = make_swarm(kind, &(hmk_world_options){.count_pixels = true});
    for (int frame = 0; frame < 3; frame++) {
        hmk_step_result got;
        hmk_step_result wanted;
        set_swarm_frame(shared, frame);
        set_swarm_frame(alone, frame);
        assert_int_equal(hmk_world_step(shared->world, &got), HMK_OK);
        assert_int_equal(hmk_world_step(alone->world, &wanted), HMK_OK);
        assert_true(wanted.pair_count > 0 && steps_are_equal(&got, &wanted));
    }
    release_swarm(shared);
    release_swarm(alone);
}

static void a_step_is_the_same_on_any_number_of_threads(void **state) {
    (void)state;
    for (int kind = 0; kind < SWARM_KINDS; kind++) {
        check_steps_on_threads((swarm_kind)kind, 2 + (size_t)kind % 2);
        check_steps_on_threads((swarm_kind)kind, kind == SWARM_EVEN ? 1 : MOST_THREADS);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(readers_agree_with_one_alone),
        cmocka_unit_test(a_step_is_the_same_on_any_number_of_threads)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
