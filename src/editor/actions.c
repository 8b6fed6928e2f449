#include "editor/editor_state.h"

#include <stdio.h>
#include <string.h>

const ActionGroup *const action_groups[] = {&file_actions,  &edit_actions, &sprite_actions,
                                            &tool_actions,  &view_actions, &method_actions,
                                            &frame_actions, &demo_actions, NULL};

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

bool action_can_run(Editor *editor, const Action *action) {
    return !action->can_run || action->can_run(editor);
}

bool action_is_on(const Editor *editor, const Action *action) {
    return action->is_on && action->is_on(editor, action->argument);
}

bool action_run(Editor *editor, const Action *action) {
    if (!action_can_run(editor, action)) {
        return false;
    }
    if (action->flags & ACTION_EDITS) {
        editor_come_to_rest(editor);
    }
    /* Leaving play moves sprites back, which can take away what the action needs. */
    if (action_can_run(editor, action)) {
        action->run(editor, action->argument);
    }
    editor->needs_draw = true;
    return true;
}

static void add_shortcut(KeysText *keys, Shortcut shortcut) {
    static const char *const names[KEY_COUNT] = {[KEY_ESCAPE] = "Esc",
                                                 [KEY_ENTER] = "Enter",
                                                 [KEY_TAB] = "Tab",
                                                 [KEY_DELETE] = "Delete",
                                                 [KEY_BACKSPACE] = "Backspace",
                                                 [KEY_HOME] = "Home",
                                                 [KEY_END] = "End",
                                                 [KEY_PAGE_UP] = "PgUp",
                                                 [KEY_PAGE_DOWN] = "PgDn",
                                                 [KEY_F1] = "F1",
                                                 [KEY_F2] = "F2"};
    char letter[] = {(char)shortcut.key, '\0'};
    size_t length = strlen(keys->text);
    if (shortcut.key != NO_KEY) {
        snprintf(keys->text + length, sizeof keys->text - length, "%s%s%s%s", length ? ", " : "",
                 shortcut.modifiers & WITH_CTRL ? CTRL_NAME "+" : "",
                 shortcut.modifiers & WITH_SHIFT ? "Shift+" : "",
                 names[shortcut.key] ? names[shortcut.key] : letter);
    }
}

KeysText action_keys(const Action *action, bool both) {
    KeysText keys = {{0}};
    add_shortcut(&keys, action->keys[0]);
    if (both) {
        add_shortcut(&keys, action->keys[1]);
    }
    return keys;
}

bool has_selection(Editor *editor) {
    return editor_primary(editor) != NULL;
}
