#include "core/shape/shared_pixels.h"

typedef struct {
    int64_t x;
    int32_t count;
    uint64_t words[MAX_ROW_WORDS];
} shared_row;

static bool is_countable(wide_box box) {
    return hmki_check_extent((wide_box){0, 0, box.x1 - box.x0, box.y1 - box.y0}) == HMK_OK;
}

static inline wide_span within_mask_row(const placed_shape *shape, int64_t y, wide_span columns) {
    if (!shape->mask) {
        return columns;
    }
    const wide_vec corner = placed_corner(shape);
    const row_span span = span_of_row(shape->mask, (int32_t)(y - corner.y));
    return (wide_span){max64(columns.first, corner.x + span.first),
                       min64(columns.end, corner.x + span.end)};
}

/* `box` lies within both shapes' bounds, and is countable. */
static inline void read_shared_row(const placed_shape *a, const placed_shape *b, wide_box box,
                                   int64_t y, shared_row *row) {
    const wide_span columns =
        within_mask_row(a, y, within_mask_row(b, y, (wide_span){box.x0, box.x1}));
    row->x = columns.first;
    row->count = (int32_t)((max64(columns.end - columns.first, 0) + 63) / 64);
    if (row->count == 0) {
        return;
    }
    uint64_t other[MAX_ROW_WORDS];
    hmki_shape_row(a, (wide_vec){row->x, y}, row->count, row->words);
    hmki_shape_row(b, (wide_vec){row->x, y}, row->count, other);
    for (int32_t i = 0; i < row->count; i++) {
        row->words[i] &= other[i];
    }
}

/* The sum of the places of the set bits, one binary digit of the place at a time. */
static int64_t sum_of_places(uint64_t word) {
    static const uint64_t has_digit[] = {0xAAAAAAAAAAAAAAAA, 0xCCCCCCCCCCCCCCCC,
                                         0xF0F0F0F0F0F0F0F0, 0xFF00FF00FF00FF00,
                                         0xFFFF0000FFFF0000, 0xFFFFFFFF00000000};
    int64_t sum = 0;
    for (int digit = 0; digit < 6; digit++) {
        sum += (int64_t)count_bits(word & has_digit[digit]) << digit;
    }
    return sum;
}

static void add_shared_word(shared_pixels *shared, wide_vec at, uint64_t word) {
    const int64_t count = count_bits(word);
    shared->count += count;
    shared->bounds = box_joined(shared->bounds, bounds_of_word(at, word));
    shared->sum.x += count * (at.x - shared->base.x) + sum_of_places(word);
    shared->sum.y += count * (at.y - shared->base.y);
}

shared_pixels hmki_shared_pixels(const placed_shape *a, const placed_shape *b) {
    const wide_box box = box_shared(a->bounds, b->bounds);
    shared_pixels shared = {.base = {box.x0, box.y0}};
    if (!hmki_shapes_meet(a, b)) {
        return shared;
    }
    if (!is_countable(box)) {
        shared.count = -1;
        return shared;
    }
    shared_row row;
    for (int64_t y = box.y0; y < box.y1; y++) {
        read_shared_row(a, b, box, y, &row);
        for (int64_t i = 0; i < row.count; i++) {
            if (row.words[i]) {
                add_shared_word(&shared, (wide_vec){row.x + i * 64, y}, row.words[i]);
            }
        }
    }
    return shared;
}

int64_t hmki_shared_count(const placed_shape *a, const placed_shape *b) {
    const wide_box box = box_shared(a->bounds, b->bounds);
    if (box_is_empty(box)) {
        return 0;
    }
    if (a->mask && b->mask) {
        return masks_overlap_count(a->mask, b->mask, placed_offset(a, b));
    }
    if (a->shape.kind == HMK_SHAPE_RECT && b->shape.kind == HMK_SHAPE_RECT && is_countable(box)) {
        return (box.x1 - box.x0) * (box.y1 - box.y0);
    }
    return hmki_shared_pixels(a, b).count;
}

/* The point of B's core nearest to A's, drawn towards A by B's share of the radii. */
static int64_t between_cores(wide_span a, wide_span b, int64_t a_radius, int64_t b_radius) {
    const int64_t on_a = clamp64(b.first, a.first, a.end);
    const int64_t on_b = clamp64(on_a, b.first, b.end);
    return on_b + (on_a - on_b) * b_radius / max64(a_radius + b_radius, 1);
}

static wide_vec pixel_at_contact(const placed_shape *a, const placed_shape *b) {
    const wide_box box = box_shared(a->bounds, b->bounds);
    wide_vec pixel = {box.x0, box.y0};
    for (size_t i = 0; i < piece_count(a); i++) {
        const shape_piece p = hmki_piece(a, i);
        for (size_t j = 0; j < piece_count(b); j++) {
            const shape_piece q = hmki_piece(b, j);
            if (hmki_pieces_meet(p, q)) {
                pixel.x = between_cores((wide_span){p.core.x0, p.core.x1},
                                        (wide_span){q.core.x0, q.core.x1}, p.radius, q.radius);
                pixel.y = between_cores((wide_span){p.core.y0, p.core.y1},
                                        (wide_span){q.core.y0, q.core.y1}, p.radius, q.radius);
            }
        }
    }
    return (wide_vec){clamp64(pixel.x, box.x0, box.x1 - 1), clamp64(pixel.y, box.y0, box.y1 - 1)};
}

/* Sweeps and separations ask this often, so two masks are searched with nothing in between. */
static wide_vec first_pixel_of_masks(const placed_shape *a, const placed_shape *b) {
    const hmk_vec offset = narrow(placed_offset(a, b));
    for (int32_t y = max32(a->mask->bounds.y, b->mask->bounds.y + offset.y);; y++) {
        const row_span p = span_of_row(a->mask, y);
        const row_span q = span_of_row(b->mask, y - offset.y);
        const int32_t end = min32(p.end, q.end + offset.x);
        for (int32_t x = max32(p.first, q.first + offset.x); x < end; x += 64) {
            const uint64_t word =
                pixels_from(a->mask, x, y) & pixels_from(b->mask, x - offset.x, y - offset.y);
            if (word) {
                return vec_plus(placed_corner(a), (wide_vec){x + lowest_bit(word), y});
            }
        }
    }
}

wide_vec hmki_first_shared_pixel(const placed_shape *a, const placed_shape *b) {
    if (a->mask && b->mask) {
        return first_pixel_of_masks(a, b);
    }
    const wide_box box = box_shared(a->bounds, b->bounds);
    const int64_t end = is_countable(box) ? box.y1 : box.y0;
    shared_row row;
    for (int64_t y = box.y0; y < end; y++) {
        read_shared_row(a, b, box, y, &row);
        for (int64_t i = 0; i < row.count; i++) {
            if (row.words[i]) {
                return (wide_vec){row.x + i * 64 + lowest_bit(row.words[i]), y};
            }
        }
    }
    return pixel_at_contact(a, b);
}
