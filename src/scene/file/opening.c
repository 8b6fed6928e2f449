#include "scene/file/opening.h"

#include "scene/file/scene_file.h"
#include "scene/file/scene_finder.h"
#include "scene/folders/following.h"
#include "support/allocate.h"

#include <stdlib.h>

static char *scene_of_folder(const char *folder, const char *excludes, Notes *notes) {
    FoundScene found = find_scene_of(folder, excludes, notes);
    char *path = found.follows_all ? allocate_text(found.path) : NULL;
    if (found.path) {
        notes_add(notes, NULL,
                  path ? "opened %.400s, the scene that follows this folder"
                       : "this is a new scene; the tuning of a folder within it is in %.400s",
                  path ? path_name(path) : found.path);
    }
    found_scene_free(&found);
    return path;
}

Scene *opening_read(Opening *opening, const char *path, const Recipe *recipe, const char *excludes,
                    StoreHost *host, Failure *failure) {
    opening->path = system_is_folder(path) ? scene_of_folder(path, excludes, &opening->notes)
                                           : allocate_text(path);
    if (!opening->path) {
        return scene_for_folder(path, recipe, host);
    }
    Scene *scene = scene_read(opening->path, host, &opening->was_merged, failure);
    if (scene && opening->was_merged) {
        notes_add(&opening->notes, NULL,
                  "the scene had a merge conflict, and now has what either side added, less what "
                  "either removed; save it");
    }
    return scene;
}

void opening_free(Opening *opening) {
    free(opening->path);
    notes_free(&opening->notes);
    *opening = (Opening){0};
}
