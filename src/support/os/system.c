#include "support/os/system_shared.h"

#include "support/allocate.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void folder_add(Folder *folder, const char *name, bool is_folder, bool is_link) {
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0) {
        return;
    }
    folder->entries =
        allocate_room(folder->entries, &folder->capacity, folder->count + 1, sizeof(FolderEntry));
    folder->entries[folder->count++] = (FolderEntry){allocate_text(name), is_folder, is_link};
}

static int compare_entries(const void *a, const void *b) {
    return strcmp(((const FolderEntry *)a)->name, ((const FolderEntry *)b)->name);
}

void folder_sort(Folder *folder) {
    if (folder->count > 1) {
        qsort(folder->entries, folder->count, sizeof(FolderEntry), compare_entries);
    }
}

void folder_free(Folder *folder) {
    for (size_t i = 0; i < folder->count; i++) {
        free(folder->entries[i].name);
    }
    free(folder->entries);
    *folder = (Folder){0};
}

bool fail_to_write(Failure *failure, const char *path, int error) {
    switch (error) {
    case ENOENT:
    case ENOTDIR:
        return FAIL(failure, path,
                    "cannot write: its folder does not exist; make the folder first");
    case EISDIR:
        return FAIL(failure, path, "cannot write: it is a folder; give a file's name");
    case ENOSPC:
        return FAIL(failure, path, "cannot write: the disk is full; free some space and try again");
    default:
        return FAIL(failure, path, "cannot write: %s; choose another place", strerror(error));
    }
}

const char *finished_output(Buffer *output) {
    while (output->size > 0 && strchr("\r\n", output->bytes[output->size - 1])) {
        output->bytes[--output->size] = '\0';
    }
    return output->bytes ? output->bytes : "";
}
