#include "core/bits/summary.h"

#include <string.h>

enum {
    RUN_SEARCH_MARGIN = 64 /* columns to each side of an edit in which a longer run is looked for */
};

static void store_row(hmk_mask *mask, int32_t y, row_range span, row_range run) {
    if (span.first >= span.end) {
        span = (row_range){0, 0};
    }
    if (run.first >= run.end) {
        run = (row_range){0, 0};
    }
    row_ends(mask, SPAN_FIRST)[y] = (int16_t)span.first;
    row_ends(mask, SPAN_END)[y] = (int16_t)span.end;
    row_ends(mask, RUN_FIRST)[y] = (int16_t)run.first;
    row_ends(mask, RUN_END)[y] = (int16_t)run.end;
    if (mask->size == SIZE_TINY) {
        tiny_rows(mask)[y] = (uint32_t)mask->words[y];
    }
}

static row_range longer_range(row_range a, row_range b) {
    return b.end - b.first > a.end - a.first ? b : a;
}

static row_range shared_range(row_range a, row_range b) {
    return (row_range){max32(a.first, b.first), min32(a.end, b.end)};
}

typedef struct {
    row_range span, longest;
    int32_t count;
} row_summary;

HMKI_INLINE void add_run(row_summary *row, row_range run) {
    row->span = (row_range){min32(row->span.first, run.first), run.end};
    row->longest = longer_range(row->longest, run);
    row->count += run.end - run.first;
}

HMKI_INLINE int32_t take_lowest_bit(uint64_t *word) {
    const int32_t bit = lowest_bit(*word);
    *word &= *word - 1;
    return bit;
}

/* XORing a word with itself shifted by one leaves a bit wherever a run starts or ends, so the work
 * follows the number of runs. `carry` says that a run goes on from the word before. */
HMKI_INLINE row_summary summarise_row(const uint64_t *word, ptrdiff_t stride, int32_t stripes) {
    row_summary row = {{INT32_MAX, 0}, {0, 0}, 0};
    int32_t first = 0;
    uint64_t carry = 0;
    for (int32_t stripe = 0; stripe < stripes; stripe++) {
        const uint64_t bits = word[stripe * stride];
        uint64_t edges = bits ^ (bits << 1 | carry);
        if (carry && edges) {
            add_run(&row, (row_range){first, stripe * 64 + take_lowest_bit(&edges)});
        }
        while (edges) {
            first = stripe * 64 + take_lowest_bit(&edges);
            if (edges) {
                add_run(&row, (row_range){first, stripe * 64 + take_lowest_bit(&edges)});
            }
        }
        carry = bits >> 63;
    }
    if (carry) {
        add_run(&row, (row_range){first, stripes * 64});
    }
    row.span.first = min32(row.span.first, row.span.end);
    return row;
}

/* Stores the row ends and the count, and returns the first row that has the longest run. */
HMKI_INLINE int32_t summarise_rows(hmk_mask *mask, int32_t stripes) {
    const uint64_t *words = mask->words;
    int16_t *ends = mask->row_ends;
    const ptrdiff_t stride = mask->stride;
    const int32_t height = mask->extent.h;
    int64_t count = 0;
    int32_t best_y = 0;
    int32_t best_length = 0;
    for (int32_t y = 0; y < height; y++) {
        const row_summary row = summarise_row(words + y, stride, stripes);
        ends[SPAN_FIRST * stride + y] = (int16_t)row.span.first;
        ends[SPAN_END * stride + y] = (int16_t)row.span.end;
        ends[RUN_FIRST * stride + y] = (int16_t)row.longest.first;
        ends[RUN_END * stride + y] = (int16_t)row.longest.end;
        count += row.count;
        best_y = row.longest.end - row.longest.first > best_length ? y : best_y;
        best_length = max32(best_length, row.longest.end - row.longest.first);
    }
    mask->count = count;
    return best_y;
}

/* Widens the k-DOP to hold some rows. No axis points to the left, so a row's least projection is
 * that of its first pixel, and its greatest that of its last. Working on local copies in 16 bits
 * lets the compiler take all axes in a vector or two. */
static void widen_kdop(hmk_mask *mask, int32_t from_y, int32_t to_y) {
    int16_t low[KDOP_AXES];
    int16_t high[KDOP_AXES];
    memcpy(low, mask->kdop_low, sizeof low);
    memcpy(high, mask->kdop_high, sizeof high);
    for (int32_t y = from_y; y < to_y && mask->size != SIZE_HUGE; y++) {
        const row_range span = span_of_row(mask, y);
        if (span.end == 0) {
            continue;
        }
        const int16_t row = (int16_t)y;
        const int16_t first = (int16_t)span.first;
        const int16_t last = (int16_t)(span.end - 1);
        HMKI_KEEP_LOOP
        for (int axis = 0; axis < KDOP_AXES; axis++) {
            const int32_t base = kdop_axis_y[axis] * row;
            low[axis] = min16(low[axis], (int16_t)(base + kdop_axis_x[axis] * first));
            high[axis] = max16(high[axis], (int16_t)(base + kdop_axis_x[axis] * last));
        }
    }
    memcpy(mask->kdop_low, low, sizeof low);
    memcpy(mask->kdop_high, high, sizeof high);
}

