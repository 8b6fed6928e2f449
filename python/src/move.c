#include "move.h"

#include "functions.h"
#include "records.h"
#include "shape.h"

enum {
    LONGEST_STEP = 1024
};

const hmk_move_options default_move = {.y_down = true, .max_push = 64, .max_slope_degrees = 50};

int to_mode(PyObject *name, hmk_move_mode *out) {
    static const char *const names[] = {[HMK_MOVE_SNAP] = "snap",
                                        [HMK_MOVE_CANCEL] = "cancel",
                                        [HMK_MOVE_SLIDE] = "slide",
                                        [HMK_MOVE_GLIDE] = "glide"};
    if (!PyUnicode_Check(name)) {
        return wrong_type("the name of a mode", name);
    }
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (PyUnicode_CompareWithASCIIString(name, names[i]) == 0) {
            *out = (hmk_move_mode)i;
            return 1;
        }
    }
    PyErr_Format(PyExc_ValueError, "mode must be 'snap', 'cancel', 'slide' or 'glide', not %R",
                 name);
    return 0;
}

int to_edges(PyObject *rect, hmk_rect *out) {
    return rect == Py_None || to_rect(rect, out);
}

bool check_move_options(const hmk_move_options *options) {
    return is_within("max_push", options->max_push, 1, HMK_MAX_SIDE) &&
           is_within("step_up", options->step_up, 0, LONGEST_STEP) &&
           is_within("ground_snap", options->ground_snap, 0, LONGEST_STEP) &&
           is_within("max_slope", options->max_slope_degrees, 1, 89) &&
           is_within("corner_nudge", options->corner_nudge, 0, LONGEST_STEP);
}

PyObject *from_mover(hmk_mover mover) {
    return new_record(RECORD_MOVE, "(ii)(dd)OOOOO", mover.at.x, mover.at.y, mover.remainder.x,
                      mover.remainder.y, truth_of(mover.on_floor), truth_of(mover.on_wall),
                      truth_of(mover.on_ceiling), truth_of(mover.pushed_out),
                      truth_of(mover.stuck));
}

static int to_mover(PyObject *start, hmk_mover *out) {
    if (!is_record(start, RECORD_MOVE)) {
        return to_point(start, &out->at);
    }
    return PyArg_ParseTuple(start, "O&O&O&O&O&O&O&", to_point, &out->at, to_vector, &out->remainder,
                            to_bool, &out->on_floor, to_bool, &out->on_wall, to_bool,
                            &out->on_ceiling, to_bool, &out->pushed_out, to_bool, &out->stuck);
}

/* It holds the shape's owner, which the next obstacle's code could otherwise release. */
static bool read_obstacle(PyObject *item, shape_ref *shape, hmk_vec *at) {
    PyObject *pair = PySequence_Tuple(item);
    shape_ref read = {0};
    const bool is_read = pair && PyArg_ParseTuple(pair, "O&O&;an obstacle is (shape, position)",
                                                  to_shape, &read, to_point, at);
    if (is_read) {
        *shape = read;
        Py_XINCREF(read.owner);
    }
    Py_XDECREF(pair);
    return is_read;
}

static bool move_among(PyObject *items, hmk_mover *mover, const shape_ref *shape, hmk_vecf by,
                       const hmk_move_options *options) {
    const size_t count = (size_t)PyTuple_Size(items);
    shape_ref *shapes = PyMem_Calloc(count, sizeof *shapes);
    hmk_obstacle *obstacles = PyMem_Calloc(count, sizeof *obstacles);
    bool is_read = shapes && obstacles;
    if (!is_read) {
        PyErr_NoMemory();
    }
    for (size_t i = 0; is_read && i < count; i++) {
        is_read =
            read_obstacle(PyTuple_GetItem(items, (Py_ssize_t)i), &shapes[i], &obstacles[i].at);
    }
    if (is_read) {
        for (size_t i = 0; i < count; i++) {
            obstacles[i].shape = current_shape(&shapes[i]);
        }
        hmk_move(mover, current_shape(shape), by, obstacles, count, options);
    }
    for (size_t i = 0; shapes && i < count; i++) {
        Py_XDECREF(shapes[i].owner);
    }
    PyMem_Free(obstacles);
    PyMem_Free(shapes);
    return is_read;
}

static PyObject *move(PyObject *Py_UNUSED(module), PyObject *args, PyObject *keywords) {
    shape_ref shape;
    hmk_mover mover = {0};
    hmk_vecf by;
    PyObject *obstacles = NULL;
    hmk_move_options options = default_move;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "O&O&O&O|$" MOVE_FORMAT ":move",
                                     KEYWORDS("shape", "start", "by", "obstacles", MOVE_KEYWORDS),
                                     to_shape, &shape, to_mover, &mover, to_vector, &by, &obstacles,
                                     MOVE_TARGETS(options)) ||
        !check_move_options(&options)) {
        return NULL;
    }
    PyObject *items = PySequence_Tuple(obstacles);
    const bool has_moved = items && move_among(items, &mover, &shape, by, &options);
    Py_XDECREF(items);
    return has_moved ? from_mover(mover) : NULL;
}

PyMethodDef move_functions[] = {
    METHOD("move", move, WITH_KEYWORDS,
           "$module, /, shape, start, by, obstacles, *, " MOVE_PARAMETERS,
           "Body.move() without a world, among (shape, position) pairs. `start` is a position,\n"
           "or the Move that the call before returned."),
    {0}};
