/* Turning sprites and contacts. pygame turns a sprite by other rules, so a few of its answers
 * differ: poses must match transformed masks exactly, and pygame nearly. */
#include "bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    SPINNERS = 2000,
    FIELD_SIDE = 3600,
    FRAMES = 4,
    MOST_TURNS = 2000
};

/* What a pygame game does with a turning sprite. Its y points down. */
static const char peer_program[] =
    "def surface(address, w, h):\n"
    "    return pygame.image.frombuffer(ctypes.string_at(address, w * h * 4), (w, h), 'RGBA')\n"
    "def turned(image, degrees, x, y):\n"
    "    mask = pygame.mask.from_surface(pygame.transform.rotate(image, degrees))\n"
    "    w, h = mask.get_size()\n"
    "    return mask, pygame.Rect(round(x - w / 2), round(-y - h / 2), w, h)\n"
    "def answers(address):\n"
    "    return ctypes.cast(address, ctypes.POINTER(ctypes.c_int64))\n"
    "def test_turns(out):\n"
    "    for i, (image, degrees, x, y, still) in enumerate(turns):\n"
    "        mask, rect = turned(image, degrees, x, y)\n"
    "        out[i] = still.overlap(mask, (rect.x, rect.y + still.get_size()[1])) is not None\n"
    "def spin(out, frames):\n"
    "    for f in range(frames):\n"
    "        masks, rects = zip(*(turned(image, degrees + f * spin, x + f * dx, y + f * dy)\n"
    "                             for image, degrees, x, y, spin, dx, dy in turns))\n"
    "        out[f] = sum(masks[i].overlap(masks[j], (rects[j].x - r.x, rects[j].y - r.y)) != "
    "None\n"
    "                     for i, r in enumerate(rects) for j in r.collidelistall(rects[:i]))\n";

/* B turned about its middle, which lies over that of B unturned at `pair.at`. */
typedef struct {
    sprite_pair pair;
    double degrees, spin;
    hmk_vec speed;
} turn;

typedef struct {
    turn turns[MOST_TURNS];
    size_t count;
    hmk_pose *poses[MOST_TURNS];
    hmk_mask *masks[MOST_TURNS];
    hmk_body bodies[MOST_TURNS];
    hmk_world *world;
} turn_list;

static hmk_transform transform_of(const turn *t, int frame) {
    const sprite *s = t->pair.b;
    return (hmk_transform){.degrees = t->degrees + frame * t->spin,
                           .pivot = {s->width / 2.0, s->height / 2.0}};
}

/* Appends a turn to Python's `turns`, with `more` of its fields. */
static void tell_pygame(const turn *t, bool is_first, const char *more) {
    const sprite *s = t->pair.b;
    char code[400];
    snprintf(code, sizeof code, "turns %s [(surface(%p, %d, %d), %f, %f, %f, %s)]",
             is_first ? "=" : "+=", (void *)s->rgba, s->width, s->height, t->degrees,
             t->pair.at.x + s->width / 2.0, t->pair.at.y + s->height / 2.0, more);
    if (pygame.run_python) {
        run_python(code);
    }
}

/* Times pygame's way, once its answers are within a tenth of ours in all. 0 without pygame. */
static double time_near_peer(const char *work, contender ours, contender peer, size_t count) {
    if (!pygame.run_python) {
        return 0;
    }
    int64_t *answers = allocate(2 * count, sizeof *answers);
    ours.run(ours.input, answers);
    peer.run(peer.input, answers + count);
    int64_t apart = 0;
    int64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        apart += llabs(answers[i] - answers[count + i]);
        total += answers[i] > 1 ? answers[i] : 1;
    }
    free(answers);
    if (apart * 10 > total) {
        die(work, "pygame's answers are far from ours");
    }
    race(work, &peer, 1, count);
    return peer.nanoseconds;
}

static void test_poses(void *input, int64_t *answers) {
    const turn_list *list = input;
    hmk_pose *pose = list->poses[0];
    const hmk_shape shape = hmk_pose_shape(pose);
    for (const turn *t = list->turns; t < list->turns + list->count; t++) {
        const hmk_transform transform = transform_of(t, 0);
        const hmk_shape still = {HMK_SHAPE_MASK, .as.mask = t->pair.a->mask};
        must(hmk_pose_set(pose, t->pair.b->mask, &transform));
        *answers++ = hmk_shape_overlaps(still, ORIGIN, shape, t->pair.at);
    }
}

