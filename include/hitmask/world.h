/* Worlds: collisions among many bodies, with nothing to tune. */
#ifndef HITMASK_WORLD_H
#define HITMASK_WORLD_H

#include <hitmask/motion.h>
#include <hitmask/pose.h>

HMK_BEGIN_DECLS

/** A set of bodies. Calls that take it as const can run on many threads at once. */
typedef struct hmk_world hmk_world;

/** A body's id. 0 is never a body, and a removed body's id is never given out again. */
typedef uint64_t hmk_body;

/** The game's way to share work among its threads. It calls `task(context, i)` once for each `i`
 *  below `count`, on any threads and in any order, and returns when all are done. A task never
 *  waits for another, allocates or calls the game. */
typedef void (*hmk_parallel_for)(void *user, size_t count, void (*task)(void *context, size_t i),
                                 void *context);

/** How a world is made. NULL or all zero gives the defaults. */
typedef struct {
    bool count_pixels; /* give each pair's count, which costs more than the test alone */
    hmk_allocator allocator;
    bool y_down; /* up is -y in every move, push, turn and bounce, whatever its options say */
    hmk_parallel_for parallel_for; /* NULL keeps each step on the thread that calls it */
    void *parallel_user;           /* its `user` */
    uint64_t reserved[1];          /* leave zero */
} hmk_world_options;

/** A body's settings. Two bodies collide when neither ignores a layer of the other. A body that
 *  ignores another is neither blocked by it nor paired with it. To be paired but not blocked, as
 *  with a coin, use `passes` in hmk_move_options instead. */
typedef struct {
    hmk_shape shape; /* its mask or boxes must outlive the body */
    hmk_vec at;
    uint32_t layers;  /* a bit for each layer that it is on; 0 means only the first, 1 */
    uint32_t ignores; /* a bit for each layer that it does not collide with */
    void *user;
    hmk_vec one_way; /* the only side that blocks a move: 0,1 is a ledge where y is up, and 0,-1
                      * where it is down. One of the four unit steps, or zero for all sides */
    uint64_t reserved[3]; /* leave zero */
} hmk_body_options;

/** Two bodies that collide; `a` has the lower id. */
typedef struct {
    hmk_body a, b;
    int64_t count; /* as hmk_shape_overlap_count gives it; 0 without `count_pixels` */
} hmk_pair;

/** What a step found. The arrays last until the next step or restore. They are in the order of
 *  the ids, which are the same on every run that makes the same calls. */
typedef struct {
    const hmk_pair *pairs; /* all that collide now */
    size_t pair_count;
    const hmk_pair *began; /* those that did not at the step before */
    size_t began_count;
    const hmk_pair *ended; /* those that no longer do, with removed bodies too */
    size_t ended_count;
    size_t tested_count; /* pairs whose shapes this step had to test */
} hmk_step_result;

/** Which bodies a query sees. NULL or all zero means all of them. Note that `layers` 0 means every
 *  layer here, but only the first in a body's settings. */
typedef struct {
    uint32_t ignores;     /* bodies on any of these layers are passed over */
    hmk_body except;      /* and so is this one */
    uint32_t layers;      /* only bodies on one of these layers are seen; 0 means any */
    uint32_t reserved[7]; /* leave zero */
} hmk_query_options;

/** The first body in the way. */
typedef struct {
    hmk_body body; /* 0 without a hit */
    hmk_sweep_result sweep;
} hmk_world_hit;

/** Whom a solid moved. The arrays are in the order of the ids, and last until the next push or
 *  turn, or move that has `pushes`. */
typedef struct {
    const hmk_body *crushed; /* those that had nowhere to go, or that the solid now overlaps */
    size_t crushed_count;
    const hmk_body *moved; /* those that were carried or pushed to another place */
    size_t moved_count;
} hmk_push_result;

/** A bouncing body's state. Start from zero with the first four set, change those at any time, and
 *  keep it from one step to the next. */
