/* Steps that are cut into tasks, which are run here on one thread. test_threads.c has real ones. */
#include "check.h"
#include "swarm.h"

typedef struct {
    counted_heap heap;
    int64_t calls;
} task_runner;

/* From the last to the first, which no pool of threads is likely to do. */
static void run_backwards(void *user, size_t count, void (*task)(void *, size_t), void *context) {
    task_runner *runner = user;
    const counted_heap before = runner->heap;
    runner->calls++;
    CHECK(count > 1);
    while (count-- > 0) {
        task(context, count);
    }
    CHECK(runner->heap.calls == before.calls && runner->heap.live == before.live);
}

static hmk_world_options options_for(task_runner *runner, bool counts) {
    return (hmk_world_options){.count_pixels = counts,
                               .allocator = counted_allocator(&runner->heap),
                               .parallel_for = run_backwards,
                               .parallel_user = runner};
}

static void tasks_give_the_same_steps_and_never_allocate(void) {
    for (int kind = 0; kind < SWARM_KINDS; kind++) {
        task_runner runner = {0};
        const hmk_world_options options = options_for(&runner, kind % 2 == 0);
        swarm *shared = make_swarm((swarm_kind)kind, &options);
        swarm *alone = make_swarm((swarm_kind)kind,
                                  &(hmk_world_options){.count_pixels = options.count_pixels});
        for (int frame = 0; frame < 3; frame++) {
            hmk_step_result got;
            hmk_step_result wanted;
            const int64_t calls = runner.calls;
            set_swarm_frame(shared, frame);
            set_swarm_frame(alone, frame);
            CHECK_OK(hmk_world_step(shared->world, &got));
            CHECK_OK(hmk_world_step(alone->world, &wanted));
            CHECK(steps_are_equal(&got, &wanted));
            CHECK(wanted.began_count > 0 && (frame == 2 || runner.calls > calls));
        }
        release_swarm(shared);
        release_swarm(alone);
        CHECK_EQUAL(runner.heap.live, 0);
    }
}

static void check_pair_of_swarm(const swarm *s, const hmk_pair *pair) {
    hmk_body_options a;
    hmk_body_options b;
    CHECK_OK(hmk_world_get(s->world, pair->a, &a));
    CHECK_OK(hmk_world_get(s->world, pair->b, &b));
    CHECK(hmk_shape_overlaps(a.shape, a.at, b.shape, b.at));
    CHECK_EQUAL(pair->count, hmk_shape_overlap_count(a.shape, a.at, b.shape, b.at));
}

/* A query goes through the grid and tests pairs one by one, so it shares little with a step. */
static void a_swarms_pairs_are_what_its_bodies_find_by_queries(void) {
    task_runner runner = {0};
    const hmk_world_options options = options_for(&runner, true);
    swarm *s = make_swarm(SWARM_EVEN, &options);
    hmk_step_result step;
    set_swarm_frame(s, 0);
    set_swarm_frame(s, 1);
    CHECK_OK(hmk_world_step(s->world, &step));
    size_t found = 0;
    for (int i = 0; i < SWARM_BODIES; i++) {
        hmk_body_options body;
        CHECK_OK(hmk_world_get(s->world, s->bodies[i], &body));
        found += hmk_world_query(s->world, body.shape, body.at,
                                 &(hmk_query_options){.except = s->bodies[i]}, NULL, 0);
    }
    CHECK_EQUAL(found, 2 * step.pair_count);
    for (size_t i = 0; i < step.pair_count; i++) {
        check_pair_of_swarm(s, &step.pairs[i]);
    }
    release_swarm(s);
}

