/* The kernel in plain C. Loops have fixed lengths and no branches, so compilers vectorise them. */
#include "pair_search.h"

static inline bool plain_hulls_meet(const hmk_mask *a, const hmk_mask *b, hmk_vec offset) {
    int32_t signs = 0;
    for (int axis = 0; axis < HULL_AXES; axis++) {
        const int32_t shift = hull_axis_x[axis] * offset.x + hull_axis_y[axis] * offset.y;
        signs |= (a->hull_high[axis] - b->hull_low[axis] - shift) |
                 (b->hull_high[axis] + shift - a->hull_low[axis]);
    }
    return signs >= 0;
}

/* Only the wide box of each against the tall box of the other: all sixteen pairs do not pay. */
static inline bool plain_cores_meet(const hmk_mask *a, const hmk_mask *b, hmk_vec offset) {
    int32_t signs = 0;
    for (int i = 0; i < CORE_BOXES; i++) {
        const int j = CORE_BOXES - 1 - i;
        signs |= (a->core_x0[i] - b->core_x1[j] - offset.x) &
                 (b->core_x0[j] + offset.x - a->core_x1[i]) &
                 (a->core_y0[i] - b->core_y1[j] - offset.y) &
                 (b->core_y0[j] + offset.y - a->core_y1[i]);
    }
    return signs < 0;
}

/* Where a band's spans or runs meet, row by row; first equals end where they do not. */
typedef struct {
    int16_t first[BAND_ROWS], end[BAND_ROWS];
} plain_band;

static inline plain_band plain_shared(const mask_pair *pair, int32_t row, row_end kind) {
    const int16_t *left_first = left_ends(pair, kind, row);
    const int16_t *left_end = left_ends(pair, kind + 1, row);
    const int16_t *right_first = right_ends(pair, kind, row);
    const int16_t *right_end = right_ends(pair, kind + 1, row);
    const int16_t gap = (int16_t)pair->gap;
    plain_band band;
    for (int i = 0; i < BAND_ROWS; i++) {
        band.first[i] = max16((int16_t)(left_first[i] - gap), right_first[i]);
        band.end[i] = max16(min16((int16_t)(left_end[i] - gap), right_end[i]), band.first[i]);
    }
    return band;
}

static inline bool plain_band_meets(const mask_pair *pair, int32_t row, row_end kind) {
    const plain_band band = plain_shared(pair, row, kind);
    int16_t any = 0;
    for (int i = 0; i < BAND_ROWS; i++) {
        any = (int16_t)(any | (band.end[i] ^ band.first[i]));
    }
    return any != 0;
}

static inline band_estimate plain_estimate_band(const mask_pair *pair, int32_t row) {
    const plain_band spans = plain_shared(pair, row, SPAN_FIRST);
    const plain_band runs = plain_shared(pair, row, RUN_FIRST);
    int32_t most = 0;
    int32_t least = 0;
    for (int i = 0; i < BAND_ROWS; i++) {
        most += (uint16_t)(spans.end[i] - spans.first[i]);
        least += (uint16_t)(runs.end[i] - runs.first[i]);
    }
    return (band_estimate){most == least, least};
}

static inline row_span plain_band_columns(const mask_pair *pair, int32_t row) {
    const plain_band band = plain_shared(pair, row, SPAN_FIRST);
    int16_t first = INT16_MAX;
    int16_t end = 0;
    for (int i = 0; i < BAND_ROWS; i++) {
        const int16_t apart = (int16_t)(band.first[i] == band.end[i] ? INT16_MAX : 0);
        first = min16(first, (int16_t)(band.first[i] | apart));
        end = max16(end, (int16_t)(band.end[i] & ~apart));
    }
    return (row_span){first, end};
}

static inline uint64_t plain_shared_word(stripe_pair stripes, int i) {
    return stripes.right[i] &
           (stripes.low[i] >> stripes.shift | stripes.high[i] << 1 << (63 - stripes.shift));
}

static inline bool plain_band_bits_meet(stripe_pair stripes) {
    uint64_t any = 0;
    for (int i = 0; i < BAND_ROWS; i++) {
        any |= plain_shared_word(stripes, i);
    }
    return any != 0;
}

/* A byte's counts from all the rows of a band still fit in that byte. */
static inline int32_t plain_count_band_bits(stripe_pair stripes) {
    uint64_t bytes = 0;
    for (int i = 0; i < BAND_ROWS; i++) {
        bytes += bits_per_byte(plain_shared_word(stripes, i));
    }
    const uint64_t pairs = (bytes & 0x00FF00FF00FF00FF) + (bytes >> 8 & 0x00FF00FF00FF00FF);
    return (int32_t)(pairs * 0x0001000100010001 >> 48);
}

static inline bool plain_tiny_bits_meet(const uint64_t *left, const uint64_t *right, int32_t gap) {
    uint64_t any = 0;
    for (int i = 0; i < TINY_SIDE; i++) {
        any |= left[i] >> gap & right[i];
    }
    return any != 0;
}

/* Two tiny rows fit in a word. */
static inline int32_t plain_count_tiny_bits(const uint64_t *left, const uint64_t *right,
                                            int32_t gap) {
    uint64_t bytes = 0;
    for (int i = 0; i < TINY_SIDE / 2; i++) {
        const int j = i + TINY_SIDE / 2;
        bytes += bits_per_byte((left[i] >> gap & right[i]) | (left[j] >> gap & right[j]) << 32);
    }
    const uint64_t pairs = (bytes & 0x00FF00FF00FF00FF) + (bytes >> 8 & 0x00FF00FF00FF00FF);
    return (int32_t)(pairs * 0x0001000100010001 >> 48);
}

static const pair_steps plain_steps = {
    plain_hulls_meet,      plain_cores_meet,     plain_band_meets,
    plain_estimate_band,   plain_band_columns,   plain_band_bits_meet,
    plain_count_band_bits, plain_tiny_bits_meet, plain_count_tiny_bits};

static bool plain_overlaps(const hmk_mask *a, hmk_vec a_at, const hmk_mask *b, hmk_vec b_at) {
    return search_overlap(&plain_steps, a, a_at, b, b_at);
}

static int64_t plain_count(const hmk_mask *a, hmk_vec a_at, const hmk_mask *b, hmk_vec b_at) {
    return count_overlap(&plain_steps, a, a_at, b, b_at);
}

static uint64_t plain_pack_rgba(const uint8_t *rgba, int32_t count, const hmk_mask_options *rule) {
    const uint32_t key = rule->use_key ? rule->key : UINT32_MAX;
    uint64_t word = 0;
    for (int32_t i = 0; i < count; i++, rgba += 4) {
        const uint32_t colour = (uint32_t)rgba[0] << 16 | (uint32_t)rgba[1] << 8 | rgba[2];
        word |= (uint64_t)((rgba[3] >= rule->min_alpha) & (colour != key)) << i;
    }
    return word;
}

const kernel_table hmki_portable_kernel = {"portable", plain_overlaps, plain_count,
                                           plain_pack_rgba};
