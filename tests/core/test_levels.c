/* test_core_levels [LEVELS]: random levels of 500 steps each way up. Each has ten actors, so the
 * usual 125 make over a million moves, and 1000 make a million steps of the whole level. */
#include "stage.h"

#include <stdio.h>
#include <stdlib.h>

static unsigned long seed;

void check_failed(const char *file, int line, const char *what, int64_t got, int64_t wanted) {
    printf("%s:%d: %s is %lld, not %lld, in level %lu\n", file, line, what, (long long)got,
           (long long)wanted, seed);
    exit(EXIT_FAILURE);
}

int main(int argc, char **argv) {
    const unsigned long levels = argc > 1 ? strtoul(argv[1], NULL, 10) : 125;
    for (seed = 1; seed <= levels; seed++) {
        play_random_level(seed, 500, NULL);
    }
    return EXIT_SUCCESS;
}
