/* A random level: two rooms of hills, ledges, machines and crates. The rooms' walls are one pixel
 * thick, so an actor that is found outside its room went through one. */
#ifndef LEVEL_H
#define LEVEL_H

#include "stage.h"

enum {
    ROOM_WIDTH = 160,
    ROOM_HEIGHT = 140,
    ACTOR_COUNT = 10, /* the last few are crates */
    CRATE_COUNT = 2,
    ACTOR_WIDTH = 8,
    FRAME_COUNT = 4,
    MACHINE_COUNT = 8, /* the last few turn */
    TURNING_COUNT = 2,
    LEDGE_COUNT = 5,
    MAX_SOLIDS = 16
};

/* It goes to and fro, and changes its way after each period. */
typedef struct {
    turning_body solid; /* with no pose unless it turns */
    bool is_one_way;
    hmk_vec pace;
    int32_t spin; /* in quarters of a degree */
    int32_t period;
} machine;

/* What stays the same while a level is played. */
typedef struct {
    machine machines[MACHINE_COUNT];
    hmk_body solids[MAX_SOLIDS]; /* all that are not one-way */
    size_t solid_count;
    /* The soles of two frames differ by no more than the stage's step or snap. */
    hmk_shape frames[FRAME_COUNT];
} level_plan;

hmk_vec random_level_place(void);

/* It chooses the stage's options too. */
level_plan build_level(stage *on);

#endif
