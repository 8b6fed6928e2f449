/* Named actions. One set of tables feeds the keys, the menus, the buttons and the help. */
#ifndef ACTIONS_H
#define ACTIONS_H

#include "editor/editor.h"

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
    int argument; /* for `run` and `is_on` */
    void (*run)(Editor *editor, int argument);
    bool (*can_run)(Editor *editor);                   /* NULL means always */
    bool (*is_on)(const Editor *editor, int argument); /* NULL unless it is a switch */
} Action;

typedef struct {
    const char *title;
    const Action *actions;
    size_t count;
} ActionGroup;

#define ACTION_GROUP(title, actions)                                                               \
    { title, actions, sizeof(actions) / sizeof(actions)[0] }

extern const ActionGroup file_actions, edit_actions, sprite_actions, tool_actions, view_actions,
    method_actions, frame_actions, demo_actions;

/** Ended by NULL. */
extern const ActionGroup *const action_groups[];

/** NULL if there is none. */
const Action *action_named(const char *name);
const Action *action_for_key(const InputEvent *event);

bool action_can_run(Editor *editor, const Action *action);
bool action_is_on(const Editor *editor, const Action *action);

/** Returns whether it could. */
bool action_run(Editor *editor, const Action *action);

typedef struct {
    char text[48];
} KeysText;

/** "Ctrl+Shift+Z", or with `both`, "Ctrl+Shift+Z, Ctrl+Y". Empty if it has no keys. */
KeysText action_keys(const Action *action, bool both);

bool has_selection(Editor *editor);

#endif
