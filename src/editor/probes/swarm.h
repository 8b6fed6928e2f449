/* Thousands of moving copies of a scene's sprites, in a world of their own. */
#ifndef SWARM_H
#define SWARM_H

#include "scene/scene.h"
#include "ui/ui_rect.h"

#define MAX_SWARM 50000
#define MAX_SWARM_MODELS 64 /* members take them in turn */

typedef struct {
    UiPoint at;    /* as a fraction of the arena, which grows with the count */
    UiPoint speed; /* pixels a second */
    hmk_vec pixel;
    SpriteId model;
    hmk_body body;
    double angle, spin; /* in degrees, and degrees a second */

    hmk_pose *pose;          /* NULL unless it spins, and then the rest say what that shows */
    const BakedMask *pixels; /* its model's */
    hmk_transform turn;
    hmk_rect extent;
} SwarmMember;

/** All zero means that there is only the editor's own. */
typedef struct {
    hmk_parallel_for parallel_for;
    void *user;
    int count;
} SwarmThreads;

typedef struct {
    SwarmThreads threads;
    hmk_world *world;
    SwarmMember *members;
    size_t count, capacity;
    uint64_t revision; /* of the scene whose masks the world borrows */
    UiRect arena;
    hmk_step_result found;
    int64_t total;
    bool is_paused;
    bool spins, has_poses; /* what is wanted, and what the world was made with */
    hmk_mask *word;        /* 64 x 1, for drawing to read poses into */
    double last_tick;
    double collision_seconds, draw_seconds; /* smoothed */
} Swarm;

/** It keeps its threads. */
void swarm_free(Swarm *swarm);

/** Follows the scene's sprites and its count. */
void swarm_follow(Swarm *swarm, const Scene *scene);
void swarm_tick(Swarm *swarm, double now);
bool swarm_is_moving(const Swarm *swarm);

/** Smooths a time that is measured in every frame, so that it can be read. */
void swarm_note_time(double *smoothed, double seconds);

#endif