typedef struct {
    hmk_vecf velocity;    /* in pixels a step; at most HMK_MAX_SIDE along each axis */
    hmk_vecf gravity;     /* added to the velocity in each step; the same limit */
    double restitution;   /* from 0 to 1: the part of its speed into a surface that comes back */
    double friction;      /* from 0 to 100: the tangent of the steepest slope that holds it */
    hmk_vecf remainder;   /* the part of a pixel still to be moved */
    hmk_vec at;           /* where the step left it */
    hmk_world_hit hit;    /* the step's hardest hit; an edge has no body */
    double impact;        /* its speed into that surface; 0 without a hit */
    bool at_rest;         /* it lies still, until it is given a velocity or loses its support */
    bool stuck;           /* it started inside with no way out, and has not moved */
    uint64_t reserved[4]; /* leave zero */
} hmk_ball;

/** An empty world. */
HMK_API hmk_status hmk_world_create(const hmk_world_options *options, hmk_world **out);

/** Releases a world, but not its bodies' masks. NULL is allowed. */
HMK_API void hmk_world_destroy(hmk_world *world);

/** A world with the same bodies, ids and pairs, to restore later. It borrows the same shapes. */
HMK_API hmk_status hmk_world_copy(const hmk_world *world, hmk_world **out);

/** Makes a world as `from` is, after which the same calls give the same ids, answers and events. Of
 *  its options it keeps only its allocator and its threads, and it allocates only if `from` holds
 *  more than it has had room for. Masks, boxes and poses are yours to restore. */
HMK_API hmk_status hmk_world_restore(hmk_world *world, const hmk_world *from);

/** Adds a body. `out` may be NULL if you do not need its id. */
HMK_API hmk_status hmk_world_add(hmk_world *world, const hmk_body_options *options, hmk_body *out);

/** Removes a body. Its pairs end at the next step. */
HMK_API hmk_status hmk_world_remove(hmk_world *world, hmk_body body);

/** A body's present settings. */
HMK_API hmk_status hmk_world_get(const hmk_world *world, hmk_body body, hmk_body_options *out);

/** Changes any of a body's settings, such as `one_way` or `user`: get them with hmk_world_get,
 *  change those that you want, and pass them here. The body keeps its id, and its pairs last while
 *  they collide. The setters below are quicker for what changes in every frame. */
HMK_API hmk_status hmk_world_set(hmk_world *world, hmk_body body, const hmk_body_options *options);

/** A body's user data; NULL if there is no such body. */
HMK_API void *hmk_world_user(const hmk_world *world, hmk_body body);

/** Puts a body somewhere, whatever is in the way. */
HMK_API hmk_status hmk_world_set_position(hmk_world *world, hmk_body body, hmk_vec at);

/** hmk_world_set_position for `count` bodies, in less time. If one is missing, none is moved. */
HMK_API hmk_status hmk_world_set_positions(hmk_world *world, const hmk_body *bodies,
                                           const hmk_vec *positions, size_t count);

/** Gives a body a shape. Call it again after you edit that shape's mask or boxes, or set its pose.
 *  A debug build of the library asserts that you did. A body that stood keeps its footing: its next
 *  move begins by putting it back on its floor, whichever of the two has changed. */
HMK_API hmk_status hmk_world_set_shape(hmk_world *world, hmk_body body, hmk_shape shape);

/** Whether a body has room for a shape: its next move with these options would only keep its
 *  footing, or push it out of something by at most `leeway` pixels. Ask before a body stands up or
 *  turns. `shape` can be the body's own pose, just set. False if there is no such body, or the
 *  options are not valid. */
HMK_API bool hmk_world_fits(const hmk_world *world, hmk_body body, hmk_shape shape, int32_t leeway,
                            const hmk_move_options *options);

/** Changes a body's layers and those that it ignores. */
HMK_API hmk_status hmk_world_set_layers(hmk_world *world, hmk_body body, uint32_t layers,
                                        uint32_t ignores);

/** Finds the colliding pairs. Pairs in which nothing changed are not tested again, and it
 *  allocates only when there are more bodies or pairs than it has had room for. If you do not need
 *  the pairs, `out` may be NULL. */
HMK_API hmk_status hmk_world_step(hmk_world *world, hmk_step_result *out);

/** The bodies that a query would see, in the order of their ids. Returns how many there are, and
 *  writes the first `capacity` of them. */
HMK_API size_t hmk_world_bodies(const hmk_world *world, const hmk_query_options *options,
                                hmk_body *bodies, size_t capacity);

/** The bodies that a shape at `at` overlaps, in the order of their ids. Returns how many there are,
 *  and writes the first `capacity` of them. Like every query, it sees changes at once, without a
 *  step. */
