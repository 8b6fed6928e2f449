/* Actors that run and jump at random through two rooms of hills, ledges, lifts and crushers. The
 * rooms' walls are one pixel thick, so an actor that is found outside its room went through one. */
#include "stage.h"

enum {
    ROOM_WIDTH = 160,
    ROOM_HEIGHT = 140,
    ACTOR_COUNT = 8,
    MACHINE_COUNT = 6,
    LEDGE_COUNT = 5,
    MAX_SOLIDS = 16,
    REPLAYED_STEPS = 40,
    STEPS_PER_TRACE_LINE = 50
};

typedef struct {
    hmk_body body;
    hmk_mover mover;
    int32_t run, rise; /* in quarters of a pixel */
    int32_t dropping;  /* steps for which it passes ledges */
} actor;

typedef struct {
    hmk_body body;
    hmk_vec pace;
    int32_t period;
} machine;

/* Sums over all the steps so far. */
typedef struct {
    hmk_vec places; /* of the actors */
    size_t pushed, crushed, pairs_began, pairs_ended;
} level_sums;

/* All that changes, but for the world. */
typedef struct {
    actor actors[ACTOR_COUNT];
    int32_t step;
    level_sums sums;
} level_state;

static struct {
    uint64_t seed;
    int steps;
    run_trace *trace;
    machine machines[MACHINE_COUNT];
    hmk_body solids[MAX_SOLIDS], ledges[LEDGE_COUNT];
    size_t solid_count;
    level_state now;
} level;

static hmk_vec random_place(void) {
    const int32_t x = random_between(0, 2 * ROOM_WIDTH - 20);
    return vec(x, random_between(0, ROOM_HEIGHT - 30));
}

static hmk_mask *random_hills(int32_t width, int32_t thickness) {
    hmk_mask *hills = NULL;
    CHECK_OK(hmk_mask_create(width, 80, NULL, &hills));
    for (int32_t x = 0, quarters = 80, slope = 0; x < width; x++) {
        slope = x % 12 == 0 ? random_between(-10, 10) : slope;
        quarters += quarters + slope > 4 && quarters + slope < 240 ? slope : 0;
        hmk_mask_draw(hills, ORIGIN, hmk_rect_shape(x, quarters / 4 - thickness, 1, thickness),
                      ORIGIN);
    }
    return hills;
}

static hmk_shape random_block(stage *on) {
    const int32_t width = random_between(1, 50);
    const int32_t kind = random_between(0, 3);
    if (kind == 0) {
        return hmk_circle_shape(0, 0, width / 3 + 1);
    }
    return kind == 1 ? staged_mask(on, random_hills(width, 4))
                     : staged_rect(on, rect(0, 0, width, random_between(1, 24)));
}

static void build_level(stage *on) {
    level.solid_count = 0;
    for (int32_t i = 0; i < 3; i++) {
        level.solids[level.solid_count++] =
            add_solid(on, rect(i * ROOM_WIDTH - 1, -1, 1, ROOM_HEIGHT + 2));
    }
    level.solids[level.solid_count++] = add_solid(on, rect(0, -1, 2 * ROOM_WIDTH, 1));
    level.solids[level.solid_count++] = add_solid(on, rect(0, ROOM_HEIGHT, 2 * ROOM_WIDTH, 1));
    level.solids[level.solid_count++] =
        add_body(on, staged_mask(on, random_hills(ROOM_WIDTH + 60, 80)), ORIGIN, SOLIDS, ORIGIN);
    for (int i = 0; i < LEDGE_COUNT; i++) {
        const hmk_shape shape = random_block(on);
        level.ledges[i] = add_body(on, shape, random_place(), SOLIDS, vec(0, 1));
    }
    for (int i = 0; i < MACHINE_COUNT; i++) {
        const hmk_shape shape = random_block(on);
        machine *made = &level.machines[i];
        made->body = add_body(on, shape, random_place(), SOLIDS, vec(0, i % 3 == 0));
        made->pace = random_vec(i == 1 ? 12 : 2);
        made->pace = i == 2 ? vec(0, -2) : made->pace;
        made->period = random_between(10, i == 1 ? 12 : 60);
        if (i % 3 != 0) {
            level.solids[level.solid_count++] = made->body;
        }
    }
}

