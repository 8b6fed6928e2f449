/* The scene as a game has it: its own world, with ledges, lifts, crates, balls and a player. */
#ifndef PLAY_LEVEL_H
#define PLAY_LEVEL_H

#include "editor/tools/play_physics.h"
#include "scene/scene.h"

enum {
    LAYER_SOLIDS = 1,
    LAYER_LEDGES = 2,
    LAYER_BALLS = 4,
    LAYER_PLAYER = 8,
    LAYER_CRATES = 16
};

/** One sprite's part in a run. */
typedef struct {
    SpriteId id;
    hmk_body body;  /* 0 if it is hidden */
    hmk_vec home;   /* where it starts again */
    hmk_pose *pose; /* its body's shape, if it spins; else NULL */
    Asset *undug;   /* a hold on what it was made from at the start */
    hmk_ball ball;
    hmk_mover mover;  /* of a crate */
    double rise;      /* likewise, in pixels a step */
    bool is_mirrored; /* it has turned to face left */
} Piece;

/** The world borrows the scene's shapes, so build it again after others have changed the scene. */
typedef struct {
    Scene *scene;
    hmk_world *world;
    Piece *pieces; /* in the scene's order, which play does not change */
    size_t count;
    Piece **active; /* those that move without being steered */
    size_t active_count;
    Piece *player; /* or NULL */
    int64_t steps;
    double abyss; /* what falls below this comes home */
} Level;

void level_start(Level *level, Scene *scene);

/** The sprites are no longer shown turned, but stay where they are. */
void level_free(Level *level);

/** Makes the world from the scene as it is now. `player` may be 0. */
void level_build(Level *level, SpriteId player);

/** The sprite that a body stands for, or NULL. */
const Sprite *level_sprite(const Level *level, hmk_body body);

/** Puts a piece somewhere, in the world and in the scene. */
void level_place(Level *level, const Piece *piece, hmk_vec at);

typedef struct {
    bool is_moving;
    const Sprite *crusher; /* of the player; or NULL */
} LevelStep;

/** Moves and turns the solids, with all that they carry and push, and then the crates and balls. */
LevelStep level_step(Level *level, const hmk_move_options *options);

/** Brings the scene up to date after a move that may have shoved crates. */
void level_follow_crates(Level *level);

/** Whether a sprite moves by itself, to and fro. */
bool sprite_travels(const Sprite *sprite);

#endif
