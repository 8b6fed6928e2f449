/* The inside of a mask. Coordinates here are local: they count from the extent's lowest corner.
 *
 * Bits lie in stripes 64 pixels wide. A stripe's rows are adjacent in memory, so one vector holds
 * several rows that all need the same shift. Zero rows follow each stripe, so a loop may run past
 * the top. The rest of the struct summarises the bits, so that most queries never read them. */
#ifndef HMKI_MASK_LAYOUT_H
#define HMKI_MASK_LAYOUT_H

#include "core/base/arithmetic.h"
#include "core/base/compiler.h"

#include <hitmask/mask.h>

enum {
    BATCH_ROWS = 16,   /* rows that kernels take at once */
    PADDING_ROWS = 32, /* zero rows after each stripe and each array of row ends */
    TINY_SIDE = 32,
    KDOP_AXES = 16,
    LARGEST_KDOP_SIDE =
        INT16_MAX / 5, /* past this, projections onto the axes need more than 16 bits */
    INNER_BOXES = 4,
    INNER_BOX_PAIRS = INNER_BOXES * INNER_BOXES
};

static const int16_t kdop_axis_x[KDOP_AXES] = {1, 0, 1, 1, 2, 1, 2, 1, 4, 1, 4, 1, 3, 2, 3, 2};
static const int16_t kdop_axis_y[KDOP_AXES] = {0, 1, 1,  -1, 1, 2, -1, -2,
                                               1, 4, -1, -4, 2, 3, -2, -3};

/* ORing two masks' classes gives the class of the pair. */
typedef enum {
    SIZE_TINY = 0, /* it has `tiny_rows` */
    SIZE_USUAL = 1,
    SIZE_HUGE = 3 /* it has no hull */
} size_class;

/* Wholly solid boxes, each listed several times. An unused one is inside out, and meets nothing. */
typedef struct {
    int16_t x0[INNER_BOX_PAIRS], y0[INNER_BOX_PAIRS], x1[INNER_BOX_PAIRS], y1[INNER_BOX_PAIRS];
} inner_box_lanes;

/* The columns [first, end) of one row. */
typedef struct {
    int32_t first, end;
} row_range;

/* A row's span holds all its solid pixels and no empty one at either end. Its run is wholly
 * solid, and the longest such until an edit. An empty row has all four zero. */
typedef enum {
    SPAN_FIRST,
    SPAN_END,
    RUN_FIRST,
    RUN_END,
    ROW_END_KINDS
} row_end;

struct hmk_mask {
    hmk_rect extent;
    size_class size;
    int32_t stride; /* rows from one stripe, or one kind of row end, to the next */
    int32_t stripes;
    hmk_rect bounds;
    uint64_t *words;
    int16_t *row_ends;
    /* No solid pixel projects outside these onto the hull's axes. Erasing leaves them loose. */
    int16_t kdop_low[KDOP_AXES], kdop_high[KDOP_AXES];
    /* As A the order is 0 1 2 3 0 1 ..., and as B 0 0 0 0 1 1 ..., so each pair gets a lane. */
    inner_box_lanes inner_as_a, inner_as_b;
    int64_t count;
    hmk_allocator allocator;
};

/* A tiny mask has its rows once more, in 32 bits, with TINY_SIDE zero rows on each side. Any two
 * such masks can be ANDed whole, with nothing to clip. */
static inline uint32_t *tiny_rows(const hmk_mask *mask) {
    return (uint32_t *)(mask + 1) + TINY_SIDE;
}

static inline uint64_t *word_at(const hmk_mask *mask, int32_t stripe, int32_t y) {
    return mask->words + (ptrdiff_t)stripe * mask->stride + y;
}

static inline int16_t *row_ends(const hmk_mask *mask, row_end kind) {
    return mask->row_ends + (ptrdiff_t)kind * mask->stride;
}

static inline size_t size_of_tiny_rows(hmk_rect extent) {
    return max32(extent.w, extent.h) <= TINY_SIDE ? 3 * sizeof(uint32_t[TINY_SIDE]) : 0;
}