static void test_new_masks(void *input, int64_t *answers) {
    const turn_list *list = input;
    for (const turn *t = list->turns; t < list->turns + list->count; t++) {
        const hmk_transform transform = transform_of(t, 0);
        hmk_mask *mask = NULL;
        must(hmk_mask_transform(t->pair.b->mask, &transform, &mask));
        *answers++ = hmk_overlaps(t->pair.a->mask, ORIGIN, mask, t->pair.at);
        hmk_mask_destroy(mask);
    }
}

static void test_turns_with_pygame(void *input, int64_t *answers) {
    char code[80];
    (void)input;
    snprintf(code, sizeof code, "test_turns(answers(%p))", (void *)answers);
    run_python(code);
}

static void choose_turns(turn_list *list, const size_class *from, size_t count) {
    seed_random(9);
    list->count = count;
    for (size_t i = 0; i < count; i++) {
        turn *t = &list->turns[i];
        t->pair = random_pair(from);
        t->degrees = random_below(36000) / 100.0;
        char still[100];
        snprintf(still, sizeof still, "pygame.mask.from_surface(surface(%p, %d, %d))",
                 (void *)t->pair.a->rgba, t->pair.a->width, t->pair.a->height);
        tell_pygame(t, i == 0, still);
    }
}

static void bench_turns(turn_list *list) {
    static const size_t turns_in_class[] = {1000, 400, 100};
    const char *const works[] = {"set a pose, then test", "transform, then test"};
    double ratios[2][SIZE_CLASSES] = {{0}};
    for (int size = 0; size < 3 && (is_wanted(works[0]) || is_wanted(works[1])); size++) {
        if (classes[size].count == 0) {
            continue;
        }
        choose_turns(list, &classes[size], turns_in_class[size] / (settings.only_checks ? 4 : 1));
        must(hmk_pose_create(list->turns[0].pair.b->mask, NULL, &list->poses[0]));
        contender c[] = {{.run = test_poses, .input = list},
                         {.run = test_new_masks, .input = list}};
        race(works[0], c, 2, list->count);
        const double peer =
            time_near_peer(works[0], c[0], (contender){.run = test_turns_with_pygame}, list->count);
        for (int i = 0; i < 2; i++) {
            ratios[i][size] = report_times(works[i], classes[size].name, c[i].nanoseconds, peer, 0);
        }
        hmk_pose_destroy(list->poses[0]);
    }
    for (int i = 0; i < 2; i++) {
        report_figure(works[i], mean_ratio(ratios[i], SIZE_CLASSES));
    }
}

static void place_spinner(const turn_list *list, size_t i, hmk_shape shape, int frame) {
    const turn *t = &list->turns[i];
    const hmk_vec at = {t->pair.at.x + frame * t->speed.x, t->pair.at.y + frame * t->speed.y};
    must(hmk_world_set_shape(list->world, list->bodies[i], shape));
    must(hmk_world_set_position(list->world, list->bodies[i], at));
}

static int64_t count_pairs(hmk_world *world) {
    hmk_step_result step;
    must(hmk_world_step(world, &step));
    return (int64_t)step.pair_count;
}

static void spin_poses(void *input, int64_t *answers) {
    const turn_list *list = input;
    for (int frame = 0; frame < FRAMES; frame++) {
        for (size_t i = 0; i < list->count; i++) {
            const hmk_transform transform = transform_of(&list->turns[i], frame);
            must(hmk_pose_set(list->poses[i], list->turns[i].pair.b->mask, &transform));
            place_spinner(list, i, hmk_pose_shape(list->poses[i]), frame);
        }
        answers[frame] = count_pairs(list->world);
    }
}

static void spin_new_masks(void *input, int64_t *answers) {
    turn_list *list = input;
    for (int frame = 0; frame < FRAMES; frame++) {
        for (size_t i = 0; i < list->count; i++) {
            const hmk_transform transform = transform_of(&list->turns[i], frame);
            hmk_mask *old = list->masks[i];
            must(hmk_mask_transform(list->turns[i].pair.b->mask, &transform, &list->masks[i]));
            place_spinner(list, i, hmk_mask_shape(list->masks[i]), frame);
            hmk_mask_destroy(old);
        }
        answers[frame] = count_pairs(list->world);
    }
}

static void spin_with_pygame(void *input, int64_t *answers) {
    char code[80];
    (void)input;
    snprintf(code, sizeof code, "spin(answers(%p), %d)", (void *)answers, FRAMES);
    run_python(code);
}

