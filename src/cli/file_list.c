#include "cli/file_list.h"

#include "assets/image/input_file.h"
#include "assets/image/text_file.h"
#include "support/allocate.h"
#include "support/path.h"

#include <stdlib.h>

static const char *const picture_extensions[] = {"png", "jpg", "jpeg", "bmp", "gif", "webp", "hmk"};

static void append(FileList *list, const char *path, bool was_found) {
    list->files = allocate_room(list->files, &list->capacity, list->count + 1, sizeof(ListedFile));
    list->files[list->count++] = (ListedFile){allocate_text(path), was_found};
}

static bool is_picture(const char *path) {
    for (size_t i = 0; i < sizeof picture_extensions / sizeof *picture_extensions; i++) {
        if (path_has_extension(path, picture_extensions[i])) {
            return true;
        }
    }
    return false;
}

/* A game's folders hold much other JSON and XML. */
static bool is_sheet_or_scene(const char *path) {
    return (path_has_extension(path, "json") || path_has_extension(path, "xml")) &&
           text_file_role(path) != ROLE_OTHER;
}

static bool search(const char *path, FileList *documents, FileList *pictures, Failure *failure) {
    Folder folder;
    bool fine = system_list(path, &folder, failure);
    for (size_t i = 0; i < folder.count && fine; i++) {
        const FolderEntry *entry = &folder.entries[i];
        if (entry->name[0] == '.') {
            continue;
        }
        char *full = path_join(path, entry->name);
        if (entry->is_folder) {
            fine = entry->is_link || search(full, documents, pictures, failure);
        } else if (is_picture(full)) {
            append(pictures, full, true);
        } else if (is_sheet_or_scene(full)) {
            append(documents, full, true);
        }
        free(full);
    }
    folder_free(&folder);
    return fine;
}

bool file_list_add(FileList *list, const char *path, Failure *failure) {
    if (input_stamp(path).kind != ENTRY_FOLDER) {
        append(list, path, false);
        return true;
    }
    size_t before = list->count;
    FileList pictures = {0};
    bool fine = search(path, list, &pictures, failure);
    for (size_t i = 0; i < pictures.count; i++) {
        append(list, pictures.files[i].path, true);
    }
    file_list_free(&pictures);
    return fine &&
           (list->count > before ||
            FAIL(failure, path, "the folder has no images, sheets or scenes; check the path"));
}

void file_list_free(FileList *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->files[i].path);
    }
    free(list->files);
    *list = (FileList){0};
}
