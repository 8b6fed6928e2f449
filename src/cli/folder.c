#include "cli/folder.h"

#include "scene/file/scene_file.h"
#include "scene/folders/following.h"
#include "scene/scene_edit.h"
#include "support/os/absolute_path.h"
#include "support/pattern.h"
#include "support/text.h"

#include <stdlib.h>

char *folder_shown_path(const FolderSubject *folder, const char *path) {
    const char *relative = path_below(folder->found.folder, path);
    return relative ? path_join(folder->given, relative) : path_reference("./any", path);
}

FolderSubject folder_find(const Arguments *arguments, const char *path) {
    FolderSubject folder = {.given = path};
    folder.found = find_scene_of(path, arguments->excludes, &folder.notes);
    folder.scene_path = folder.found.path ? folder_shown_path(&folder, folder.found.path) : NULL;
    return folder;
}

bool folder_search(const Arguments *arguments, FolderSubject *folder, bool reads_scene,
                   Failure *failure) {
    const char *path = folder->found.folder;
    folder->scene = folder->scene_path && reads_scene
                        ? scene_read(folder->found.path, arguments->host, NULL, failure)
                        : scene_for_folder(path, NULL, arguments->host);
    if (!folder->scene) {
        failure_explain(failure, folder->given, "the scene that follows it cannot be read");
        return false;
    }
    if (folder->scene_path) {
        notes_add(&folder->notes, folder->given, "using the tuning in %s", folder->scene_path);
    }
    scene_focus(folder->scene, path, arguments->excludes);
    if (!scene_search_folders(folder->scene, failure)) {
        return false;
    }
    take_search_notes(arguments, folder->scene, &folder->notes);
    return true;
}

void folder_close(FolderSubject *folder) {
    console_notes(&folder->notes, NULL);
    scene_destroy(folder->scene);
    found_scene_free(&folder->found);
    free(folder->scene_path);
}

static bool is_exclude(const Given *given) {
    return text_equal(given->option->name, "exclude");
}

static bool add_excludes(const Arguments *arguments, Scene *scene, Failure *failure) {
    bool fine = true;
    for (size_t i = 0; i < arguments->given_count && fine && scene_follows_folders(scene); i++) {
        fine = !is_exclude(&arguments->given[i]) ||
               scene_exclude(scene, arguments->given[i].value, true, failure);
    }
    scene_edit_destroy(scene_take_edit(scene));
    return fine;
}

Scene *complete_with_excludes(const Arguments *arguments, Scene *scene, Failure *failure) {
    if (scene && !add_excludes(arguments, scene, failure)) {
        scene_destroy(scene);
        return NULL;
    }
    return scene_complete(scene, failure);
}

void take_search_notes(const Arguments *arguments, Scene *scene, Notes *notes) {
    const Inventory *inventory = scene_inventory(scene);
    scene_take_news(scene, notes);
    inventory_add_notes(inventory, notes);
    for (Given *given = arguments->given; given < arguments->given + arguments->given_count;
         given++) {
        for (size_t i = 0; i < inventory->count && is_exclude(given) && !given->had_effect; i++) {
            given->had_effect = pattern_matches(given->value, inventory->files[i].relative);
        }
    }
}

Scene *open_whole_scene(const Arguments *arguments, const char *path, Notes *notes,
                        Failure *failure) {
    Scene *scene = scene_read(path, arguments->host, NULL, failure);
    scene = complete_with_excludes(arguments, scene, failure);
    if (scene) {
        take_search_notes(arguments, scene, notes);
    }
    return scene;
}
