/* A scene remembers what each change replaced, which makes undo general. */
#ifndef HITMASK_APP_SCENE_EDIT_H
#define HITMASK_APP_SCENE_EDIT_H

#include "scene/scene_values.h"

/** The way back from some changes. Its size follows the sprites that they touched. */
typedef struct SceneEdit SceneEdit;

struct Slot;

/** Takes all changes since the last call as one edit, so call it when a drag ends. NULL if they
 *  come to nothing. */
SceneEdit *scene_take_edit(Scene *scene);

/** The memory that it takes, in bytes. */
size_t scene_edit_size(const SceneEdit *edit);

/** Undoes an edit, which then holds the way forward: call it again to redo. Revert edits in the
 *  order of a stack. Changes that have not been taken are cancelled first. */
void scene_revert(Scene *scene, SceneEdit *edit);

/** Undoes the changes that have not been taken: for Escape during a drag, or leaving play. */
void scene_cancel_edit(Scene *scene);

/** NULL is allowed. */
void scene_edit_destroy(SceneEdit *edit);

/** The scene's own files call these before a change. They also count the revision. */
void remember_sprite(Scene *scene, struct Slot *slot);
void remember_expectations(Scene *scene);
void remember_settings(Scene *scene);

#endif
