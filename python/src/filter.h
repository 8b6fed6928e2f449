/* The keywords that say which bodies a query sees. */
#ifndef HITMASK_PYTHON_FILTER_H
#define HITMASK_PYTHON_FILTER_H

#include "numbers.h"
#include "world.h"

#define FILTER_PARAMETERS "*, layers=0, ignores=0, exclude=None"
#define FILTER_KEYWORDS "layers", "ignores", "exclude"
#define FILTER_FORMAT "|$O&O&O&"
#define FILTER_TARGETS(f)                                                                          \
    to_bits, &(f).options.layers, to_bits, &(f).options.ignores, to_excluded, &(f).excluded

typedef struct {
    hmk_query_options options;
    body_object *excluded;
} body_filter;

static inline int to_excluded(PyObject *object, body_object **out) {
    return object == Py_None || to_body(object, out);
}

/* The id of a body that is not in the world could be another's, so it is not passed on. */
static inline const hmk_query_options *options_for(body_filter *filter, const world_object *world) {
    const body_object *body = filter->excluded;
    filter->options.except = body && body->world == world && body->is_member ? body->id : 0;
    return &filter->options;
}

#endif
