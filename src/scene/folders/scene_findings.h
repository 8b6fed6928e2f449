/* What is probably wrong with a scene's sprites, as check and the window both report it. */
#ifndef HITMASK_APP_SCENE_FINDINGS_H
#define HITMASK_APP_SCENE_FINDINGS_H

#include "assets/lint/lint.h"
#include "scene/scene.h"
#include "support/notes.h"

/** Whether scene_problem has one for it; if so, `why` has that, with what to do about it. */
bool sprite_has_problem(const Scene *scene, const Sprite *sprite, Failure *why);

/** Whether it has lost its file, its frame or its tag; if so, `why` says which. */
bool sprite_is_missing(const Scene *scene, const Sprite *sprite, Failure *why);

/** Whether it has or tests a hitbox whose layer or slice its file no longer has. */
bool sprite_lost_hitbox(const Sprite *sprite, const Asset *asset, Failure *why);

/** Before a save: records the hitboxes that the art in followed folders has, so that one which goes
 *  is missed until the next save, and the frames that work is tied to. It is no edit. */
void scene_remember_art(Scene *scene);

/** sprite_lost_hitbox and sprite_has_drifted as notes, for an export. */
void note_stale_tuning(const Sprite *sprite, Asset *asset, Notes *notes);

/** Reports on a sprite that is not missing, except for the kinds that it has accepted. Art in a
 *  followed folder stands for all its frames. Any other sprite stands for its tag and its frame, or
 *  with `one_frame` for that alone. A level has many copies of each sprite, so frames that `linted`
 *  has met are not reported again; start it from zero. `asset` is one of its look's. */
bool sprite_lint(const Scene *scene, const Sprite *sprite, Asset *asset, bool one_frame,
                 const LintOptions *options, Table *linted, Failure *failure);

#endif
