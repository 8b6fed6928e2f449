/* Crowds of sprites, each turned and moved anew in every frame. */
#include "bench.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    SPACING = 80, /* a sprite to each square of this side */
    FEW_SPINNERS = 2000,
    MANY_SPINNERS = 100000
};

/* The sprites are turned with pygame.c's `turned`. */
static const char peer_program[] =
    "spinners = []\n"
    "def spin(out, frames):\n"
    "    for f in range(frames):\n"
    "        masks, rects = zip(*(turned(image, degrees + f * spin, x + f * dx, y + f * dy)\n"
    "                             for image, degrees, x, y, spin, dx, dy in spinners))\n"
    "        out[f] = sum(masks[i].overlap(masks[j], (rects[j].x - r.x, rects[j].y - r.y)) != "
    "None\n"
    "                     for i, r in enumerate(rects) for j in r.collidelistall(rects[:i]))\n";

typedef struct {
    hmk_body body;
    hmk_pose *pose;
    hmk_mask *mask; /* where it is turned as a new mask */
} spinning_body;

typedef struct {
    const spinner *spinners;
    size_t count;
    spinning_body *bodies;
    hmk_world *world;
    int frame; /* the last that was set */
} spinning_world;

typedef struct {
    void (*task)(void *context, size_t i);
    void *context;
    size_t count;
    atomic_size_t next;
} task_queue;

static void *take_tasks(void *state) {
    task_queue *queue = state;
    for (size_t i; (i = queue->next++) < queue->count;) {
        queue->task(queue->context, i);
    }
    return NULL;
}

/* It starts its second thread anew each time, so a game's pool would do a little better. */
static void run_on_two_threads(void *user, size_t count, void (*task)(void *, size_t),
                               void *context) {
    (void)user;
    task_queue queue = {task, context, count, 0};
    pthread_t helper;
    if (pthread_create(&helper, NULL, take_tasks, &queue) != 0) {
        die("spinners", "a thread did not start");
    }
    take_tasks(&queue);
    pthread_join(helper, NULL);
}

static spinner *make_spinners(size_t count) {
    const int32_t side = (int32_t)(SPACING * sqrt((double)count));
    spinner *spinners = allocate(count, sizeof *spinners);
    seed_random(10);
    for (spinner *s = spinners; s < spinners + count; s++) {
        s->sprite = random_small_sprite();
        s->at = random_point((hmk_vec){side, side});
        s->degrees = random_below(36000) / 100.0;
        s->spin = 1 + random_below(900) / 100.0;
        s->speed = random_point((hmk_vec){9, 9});
        s->speed = (hmk_vec){s->speed.x - 4, s->speed.y - 4};
    }
    return spinners;
}

static spinning_world make_world(const spinner *spinners, size_t count, hmk_parallel_for threads) {
    spinning_world w = {spinners, count, .bodies = allocate(count, sizeof(spinning_body))};
    must(hmk_world_create(&(hmk_world_options){.parallel_for = threads}, &w.world));
    for (size_t i = 0; i < count; i++) {
        must(hmk_pose_create(spinners[i].sprite->mask, NULL, &w.bodies[i].pose));
        must(hmk_world_add(w.world, &(hmk_body_options){0}, &w.bodies[i].body));
    }
    return w;
}

static void release_world(spinning_world *w) {
    hmk_world_destroy(w->world);
    for (size_t i = 0; i < w->count; i++) {
        hmk_pose_destroy(w->bodies[i].pose);
        hmk_mask_destroy(w->bodies[i].mask);
    }
    free(w->bodies);
}

static void place_body(const spinning_world *w, size_t i, hmk_shape shape) {
    must(hmk_world_set_shape(w->world, w->bodies[i].body, shape));
    must(hmk_world_set_position(w->world, w->bodies[i].body,
                                spinner_place(&w->spinners[i], w->frame)));
}

static void set_next_poses(void *input) {
    spinning_world *w = input;
    w->frame = (w->frame + 1) % SPIN_FRAMES;
    for (size_t i = 0; i < w->count; i++) {
        const hmk_transform turn = spinner_turn(&w->spinners[i], w->frame);
        must(hmk_pose_set(w->bodies[i].pose, w->spinners[i].sprite->mask, &turn));
        place_body(w, i, hmk_pose_shape(w->bodies[i].pose));
    }
}

static void step_once(void *input, int64_t *answer) {
    const spinning_world *w = input;
    hmk_step_result step;
    must(hmk_world_step(w->world, &step));
    *answer = (int64_t)step.pair_count;
}

