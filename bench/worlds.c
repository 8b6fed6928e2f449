/* All colliding pairs among moving sprites. A frame's time includes telling each side the moves. */
#include "bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#if defined(HAS_CHIPMUNK)
#include <chipmunk/chipmunk.h>
#endif

enum {
    SPACING = 110, /* a sprite to each square of this side */
    FRAMES = 8,
    CELL_SIZES = 5,
    TERRAINS = 4
};

typedef enum {
    LAYOUT_EVEN,
    LAYOUT_TERRAINS, /* with a few masks 8192 by 2048 among them */
    LAYOUT_CLUSTERS, /* a hundred groups, each 16 times as dense */
    LAYOUT_FAR_APART /* a hundred groups, spread over two billion pixels */
} crowd_layout;

typedef struct {
    const sprite *sprite;
    hmk_vec at, speed;
    hmk_body body;
} walker;

typedef struct {
    walker *walkers;
    int32_t count, moving_one_in;
    hmk_world *world;
    hmk_mask *terrain;
    void *spatial_hash;
    bool is_checking; /* until the first run ends: answers are sums over the pairs, not counts */
    int64_t answer;
} crowd;

static hmk_vec random_place(int32_t side) {
    return random_point((hmk_vec){side, side});
}

static crowd make_crowd(int32_t count, int32_t moving_one_in, crowd_layout layout) {
    crowd c = {allocate((size_t)count, sizeof(walker)), count, moving_one_in, .is_checking = true};
    const int32_t side = (int32_t)((double)SPACING * sqrt(count));
    hmk_vec groups[100];
    seed_random(5);
    for (int i = 0; i < 100; i++) {
        groups[i] = random_place(layout == LAYOUT_FAR_APART ? 2000000000 : side);
    }
    for (int32_t i = 0; i < count; i++) {
        walker *w = &c.walkers[i];
        w->sprite = random_small_sprite();
        w->at = random_place(side);
        if (layout >= LAYOUT_CLUSTERS) {
            const int32_t shrink = layout == LAYOUT_CLUSTERS ? 40 : 10;
            w->at = (hmk_vec){groups[i % 100].x + w->at.x / shrink,
                              groups[i % 100].y + w->at.y / shrink};
        }
        w->speed = random_place(8);
        w->speed = (hmk_vec){w->speed.x - 3 - (w->speed.x < 4), w->speed.y - 4};
    }
    return c;
}

static crowd make_world(int32_t count, int32_t moving_one_in, crowd_layout layout) {
    crowd c = make_crowd(count, moving_one_in, layout);
    must(hmk_world_create(NULL, &c.world));
    for (walker *w = c.walkers; w < c.walkers + count; w++) {
        const hmk_body_options body = {
            .shape = hmk_mask_shape(w->sprite->mask), .at = w->at, .user = w};
        must(hmk_world_add(c.world, &body, &w->body));
    }
    if (layout == LAYOUT_TERRAINS) {
        must(hmk_mask_from_shape(hmk_rect_shape(0, 0, 8192, 2048), NULL, &c.terrain));
        for (int32_t x = 0; x < 8192; x += 1024) {
            hmk_mask_erase(c.terrain, ORIGIN, hmk_circle_shape(x, 2048, 1500), ORIGIN);
        }
        for (int32_t i = 0; i < TERRAINS; i++) {
            const hmk_body_options body = {
                .shape = hmk_mask_shape(c.terrain), .at = {i * 700, i * 2700}, .user = c.walkers};
            must(hmk_world_add(c.world, &body, NULL));
        }
    }
    return c;
}

static void release_crowd(crowd *c) {
    free(c->walkers);
    hmk_world_destroy(c->world);
    hmk_mask_destroy(c->terrain);
#if defined(HAS_CHIPMUNK)
    cpSpatialIndexFree(c->spatial_hash);
#endif
}

/* Out and back, so that every run starts from the same places. */
static void advance(walker *w, int frame) {
    const int32_t sign = frame < FRAMES / 2 ? 1 : -1;
    w->at = (hmk_vec){w->at.x + sign * w->speed.x, w->at.y + sign * w->speed.y};
}

static int64_t pair_signature(const crowd *c, const walker *a, const walker *b) {
    return (int64_t)(a - c->walkers + 1) * (b - c->walkers + 1);
}

static void step_with_hitmask(void *input, int64_t *answers) {
    crowd *c = input;
    for (int frame = 0; frame < FRAMES; frame++) {
        for (int32_t i = 0; i < c->count; i += c->moving_one_in) {
            advance(&c->walkers[i], frame);
            must(hmk_world_set_position(c->world, c->walkers[i].body, c->walkers[i].at));
        }
        hmk_step_result step;
        must(hmk_world_step(c->world, &step));
        answers[frame] = (int64_t)step.pair_count;
        for (size_t i = 0; c->is_checking && i < step.pair_count; i++) {
            answers[frame] += pair_signature(c, hmk_world_user(c->world, step.pairs[i].a),
                                             hmk_world_user(c->world, step.pairs[i].b));
        }
    }
    c->is_checking = false;
}

