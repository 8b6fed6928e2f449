#include "names.h"

static PyObject *names[NAME_COUNT];

bool intern_names(void) {
    static const char *const spellings[NAME_COUNT] = {[NAME_RECT] = "rect",
                                                      [NAME_MASK] = "mask",
                                                      [NAME_IMAGE] = "image",
                                                      [NAME_GET_SIZE] = "get_size",
                                                      [NAME_GET_MASKS] = "get_masks",
                                                      [NAME_GET_COLORKEY] = "get_colorkey",
                                                      [NAME_GET_VIEW] = "get_view",
                                                      [NAME_MAP_RGB] = "map_rgb",
                                                      [NAME_OVERLAP] = "overlap",
                                                      [NAME_KILL] = "kill",
                                                      [NAME_SPRITEDICT] = "spritedict"};
    for (int i = 0; i < NAME_COUNT; i++) {
        names[i] = PyUnicode_InternFromString(spellings[i]);
        if (!names[i]) {
            return false;
        }
    }
    return true;
}

PyObject *get_attribute(PyObject *object, known_name name) {
    return PyObject_GetAttr(object, names[name]);
}

bool has_attribute(PyObject *object, known_name name) {
    return PyObject_HasAttr(object, names[name]);
}

PyObject *call_method(PyObject *object, known_name name, PyObject *argument) {
    return PyObject_CallMethodObjArgs(object, names[name], argument, NULL);
}

PyObject *call_method_with_two(PyObject *object, known_name name, PyObject *first,
                               PyObject *second) {
    return PyObject_CallMethodObjArgs(object, names[name], first, second, NULL);
}
