/* Rollback: hitmask.Snapshot, and the World's methods that make and use one. A snapshot holds every
 * body and shape that its copy of the library's world points to. */
#include "world.h"

typedef struct {
    body_object *body;
    body_state state;
} saved_body;

typedef struct {
    PyObject ob_base;
    world_object *owner;
    hmk_world *world;
    PyObject *pairs;
    saved_body *bodies;
    size_t count;
} snapshot_object;

static PyTypeObject *snapshot_type;

/* It needs no tp_clear: a cycle through it also goes through a body's data. */
static int visit_snapshot(snapshot_object *self, visitproc visit, void *arg) {
    Py_VISIT(Py_TYPE((PyObject *)self));
    Py_VISIT(self->owner);
    Py_VISIT(self->pairs);
    for (size_t i = 0; i < self->count; i++) {
        Py_VISIT(self->bodies[i].body);
    }
    return 0;
}

static void free_snapshot(snapshot_object *self) {
    PyObject_GC_UnTrack(self);
    hmk_world_destroy(self->world);
    for (size_t i = 0; i < self->count; i++) {
        Py_XDECREF(self->bodies[i].state.shape.owner);
        Py_DECREF((PyObject *)self->bodies[i].body);
    }
    PyMem_Free(self->bodies);
    Py_XDECREF(self->pairs);
    Py_XDECREF((PyObject *)self->owner);
    free_object(self);
}

static PyObject *save(world_object *world, PyObject *Py_UNUSED(none)) {
    snapshot_object *self = new_object(snapshot_type);
    if (!self) {
        return NULL;
    }
    self->bodies = PyMem_Calloc(world->count, sizeof *self->bodies);
    if (!self->bodies || hmk_world_copy(current_world(world), &self->world) != HMK_OK) {
        Py_DECREF((PyObject *)self);
        return PyErr_NoMemory();
    }
    self->owner = (world_object *)Py_NewRef((PyObject *)world);
    self->pairs = Py_XNewRef(world->pairs);
    for (; self->count < world->count; self->count++) {
        body_object *body = world->members[self->count];
        self->bodies[self->count] = (saved_body){body, body->state};
        Py_INCREF((PyObject *)body);
        Py_XINCREF(body->state.shape.owner);
    }
    return (PyObject *)self;
}

/* It comes back as stale, since its mask or pose may have changed. Freeing a shape runs no code. */
static void bring_back(const saved_body *saved) {
    body_object *body = saved->body;
    PyObject *old_shape = body->state.shape.owner;
    body->state = saved->state;
    Py_XINCREF(body->state.shape.owner);
    Py_XDECREF(old_shape);
    Py_INCREF((PyObject *)body);
    enlist(body);
}

static PyObject *restore(world_object *world, PyObject *argument) {
    if (!Py_IS_TYPE(argument, snapshot_type)) {
        wrong_type("a Snapshot", argument);
        return NULL;
    }
    const snapshot_object *saved = (snapshot_object *)argument;
    if (saved->owner != world) {
        PyErr_SetString(PyExc_ValueError, "the snapshot is of another world");
        return NULL;
    }
    const world_object before = *world;
    for (size_t i = 0; i < before.count; i++) {
        hmk_world_get(world->world, before.members[i]->id, &before.members[i]->at_exit);
    }
    body_object **members = PyMem_Calloc(saved->count, sizeof(body_object *));
    if (!members || hmk_world_restore(world->world, saved->world) != HMK_OK) {
        PyMem_Free(members);
        return PyErr_NoMemory();
    }
    for (size_t i = 0; i < before.count; i++) {
        discharge(before.members[i]);
    }
    world->members = members;
    world->count = 0;
    world->capacity = saved->count;
    world->pairs = Py_XNewRef(saved->pairs);
    for (size_t i = 0; i < saved->count; i++) {
        bring_back(&saved->bodies[i]);
    }
    /* Only now that the world is whole may a finalizer run. */
    for (size_t i = 0; i < before.count; i++) {
        Py_DECREF((PyObject *)before.members[i]);
    }
    PyMem_Free(before.members);
    Py_XDECREF(before.pairs);
    return Py_NewRef(Py_None);
}

const PyMethodDef snapshot_methods[] = {
    METHOD("save", save, METH_NOARGS, "$self, /",
           "A Snapshot to restore later, any number of times."),
    METHOD(
        "restore", restore, METH_O, "$self, snapshot, /",
        "Go back to a snapshot, after which the same calls give the same ids, answers and events.\n"
        "Bodies removed since then return, and those added leave. The pixels of masks, the\n"
        "settings of poses and each body's data are yours to restore."),
    {0}};

bool add_snapshot_type(PyObject *module) {
    PyType_Slot slots[] = {
        {Py_tp_doc, "A World as it was, from World.save(). It keeps its bodies and shapes alive."},
        SLOT(tp_dealloc, free_snapshot),
        SLOT(tp_traverse, visit_snapshot),
        {0}};
    PyType_Spec spec = {"hitmask.Snapshot", sizeof(snapshot_object), 0,
                        FINAL_TYPE | Py_TPFLAGS_HAVE_GC | Py_TPFLAGS_DISALLOW_INSTANTIATION, slots};
    snapshot_type = add_type(module, &spec);
    return snapshot_type;
}
