/* The sandbox without its window: plain input goes in, and a draw list comes out. */
#ifndef EDITOR_H
#define EDITOR_H

#include "editor/session/request.h"
#include "scene/file/opening.h"
#include "ui/ui.h"

typedef struct Editor Editor;

/** The scene that opens when no file is given. */
#define DEMO_PATH "builtin:demo.json"

/** Makes the demos and their art readable as "builtin:" files. editor_create does so too. */
void editor_register_demos(void);

/** It starts with an empty scene. */
Editor *editor_create(UiFont font);
void editor_destroy(Editor *editor);

/** The host for every scene that it is to adopt. Set its progress to hear of long work. */
StoreHost *editor_host(Editor *editor);

/** Threads for the steps of a swarm, `count` in all. They must outlast the editor. */
void editor_lend_threads(Editor *editor, hmk_parallel_for parallel_for, void *user, int count);

/** For tests: its panels, which lead to all its other parts. */
struct Panels *editor_panels(Editor *editor);

/* Documents. */

/** Takes over a scene. `opening` says where it is from, and is NULL for a new one. */
void editor_adopt(Editor *editor, Scene *scene, const Opening *opening);

/** Adds images, sheets and mask files, or opens a scene or a folder, as session_open does. */
void editor_open(Editor *editor, const char *const *paths, size_t count, bool dropped);

/** Says that this many files did not open, and why the first did not. */
void editor_report_failures(Editor *editor, size_t count, const Failure *first);

/** Whether a file can be written without destroying the scene's, or one of its sprites'. */
bool editor_can_overwrite(const Editor *editor, const char *path, Failure *failure);

/** Keeps unsaved work in this folder, and offers back what a crashed run left there. */
void editor_keep_recovery(Editor *editor, const char *folder);

/** Writes unsaved work there now, since the program is about to be ended. */
void editor_rescue(Editor *editor);

/** Keeps the recent scenes, with their views and selections, in this folder. */
void editor_keep_recent(Editor *editor, const char *folder);

/** The scene or the folder that was open when the last run ended; or NULL. It lasts until the next
 *  one is adopted. */
const char *editor_last_open(const Editor *editor);

/** Has the next tick look at every file, as is due when the user comes back from
 *  another program. */
void editor_poll_soon(Editor *editor);

/* Input and time. */

/** The window's size in device pixels, and how many of them make one unit of the panels. */
void editor_resize(Editor *editor, int width, int height, double scale);
void editor_input(Editor *editor, const InputEvent *event);

/** Runs an action by its name, if it can run now. */
bool editor_run(Editor *editor, const char *action);

/** Runs an action that is a switch, unless it is that way already. */
void editor_switch(Editor *editor, const char *action, bool on);

/** Moves time on to `now`, in seconds, and does a slice of any long work. */
void editor_tick(Editor *editor, double now);

/** Seconds until the next tick is due. */
double editor_wait(const Editor *editor);

/** Finishes the work that ticks do in slices. */
void editor_settle(Editor *editor);

/* Output. */

bool editor_needs_draw(const Editor *editor);

/** Its pictures can be read until the next call that takes the editor as other than const. */
void editor_draw(Editor *editor, DrawList *list);

/** Draws the view alone, and returns where in the window it lies. */
UiRect editor_draw_view(Editor *editor, DrawList *list);

/** How long the last frame took to draw, for the swarm's read-out. */
void editor_drew_in(Editor *editor, double seconds);

/** The sum of the counts over all pairs. */
int64_t editor_total(Editor *editor);

void editor_title(Editor *editor, char *out, size_t size);

/** Where the field that has the keys lies, in device pixels; empty if none has. */
UiRect editor_typing_place(const Editor *editor);

bool editor_has_quit(const Editor *editor);

/** Reports, in each frame that is drawn, where every control lies. "view" is the view, and
 *  "origin" is the world's pixel 0,0. */
void editor_observe(Editor *editor, UiObserver *observe, void *user);

/* Requests. */

bool editor_has_request(const Editor *editor);

/** Each is handed out once. */
Request editor_take_request(Editor *editor);

/** Whether a file dialog is still wanted. */
bool editor_awaits_files(const Editor *editor);

/** The dialog's answer; no paths means that it was cancelled. */
void editor_chose(Editor *editor, const char *const *paths, size_t count);

/** There is no dialog to be had, so the editor shows a list of its own. */
void editor_browse(Editor *editor);

/** `failure` is NULL after a success. */
void editor_picture_saved(Editor *editor, const Notes *notes, const Failure *failure);

/* Setting up a picture. */

void editor_show_panels(Editor *editor, bool shown);

/** Adds a sprite to the selection, or with NULL empties it. False if there is no such sprite. */
bool editor_select(Editor *editor, const char *name);

/** A zoom of 0 keeps the one that fits, and a NULL centre the middle of the scene. */
void editor_look(Editor *editor, double zoom, const hmk_vec *center);

#endif
