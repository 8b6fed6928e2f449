/* The step's sort, which is too hot for a heapsort: a least-significant-digit radix sort. It makes
 * only as many passes as the range of the keys needs. */
#include "core/world/step/phases.h"

enum {
    MOST_DIGIT_BITS = 11,
    FEW_KEYS = 32,
    PLACED_AT_ONCE = 256
};

static void insertion_sort(uint64_t *keys, size_t count) {
    for (size_t i = 1; i < count; i++) {
        const uint64_t key = keys[i];
        size_t j = i;
        for (; j > 0 && keys[j - 1] >> 32 > key >> 32; j--) {
            keys[j] = keys[j - 1];
        }
        keys[j] = key;
    }
}

static void sort_by_digit(const uint64_t *from, uint64_t *to, size_t count, uint64_t least,
                          int shift, int bits) {
    size_t starts[(1 << MOST_DIGIT_BITS) + 1];
    const size_t mask = ((size_t)1 << bits) - 1;
    memset(starts, 0, (mask + 2) * sizeof *starts);
    for (size_t i = 0; i < count; i++) {
        starts[((from[i] - least) >> shift & mask) + 1]++;
    }
    for (size_t digit = 0; digit < mask; digit++) {
        starts[digit + 1] += starts[digit];
    }
    /* A processor may hold a load back until it knows where all earlier stores go. So the places
     * of several keys are found before any key is stored. */
    for (size_t first = 0; first < count; first += PLACED_AT_ONCE) {
        const size_t batch = count - first < PLACED_AT_ONCE ? count - first : PLACED_AT_ONCE;
        size_t places[PLACED_AT_ONCE];
        for (size_t i = 0; i < batch; i++) {
            places[i] = starts[(from[first + i] - least) >> shift & mask]++;
        }
        for (size_t i = 0; i < batch; i++) {
            to[places[i]] = from[first + i];
        }
    }
}

void hmki_sort_keys(uint64_t *keys, size_t count, uint64_t *spare) {
    if (count <= FEW_KEYS) {
        insertion_sort(keys, count);
        return;
    }
    uint64_t *from = keys;
    uint64_t *to = spare;
    uint32_t least = UINT32_MAX;
    uint32_t most = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t key = (uint32_t)(from[i] >> 32);
        least = key < least ? key : least;
        most = key > most ? key : most;
    }
    const int range_bits = highest_bit((most - least) | 1) + 1;
    const int widest = min32(highest_bit(count) + 1, MOST_DIGIT_BITS);
    const int passes = (range_bits + widest - 1) / widest;
    const int bits = (range_bits + passes - 1) / passes;
    for (int pass = 0; pass < passes; pass++) {
        sort_by_digit(from, to, count, (uint64_t)least << 32, 32 + pass * bits, bits);
        uint64_t *const sorted = to;
        to = from;
        from = sorted;
    }
    if (from != keys) {
        memcpy(keys, from, count * sizeof *from);
    }
}
