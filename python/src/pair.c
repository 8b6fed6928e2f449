/* Questions about two shapes. */
#include "functions.h"
#include "numbers.h"
#include "records.h"
#include "shape.h"

#define PAIR_PARAMETERS "$module, /, a, a_at, b, b_at"
#define PAIR_KEYWORDS "a", "a_at", "b", "b_at"
#define PAIR_FORMAT "O&O&O&O&"
#define PAIR_TARGETS(p) to_shape, &(p).a, to_point, &(p).a_at, to_shape, &(p).b, to_point, &(p).b_at

typedef struct {
    shape_ref a, b;
    hmk_vec a_at, b_at;
} placed_pair;

static bool read_named_pair(PyObject *const *args, Py_ssize_t count, PyObject *names,
                            const char *format, placed_pair *out) {
    PyObject *positional = PyTuple_New(count);
    PyObject *keywords = positional ? PyDict_New() : NULL;
    bool is_read = keywords;
    for (Py_ssize_t i = 0; is_read && i < count; i++) {
        is_read = PyTuple_SetItem(positional, i, Py_NewRef(args[i])) == 0;
    }
    for (Py_ssize_t i = 0; is_read && names && i < PyTuple_Size(names); i++) {
        is_read = PyDict_SetItem(keywords, PyTuple_GetItem(names, i), args[count + i]) == 0;
    }
    is_read = is_read && PyArg_ParseTupleAndKeywords(positional, keywords, format,
                                                     KEYWORDS(PAIR_KEYWORDS), PAIR_TARGETS(*out));
    Py_XDECREF(keywords);
    Py_XDECREF(positional);
    return is_read;
}

/* A test takes less time than Python's own parsing would, so the usual call goes round it. */
static inline bool read_pair(PyObject *const *args, Py_ssize_t count, PyObject *names,
                             const char *format, placed_pair *out) {
    if (count != 4 || names) {
        return read_named_pair(args, count, names, format, out);
    }
    return to_shape(args[0], &out->a) && to_point(args[1], &out->a_at) &&
           to_shape(args[2], &out->b) && to_point(args[3], &out->b_at);
}

static bool are_masks(const placed_pair *pair) {
    return pair->a.shape.kind == HMK_SHAPE_MASK && pair->b.shape.kind == HMK_SHAPE_MASK;
}

static PyObject *overlaps(PyObject *Py_UNUSED(module), PyObject *const *args, Py_ssize_t count,
                          PyObject *names) {
    placed_pair p;
    if (!read_pair(args, count, names, PAIR_FORMAT ":overlaps", &p)) {
        return NULL;
    }
    return Py_NewRef(truth_of(
        are_masks(&p)
            ? hmk_overlaps(p.a.shape.as.mask, p.a_at, p.b.shape.as.mask, p.b_at)
            : hmk_shape_overlaps(current_shape(&p.a), p.a_at, current_shape(&p.b), p.b_at)));
}

static bool is_counted(int64_t count) {
    return succeeded(count < 0 ? HMK_ERROR_TOO_LARGE : HMK_OK,
                     "the shapes share too many pixels to count");
}

static PyObject *overlap_count(PyObject *Py_UNUSED(module), PyObject *const *args, Py_ssize_t count,
                               PyObject *names) {
    placed_pair p;
    if (!read_pair(args, count, names, PAIR_FORMAT ":overlap_count", &p)) {
        return NULL;
    }
    if (are_masks(&p)) {
        return PyLong_FromLongLong(
            hmk_overlap_count(p.a.shape.as.mask, p.a_at, p.b.shape.as.mask, p.b_at));
    }
    const int64_t shared =
        hmk_shape_overlap_count(current_shape(&p.a), p.a_at, current_shape(&p.b), p.b_at);
    return is_counted(shared) ? PyLong_FromLongLong(shared) : NULL;
}

