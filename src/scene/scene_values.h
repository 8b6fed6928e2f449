/* The plain values that a scene is made of. */
#ifndef HITMASK_APP_SCENE_VALUES_H
#define HITMASK_APP_SCENE_VALUES_H

#include "assets/bake/art.h"
#include "assets/bake/bake.h"
#include "assets/bake/hitboxes.h"
#include "assets/export/export_target.h"

#define MAX_SPRITES 100000

/** How far from 0 a sprite can lie along each axis. */
#define MAX_POSITION 1073741824

typedef struct Scene Scene;

/** 0 is no sprite. A sprite keeps its id through undo and redo; ids count up from 1. */
typedef uint32_t SpriteId;

#define MIN_TRAVEL_SECONDS 0.1
#define MAX_TRAVEL_SECONDS 600.0
#define USUAL_TRAVEL_SECONDS 2.0
#define MAX_SPIN 720.0
#define MAX_LEDGES 64

/** What a sprite does in play. All zero is a solid that stays where it is. */
typedef struct {
    bool ledge;     /* it blocks only from above */
    bool crate;     /* it falls and can be shoved, and is nothing else here */
    hmk_vec travel; /* it goes this far and back, over and over; at most HMK_MAX_SIDE each way */
    double seconds; /* that one way takes; 0 means the usual */
    double spin;    /* degrees a second, counter-clockwise; at most MAX_SPIN either way */
    double bounce;  /* above 0 it is a ball of this restitution, and none of the above */
    const char *ledges; /* a list of its hitboxes that are ledges; NULL goes by their names */
} Role;

/** A plain value. The scene copies the strings that it is given, and those that it hands out last
 *  as long as it does. */
typedef struct {
    SpriteId id;
    int32_t frame;
    const char *name; /* unique */
    const char *path; /* of an image, a sheet or a mask file; the scene makes it absolute */
    hmk_vec at;
    const char *tag;    /* the animation that the timeline and expectations use; NULL means all */
    const char *hitbox; /* what collides in the scene, and no export: this, or for NULL the mask */
    bool hidden;        /* it is not drawn and makes no overlaps */
    Collider collider;
    Recipe recipe;
    Role role;
    unsigned accepted; /* a bit for each LintKind that is meant, and so is not reported */
    /* What its file was like when the scene was last saved. Each may be NULL. */
    const char *checksum;              /* to find the file after a move; see relink.h */
    const char *art_hitboxes;          /* a list of names, to notice if one goes */
    const char *art_frames;            /* to notice if its frames move; see frame_drift.h */
    const struct json_t *unknown_keys; /* that its file had, at any depth; or NULL */
} Sprite;

/** What follows from a sprite. It lasts until that sprite changes in more than its place. */
typedef struct {
    Asset *asset;  /* never NULL: a placeholder if need be. Ask it for art, tags and advice */
    Asset *masks;  /* the same, with the sprite's `hitbox` in the mask's place */
    int32_t frame; /* on show: the sprite's own, except after scene_show_frame */
    const BakedMask *pixels; /* that frame's mask, or the sprite's `hitbox`; never NULL */
    const BakedMask *body;   /* the mask in either case */
    hmk_shape shape;         /* the collider */
    hmk_rect extent, bounds; /* of the body and the collider: a pass over all need not visit them */
    bool is_map;             /* likewise, of the asset */
    const char *problem;     /* why this only stands in for what the sprite says; or NULL */
    struct LookTurn *turn;   /* NULL, except after scene_show_turn */
} SpriteLook;

/** What a look has of its own while it is turned. Its assets know nothing of the turn. */
typedef struct LookTurn {
    hmk_transform transform; /* from what the assets give to what is on show */
    BakedMask pixels, body; /* the first is the collider's; the second is empty if it is the same */
    SpriteLook unturned;
} LookTurn;

typedef enum {
    START_MOVE,
    START_PAINT,
    START_PLAY
} StartTool;

#define MAX_PLAY_SPEED 10000.0
#define MAX_JUMP_HEIGHT 10000.0
#define MAX_PLAY_GRAVITY 100000.0

