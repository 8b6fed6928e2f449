#include "transform.h"

const hmk_transform no_transform = {.stretch = {1, 1}};

int to_degrees(PyObject *angle, double *out) {
    if (!to_real(angle, out)) {
        return 0;
    }
    *out = -*out;
    return 1;
}

int to_stretch(PyObject *scale, hmk_vecf *out) {
    if (PySequence_Check(scale)) {
        if (!to_vector(scale, out)) {
            return 0;
        }
    } else if (to_real(scale, &out->x)) {
        out->y = out->x;
    } else {
        return 0;
    }
    /* The library would take 0 for 1. */
    return succeeded(out->x > 0 && out->y > 0 ? HMK_OK : HMK_ERROR_ARGUMENT, TRANSFORM_LIMITS);
}
