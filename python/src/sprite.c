/* Which sprites collide. hitmask/sprite.py gives these pygame's forms, and does the killing. */
#include "functions.h"
#include "records.h"
#include "sprite_view.h"

#include <stdlib.h>

static PyObject *collide_mask(PyObject *Py_UNUSED(module), PyObject *const *sprites,
                              Py_ssize_t count) {
    if (count != 2) {
        return PyErr_Format(PyExc_TypeError, "collide_mask() takes 2 sprites (%zd given)", count);
    }
    sprite_view a = {0};
    sprite_view b = {0};
    PyObject *images = NULL;
    hmk_vec point = {0, 0};
    const int verdict = view_sprite(sprites[0], &a) && view_sprite(sprites[1], &b)
                            ? sprites_collide(&a, &b, &images, &point)
                            : -1;
    Py_XDECREF(images);
    Py_XDECREF(a.pixels);
    Py_XDECREF(b.pixels);
    if (verdict < 0) {
        return NULL;
    }
    return verdict ? from_point(point) : Py_NewRef(Py_None);
}

static PyObject *places_hit(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *sprite = NULL;
    PyObject *others = NULL;
    Py_ssize_t start = 0;
    Py_ssize_t most = PY_SSIZE_T_MAX;
    if (!PyArg_ParseTuple(args, "OO!|nn", &sprite, &PyTuple_Type, &others, &start, &most)) {
        return NULL;
    }
    const Py_ssize_t count = PyTuple_Size(others);
    sprite_view a = {0};
    PyObject *images = NULL;
    PyObject *places = start >= count || view_sprite(sprite, &a) ? PyList_New(0) : NULL;
    for (Py_ssize_t i = Py_MAX(start, 0); places && i < count && Py_SIZE(places) < most; i++) {
        sprite_view b;
        const int verdict = view_sprite(PyTuple_GetItem(others, i), &b)
                                ? sprites_collide(&a, &b, &images, NULL)
                                : -1;
        if (verdict != 0) {
            append_to(&places, verdict > 0 ? PyLong_FromSsize_t(i) : NULL);
        }
        Py_XDECREF(b.pixels);
    }
    Py_XDECREF(images);
    Py_XDECREF(a.pixels);
    return places;
}

/* A group, with its boxes in a world so that those near a sprite are found at once. */
typedef struct {
    PyObject *sprites;
    size_t count;
    sprite_view *views;
    hmk_world *boxes;
    hmk_body *found;
    PyObject *images;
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
        if (!view_sprite(PyTuple_GetItem(index->sprites, (Py_ssize_t)i), view) ||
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

static void release_index(sprite_index *index) {
    for (size_t i = 0; index->views && i < index->count; i++) {
        Py_XDECREF(index->views[i].pixels);
    }
    Py_XDECREF(index->images);
    hmk_world_destroy(index->boxes);
    PyMem_Free(index->found);
    PyMem_Free(index->views);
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
        const int verdict = sprites_collide(view, &index->views[places[i]], &index->images, NULL);
        if (verdict != 0) {
            PyObject *sprite = PyTuple_GetItem(index->sprites, (Py_ssize_t)places[i]);
            append_to(&hits, verdict > 0 ? Py_NewRef(sprite) : NULL);
        }
    }
    return hits;
}

static PyObject *hits_of_group(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *sprites = NULL;
    sprite_index index = {0};
    if (!PyArg_ParseTuple(args, "O!O!", &PyTuple_Type, &sprites, &PyTuple_Type, &index.sprites)) {
        return NULL;
    }
    index.count = (size_t)PyTuple_Size(index.sprites);
    const Py_ssize_t count = PyTuple_Size(sprites);
    if (count == 0 || index.count == 0) {
        return PyList_New(0);
    }
    PyObject *result = fill_index(&index) ? PyList_New(0) : NULL;
    for (Py_ssize_t i = 0; result && i < count; i++) {
        sprite_view view;
        PyObject *hits = view_sprite(PyTuple_GetItem(sprites, i), &view) && measure_sprite(&view)
                             ? hits_in_index(&index, &view)
                             : NULL;
        if (!hits || Py_SIZE(hits) > 0) {
            append_to(&result, hits ? Py_BuildValue("nO", i, hits) : NULL);
        }
        Py_XDECREF(hits);
        Py_XDECREF(view.pixels);
    }
    release_index(&index);
    return result;
}

PyMethodDef sprite_functions[] = {
    METHOD("collide_mask", collide_mask, METH_FASTCALL, "$module, left, right, /",
           "A pixel that two sprites share, counted from left.rect.topleft, or None."),
    METHOD("places_hit", places_hit, METH_VARARGS,
           "$module, sprite, others, start=0, most=sys.maxsize, /",
           "The places, from `start`, of the first `most` others that a sprite collides with."),
    METHOD("hits_of_group", hits_of_group, METH_VARARGS, "$module, sprites, others, /",
           "The place of each sprite that collides with any of the others, with a list of those."),
    {0}};
