/* hitmask.Body and its attributes. */
#include "numbers.h"
#include "records.h"
#include "world.h"

PyTypeObject *body_type;

static void mark_stale(void *owner) {
    body_object *self = owner;
    watch(&self->of_shape, &self->world->stale);
}

static int set_data(body_object *self, PyObject *value, void *Py_UNUSED(closure)) {
    PyObject *data = is_given(value) ? PyTuple_Pack(1, value) : NULL;
    if (!data) {
        return -1;
    }
    PyObject *old = self->data;
    self->data = data;
    Py_XDECREF(old);
    return 0;
}

body_object *new_body(world_object *world, const shape_ref *shape, PyObject *data) {
    body_object *self = new_object(body_type);
    if (!self) {
        return NULL;
    }
    self->world = (world_object *)Py_NewRef((PyObject *)world);
    self->state.shape = *shape;
    Py_XINCREF(shape->owner);
    self->of_shape = (watcher){.on_change = mark_stale, .owner = self};
    if (data != Py_None && set_data(self, data, NULL) < 0) {
        Py_CLEAR(self);
    }
    return self;
}

int to_body(PyObject *object, body_object **out) {
    *out = (body_object *)object;
    return Py_IS_TYPE(object, body_type) || wrong_type("a Body", object);
}

static int visit_body(body_object *self, visitproc visit, void *arg) {
    Py_VISIT(Py_TYPE((PyObject *)self));
    Py_VISIT(self->world);
    Py_VISIT(self->data);
    return 0;
}

/* The cycle through its world is the world's to break. */
static int clear_body(body_object *self) {
    Py_CLEAR(self->data);
    return 0;
}

static void free_body(body_object *self) {
    PyObject_GC_UnTrack(self);
    Py_XDECREF(self->data);
    Py_XDECREF(self->state.shape.owner);
    Py_DECREF((PyObject *)self->world);
    free_object(self);
}

static hmk_body_options settings_of(const body_object *self) {
    hmk_body_options settings = self->at_exit;
    if (self->is_member) {
        hmk_world_get(self->world->world, self->id, &settings);
    }
    return settings;
}

static PyObject *describe_body(body_object *self) {
    const hmk_vec at = settings_of(self).at;
    return PyUnicode_FromFormat("<Body at (%d, %d)%s>", at.x, at.y,
                                self->is_member ? "" : ", removed");
}

static PyObject *get_id(body_object *self, void *Py_UNUSED(closure)) {
    return PyLong_FromUnsignedLongLong(self->id);
}

static PyObject *get_data(body_object *self, void *Py_UNUSED(closure)) {
    return Py_NewRef(self->data ? PyTuple_GetItem(self->data, 0) : Py_None);
}

static PyObject *get_position(body_object *self, void *Py_UNUSED(closure)) {
    return from_point(settings_of(self).at);
}

static int set_position(body_object *self, PyObject *value, void *Py_UNUSED(closure)) {
    hmk_vec at;
    if (!is_given(value) || !to_point(value, &at) || !is_in_world(self, self->world)) {
        return -1;
    }
    hmk_world_set_position(current_world(self->world), self->id, at);
    return 0;
}

static PyObject *get_shape(body_object *self, void *Py_UNUSED(closure)) {
    return from_shape(&self->state.shape);
}

static int set_shape(body_object *self, PyObject *value, void *Py_UNUSED(closure)) {
    shape_ref shape;
    if (!is_given(value) || !to_shape(value, &shape) || !is_in_world(self, self->world)) {
        return -1;
    }
    PyObject *old = self->state.shape.owner;
    Py_XINCREF(shape.owner);
    hmk_world_set_shape(current_world(self->world), self->id, current_shape(&shape));
    self->state.shape = shape;
    self->state.version = version_of(&shape);
    watch_shape(&self->of_shape, &shape);
    Py_XDECREF(old);
    return 0;
}

static PyObject *get_layers(body_object *self, void *Py_UNUSED(closure)) {
    return PyLong_FromUnsignedLong(settings_of(self).layers);
}

static PyObject *get_ignores(body_object *self, void *Py_UNUSED(closure)) {
    return PyLong_FromUnsignedLong(settings_of(self).ignores);
}

static int set_layers(body_object *self, PyObject *value, void *Py_UNUSED(closure)) {
    uint32_t layers = 0;
    if (!is_given(value) || !to_bits(value, &layers) || !is_in_world(self, self->world)) {
        return -1;
    }
    hmk_world_set_layers(current_world(self->world), self->id, layers, settings_of(self).ignores);
    return 0;
}