/* Shrinks the k-DOP to the one pixel `seed`, except along x, where its ends are put in the wrong
 * order. It then meets nothing, as an empty mask's should, until widen_kdop adds a row. */
static void reset_kdop(hmk_mask *mask, hmk_vec seed) {
    for (int axis = 0; axis < KDOP_AXES; axis++) {
        mask->kdop_low[axis] = mask->kdop_high[axis] =
            (int16_t)(kdop_axis_x[axis] * seed.x + kdop_axis_y[axis] * seed.y);
    }
    mask->kdop_low[0] = 2 * LARGEST_KDOP_SIDE;
    mask->kdop_high[0] = -LARGEST_KDOP_SIDE;
}

/* Builds the k-DOP afresh, from the mask's first solid pixel. */
static void start_kdop(hmk_mask *mask) {
    reset_kdop(mask, (hmk_vec){span_of_row(mask, mask->bounds.y).first, mask->bounds.y});
    widen_kdop(mask, mask->bounds.y, mask->bounds.y + mask->bounds.h);
}

/* Narrows a box round the solid pixels to the rows that have any. */
static wide_box trim_rows(const hmk_mask *mask, wide_box box) {
    const int16_t *ends = row_ends(mask, SPAN_END);
    while (box.y0 < box.y1 && ends[box.y0] == 0) {
        box.y0++;
    }
    while (box.y0 < box.y1 && ends[box.y1 - 1] == 0) {
        box.y1--;
    }
    return box;
}

/* Narrows such a box to the columns that have any, which takes a look at every row. */
static wide_box trim_columns(const hmk_mask *mask, wide_box box) {
    const int16_t *firsts = row_ends(mask, SPAN_FIRST);
    const int16_t *ends = row_ends(mask, SPAN_END);
    int16_t first = INT16_MAX;
    int16_t end = 0;
    for (int64_t y = box.y0; y < box.y1; y++) {
        first = min16(first, (int16_t)(firsts[y] | (ends[y] ? 0 : INT16_MAX)));
        end = max16(end, ends[y]);
    }
    return (wide_box){first, box.y0, end, box.y1};
}

static void store_lane(inner_box_lanes *lanes, int lane, wide_box box) {
    lanes->x0[lane] = (int16_t)box.x0;
    lanes->y0[lane] = (int16_t)box.y0;
    lanes->x1[lane] = (int16_t)box.x1;
    lanes->y1[lane] = (int16_t)box.y1;
}

static void store_inner_box(hmk_mask *mask, int index, wide_box box) {
    if (box_is_empty(box)) {
        box = (wide_box){INT16_MAX, INT16_MAX, 0, 0};
    }
    for (int other = 0; other < INNER_BOXES; other++) {
        store_lane(&mask->inner_as_a, other * INNER_BOXES + index, box);
        store_lane(&mask->inner_as_b, index * INNER_BOXES + other, box);
    }
}

/* Starts from the longest run and adds a row at a time, above or below, whichever narrows the box
 * less. The box is stored just before its width falls to 14, 10, 5 and 0 sixteenths of the run's.
 * That gives boxes from wide to tall, and a wide box of one mask crosses a tall box of another at
 * many offsets. */
static void find_inner_boxes(hmk_mask *mask, int32_t longest_y) {
    static const int32_t least_sixteenths[INNER_BOXES] = {14, 10, 5, 0};
    int32_t bottom = longest_y;
    int32_t top = bottom + 1;
    row_range columns = run_of_row(mask, bottom);
    const int32_t full_width = columns.end - columns.first;
    for (int index = 0; index < INNER_BOXES; index++) {
        for (;;) {
            const row_range above = shared_range(columns, run_of_row(mask, top));
            const row_range below = bottom > 0 ? shared_range(columns, run_of_row(mask, bottom - 1))
                                               : (row_range){0, 0};
            const bool upwards = above.end - above.first >= below.end - below.first;
            const row_range next = upwards ? above : below;
            if ((next.end - next.first) * 16 <= full_width * least_sixteenths[index]) {
                break;
            }
            columns = next;
            top += upwards;
            bottom -= !upwards;
        }
        store_inner_box(mask, index, (wide_box){columns.first, bottom, columns.end, top});
    }
}

void hmki_summarise_empty(hmk_mask *mask) {
    reset_kdop(mask, (hmk_vec){0, 0});
    for (int index = 0; index < INNER_BOXES; index++) {
        store_inner_box(mask, index, (wide_box){0, 0, 0, 0});
    }
}

