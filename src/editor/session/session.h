/* Going from one document to another without losing work, and what the user is asked on the way. */
#ifndef SESSION_H
#define SESSION_H

#include "editor/session/browser.h"
#include "editor/session/listing.h"
#include "editor/session/recent.h"
#include "editor/session/recovery.h"
#include "editor/stage/stage.h"

typedef enum {
    PROMPT_NONE,
    PROMPT_HELP,
    PROMPT_EXPORT,
    PROMPT_EXPORT_REPORT,
    PROMPT_UNSAVED,
    PROMPT_WAITING, /* for the system's file dialog */
    PROMPT_BROWSER
} Prompt;

typedef enum {
    LEAVE_NOTHING,
    LEAVE_TO_QUIT,
    LEAVE_TO_NEW,
    LEAVE_TO_FILES,
    LEAVE_TO_RECOVERY
} LeaveReason;

/** What the user must be told of the last export. */
typedef struct {
    char *summary;
    PathList remarks; /* its problems, and files that were kept as backups */
} ExportReport;

/** Start from zero, and initialise the stage. */
typedef struct {
    Stage stage;
    Prompt prompt;
    LeaveReason leaving; /* what waits for an answer about unsaved work */
    PathList to_open;    /* the files that it would open, the scene or the folder first */
    SpriteId to_rename;  /* until the panels have asked for its name */
    bool wants_search;   /* likewise */
    FileJob job;
    Browser browser;
    Recovery recovery;
    Recent recent;
    Review review;
    Listing listing;
    ExportReport report;
    bool has_quit;
} Session;

void session_free(Session *session);

/** stage_load, with the view and the selection that the scene was left with. */
void session_adopt(Session *session, Scene *scene, const char *path);

/** Adds images, sheets and mask files, or opens a scene or a folder. Dropped files land at the
 *  pointer, and a dropped folder joins those that the scene follows, if it follows any. */
void session_open(Session *session, const char *const *paths, size_t count, bool dropped);

/** Leaves the scene, after asking about any unsaved work. */
void session_leave(Session *session, LeaveReason reason);

/* The three answers. Each ends any prompt. */

/** Saves, asking where if need be, and goes on with whatever was waiting for that. */
void session_save(Session *session);
void session_go_on(Session *session);
void session_stay(Session *session);

/** Asks what to export, starting from what the scene did last. */
void session_offer_export(Session *session);

/** Exports to the target, which the scene then remembers, as an edit. It ends any prompt, and shows
 * the problems if there are any. */
void session_export_all(Session *session, ExportTarget target);

/** Asks for a file, and does the job once there is an answer. */
void session_ask_for_file(Session *session, JobKind kind);

/** Shows the session's own list of files in place of the system's dialog. */
void session_browse(Session *session);

/** The answer; no paths means that it was cancelled. */
void session_chose(Session *session, const char *const *paths, size_t count);

#endif