static int set_ignores(body_object *self, PyObject *value, void *Py_UNUSED(closure)) {
    uint32_t ignores = 0;
    if (!is_given(value) || !to_bits(value, &ignores) || !is_in_world(self, self->world)) {
        return -1;
    }
    hmk_world_set_layers(current_world(self->world), self->id, settings_of(self).layers, ignores);
    return 0;
}

static PyObject *get_one_way(body_object *self, void *Py_UNUSED(closure)) {
    const hmk_vec side = settings_of(self).one_way;
    return side.x || side.y ? from_point(side) : Py_NewRef(Py_None);
}

static int set_one_way(body_object *self, PyObject *value, void *Py_UNUSED(closure)) {
    hmk_vec side = {0, 0};
    if (!is_given(value) || !to_side(value, &side) || !is_in_world(self, self->world)) {
        return -1;
    }
    hmk_world *world = current_world(self->world);
    hmk_body_options settings = settings_of(self);
    settings.one_way = side;
    return succeeded(hmk_world_set(world, self->id, &settings), ONE_WAY_RULE) ? 0 : -1;
}

static PyObject *get_velocity(body_object *self, void *Py_UNUSED(closure)) {
    return from_vector(self->state.ball.velocity);
}

static int set_velocity(body_object *self, PyObject *value, void *Py_UNUSED(closure)) {
    hmk_vecf velocity;
    if (!is_given(value) || !to_vector(value, &velocity) ||
        !is_within("velocity", velocity.x, -HMK_MAX_SIDE, HMK_MAX_SIDE) ||
        !is_within("velocity", velocity.y, -HMK_MAX_SIDE, HMK_MAX_SIDE)) {
        return -1;
    }
    self->state.ball.velocity = velocity;
    return 0;
}

static PyObject *get_on_floor(body_object *self, void *Py_UNUSED(closure)) {
    return PyBool_FromLong(self->state.mover.on_floor);
}

static PyObject *get_on_wall(body_object *self, void *Py_UNUSED(closure)) {
    return PyBool_FromLong(self->state.mover.on_wall);
}

static PyObject *get_on_ceiling(body_object *self, void *Py_UNUSED(closure)) {
    return PyBool_FromLong(self->state.mover.on_ceiling);
}

static PyGetSetDef attributes[] = {
    {"id", (getter)get_id, NULL,
     "A number that is the same on every run that makes the same calls.", NULL},
    {"data", (getter)get_data, (setter)set_data, "Anything of yours, such as its sprite.", NULL},
    {"position", (getter)get_position, (setter)set_position,
     "Where its shape's origin is. Setting it passes through whatever is in the way.", NULL},
    {"shape", (getter)get_shape, (setter)set_shape,
     "Its shape. A Mask or a Pose is followed as it changes; a rectangle is copied.", NULL},
    {"layers", (getter)get_layers, (setter)set_layers,
     "A bit for each layer that it is on; 0 means 1.", NULL},
    {"ignores", (getter)get_ignores, (setter)set_ignores,
     "A bit for each layer that it does not collide with.", NULL},
    {"one_way", (getter)get_one_way, (setter)set_one_way,
     "The only side that blocks a move, or None.", NULL},
    {"velocity", (getter)get_velocity, (setter)set_velocity,
     "Pixels a step, which bounce() uses and changes.", NULL},
    {"on_floor", (getter)get_on_floor, NULL,
     "Whether its last move() left it standing on something.", NULL},
    {"on_wall", (getter)get_on_wall, NULL, "Whether its last move() pressed it against a wall.",
     NULL},
    {"on_ceiling", (getter)get_on_ceiling, NULL,
     "Whether its last move() pressed it against something above.", NULL},
    {0}};

bool add_body_type(PyObject *module) {
    PyType_Slot slots[] = {
        {Py_tp_doc, "A shape in a World, from World.add(). Once removed, it can only be read."},
        {Py_tp_methods, body_move_methods},
        {Py_tp_getset, attributes},
        SLOT(tp_dealloc, free_body),
        SLOT(tp_traverse, visit_body),
        SLOT(tp_clear, clear_body),
        SLOT(tp_repr, describe_body),
        {0}};
    PyType_Spec spec = {"hitmask.Body", sizeof(body_object), 0,
                        FINAL_TYPE | Py_TPFLAGS_HAVE_GC | Py_TPFLAGS_DISALLOW_INSTANTIATION, slots};
    body_type = add_type(module, &spec);
    return body_type;
}
