/* The input is a map, then after a form feed its tileset, and after another its template. */
#include "fuzzing_maps.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const names[] = {"map.tmx", "set.tsx", "thing.tx"};
    fuzz_map(data, size, names);
    return 0;
}
