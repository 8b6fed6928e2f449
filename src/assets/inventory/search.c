/* An inventory is taken in three passes. The first lists the files. The second glances at each by
 * itself. The third, in parts.c, finds those that belong to others. */
#include "assets/inventory/search.h"

#include "assets/inventory/parts.h"
#include "support/allocate.h"
#include "support/os/folder_walk.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

/* Past this many, an excluded folder is listed as one entry, so that a vast one costs little. */
#define MOST_EXCLUDED_TO_LIST 10000

typedef struct {
    Inventory *inventory;
    const Exclusions *exclusions;
    const char *folder;
    Progress progress;
    size_t entries, excluded;
} Search;

static InventoryFile *add_file(const Search *search, const char *path) {
    Inventory *inventory = search->inventory;
    InventoryFile file = {.path = allocate_text(path)};
    file.relative = path_below(search->folder, file.path);
    APPEND(inventory->files, inventory->count, inventory->capacity, file);
    return &inventory->files[inventory->count - 1];
}

static WalkStep list_entry(void *user, const char *path, Met met, Failure *failure) {
    Search *search = user;
    const char *relative = path_below(search->folder, path);
    const char *pattern = exclusions_find(search->exclusions, path);
    *(pattern ? &search->excluded : &search->entries) += 1;
    if (search->entries > MAX_FOLDER_ENTRIES) {
        failure_set(
            failure, search->folder,
            "past the limit of %s files below a folder; choose one within it, or exclude some",
            number_grouped(MAX_FOLDER_ENTRIES).text);
        return WALK_STOP;
    }
    if (path_is_hidden(relative)) {
        inventory_set_role(add_file(search, path), ROLE_SKIPPED, "hidden");
    } else if (met == MET_LINK_BACK) {
        inventory_set_role(add_file(search, path), ROLE_SKIPPED,
                           "a link to a folder that is searched already, or that holds this one");
    } else if (pattern && (met == MET_FILE || search->excluded > MOST_EXCLUDED_TO_LIST ||
                           !system_can_read(path))) {
        inventory_set_role(add_file(search, path), ROLE_SKIPPED, "excluded by %s", pattern);
    } else if (met == MET_FILE) {
        add_file(search, path);
    } else {
        watch_add(&search->inventory->watch, path);
        return progress_report(search->progress, "Looking for art", 0, 0, failure) ? WALK_INTO
                                                                                   : WALK_STOP;
    }
    return WALK_PAST;
}

static int by_path(const void *a, const void *b) {
    return strcmp(((const InventoryFile *)a)->path, ((const InventoryFile *)b)->path);
}

static bool list_files(Store *store, InventoryOptions options, Inventory *out, Failure *failure) {
    Search search = {out, options.exclusions, .progress = store_progress(store)};
    FolderWalk walk = {.visit = list_entry, .user = &search};
    bool fine = true;
    for (const char *const *folder = options.folders; *folder && fine; folder++) {
        search.folder = *folder;
        watch_add(&out->watch, *folder);
        fine = !system_is_folder(*folder) || folder_walk(&walk, *folder, failure);
    }
    table_free(&walk.entered);
    if (out->count > 0) {
        qsort(out->files, out->count, sizeof *out->files, by_path);
    }
    return fine;
}

static void give_first_role(InventoryFile *file) {
    Glance glance = file->glance;
    const char *words = glance_words(glance, file->path);
    if (glance.unread) {
        inventory_set_role(file, ROLE_SKIPPED, "%s, which hitmask does not read", words);
    } else if (glance.damage) {
        inventory_set_role(file, ROLE_SKIPPED, "it %s, so what it holds is unknown", glance.damage);
    } else {
        bool is_sprite =
            glance.purpose != PURPOSE_OTHER && glance.purpose != PURPOSE_SCENE && !glance.is_export;
        inventory_set_role(file, is_sprite ? ROLE_SPRITE : ROLE_SKIPPED, "%s", words);
    }
}

static void look_at(InventoryFile *file, const Inventory *earlier, Watch *watch) {
    file->stamp = system_stamp(file->path);
    const InventoryFile *known = earlier ? inventory_find(earlier, file->path) : NULL;
    bool is_same =
        known && file->stamp.kind == ENTRY_FILE && stamps_equal(known->stamp, file->stamp);
    file->glance = is_same ? known->glance : glance_at(file->path);
    give_first_role(file);
    if (is_named_as_data(file->path) || is_map_or_project(file->glance) || file->glance.is_export) {
        watch_add(watch, file->path);
    }
}

bool inventory_take(Store *store, InventoryOptions options, Inventory *out, Failure *failure) {
    bool fine = list_files(store, options, out, failure);
    for (size_t i = 0; i < out->count && fine; i++) {
        InventoryFile *file = &out->files[i];
        if (!file->reason) {
            look_at(file, options.earlier, &out->watch);
        }
        fine = progress_report(store_progress(store), "Looking for art", (int64_t)i,
                               (int64_t)out->count, failure);
    }
    return fine && find_parts(store, out, failure);
}
