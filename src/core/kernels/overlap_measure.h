/* Measuring an overlap for a contact: its count, centroid, bounds and normal, all in one pass.
 *
 * The first three are plain sums over the shared pixels. The normal is the direction in which B
 * should move for the count to fall fastest, so it is the opposite of the count's gradient. The
 * gradient is estimated by central differences. Each of eight small moves, the probes, is compared
 * with its opposite:
 *
 *   gradient = sum of  weight * move * (count after +move  -  count after -move)
 *
 * These are the moves, with B's own place at o. A digit is a probe with that weight, and a dash is
 * its opposite. The longer probes smooth the normal, which a stray pixel would otherwise sway.
 *
 *   . - . 1 .
 *   - - 2 1 1
 *   . - o 2 .
 *   - - - 1 1
 *   . - . 1 .
 *
 * That makes 17 counts, but each row is fetched from its mask only once. To move B up or down is to
 * AND its row with another of A's five nearest rows, and to move it sideways is to shift its word.
 * A shift must not push pixels out of the word, so a word carries 60 of B's columns, with 2 spare
 * on each side.
 *
 * shape/measure.c cuts the overlap into blocks of that width. Each kernel's `measure_block` adds
 * one block to the sums, with the helpers below. */
#ifndef HMKI_OVERLAP_MEASURE_H
#define HMKI_OVERLAP_MEASURE_H

#include "core/bits/mask_layout.h"

enum {
    PROBES = 8,
    PROBE_REACH = 2,                   /* the farthest that a probe moves along either axis */
    NEARBY_ROWS = 2 * PROBE_REACH + 1, /* the rows of A that one row of B can be moved onto */
    BLOCK_COLUMNS = 64 - 2 * PROBE_REACH,
    NARROW_COLUMNS = 32 - 2 * PROBE_REACH,
    BLOCK_ROWS = 120, /* few enough for a kernel to sum a block's gradient in lanes of 16 bits */
    BLOCK_ROWS_AT_ONCE = 4 /* a kernel may round a block's rows up to a multiple of this */
};

/* The bits of a word that hold a block's columns of B. */
#define BLOCK_BITS (UINT64_MAX >> 2 * PROBE_REACH << PROBE_REACH)

typedef struct {
    int x, y, weight;
} count_probe;

static const count_probe count_probes[PROBES] = {{1, 0, 2}, {0, 1, 2}, {1, 1, 1},  {1, -1, 1},
                                                 {2, 1, 1}, {1, 2, 1}, {2, -1, 1}, {1, -2, 1}};

/* All zero stands for no overlap. */
typedef struct {
    int64_t count;
    wide_vec sum; /* of the shared pixels' coordinates; divided by the count, it is the centroid */
    wide_vec gradient;
    wide_box bounds; /* round the shared pixels */
} overlap_sums;

/* One block: 64 columns of A and the same columns of B, from the block's lowest row upwards. Only
 * B's BLOCK_BITS count.
 *
 * A kernel reads A's rows PROBE_REACH farther below and above. It may also read up to three rows
 * past `rows`. The caller ensures that B is empty there, or out of every probe's reach. Where a
 * block starts to the left of a mask, that mask's `low_shift` is 64 (see shifted_rows). */
typedef struct {
    shifted_rows a, b;
    int32_t rows; /* at most BLOCK_ROWS */
    /* B is empty or out of reach past NARROW_COLUMNS, so a kernel may put two rows in a word. It
     * then rounds `rows` up to twice BLOCK_ROWS_AT_ONCE, and the caller allows for that too. */
    bool is_narrow;
    wide_vec at; /* where bit 0 of row 0 lies, in the coordinates of the sums */
} block_pair;

/* `change` is the count after the probe's move, less the count after the opposite move. */
static inline void add_to_gradient(overlap_sums *sums, const count_probe *probe, int64_t change) {
    sums->gradient =
        vec_plus(sums->gradient, vec_times((wide_vec){probe->x, probe->y}, change * probe->weight));
}

/* Adds a block's sums, which count from its own corner, to the total. That corner lies at `at`. */
HMKI_INLINE void add_sums(overlap_sums *sums, overlap_sums part, wide_vec at) {
    sums->gradient = vec_plus(sums->gradient, part.gradient);
    if (part.count > 0) {
        sums->count += part.count;
        sums->sum.x += part.sum.x + part.count * at.x;
        sums->sum.y += part.sum.y + part.count * at.y;
        sums->bounds = box_joined(sums->bounds, box_moved(part.bounds, at));
    }
}

/* The sum of the indices, 0 to 63, of a word's set bits, which is the sum of those pixels' x.
 *
 * An index is bit + 8 * byte, where `bit` is from 0 to 7, and so is a sum of some of 1, 2 and 4.
 * The patterns 0xAA, 0xCC and 0xF0 pick the pixels whose `bit` includes 1, 2 and 4. The first
 * multiplication adds up those weighted counts in the top byte. The second adds up each byte's
 * count times its number. */
HMKI_INLINE int64_t sum_of_bit_indices(uint64_t word) {
    const uint64_t within_bytes = bits_per_byte(word & 0xAAAAAAAAAAAAAAAA) +
                                  2 * bits_per_byte(word & 0xCCCCCCCCCCCCCCCC) +
                                  4 * bits_per_byte(word & 0xF0F0F0F0F0F0F0F0);
    return (int64_t)(within_bytes * 0x0101010101010101 >> 56) +
           (int64_t)(bits_per_byte(word) * 0x0001020304050607 >> 56) * 8;
}

/* Adds the pixels that A and B share in one row of a block. The AVX2 kernel has its own way. */
HMKI_INLINE void add_shared_word(overlap_sums *sums, uint64_t word, int64_t row) {
    if (word) {
        sums->count += count_bits(word);
        sums->sum =
            vec_plus(sums->sum, (wide_vec){sum_of_bit_indices(word), count_bits(word) * row});
        sums->bounds = box_joined(sums->bounds, bounds_of_word((wide_vec){0, row}, word));
    }
}

#endif
