/* The sprites that a command works on: files, or a scene's, with the mask options laid
 * over them. */
#ifndef HITMASK_APP_SUBJECT_H
#define HITMASK_APP_SUBJECT_H

#include "cli/command.h"
#include "scene/scene.h"

/** Lays the options that were given over a sprite's recipe and collider. */
bool mask_options_read(const Arguments *arguments, Sprite *sprite, Failure *failure);

/** The sprite that --sprite names, or a scene's only one. The failure names no file. */
const Sprite *mask_options_sprite(const Arguments *arguments, const Scene *scene, Failure *failure);

/** Reads and chooses, for one of a scene's sprites. */
bool mask_options_apply(const Arguments *arguments, Scene *scene, Sprite sprite, Failure *failure);

/** The same as a SceneExport's `prepare`, whose `user` is the arguments. It prints any remark on
 * the sprite's file. */
bool mask_options_prepare(Scene *scene, SpriteId id, ExportOptions *choice, void *user,
                          Failure *failure);

/** Does as mask_options_apply to a loaded scene: to the sprite that --sprite names, or else to all
 * of them. */
bool mask_options_apply_to_scene(const Arguments *arguments, Scene *scene, Failure *failure);

typedef struct {
    const char *file; /* as it was given */
    Scene *scene;     /* the file's, or an empty one; its store holds the asset */
    Sprite sprite;    /* without a name unless it is a scene's */
    Asset *asset;
    Asset *masks; /* the same, with any --hitbox in the mask's place */
} Subject;

/** Call subject_close whatever it returns. */
bool subject_open(const Arguments *arguments, const char *file, Subject *out, Failure *failure);
void subject_close(Subject *subject);

typedef struct {
    Subject subjects[2];
    hmk_shape shapes[2]; /* their colliders */
} Pair;

/** Opens A and B with their own options, and prints their notes. Start from zero. */
bool pair_open(const Arguments *arguments, Pair *pair, Failure *failure);
void pair_close(Pair *pair);

/** Prints remarks on the file and on the chosen frame's mask, and lists them in `json`, if any. */
void subject_print_notes(const Subject *subject, JsonWriter *json);

#endif
