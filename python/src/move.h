/* The keywords and the result that the ways of moving share. */
#ifndef HITMASK_PYTHON_MOVE_H
#define HITMASK_PYTHON_MOVE_H

#include "numbers.h"

#define MOVE_PARAMETERS                                                                            \
    "mode='snap', edges=None, max_push=64, step_up=0, ground_snap=0, max_slope=50.0, "             \
    "corner_nudge=0"
#define MOVE_KEYWORDS                                                                              \
    "mode", "edges", "max_push", "step_up", "ground_snap", "max_slope", "corner_nudge"
#define MOVE_FORMAT "O&O&iiiO&i"
#define MOVE_TARGETS(o)                                                                            \
    to_mode, &(o).mode, to_edges, &(o).edges, &(o).max_push, &(o).step_up, &(o).ground_snap,       \
        to_real, &(o).max_slope_degrees, &(o).corner_nudge

/* These mean something only among bodies. */
#define PASSING_PARAMETERS "passes=0, drop_through=False"
#define PASSING_KEYWORDS "passes", "drop_through"
#define PASSING_FORMAT "O&O&"
#define PASSING_TARGETS(o) to_bits, &(o).passes, to_bool, &(o).drop_through

/* All that a body moves with. Every call that concerns its moves takes them all, so that one dict
 * serves for each. */
#define BODY_PARAMETERS MOVE_PARAMETERS ", " PASSING_PARAMETERS ", pushes=0"
#define BODY_KEYWORDS MOVE_KEYWORDS, PASSING_KEYWORDS, "pushes"
#define BODY_FORMAT MOVE_FORMAT PASSING_FORMAT "O&"
#define BODY_TARGETS(o) MOVE_TARGETS(o), PASSING_TARGETS(o), to_bits, &(o).pushes

extern const hmk_move_options default_move;

int to_mode(PyObject *name, hmk_move_mode *out);
int to_edges(PyObject *rect, hmk_rect *out);

/* Raises for what the library would clamp, or take to mean its default. */
bool check_move_options(const hmk_move_options *options);

PyObject *from_mover(hmk_mover mover);

#endif
