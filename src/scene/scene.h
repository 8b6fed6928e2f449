/* The document: sprites with their recipes and places. One thread uses it at a time. */
#ifndef HITMASK_APP_SCENE_H
#define HITMASK_APP_SCENE_H

#include "scene/scene_values.h"

/** The host is as for store_create. */
Scene *scene_create(StoreHost *host);

/** NULL is allowed. */
void scene_destroy(Scene *scene);

/** For store_add_stroke. */
Store *scene_store(Scene *scene);

/** Goes up with every change, undo and reload. */
uint64_t scene_revision(const Scene *scene);

/** Goes up when sprites come or go, or change in order, name or what they accept; not in a drag. */
uint64_t scene_roster_revision(const Scene *scene);

size_t scene_count(const Scene *scene);

/** The id that was given last, so that later sprites can be told by theirs. */
SpriteId scene_last_id(const Scene *scene);

/** Sprites by their order, from the back. The pointers last until the next add. */
const Sprite *scene_sprite_at(const Scene *scene, size_t index);

/** NULL if there is none. These cost the same in a scene of any size. */
const Sprite *scene_sprite(const Scene *scene, SpriteId id);
const Sprite *scene_find(const Scene *scene, const char *name);
const SpriteLook *scene_look(const Scene *scene, SpriteId id);

/** Why it is a placeholder, or shows the last good image of a file that has gone, gone bad or no
 * longer fits the recipe; or NULL. It lasts until the next poll. */
const char *scene_problem(const Scene *scene, SpriteId id);

/** The place in the order of a sprite that exists. */
size_t scene_index_of(const Scene *scene, SpriteId id);

/** Adds a sprite in front of the rest, with a new id. A NULL name means the file's, and one that is
 *  taken gets a number, so passing an existing sprite duplicates it. Returns 0 on failure. */
SpriteId scene_add(Scene *scene, const Sprite *sprite, Failure *failure);

/** scene_add, but a sprite that cannot be loaded becomes a placeholder. */
SpriteId scene_add_as_it_is(Scene *scene, const Sprite *sprite, Failure *failure);

/** Replaces the sprite of this id. On failure, such as a name that is taken or a mask past the
 *  limits, nothing changes. */
bool scene_set(Scene *scene, const Sprite *sprite, Failure *failure);

/** Makes a sprite look and collide as another of its frames, until its look is next made. It is not
 *  an edit: the sprite, and so the scene's file, keep their own frame. */
bool scene_show_frame(Scene *scene, SpriteId id, int32_t frame, Failure *failure);

/** Makes a sprite look and collide as its collider's pixels, turned by so many degrees more than
 *  its recipe says, until this is called with 0. It is not an edit either, and bakes nothing. */
void scene_show_turn(Scene *scene, SpriteId id, double degrees);

/** Sets only the place, kept within MAX_POSITION. It is cheap. */
void scene_move(Scene *scene, SpriteId id, hmk_vec at);

/** Removes sprites, and the expectations about them, in one pass. */
void scene_remove(Scene *scene, const SpriteId *ids, size_t count);

/** The same, but not by the user's wish, so a followed folder may bring them back. */
void scene_drop(Scene *scene, const SpriteId *ids, size_t count);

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
