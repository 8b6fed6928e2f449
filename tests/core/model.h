/* Slow, obvious versions of the library's queries, and seeded input for comparing with them. */
#ifndef MODEL_H
#define MODEL_H

#include <hitmask/hitmask.h>

#define ORIGIN ((hmk_vec){0, 0})
#define DEGREE (3.14159265358979323846 / 180)

static inline hmk_vec vec(int32_t x, int32_t y) {
    return (hmk_vec){x, y};
}

static inline hmk_rect rect(int32_t x, int32_t y, int32_t w, int32_t h) {
    return (hmk_rect){x, y, w, h};
}

static inline hmk_vec plus(hmk_vec a, hmk_vec b) {
    return vec(a.x + b.x, a.y + b.y);
}

static inline hmk_vec minus(hmk_vec a, hmk_vec b) {
    return vec(a.x - b.x, a.y - b.y);
}

/* Positive for a turn to the left. */
static inline int64_t turn_of(hmk_vec a, hmk_vec b, hmk_vec c) {
    return (int64_t)(b.x - a.x) * (c.y - a.y) - (int64_t)(b.y - a.y) * (c.x - a.x);
}

static inline hmk_rect widened(hmk_rect area, int32_t by) {
    return rect(area.x - by, area.y - by, area.w + 2 * by, area.h + 2 * by);
}

/* Declares `p` and runs it over an area, lowest row first. */
#define FOR_PIXELS(p, area)                                                                        \
    for (hmk_vec p##_index = {0, 0}, (p); pixel_in_order(area, p##_index.x, &(p)); p##_index.x++)

static inline bool pixel_in_order(hmk_rect area, int32_t index, hmk_vec *pixel) {
    if (area.w <= 0 || index >= area.w * area.h) {
        return false;
    }
    *pixel = vec(area.x + index % area.w, area.y + index / area.w);
    return true;
}

void random_seed(uint64_t seed);

/* Both ends included. C leaves the order of a call's arguments open, so use one to a statement. */
int32_t random_between(int32_t low, int32_t high);

hmk_vec random_vec(int32_t reach);

/* Noise, blobs, rings, ground, solid or empty, with an origin somewhere near. */
hmk_mask *random_mask_sized(int32_t width, int32_t height);

hmk_mask *random_mask(int32_t most_side);

hmk_mask *blank_mask(int32_t side);

/* Inverts about this share of the pixels. */
void speckle(hmk_mask *mask, int32_t percent);

/* Adds strokes one pixel thick, which wander within a square of this side. */
void scribble(hmk_mask *mask, int32_t side);

/* A position of B at which the extents meet, or nearly, with A at (0, 0). */
hmk_vec random_offset(const hmk_mask *a, const hmk_mask *b);

/* Of a size that keeps a sprite a sprite. */
hmk_transform random_transform(void);

/* A shape with what it borrows. */
typedef struct {
    hmk_shape shape;
    hmk_rect rects[4];
    hmk_mask *mask;
} owned_shape;

/* Of any kind. Destroy its mask afterwards. */
void random_shape(owned_shape *out, int32_t most_side);

/* An allocator's books. It refuses the call of number `failing_call`, counted from 1. */
typedef struct {
    int64_t calls, failing_call, live;
    size_t bytes;
} counted_heap;

hmk_allocator counted_allocator(counted_heap *heap);

hmk_mask *mask_of(hmk_shape shape);

/* A line that winds out from the middle, with its turns `pitch` apart. */
hmk_mask *spiral_mask(int32_t side, double pitch, double thickness);

/* Ground whose surface rises to the right from (0, `level`). */
hmk_mask *slope_mask(int32_t width, int32_t height, int32_t level, double degrees);

typedef struct {
    int64_t count;
    hmk_rect bounds;
    hmk_vec first;
    hmk_vecf centroid;
} model_overlap;

bool model_has(hmk_shape shape, hmk_vec pixel);

/* Adds a pixel; they must come lowest row first. */
void model_add(model_overlap *overlap, hmk_vec pixel);

model_overlap model_shared(hmk_shape a, hmk_vec a_at, hmk_shape b, hmk_vec b_at);

/* The next position on the path from (0, 0) to `move`. */
hmk_vec model_path_step(hmk_vec at, hmk_vec move);

/* The normal, of no set length, for a shape that is free at `at` and blocked after a unit step. */
hmk_vec model_normal(const hmk_obstacle *solids, size_t count, hmk_shape shape, hmk_vec at,
                     hmk_vec step);

/* Compares a mask's count, bounds and answers with its pixels, which finds a stale summary. */
void check_summaries(const hmk_mask *mask);

/* Gives the bytes of a mask file the checksum that they should end with. */
void mend_checksum(uint8_t *bytes, size_t size);

#endif
