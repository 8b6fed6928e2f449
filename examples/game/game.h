/* The rules of Burrow, without SDL. y points down, and positions are top-left corners. */
#ifndef BURROW_GAME_H
#define BURROW_GAME_H

#include <hitmask/hitmask.h>

enum {
    GAME_WIDTH = 1024,
    GAME_HEIGHT = 480,
    STEPS_PER_SECOND = 60,
    KEY_COUNT = 4,
    LIFE_COUNT = 3,
    MAX_THINGS = 24
};

typedef enum {
    KIND_HILLS,
    KIND_PLANK,
    KIND_LIFT,
    KIND_KEY,
    KIND_HERO,
    KIND_BALL,
    KIND_GHOST,
    KIND_COUNT
} thing_kind;

typedef struct {
    hmk_body body; /* 0 in a free slot */
    thing_kind kind;
    hmk_mover mover;
    hmk_vecf velocity;
} thing;

typedef struct {
    int walk; /* -1, 0 or 1 */
    bool jump;
    bool drop; /* through a plank */
    bool throws;
    hmk_vec aim;
} game_input;

/* The world points into `things`, so a game stays where it was started. */
typedef struct {
    const hmk_mask *masks[KIND_COUNT];
    const hmk_mask *hurt, *attack; /* the hero's hitboxes */
    hmk_mask *ground;              /* the hills' mask, less what has been dug away */
    hmk_world *world;
    thing things[MAX_THINGS];
    thing *hero;
    hmk_rect craters[MAX_THINGS]; /* the parts of `ground` that the last step changed */
    int crater_count;
    int keys, lives;
    int steps;
} game_state;

/* The name of a kind's .png file, and of its frame in the pack. */
const char *kind_name(thing_kind kind);

/* Loads the export of masks.json from `folder`, which ends in a slash. */
hmk_status load_masks(const char *folder, hmk_pack **pack);

hmk_status game_start(game_state *game, const hmk_pack *pack);
hmk_status game_step(game_state *game, game_input input);
void game_end(game_state *game);

#endif