/* For assertions: whether some rows' ends, and the bounds, agree with the bits. */
static inline bool rows_are_summarised(const hmk_mask *mask, int32_t from_y, int32_t to_y) {
    const int32_t width = mask->extent.w;
    for (int32_t y = from_y; y < to_y; y++) {
        const row_range span = span_of_row(mask, y);
        const row_range run = run_of_row(mask, y);
        if (span.first != find_pixel(mask, y, 0, width, true) % width ||
            span.end != find_pixel_back(mask, y, 0, width, true) ||
            find_pixel(mask, y, run.first, run.end, false) != run.end ||
            (span.end > 0 &&
             !box_holds(box_of_rect(mask->bounds), (wide_box){span.first, y, span.end, y + 1}))) {
            return false;
        }
    }
    return true;
}

void hmki_summarise(hmk_mask *mask) {
    /* Most sprites have one stripe, for which the compiler can drop a loop. */
    const int32_t longest_y =
        mask->stripes == 1 ? summarise_rows(mask, 1) : summarise_rows(mask, mask->stripes);
    for (int32_t y = 0; mask->size == SIZE_TINY && y < mask->extent.h; y++) {
        tiny_rows(mask)[y] = (uint32_t)mask->words[y];
    }
    const wide_box whole = {0, 0, mask->extent.w, mask->extent.h};
    mask->bounds = rect_of_box(trim_columns(mask, trim_rows(mask, whole)));
    start_kdop(mask);
    find_inner_boxes(mask, longest_y);
    HMKI_ASSERT(rows_are_summarised(mask, 0, mask->extent.h));
}

static row_range joined_if_touching(row_range run, row_range other) {
    if (other.first >= other.end || other.first > run.end || other.end < run.first) {
        return run;
    }
    return (row_range){min32(run.first, other.first), max32(run.end, other.end)};
}

/* A long run of an edited row, found without reading the whole row: from the parts of its old run
 * that the edit spared, and the bits near the edit. */
static row_range run_after_edit(const hmk_mask *mask, int32_t y, row_range changed) {
    const row_range old = run_of_row(mask, y);
    const row_range left = {old.first, min32(old.end, changed.first)};
    const row_range right = {max32(old.first, changed.end), old.end};
    const int32_t to = min32(changed.end + RUN_SEARCH_MARGIN, mask->extent.w);
    row_range longest = longer_range(left, right);
    for (row_range run = {0, max32(changed.first - RUN_SEARCH_MARGIN, 0)};
         next_run(mask, y, to, true, &run);) {
        longest = longer_range(longest, joined_if_touching(joined_if_touching(run, left), right));
    }
    return longest;
}

static row_range span_after_edit(const hmk_mask *mask, int32_t y, row_range changed) {
    const row_range old = span_of_row(mask, y);
    row_range span = changed;
    if (old.end != 0) {
        span = (row_range){min32(old.first, changed.first), max32(old.end, changed.end)};
    }
    span.first = find_pixel(mask, y, span.first, span.end, true);
    span.end = find_pixel_back(mask, y, span.first, span.end, true);
    return span;
}

/* An inner box that the hole touches is replaced by its largest part beside, above or below it. */
static void cut_inner_boxes(hmk_mask *mask, wide_box hole) {
    for (int index = 0; index < INNER_BOXES; index++) {
        const inner_box_lanes *lanes = &mask->inner_as_a;
        const wide_box box = {lanes->x0[index], lanes->y0[index], lanes->x1[index],
                              lanes->y1[index]};
        if (!boxes_meet(box, hole)) {
            continue;
        }
        const wide_box sides[] = {{box.x0, box.y0, hole.x0, box.y1},
                                  {hole.x1, box.y0, box.x1, box.y1},
                                  {box.x0, box.y0, box.x1, hole.y0},
                                  {box.x0, hole.y1, box.x1, box.y1}};
        wide_box largest = sides[0];
        for (int side = 1; side < 4; side++) {
            largest = area_of_box(sides[side]) > area_of_box(largest) ? sides[side] : largest;
        }
        store_inner_box(mask, index, largest);
    }
}

void hmki_summarise_edit(hmk_mask *mask, hmk_rect changed, bool solid) {
    const row_range columns = {changed.x, changed.x + changed.w};
    for (int32_t y = changed.y; y < changed.y + changed.h; y++) {
        store_row(mask, y, span_after_edit(mask, y, columns), run_after_edit(mask, y, columns));
    }
    const wide_box box = box_of_rect(changed);
    const wide_box bounds = box_of_rect(mask->bounds);
    if (solid) {
        mask->bounds = rect_of_box(box_joined(bounds, box));
        if (box_is_empty(bounds)) {
            start_kdop(mask);
        }
        widen_kdop(mask, changed.y, changed.y + changed.h);
    } else {
        cut_inner_boxes(mask, box);
        const wide_box rows = trim_rows(mask, bounds);
        const bool reaches_side = box.x0 == bounds.x0 || box.x1 == bounds.x1;
        mask->bounds = rect_of_box(reaches_side ? trim_columns(mask, rows) : rows);
    }
    HMKI_ASSERT(rows_are_summarised(mask, changed.y, changed.y + changed.h));
    HMKI_ASSERT((mask->count == 0) == (mask->bounds.w == 0));
}
