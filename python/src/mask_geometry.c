/* The methods that make new masks and geometry from a Mask. */
#include "mask.h"
#include "numbers.h"
#include "records.h"
#include "transform.h"

static PyObject *with_origin(mask_object *self, PyObject *argument) {
    hmk_vec origin;
    if (!to_point(argument, &origin)) {
        return NULL;
    }
    hmk_mask *mask = NULL;
    const hmk_status status = hmk_mask_copy(self->mask, &mask);
    return adopt_mask(status ? status : hmk_mask_set_origin(mask, origin), &mask);
}

static PyObject *crop(mask_object *self, PyObject *argument) {
    hmk_rect extent;
    hmk_mask *mask = NULL;
    return to_rect(argument, &extent) ? adopt_mask(hmk_mask_crop(self->mask, extent, &mask), &mask)
                                      : NULL;
}

static PyObject *grow(mask_object *self, PyObject *argument) {
    int32_t distance = 0;
    hmk_mask *mask = NULL;
    if (!to_whole(argument, &distance) ||
        !is_within("distance", distance, -HMK_MAX_SIDE, HMK_MAX_SIDE)) {
        return NULL;
    }
    return adopt_mask(hmk_mask_grow(self->mask, distance, &mask), &mask);
}

static PyObject *transform(mask_object *self, PyObject *args, PyObject *keywords) {
    hmk_transform settings = no_transform;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "|$" TRANSFORM_FORMAT ":transform",
                                     KEYWORDS(TRANSFORM_KEYWORDS), TRANSFORM_TARGETS(settings))) {
        return NULL;
    }
    hmk_mask *mask = NULL;
    const hmk_status status = hmk_mask_transform(self->mask, &settings, &mask);
    return succeeded(status, TRANSFORM_LIMITS) ? adopt_mask(status, &mask) : NULL;
}

static PyObject *list_boxes(mask_object *self, PyObject *Py_UNUSED(none)) {
    hmk_rect *boxes = NULL;
    size_t count = 0;
    PyObject *list =
        succeeded(hmk_mask_boxes(self->mask, &boxes, &count), NULL) ? PyList_New(0) : NULL;
    for (size_t i = 0; list && i < count; i++) {
        append_to(&list, from_rect(boxes[i]));
    }
    hmk_free(boxes);
    return list;
}

static PyObject *enclosing_circle(mask_object *self, PyObject *Py_UNUSED(none)) {
    return from_circle(hmk_mask_circle(self->mask));
}

static PyObject *list_parts(mask_object *self, PyObject *Py_UNUSED(none)) {
    hmk_mask **parts = NULL;
    size_t count = 0;
    PyObject *list =
        succeeded(hmk_mask_parts(self->mask, &parts, &count), NULL) ? PyList_New(0) : NULL;
    for (size_t i = 0; i < count; i++) {
        if (list) {
            append_to(&list, adopt_mask(HMK_OK, &parts[i]));
        } else {
            hmk_mask_destroy(parts[i]);
        }
    }
    hmk_free(parts);
    return list;
}

static PyObject *from_points(const hmk_vec *points, size_t count) {
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < count; i++) {
        append_to(&list, from_point(points[i]));
    }
    return list;
}

static PyObject *from_outline(hmk_outline outline) {
    return new_record(RECORD_OUTLINE, "NO", from_points(outline.points, outline.count),
                      truth_of(outline.is_hole));
}

static PyObject *list_outlines(mask_object *self, PyObject *args, PyObject *keywords) {
    double tolerance = 0;
    hmk_outline *outlines = NULL;
    size_t count = 0;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "|O&:outlines", KEYWORDS("tolerance"), to_real,
                                     &tolerance) ||
        !succeeded(hmk_mask_outlines(self->mask, tolerance, &outlines, &count),
                   "a tolerance is 0 or more")) {
        return NULL;
    }
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < count; i++) {
        append_to(&list, from_outline(outlines[i]));
    }
    hmk_free(outlines);
    return list;
}

static PyObject *list_polygons(mask_object *self, PyObject *args, PyObject *keywords) {
    double tolerance = 0;
    int32_t max_points = 8;
    hmk_polygon *polygons = NULL;
    size_t count = 0;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "|O&O&:polygons",
                                     KEYWORDS("tolerance", "max_points"), to_real, &tolerance,
                                     to_whole, &max_points) ||
        !is_within("max_points", max_points, 3, INT32_MAX) ||
        !succeeded(hmk_mask_polygons(self->mask, tolerance, (size_t)max_points, &polygons, &count),
                   "a tolerance is 0 or more")) {
        return NULL;
    }
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < count; i++) {
        append_to(&list, from_points(polygons[i].points, polygons[i].count));
    }
    hmk_free(polygons);
    return list;
}

const PyMethodDef mask_geometry_methods[] = {
    METHOD("with_origin", with_origin, METH_O, "$self, origin, /",
           "A copy whose origin is at this point, counted from the top left corner."),
    METHOD("crop", crop, METH_O, "$self, extent, /",
           "The same pixels in another extent, smaller or larger. Pass `bounds` to trim."),
    METHOD("grow", grow, METH_O, "$self, distance, /",
           "A new mask with every pixel this near to a solid one. A negative distance shrinks."),
    METHOD("transform", transform, WITH_KEYWORDS, "$self, /, *, " TRANSFORM_PARAMETERS,
           "A new mask with the pixels of Pose(self, ...)."),
    METHOD("boxes", list_boxes, METH_NOARGS, "$self, /",
           "A short list of disjoint Rects that cover exactly the solid pixels."),
    METHOD("circle", enclosing_circle, METH_NOARGS, "$self, /",
           "A Circle of the least radius that holds every solid pixel."),
    METHOD("parts", list_parts, METH_NOARGS, "$self, /",
           "Each connected part, as a trimmed mask with the same origin, from the top down."),
    METHOD("outlines", list_outlines, WITH_KEYWORDS, "$self, /, tolerance=0.0",
           "An Outline for each part and hole. Points are dropped while none strays farther\n"
           "than `tolerance`."),
    METHOD("polygons", list_polygons, WITH_KEYWORDS, "$self, /, tolerance=0.0, max_points=8",
           "Few convex pieces for a physics engine, each a list of 3 to `max_points` points.\n"
           "They cover exactly what outlines(tolerance) encloses, with holes left open."),
    {0}};
