/* All that the editor knows, for its own parts and their tests. */
#ifndef EDITOR_STATE_H
#define EDITOR_STATE_H

#include "editor/actions.h"
#include "editor/browser.h"
#include "editor/camera.h"
#include "editor/canvas.h"
#include "editor/collision_map.h"
#include "editor/document.h"
#include "editor/editor.h"
#include "editor/file_jobs.h"
#include "editor/history.h"
#include "editor/pair.h"
#include "editor/panels.h"
#include "editor/play.h"
#include "editor/recovery.h"
#include "editor/selection.h"
#include "editor/swarm.h"
#include "editor/timeline.h"
#include "editor/view.h"

/** One line for the user, shown for a while. */
typedef struct {
    char text[sizeof(Failure)];
    bool is_error;
    double until;
} Message;

struct Editor {
    StoreHost host;
    Scene *scene;
    Document document;
    History history;
    Recovery recovery;
    FileJob job;
    Browser browser;

    Selection selection;
    Camera camera;
    bool fitted; /* the user has not moved the view, so it follows the window's size */
    ViewOptions view;
    Canvas canvas;
    Play play;
    Timeline timeline;
    Swarm swarm;
    Pair pair;
    CollisionMap map;

    Ui ui;
    UiPoint size;
    Panels panels;
    Message message;
    const Action *queued; /* chosen in the panels; it runs once they are done with the scene */

    double now, next_poll;
    bool needs_draw, has_quit;
};

void editor_say(Editor *editor, const char *format, ...) PRINTF_LIKE(2);
void editor_complain(Editor *editor, const char *text);

/** The selected sprite that the panels show, or NULL. */
const Sprite *editor_primary(const Editor *editor);

/** scene_set, with a failure shown to the user. */
bool editor_change(Editor *editor, const Sprite *sprite);

/** Ends whatever is under way and records it, so that the scene is the document and no more. */
void editor_come_to_rest(Editor *editor);

/** The view, in device pixels. */
UiRect editor_view_rect(const Editor *editor);

/** Shows the whole scene. */
void editor_fit(Editor *editor);

#endif
