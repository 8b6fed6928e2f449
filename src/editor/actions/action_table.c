#include "editor/actions/action_table.h"

#include <string.h>

const ActionGroup *const action_groups[] = {
    &file_actions, &edit_actions, &sprite_actions, &recipe_actions, &list_view_actions,
    &tool_actions, &view_actions, &method_actions, &frame_actions,  &demo_actions,
    NULL};

static const Action *find(bool (*matches)(const Action *, const void *), const void *wanted) {
    for (const ActionGroup *const *group = action_groups; *group; group++) {
        for (size_t i = 0; i < (*group)->count; i++) {
            if (matches(&(*group)->actions[i], wanted)) {
                return &(*group)->actions[i];
            }
        }
    }
    return NULL;
}

static bool has_name(const Action *action, const void *name) {
    return strcmp(action->name, name) == 0;
}

static bool has_key(const Action *action, const void *wanted) {
    const InputEvent *event = wanted;
    for (int i = 0; i < 2; i++) {
        if (action->keys[i].key == event->key && action->keys[i].modifiers == event->modifiers) {
            return !event->repeat || (action->flags & ACTION_REPEATS);
        }
    }
    return false;
}

const Action *action_named(const char *name) {
    return find(has_name, name);
}

const Action *action_for_key(const InputEvent *event) {
    return event->key == NO_KEY ? NULL : find(has_key, event);
}