static void spin_poses(void *input, int64_t *answers) {
    spinning_world *w = input;
    for (int i = 0; i < SPIN_FRAMES; i++) {
        set_next_poses(w);
        step_once(w, &answers[w->frame]);
    }
}

static void spin_new_masks(void *input, int64_t *answers) {
    spinning_world *w = input;
    for (w->frame = 0; w->frame < SPIN_FRAMES; w->frame++) {
        for (size_t i = 0; i < w->count; i++) {
            const hmk_transform turn = spinner_turn(&w->spinners[i], w->frame);
            hmk_mask *old = w->bodies[i].mask;
            must(hmk_mask_transform(w->spinners[i].sprite->mask, &turn, &w->bodies[i].mask));
            place_body(w, i, hmk_mask_shape(w->bodies[i].mask));
            hmk_mask_destroy(old);
        }
        step_once(w, &answers[w->frame]);
    }
}

static void spin_with_pygame(void *input, int64_t *answers) {
    (void)input;
    run_python("spin(answers(%p), %d)", (void *)answers, SPIN_FRAMES);
}

static double time_pygame(contender ours) {
    const spinning_world *w = ours.input;
    run_python("%s", peer_program);
    for (const spinner *s = w->spinners; s < w->spinners + w->count; s++) {
        const sprite *art = s->sprite;
        run_python("spinners += [(surface(%p, %d, %d), %f, %f, %f, %f, %d, %d)]", (void *)art->rgba,
                   art->width, art->height, s->degrees, s->at.x + art->width / 2.0,
                   s->at.y + art->height / 2.0, s->spin, s->speed.x, s->speed.y);
    }
    return time_near_peer("spinners", ours, (contender){.run = spin_with_pygame, .is_slow = true},
                          SPIN_FRAMES);
}

/* Times the frame on both kernels and beside the hulls, and returns the time on the fastest. */
static double bench_frame(spinning_world *w, const char *input, const char *wrong_figure) {
    contender c[] = {{.run = spin_poses, .input = w},
                     {.run = spin_poses, .input = w, .kernel = "portable"}};
    race("spinners", c, 2, SPIN_FRAMES);
    int64_t exact[SPIN_FRAMES];
    spin_poses(w, exact);
    const hull_result hulls = time_hulls(w->spinners, w->count, exact);
    report_times("spinners, beside hulls", input, c[0].nanoseconds, hulls.nanoseconds, 0);
    report_times("spinners, portable", input, c[1].nanoseconds, hulls.nanoseconds, 0);
    report_figure(wrong_figure, hulls.wrong_percent);
    return c[0].nanoseconds;
}

static void bench_few(void) {
    spinner *spinners = make_spinners(FEW_SPINNERS);
    spinning_world posed = make_world(spinners, FEW_SPINNERS, NULL);
    spinning_world drawn = make_world(spinners, FEW_SPINNERS, NULL);
    const double ours = bench_frame(&posed, "2,000", "% of the hulls' pairs wrong, of 2,000");
    contender c[] = {{.run = spin_poses, .input = &posed},
                     {.run = spin_new_masks, .input = &drawn}};
    race("spinners", c, 2, SPIN_FRAMES);
    const double peer = time_pygame(c[0]);
    report_times("spinners, beside pygame", "2,000", ours, peer, 0);
    report_times("spinners, as new masks", "2,000", c[1].nanoseconds, peer, 0);
    release_world(&posed);
    release_world(&drawn);
    free(spinners);
}

static void bench_many(void) {
    const size_t count = settings.only_checks ? MANY_SPINNERS / 10 : MANY_SPINNERS;
    spinner *spinners = make_spinners(count);
    spinning_world alone = make_world(spinners, count, NULL);
    bench_frame(&alone, "100,000", "% of the hulls' pairs wrong, of 100,000");
    spinning_world shared = make_world(spinners, count, run_on_two_threads);
    shared.frame = alone.frame;
    contender c[] = {{.run = step_once, .input = &alone, .prepare = set_next_poses},
                     {.run = step_once, .input = &shared, .prepare = set_next_poses}};
    race("spinners", c, 2, 1);
    report_times("spinners' step, one thread", "100,000", c[0].nanoseconds, 0, 0);
    report_times("spinners' step, two threads", "100,000", c[1].nanoseconds, 0, 0);
    report_figure("spinners' step, one thread over two", c[0].nanoseconds / c[1].nanoseconds);
    release_world(&alone);
    release_world(&shared);
    free(spinners);
}

void bench_spinners(void) {
    if (is_wanted("spinners") && classes[0].count + classes[1].count > 0) {
        bench_few();
        bench_many();
    }
}
