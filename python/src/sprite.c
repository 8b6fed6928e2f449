/* Which sprites collide. hitmask/_groups.py gives these pygame's forms. */
#include "functions.h"
#include "names.h"
#include "records.h"
#include "sprite_view.h"

#include <stdlib.h>

static PyObject *collide_mask(PyObject *Py_UNUSED(module), PyObject *args, PyObject *keywords) {
    PyObject *left = NULL;
    PyObject *right = NULL;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "OO:collide_mask", KEYWORDS("left", "right"),
                                     &left, &right)) {
        return NULL;
    }
    sprite_reader reader = {0};
    sprite_view a = {0};
    sprite_view b = {0};
    hmk_vec point = {0, 0};
    const int verdict = view_sprite(&reader, left, &a) && view_sprite(&reader, right, &b)
                            ? sprites_collide(&reader, &a, &b, &point)
                            : -1;
    Py_XDECREF(reader.images);
    Py_XDECREF(a.pixels);
    Py_XDECREF(b.pixels);
    if (verdict < 0) {
        return NULL;
    }
    return verdict ? from_point(point) : Py_NewRef(Py_None);
}

/* Where the answers must be pygame's, a sprite that cannot be viewed is no error yet. pygame may
 * have an answer for it, or else raises its own. If so, this clears the exception. */
static bool is_left_to_pygame(const sprite_reader *reader) {
    if (!reader->pygame_api || !PyErr_ExceptionMatches(PyExc_Exception)) {
        return false;
    }
    PyErr_Clear();
    return true;
}

static int ask_pygame(const sprite_reader *reader, PyObject *sprite, PyObject *other) {
    PyObject *answer = PyObject_CallFunctionObjArgs(
        PyTuple_GetItem(reader->pygame_api, PYGAME_COLLIDE_MASK), sprite, other, NULL);
    const int verdict = answer ? PyObject_IsTrue(answer) : -1;
    Py_XDECREF(answer);
    return verdict;
}

/* The sprite is viewed only once there is another to test, and `view` keeps it for the next. */
static int hits_other(sprite_reader *reader, PyObject *sprite, sprite_view *view, PyObject *other) {
    const bool is_first = !view->pixels;
    sprite_view others_view = {0};
    int verdict = -1;
    if (is_first && !view_sprite(reader, sprite, view)) {
        Py_CLEAR(view->pixels);
    } else if (view_sprite(reader, other, &others_view)) {
        verdict = is_first ? first_pair_collides(reader, view, &others_view)
                           : sprites_collide(reader, view, &others_view, NULL);
    }
    Py_XDECREF(others_view.pixels);
    return verdict < 0 && is_left_to_pygame(reader) ? ask_pygame(reader, sprite, other) : verdict;
}

/* kill() can be the game's own code, so all that was read before it is dropped. */
static bool kill_sprite(sprite_reader *reader, sprite_view *view, PyObject *victim) {
    Py_CLEAR(view->pixels);
    Py_CLEAR(reader->images);
    PyObject *result = call_method(victim, NAME_KILL, NULL);
    Py_XDECREF(result);
    return result;
}

/* It takes its arguments bare, since parsing them would cost as much as a small group. */
static PyObject *mask_hits(PyObject *Py_UNUSED(module), PyObject *const *args, Py_ssize_t count) {
    if (count != 4) {
        return PyErr_Format(PyExc_TypeError, "mask_hits() takes 4 arguments (%zd given)", count);
    }
    const long mode = PyLong_AsLong(args[2]);
    sprite_reader reader = {0};
    PyObject *others = !(mode == -1 && PyErr_Occurred()) && start_reader(args[3], &reader)
                           ? PyObject_GetIter(args[1])
                           : NULL;
    PyObject *hits = others ? PyList_New(0) : NULL;
    const Py_ssize_t most = mode == FIND_FIRST ? 1 : PY_SSIZE_T_MAX;
    sprite_view view = {0};
    for (PyObject *other = NULL; hits && Py_SIZE(hits) < most && (other = PyIter_Next(others));) {
        const int verdict = hits_other(&reader, args[0], &view, other);
        if (verdict != 0) {
            const bool is_hit =
                verdict > 0 && (mode != KILL_EACH || kill_sprite(&reader, &view, other));
            append_to(&hits, is_hit ? Py_NewRef(other) : NULL);
        }
        Py_DECREF(other);
    }
    if (PyErr_Occurred()) {
        Py_CLEAR(hits);
    }
    Py_XDECREF(view.pixels);
    Py_XDECREF(reader.images);
    Py_XDECREF(others);
    return hits;
}

/* A group, with its boxes in a world so that those near a sprite are found at once. */
typedef struct {
    PyObject *sprites; /* a tuple, held */
    size_t count;
    sprite_view *views;
    hmk_world *boxes;
    hmk_body *found;
    sprite_reader reader; /* its `pygame_api` is held */
} sprite_index;

/* A pixel wider on each side, for the fractions that positions can have. */
static hmk_shape loose_box(const sprite_view *view) {
    const hmk_rect box = view->box;
    return hmk_rect_shape(box.x - 1, box.y - 1, Py_MIN(box.w, INT32_MAX - 2) + 2,
                          Py_MIN(box.h, INT32_MAX - 2) + 2);
}

static hmk_vec corner_of(const sprite_view *view) {
    return (hmk_vec){(int32_t)view->at.x, (int32_t)view->at.y};
}

