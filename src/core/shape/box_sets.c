/* Each pass over the boxes narrows the region to what both sets reach there, and the region is
 * halved until it has few boxes or is small enough to draw. The boxes may come in any order. */
#include "core/shape/box_sets.h"

#include "core/shape/drawing.h"

enum {
    MOST_GATHERED = 32,
    MOST_HALVINGS = 2 * 34 /* a region's side needs at most 34 bits */
};

/* What a set has within a region. */
typedef struct {
    size_t count;
    wide_box bounds;
    size_t first[MOST_GATHERED]; /* the indices of that many */
} box_census;

static void take_census(const placed_shape *set, wide_box region, box_census *out) {
    const hmk_boxes boxes = set->shape.as.boxes;
    const wide_box local = box_moved(region, (wide_vec){-set->at.x, -set->at.y});
    wide_box bounds = {local.x1, local.y1, local.x0, local.y0};
    size_t count = 0;
    for (size_t i = next_box_in(boxes, 0, local); i < boxes.count;
         i = next_box_in(boxes, i + 1, local)) {
        const wide_box box = box_of_rect(boxes.rects[i]);
        bounds = (wide_box){min64(bounds.x0, box.x0), min64(bounds.y0, box.y0),
                            max64(bounds.x1, box.x1), max64(bounds.y1, box.y1)};
        if (count < MOST_GATHERED) {
            out->first[count] = i;
        }
        count++;
    }
    out->count = count;
    out->bounds = box_shared(box_moved(bounds, set->at), region);
}

static bool few_meet_many(const placed_shape *few, const box_census *census,
                          const placed_shape *many, wide_vec *pixel) {
    const hmk_boxes boxes = many->shape.as.boxes;
    const wide_box local = box_moved(census->bounds, (wide_vec){-many->at.x, -many->at.y});
    const wide_vec offset = vec_minus(many->at, few->at);
    for (size_t i = next_box_in(boxes, 0, local); i < boxes.count;
         i = next_box_in(boxes, i + 1, local)) {
        const wide_box box = box_moved(box_of_rect(boxes.rects[i]), offset);
        for (size_t j = 0; j < census->count; j++) {
            const wide_box shared =
                box_shared(box, box_of_rect(few->shape.as.boxes.rects[census->first[j]]));
            if (!box_is_empty(shared)) {
                *pixel = vec_plus(few->at, (wide_vec){shared.x0, shared.y0});
                return true;
            }
        }
    }
    return false;
}

static bool fits_window(wide_box region) {
    const int64_t stripes = (region.x1 - region.x0 + 63) / 64;
    return stripes <= WINDOW_WORDS && stripes * (region.y1 - region.y0) <= WINDOW_WORDS;
}

static bool drawn_sets_meet(const placed_shape *a, const placed_shape *b, wide_box region,
                            wide_vec *pixel) {
    uint64_t words[2 * WINDOW_WORDS];
    const bit_window shared = drawn_overlap(a, b, region, words);
    pixel->y = INT64_MAX;
    hmki_find_lower_pixel(&shared, pixel);
    return pixel->y != INT64_MAX;
}

/* Leaves one half in `region`, and returns the other. */
static wide_box cut_in_half(wide_box *region) {
    wide_box other = *region;
    if (region->x1 - region->x0 > region->y1 - region->y0) {
        region->x1 = other.x0 = region->x0 + (region->x1 - region->x0) / 2;
    } else {
        region->y1 = other.y0 = region->y0 + (region->y1 - region->y0) / 2;
    }
    return other;
}

bool hmki_box_sets_meet(const placed_shape *a, const placed_shape *b, wide_vec *pixel) {
    wide_box waiting[MOST_HALVINGS + 1];
    waiting[0] = box_shared(a->bounds, b->bounds);
    for (int count = 1; count > 0;) {
        box_census in_a;
        box_census in_b;
        take_census(a, waiting[--count], &in_a);
        if (in_a.count <= MOST_GATHERED) {
            if (in_a.count > 0 && few_meet_many(a, &in_a, b, pixel)) {
                return true;
            }
            continue;
        }
        take_census(b, in_a.bounds, &in_b);
        if (in_b.count <= MOST_GATHERED) {
            if (in_b.count > 0 && few_meet_many(b, &in_b, a, pixel)) {
                return true;
            }
        } else if (!fits_window(in_b.bounds)) {
            waiting[count++] = cut_in_half(&in_b.bounds);
            waiting[count++] = in_b.bounds;
        } else if (drawn_sets_meet(a, b, in_b.bounds, pixel)) {
            return true;
        }
    }
    return false;
}
