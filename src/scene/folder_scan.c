#include "scene/folder_scan.h"

#include "assets/formats/readers.h"
#include "support/os/system.h"

#include <stdlib.h>

static bool search(const char *path, PathList *documents, PathList *pictures, Failure *failure) {
    Folder folder;
    bool fine = system_list(path, &folder, failure);
    for (size_t i = 0; i < folder.count && fine; i++) {
        const FolderEntry *entry = &folder.entries[i];
        if (entry->name[0] == '.') {
            continue;
        }
        char *full = path_join(path, entry->name);
        FileRole role = entry->is_folder ? ROLE_OTHER : found_file_role(full);
        if (role == ROLE_PICTURE) {
            path_list_add(pictures, full);
        } else if (role != ROLE_OTHER) {
            path_list_add(documents, full);
        } else if (entry->is_folder && !entry->is_link) {
            fine = search(full, documents, pictures, failure);
        }
        free(full);
    }
    folder_free(&folder);
    return fine;
}

bool folder_scan(const char *path, PathList *out, Failure *failure) {
    size_t before = out->count;
    PathList pictures = {0};
    bool fine = search(path, out, &pictures, failure);
    for (size_t i = 0; i < pictures.count; i++) {
        path_list_add(out, pictures.paths[i]);
    }
    path_list_free(&pictures);
    return fine &&
           (out->count > before ||
            FAIL(failure, path, "the folder has no images, sheets or scenes; check the path"));
}
