/* The inside of a mask. docs/how-it-works.md has drawings of all of this.
 *
 * Coordinates here are local: they count from the lowest, leftmost corner of the extent.
 *
 * The bits are cut into upright stripes, 64 pixels wide, with one word for each row of a stripe and
 * the leftmost pixel in its lowest bit. A stripe's rows are adjacent in memory, so one vector holds
 * several rows that all need the same shift. PADDING_ROWS empty rows follow each stripe, so a loop
 * can take whole vectors and run past the top.
 *
 * The rest of the struct summarises the bits, so that most queries never read them. Each summary
 * errs in one known direction:
 *
 *   - the bounds, the k-DOP and each row's span hold every solid pixel, so they can prove a miss;
 *   - the inner boxes and each row's run hold only solid pixels, so they can prove a hit.
 */
#ifndef HMKI_MASK_LAYOUT_H
#define HMKI_MASK_LAYOUT_H

#include "core/base/arithmetic.h"
#include "core/base/compiler.h"

#include <hitmask/mask.h>

enum {
    BATCH_ROWS = 16,   /* kernels take this many rows at once */
    PADDING_ROWS = 32, /* empty rows after each stripe, and after each array of row ends */
    TINY_SIDE = 32,    /* a mask no larger than this also has `tiny_rows` */
    KDOP_AXES = 16,
    LARGEST_KDOP_SIDE = INT16_MAX / 5, /* past this, projections need more than 16 bits */
    INNER_BOXES = 4,
    INNER_BOX_PAIRS = INNER_BOXES * INNER_BOXES
};

/* A k-DOP (discrete oriented polytope) is a bounding box with more sides. It stores how far the
 * solid pixels reach along each of these axes, on which the pixel (x, y) projects to
 * x * kdop_axis_x + y * kdop_axis_y. Two masks cannot overlap if their ranges are apart on any. */
static const int16_t kdop_axis_x[KDOP_AXES] = {1, 0, 1, 1, 2, 1, 2, 1, 4, 1, 4, 1, 3, 2, 3, 2};
static const int16_t kdop_axis_y[KDOP_AXES] = {0, 1, 1,  -1, 1, 2, -1, -2,
                                               1, 4, -1, -4, 2, 3, -2, -3};

/* The values are chosen so that ORing two masks' classes gives the larger, which is the pair's. */
typedef enum {
    SIZE_TINY = 0, /* it has `tiny_rows` */
    SIZE_USUAL = 1,
    SIZE_HUGE = 3 /* it has no k-DOP */
} size_class;

/* A mask's inner boxes, which are wholly solid, laid out as the lanes of four vectors. An unused
 * box has its sides in the wrong order, so it meets nothing. */
typedef struct {
    int16_t x0[INNER_BOX_PAIRS], y0[INNER_BOX_PAIRS], x1[INNER_BOX_PAIRS], y1[INNER_BOX_PAIRS];
} inner_box_lanes;

/* The columns [first, end) of one row. */
typedef struct {
    int32_t first, end;
} row_range;

/* Each row is summarised by four columns, its row ends. Its span goes from its first solid pixel to
 * its last. Its run is a range without gaps: the longest, though after an edit it may be a shorter
 * one. An empty row has all four zero.
 *
 *   row   . . # # . . # # # # . # . .
 *   span      [-----------------]
 *   run               [-----]
 */
typedef enum {
    SPAN_FIRST,
    SPAN_END,
    RUN_FIRST,
    RUN_END,
    ROW_END_KINDS
} row_end;

struct hmk_mask {
    hmk_rect extent; /* counted from the origin */
    size_class size;
    int32_t stride; /* rows from one stripe, or one kind of row end, to the next */
    int32_t stripes;
    hmk_rect bounds; /* round the solid pixels, in local coordinates */
    uint64_t *words;
    int16_t *row_ends;
    /* The least and the greatest projection of a solid pixel. Erasing leaves them too wide. */
    int16_t kdop_low[KDOP_AXES], kdop_high[KDOP_AXES];
    /* The same four boxes twice: in the order 0 1 2 3 0 1 2 3 and so on, and in the order 0 0 0 0 1
     * 1 1 1 and so on. One comparison of vectors then tries each box of A with each of B. */
    inner_box_lanes inner_as_a, inner_as_b;
    int64_t count;
    hmk_allocator allocator;
};

/* A tiny mask keeps a second copy of its rows, in 32 bits each, with TINY_SIDE empty rows below and
 * above. Any two such masks can then be ANDed whole, with no clipping to their overlap. */
