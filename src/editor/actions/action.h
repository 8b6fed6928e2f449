/* A named action. The same tables feed the keys, the menus, the buttons and the help. */
#ifndef ACTION_H
#define ACTION_H

#include "editor/session/session.h"

enum {
    ACTION_SECTION = 1, /* a line parts it from the one before, in a menu */
    ACTION_REPEATS = 2, /* while its key is held */
    ACTION_EDITS = 4    /* play and animation stop before it runs */
};

typedef struct {
    int key;
    unsigned modifiers;
} Shortcut;

typedef struct {
    const char *name;
    const char *label;
    const char *tip;
    Shortcut keys[2];
    unsigned flags;
    int argument; /* for `run_with` and `is_on` */
    void (*run)(Session *session);
    void (*run_with)(Session *session, int argument);    /* in place of `run` */
    bool (*can_run)(const Session *session);             /* NULL means always */
    bool (*is_on)(const Session *session, int argument); /* NULL unless it is a switch */
} Action;

typedef struct {
    const char *title;
    const Action *actions;
    size_t count;
} ActionGroup;

#define ACTION_GROUP(title, actions)                                                               \
    { title, actions, sizeof(actions) / sizeof(actions)[0] }

bool action_can_run(const Session *session, const Action *action);
bool action_is_on(const Session *session, const Action *action);

/** Returns whether it could. */
bool action_run(Session *session, const Action *action);

/** "Ctrl+Shift+Z", or with `both`, "Ctrl+Shift+Z, Ctrl+Y". Empty if it has no keys. */
UiLine action_keys(const Action *action, bool both);

/* Every action. Each group is in the file of its subject. */

extern const ActionGroup file_actions, edit_actions, sprite_actions, hitbox_actions, recipe_actions,
    list_view_actions, tool_actions, drag_actions, view_actions, method_actions, frame_actions,
    demo_actions;

/** Ended by NULL. */
extern const ActionGroup *const action_groups[];

/** NULL if there is none. */
const Action *action_named(const char *name);

/** The first with this key that can run now, or NULL. */
const Action *action_for_key(const Session *session, const InputEvent *event);

/* What actions of several groups need. */

static inline bool has_selection(const Session *session) {
    return document_primary(&session->stage.document) != NULL;
}

static inline bool has_sprites(const Session *session) {
    return scene_count(session->stage.document.scene) > 0;
}

#endif
