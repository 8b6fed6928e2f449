/* The methods that move a Body among the others. */
#include "filter.h"
#include "move.h"
#include "records.h"
#include "transform.h"

static PyObject *move(body_object *self, PyObject *args, PyObject *keywords) {
    hmk_vecf by;
    hmk_move_options options = default_move;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "O&|$" BODY_FORMAT ":move",
                                     KEYWORDS("by", BODY_KEYWORDS), to_vector, &by,
                                     BODY_TARGETS(options)) ||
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

static PyObject *from_push(const hmk_world *world, hmk_push_result found) {
    const bool was_running = pause_collector();
    PyObject *moved = list_bodies(world, found.moved, found.moved_count);
    PyObject *crushed = moved ? list_bodies(world, found.crushed, found.crushed_count) : NULL;
    return resume_collector(was_running, new_record(RECORD_PUSH, "NN", moved, crushed));
}

static PyObject *push(body_object *self, PyObject *args, PyObject *keywords) {
    hmk_vec by;
    uint32_t movable = 0;
    hmk_move_options options = default_move;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "O&O&|$" BODY_FORMAT ":push",
                                     KEYWORDS("by", "movable", BODY_KEYWORDS), to_point, &by,
                                     to_bits, &movable, BODY_TARGETS(options)) ||
        !check_move_options(&options) || !is_in_world(self, self->world)) {
        return NULL;
    }
    hmk_world *world = current_world(self->world);
    hmk_push_result found;
    if (!succeeded(hmk_world_push(world, self->id, by, movable, &options, &found),
                   "a push is at most 32,767 along each axis")) {
        return NULL;
    }
    return from_push(world, found);
}

/* A part of a turn's transform, which stays as it is unless it is given. */
typedef struct {
    bool is_given;
    hmk_vecf value;
} optional_vector;

static int to_optional_vector(PyObject *object, optional_vector *out) {
    out->is_given = object != Py_None;
    return !out->is_given || to_vector(object, &out->value);
}

static int to_optional_scale(PyObject *object, optional_vector *out) {
    out->is_given = object != Py_None;
    return !out->is_given || to_stretch(object, &out->value);
}

/* Once a world is current, each of its bodies watches its pose. */
static bool is_shared(const pose_object *pose, const body_object *body) {
    for (const watcher *it = pose->watchers.first; it; it = it->next) {
        const body_object *other = it->owner;
        if (other != body && other->world == body->world) {
            return true;
        }
    }
    return false;
}

static PyObject *turn(body_object *self, PyObject *args, PyObject *keywords) {
    double degrees = 0;
    uint32_t movable = 0;
    hmk_vec by = {0, 0};
    optional_vector scale = {0};
    optional_vector pivot = {0};
    optional_vector shift = {0};
    hmk_move_options options = default_move;
    if (!PyArg_ParseTupleAndKeywords(
            args, keywords, "O&O&|$O&O&O&O&" BODY_FORMAT ":turn",
            KEYWORDS("angle", "movable", "by", "scale", "pivot", "shift", BODY_KEYWORDS),
            to_degrees, &degrees, to_bits, &movable, to_point, &by, to_optional_scale, &scale,
            to_optional_vector, &pivot, to_optional_vector, &shift, BODY_TARGETS(options)) ||
        !check_move_options(&options) || !is_in_world(self, self->world)) {
        return NULL;
    }
    if (self->state.shape.shape.kind != HMK_SHAPE_POSE) {
        PyErr_SetString(PyExc_ValueError, "only a body whose shape is a Pose can turn");
        return NULL;
    }
    hmk_world *world = current_world(self->world);
    pose_object *pose = (pose_object *)self->state.shape.owner;
    if (is_shared(pose, self)) {
        PyErr_SetString(PyExc_ValueError, "a body that turns needs a Pose of its own");
        return NULL;
    }
    hmk_transform to = pose->transform;
    to.degrees = degrees;
    to.stretch = scale.is_given ? scale.value : to.stretch;
    to.pivot = pivot.is_given ? pivot.value : to.pivot;
    to.shift = shift.is_given ? shift.value : to.shift;
    hmk_push_result found;
    if (!succeeded(hmk_world_turn(world, self->id, pose->pose, &to, by, movable, &options, &found),
                   "no part may go farther than 32,767; " TRANSFORM_LIMITS)) {
        return NULL;
    }
    note_transform(pose, &to);
    self->state.version = version_of(&self->state.shape);
    return from_push(world, found);
}

static PyObject *fits(body_object *self, PyObject *args, PyObject *keywords) {
    shape_ref shape;
    int leeway = 0;
    hmk_move_options options = default_move;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "O&|i$" BODY_FORMAT ":fits",
                                     KEYWORDS("shape", "leeway", BODY_KEYWORDS), to_shape, &shape,
                                     &leeway, BODY_TARGETS(options)) ||
        !check_move_options(&options) || !is_within("leeway", leeway, 0, HMK_MAX_SIDE) ||
        !is_in_world(self, self->world)) {
        return NULL;
    }
    return PyBool_FromLong(hmk_world_fits(current_world(self->world), self->id,
                                          current_shape(&shape), leeway, &options));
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
        "move", move, WITH_KEYWORDS, "$self, /, by, *, " BODY_PARAMETERS,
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
        "drop_through  pass one-way bodies\n"
        "pushes        layers whose bodies it shoves along, such as crates"),
    METHOD("fits", fits, WITH_KEYWORDS, "$self, /, shape, leeway=0, *, " BODY_PARAMETERS,
           "Whether it has room for a shape: its next move with these keywords would only keep\n"
           "its footing, or push it out of something by at most `leeway` pixels."),
    METHOD("cast", cast, WITH_KEYWORDS, "$self, /, by, " FILTER_PARAMETERS,
           "What it would meet on moving by `by`: a BodyHit, or None. (0, 1) gives its floor."),
    METHOD("push", push, WITH_KEYWORDS, "$self, /, by, movable, *, " BODY_PARAMETERS,
           "Move as a solid that nothing stops, and return the Push. Bodies on the layers in\n"
           "`movable` are carried or pushed, and the keywords are those that they move with."),
    METHOD("turn", turn, WITH_KEYWORDS,
           "$self, /, angle, movable, *, by=(0, 0), scale=None, pivot=None, "
           "shift=None, " BODY_PARAMETERS,
           "push() for a solid whose shape is a Pose. It takes the pose to `angle`, the short way\n"
           "round, and to any other values that are given, and no part of it skips a pixel."),
    METHOD("bounce", bounce, WITH_KEYWORDS,
           "$self, /, *, gravity=(0, 0), restitution=1.0, friction=0.0, edges=None, "
           "max_push=64, " PASSING_PARAMETERS,
           "Fly for one step at `velocity`, as a ball that bounces, slides and comes to rest, and\n"
           "return the Bounce. `restitution` is the part of its speed into a surface that comes\n"
           "back, and `friction` the tangent of the steepest slope that holds it."),
    {0}};
