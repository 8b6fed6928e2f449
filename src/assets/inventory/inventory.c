#include "assets/inventory/inventory.h"

#include "support/allocate.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const role_names[] = {"sprite", "part", "skipped", "problem"};

static int compare_with_path(const void *path, const void *file) {
    return strcmp(path, ((const InventoryFile *)file)->path);
}

InventoryFile *inventory_find(const Inventory *inventory, const char *path) {
    return inventory->count == 0 ? NULL
                                 : bsearch(path, inventory->files, inventory->count,
                                           sizeof *inventory->files, compare_with_path);
}

bool is_art(const InventoryFile *file) {
    return file->role == ROLE_SPRITE || file->role == ROLE_PROBLEM;
}

static bool are_namesakes(const InventoryFile *a, const InventoryFile *b) {
    const InventoryFile *at = a->namesake;
    while (at && at != a && at != b) {
        at = at->namesake;
    }
    return at == b;
}

InventoryFile *source_of(const InventoryFile *file) {
    /* The most steps are from an image to its sheet, and on to an Aseprite file. */
    InventoryFile *source = NULL;
    for (int step = 0; step < 2 && file->owner && are_namesakes(file, file->owner); step++) {
        file = source = file->owner;
    }
    return source;
}

void inventory_set_role(InventoryFile *file, FileRole role, const char *format, ...) {
    char reason[sizeof(Failure)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    free(file->reason);
    file->reason = allocate_text(reason);
    file->role = role;
}

void inventory_blame(InventoryFile *file, const char *failure) {
    inventory_set_role(file, ROLE_PROBLEM, "%s", failure_cause(failure, file->path));
}

static bool has_art_beside(const InventoryFile *file) {
    for (const InventoryFile *at = file->namesake; at && at != file; at = at->namesake) {
        if (at->glance.purpose != PURPOSE_OTHER && !at->glance.is_export) {
            return true;
        }
    }
    return false;
}

/* All the files of one format share a note. */
typedef struct {
    const UnreadFormat *format;
    NameList files;
} Unread;

static void note_unread_formats(const Inventory *inventory, Notes *notes) {
    Unread *unread = NULL;
    size_t count = 0;
    size_t capacity = 0;
    for (size_t i = 0; i < inventory->count; i++) {
        const InventoryFile *file = &inventory->files[i];
        const UnreadFormat *format = file->glance.unread;
        if (!format || (format->is_picture && has_art_beside(file))) {
            continue;
        }
        size_t at = 0;
        while (at < count && unread[at].format != format) {
            at++;
        }
        if (at == count) {
            APPEND(unread, count, capacity, (Unread){.format = format});
        }
        name_list_add(&unread[at].files, file->relative);
    }
    for (size_t i = 0; i < count; i++) {
        notes_add(notes, NULL, "hitmask does not read %s (.%s); %s: %s", unread[i].format->name,
                  unread[i].format->extension, unread[i].format->advice, unread[i].files.text);
    }
    free(unread);
}

void inventory_add_notes(const Inventory *inventory, Notes *notes) {
    NameList doubtful = {0};
    for (size_t i = 0; i < inventory->count; i++) {
        const InventoryFile *file = &inventory->files[i];
        if (file->role == ROLE_SKIPPED && file->glance.damage) {
            notes_add(notes, file->relative, "%s, and it is skipped", file->reason);
        } else if (file->role == ROLE_PART && file->is_doubtful) {
            name_list_add(&doubtful, file->relative);
        }
    }
    if (doubtful.count > 0) {
        notes_add(notes, NULL,
                  "going only by their names, these images are exports of the maps or Aseprite "
                  "files beside them; rename any that should be a sprite, and exclude the rest: %s",
                  doubtful.text);
    }
    note_unread_formats(inventory, notes);
}

void inventory_let_go(Store *store, InventoryFile *file) {
    store_close(store, file->held);
    file->held = NULL;
}

void inventory_free(Store *store, Inventory *inventory) {
    for (size_t i = 0; i < inventory->count; i++) {
        inventory_let_go(store, &inventory->files[i]);
        free(inventory->files[i].path);
        free(inventory->files[i].reason);
    }
    free(inventory->files);
    watch_free(&inventory->watch);
    *inventory = (Inventory){0};
}
