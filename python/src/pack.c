/* Mask files to and from plain tuples, of which hitmask/_pack.py makes a Pack.
 *
 *   frame   (name, mask, art height, duration)
 *   tag     (name, places)
 *   hitbox  (name, place, mask)
 *   object  (name, kind, layer, id, place, bounds, ((key, value), ...))
 *
 * Text is bytes. Masks are copied out, so they can be edited and outlive the rest. */
#include "functions.h"
#include "mask.h"
#include "numbers.h"
#include "records.h"

#define PACK_LIMITS                                                                                \
    "a pack has 1 to 65,536 frames, none of negative duration, and up to 134,217,728 pixels, "     \
    "262,144 hitboxes, 262,144 frames in its tags, and 262,144 objects in 64 MiB, none of "        \
    "negative size; a tag has a frame, and a name at most 1,024 bytes"

static PyObject *copy_of(const hmk_mask *mask) {
    hmk_mask *copy = NULL;
    return adopt_mask(hmk_mask_copy(mask, &copy), &copy);
}

static PyObject *list_frames(const hmk_pack *pack) {
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < hmk_pack_count(pack); i++) {
        const hmk_frame *frame = hmk_pack_frame(pack, i);
        append_to(&list, Py_BuildValue("yNii", frame->name, copy_of(frame->mask), frame->art_height,
                                       frame->duration_ms));
    }
    return list;
}

static PyObject *list_tags(const hmk_pack *pack) {
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && hmk_pack_tag_at(pack, i); i++) {
        const hmk_tag *tag = hmk_pack_tag_at(pack, i);
        PyObject *places = PyList_New(0);
        for (size_t j = 0; places && j < tag->count; j++) {
            append_to(&places, PyLong_FromSize_t(tag->frames[j]));
        }
        append_to(&list, Py_BuildValue("yN", tag->name, places));
    }
    return list;
}

static PyObject *list_hitboxes(const hmk_pack *pack) {
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && hmk_pack_hitbox_at(pack, i); i++) {
        const hmk_hitbox *hitbox = hmk_pack_hitbox_at(pack, i);
        append_to(&list, Py_BuildValue("ynN", hitbox->name, (Py_ssize_t)hitbox->frame,
                                       copy_of(hitbox->mask)));
    }
    return list;
}

static PyObject *list_properties(const hmk_object *object) {
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < object->property_count; i++) {
        const hmk_property *property = &object->properties[i];
        append_to(&list, Py_BuildValue("yy", property->key, property->value));
    }
    return list;
}

static PyObject *list_objects(const hmk_pack *pack) {
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && hmk_pack_object_at(pack, i); i++) {
        const hmk_object *object = hmk_pack_object_at(pack, i);
        const hmk_rect bounds = object->bounds;
        append_to(&list, Py_BuildValue("yyyyn(iiii)N", object->name, object->kind, object->layer,
                                       object->id, (Py_ssize_t)object->frame, bounds.x, bounds.y,
                                       bounds.w, bounds.h, list_properties(object)));
    }
    return list;
}

static PyObject *decode_pack(PyObject *Py_UNUSED(module), PyObject *args) {
    Py_buffer data;
    if (!PyArg_ParseTuple(args, "y*", &data)) {
        return NULL;
    }
    hmk_pack *pack = NULL;
    const hmk_status status =
        hmk_pack_from_memory(data.len ? data.buf : "", (size_t)data.len, &y_down, &pack);
    PyBuffer_Release(&data);
    if (!succeeded(status, status == HMK_ERROR_TOO_LARGE ? PACK_LIMITS : NULL)) {
        return NULL;
    }
    PyObject *frames = list_frames(pack);
    PyObject *tags = frames ? list_tags(pack) : NULL;
    PyObject *hitboxes = tags ? list_hitboxes(pack) : NULL;
    PyObject *objects = hitboxes ? list_objects(pack) : NULL;
    hmk_pack_destroy(pack);
    return Py_BuildValue("NNNN", frames, tags, hitboxes, objects);
}

static int to_pixels(PyObject *object, const hmk_mask **out) {
    mask_object *mask = NULL;
    if (!to_mask(object, &mask)) {
        return 0;
    }
    *out = mask->mask;
    return 1;
}

static int to_place(PyObject *object, size_t *out) {
    *out = PyLong_AsSize_t(object);
    return !PyErr_Occurred();
}

static int to_name(PyObject *object, const char **out) {
    return PyBytes_AsStringAndSize(object, (char **)out, NULL) == 0;
}

static bool is_tuple(PyObject *item) {
    return PyTuple_Check(item) || wrong_type("a tuple", item);
}

