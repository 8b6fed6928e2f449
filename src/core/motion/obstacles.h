/* What is in a body's way, whether a list or a world holds it. */
#ifndef HMKI_OBSTACLES_H
#define HMKI_OBSTACLES_H

#include "core/shape/meeting.h"
#include "core/shape/stand_in.h"

#include <hitmask/motion.h>

enum {
    MOST_NEARBY = 24,
    MOST_NEARBY_BOXES = 64
};

typedef struct {
    placed_shape shape;
    uint64_t id;     /* a world's body, or a place in a list counted from 1 */
    hmk_vec one_way; /* zero if all its sides block */
} obstacle;

/* Returns false to end the visit. */
typedef bool (*obstacle_visitor)(void *state, const obstacle *found);

/* Where a move finds its obstacles: a caller's list, a world, or a cache of either. */
typedef struct {
    /* Visits at least the obstacles whose bounds meet `region`. */
    void (*visit)(const void *owner, wide_box region, obstacle_visitor visitor, void *state);
    const void *owner;
} obstacle_source;

typedef struct {
    const hmk_obstacle *items;
    size_t count;
} obstacle_list;

/* A cache. One move asks about nearly the same place dozens of times, so the obstacles there are
 * looked up once. */
typedef struct {
    obstacle_source all;
    wide_box region; /* empty if more was there than fits */
    size_t count, box_count;
    obstacle items[MOST_NEARBY];
    hmk_rect boxes[MOST_NEARBY_BOXES]; /* those of large sets that lie in the region */
} nearby_obstacles;

static inline bool is_one_way(const obstacle *found) {
    return (found->one_way.x | found->one_way.y) != 0;
}

static inline void visit_obstacles(obstacle_source source, wide_box region,
                                   obstacle_visitor visitor, void *state) {
    source.visit(source.owner, region, visitor, state);
}

obstacle_source hmki_list_source(const obstacle_list *list);

/* Fills the cache, and returns a source that uses it for questions within `region` and asks `all`
 * about the rest. A large box set may be cut down to its boxes in that region. */
obstacle_source hmki_gather(nearby_obstacles *nearby, obstacle_source all, wide_box region);

/* A body that glides along something, or is pushed out, asks about the same pixels dozens of times.
 * So this gives it and the cached obstacles the stand-ins that they want, where those fit. */
void hmki_draw_slow_shapes(scratch_space *scratch, placed_shape *body, nearby_obstacles *nearby);

#endif
