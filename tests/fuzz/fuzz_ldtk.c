/* The input is a project, and then after each form feed the file of a level. */
#include "fuzzing_maps.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const names[] = {"project.ldtk", "a.ldtkl", "b.ldtkl"};
    fuzz_map(data, size, names);
    return 0;
}
