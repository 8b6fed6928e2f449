/* The methods that ask a World about its bodies. */
#include "filter.h"
#include "records.h"

/* Room for most answers. A longer one is asked for again. */
enum {
    FEW = 64
};

typedef struct {
    shape_ref shape;
    hmk_vec start, end;
    body_filter filter;
} question;

typedef size_t body_finder(const hmk_world *world, const question *asked, hmk_body *ids,
                           size_t capacity);

static PyObject *find_bodies(world_object *self, question *asked, body_finder *find) {
    const hmk_world *world = current_world(self);
    options_for(&asked->filter, self);
    hmk_body few[FEW];
    hmk_body *many = NULL;
    const size_t count = find(world, asked, few, FEW);
    if (count > FEW) {
        many = PyMem_Calloc(count, sizeof *many);
        if (!many) {
            return PyErr_NoMemory();
        }
        find(world, asked, many, count);
    }
    const bool was_running = pause_collector();
    PyObject *list = list_bodies(world, many ? many : few, count);
    PyMem_Free(many);
    return resume_collector(was_running, list);
}

static size_t find_all(const hmk_world *world, const question *asked, hmk_body *ids,
                       size_t capacity) {
    return hmk_world_bodies(world, &asked->filter.options, ids, capacity);
}

static size_t find_under_shape(const hmk_world *world, const question *asked, hmk_body *ids,
                               size_t capacity) {
    return hmk_world_query(world, current_shape(&asked->shape), asked->start,
                           &asked->filter.options, ids, capacity);
}

static size_t find_under_pixel(const hmk_world *world, const question *asked, hmk_body *ids,
                               size_t capacity) {
    return hmk_world_query_point(world, asked->start, &asked->filter.options, ids, capacity);
}

static PyObject *bodies(world_object *self, PyObject *args, PyObject *keywords) {
    question q = {0};
    if (!PyArg_ParseTupleAndKeywords(args, keywords, FILTER_FORMAT ":bodies",
                                     KEYWORDS(FILTER_KEYWORDS), FILTER_TARGETS(q.filter))) {
        return NULL;
    }
    return find_bodies(self, &q, find_all);
}

static PyObject *query(world_object *self, PyObject *args, PyObject *keywords) {
    question q = {0};
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "O&O&" FILTER_FORMAT ":query",
                                     KEYWORDS("shape", "at", FILTER_KEYWORDS), to_shape, &q.shape,
                                     to_point, &q.start, FILTER_TARGETS(q.filter))) {
        return NULL;
    }
    return find_bodies(self, &q, find_under_shape);
}

static PyObject *query_point(world_object *self, PyObject *args, PyObject *keywords) {
    question q = {0};
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "O&" FILTER_FORMAT ":query_point",
                                     KEYWORDS("pixel", FILTER_KEYWORDS), to_point, &q.start,
                                     FILTER_TARGETS(q.filter))) {
        return NULL;
    }
    return find_bodies(self, &q, find_under_pixel);
}

static bool read_sweep(PyObject *args, PyObject *keywords, const char *format, question *q) {
    return PyArg_ParseTupleAndKeywords(
        args, keywords, format, KEYWORDS("shape", "start", "end", FILTER_KEYWORDS), to_shape,
        &q->shape, to_point, &q->start, to_point, &q->end, FILTER_TARGETS(q->filter));
}

static bool read_ray(PyObject *args, PyObject *keywords, const char *format, question *q) {
    return PyArg_ParseTupleAndKeywords(args, keywords, format,
                                       KEYWORDS("start", "end", FILTER_KEYWORDS), to_point,
                                       &q->start, to_point, &q->end, FILTER_TARGETS(q->filter));
}

static PyObject *sweep(world_object *self, PyObject *args, PyObject *keywords) {
    question q = {0};
    if (!read_sweep(args, keywords, "O&O&O&" FILTER_FORMAT ":sweep", &q)) {
        return NULL;
    }
    const hmk_world_hit hit = hmk_world_sweep(current_world(self), current_shape(&q.shape), q.start,
                                              q.end, options_for(&q.filter, self));
    const bool was_running = pause_collector();
    return resume_collector(was_running, from_world_hit(self->world, hit));
}

static PyObject *raycast(world_object *self, PyObject *args, PyObject *keywords) {
    question q = {0};
    if (!read_ray(args, keywords, "O&O&" FILTER_FORMAT ":raycast", &q)) {
        return NULL;
    }
    const hmk_world_hit hit =
        hmk_world_raycast(current_world(self), q.start, q.end, options_for(&q.filter, self));
    const bool was_running = pause_collector();
    return resume_collector(was_running, from_world_hit(self->world, hit));
}

static PyObject *sweep_all(world_object *self, PyObject *args, PyObject *keywords) {
    question q = {0};
    if (!read_sweep(args, keywords, "O&O&O&" FILTER_FORMAT ":sweep_all", &q)) {
        return NULL;
    }
    const hmk_world *world = current_world(self);
    const hmk_shape shape = current_shape(&q.shape);
    const hmk_query_options *options = options_for(&q.filter, self);
    hmk_world_hit few[FEW];
    hmk_world_hit *many = NULL;
    const size_t count = hmk_world_sweep_all(world, shape, q.start, q.end, options, few, FEW);
    if (count > FEW) {
        many = PyMem_Calloc(count, sizeof *many);
        if (!many) {
            return PyErr_NoMemory();
        }
        hmk_world_sweep_all(world, shape, q.start, q.end, options, many, count);
    }
    const bool was_running = pause_collector();
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < count; i++) {
        append_to(&list, from_world_hit(world, many ? many[i] : few[i]));
    }
    PyMem_Free(many);
    return resume_collector(was_running, list);
}

static PyObject *line_of_sight(world_object *self, PyObject *args, PyObject *keywords) {
    question q = {0};
    if (!read_ray(args, keywords, "O&O&" FILTER_FORMAT ":line_of_sight", &q)) {
        return NULL;
    }
    return PyBool_FromLong(
        hmk_world_line_of_sight(current_world(self), q.start, q.end, options_for(&q.filter, self)));
}

const PyMethodDef world_query_methods[] = {
    METHOD("bodies", bodies, WITH_KEYWORDS, "$self, /, " FILTER_PARAMETERS,
           "A list of its bodies, in the order of their ids."),
    METHOD("query", query, WITH_KEYWORDS, "$self, /, shape, at, " FILTER_PARAMETERS,
           "The bodies that a shape at `at` overlaps, in the order of their ids."),
    METHOD("query_point", query_point, WITH_KEYWORDS, "$self, /, pixel, " FILTER_PARAMETERS,
           "The bodies that cover a pixel, in the order of their ids."),
    METHOD("sweep", sweep, WITH_KEYWORDS, "$self, /, shape, start, end, " FILTER_PARAMETERS,
           "The first body that a shape meets on a straight line: a BodyHit, or None."),
    METHOD("raycast", raycast, WITH_KEYWORDS, "$self, /, start, end, " FILTER_PARAMETERS,
           "sweep() for a single pixel."),
    METHOD("sweep_all", sweep_all, WITH_KEYWORDS, "$self, /, shape, start, end, " FILTER_PARAMETERS,
           "A BodyHit for every body that a sweep meets, the nearest first."),
    METHOD("line_of_sight", line_of_sight, WITH_KEYWORDS,
           "$self, /, start, end, " FILTER_PARAMETERS,
           "Whether a ray from each of two pixels reaches the other."),
    {0}};
