/* Slipping round a corner that only just clips a body. */
#ifndef HMKI_NUDGE_H
#define HMKI_NUDGE_H

#include "core/motion/body.h"

enum {
    LONGEST_SIDESTEP = 1024 /* for steps, snaps and nudges alike */
};

static inline int64_t nudge_reach(const hmk_move_options *options) {
    return clamp64(options->corner_nudge, 0, LONGEST_SIDESTEP);
}

/* How far, from 0 to `most`, the body must go along the unit move `side` before it can take the
 * unit move `step`; -1 if that is not enough, or it cannot get there. */
int64_t hmki_sidestep(const moving_body *body, wide_vec at, wide_vec step, wide_vec side,
                      int64_t most);

/* The shortest sidestep, to either side, that frees a blocked `step`; zero if there is none. On a
 * tie it goes the way that `leaning` does, or else towards +x or +y. */
wide_vec hmki_nudge(const moving_body *body, wide_vec at, wide_vec step, wide_vec leaning,
                    int64_t most);

/* Moves along one axis and slips round corners, by at most `reach` in all. Returns whether the
 * move was cut short. */
bool hmki_travel_round_corners(const moving_body *body, wide_vec *at, wide_vec move,
                               wide_vec leaning, int64_t reach);

#endif
