/* A body and all that it can reach, made ready for a search that asks about them hundreds of times.
 * Poses and large box sets become masks where they fit, and else give the runs of their rows. */
#ifndef HMKI_SURROUNDINGS_H
#define HMKI_SURROUNDINGS_H

#include "core/motion/obstacles.h"
#include "core/query/run_rows.h"

enum {
    MAX_KNOWN_RUNS = 4
};

/* It is large, and points into itself. */
typedef struct {
    placed_shape body; /* the same pixels, though its `at` may differ */
    obstacle_source obstacles;
    int64_t reach;
    wide_box band; /* the part of the body whose runs are known */
    run_rows body_runs, obstacle_runs[MAX_KNOWN_RUNS];
    size_t run_count;
    nearby_obstacles nearby;
    scratch_space scratch;
} surroundings;

/* For moves of up to `reach` along each axis. One-way obstacles stay as they are. */
void hmki_survey(surroundings *out, const placed_shape *body, obstacle_source obstacles,
                 int64_t reach);

/* What the runs show of the body once it is moved. Zero does not mean that it is free. */
blocked_stretch hmki_known_stretch(const surroundings *around, wide_vec move);

#endif
