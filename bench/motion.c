/* Sweeps and separations, beside the loops that a pygame user would write for them. */
#include "bench.h"

#include <math.h>
#include <stdlib.h>

enum {
    SWEEP_LENGTH = 256,
    DEPTH = 32,
    REACH = DEPTH + 1,
    MOST_QUERIES = 2000
};

typedef struct {
    sprite_pair pairs[MOST_QUERIES];
    hmk_vec moves[MOST_QUERIES];
    size_t count;
} motion_list;

static hmk_vec moves_by_length[(2 * REACH + 1) * (2 * REACH + 1)];

static int64_t answer_of(hmk_vec v) {
    return (int64_t)v.x * 65536 + v.y;
}

static hmk_vec plus(hmk_vec a, hmk_vec b) {
    return (hmk_vec){a.x + b.x, a.y + b.y};
}

static bool peer_hits(const sprite_pair *p, hmk_vec at) {
    return pygame.overlap(p->a->peer, p->b->peer, at.x, at.y);
}

static void sweep_with_hitmask(void *input, int64_t *answers) {
    const motion_list *list = input;
    for (size_t i = 0; i < list->count; i++) {
        const sprite_pair *p = &list->pairs[i];
        const hmk_vec to = plus(p->at, list->moves[i]);
        answers[i] = answer_of(hmk_sweep(p->a->mask, ORIGIN, p->b->mask, p->at, to).position);
    }
}

/* It finds the last free position only; hmk_sweep also gives the pixel and the normal. */
static void sweep_by_stepping(void *input, int64_t *answers) {
    const motion_list *list = input;
    for (size_t i = 0; i < list->count; i++) {
        const hmk_vec move = list->moves[i];
        const int32_t length = abs(move.x) + abs(move.y);
        hmk_vec at = list->pairs[i].at;
        for (int32_t step = 0, rest = length / 2; step < length; step++) {
            rest += abs(move.x);
            const bool along_x = rest >= length;
            rest -= along_x ? length : 0;
            const hmk_vec next = {at.x + along_x * (move.x < 0 ? -1 : 1),
                                  at.y + !along_x * (move.y < 0 ? -1 : 1)};
            if (peer_hits(&list->pairs[i], next)) {
                break;
            }
            at = next;
        }
        answers[i] = answer_of(at);
    }
}

/* A path in any direction, whose middle is a place where the rectangles meet. It starts free. */
static bool choose_sweep(sprite_pair *pair, hmk_vec *move) {
    const double angle = random_below(3600) * (3.14159265358979 / 1800);
    *move = (hmk_vec){(int32_t)lround((double)SWEEP_LENGTH * cos(angle)),
                      (int32_t)lround((double)SWEEP_LENGTH * sin(angle))};
    pair->at = plus(pair->at, (hmk_vec){-move->x / 2, -move->y / 2});
    return !hmk_overlaps(pair->a->mask, ORIGIN, pair->b->mask, pair->at);
}

static void separate_with_hitmask(void *input, int64_t *answers) {
    const motion_list *list = input;
    for (size_t i = 0; i < list->count; i++) {
        const sprite_pair *p = &list->pairs[i];
        answers[i] = answer_of(hmk_separation(p->a->mask, ORIGIN, p->b->mask, p->at, 0).move);
    }
}

static void separate_by_searching(void *input, int64_t *answers) {
    const motion_list *list = input;
    for (size_t i = 0; i < list->count; i++) {
        const hmk_vec *move = moves_by_length;
        while (peer_hits(&list->pairs[i], plus(list->pairs[i].at, *move)) &&
               move + 1 < moves_by_length + sizeof moves_by_length / sizeof *move) {
            move++;
        }
        answers[i] = answer_of(*move);
    }
}

static bool choose_separation(sprite_pair *pair, hmk_vec *move) {
    *move = hmk_separation(pair->a->mask, ORIGIN, pair->b->mask, pair->at, REACH).move;
    return lround(hypot(move->x, move->y)) == DEPTH;
}

static int compare_moves(const void *first, const void *second) {
    const hmk_vec a = *(const hmk_vec *)first;
    const hmk_vec b = *(const hmk_vec *)second;
    const int longer = a.x * a.x + a.y * a.y - b.x * b.x - b.y * b.y;
    if (longer != 0) {
        return longer;
    }
    return a.y != b.y ? b.y - a.y : b.x - a.x;
}

typedef struct {
    const char *name;
    int first_class;
    size_t queries;
    bool (*choose)(sprite_pair *pair, hmk_vec *move);
    void (*ours)(void *input, int64_t *answers);
    void (*peer)(void *input, int64_t *answers);
} motion_work;

static void bench_work(const motion_work *work) {
    static motion_list list;
    const size_t wanted = settings.only_checks ? work->queries / 10 : work->queries;
    double ratios[SIZE_CLASSES] = {0};
    for (int size = work->first_class; size < SIZE_CLASSES && is_wanted(work->name); size++) {
        seed_random(4);
        list.count = 0;
        for (size_t i = 0; classes[size].count && list.count < wanted && i < wanted * 1000; i++) {
            list.pairs[list.count] = random_pair(&classes[size]);
            list.count += work->choose(&list.pairs[list.count], &list.moves[list.count]);
        }
        contender c[] = {{.run = work->ours, .input = &list},
                         {.run = pygame.create ? work->peer : NULL, .input = &list}};
        if (list.count > 0) {
            race(work->name, c, 2, list.count);
            ratios[size] =
                report_times(work->name, classes[size].name, c[0].nanoseconds, c[1].nanoseconds, 0);
        }
    }
    report_figure(work->name, mean_ratio(ratios, SIZE_CLASSES));
}

void bench_motion(void) {
    const int32_t side = 2 * REACH + 1;
    for (int32_t i = 0; i < side * side; i++) {
        moves_by_length[i] = (hmk_vec){i % side - REACH, i / side - REACH};
    }
    qsort(moves_by_length, (size_t)side * (size_t)side, sizeof(hmk_vec), compare_moves);
    bench_work(&(motion_work){"sweep over 256 px", 0, MOST_QUERIES, choose_sweep,
                              sweep_with_hitmask, sweep_by_stepping});
    /* Sprites of up to 32 pixels are hardly ever that deep in each other. */
    bench_work(&(motion_work){"separation from 32 px deep", 1, 200, choose_separation,
                              separate_with_hitmask, separate_by_searching});
}
