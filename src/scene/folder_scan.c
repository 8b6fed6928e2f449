#include "scene/folder_scan.h"

#include "assets/export/output.h"
#include "assets/formats/readers.h"
#include "support/allocate.h"
#include "support/os/absolute_path.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    PathList *documents;
    PathList pictures;
    PathList starts; /* the first folder, then links: a folder's own name wins over a link to it */
    Table entered;   /* by real path */
    Watch *folders;  /* NULL unless it is a search for art, which has a limit and skips scenes */
    Progress progress;
    size_t entries;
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

static bool count_entries(Scan *scan, size_t more, Failure *failure) {
    scan->entries += more;
    if (scan->folders && scan->entries > MAX_FOLDER_ENTRIES) {
        return FAIL(failure, scan->starts.paths[0],
                    "past the limit of %s files below a folder; choose one within it",
                    number_grouped(MAX_FOLDER_ENTRIES).text);
    }
    return progress_report(scan->progress, "Looking for art", 0, 0, failure);
}

static bool search(Scan *scan, const char *path, Failure *failure) {
    if (!enter(scan, path)) {
        return true;
    }
    if (scan->folders) {
        watch_add(scan->folders, path);
    }
    Folder folder;
    bool fine = system_list(path, &folder, failure) && count_entries(scan, folder.count, failure);
    for (size_t i = 0; i < folder.count && fine; i++) {
        const FolderEntry *entry = &folder.entries[i];
        if (entry->name[0] == '.') {
            continue;
        }
        char *full = path_join(path, entry->name);
        FileRole role = entry->is_folder ? ROLE_OTHER : found_file_role(full);
        if (role == ROLE_PICTURE) {
            path_list_add(&scan->pictures, full);
        } else if (role == ROLE_SHEET || (role == ROLE_SCENE && !scan->folders)) {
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

static bool search_all(Scan *scan, const char *path, Failure *failure) {
    path_list_add(&scan->starts, path);
    bool fine = true;
    for (size_t i = 0; i < scan->starts.count && fine; i++) {
        fine = search(scan, scan->starts.paths[i], failure);
    }
    for (size_t i = 0; i < scan->pictures.count; i++) {
        path_list_add(scan->documents, scan->pictures.paths[i]);
    }
    path_list_free(&scan->starts);
    table_free(&scan->entered);
    return fine;
}

bool folder_scan(const char *path, PathList *out, Failure *failure) {
    size_t before = out->count;
    Scan scan = {.documents = out};
    bool fine = search_all(&scan, path, failure);
    path_list_free(&scan.pictures);
    return fine &&
           (out->count > before ||
            FAIL(failure, path, "the folder has no images, sheets or scenes; check the path"));
}

const char *path_below(const char *folder, const char *path) {
    size_t length = strlen(folder);
    if (length == 0 || strncmp(folder, path, length) != 0) {
        return NULL;
    }
    if (folder[length - 1] == '/') {
        return path + length;
    }
    return path[length] == '/' ? path + length + 1 : NULL;
}

char *art_name(const char *relative_path) {
    const char *dot = strrchr(relative_path, '.');
    size_t length = dot ? (size_t)(dot - relative_path) : strlen(relative_path);
    return allocate_format("%.*s", (int)length, relative_path);
}

/* A file as the system knows it, however a sheet spells its path. */
typedef struct {
    uint64_t words[3];
} FileKey;

static FileKey key_of(const char *path) {
    FileStamp stamp = system_stamp(path);
    return (FileKey){{stamp.identity, (uint64_t)stamp.size, (uint64_t)stamp.modified_ns}};
}

static bool is_claimed(const Table *claimed, const char *path) {
    if (claimed->count == 0) {
        return false;
    }
    FileKey key = key_of(path);
    return key.words[0] != 0 && table_find(claimed, &key, sizeof key);
}

/* A sheet that cannot be read still claims the images that it got as far as. */
static bool read_sheet(Store *store, const char *path, Table *claimed, Source **held,
                       Failure *failure) {
    Failure cause = {0};
    *held = store_open(store, path, &cause);
    if (cause.cancelled) {
        failure_copy(failure, &cause);
        return false;
    }
    const Watch *watch = store_watch(store, path);
    for (size_t i = 0; i < watch->count; i++) {
        if (strcmp(watch->files[i].path, path) != 0) {
            FileKey key = key_of(watch->files[i].path);
            table_put(claimed, &key, sizeof key);
        }
    }
    return true;
}

static int by_name(const void *left, const void *right) {
    const FoundArt *a = left;
    const FoundArt *b = right;
    int order = strcmp(a->name, b->name);
    return order ? order : strcmp(a->path, b->path);
}

static bool is_new_art(const char *path, const Table *claimed, Table *known) {
    if (table_find(known, path, strlen(path)) || is_claimed(claimed, path)) {
        return false;
    }
    if (output_is_own_picture(path)) {
        table_put(known, path, strlen(path));
        return false;
    }
    return true;
}

bool folder_find_art(Store *store, const char *path, Table *known, Watch *folders, ArtList *out,
                     Failure *failure) {
    char *root = path_absolute(path);
    PathList files = {0};
    Scan scan = {.documents = &files, .folders = folders, .progress = store_progress(store)};
    bool fine = search_all(&scan, root, failure);
    size_t sheets = files.count - scan.pictures.count;
    Source **held = allocate(files.count + 1, sizeof(Source *));
    Table claimed = {0};
    for (size_t i = 0; i < sheets && fine; i++) {
        const char *sheet = files.paths[i];
        fine =
            progress_report(scan.progress, path_name(sheet), (int64_t)i, (int64_t)sheets,
                            failure) &&
            (is_claimed(&claimed, sheet) || read_sheet(store, sheet, &claimed, &held[i], failure));
    }
    for (size_t i = 0; i < files.count; i++) {
        const char *file = files.paths[i];
        if (fine && is_new_art(file, &claimed, known)) {
            APPEND(out->items, out->count, out->capacity,
                   (FoundArt){allocate_text(file), art_name(path_below(root, file)), held[i]});
        } else {
            store_close(store, held[i]);
        }
    }
    if (out->count > 0) {
        qsort(out->items, out->count, sizeof *out->items, by_name);
    }
    table_free(&claimed);
    free((void *)held);
    path_list_free(&scan.pictures);
    path_list_free(&files);
    free(root);
    return fine;
}

void art_list_free(Store *store, ArtList *list) {
    for (size_t i = 0; i < list->count; i++) {
        store_close(store, list->items[i].held);
        free(list->items[i].path);
        free(list->items[i].name);
    }
    free(list->items);
    *list = (ArtList){0};
}
