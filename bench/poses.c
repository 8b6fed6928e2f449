/* Turning sprites and contacts. pygame turns a sprite by other rules, so a few of its answers
 * differ: poses must match transformed masks exactly, and pygame nearly. */
#include "bench.h"

#include <stdlib.h>

enum {

    MOST_TURNS = 2000
};

/* B is turned with pygame.c's `turned`. */
static const char peer_program[] =
    "def test_turns(out):\n"
    "    for i, (image, degrees, x, y, still) in enumerate(turns):\n"
    "        mask, rect = turned(image, degrees, x, y)\n"
    "        out[i] = still.overlap(mask, (rect.x, rect.y + still.get_size()[1])) is not None\n";

/* B turned about its middle, which lies over that of B unturned at `pair.at`. */
typedef struct {
    sprite_pair pair;
    double degrees;
} turn;

typedef struct {
    turn turns[MOST_TURNS];
    size_t count;
    hmk_pose *pose;
} turn_list;

/* Appends a turn to Python's `turns`. */
static void tell_pygame(const turn *t, bool is_first) {
    const sprite *a = t->pair.a;
    const sprite *b = t->pair.b;
    run_python("turns %s [(surface(%p, %d, %d), %f, %f, %f, pygame.mask.from_surface(surface(%p, "
               "%d, %d)))]",
               is_first ? "=" : "+=", (void *)b->rgba, b->width, b->height, t->degrees,
               t->pair.at.x + b->width / 2.0, t->pair.at.y + b->height / 2.0, (void *)a->rgba,
               a->width, a->height);
}

static void test_poses(void *input, int64_t *answers) {
    const turn_list *list = input;
    hmk_pose *pose = list->pose;
    const hmk_shape shape = hmk_pose_shape(pose);
    for (const turn *t = list->turns; t < list->turns + list->count; t++) {
        const hmk_transform transform = turn_about_middle(t->pair.b, t->degrees);
        const hmk_shape still = {HMK_SHAPE_MASK, .as.mask = t->pair.a->mask};
        must(hmk_pose_set(pose, t->pair.b->mask, &transform));
        *answers++ = hmk_shape_overlaps(still, ORIGIN, shape, t->pair.at);
    }
}

static void test_new_masks(void *input, int64_t *answers) {
    const turn_list *list = input;
    for (const turn *t = list->turns; t < list->turns + list->count; t++) {
        const hmk_transform transform = turn_about_middle(t->pair.b, t->degrees);
        hmk_mask *mask = NULL;
        must(hmk_mask_transform(t->pair.b->mask, &transform, &mask));
        *answers++ = hmk_overlaps(t->pair.a->mask, ORIGIN, mask, t->pair.at);
        hmk_mask_destroy(mask);
    }
}

static void test_turns_with_pygame(void *input, int64_t *answers) {
    (void)input;
    run_python("test_turns(answers(%p))", (void *)answers);
}

static void choose_turns(turn_list *list, const size_class *from, size_t count) {
    seed_random(9);
    list->count = count;
    for (size_t i = 0; i < count; i++) {
        turn *t = &list->turns[i];
        t->pair = random_pair(from);
        t->degrees = random_below(36000) / 100.0;
        tell_pygame(t, i == 0);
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
        must(hmk_pose_create(list->turns[0].pair.b->mask, NULL, &list->pose));
        contender c[] = {{.run = test_poses, .input = list},
                         {.run = test_new_masks, .input = list}};
        race(works[0], c, 2, list->count);
        const double peer =
            time_near_peer(works[0], c[0], (contender){.run = test_turns_with_pygame}, list->count);
        for (int i = 0; i < 2; i++) {
            ratios[i][size] = report_times(works[i], classes[size].name, c[i].nanoseconds, peer, 0);
        }
        hmk_pose_destroy(list->pose);
    }
    for (int i = 0; i < 2; i++) {
        report_figure(works[i], mean_ratio(ratios[i], SIZE_CLASSES));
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
    run_python("%s", peer_program);
    bench_contacts(list);
    bench_turns(list);

    free(list);
}
