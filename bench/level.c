/* Frames in a level of tiles: shots and walkers. No peer sweeps or walks on pixels, so they stand
 * beside a plain loop that looks at every body's box, and gives those that are near to the
 * library's calls for single shapes. */
#include "bench.h"

#include <stdlib.h>

enum {
    TILE = 16,
    TILES = 9000,
    COLUMNS = 300,
    STOREY = 8 * TILE,
    PROPS = 500,
    SHOTS = 5000,
    SHOT_REACH = 40,
    WALKERS = 2000,
    WALKER_LAYER = 2,
    WALK_FRAMES = 8,
    WALKER_SIGHT = 40 /* farther than one frame's move can look */
};

typedef struct {
    hmk_mask *block, *ramp;
    hmk_world *world;
    hmk_obstacle solids[TILES + PROPS];
    hmk_rect boxes[TILES + PROPS];
    size_t count;
    int32_t height;
} tile_level;

typedef struct {
    const tile_level *level;
    hmk_vec from[SHOTS], to[SHOTS];
    size_t count;
} volley;

typedef struct {
    const tile_level *level;
    hmk_body bodies[WALKERS];
    hmk_mover starts[WALKERS], movers[WALKERS];
    double speeds[WALKERS];
    size_t count;
} parade;

static void add_solid(tile_level *level, const hmk_mask *mask, hmk_vec at) {
    const hmk_rect bounds = hmk_mask_bounds(mask);
    const hmk_body_options body = {.shape = hmk_mask_shape(mask), .at = at};
    must(hmk_world_add(level->world, &body, NULL));
    level->boxes[level->count] = (hmk_rect){at.x + bounds.x, at.y + bounds.y, bounds.w, bounds.h};
    level->solids[level->count++] = (hmk_obstacle){body.shape, at};
}

/* Storeys of flat floor, with a ramp and a raised stretch here and there. */
static void make_level(tile_level *level) {
    level->count = 0;
    must(hmk_world_create(NULL, &level->world));
    must(hmk_mask_from_shape(hmk_rect_shape(0, 0, TILE, TILE), NULL, &level->block));
    must(hmk_mask_create(TILE, TILE, NULL, &level->ramp));
    for (int32_t x = 0; x < TILE; x++) {
        hmk_mask_draw(level->ramp, ORIGIN, hmk_rect_shape(x, 0, 1, x + 1), ORIGIN);
    }
    seed_random(7);
    for (int32_t i = 0, raised = 0; level->count < TILES; i++) {
        const hmk_vec at = {i % COLUMNS * TILE, i / COLUMNS * STOREY};
        add_solid(level, level->block, at);
        if (level->count < TILES && (raised > 0 || random_below(8) == 0)) {
            add_solid(level, raised > 0 ? level->block : level->ramp, (hmk_vec){at.x, at.y + TILE});
            raised = raised > 0 ? raised - 1 : random_below(7);
        }
        level->height = at.y + STOREY;
    }
}

static void release_level(tile_level *level) {
    hmk_world_destroy(level->world);
    hmk_mask_destroy(level->block);
    hmk_mask_destroy(level->ramp);
}

static bool rects_meet(hmk_rect a, hmk_rect b) {
    return (a.x < b.x + b.w) & (b.x < a.x + a.w) & (a.y < b.y + b.h) & (b.y < a.y + a.h);
}

static int64_t place_signature(hmk_vec at) {
    return (int64_t)at.x * 4099 + at.y;
}

static void shoot_through_world(void *input, int64_t *answer) {
    const volley *shots = input;
    *answer = 0;
    for (size_t i = 0; i < shots->count; i++) {
        const hmk_world_hit hit = hmk_world_sweep(shots->level->world, hmk_circle_shape(0, 0, 2),
                                                  shots->from[i], shots->to[i], NULL);
        *answer += place_signature(hit.sweep.position) * (int64_t)(i + 1) + hit.sweep.hit;
    }
}

static hmk_sweep_result sweep_by_loop(const tile_level *level, hmk_vec from, hmk_vec to) {
    const hmk_rect path = {(from.x < to.x ? from.x : to.x) - 2, (from.y < to.y ? from.y : to.y) - 2,
                           abs(to.x - from.x) + 5, abs(to.y - from.y) + 5};
    hmk_sweep_result first = {.position = to};
    int32_t fewest_steps = INT32_MAX;
    for (size_t i = 0; i < level->count; i++) {
        if (rects_meet(level->boxes[i], path)) {
            const hmk_sweep_result hit = hmk_shape_sweep(
                level->solids[i].shape, level->solids[i].at, hmk_circle_shape(0, 0, 2), from, to);
            const int32_t steps = abs(hit.position.x - from.x) + abs(hit.position.y - from.y);
            if (hit.hit && steps < fewest_steps) {
                fewest_steps = steps;
                first = hit;
            }
        }
    }
    return first;
}

static void shoot_by_loop(void *input, int64_t *answer) {
    const volley *shots = input;
    *answer = 0;
    for (size_t i = 0; i < shots->count; i++) {
        const hmk_sweep_result hit = sweep_by_loop(shots->level, shots->from[i], shots->to[i]);
        *answer += place_signature(hit.position) * (int64_t)(i + 1) + hit.hit;
    }
}