static PyObject *contact(PyObject *Py_UNUSED(module), PyObject *const *args, Py_ssize_t count,
                         PyObject *names) {
    placed_pair p;
    if (!read_pair(args, count, names, PAIR_FORMAT ":contact", &p)) {
        return NULL;
    }
    const hmk_contact_result found =
        hmk_shape_contact(current_shape(&p.a), p.a_at, current_shape(&p.b), p.b_at);
    if (!found.hit) {
        return Py_NewRef(Py_None);
    }
    if (!is_counted(found.count)) {
        return NULL;
    }
    return new_record(RECORD_CONTACT, "LdN(dd)(dd)", (long long)found.count, found.coverage,
                      from_rect(found.bounds), found.centroid.x, found.centroid.y, found.normal.x,
                      found.normal.y);
}

static PyObject *separation(PyObject *Py_UNUSED(module), PyObject *args, PyObject *keywords) {
    placed_pair p;
    int32_t most = HMK_MAX_SIDE;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, PAIR_FORMAT "|O&:separation",
                                     KEYWORDS(PAIR_KEYWORDS, "max_distance"), PAIR_TARGETS(p),
                                     to_whole, &most) ||
        !is_within("max_distance", most, 1, HMK_MAX_SIDE)) {
        return NULL;
    }
    const hmk_separation_result found =
        hmk_shape_separation(current_shape(&p.a), p.a_at, current_shape(&p.b), p.b_at, most);
    return found.stuck ? Py_NewRef(Py_None) : from_point(found.move);
}

static PyObject *hit_of_sweep(const placed_pair *p, hmk_vec end) {
    const hmk_sweep_result found =
        hmk_shape_sweep(current_shape(&p->a), p->a_at, current_shape(&p->b), p->b_at, end);
    if (!found.hit) {
        return Py_NewRef(Py_None);
    }
    return new_record(RECORD_HIT, "(ii)(ii)(dd)O", found.position.x, found.position.y,
                      found.pixel.x, found.pixel.y, found.normal.x, found.normal.y,
                      truth_of(found.started_inside));
}

static PyObject *sweep(PyObject *Py_UNUSED(module), PyObject *args, PyObject *keywords) {
    placed_pair p;
    hmk_vec end;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, PAIR_FORMAT "O&:sweep",
                                     KEYWORDS("a", "a_at", "b", "start", "end"), PAIR_TARGETS(p),
                                     to_point, &end)) {
        return NULL;
    }
    return hit_of_sweep(&p, end);
}

static PyObject *raycast(PyObject *Py_UNUSED(module), PyObject *args, PyObject *keywords) {
    placed_pair p = {.b.shape = hmk_rect_shape(0, 0, 1, 1)};
    hmk_vec end;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "O&O&O&O&:raycast",
                                     KEYWORDS("shape", "at", "start", "end"), to_shape, &p.a,
                                     to_point, &p.a_at, to_point, &p.b_at, to_point, &end)) {
        return NULL;
    }
    return hit_of_sweep(&p, end);
}

static PyObject *contains(PyObject *Py_UNUSED(module), PyObject *args, PyObject *keywords) {
    shape_ref shape;
    hmk_vec at;
    hmk_vec pixel;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "O&O&O&:contains",
                                     KEYWORDS("shape", "at", "pixel"), to_shape, &shape, to_point,
                                     &at, to_point, &pixel)) {
        return NULL;
    }
    return PyBool_FromLong(
        hmk_shape_overlaps(current_shape(&shape), at, hmk_rect_shape(0, 0, 1, 1), pixel));
}

static PyObject *overlap_mask(PyObject *Py_UNUSED(module), PyObject *args, PyObject *keywords) {
    mask_object *a = NULL;
    mask_object *b = NULL;
    hmk_vec a_at;
    hmk_vec b_at;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, PAIR_FORMAT ":overlap_mask",
                                     KEYWORDS(PAIR_KEYWORDS), to_mask, &a, to_point, &a_at, to_mask,
                                     &b, to_point, &b_at)) {
        return NULL;
    }
    hmk_mask *shared = NULL;
    return adopt_mask(hmk_overlap_mask(a->mask, a_at, b->mask, b_at, &shared), &shared);
}