#if defined(HAS_CHIPMUNK)
static cpBB box_of_walker(void *object) {
    const walker *w = object;
    return cpBBNew(w->at.x, w->at.y, w->at.x + w->sprite->width, w->at.y + w->sprite->height);
}

static cpCollisionID test_candidates(void *first, void *second, cpCollisionID id, void *input) {
    const walker *a = first;
    const walker *b = second;
    crowd *c = input;
    if (pygame.overlap(a->sprite->peer, b->sprite->peer, b->at.x - a->at.x, b->at.y - a->at.y)) {
        c->answer += 1 + (c->is_checking ? pair_signature(c, a, b) : 0);
    }
    return id;
}

static void step_with_chipmunk(void *input, int64_t *answers) {
    crowd *c = input;
    for (int frame = 0; frame < FRAMES; frame++) {
        for (int32_t i = 0; i < c->count; i += c->moving_one_in) {
            advance(&c->walkers[i], frame);
        }
        c->answer = 0;
        cpSpatialIndexReindexQuery(c->spatial_hash, test_candidates, c);
        answers[frame] = c->answer;
    }
    c->is_checking = false;
}

static contender chipmunk_contender(crowd *c, double cell_size) {
    c->spatial_hash = cpSpaceHashNew(cell_size, c->count * 5, box_of_walker, NULL);
    for (int32_t i = 0; i < c->count; i++) {
        cpSpatialIndexInsert(c->spatial_hash, &c->walkers[i], (cpHashValue)i);
    }
    return (contender){.run = pygame.create ? step_with_chipmunk : NULL, .input = c};
}
#else
static contender chipmunk_contender(crowd *c, double cell_size) {
    (void)cell_size;
    return (contender){.input = c};
}
#endif

typedef struct {
    const char *input;
    int32_t count, moving_one_in;
    crowd_layout layout;
} world_row;

static const world_row world_rows[] = {
    {"10,000", 10000, 1, LAYOUT_EVEN},       {"100,000", 100000, 1, LAYOUT_EVEN},
    {"1 % moving", 10000, 100, LAYOUT_EVEN}, {"terrains", 10000, 1, LAYOUT_TERRAINS},
    {"clusters", 10000, 1, LAYOUT_CLUSTERS}, {"far apart", 10000, 1, LAYOUT_FAR_APART}};

/* Chipmunk runs with several cell sizes, and its best counts. Returns our time. */
static double bench_row(const world_row *row) {
    static const double cell_sizes[CELL_SIZES] = {64, 96, 128, 192, 256};
    const int32_t count = settings.only_checks ? row->count / 10 : row->count;
    const int peers = row->layout == LAYOUT_TERRAINS ? 0 : CELL_SIZES;
    crowd crowds[1 + CELL_SIZES] = {make_world(count, row->moving_one_in, row->layout)};
    contender c[1 + CELL_SIZES] = {{.run = step_with_hitmask, .input = &crowds[0]}};
    for (int i = 1; i <= peers; i++) {
        crowds[i] = make_crowd(count, row->moving_one_in, row->layout);
        c[i] = chipmunk_contender(&crowds[i], cell_sizes[i - 1]);
        c[i].is_slow = count > 10000;
    }
    race("world", c, 1 + (size_t)peers, FRAMES);
    double best_peer = c[1].nanoseconds;
    for (int i = 0; i <= peers; i++) {
        best_peer = i ? fmin(best_peer, c[i].nanoseconds) : best_peer;
        release_crowd(&crowds[i]);
    }
    const double ratio = report_times("world", row->input, c[0].nanoseconds, best_peer, 0);
    if (row == world_rows) {
        report_figure("world of 10,000", ratio);
    }
    return c[0].nanoseconds;
}

void bench_worlds(void) {
    if (!is_wanted("world") || classes[0].count + classes[1].count == 0) {
        return;
    }
#if !defined(HAS_CHIPMUNK)
    fputs("Chipmunk2D was not found, so its column is skipped. On Debian, install "
          "libchipmunk-dev and build again.\n",
          stderr);
#endif
    double times[sizeof world_rows / sizeof *world_rows];
    for (size_t i = 0; i < sizeof world_rows / sizeof *world_rows; i++) {
        times[i] = bench_row(&world_rows[i]);
    }
    report_figure("world, 100,000 over 10,000", times[1] / times[0]);
    report_figure("world, 1 % moving over all moving", times[2] / times[0]);
}
