#include "sprite_view.h"

#include "names.h"
#include "numbers.h"
#include "pygame_mask.h"
#include "records.h"
#include "shared_pixel.h"
#include "surface.h"

bool start_reader(PyObject *pygame_api, sprite_reader *out) {
    *out = (sprite_reader){.pygame_api = PyTuple_CheckExact(pygame_api) ? pygame_api : NULL};
    return !out->pygame_api || Py_SIZE(pygame_api) == PYGAME_API_SIZE ||
           wrong_type("pygame's types and functions", pygame_api);
}

static bool read_coordinate(PyObject *rect, Py_ssize_t axis, double *out) {
    PyObject *number = PySequence_GetItem(rect, axis);
    const bool is_read = number && to_real(number, out);
    Py_XDECREF(number);
    return is_read && is_within("a sprite's position", *out, INT32_MIN, INT32_MAX);
}

static bool read_position(PyObject *sprite, hmk_vecf *out) {
    PyObject *rect = get_attribute(sprite, NAME_RECT);
    const bool is_read =
        rect && read_coordinate(rect, 0, &out->x) && read_coordinate(rect, 1, &out->y);
    Py_XDECREF(rect);
    return is_read;
}

static shape_ref shape_of(const sprite_view *view) {
    shape_ref shape;
    to_shape(view->pixels, &shape);
    return shape;
}

static bool find_pixels(const sprite_reader *reader, PyObject *sprite, sprite_view *out) {
    out->pixels = get_attribute(sprite, NAME_MASK);
    if (!out->pixels) {
        if (!PyErr_ExceptionMatches(PyExc_AttributeError)) {
            return false;
        }
        PyErr_Clear();
    } else if (reader->pygame_api) {
        out->kind = PIXELS_PYGAME_MASK;
        return true;
    } else if (Py_IS_TYPE(out->pixels, mask_type) || Py_IS_TYPE(out->pixels, pose_type)) {
        out->kind = PIXELS_SHAPE;
        return true;
    } else if (out->pixels != Py_None) {
        out->kind = PIXELS_PYGAME_MASK;
        return PyObject_CheckBuffer(out->pixels) ||
               wrong_type("a Mask or a Pose as a sprite's mask", out->pixels);
    }
    Py_XDECREF(out->pixels);
    out->kind = PIXELS_IMAGE;
    out->pixels = get_attribute(sprite, NAME_IMAGE);
    return out->pixels;
}

/* A subclass of pygame's Mask could collide outside its box, and a mask of None is an error. */
static bool has_pygames_pixels(PyObject *pygame_api, const sprite_view *view) {
    if (view->kind == PIXELS_IMAGE) {
        return PyObject_IsInstance(view->pixels, PyTuple_GetItem(pygame_api, PYGAME_SURFACE_TYPE)) >
               0;
    }
    return (PyObject *)Py_TYPE(view->pixels) == PyTuple_GetItem(pygame_api, PYGAME_MASK_TYPE);
}

bool view_sprite(const sprite_reader *reader, PyObject *sprite, sprite_view *out) {
    out->pixels = NULL;
    if (!read_position(sprite, &out->at) || !find_pixels(reader, sprite, out)) {
        return false;
    }
    if (reader->pygame_api && !has_pygames_pixels(reader->pygame_api, out)) {
        PyErr_SetNone(PyExc_TypeError);
        return false;
    }
    out->box = (hmk_rect){0, 0, INT32_MAX, INT32_MAX};
    out->is_measured = out->kind == PIXELS_SHAPE;
    if (out->is_measured) {
        const shape_ref shape = shape_of(out);
        out->box = hmk_shape_bounds(current_shape(&shape));
    }
    return true;
}

bool measure_sprite(sprite_view *view) {
    hmk_vec size;
    if (!view->is_measured && read_pygame_size(view->pixels, &size)) {
        view->box = (hmk_rect){0, 0, size.x, size.y};
        view->is_measured = true;
    }
    return view->is_measured;
}

static bool replace_pixels(sprite_view *view, PyObject *mask) {
    if (!mask) {
        return false;
    }
    PyObject *old = view->pixels;
    view->pixels = mask;
    view->kind = Py_IS_TYPE(mask, mask_type) ? PIXELS_SHAPE : PIXELS_PYGAME_MASK;
    Py_DECREF(old);
    return true;
}

/* The image is kept beside its mask, so that no other can take its address. */
static PyObject *mask_of_image(const sprite_reader *reader, PyObject *image) {
    PyObject *address = PyLong_FromVoidPtr(image);
    if (!address) {
        return NULL;
    }
    PyObject *entry = Py_XNewRef(PyDict_GetItem(reader->images, address));
    if (!entry) {
        PyObject *made =
            reader->pygame_api
                ? PyObject_CallFunctionObjArgs(
                      PyTuple_GetItem(reader->pygame_api, PYGAME_FROM_SURFACE), image, NULL)
                : mask_from_surface(image, DEFAULT_THRESHOLD);
        entry = Py_BuildValue("NO", made, image);
        if (entry && PyDict_SetItem(reader->images, address, entry) < 0) {
            Py_CLEAR(entry);
        }
    }
    PyObject *mask = entry ? Py_XNewRef(PyTuple_GetItem(entry, 0)) : NULL;
    Py_XDECREF(entry);
    Py_DECREF(address);
    return mask;
}

