/* Looking at the disk a few times a second, for art that has changed or has newly appeared. */
#ifndef POLLING_H
#define POLLING_H

#include "editor/session/review.h"
#include "editor/stage/stage.h"

/** Start from zero, which also has the next tick look at every file. */
typedef struct {
    double next_time;
    size_t skips_left; /* polls to pass before the files are looked at again */
} Polling;

/** Polls if it is time to, and tells the user what it found. Returns whether there is anything new
 *  to draw. */
bool polling_tick(Polling *polling, Stage *stage, Review *review, bool is_between_edits);

#endif
