#include "support/os/folder_walk.h"

#include "support/allocate.h"
#include "support/os/system.h"
#include "support/path.h"

#include <stdlib.h>
#include <string.h>

/* Whether a link leads to this folder or to one round it, and so to all that lies beside it. */
static bool leads_above(const char *link, const char *folder) {
    char *target = system_real_path(link);
    char *real = system_real_path(folder);
    bool is_above = !target || !real || strcmp(target, real) == 0 || path_below(target, real);
    free(real);
    free(target);
    return is_above;
}

/* Looks a folder up among those that were entered, and with `adds` puts it there. */
static bool was_entered(FolderWalk *walk, const char *folder, bool adds) {
    char *real = system_real_path(folder);
    const char *key = real ? real : folder;
    bool is_known = table_find(&walk->entered, key, strlen(key)) != NULL;
    if (adds) {
        table_put(&walk->entered, key, strlen(key));
    }
    free(real);
    return is_known;
}

/* Links to folders are put off, into `links`. */
static bool walk_within(FolderWalk *walk, const char *path, PathList *links, Failure *failure) {
    if (was_entered(walk, path, true)) {
        return true;
    }
    Folder folder;
    bool fine = system_list(path, &folder, failure);
    for (size_t i = 0; i < folder.count && fine; i++) {
        const FolderEntry *entry = &folder.entries[i];
        char *full = allocate_format("%s%s%s", path, entry->name, entry->is_folder ? "/" : "");
        if (entry->is_folder && entry->is_link) {
            path_list_add(links, full);
        } else {
            WalkStep step =
                walk->visit(walk->user, full, entry->is_folder ? MET_FOLDER : MET_FILE, failure);
            fine = step == WALK_INTO ? walk_within(walk, full, links, failure) : step == WALK_PAST;
        }
        free(full);
    }
    folder_free(&folder);
    return fine;
}

static bool follow_link(FolderWalk *walk, const char *start, const char *link, PathList *links,
                        Failure *failure) {
    char *bare = allocate_format("%.*s", (int)strlen(link) - 1, link);
    char *holder = path_folder(bare);
    bool leads_back =
        leads_above(link, holder) || leads_above(link, start) || was_entered(walk, link, false);
    free(holder);
    free(bare);
    WalkStep step = walk->visit(walk->user, link, leads_back ? MET_LINK_BACK : MET_FOLDER, failure);
    return step == WALK_INTO && !leads_back ? walk_within(walk, link, links, failure)
                                            : step != WALK_STOP;
}

bool folder_walk(FolderWalk *walk, const char *folder, Failure *failure) {
    char *start = path_join(folder, "");
    PathList links = {0};
    bool fine = walk_within(walk, start, &links, failure);
    for (size_t i = 0; i < links.count && fine; i++) {
        fine = follow_link(walk, start, links.paths[i], &links, failure);
    }
    path_list_free(&links);
    free(start);
    return fine;
}