static void bench_spinners(turn_list *list) {
    const char *work = "spinners";
    if (!is_wanted(work) || classes[0].count + classes[1].count == 0) {
        return;
    }
    seed_random(10);
    list->count = SPINNERS;
    must(hmk_world_create(NULL, &list->world));
    for (size_t i = 0; i < list->count; i++) {
        turn *t = &list->turns[i];
        t->pair.b = random_small_sprite();
        t->pair.at = random_point((hmk_vec){FIELD_SIDE, FIELD_SIDE});
        t->degrees = random_below(36000) / 100.0;
        t->spin = 1 + random_below(900) / 100.0;
        t->speed = random_point((hmk_vec){9, 9});
        t->speed = (hmk_vec){t->speed.x - 4, t->speed.y - 4};
        must(hmk_pose_create(t->pair.b->mask, NULL, &list->poses[i]));
        must(hmk_world_add(list->world, &(hmk_body_options){0}, &list->bodies[i]));
        char motion[60];
        snprintf(motion, sizeof motion, "%f, %d, %d", t->spin, t->speed.x, t->speed.y);
        tell_pygame(t, i == 0, motion);
    }
    contender c[] = {{.run = spin_poses, .input = list}, {.run = spin_new_masks, .input = list}};
    race(work, c, 2, FRAMES);
    const double peer =
        time_near_peer(work, c[0], (contender){.run = spin_with_pygame, .is_slow = true}, FRAMES);
    report_figure(work, report_times(work, "2,000", c[0].nanoseconds, peer, 0));
    report_times("spinners, as new masks", "2,000", c[1].nanoseconds, peer, 0);
    hmk_world_destroy(list->world);
    for (size_t i = 0; i < list->count; i++) {
        hmk_pose_destroy(list->poses[i]);
        hmk_mask_destroy(list->masks[i]);
    }
}

static void contact_with_hitmask(void *input, int64_t *answers) {
    const turn_list *list = input;
    for (const turn *t = list->turns; t < list->turns + list->count; t++) {
        *answers++ = hmk_contact(t->pair.a->mask, ORIGIN, t->pair.b->mask, t->pair.at).count;
    }
}

/* The count, and on a hit the 16 more that the same normal takes. It finds no centroid or bounds.
 */
static void contact_with_pygame(void *input, int64_t *answers) {
    static const hmk_vec probes[] = {{1, 0}, {0, 1}, {1, 1},  {1, -1},
                                     {2, 1}, {1, 2}, {2, -1}, {1, -2}};
    const turn_list *list = input;
    for (const turn *t = list->turns; t < list->turns + list->count; t++, answers++) {
        const sprite_pair p = t->pair;
        *answers = pygame.overlap_area(p.a->peer, p.b->peer, p.at.x, p.at.y);
        for (size_t i = 0; *answers > 0 && i < sizeof probes / sizeof *probes; i++) {
            pygame.overlap_area(p.a->peer, p.b->peer, p.at.x + probes[i].x, p.at.y + probes[i].y);
            pygame.overlap_area(p.a->peer, p.b->peer, p.at.x - probes[i].x, p.at.y - probes[i].y);
        }
    }
}

static void bench_contacts(turn_list *list) {
    const char *work = "contact, mixed";
    double ratios[SIZE_CLASSES] = {0};
    for (int size = 0; size < SIZE_CLASSES && is_wanted(work); size++) {
        if (classes[size].count == 0) {
            continue;
        }
        seed_random(11);
        list->count =
            settings.only_checks || size == SIZE_CLASSES - 1 ? MOST_TURNS / 10 : MOST_TURNS;
        for (size_t i = 0; i < list->count; i++) {
            list->turns[i].pair = random_pair(&classes[size]);
        }
        contender c[] = {{.run = contact_with_hitmask, .input = list},
                         {.run = pygame.create ? contact_with_pygame : NULL, .input = list}};
        race(work, c, 2, list->count);
        ratios[size] =
            report_times(work, classes[size].name, c[0].nanoseconds, c[1].nanoseconds, 0);
    }
    report_figure(work, mean_ratio(ratios, SIZE_CLASSES));
}

void bench_poses(void) {
    turn_list *list = allocate(1, sizeof *list);
    if (pygame.run_python) {
        run_python(peer_program);
    }
    bench_contacts(list);
    bench_turns(list);
    bench_spinners(list);
    free(list);
}
