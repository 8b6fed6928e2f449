/* The overlap test and the cardinal. */
#include "bench.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    sprite_pair *pairs;
    size_t count;
} pair_list;

static void test_with_hitmask(void *input, int64_t *answers) {
    const pair_list list = *(pair_list *)input;
    for (const sprite_pair *p = list.pairs; p < list.pairs + list.count; p++) {
        *answers++ = hmk_overlaps(p->a->mask, ORIGIN, p->b->mask, p->at);
    }
}

static void count_with_hitmask(void *input, int64_t *answers) {
    const pair_list list = *(pair_list *)input;
    for (const sprite_pair *p = list.pairs; p < list.pairs + list.count; p++) {
        *answers++ = hmk_overlap_count(p->a->mask, ORIGIN, p->b->mask, p->at);
    }
}

static void test_with_pygame(void *input, int64_t *answers) {
    const pair_list list = *(pair_list *)input;
    for (const sprite_pair *p = list.pairs; p < list.pairs + list.count; p++) {
        *answers++ = pygame.overlap(p->a->peer, p->b->peer, p->at.x, p->at.y) != 0;
    }
}

static void count_with_pygame(void *input, int64_t *answers) {
    const pair_list list = *(pair_list *)input;
    for (const sprite_pair *p = list.pairs; p < list.pairs + list.count; p++) {
        *answers++ = pygame.overlap_area(p->a->peer, p->b->peer, p->at.x, p->at.y);
    }
}

/* Goes through the shared rectangle, and stops on reaching `enough`. */
static int64_t count_pixel_by_pixel(const sprite_pair *p, int64_t enough) {
    const int32_t x0 = p->at.x > 0 ? p->at.x : 0;
    const int32_t x1 = p->at.x + p->b->width < p->a->width ? p->at.x + p->b->width : p->a->width;
    int64_t count = 0;
    for (int32_t y = p->at.y > 0 ? p->at.y : 0; y < p->a->height && y - p->at.y < p->b->height;
         y++) {
        const uint8_t *a = p->a->solid + (ptrdiff_t)y * p->a->width;
        const uint8_t *b = p->b->solid + (ptrdiff_t)(y - p->at.y) * p->b->width;
        for (int32_t x = x0; x < x1; x++) {
            if (a[x] && b[x - p->at.x] && ++count == enough) {
                return count;
            }
        }
    }
    return count;
}

static void test_by_pixel(void *input, int64_t *answers) {
    const pair_list *list = input;
    for (size_t i = 0; i < list->count; i++) {
        answers[i] = count_pixel_by_pixel(&list->pairs[i], 1);
    }
}

static void count_by_pixel(void *input, int64_t *answers) {
    const pair_list *list = input;
    for (size_t i = 0; i < list->count; i++) {
        answers[i] = count_pixel_by_pixel(&list->pairs[i], INT64_MAX);
    }
}

typedef struct {
    const char *name, *portable_name;
    bool only_misses, counts;
} pair_work;

/* It gives up on a class whose sprites are too solid to miss each other. */
static pair_list choose_pairs(const size_class *from, bool only_misses) {
    const size_t wanted = settings.only_checks ? 500 : 20000;
    pair_list list = {allocate(wanted, sizeof(sprite_pair)), 0};
    seed_random(1);
    for (size_t tries = 0; from->count && list.count < wanted && tries < wanted * 100; tries++) {
        const sprite_pair p = random_pair(from);
        if (!only_misses || !hmk_overlaps(p.a->mask, ORIGIN, p.b->mask, p.at)) {
            list.pairs[list.count++] = p;
        }
    }
    return list;
}

static void bench_work(const pair_work *work, double *worst, double *worst_portable) {
    void (*const ours)(void *, int64_t *) = work->counts ? count_with_hitmask : test_with_hitmask;
    void (*const peer)(void *, int64_t *) = work->counts ? count_with_pygame : test_with_pygame;
    double ratios[SIZE_CLASSES] = {0};
    for (int size = 0; size < SIZE_CLASSES; size++) {
        pair_list list = choose_pairs(&classes[size], work->only_misses);
        contender c[] = {{.run = ours, .input = &list},
                         {.run = pygame.create ? peer : NULL, .input = &list},
                         {.run = ours, .input = &list, .kernel = "portable"},
                         {.run = work->counts ? count_by_pixel : test_by_pixel,
                          .input = &list,
                          .is_slow = true}};
        if (list.count > 0) {
            race(work->name, c, 4, list.count);
            const char *input = classes[size].name;
            ratios[size] = report_times(work->name, input, c[0].nanoseconds, c[1].nanoseconds,
                                        c[3].nanoseconds);
            *worst = fmin(*worst, ratios[size]);
            *worst_portable =
                fmin(*worst_portable, report_times(work->portable_name, input, c[2].nanoseconds,
                                                   c[1].nanoseconds, 0));
        }
        free(list.pairs);
    }
    report_figure(work->name, mean_ratio(ratios, SIZE_CLASSES));
}

void bench_pairs(void) {
    static const pair_work works[] = {{"test, mixed", "test, mixed, portable", false, false},
                                      {"test, near miss", "test, near miss, portable", true, false},
                                      {"count, mixed", "count, mixed, portable", false, true}};
    double worst = INFINITY;
    double worst_portable = INFINITY;
    for (size_t i = 0; i < sizeof works / sizeof *works; i++) {
        if (is_wanted(works[i].name)) {
            bench_work(&works[i], &worst, &worst_portable);
        }
    }
    report_figure("the worst class of those", worst);
    report_figure("the worst class on the portable kernel", worst_portable);
}
