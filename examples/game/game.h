/* The rules of Burrow, without SDL. y points down, and positions are top-left corners. */
#ifndef BURROW_GAME_H
#define BURROW_GAME_H

#include <hitmask/hitmask.h>

enum {
    STEPS_PER_SECOND = 60,
    LIFE_COUNT = 3,
    MAX_THINGS = 64
};

/* The level is three bodies, and the rest are sprites. */
typedef enum {
    KIND_LADDER,
    KIND_GROUND,
    KIND_LEDGE,
    KIND_LIFT,
    KIND_KEY,
    KIND_HERO,
    KIND_BALL,
    KIND_GHOST,
    KIND_COUNT,
    FIRST_SPRITE = KIND_LIFT
} thing_kind;

typedef struct {
    hmk_body body; /* 0 in a free slot */
    thing_kind kind;
    hmk_mover mover;
    hmk_vecf velocity;
    int rise; /* how far a lift goes up */
} thing;

typedef struct {
    int walk;  /* -1, 0 or 1 */
    int climb; /* -1 is up a ladder, and 1 is down one or through a ledge */
    bool jump;
    bool throws;
    hmk_vec aim;
} game_input;

/* The world points into `things`, so a game stays where it was started. */
typedef struct {
    const hmk_mask *masks[KIND_COUNT]; /* NULL for ledges or ladders that the level lacks */
    const hmk_mask *hurt, *attack;     /* the hero's hitboxes */
    hmk_mask *ground;                  /* the level's mask, less what has been dug away */
    hmk_rect level;
    hmk_vec spawn; /* where the hero starts */
    hmk_world *world;
    thing things[MAX_THINGS];
    thing *hero;
    bool is_climbing;
    hmk_rect craters[MAX_THINGS]; /* the parts of `ground` that the last step changed */
    int crater_count;
    int keys, key_count, lives;
    int steps;
} game_state;

/* The name of a kind's frame or hitbox in the pack, and of a sprite's .png file. */
const char *kind_name(thing_kind kind);

/* Loads the export of masks.json from `folder`, which ends in a slash. */
hmk_status load_masks(const char *folder, hmk_pack **pack);

hmk_status game_start(game_state *game, const hmk_pack *pack);
hmk_status game_step(game_state *game, game_input input);
bool game_is_won(const game_state *game);
void game_end(game_state *game);

#endif
