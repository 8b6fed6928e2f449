#include "editor/actions/action.h"

#include <string.h>

const ActionGroup *const action_groups[] = {&file_actions,
                                            &edit_actions,
                                            &sprite_actions,
                                            &hitbox_actions,
                                            &recipe_actions,
                                            &list_view_actions,
                                            &tool_actions,
                                            &drag_actions,
                                            &view_actions,
                                            &method_actions,
                                            &frame_actions,
                                            &demo_actions,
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

typedef struct {
    const Session *session;
    const InputEvent *event;
} KeyPress;

static bool answers_to(const Action *action, const void *wanted) {
    const KeyPress *press = wanted;
    const InputEvent *event = press->event;
    for (int i = 0; i < 2; i++) {
        if (action->keys[i].key == event->key && action->keys[i].modifiers == event->modifiers) {
            return (!event->repeat || (action->flags & ACTION_REPEATS)) &&
                   action_can_run(press->session, action);
        }
    }
    return false;
}

const Action *action_named(const char *name) {
    return find(has_name, name);
}

const Action *action_for_key(const Session *session, const InputEvent *event) {
    return event->key == NO_KEY ? NULL : find(answers_to, &(KeyPress){session, event});
}

bool action_can_run(const Session *session, const Action *action) {
    return !action->can_run || action->can_run(session);
}

bool action_is_on(const Session *session, const Action *action) {
    return action->is_on && action->is_on(session, action->argument);
}

bool action_run(Session *session, const Action *action) {
    if (!action_can_run(session, action)) {
        return false;
    }
    if (action->flags & ACTION_EDITS) {
        stage_rest(&session->stage);
        stage_follow(&session->stage);
    }
    /* Leaving play moves sprites back, which can take away what the action needs. */
    bool still_can = action_can_run(session, action);
    if (still_can && action->run) {
        action->run(session);
    } else if (still_can) {
        action->run_with(session, action->argument);
    }
    return true;
}

static UiLine shortcut_text(Shortcut shortcut) {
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
    return ui_line("%s%s%s", shortcut.modifiers & WITH_CTRL ? CTRL_NAME "+" : "",
                   shortcut.modifiers & WITH_SHIFT ? "Shift+" : "",
                   names[shortcut.key] ? names[shortcut.key] : letter);
}

UiLine action_keys(const Action *action, bool both) {
    UiLine first = shortcut_text(action->keys[0]);
    return both && action->keys[1].key
               ? ui_line("%s, %s", first.text, shortcut_text(action->keys[1]).text)
               : first;
}
