/* The methods that move a Body among the others. */
#include "filter.h"
#include "move.h"
#include "records.h"

static PyObject *move(body_object *self, PyObject *args, PyObject *keywords) {
    hmk_vecf by;
    hmk_move_options options = default_move;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "O&|$" MOVE_FORMAT PASSING_FORMAT ":move",
                                     KEYWORDS("by", MOVE_KEYWORDS, PASSING_KEYWORDS), to_vector,
                                     &by, MOVE_TARGETS(options), PASSING_TARGETS(options)) ||
        !check_move_options(&options) || !is_in_world(self, self->world) ||
        !succeeded(hmk_world_move(current_world(self->world), self->id, &self->state.mover, by, 0,
                                  &options),
                   NULL)) {
        return NULL;
    }
    return from_mover(self->state.mover);
}

static PyObject *cast(body_object *self, PyObject *args, PyObject *keywords) {
    hmk_vec by;
    body_filter filter = {0};
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "O&" FILTER_FORMAT ":cast",
                                     KEYWORDS("by", FILTER_KEYWORDS), to_point, &by,
                                     FILTER_TARGETS(filter)) ||
        !is_in_world(self, self->world)) {
        return NULL;
    }
    const hmk_world *world = current_world(self->world);
    const hmk_world_hit hit =
        hmk_world_cast(world, self->id, by, options_for(&filter, self->world));
    const bool was_running = pause_collector();
    return resume_collector(was_running, from_world_hit(world, hit));
}

static PyObject *push(body_object *self, PyObject *args, PyObject *keywords) {
    hmk_vec by;
    uint32_t movable = 0;
    hmk_move_options options = default_move;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "O&O&|$" MOVE_FORMAT PASSING_FORMAT ":push",
                                     KEYWORDS("by", "movable", MOVE_KEYWORDS, PASSING_KEYWORDS),
                                     to_point, &by, to_bits, &movable, MOVE_TARGETS(options),
                                     PASSING_TARGETS(options)) ||
        !check_move_options(&options) || !is_in_world(self, self->world)) {
        return NULL;
    }
    hmk_world *world = current_world(self->world);
    hmk_push_result found;
    if (!succeeded(hmk_world_push(world, self->id, by, movable, &options, &found),
                   "a push is at most 32,767 along each axis")) {
        return NULL;
    }
    const bool was_running = pause_collector();
    PyObject *moved = list_bodies(world, found.moved, found.moved_count);
    PyObject *crushed = moved ? list_bodies(world, found.crushed, found.crushed_count) : NULL;
    return resume_collector(was_running, new_record(RECORD_PUSH, "NN", moved, crushed));
}

static PyObject *bounce(body_object *self, PyObject *args, PyObject *keywords) {
    hmk_vecf gravity = {0, 0};
    double restitution = 1;
    double friction = 0;
    hmk_move_options options = default_move;
    if (!PyArg_ParseTupleAndKeywords(
            args, keywords, "|$O&O&O&O&i" PASSING_FORMAT ":bounce",
            KEYWORDS("gravity", "restitution", "friction", "edges", "max_push", PASSING_KEYWORDS),
            to_vector, &gravity, to_real, &restitution, to_real, &friction, to_edges,
            &options.edges, &options.max_push, PASSING_TARGETS(options)) ||
        !check_move_options(&options) || !is_in_world(self, self->world)) {
        return NULL;
    }
    hmk_world *world = current_world(self->world);
    hmk_ball *ball = &self->state.ball;
    ball->gravity = gravity;
    ball->restitution = restitution;
    ball->friction = friction;
    if (!succeeded(
            hmk_world_bounce(world, self->id, ball, &options),
            "restitution is from 0 to 1, friction from 0 to 100, and gravity within 32,767")) {
        return NULL;
    }
    const hmk_vecf normal = ball->hit.sweep.normal;
    const bool was_running = pause_collector();
    return resume_collector(
        was_running, new_record(RECORD_BOUNCE, "(ii)d(dd)OOO", ball->at.x, ball->at.y, ball->impact,
                                normal.x, normal.y, body_with_id(world, ball->hit.body),
                                truth_of(ball->at_rest), truth_of(ball->stuck)));
}

PyMethodDef body_move_methods[] = {
    METHOD(
        "move", move, WITH_KEYWORDS, "$self, /, by, *, " MOVE_PARAMETERS ", " PASSING_PARAMETERS,
        "Move until something blocks, and return the Move. Parts of a pixel are kept for later.\n\n"
        "mode          'snap' ends flush; 'cancel' does not move along a blocked axis; 'slide'\n"
        "              walks slopes and steps; 'glide' goes along walls, for a view from above\n"
        "edges         a rectangle that it stays inside\n"
        "max_push      how far it may be pushed out if it starts inside something\n"
        "step_up       slide: the tallest step to walk up\n"
        "ground_snap   slide: the deepest step to stay on the floor over\n"
        "max_slope     slide: the steepest slope to walk, in degrees\n"
        "corner_nudge  slip round a corner that clips it by this much\n"
        "passes        layers that do not block it but still make pairs, as coins should\n"
        "drop_through  pass one-way bodies"),
    METHOD("cast", cast, WITH_KEYWORDS, "$self, /, by, " FILTER_PARAMETERS,
           "What it would meet on moving by `by`: a BodyHit, or None. (0, 1) gives its floor."),
    METHOD("push", push, WITH_KEYWORDS,
           "$self, /, by, movable, *, " MOVE_PARAMETERS ", " PASSING_PARAMETERS,
           "Move as a solid that nothing stops, and return the Push. Bodies on the layers in\n"
           "`movable` are carried or pushed, and the keywords are those that they move with."),
    METHOD("bounce", bounce, WITH_KEYWORDS,
           "$self, /, *, gravity=(0, 0), restitution=1.0, friction=0.0, edges=None, "
           "max_push=64, " PASSING_PARAMETERS,
           "Fly for one step at `velocity`, as a ball that bounces, slides and comes to rest, and\n"
           "return the Bounce. `restitution` is the part of its speed into a surface that comes\n"
           "back, and `friction` the tangent of the steepest slope that holds it."),
    {0}};