/* The header, the row ends and the bits share one block, in the order that queries read them. */
static inline size_t size_of_mask(hmk_rect extent) {
    const size_t row_size =
        ROW_END_KINDS * sizeof(int16_t) + (size_t)(extent.w + 63) / 64 * sizeof(uint64_t);
    return sizeof(hmk_mask) + size_of_tiny_rows(extent) +
           (size_t)(extent.h + PADDING_ROWS) * row_size;
}

/* In such a block, zeroed. Summarise it afterwards. */
static inline void lay_out_mask(hmk_mask *mask, hmk_rect extent) {
    const int32_t side = max32(extent.w, extent.h);
    mask->extent = extent;
    mask->stripes = (extent.w + 63) / 64;
    mask->stride = extent.h + PADDING_ROWS;
    mask->size = side <= TINY_SIDE ? SIZE_TINY : side <= LARGEST_KDOP_SIDE ? SIZE_USUAL : SIZE_HUGE;
    mask->row_ends = (int16_t *)(mask + 1) + size_of_tiny_rows(extent) / sizeof(int16_t);
    mask->words = (uint64_t *)(void *)row_ends(mask, ROW_END_KINDS);
}

static inline row_range span_of_row(const hmk_mask *mask, int32_t y) {
    return (row_range){row_ends(mask, SPAN_FIRST)[y], row_ends(mask, SPAN_END)[y]};
}

static inline row_range run_of_row(const hmk_mask *mask, int32_t y) {
    return (row_range){row_ends(mask, RUN_FIRST)[y], row_ends(mask, RUN_END)[y]};
}

static inline wide_vec corner_of(const hmk_mask *mask) {
    return (wide_vec){mask->extent.x, mask->extent.y};
}

static inline bool pixel_at(const hmk_mask *mask, int64_t x, int64_t y) {
    return x >= 0 && x < mask->extent.w && y >= 0 && y < mask->extent.h &&
           (*word_at(mask, (int32_t)(x >> 6), (int32_t)y) >> (x & 63) & 1);
}

/* The 64 pixels from (x, y) rightwards, anywhere. */
static inline uint64_t pixels_from(const hmk_mask *mask, int64_t x, int64_t y) {
    if (x <= -64 || x >= mask->extent.w || y < 0 || y >= mask->extent.h) {
        return 0;
    }
    if (x < 0) {
        return mask->words[y] << -x;
    }
    const int32_t stripe = (int32_t)(x >> 6);
    const uint64_t *word = word_at(mask, stripe, (int32_t)y);
    const uint64_t next = stripe + 1 < mask->stripes ? word[mask->stride] : 0;
    return *word >> (x & 63) | next << 1 << (63 - (x & 63));
}

/* The 64 pixels from x rightwards are low >> low_shift | high << high_shift, row by row, where a
 * shift by 64 gives zero. */
typedef struct {
    const uint64_t *low, *high;
    int32_t low_shift, high_shift;
} shifted_rows;

/* The pixel (x, y) lies within the mask. */
HMKI_INLINE shifted_rows rows_from(const hmk_mask *mask, int32_t x, int32_t y) {
    const int32_t has_high = -((x >> 6) + 1 < mask->stripes);
    const uint64_t *low = word_at(mask, x >> 6, y);
    return (shifted_rows){low, low + (mask->stride & has_high), x & 63, 64 - (x & 63 & has_high)};
}

HMKI_INLINE uint64_t shifted_row(shifted_rows rows, ptrdiff_t row) {
    return rows.low[row] >> rows.low_shift | rows.high[row] << 1 << (rows.high_shift - 1);
}

/* A word with the bits [first, end) set, as far as it has them. */
static inline uint64_t bits_between(int64_t first, int64_t end) {
    first = max64(first, 0);
    end = min64(end, 64);
    return first < end ? UINT64_MAX >> (64 - (end - first)) << first : 0;
}

/* The box round the set bits of a word that lies at `at`. The word must not be zero. */
static inline wide_box bounds_of_word(wide_vec at, uint64_t word) {
    return (wide_box){at.x + lowest_bit(word), at.y, at.x + highest_bit(word) + 1, at.y + 1};
}

