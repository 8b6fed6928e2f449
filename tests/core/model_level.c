/* Actors that run, jump and shove crates at random through a level, and the rules that they must
 * keep. Half of them are animated. */
#include "level.h"

enum {
    REPLAYED_STEPS = 40,
    STEPS_PER_TRACE_LINE = 50
};

typedef struct {
    hmk_body body;
    hmk_mover mover;
    int32_t run, rise; /* in quarters of a pixel */
    int32_t dropping;  /* steps for which it passes ledges */
} actor;

/* Sums over all the steps so far. */
typedef struct {
    hmk_vec places; /* of the actors */
    size_t pushed, crushed, pairs_began, pairs_ended;
} level_sums;

/* All that changes, but for the world. */
typedef struct {
    actor actors[ACTOR_COUNT];
    int32_t step;
    int32_t angles[MACHINE_COUNT]; /* in quarters of a degree */
    level_sums sums;
} level_state;

static struct {
    uint64_t seed;
    int steps;
    run_trace *trace;
    level_plan plan;
    level_state now;
} level;

static bool is_in_solid(const stage *on, hmk_body body) {
    for (size_t i = 0; i < level.plan.solid_count; i++) {
        if (bodies_overlap(on, level.plan.solids[i], body)) {
            return true;
        }
    }
    return false;
}

static bool is_in_its_room(const stage *on, int index) {
    hmk_body_options settings;
    CHECK_OK(hmk_world_get(on->world, level.now.actors[index].body, &settings));
    const hmk_rect bounds = hmk_shape_bounds(settings.shape);
    const int32_t x = settings.at.x - index % 2 * ROOM_WIDTH;
    const int32_t feet =
        on->up > 0 ? settings.at.y + bounds.y : -settings.at.y - bounds.y - bounds.h;
    return x >= 0 && x + ACTOR_WIDTH < ROOM_WIDTH && feet >= 0 && feet + bounds.h <= ROOM_HEIGHT;
}

static bool is_crate(int index) {
    return index >= ACTOR_COUNT - CRATE_COUNT;
}

static bool is_animated(int index) {
    return !is_crate(index) && index % 4 < 2;
}

/* The floor of a body that stands wholly outside it, or 0. */
static hmk_body firm_floor(const stage *on, hmk_body body) {
    const hmk_body floor = floor_of(on, body);
    return floor && !bodies_overlap(on, floor, body) ? floor : 0;
}

/* Whether something above or beside a body could keep a ledge from lifting it. */
static bool is_hemmed_in(const stage *on, hmk_body body, hmk_body ledge) {
    const hmk_query_options others = {.except = ledge};
    bool is_met = false;
    FOR_PIXELS(way, rect(-1, 0, 3, 2)) {
        const hmk_vec reach = oriented(on, vec(12 * way.x, 12 * way.y));
        is_met |= hmk_world_cast(on->world, body, reach, &others).sweep.hit;
    }
    return is_met;
}

static void respawn(stage *on, int index) {
    const hmk_body body = level.now.actors[index].body;
    hmk_body_options settings;
    do {
        const hmk_vec at = random_level_place();
        put_at(on, body, at.x, at.y);
        CHECK_OK(hmk_world_get(on->world, body, &settings));
    } while (!is_in_its_room(on, index) ||
             hmk_world_query(on->world, settings.shape, settings.at,
                             &(hmk_query_options){.except = body}, NULL, 0) > 0);
    level.now.actors[index] = (actor){.body = body};
}

static hmk_push_result move_machine(stage *on, int index) {
    const machine *running = &level.plan.machines[index];
    const int32_t way = level.now.step / running->period % 2 ? -1 : 1;
    const hmk_vec by = vec(running->pace.x * way, running->pace.y * way);
    if (!running->solid.pose) {
        return push_solid(on, running->solid.body, by.x, by.y);
    }
    level.now.angles[index] += running->is_one_way ? running->spin * way : running->spin;
    return turn_solid(on, running->solid, level.now.angles[index] / 4.0, by);
}