/* Every failure is followed by a step that gets one allocation further. */
static void a_step_in_tasks_survives_running_out_of_memory(void) {
    task_runner runner = {0};
    const hmk_world_options options = options_for(&runner, false);
    swarm *shared = make_swarm(SWARM_WITH_PILE, &options);
    swarm *alone = make_swarm(SWARM_WITH_PILE, NULL);
    hmk_step_result got;
    hmk_step_result wanted;
    set_swarm_frame(shared, 0);
    set_swarm_frame(alone, 0);
    CHECK_OK(hmk_world_step(alone->world, &wanted));
    int failures = 0;
    runner.heap.failing_call = runner.heap.calls + 1;
    while (hmk_world_step(shared->world, &got) == HMK_ERROR_MEMORY) {
        runner.heap.failing_call = runner.heap.calls + 2;
        failures++;
    }
    CHECK(failures > 4 && steps_are_equal(&got, &wanted));
    release_swarm(shared);
    release_swarm(alone);
    CHECK_EQUAL(runner.heap.live, 0);
}

static void a_copy_has_the_same_threads_and_a_restore_keeps_its_own(void) {
    task_runner runner = {0};
    const hmk_world_options options = options_for(&runner, false);
    swarm *s = make_swarm(SWARM_EVEN, &options);
    hmk_world *copy = NULL;
    hmk_world *plain = NULL;
    set_swarm_frame(s, 0);
    CHECK_OK(hmk_world_copy(s->world, &copy));
    CHECK_OK(hmk_world_create(NULL, &plain));
    CHECK_OK(hmk_world_restore(plain, s->world));
    CHECK_OK(hmk_world_step(plain, NULL));
    CHECK_EQUAL(runner.calls, 0);
    CHECK_OK(hmk_world_step(copy, NULL));
    CHECK(runner.calls > 0);
    hmk_world_destroy(copy);
    hmk_world_destroy(plain);
    release_swarm(s);
}

/* The pile passes through the part of each task in turn. */
static void a_pile_that_drifts_takes_no_more_memory(void) {
    task_runner runner = {0};
    const hmk_world_options options = options_for(&runner, false);
    static hmk_body bodies[12000];
    hmk_world *world = NULL;
    CHECK_OK(hmk_world_create(&options, &world));
    for (int i = 0; i < 12000; i++) {
        CHECK_OK(hmk_world_add(world, &(hmk_body_options){.shape = hmk_rect_shape(0, 0, 8, 8)},
                               &bodies[i]));
    }
    int64_t calls_when_warm = 0;
    for (int32_t frame = 0; frame < 10; frame++) {
        for (int32_t i = 0; i < 12000; i++) {
            const hmk_vec at =
                i < 200 ? vec(-50, frame * 192) : vec(i % 100 * 16 + frame, i / 100 * 16);
            CHECK_OK(hmk_world_set_position(world, bodies[i], at));
        }
        hmk_step_result step;
        CHECK_OK(hmk_world_step(world, &step));
        CHECK_EQUAL(step.pair_count, 200 * 199 / 2);
        calls_when_warm = frame < 2 ? runner.heap.calls : calls_when_warm;
    }
    CHECK(runner.calls > 0);
    CHECK_EQUAL(runner.heap.calls, calls_when_warm);
    hmk_world_destroy(world);
}

static void a_small_step_wakes_no_thread(void) {
    task_runner runner = {0};
    const hmk_world_options options = options_for(&runner, true);
    hmk_world *world = NULL;
    hmk_step_result step;
    CHECK_OK(hmk_world_create(&options, &world));
    for (int32_t i = 0; i < 200; i++) {
        CHECK_OK(hmk_world_add(
            world, &(hmk_body_options){.shape = hmk_rect_shape(i * 10, 0, 12, 12)}, NULL));
    }
    CHECK_OK(hmk_world_step(world, &step));
    CHECK(step.pair_count == 199 && runner.calls == 0);
    hmk_world_destroy(world);
}

const check_case task_checks[] = {
    CHECK_CASE(tasks_give_the_same_steps_and_never_allocate),
    CHECK_CASE(a_swarms_pairs_are_what_its_bodies_find_by_queries),
    CHECK_CASE(a_step_in_tasks_survives_running_out_of_memory),
    CHECK_CASE(a_copy_has_the_same_threads_and_a_restore_keeps_its_own),
    CHECK_CASE(a_pile_that_drifts_takes_no_more_memory),
    CHECK_CASE(a_small_step_wakes_no_thread),
    {0}};
