/* Every action. */
#ifndef ACTION_TABLE_H
#define ACTION_TABLE_H

#include "editor/actions/action.h"

extern const ActionGroup file_actions, edit_actions, sprite_actions, recipe_actions,
    list_view_actions, tool_actions, view_actions, method_actions, frame_actions, demo_actions;

/** Ended by NULL. */
extern const ActionGroup *const action_groups[];

/** NULL if there is none. */
const Action *action_named(const char *name);
const Action *action_for_key(const InputEvent *event);

#endif
