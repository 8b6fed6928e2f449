/* hitmask.World, with its Body and Snapshot.
 *
 * A world holds the bodies that are in it, and each is the user data of its counterpart in the
 * library. A body holds its shape and its world, also once it has left. */
#ifndef HITMASK_PYTHON_WORLD_H
#define HITMASK_PYTHON_WORLD_H

#include "shape.h"

typedef struct body_object body_object;

typedef struct {
    PyObject ob_base;
    hmk_world *world; /* ask it nothing but through current_world */
    body_object **members;
    size_t count, capacity;
    watcher_list stale; /* members whose shapes may have changed since the library was told */
    PyObject *pairs;    /* the last step's, which name bodies that have left since; or NULL */
} world_object;

/* What a snapshot keeps of a body, beyond what the library does. */
typedef struct {
    shape_ref shape;
    shape_version version; /* that the library was last told of */
    hmk_mover mover;
    hmk_ball ball;
} body_state;

struct body_object {
    PyObject ob_base;
    world_object *world;
    hmk_body id;
    bool is_member;
    size_t place;             /* among the members */
    hmk_body_options at_exit; /* what it had when it left */
    body_state state;
    watcher of_shape;
    /* In a tuple, or NULL. Python frees nested tuples without deep recursion, so a long chain of
     * bodies cannot overflow the stack. */
    PyObject *data;
};

extern PyTypeObject *body_type;

bool add_world_type(PyObject *module);
bool add_body_type(PyObject *module);
bool add_snapshot_type(PyObject *module);

/* The library's world, right until Python code next runs. */
hmk_world *current_world(world_object *self);

/* Not yet a member. */
body_object *new_body(world_object *world, const shape_ref *shape, PyObject *data);

int to_body(PyObject *object, body_object **out);

/* A body's `one_way`. None leaves `out` as it is. */
int to_side(PyObject *side, hmk_vec *out);

#define ONE_WAY_RULE "one_way is (0, -1), (0, 1), (-1, 0), (1, 0) or None"

/* Raises ValueError unless the body is in this world now. */
bool is_in_world(const body_object *body, const world_object *world);

/* Makes a body a member, or ends that; the reference and the library's body are left to the caller.
 * There must be room. */
void enlist(body_object *body);
void discharge(body_object *body);

/* Between these no Python code runs, so the world's arrays and user data stay as they are. */
static inline bool pause_collector(void) {
    return PyGC_Disable();
}

static inline PyObject *resume_collector(bool was_running, PyObject *result) {
    if (was_running) {
        PyGC_Enable();
    }
    return result;
}

/* These need the collector paused. The first is borrowed, and None for no body. */
PyObject *body_with_id(const hmk_world *world, hmk_body id);
PyObject *list_bodies(const hmk_world *world, const hmk_body *ids, size_t count);
PyObject *from_world_hit(const hmk_world *world, hmk_world_hit hit);

/* The methods that lie in files of their own. */
extern const PyMethodDef world_query_methods[], snapshot_methods[];
extern PyMethodDef body_move_methods[];

#endif
