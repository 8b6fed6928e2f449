#include "bench.h"

#include <stdio.h>
#include <stdlib.h>

static uint64_t random_state;

void die(const char *what, const char *detail) {
    fprintf(stderr, "hitmask_bench: %s: %s\n", what, detail);
    exit(1);
}

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count + 1, size);
    if (!memory) {
        die("cannot go on", "out of memory");
    }
    return memory;
}

void must(hmk_status status) {
    if (status != HMK_OK) {
        die("a library call failed", hmk_status_text(status));
    }
}

void seed_random(uint64_t seed) {
    random_state = seed;
}

int32_t random_below(int32_t end) {
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    return (int32_t)((random_state >> 32) * (uint64_t)end >> 32);
}

hmk_vec random_point(hmk_vec end) {
    const int32_t x = random_below(end.x);
    return (hmk_vec){x, random_below(end.y)};
}
