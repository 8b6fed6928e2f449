/* The extension hitmask._core. */
#include "boxes.h"
#include "functions.h"
#include "names.h"
#include "records.h"
#include "world.h"

PyMODINIT_FUNC PyInit__core(void); /* NOLINT(bugprone-reserved-identifier): Python chooses it. */

static bool fill_module(PyObject *module) {
    PyMethodDef *const tables[] = {pair_functions, move_functions, pack_functions,
                                   sprite_functions};
    for (size_t i = 0; i < sizeof tables / sizeof(PyMethodDef *); i++) {
        if (PyModule_AddFunctions(module, tables[i]) < 0) {
            return false;
        }
    }
    return intern_names() && import_records() && add_mask_type(module) && add_pose_type(module) &&
           add_boxes_type(module) && add_world_type(module) && add_body_type(module) &&
           add_snapshot_type(module) && PyModule_AddIntMacro(module, FIND_ALL) == 0 &&
           PyModule_AddIntMacro(module, FIND_FIRST) == 0 &&
           PyModule_AddIntMacro(module, KILL_EACH) == 0 &&
           PyModule_AddStringConstant(module, "version", hmk_version()) == 0;
}

PyMODINIT_FUNC PyInit__core(void) {
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "hitmask._core",
                                     .m_doc = "The library itself. Import its names from hitmask.",
                                     .m_size = -1};
    PyObject *module = PyModule_Create(&definition);
    if (module && !fill_module(module)) {
        Py_CLEAR(module);
    }
    return module;
}