typedef bool item_reader(PyObject *item, void *out);

/* A new array in `*out`, to be freed even after a failure. What its items point to is held by the
 * tuple, since only tuples lie between. */
static bool read_array(PyObject *tuple, item_reader *read, size_t size, void *out, size_t *count) {
    if (!is_tuple(tuple)) {
        return false;
    }
    char *items = PyMem_Calloc((size_t)PyTuple_Size(tuple), size);
    memcpy(out, &items, sizeof items);
    if (!items) {
        return PyErr_NoMemory();
    }
    *count = (size_t)PyTuple_Size(tuple);
    for (size_t i = 0; i < *count; i++) {
        if (!read(PyTuple_GetItem(tuple, (Py_ssize_t)i), items + i * size)) {
            return false;
        }
    }
    return true;
}

static bool read_frame(PyObject *item, void *out) {
    hmk_frame *frame = out;
    return is_tuple(item) &&
           PyArg_ParseTuple(item, "O&O&ii", to_name, &frame->name, to_pixels, &frame->mask,
                            &frame->art_height, &frame->duration_ms);
}

static bool read_place(PyObject *item, void *out) {
    return to_place(item, out);
}

static bool read_tag(PyObject *item, void *out) {
    hmk_tag *tag = out;
    PyObject *places = NULL;
    return is_tuple(item) && PyArg_ParseTuple(item, "O&O", to_name, &tag->name, &places) &&
           read_array(places, read_place, sizeof(size_t), &tag->frames, &tag->count);
}

static bool read_hitbox(PyObject *item, void *out) {
    hmk_hitbox *hitbox = out;
    return is_tuple(item) && PyArg_ParseTuple(item, "O&O&O&", to_name, &hitbox->name, to_place,
                                              &hitbox->frame, to_pixels, &hitbox->mask);
}

static bool read_property(PyObject *item, void *out) {
    hmk_property *property = out;
    return is_tuple(item) &&
           PyArg_ParseTuple(item, "O&O&", to_name, &property->key, to_name, &property->value);
}

static bool read_object(PyObject *item, void *out) {
    hmk_object *object = out;
    PyObject *properties = NULL;
    return is_tuple(item) &&
           PyArg_ParseTuple(item, "O&O&O&O&O&O&O", to_name, &object->name, to_name, &object->kind,
                            to_name, &object->layer, to_name, &object->id, to_place, &object->frame,
                            to_rect, &object->bounds, &properties) &&
           read_array(properties, read_property, sizeof(hmk_property), &object->properties,
                      &object->property_count);
}

static PyObject *encode_pack(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *frames = NULL;
    PyObject *tags = NULL;
    PyObject *hitboxes = NULL;
    PyObject *objects = NULL;
    hmk_pack_contents all = {0};
    uint8_t *bytes = NULL;
    size_t size = 0;
    const bool is_encoded =
        PyArg_ParseTuple(args, "OOOO", &frames, &tags, &hitboxes, &objects) &&
        read_array(frames, read_frame, sizeof(hmk_frame), &all.frames, &all.frame_count) &&
        read_array(tags, read_tag, sizeof(hmk_tag), &all.tags, &all.tag_count) &&
        read_array(hitboxes, read_hitbox, sizeof(hmk_hitbox), &all.hitboxes, &all.hitbox_count) &&
        read_array(objects, read_object, sizeof(hmk_object), &all.objects, &all.object_count) &&
        succeeded(hmk_pack_encode_contents(&all, &y_down, &bytes, &size), PACK_LIMITS);
    PyObject *result =
        is_encoded ? PyBytes_FromStringAndSize((char *)bytes, (Py_ssize_t)size) : NULL;
    hmk_free(bytes);
    for (size_t i = 0; i < all.tag_count; i++) {
        PyMem_Free((void *)all.tags[i].frames);
    }
    for (size_t i = 0; i < all.object_count; i++) {
        PyMem_Free((void *)all.objects[i].properties);
    }
    PyMem_Free((void *)all.frames);
    PyMem_Free((void *)all.tags);
    PyMem_Free((void *)all.hitboxes);
    PyMem_Free((void *)all.objects);
    return result;
}

PyMethodDef pack_functions[] = {METHOD("decode_pack", decode_pack, METH_VARARGS, "$module, data, /",
                                       "The frames, tags, hitboxes and objects of a mask file."),
                                METHOD("encode_pack", encode_pack, METH_VARARGS,
                                       "$module, frames, tags, hitboxes, objects, /",
                                       "The bytes of a mask file."),
                                {0}};
