/* The module's functions, each table in the file of its name. */
#ifndef HITMASK_PYTHON_FUNCTIONS_H
#define HITMASK_PYTHON_FUNCTIONS_H

#include "binding.h"

extern PyMethodDef pair_functions[], move_functions[], pack_functions[], sprite_functions[];

/* What mask_hits does with the sprites that it finds. */
enum {
    FIND_ALL,
    FIND_FIRST,
    KILL_EACH
};

#endif
