/* The document: sprites with their recipes and places. One thread uses it at a time. */
#ifndef HITMASK_APP_SCENE_H
#define HITMASK_APP_SCENE_H

#include "assets/bake/asset.h"

#define MAX_SPRITES 100000

/** How far from 0 a sprite can lie along each axis. */
#define MAX_POSITION 1073741824

typedef struct Scene Scene;

/** 0 is no sprite. A sprite keeps its id through undo and redo; ids count up from 1. */
typedef uint32_t SpriteId;

/** A plain value. The scene copies the strings that it is given, and those that it hands out last
 *  as long as it does. */
typedef struct {
    SpriteId id;
    int32_t frame;
    const char *name; /* unique */
    const char *path; /* of an image, a sheet or a mask file; the scene makes it absolute */
    hmk_vec at;
    const char *tag; /* the animation that the timeline and expectations use; NULL means all */
    bool hidden;     /* it is not drawn and makes no overlaps */
    Collider collider;
    Recipe recipe;
} Sprite;

/** What follows from a sprite. It lasts until that sprite changes in more than its place. */
typedef struct {
    Asset *asset;  /* never NULL: a placeholder if need be. Ask it for art, tags and advice */
    int32_t frame; /* on show: the sprite's own, except after scene_show_frame */
    const Hitbox *hitbox; /* that frame's mask; never NULL */
    hmk_shape shape;      /* the collider */
    const char *problem;  /* why this is a placeholder, or NULL */
} SpriteLook;

typedef enum {
    START_MOVE,
    START_PAINT,
    START_PLAY
} StartTool;

/** How a scene opens and plays. All zero is the default. */
typedef struct {
    const char *title; /* NULL means the file's name */
    const char *hint;  /* a line that says what to try; or NULL */
    SpriteId selected; /* selected at first, and so steered in play; it may have been removed */
    StartTool tool;
    bool solid; /* dragged sprites stop at others */
    hmk_move_mode move_mode;
    bool gravity;
    hmk_rect edges; /* of the world; empty means none */
    int32_t swarm;  /* how many moving copies of the sprites to show; 0 for none */
} SceneSettings;

/** The host is as for store_create. */
Scene *scene_create(StoreHost *host);

/** NULL is allowed. */
void scene_destroy(Scene *scene);

/** For store_add_stroke. */
Store *scene_store(Scene *scene);

/** Goes up with every change, undo and reload. */
uint64_t scene_revision(const Scene *scene);

size_t scene_count(const Scene *scene);

/** Sprites by their order, from the back. The pointers last until the next add. */
const Sprite *scene_sprite_at(const Scene *scene, size_t index);

/** NULL if there is none. These cost the same in a scene of any size. */
const Sprite *scene_sprite(const Scene *scene, SpriteId id);
const Sprite *scene_find(const Scene *scene, const char *name);
const SpriteLook *scene_look(const Scene *scene, SpriteId id);

/** The place in the order of a sprite that exists. */
size_t scene_index_of(const Scene *scene, SpriteId id);

/** A sprite of this file at 0,0 with the default recipe, ready for scene_add. */
Sprite sprite_of_file(const char *path);

/** Adds a sprite in front of the rest, with a new id. A NULL name means the file's, and one that is
 *  taken gets a number, so passing an existing sprite duplicates it. Returns 0 on failure. */
SpriteId scene_add(Scene *scene, const Sprite *sprite, Failure *failure);

/** Replaces the sprite of this id. On failure, such as a name that is taken or a mask past the
 *  limits, nothing changes. */
bool scene_set(Scene *scene, const Sprite *sprite, Failure *failure);

/** Makes a sprite look and collide as another of its frames, until its look is next made. It is not
 *  an edit: the sprite, and so the scene's file, keep their own frame. */
bool scene_show_frame(Scene *scene, SpriteId id, int32_t frame, Failure *failure);

/** Sets only the place, kept within MAX_POSITION. It is cheap. */
void scene_move(Scene *scene, SpriteId id, hmk_vec at);

/** Removes sprites, and the expectations about them, in one pass. */
void scene_remove(Scene *scene, const SpriteId *ids, size_t count);

/** Moves a sprite to this place in the order, or to the front if that is past the end. */
void scene_reorder(Scene *scene, SpriteId id, size_t index);

/** Puts sprites, listed from the back, at the very front or back, in one pass. */
void scene_send_to_end(Scene *scene, const SpriteId *ids, size_t count, bool to_front);

const SceneSettings *scene_settings(const Scene *scene);
void scene_set_settings(Scene *scene, const SceneSettings *settings);

/** Reloads the sprites whose files changed or have appeared. Call it a few times a second. It is
 *  not an edit. */
PollResult scene_poll(Scene *scene);

#endif
