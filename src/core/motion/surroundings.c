#include "core/motion/surroundings.h"

#include "core/query/separation.h"

enum {
    MOST_RUN_ROWS = 64 /* of the body; drawing more costs more than they save */
};

static bool note_refusal(void *state, const obstacle *found) {
    const placed_shape **body = state;
    if (!wants_stand_in(*body, &found->shape)) {
        *body = NULL;
    }
    return *body != NULL;
}

/* A box set keeps its boxes if a circle is near. */
static bool all_accept_stand_in(const placed_shape *body, obstacle_source obstacles,
                                wide_box region) {
    if (!has_many_boxes(body)) {
        return is_pose(body);
    }
    visit_obstacles(obstacles, region, note_refusal, (void *)&body);
    return body != NULL;
}

static bool is_slow_to_test(const placed_shape *shape) {
    return is_pose(shape) || has_many_boxes(shape);
}

/* Runs only rule moves out, so those of a band through the overlap will do. */
static wide_box band_through(wide_box body, wide_box solid) {
    const wide_box shared = box_shared(body, solid);
    const int64_t first = shared.y0 + (shared.y1 - shared.y0 - MOST_RUN_ROWS) / 2;
    return box_shared(body, (wide_box){body.x0, first, body.x1, first + MOST_RUN_ROWS});
}

static bool find_runs(void *state, const obstacle *found) {
    surroundings *around = state;
    const placed_shape *solid = &found->shape;
    if (is_one_way(found) || (!is_slow_to_test(solid) && !is_slow_to_test(&around->body)) ||
        !boxes_meet(solid->bounds, around->body.bounds)) {
        return true;
    }
    if (around->run_count == 0) {
        around->band = band_through(around->body.bounds, solid->bounds);
        around->body_runs = hmki_runs_of(&around->scratch, &around->body, around->band);
    }
    around->obstacle_runs[around->run_count++] =
        hmki_runs_of(&around->scratch, solid,
                     box_shared(solid->bounds, box_widened(around->band, around->reach)));
    return around->run_count < MAX_KNOWN_RUNS;
}

void hmki_survey(surroundings *out, const placed_shape *body, obstacle_source obstacles,
                 int64_t reach) {
    const wide_box region = box_widened(body->bounds, reach);
    out->body = *body;
    out->obstacles = hmki_gather(&out->nearby, obstacles, region);
    out->reach = reach;
    out->run_count = 0;
    out->scratch.used = 0;
    if (all_accept_stand_in(body, out->obstacles, region)) {
        hmki_stand_in_for(&out->scratch, &out->body, body->bounds);
    }
    for (size_t i = 0; !box_is_empty(out->nearby.region) && i < out->nearby.count; i++) {
        placed_shape *solid = &out->nearby.items[i].shape;
        if (!is_one_way(&out->nearby.items[i]) && wants_stand_in(solid, body)) {
            hmki_stand_in_for(&out->scratch, solid, box_shared(solid->bounds, region));
        }
    }
    visit_obstacles(out->obstacles, out->body.bounds, find_runs, out);
}

blocked_stretch hmki_known_stretch(const surroundings *around, wide_vec move) {
    blocked_stretch stretch = {0, 0};
    for (size_t i = 0; i < around->run_count; i++) {
        stretch = stretches_joined(
            stretch, hmki_stretch_of_runs(&around->obstacle_runs[i], &around->body_runs, move));
    }
    return stretch;
}