static bool is_in_solid(const stage *on, hmk_body body) {
    for (size_t i = 0; i < level.solid_count; i++) {
        if (bodies_overlap(on, level.solids[i], body)) {
            return true;
        }
    }
    return false;
}

static bool is_in_its_room(const stage *on, int index) {
    const hmk_vec at = place_of(on, level.now.actors[index].body);
    const int32_t x = at.x - index % 2 * ROOM_WIDTH;
    return x >= 0 && x + 8 < ROOM_WIDTH && at.y >= 0 && at.y + 8 <= ROOM_HEIGHT;
}

static void respawn(stage *on, int index) {
    const hmk_body body = level.now.actors[index].body;
    hmk_body_options settings;
    do {
        const hmk_vec at = random_place();
        put_at(on, body, at.x, at.y);
        CHECK_OK(hmk_world_get(on->world, body, &settings));
    } while (!is_in_its_room(on, index) ||
             hmk_world_query(on->world, settings.shape, settings.at,
                             &(hmk_query_options){.except = body}, NULL, 0) > 0);
    level.now.actors[index] = (actor){.body = body};
}

static void run_machine(stage *on, const machine *running) {
    const int32_t way = level.now.step / running->period % 2 ? -1 : 1;
    const hmk_push_result result =
        push_solid(on, running->body, running->pace.x * way, running->pace.y * way);
    bool is_crushed[ACTOR_COUNT] = {false};
    for (int i = 0; i < ACTOR_COUNT; i++) {
        for (size_t j = 0; j < result.crushed_count; j++) {
            is_crushed[i] |= result.crushed[j] == level.now.actors[i].body;
        }
        CHECK(is_in_its_room(on, i));
        CHECK(is_crushed[i] || !is_in_solid(on, level.now.actors[i].body));
    }
    for (int i = 0; i < ACTOR_COUNT; i++) {
        if (is_crushed[i]) {
            respawn(on, i);
        }
    }
    level.now.sums.pushed += result.moved_count;
    level.now.sums.crushed += result.crushed_count;
}

/* A fall without a run, which ends lower or on something that is really there. */
static void check_fall(stage *on, hmk_body body) {
    const hmk_vec from = place_of(on, body);
    const hmk_mover fallen = move_body(on, body, 0, -1, 1);
    const hmk_world_hit floor = hmk_world_cast(on->world, body, oriented(on, vec(0, -1)), NULL);
    CHECK(fallen.at.y == from.y - 1 || (fallen.at.y == from.y && fallen.on_floor));
    if (fallen.on_floor) {
        put_at(on, body, fallen.at.x, fallen.at.y - 1);
        CHECK(floor.body != 0 && bodies_overlap(on, floor.body, body));
    }
    put_at(on, body, from.x, from.y);
}

static void run_actor(stage *on, int index) {
    actor *self = &level.now.actors[index];
    self->run = random_between(0, 15) == 0 ? random_between(-24, 24) : self->run;
    self->dropping = random_between(0, 60) == 0 ? 3 : self->dropping - (self->dropping > 0);
    if (self->mover.on_floor || self->mover.on_ceiling) {
        self->rise = self->mover.on_floor && random_between(0, 9) == 0 ? random_between(8, 44) : 0;
    }
    self->rise -= 2;
    hmk_move_options options = on->options;
    options.drop_through = self->dropping > 0;
    const hmk_vecf by = {self->run / 4.0, self->rise * on->up / 4.0};
    CHECK_OK(hmk_world_move(on->world, self->body, &self->mover, by, 0, &options));
    CHECK(!self->mover.stuck && !self->mover.pushed_out);
    CHECK(is_in_its_room(on, index) && !is_in_solid(on, self->body));
    /* Only one that hangs in the air could gather this much speed in a room so low. */
    CHECK(self->rise > -4 * ROOM_HEIGHT);
    check_fall(on, self->body);
    level.now.sums.places = plus(level.now.sums.places, self->mover.at);
}

