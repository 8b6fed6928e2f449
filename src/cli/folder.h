/* A folder that a command was given, or a scene that follows some. */
#ifndef HITMASK_APP_FOLDER_H
#define HITMASK_APP_FOLDER_H

#include "cli/command.h"
#include "scene/file/scene_finder.h"
#include "scene/folders/followed.h"

typedef struct {
    const char *given;
    FoundScene found;
    char *scene_path; /* of the scene that was found, from the working folder; or NULL */
    Scene *scene;     /* that one, or an empty one. It has searched this folder, and added no art */
    Notes notes;      /* for the command to print */
} FolderSubject;

/** Looks for the folder's scene. Call folder_close afterwards. */
FolderSubject folder_find(const Arguments *arguments, const char *path);

/** Takes the folder's inventory, with a note that names the scene that was found. Without
 *  `reads_scene`, an empty scene takes that one's place, for a caller that opens it separately. */
bool folder_search(const Arguments *arguments, FolderSubject *folder, bool reads_scene,
                   Failure *failure);

void folder_close(FolderSubject *folder);

/** An absolute path below the folder, as the user would write it. Free it. */
char *folder_shown_path(const FolderSubject *folder, const char *path);

/** scene_complete, once the patterns of --exclude have been added to the scene's own. */
Scene *complete_with_excludes(const Arguments *arguments, Scene *scene, Failure *failure);

/** After a search: collects what it has to tell, and records which patterns had an effect. */
void take_search_notes(const Arguments *arguments, Scene *scene, Notes *notes);

/** scene_load, with --exclude applied and the search's notes collected. */
Scene *open_whole_scene(const Arguments *arguments, const char *path, Notes *notes,
                        Failure *failure);

#endif
