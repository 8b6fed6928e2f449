/* Going from one document to another without losing work, and what the user is asked on the way. */
#ifndef SESSION_H
#define SESSION_H

#include "editor/session/session_state.h"
#include "scene/file/opening.h"

void session_free(Session *session);

/** stage_load, with the view and the selection that the scene was left with. `opening` may
 *  be NULL. */
void session_adopt(Session *session, Scene *scene, const Opening *opening);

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
 *  any problems and notes. */
void session_export_all(Session *session, ExportTarget target);

/** The same to where the scene went last; if it has not been exported, asks. */
void session_export_again(Session *session);

/** Asks for a file, and does the job once there is an answer. */
void session_ask_for_file(Session *session, JobKind kind);

/** Shows the session's own list of files in place of the system's dialog. */
void session_browse(Session *session);

/** The answer; no paths means that it was cancelled. */
void session_chose(Session *session, const char *const *paths, size_t count);

#endif