static bool read_image(sprite_reader *reader, sprite_view *view) {
    if (view->kind != PIXELS_IMAGE) {
        return true;
    }
    reader->images = reader->images ? reader->images : PyDict_New();
    return reader->images && replace_pixels(view, mask_of_image(reader, view->pixels));
}

/* A pose has no rows to read until it is drawn. */
static bool draw_pose(sprite_view *view) {
    if (!Py_IS_TYPE(view->pixels, pose_type)) {
        return true;
    }
    const shape_ref shape = shape_of(view);
    hmk_mask *mask = NULL;
    return replace_pixels(
        view, adopt_mask(hmk_mask_from_shape(current_shape(&shape), NULL, &mask), &mask));
}

static bool open_rows(const sprite_view *view, row_source *out) {
    out->own = view->kind == PIXELS_SHAPE ? ((mask_object *)view->pixels)->mask : NULL;
    return out->own ||
           open_pygame_mask(view->pixels, (hmk_vec){view->box.w, view->box.h}, &out->theirs);
}

static void close_rows(row_source *rows) {
    if (!rows->own) {
        PyBuffer_Release(&rows->theirs);
    }
}

static bool boxes_meet(const sprite_view *a, const sprite_view *b, meeting *out) {
    /* As in pygame, it is the offset that loses its fraction, and not each position. */
    out->x = (int64_t)(b->at.x - a->at.x);
    out->y = (int64_t)(b->at.y - a->at.y);
    out->left = Py_MAX(a->box.x, out->x + b->box.x);
    out->top = Py_MAX(a->box.y, out->y + b->box.y);
    out->right = Py_MIN((int64_t)a->box.x + a->box.w, out->x + b->box.x + b->box.w);
    out->bottom = Py_MIN((int64_t)a->box.y + a->box.h, out->y + b->box.y + b->box.h);
    return out->left < out->right && out->top < out->bottom;
}

static int compare_rows(sprite_view *a, sprite_view *b, const meeting *where, hmk_vec *point) {
    row_source a_rows;
    row_source b_rows;
    if (!draw_pose(a) || !draw_pose(b) || !open_rows(a, &a_rows)) {
        return -1;
    }
    int verdict = -1;
    if (open_rows(b, &b_rows)) {
        verdict = find_shared_pixel(&a_rows, &b_rows, where, point);
        close_rows(&b_rows);
    }
    close_rows(&a_rows);
    return verdict;
}

static int overlap_by_pygame(const sprite_view *a, const sprite_view *b, const meeting *where) {
    PyObject *offset = from_point((hmk_vec){(int32_t)where->x, (int32_t)where->y});
    PyObject *pixel =
        offset ? call_method_with_two(a->pixels, NAME_OVERLAP, b->pixels, offset) : NULL;
    const int verdict = pixel ? pixel != Py_None : -1;
    Py_XDECREF(pixel);
    Py_XDECREF(offset);
    return verdict;
}

static int pixels_meet(sprite_reader *reader, sprite_view *a, sprite_view *b, const meeting *where,
                       hmk_vec *point) {
    if (!read_image(reader, a) || !read_image(reader, b)) {
        return -1;
    }
    if (reader->pygame_api) {
        return overlap_by_pygame(a, b, where);
    }
    if (a->kind == PIXELS_SHAPE && b->kind == PIXELS_SHAPE) {
        const shape_ref a_shape = shape_of(a);
        const shape_ref b_shape = shape_of(b);
        const bool is_hit =
            hmk_shape_overlaps(current_shape(&a_shape), (hmk_vec){0, 0}, current_shape(&b_shape),
                               (hmk_vec){(int32_t)where->x, (int32_t)where->y});
        if (!is_hit || !point) {
            return is_hit;
        }
    }
    return compare_rows(a, b, where, point);
}

int sprites_collide(sprite_reader *reader, sprite_view *a, sprite_view *b, hmk_vec *point) {
    meeting where;
    while (boxes_meet(a, b, &where)) {
        if (a->is_measured && b->is_measured) {
            return pixels_meet(reader, a, b, &where, point);
        }
        /* The size of the one on the left most often shows a miss. */
        const bool is_turn_of_a = b->is_measured || (!a->is_measured && where.x >= 0);
        if (!measure_sprite(is_turn_of_a ? a : b)) {
            return -1;
        }
    }
    return 0;
}

int first_pair_collides(sprite_reader *reader, sprite_view *a, sprite_view *b) {
    meeting where;
    if (reader->pygame_api && a->kind == PIXELS_PYGAME_MASK && b->kind == PIXELS_PYGAME_MASK &&
        boxes_meet(a, b, &where)) {
        return overlap_by_pygame(a, b, &where);
    }
    return sprites_collide(reader, a, b, NULL);
}
