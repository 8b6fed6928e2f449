#include "world.h"

#include "numbers.h"
#include "records.h"

hmk_world *current_world(world_object *self) {
    while (self->stale.first) {
        body_object *body = self->stale.first->owner;
        const hmk_shape shape = current_shape(&body->state.shape);
        const shape_version version = version_of(&body->state.shape);
        /* A new shape makes bodies look for their footing. So one that is only back as it was must
         * not count, or a replay could differ from the first run. */
        if (!are_same_version(&version, &body->state.version)) {
            hmk_world_set_shape(self->world, body->id, shape);
            body->state.version = version;
        }
        watch_shape(&body->of_shape, &body->state.shape);
    }
    return self->world;
}

bool is_in_world(const body_object *body, const world_object *world) {
    if (body->world != world) {
        PyErr_SetString(PyExc_ValueError, "the body belongs to another world");
    } else if (!body->is_member) {
        PyErr_SetString(PyExc_ValueError, "the body is no longer in its world");
    }
    return body->world == world && body->is_member;
}

void enlist(body_object *body) {
    world_object *world = body->world;
    body->is_member = true;
    body->place = world->count++;
    world->members[body->place] = body;
    watch(&body->of_shape, &world->stale);
}

void discharge(body_object *body) {
    stop_watching(&body->of_shape);
    body->is_member = false;
}

PyObject *body_with_id(const hmk_world *world, hmk_body id) {
    PyObject *body = hmk_world_user(world, id);
    return body ? body : Py_None;
}

PyObject *list_bodies(const hmk_world *world, const hmk_body *ids, size_t count) {
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < count; i++) {
        append_to(&list, Py_NewRef(body_with_id(world, ids[i])));
    }
    return list;
}

PyObject *from_world_hit(const hmk_world *world, hmk_world_hit hit) {
    const hmk_sweep_result found = hit.sweep;
    if (!hit.body) {
        return Py_NewRef(Py_None);
    }
    return new_record(RECORD_BODY_HIT, "O(ii)(ii)(dd)O", body_with_id(world, hit.body),
                      found.position.x, found.position.y, found.pixel.x, found.pixel.y,
                      found.normal.x, found.normal.y, truth_of(found.started_inside));
}

static PyObject *new_world(PyTypeObject *type, PyObject *args, PyObject *keywords) {
    if (!PyArg_ParseTupleAndKeywords(args, keywords, ":World", (char *[]){NULL})) {
        return NULL;
    }
    hmk_world *world = NULL;
    world_object *self = succeeded(hmk_world_create(NULL, &world), NULL) ? new_object(type) : NULL;
    if (!self) {
        hmk_world_destroy(world);
        return NULL;
    }
    self->world = world;
    return (PyObject *)self;
}

static void remove_member(world_object *self, body_object *body) {
    hmk_world_get(self->world, body->id, &body->at_exit);
    hmk_world_remove(self->world, body->id);
    body_object *last = self->members[--self->count];
    self->members[body->place] = last;
    last->place = body->place;
    discharge(body);
    Py_DECREF((PyObject *)body);
}

static int visit_world(world_object *self, visitproc visit, void *arg) {
    Py_VISIT(Py_TYPE((PyObject *)self));
    Py_VISIT(self->pairs);
    for (size_t i = 0; i < self->count; i++) {
        Py_VISIT(self->members[i]);
    }
    return 0;
}

static int clear_world(world_object *self) {
    while (self->count > 0) {
        remove_member(self, self->members[self->count - 1]);
    }
    Py_CLEAR(self->pairs);
    return 0;
}

/* It has no members, since each would hold it. */
static void free_world(world_object *self) {
    PyObject_GC_UnTrack(self);
    Py_XDECREF(self->pairs);
    hmk_world_destroy(self->world);
    PyMem_Free(self->members);
    free_object(self);
}

static hmk_status make_room(world_object *self) {
    if (self->count == self->capacity) {
        const size_t capacity = self->capacity * 2 + 16;
        body_object **members = PyMem_Realloc(self->members, capacity * sizeof(body_object *));
        if (!members) {
            return HMK_ERROR_MEMORY;
        }
        self->members = members;
        self->capacity = capacity;
    }
    return HMK_OK;
}

int to_side(PyObject *side, hmk_vec *out) {
    return side == Py_None || to_point(side, out);
}

static PyObject *add(world_object *self, PyObject *args, PyObject *keywords) {
    shape_ref shape;
    hmk_body_options options = {.layers = 1};
    PyObject *data = Py_None;
    if (!PyArg_ParseTupleAndKeywords(
            args, keywords, "O&|O&$O&O&O&O:add",
            KEYWORDS("shape", "position", "layers", "ignores", "one_way", "data"), to_shape, &shape,
            to_point, &options.at, to_bits, &options.layers, to_bits, &options.ignores, to_side,
            &options.one_way, &data)) {
        return NULL;
    }
    body_object *body = new_body(self, &shape, data);
    if (!body) {
        return NULL;
    }
    options.shape = current_shape(&shape);
    options.user = body;
    body->state.version = version_of(&shape);
    const hmk_status status = make_room(self);
    if (!succeeded(status ? status : hmk_world_add(self->world, &options, &body->id),
                   ONE_WAY_RULE)) {
        Py_DECREF((PyObject *)body);
        return NULL;
    }
    enlist(body);
    watch_shape(&body->of_shape, &shape);
    return Py_NewRef((PyObject *)body);
}

