/* A world with enough bodies for its step to be cut into tasks. Swarms of the same kind go through
 * the same frames, whatever their worlds' options. */
#ifndef SWARM_H
#define SWARM_H

#include "model.h"

enum {
    SWARM_BODIES = 5000,
    SWARM_MASKS = 12
};

/* Each leads the broad phase another way. */
typedef enum {
    SWARM_EVEN,
    SWARM_WITH_PILE,    /* one band has most of the pairs, so its scan has to pause */
    SWARM_WITH_BULLETS, /* a third ignore each other */
    SWARM_IN_COLUMN,    /* two teams that ignore each other, for which the bands are too slow */
    SWARM_KINDS
} swarm_kind;

typedef struct {
    swarm_kind kind;
    hmk_world *world;
    hmk_mask *masks[SWARM_MASKS];
    hmk_pose *poses[SWARM_BODIES];
    hmk_body bodies[SWARM_BODIES];
} swarm;

/* Aborts if memory runs out. */
swarm *make_swarm(swarm_kind kind, const hmk_world_options *options);

/* Moves and turns all bodies, or in every third frame a few. */
void set_swarm_frame(swarm *s, int frame);

void release_swarm(swarm *s);

bool steps_are_equal(const hmk_step_result *a, const hmk_step_result *b);

#endif
