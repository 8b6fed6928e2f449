/* Keeping up with a scene's file and its folders, which other programs change while it is open. */
#ifndef DISK_H
#define DISK_H

#include "editor/session/session_state.h"

/** If the scene's file has changed, loads it, or asks if there is unsaved work. Returns whether it
 *  had changed. */
bool session_poll_scene(Session *session);

/** The same before an export, which must not go out with outdated tuning unless the user has chosen
 *  that. False if the user has been asked instead. */
bool session_catch_up(Session *session);

/** The two answers. Loading keeps the view and the selection. */
bool session_reload(Session *session);
void session_overrule(Session *session);

/** Lists the files of the scene's folders. */
void session_show_files(Session *session);

/** While that list is on show, keeps its problems up to date. Returns whether it did anything. */
bool session_update_files(Session *session);

#endif