/** The game's own numbers, for play. 0 means the usual one. */
typedef struct {
    double speed;       /* pixels a second */
    double jump_height; /* pixels */
    double gravity;     /* pixels a second, gained in each second */
} Physics;

#define MAX_FOLDERS 32

/** How a scene opens and plays, what it follows and where it goes. All zero is the default. */
typedef struct {
    const char *title; /* NULL means the file's name */
    const char *hint;  /* a line that says what to try; or NULL */
    SpriteId selected; /* selected at first, and so steered in play; it may have been removed */
    StartTool tool;
    bool solid; /* dragged sprites stop at others */
    hmk_move_mode move_mode;
    bool gravity;
    Physics physics;
    hmk_rect edges; /* of the world; empty means none */
    int32_t swarm;  /* how many moving copies of the sprites to show; 0 for none */
    const char *folders[MAX_FOLDERS + 1]; /* whose art it takes in; ended by NULL */
    const char *excludes; /* patterns for what it leaves out there, as a list of names; or NULL */
    bool has_new_recipe;  /* if not, new art gets the default */
    Recipe new_recipe;
    ExportTarget target; /* of the last export of everything; without a path if there was none */
} SceneSettings;

/** Each frame of A is tried with each frame of B, hidden or not. */
typedef enum {
    EXPECT_NOTHING,
    EXPECT_NEVER,    /* they overlap in no frame */
    EXPECT_ALWAYS,   /* in every frame */
    EXPECT_SOMETIMES /* in at least one */
} ExpectKind;

/** Indexed by kind, and ended by NULL. */
extern const char *const expect_names[];

/** What an expectation takes of one of its sprites. All zero is its mask, in its tag's frames. */
typedef struct {
    const char *hitbox;
    const int32_t *frames;
    size_t frame_count;
} ExpectSide;

/** It has no padding, and the scene keeps its own copies of the names and lists. */
typedef struct {
    SpriteId a, b;
    ExpectKind kind;
    uint32_t id; /* 0 until a scene holds it */
    ExpectSide a_side, b_side;
} Expectation;

typedef struct {
    SpriteId a, b; /* a is behind b */
    int64_t count; /* the count of their colliders; 0 if shapes meet by a sliver */
} Overlap;

typedef struct {
    const Overlap *pairs; /* they last until the first call after a change */
    size_t count;
    int64_t total; /* the sum of the counts */
    bool failed;   /* memory ran out, so there are no pairs */
} Overlaps;

/** The words that a file has for these, each list ended by NULL. */
extern const char *const start_tool_names[];
extern const char *const move_mode_names[];

/** A sprite of this file at 0,0 with the default recipe, ready for scene_add. */
Sprite sprite_of_file(const char *path);

/** Whether its name is the end of its path, with or without the extension, as art from a folder
 * has. */
bool sprite_is_named_by_path(const Sprite *sprite);

/** A collider as it is quickest to test against another. Fitted boxes cover exactly their mask, so
 *  that gives their answers, except against a circle, which can meet a box by a sliver. */
hmk_shape quickest_shape(hmk_shape own, const BakedMask *pixels, hmk_shape other);

/** How its mask collides, or one of its hitboxes: those are exported as their own pixels. */
Collider sprite_collider(const Sprite *sprite, const char *hitbox);

/** Whether this hitbox holds the player from above in play. */
bool role_has_ledge(const Role *role, const char *hitbox);

/** How long the frame on show lasts: a tenth of a second, unless its file or recipe says. */
double look_seconds(const SpriteLook *look);

/** The pixels of a sprite's collider before any turn, or its mask if there is no memory for them.
 */
const BakedMask *look_unturned_pixels(const SpriteLook *look, const Sprite *sprite);

/** A turn of the frame on show, about the point that its recipe turns it about. */
hmk_transform look_turn_by(const SpriteLook *look, double degrees);

bool settings_equal(const SceneSettings *a, const SceneSettings *b);
bool sprite_equal(const Sprite *a, const Sprite *b);

/** Whether nothing but their places differs. */
bool sprite_equal_but_for_place(const Sprite *a, const Sprite *b);

/** Whether they differ at most in name, place, tag, role and being hidden. */
bool sprite_looks_same(const Sprite *a, const Sprite *b);

#endif