static void bench_shots(tile_level *level) {
    static volley shots;
    const hmk_vec size = {COLUMNS * TILE, level->height};
    for (int i = 0; i < PROPS; i++) {
        const sprite *prop = random_small_sprite();
        add_solid(level, prop->mask, random_point(size));
    }
    shots.level = level;
    shots.count = settings.only_checks ? SHOTS / 10 : SHOTS;
    for (size_t i = 0; i < shots.count; i++) {
        const hmk_vec from = shots.from[i] = random_point(size);
        const hmk_vec by = random_point((hmk_vec){2 * SHOT_REACH + 1, 2 * SHOT_REACH + 1});
        shots.to[i] = (hmk_vec){from.x + by.x - SHOT_REACH, from.y + by.y - SHOT_REACH};
    }
    contender c[] = {{.run = shoot_through_world, .input = &shots},
                     {.run = shoot_by_loop, .input = &shots, .is_slow = true}};
    race("shots", c, 2, 1);
    report_times("shots, beside a plain loop", "5,000", c[0].nanoseconds, c[1].nanoseconds, 0);
}

static const hmk_move_options walking = {.mode = HMK_MOVE_SLIDE, .step_up = 2, .ground_snap = 4};

static hmk_shape walker_shape(void) {
    return hmk_rect_shape(0, 0, 10, 24);
}

static hmk_vecf stride_of(const parade *walkers, size_t i) {
    return (hmk_vecf){walkers->speeds[i], -3};
}

static void line_up(void *input) {
    parade *walkers = input;
    for (size_t i = 0; i < walkers->count; i++) {
        walkers->movers[i] = walkers->starts[i];
        must(hmk_world_set_position(walkers->level->world, walkers->bodies[i],
                                    walkers->starts[i].at));
    }
}

static void walk_in_world(void *input, int64_t *answers) {
    parade *walkers = input;
    for (int frame = 0; frame < WALK_FRAMES; frame++) {
        answers[frame] = 0;
        for (size_t i = 0; i < walkers->count; i++) {
            hmk_mover *mover = &walkers->movers[i];
            must(hmk_world_move(walkers->level->world, walkers->bodies[i], mover,
                                stride_of(walkers, i), 0, &walking));
            answers[frame] += place_signature(mover->at) * (int64_t)(i + 1) + mover->on_floor;
        }
    }
}

static void walk_by_loop(void *input, int64_t *answers) {
    static hmk_obstacle near[TILES];
    parade *walkers = input;
    const tile_level *level = walkers->level;
    for (int frame = 0; frame < WALK_FRAMES; frame++) {
        answers[frame] = 0;
        for (size_t i = 0; i < walkers->count; i++) {
            hmk_mover *mover = &walkers->movers[i];
            const hmk_rect sight = {mover->at.x - WALKER_SIGHT, mover->at.y - WALKER_SIGHT,
                                    10 + 2 * WALKER_SIGHT, 24 + 2 * WALKER_SIGHT};
            size_t count = 0;
            for (size_t j = 0; j < level->count; j++) {
                if (rects_meet(level->boxes[j], sight)) {
                    near[count++] = level->solids[j];
                }
            }
            hmk_move(mover, walker_shape(), stride_of(walkers, i), near, count, &walking);
            answers[frame] += place_signature(mover->at) * (int64_t)(i + 1) + mover->on_floor;
        }
    }
}

/* They pass through each other, and start on the ground. */
static void bench_walkers(tile_level *level) {
    static parade walkers;
    walkers.level = level;
    walkers.count = settings.only_checks ? WALKERS / 10 : WALKERS;
    for (size_t i = 0; i < walkers.count; i++) {
        const hmk_vec place = random_point((hmk_vec){COLUMNS * TILE, level->height / STOREY - 1});
        const hmk_body_options body = {.shape = walker_shape(),
                                       .at = {place.x, place.y * STOREY + 3 * TILE},
                                       .layers = WALKER_LAYER,
                                       .ignores = WALKER_LAYER};
        must(hmk_world_add(level->world, &body, &walkers.bodies[i]));
        must(hmk_world_move(level->world, walkers.bodies[i], &walkers.starts[i],
                            (hmk_vecf){0, -2 * TILE}, 0, NULL));
        walkers.speeds[i] = (1 + random_below(9) / 4.0) * (i % 2 ? 1 : -1);
    }
    contender c[] = {{.run = walk_in_world, .input = &walkers, .prepare = line_up},
                     {.run = walk_by_loop, .input = &walkers, .prepare = line_up, .is_slow = true}};
    race("walkers", c, 2, WALK_FRAMES);
    report_times("walkers, beside a plain loop", "2,000", c[0].nanoseconds, c[1].nanoseconds, 0);
}

void bench_level(void) {
    static tile_level level;
    if (is_wanted("shots") && classes[0].count + classes[1].count > 0) {
        make_level(&level);
        bench_shots(&level);
        release_level(&level);
    }
    if (is_wanted("walkers")) {
        make_level(&level);
        bench_walkers(&level);
        release_level(&level);
    }
}