static PyObject *remove_body(world_object *self, PyObject *argument) {
    body_object *body = NULL;
    if (!to_body(argument, &body) || !is_in_world(body, self)) {
        return NULL;
    }
    remove_member(self, body);
    return Py_NewRef(Py_None);
}

static PyObject *tuple_of_pairs(const hmk_world *world, const hmk_pair *pairs, size_t count) {
    PyObject *tuple = PyTuple_New((Py_ssize_t)count);
    for (size_t i = 0; tuple && i < count; i++) {
        PyObject *pair =
            PyTuple_Pack(2, body_with_id(world, pairs[i].a), body_with_id(world, pairs[i].b));
        if (!pair || PyTuple_SetItem(tuple, (Py_ssize_t)i, pair) < 0) {
            Py_CLEAR(tuple);
        }
    }
    return tuple;
}

static hmk_body id_in_pair(PyObject *pair, Py_ssize_t side) {
    return ((body_object *)PyTuple_GetItem(pair, side))->id;
}

/* Those of `pairs`, which may be NULL, that are wanted. Both are in the same order. */
static PyObject *pick_pairs(PyObject *pairs, const hmk_pair *wanted, size_t count) {
    PyObject *list = PyList_New(0);
    for (Py_ssize_t i = 0; list && pairs && count > 0 && i < PyTuple_Size(pairs); i++) {
        PyObject *pair = PyTuple_GetItem(pairs, i);
        if (id_in_pair(pair, 0) == wanted->a && id_in_pair(pair, 1) == wanted->b) {
            append_to(&list, Py_NewRef(pair));
            wanted++;
            count--;
        }
    }
    PyObject *tuple = list ? PyList_AsTuple(list) : NULL;
    Py_XDECREF(list);
    return tuple;
}

static PyObject *step(world_object *self, PyObject *Py_UNUSED(none)) {
    hmk_step_result found;
    if (!succeeded(hmk_world_step(current_world(self), &found), NULL)) {
        return NULL;
    }
    const bool was_running = pause_collector();
    PyObject *before = self->pairs;
    self->pairs = tuple_of_pairs(self->world, found.pairs, found.pair_count);
    PyObject *began = self->pairs ? pick_pairs(self->pairs, found.began, found.began_count) : NULL;
    PyObject *ended = began ? pick_pairs(before, found.ended, found.ended_count) : NULL;
    PyObject *result =
        resume_collector(was_running, new_record(RECORD_STEP, "ONN", self->pairs, began, ended));
    Py_XDECREF(before);
    return result;
}

static Py_ssize_t count_bodies(world_object *self) {
    return (Py_ssize_t)self->count;
}

static int has_body(world_object *self, PyObject *object) {
    const body_object *body = (body_object *)object;
    return Py_IS_TYPE(object, body_type) && body->world == self && body->is_member;
}

static PyObject *iterate_bodies(PyObject *self) {
    PyObject *bodies = PyObject_CallMethod(self, "bodies", NULL);
    PyObject *iterator = bodies ? PyObject_GetIter(bodies) : NULL;
    Py_XDECREF(bodies);
    return iterator;
}

static const PyMethodDef own_methods[] = {
    METHOD(
        "add", add, WITH_KEYWORDS,
        "$self, /, shape, position=(0, 0), *, layers=1, ignores=0, one_way=None, data=None",
        "Add a Body. Two collide when neither ignores a layer of the other; each layer is a bit.\n"
        "`one_way` is the only side that blocks a move: (0, -1) makes a ledge."),
    METHOD("remove", remove_body, METH_O, "$self, body, /",
           "Remove a body. Its pairs end at the next step."),
    METHOD("step", step, METH_NOARGS, "$self, /",
           "Find the pairs that collide, and those that began or ended since the last Step."),
    {0}};

bool add_world_type(PyObject *module) {
    PyMethodDef *methods = join_methods(
        (const PyMethodDef *[]){own_methods, world_query_methods, snapshot_methods, NULL});
    PyType_Slot slots[] = {
        {Py_tp_doc,
         "World()\n--\n\n"
         "Collisions among many bodies. It has len(), `in` and iteration.\n\n"
         "Queries see every change at once, without a step. They see only bodies on one of\n"
         "`layers` (0 means any), on none of `ignores`, and other than `exclude`."},
        {Py_tp_methods, methods},
        SLOT(tp_new, new_world),
        SLOT(tp_dealloc, free_world),
        SLOT(tp_traverse, visit_world),
        SLOT(tp_clear, clear_world),
        SLOT(tp_iter, iterate_bodies),
        SLOT(sq_length, count_bodies),
        SLOT(sq_contains, has_body),
        {0}};
    PyType_Spec spec = {"hitmask.World", sizeof(world_object), 0, FINAL_TYPE | Py_TPFLAGS_HAVE_GC,
                        slots};
    return methods && add_type(module, &spec);
}