static bool fill_index(sprite_index *index) {
    index->views = PyMem_Calloc(index->count, sizeof *index->views);
    index->found = PyMem_Calloc(index->count, sizeof *index->found);
    if (!index->views || !index->found || hmk_world_create(NULL, &index->boxes) != HMK_OK) {
        PyErr_NoMemory();
        return false;
    }
    for (size_t i = 0; i < index->count; i++) {
        sprite_view *view = &index->views[i];
        if (!view_sprite(&index->reader, PyTuple_GetItem(index->sprites, (Py_ssize_t)i), view) ||
            !measure_sprite(view)) {
            return false;
        }
        const hmk_body_options body = {
            .shape = loose_box(view), .at = corner_of(view), .user = view};
        if (!succeeded(hmk_world_add(index->boxes, &body, NULL), NULL)) {
            return false;
        }
    }
    return true;
}

static void release_index(PyObject *capsule) {
    sprite_index *index = PyCapsule_GetPointer(capsule, NULL);
    for (size_t i = 0; index->views && i < index->count; i++) {
        Py_XDECREF(index->views[i].pixels);
    }
    Py_XDECREF(index->reader.images);
    Py_XDECREF(index->reader.pygame_api);
    Py_XDECREF(index->sprites);
    hmk_world_destroy(index->boxes);
    PyMem_Free(index->found);
    PyMem_Free(index->views);
    PyMem_Free(index);
}

static int compare_places(const void *a, const void *b) {
    const uint64_t first = *(const uint64_t *)a;
    const uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

/* In the group's order. */
static PyObject *hits_in_index(sprite_index *index, sprite_view *view) {
    uint64_t *places = index->found;
    const size_t count = hmk_world_query(index->boxes, loose_box(view), corner_of(view), NULL,
                                         index->found, index->count);
    for (size_t i = 0; i < count; i++) {
        places[i] =
            (uint64_t)((sprite_view *)hmk_world_user(index->boxes, index->found[i]) - index->views);
    }
    qsort(places, count, sizeof *places, compare_places);
    PyObject *hits = PyList_New(0);
    for (size_t i = 0; hits && i < count; i++) {
        const int verdict = sprites_collide(&index->reader, view, &index->views[places[i]], NULL);
        if (verdict != 0) {
            PyObject *sprite = PyTuple_GetItem(index->sprites, (Py_ssize_t)places[i]);
            append_to(&hits, verdict > 0 ? Py_NewRef(sprite) : NULL);
        }
    }
    return hits;
}

static PyObject *search_index(PyObject *capsule, PyObject *sprite) {
    sprite_index *index = PyCapsule_GetPointer(capsule, NULL);
    sprite_view view;
    PyObject *hits = view_sprite(&index->reader, sprite, &view) && measure_sprite(&view)
                         ? hits_in_index(index, &view)
                         : NULL;
    Py_XDECREF(view.pixels);
    return !hits && is_left_to_pygame(&index->reader) ? Py_NewRef(Py_None) : hits;
}

static PyObject *mask_search(PyObject *Py_UNUSED(module), PyObject *args) {
    static PyMethodDef search = {"search", search_index, METH_O, NULL};
    PyObject *sprites = NULL;
    PyObject *pygame_api = NULL;
    sprite_reader reader;
    if (!PyArg_ParseTuple(args, "O!O", &PyTuple_Type, &sprites, &pygame_api) ||
        !start_reader(pygame_api, &reader)) {
        return NULL;
    }
    sprite_index *index = PyMem_Calloc(1, sizeof *index);
    PyObject *capsule = index ? PyCapsule_New(index, NULL, release_index) : NULL;
    if (!capsule) {
        PyMem_Free(index);
        return PyErr_NoMemory();
    }
    Py_XINCREF(reader.pygame_api);
    *index = (sprite_index){
        .sprites = Py_NewRef(sprites), .count = (size_t)PyTuple_Size(sprites), .reader = reader};
    PyObject *function = fill_index(index) ? PyCFunction_New(&search, capsule) : NULL;
    Py_DECREF(capsule);
    return !function && is_left_to_pygame(&reader) ? Py_NewRef(Py_None) : function;
}

static PyObject *list_spritedict(PyObject *Py_UNUSED(module), PyObject *group) {
    PyObject *members = get_attribute(group, NAME_SPRITEDICT);
    PyObject *list = !members                     ? NULL
                     : PyDict_CheckExact(members) ? PyDict_Keys(members)
                                                  : PySequence_List(members);
    Py_XDECREF(members);
    return list;
}

PyMethodDef sprite_functions[] = {
    METHOD("collide_mask", collide_mask, WITH_KEYWORDS, "$module, /, left, right",
           "A pixel that two sprites share, counted from left.rect.topleft, or None."),
    METHOD("mask_hits", mask_hits, METH_FASTCALL, "$module, sprite, others, mode, pygame_api, /",
           "The others that a sprite collides with."),
    METHOD("list_spritedict", list_spritedict, METH_O, "$module, group, /",
           "list(group.spritedict), without the cost of a call in Python."),
    METHOD("mask_search", mask_search, METH_VARARGS, "$module, others, pygame_api, /",
           "A function that gives mask_hits() for any sprite, while none of the others changes.\n"
           "Both give None where only pygame can answer."),
    {0}};