/* The first column in [from, to) whose pixel is `solid`, or `to`. Both lie within the width. */
static inline int32_t find_pixel(const hmk_mask *mask, int32_t y, int32_t from, int32_t to,
                                 bool solid) {
    const uint64_t flip = solid ? 0 : UINT64_MAX;
    for (int32_t x = from; x < to; x = (x | 63) + 1) {
        const uint64_t word = (*word_at(mask, x >> 6, y) ^ flip) >> (x & 63);
        if (word) {
            return min32(x + lowest_bit(word), to);
        }
    }
    return to;
}

/* One past the last column in [from, to) whose pixel is `solid`, or `from`. */
static inline int32_t find_pixel_back(const hmk_mask *mask, int32_t y, int32_t from, int32_t to,
                                      bool solid) {
    const uint64_t flip = solid ? 0 : UINT64_MAX;
    for (int32_t x = to - 1; x >= from; x = (x & ~63) - 1) {
        const uint64_t word = (*word_at(mask, x >> 6, y) ^ flip) << (63 - (x & 63));
        if (word) {
            return max32(x - 62 + highest_bit(word), from);
        }
    }
    return from;
}

/* Moves `run` to the next run of `solid` pixels in [run->end, to). */
static inline bool next_run(const hmk_mask *mask, int32_t y, int32_t to, bool solid,
                            row_range *run) {
    run->first = find_pixel(mask, y, run->end, to, solid);
    run->end = find_pixel(mask, y, run->first, to, !solid);
    return run->first < to;
}

/* Changes bits alone: summarise afterwards. */
static inline void write_range(hmk_mask *mask, int32_t y, row_range span, bool solid) {
    for (int32_t x = span.first & ~63; x < span.end; x += 64) {
        uint64_t *word = word_at(mask, x >> 6, y);
        const uint64_t bits = bits_between(span.first - x, span.end - x);
        *word = solid ? *word | bits : *word & ~bits;
    }
}

static inline size_t packed_word_count(hmk_rect extent) {
    return (size_t)((extent.w + 31) / 32) * (size_t)extent.h;
}

/* Adds a word of packed rows, less its spare bits, to a mask that is being made. */
static inline void put_packed_word(hmk_mask *mask, int32_t x, int32_t y, uint32_t word) {
    *word_at(mask, x / 64, y) |= (word & bits_between(0, mask->extent.w - x)) << (x & 32);
}

/* A mask has at least one pixel, even to hold nothing. */
static inline wide_box extent_for(wide_box bounds) {
    return box_is_empty(bounds) ? (wide_box){0, 0, 1, 1} : bounds;
}

/* For an extent that is not empty. */
static inline bool is_within_limits(wide_box extent) {
    const int64_t width = extent.x1 - extent.x0;
    const int64_t height = extent.y1 - extent.y0;
    return width <= HMK_MAX_SIDE && height <= HMK_MAX_SIDE && width * height <= HMK_MAX_PIXELS &&
           abs64(extent.x0) <= HMK_MAX_ORIGIN && abs64(extent.y0) <= HMK_MAX_ORIGIN;
}

/* Whether a mask can have this extent, counted from its origin. */
hmk_status hmki_check_extent(wide_box extent);

/* An empty mask, ready to query. */
hmk_status hmki_new_mask(wide_box extent, const hmk_allocator *allocator, hmk_mask **out);

/* The options with their defaults filled in; false if they are not valid. */
bool hmki_mask_options(const hmk_mask_options *given, hmk_mask_options *out);

/* Clears the result of a call that makes a mask, and checks that it has what it needs. */
static inline bool begin_making(hmk_mask **out, bool arguments_are_valid) {
    if (out) {
        *out = NULL;
    }
    return out && arguments_are_valid;
}

/* Gives up on a mask for want of memory to finish it. */
static inline hmk_status abandon_mask(hmk_mask **out) {
    hmk_mask_destroy(*out);
    *out = NULL;
    return HMK_ERROR_MEMORY;
}

#endif
