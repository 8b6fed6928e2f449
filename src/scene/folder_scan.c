#include "scene/folder_scan.h"

#include "assets/formats/readers.h"
#include "support/os/system.h"
#include "support/table.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    PathList *documents;
    PathList pictures;
    PathList starts; /* the first folder, then links: a folder's own name wins over a link to it */
    Table entered;   /* by real path */
} Scan;

static bool enter(Scan *scan, const char *path) {
    char *real = system_real_path(path);
    size_t known = scan->entered.count;
    table_put(&scan->entered, real ? real : path, strlen(real ? real : path));
    free(real);
    return scan->entered.count > known;
}

/* Whether a link leads to a folder round this one, and so to all that lies beside it. */
static bool leads_above(const char *link, const char *folder) {
    char *target = system_real_path(link);
    char *real = system_real_path(folder);
    char *start = target ? path_join(target, "") : NULL;
    bool is_above = !start || !real || strncmp(real, start, strlen(start)) == 0;
    free(start);
    free(real);
    free(target);
    return is_above;
}

static bool search(Scan *scan, const char *path, Failure *failure) {
    if (!enter(scan, path)) {
        return true;
    }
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
            path_list_add(&scan->pictures, full);
        } else if (role != ROLE_OTHER) {
            path_list_add(scan->documents, full);
        } else if (entry->is_folder && !entry->is_link) {
            fine = search(scan, full, failure);
        } else if (entry->is_folder && !leads_above(full, path) &&
                   !leads_above(full, scan->starts.paths[0])) {
            path_list_add(&scan->starts, full);
        }
        free(full);
    }
    folder_free(&folder);
    return fine;
}

bool folder_scan(const char *path, PathList *out, Failure *failure) {
    size_t before = out->count;
    Scan scan = {.documents = out};
    path_list_add(&scan.starts, path);
    bool fine = true;
    for (size_t i = 0; i < scan.starts.count && fine; i++) {
        fine = search(&scan, scan.starts.paths[i], failure);
    }
    for (size_t i = 0; i < scan.pictures.count; i++) {
        path_list_add(out, scan.pictures.paths[i]);
    }
    path_list_free(&scan.pictures);
    path_list_free(&scan.starts);
    table_free(&scan.entered);
    return fine &&
           (out->count > before ||
            FAIL(failure, path, "the folder has no images, sheets or scenes; check the path"));
}