static void describe_level(const stage *on, run_trace *trace) {
    if (level.now.step == STEPS_PER_TRACE_LINE - 1) {
        trace_add(trace,
                  "Level %d with y %s. The sums are over all steps so far.\n"
                  "steps   sum of places pushed crushed began ended  where the actors are\n",
                  (int)level.seed, on->up > 0 ? "up" : "down");
    }
    const level_sums sums = level.now.sums;
    trace_add(trace, "%5d %7d %7d %6d %7d %5d %5d ", level.now.step + 1, sums.places.x,
              sums.places.y, (int)sums.pushed, (int)sums.crushed, (int)sums.pairs_began,
              (int)sums.pairs_ended);
    for (int i = 0; i < ACTOR_COUNT; i++) {
        const hmk_vec at = level.now.actors[i].mover.at;
        trace_add(trace, " %d,%d", at.x, at.y);
    }
    trace_add(trace, "\n");
}

static void play(stage *on, int steps, run_trace *trace) {
    for (int i = 0; i < steps; i++, level.now.step++) {
        random_seed(level.seed << 32 | (uint32_t)level.now.step);
        for (int j = 0; j < MACHINE_COUNT; j++) {
            run_machine(on, &level.machines[j]);
        }
        for (int j = 0; j < ACTOR_COUNT; j++) {
            run_actor(on, j);
        }
        hmk_step_result step;
        CHECK_OK(hmk_world_step(on->world, &step));
        level.now.sums.pairs_began += step.began_count;
        level.now.sums.pairs_ended += step.ended_count;
        if (trace && (level.now.step + 1) % STEPS_PER_TRACE_LINE == 0) {
            describe_level(on, trace);
        }
    }
}

static void play_and_replay(stage *on) {
    random_seed(level.seed);
    on->options.step_up = random_between(0, 4);
    on->options.ground_snap = random_between(0, 4);
    on->options.corner_nudge = random_between(0, 3);
    build_level(on);
    level.now = (level_state){0};
    for (int i = 0; i < ACTOR_COUNT; i++) {
        const hmk_shape shape = i % 4 == 3 ? staged_mask(on, mask_of(hmk_circle_shape(4, 4, 4)))
                                           : staged_rect(on, rect(0, 0, 8, 12));
        level.now.actors[i].body = add_body(on, shape, ORIGIN, ACTORS, ORIGIN);
        respawn(on, i);
    }
    play(on, level.steps - REPLAYED_STEPS, level.trace);
    const level_state before = level.now;
    hmk_world *saved = NULL;
    CHECK_OK(hmk_world_copy(on->world, &saved));
    play(on, REPLAYED_STEPS, level.trace);
    const level_sums first_time = level.now.sums;
    const int64_t allocations = on->heap.calls;
    level.now = before;
    CHECK_OK(hmk_world_restore(on->world, saved));
    play(on, REPLAYED_STEPS, NULL);
    CHECK_VEC(level.now.sums.places, first_time.places);
    CHECK_EQUAL(level.now.sums.pushed, first_time.pushed);
    CHECK_EQUAL(level.now.sums.crushed, first_time.crushed);
    CHECK_EQUAL(level.now.sums.pairs_began, first_time.pairs_began);
    CHECK_EQUAL(level.now.sums.pairs_ended, first_time.pairs_ended);
    CHECK_EQUAL(on->heap.calls, allocations);
    hmk_world_destroy(saved);
}

void play_random_level(uint64_t seed, int steps, run_trace *trace) {
    level.seed = seed;
    level.steps = steps;
    level.trace = trace;
    each_way_up(play_and_replay);
}