static PyObject *collision_map(PyObject *Py_UNUSED(module), PyObject *args, PyObject *keywords) {
    mask_object *a = NULL;
    mask_object *b = NULL;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "O&O&:collision_map", KEYWORDS("a", "b"),
                                     to_mask, &a, to_mask, &b)) {
        return NULL;
    }
    hmk_mask *map = NULL;
    return adopt_mask(hmk_collision_map(a->mask, b->mask, &map), &map);
}

static PyObject *collision_counts(PyObject *Py_UNUSED(module), PyObject *args, PyObject *keywords) {
    mask_object *a = NULL;
    mask_object *b = NULL;
    hmk_rect area;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "O&O&O&:collision_counts",
                                     KEYWORDS("a", "b", "positions"), to_mask, &a, to_mask, &b,
                                     to_rect, &area) ||
        !is_within("the width of positions", area.w, 1, HMK_MAX_SIDE) ||
        !is_within("the height of positions", area.h, 1,
                   Py_MIN(HMK_MAX_SIDE, HMK_MAX_PIXELS / area.w))) {
        return NULL;
    }
    PyObject *bytes =
        PyByteArray_FromStringAndSize(NULL, (Py_ssize_t)sizeof(int32_t) * area.w * area.h);
    PyObject *flat = NULL;
    if (bytes && succeeded(hmk_collision_counts(a->mask, b->mask, area,
                                                (int32_t *)PyByteArray_AsString(bytes)),
                           NULL)) {
        flat = PyMemoryView_FromObject(bytes);
    }
    PyObject *table = flat ? PyObject_CallMethod(flat, "cast", "s(ii)", "i", area.h, area.w) : NULL;
    Py_XDECREF(flat);
    Py_XDECREF(bytes);
    return table;
}

PyMethodDef pair_functions[] = {
    METHOD("overlaps", overlaps, METH_FASTCALL | METH_KEYWORDS, PAIR_PARAMETERS,
           "Whether two shapes at these positions collide. Touching is not colliding."),
    METHOD("overlap_count", overlap_count, METH_FASTCALL | METH_KEYWORDS, PAIR_PARAMETERS,
           "How many pixels two shapes share."),
    METHOD("contact", contact, METH_FASTCALL | METH_KEYWORDS, PAIR_PARAMETERS,
           "How two shapes overlap, as a Contact, or None if they do not."),
    METHOD(
        "separation", separation, WITH_KEYWORDS, PAIR_PARAMETERS ", max_distance=32767",
        "The shortest move that frees b: (0, 0) if it is free, and None if none is near enough.\n"
        "Of equally short moves it takes the greatest y, then the greatest x."),
    METHOD("sweep", sweep, WITH_KEYWORDS, "$module, /, a, a_at, b, start, end",
           "Where b, moving in a straight line, first meets a: a Hit, or None. Nothing tunnels."),
    METHOD("raycast", raycast, WITH_KEYWORDS, "$module, /, shape, at, start, end",
           "sweep() for a single pixel."),
    METHOD("contains", contains, WITH_KEYWORDS, "$module, /, shape, at, pixel",
           "Whether a shape placed at `at` overlaps a pixel."),
    METHOD("overlap_mask", overlap_mask, WITH_KEYWORDS, PAIR_PARAMETERS,
           "The pixels that two masks share, as a trimmed mask that belongs at `a_at`."),
    METHOD("collision_map", collision_map, WITH_KEYWORDS, "$module, /, a, b",
           "A mask whose pixel [x, y] is solid when b at (x, y) overlaps a at (0, 0)."),
    METHOD("collision_counts", collision_counts, WITH_KEYWORDS, "$module, /, a, b, positions",
           "The count for each position of b in a rectangle, with a at (0, 0), as a memoryview\n"
           "of ints that is indexed [row, column]."),
    {0}};