HMK_API size_t hmk_world_query(const hmk_world *world, hmk_shape shape, hmk_vec at,
                               const hmk_query_options *options, hmk_body *bodies, size_t capacity);

/** hmk_world_query for a single pixel. */
HMK_API size_t hmk_world_query_point(const hmk_world *world, hmk_vec pixel,
                                     const hmk_query_options *options, hmk_body *bodies,
                                     size_t capacity);

/** hmk_shape_sweep against every body, and every side of one-way ones. Of bodies met at the same
 *  step, the lowest id wins. The normal is that of the surface which they all make there. */
HMK_API hmk_world_hit hmk_world_sweep(const hmk_world *world, hmk_shape shape, hmk_vec from,
                                      hmk_vec to, const hmk_query_options *options);

/** hmk_world_sweep for a single pixel. */
HMK_API hmk_world_hit hmk_world_raycast(const hmk_world *world, hmk_vec from, hmk_vec to,
                                        const hmk_query_options *options);

/** Every body that a sweep meets, once each: the nearest first, and then by id. Returns how many
 *  there are, and writes the first `capacity` of them. */
HMK_API size_t hmk_world_sweep_all(const hmk_world *world, hmk_shape shape, hmk_vec from,
                                   hmk_vec to, const hmk_query_options *options,
                                   hmk_world_hit *hits, size_t capacity);

/** Whether a ray from each of two pixels reaches the other. It is the same from both ends. */
HMK_API bool hmk_world_line_of_sight(const hmk_world *world, hmk_vec a, hmk_vec b,
                                     const hmk_query_options *options);

/** What a body would meet on moving by `by`, with its own shape and layers and the one-way rule.
 *  One pixel down gives its floor and the floor's normal. All zero if there is no such body. */
HMK_API hmk_world_hit hmk_world_cast(const hmk_world *world, hmk_body body, hmk_vec by,
                                     const hmk_query_options *options);

/** hmk_move for a body, from where it is, against all that it collides with. `mover->at` receives
 *  its new position. Bodies on the layers in the options' `passes` do not block it but still make
 *  pairs with it, as coins should. The argument `passes` adds layers to those. Leave it 0 and use
 *  the option, which hmk_world_push and hmk_world_bounce read too. Bodies on the layers in
 *  `pushes` are shoved along, and where they cannot go, nor can this one. A move that comes
 *  near any of them is cut to HMK_MAX_SIDE along each axis. */
HMK_API hmk_status hmk_world_move(hmk_world *world, hmk_body body, hmk_mover *mover, hmk_vecf by,
                                  uint32_t passes, const hmk_move_options *options);

/** Moves a solid, whatever is in its way, by at most HMK_MAX_SIDE along each axis. Bodies on the
 *  layers in `movable` are carried if they stand on it or on each other, and pushed if they are in
 *  its way or in each other's. They stop at other solids, and one with nowhere to go stays flush
 *  with what stopped it and is listed. A one-way solid crushes nobody. A body that stands on
 *  several things goes with the one that bears it most, and on a tie with one that stays put. The
 *  options are those that the movable bodies move with. `out` may be NULL. */
HMK_API hmk_status hmk_world_push(hmk_world *world, hmk_body solid, hmk_vec by, uint32_t movable,
                                  const hmk_move_options *options, hmk_push_result *out);

/** hmk_world_push for a solid whose shape is `pose`, which no other body may have. It takes the
 *  pose to `to`, the short way round, and the body by `by`, and no part of it skips a pixel. Scale,
 *  pivot and shift can change too, but a flip cannot, and is HMK_ERROR_ARGUMENT. A turn that could
 *  take some part farther than HMK_MAX_SIDE is HMK_ERROR_TOO_LARGE. */
HMK_API hmk_status hmk_world_turn(hmk_world *world, hmk_body solid, hmk_pose *pose,
                                  const hmk_transform *to, hmk_vec by, uint32_t movable,
                                  const hmk_move_options *options, hmk_push_result *out);

/** Moves a body for one step as a ball that flies, bounces, slides and comes to rest. Of the
 *  options, `edges`, `max_push`, `y_down`, `drop_through` and `passes` apply. */
HMK_API hmk_status hmk_world_bounce(hmk_world *world, hmk_body body, hmk_ball *ball,
                                    const hmk_move_options *options);

HMK_END_DECLS

#endif
