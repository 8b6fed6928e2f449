/* Motion: sweeps, rays, and moving among obstacles. */
#ifndef HITMASK_MOTION_H
#define HITMASK_MOTION_H

#include <hitmask/shape.h>

HMK_BEGIN_DECLS

/** Where a straight move ends. Without a hit, `position` is `to` and the rest is zero. */
typedef struct {
    bool hit;
    bool started_inside; /* they overlap at `from`; `hit` is set too */
    hmk_vec position;    /* the last free position, or `from` */
    hmk_vec pixel;       /* the pixel that was hit, in the world: the lowest, then leftmost */
    hmk_vecf normal;     /* of length 1, away from the surface that was hit */
} hmk_sweep_result;

/** Where B, moving in a straight line, first meets A. The path takes one pixel along one axis at a
 *  time, whichever stays nearer the line and x on a tie, so nothing tunnels. */
HMK_API hmk_sweep_result hmk_sweep(const hmk_mask *a, hmk_vec a_at, const hmk_mask *b, hmk_vec from,
                                   hmk_vec to);

/** hmk_sweep for a single pixel. */
HMK_API hmk_sweep_result hmk_raycast(const hmk_mask *mask, hmk_vec at, hmk_vec from, hmk_vec to);

/** hmk_sweep for any two shapes. */
HMK_API hmk_sweep_result hmk_shape_sweep(hmk_shape a, hmk_vec a_at, hmk_shape b, hmk_vec from,
                                         hmk_vec to);

/** What a blocked move does. */
typedef enum {
    HMK_MOVE_SNAP = 0,   /* ends flush; suits still obstacles, not moving ones */
    HMK_MOVE_CANCEL = 1, /* does not move along the blocked axis */
    HMK_MOVE_SLIDE = 2,  /* walks up and down slopes and steps; at most HMK_MAX_SIDE a call */
    HMK_MOVE_GLIDE = 3   /* from above: keeps the part of the move along a wall; the same limit */
} hmk_move_mode;

/** How to move. NULL or all zero gives the defaults. */
typedef struct {
    hmk_move_mode mode;
    bool y_down;              /* up is -y */
    hmk_rect edges;           /* the body stays inside; empty means no edges */
    int32_t max_push;         /* how far a body that starts inside may be pushed; 0 means 64 */
    int32_t step_up;          /* slide: the tallest step to walk up, at most 1024 */
    int32_t ground_snap;      /* slide: the deepest step to stay on the floor over, at most 1024 */
    double max_slope_degrees; /* slide: the steepest walkable slope, at most 89; 0 means 50 */
    bool drop_through;        /* this move passes one-way bodies */
    int32_t corner_nudge; /* slip round a corner that clips the body by this much; at most 1024 */
    uint32_t passes;      /* in a world: layers that do not block, such as that of coins */
    uint32_t pushes;      /* in a world: layers whose bodies are shoved along, such as crates */
    uint32_t reserved[4]; /* leave zero */
} hmk_move_options;

/** A shape in the way. */
typedef struct {
    hmk_shape shape;
    hmk_vec at;
} hmk_obstacle;

/** A moving body's state. Start from zero with `at` set, and keep it from one move to the next. */
typedef struct {
    hmk_vec at;
    hmk_vecf remainder; /* the part of a pixel still to be moved */
    bool on_floor;      /* it stands on something, or its fall was blocked */
    bool on_wall;       /* it is pressed against something along x; any way, if it glides */
    bool on_ceiling;    /* it is pressed against something above it */
    bool pushed_out;    /* it started inside something and was freed */
    bool stuck;         /* it started inside with no way out, and has not moved */
} hmk_mover;

/** Moves a shape by `by`, and updates `mover`. Unless it glides, it moves along x and then along y.
 *  A body that starts free never ends overlapping. One that starts inside is first pushed out the
 *  shortest way that takes it through nothing, upwards on a tie. A part of `by` that is not a
 *  number counts as 0. It allocates nothing. */
HMK_API void hmk_move(hmk_mover *mover, hmk_shape shape, hmk_vecf by, const hmk_obstacle *obstacles,
                      size_t obstacle_count, const hmk_move_options *options);

HMK_END_DECLS

#endif