static inline uint32_t *tiny_rows(const hmk_mask *mask) {
    return (uint32_t *)(mask + 1) + TINY_SIDE;
}

static inline uint64_t *word_at(const hmk_mask *mask, int32_t stripe, int32_t y) {
    HMKI_ASSERT(stripe >= 0 && stripe <= mask->stripes);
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

/* Sets up a mask in a zeroed block of size_of_mask bytes. Summarise it before it is queried. */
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
    HMKI_ASSERT(y >= 0 && y < mask->stride);
    return (row_range){row_ends(mask, SPAN_FIRST)[y], row_ends(mask, SPAN_END)[y]};
}

static inline row_range run_of_row(const hmk_mask *mask, int32_t y) {
    HMKI_ASSERT(y >= 0 && y < mask->stride);
    return (row_range){row_ends(mask, RUN_FIRST)[y], row_ends(mask, RUN_END)[y]};
}

/* Where the local pixel (0, 0) lies, counted from the mask's origin. */
static inline wide_vec corner_of(const hmk_mask *mask) {
    return (wide_vec){mask->extent.x, mask->extent.y};
}

static inline bool pixel_at(const hmk_mask *mask, int64_t x, int64_t y) {
    return x >= 0 && x < mask->extent.w && y >= 0 && y < mask->extent.h &&
           (*word_at(mask, (int32_t)(x >> 6), (int32_t)y) >> (x & 63) & 1);
}

/* The 64 pixels from (x, y) rightwards. Those outside the mask are empty. */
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

/* A way to read 64 pixels of row after row, from a column that need not start a stripe. They lie in
 * two neighbouring stripes, so row i is low[i] >> low_shift | high[i] << high_shift. A shift by 64
 * must give zero, as vector shifts do. */
typedef struct {
    const uint64_t *low, *high;
    int32_t low_shift, high_shift;
} shifted_rows;

/* The rows from y upwards, read from column x. In the last stripe there is no `high`, which is
 * arranged without a branch. */
HMKI_INLINE shifted_rows rows_from(const hmk_mask *mask, int32_t x, int32_t y) {
    HMKI_ASSERT(x >= 0 && x < mask->extent.w);
    const int32_t has_high = -((x >> 6) + 1 < mask->stripes);
    const uint64_t *low = word_at(mask, x >> 6, y);
    return (shifted_rows){low, low + (mask->stride & has_high), x & 63, 64 - (x & 63 & has_high)};
}

/* C does not define a shift by 64, so `high` is shifted in two parts. */
HMKI_INLINE uint64_t shifted_row(shifted_rows rows, ptrdiff_t row) {
    return rows.low[row] >> rows.low_shift | rows.high[row] << 1 << (rows.high_shift - 1);
}

/* A word with the bits [first, end) set. The range may reach outside 0 to 64. */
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
    HMKI_ASSERT(from >= 0 && to <= mask->extent.w);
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

/* Changes only the bits, so summarise the mask afterwards. */
static inline void write_range(hmk_mask *mask, int32_t y, row_range columns, bool solid) {
    HMKI_ASSERT(y >= 0 && y < mask->extent.h && columns.first >= 0 &&
                columns.end <= mask->extent.w);
    for (int32_t x = columns.first & ~63; x < columns.end; x += 64) {
        uint64_t *word = word_at(mask, x >> 6, y);
        const uint64_t bits = bits_between(columns.first - x, columns.end - x);
        *word = solid ? *word | bits : *word & ~bits;
    }
}

/* Packed rows are the format of hmk_mask_from_rows and of mask files: 32 pixels to a word. */
static inline size_t packed_word_count(hmk_rect extent) {
    return (size_t)((extent.w + 31) / 32) * (size_t)extent.h;
}

/* Adds a word of packed rows to a mask that is being made, and drops its bits past the width. */
static inline void put_packed_word(hmk_mask *mask, int32_t x, int32_t y, uint32_t word) {
    *word_at(mask, x / 64, y) |= (word & bits_between(0, mask->extent.w - x)) << (x & 32);
}

/* The extent of a mask that is to hold these bounds. Even an empty mask has one pixel. */
static inline wide_box extent_for(wide_box bounds) {
    return box_is_empty(bounds) ? (wide_box){0, 0, 1, 1} : bounds;
}

static inline bool is_within_limits(wide_box extent) {
    HMKI_ASSERT(!box_is_empty(extent));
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

/* Destroys a mask that cannot be finished because memory ran out. */
static inline hmk_status abandon_mask(hmk_mask **out) {
    hmk_mask_destroy(*out);
    *out = NULL;
    return HMK_ERROR_MEMORY;
}

#endif
