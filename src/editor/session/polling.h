/* Looking at the disk a few times a second, for a scene or art that has changed, come or gone. */
#ifndef POLLING_H
#define POLLING_H

#include "editor/session/session_state.h"

/** Start from zero, which also has the next tick look at every file. */
typedef struct {
    double next_time;
    size_t skips_left; /* polls to pass before the files are looked at again */
} Polling;

/** Polls if it is time to, and tells the user what it found. Returns whether there is anything new
 *  to draw. */
bool polling_tick(Polling *polling, Session *session, bool is_between_edits);

#endif