static void run_machine(stage *on, int index) {
    const hmk_body solid = level.plan.machines[index].solid.body;
    bool rides_freely[ACTOR_COUNT];
    for (int i = 0; i < ACTOR_COUNT; i++) {
        const hmk_body body = level.now.actors[i].body;
        rides_freely[i] = level.plan.machines[index].is_one_way && firm_floor(on, body) == solid &&
                          !is_hemmed_in(on, body, solid);
    }
    const hmk_push_result result = move_machine(on, index);
    bool is_crushed[ACTOR_COUNT] = {false};
    for (int i = 0; i < ACTOR_COUNT; i++) {
        for (size_t j = 0; j < result.crushed_count; j++) {
            is_crushed[i] |= result.crushed[j] == level.now.actors[i].body;
        }
        CHECK(is_in_its_room(on, i));
        CHECK(is_crushed[i] || !is_in_solid(on, level.now.actors[i].body));
        CHECK(!rides_freely[i] || !bodies_overlap(on, solid, level.now.actors[i].body));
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

/* Another actor may have come under it since it last stood. */
static bool stands_on_level(const stage *on, hmk_body body) {
    const hmk_query_options level_only = {.layers = SOLIDS};
    return hmk_world_cast(on->world, body, oriented(on, vec(0, -1)), &level_only).body != 0;
}

/* Gives an actor another frame if that fits. One that stood must stand again at once, and in the
 * same column. */
static void animate(stage *on, actor *self) {
    const hmk_shape frame = level.plan.frames[random_between(0, FRAME_COUNT - 1)];
    const bool stood = self->mover.on_floor && stands_on_level(on, self->body);
    const hmk_vec from = place_of(on, self->body);
    if (!hmk_world_fits(on->world, self->body, frame, 0, &on->options)) {
        return;
    }
    CHECK_OK(hmk_world_set_shape(on->world, self->body, frame));
    const hmk_mover mover = move_body(on, self->body, 0, 0, 1);
    CHECK(!mover.stuck && mover.at.x == from.x);
    CHECK(!stood || floor_of(on, self->body) != 0);
}

static void steer(actor *self) {
    self->run = random_between(0, 15) == 0 ? random_between(-24, 24) : self->run;
    self->dropping = random_between(0, 60) == 0 ? 3 : self->dropping - (self->dropping > 0);
    if (self->mover.on_floor && random_between(0, 9) == 0) {
        self->rise = random_between(8, 44);
    }
}

static void run_actor(stage *on, int index) {
    actor *self = &level.now.actors[index];
    hmk_move_options options = on->options;
    self->rise = self->mover.on_floor || self->mover.on_ceiling ? 0 : self->rise;
    if (!is_crate(index)) {
        steer(self);
        options.drop_through = self->dropping > 0;
        options.pushes = CRATES;
    }
    if (is_animated(index)) {
        animate(on, self);
    }
    self->rise -= 2;
    const hmk_body floor = firm_floor(on, self->body);
    const hmk_vecf by = {self->run / 4.0, self->rise * on->up / 4.0};
    CHECK_OK(hmk_world_move(on->world, self->body, &self->mover, by, 0, &options));
    /* Unless it drops, it never sinks into its floor. */
    CHECK(!floor || options.drop_through || !bodies_overlap(on, floor, self->body));
    for (int i = ACTOR_COUNT - CRATE_COUNT; i < ACTOR_COUNT; i++) {
        const hmk_body crate = level.now.actors[i].body;
        CHECK(is_in_its_room(on, i) && !is_in_solid(on, crate));
        CHECK(i == index || !bodies_overlap(on, crate, self->body));
    }
    CHECK(!self->mover.stuck && !self->mover.pushed_out);
    CHECK(is_in_its_room(on, index) && !is_in_solid(on, self->body));
    /* Only one that hangs in the air could gather this much speed in a room so low. */
    CHECK(self->rise > -4 * ROOM_HEIGHT);
    /* Being put back makes the world forget a body's footing, which an animated one needs. */
    if (!is_animated(index)) {
        check_fall(on, self->body);
    }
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
            run_machine(on, j);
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
    level.plan = build_level(on);
    level.now = (level_state){0};
    for (int i = 0; i < ACTOR_COUNT; i++) {
        const hmk_shape shape = i % 4 == 3 ? staged_mask(on, mask_of(hmk_circle_shape(4, 4, 4)))
                                           : staged_rect(on, rect(0, 0, 8, 12));
        const uint32_t layers = is_crate(i) ? ACTORS | CRATES : ACTORS;
        level.now.actors[i].body =
            add_body(on, is_animated(i) ? level.plan.frames[0] : shape, ORIGIN, layers, ORIGIN);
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
    for (int i = MACHINE_COUNT - TURNING_COUNT; i < MACHINE_COUNT; i++) {
        const machine *turner = &level.plan.machines[i];
        const hmk_transform then = {.degrees = before.angles[i] / 4.0 * on->up};
        CHECK_OK(hmk_pose_set(turner->solid.pose, turner->solid.mask, &then));
    }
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
