/* A file is a part for one of three reasons. It has the name of a source, such as an Aseprite file,
 * and is of a kind that the source is exported as. Or it lies where LDtk keeps a project's backups
 * and exports. Or a sheet or a map refers to it. */
#include "assets/inventory/parts.h"

#include "assets/image/image_header.h"
#include "support/allocate.h"
#include "support/pattern.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

static void link_namesakes(Inventory *inventory) {
    Table by_name = {0};
    for (size_t i = 0; i < inventory->count; i++) {
        InventoryFile *file = &inventory->files[i];
        Glance glance = file->glance;
        if (glance.purpose == PURPOSE_OTHER && !glance.unread && !glance.damage) {
            continue;
        }
        char *name = path_without_extension(file->path);
        SDL_strlwr(name + (path_name(name) - name));
        TableEntry *entry = table_put(&by_name, name, strlen(name));
        InventoryFile *first = entry->value ? entry->value : file;
        file->namesake = first->namesake;
        first->namesake = file;
        entry->value = first;
        free(name);
    }
    table_free(&by_name);
}

static void make_part(InventoryFile *file, InventoryFile *owner, const char *relation) {
    file->owner = owner;
    file->is_doubtful = false;
    inventory_set_role(file, ROLE_PART, "%s %s", relation, owner->relative);
}

static bool is_export_of(const InventoryFile *file, const InventoryFile *source) {
    Purpose purpose = file->glance.purpose;
    bool is_like_art = file->role == ROLE_SPRITE || file->glance.damage;
    if (!is_like_art || source->role != ROLE_SPRITE) {
        return false;
    }
    if (source->glance.purpose == PURPOSE_ASEPRITE) {
        return purpose == PURPOSE_IMAGE || purpose == PURPOSE_SHEET || file->glance.damage;
    }
    bool is_map_as_json =
        (purpose == PURPOSE_MAP || file->glance.damage) && path_has_extension(source->path, "tmx");
    return source->glance.purpose == PURPOSE_MAP && (purpose == PURPOSE_IMAGE || is_map_as_json);
}

/* Where an Aseprite file's header has the width and the height of its canvas, in two bytes each. */
#define CANVAS_SIZE_AT 8

/* Whether an image is a whole number of the source's canvases, as a frame or a strip of them is. */
static bool fits_canvas(const InventoryFile *image, const InventoryFile *source) {
    char block[INPUT_BLOCK_SIZE];
    if (source->glance.purpose != PURPOSE_ASEPRITE ||
        input_peek(source->path, block) < CANVAS_SIZE_AT + 4) {
        return false;
    }
    const uint8_t *canvas = (const uint8_t *)block + CANVAS_SIZE_AT;
    int width = canvas[0] | canvas[1] << 8;
    int height = canvas[2] | canvas[3] << 8;
    ImageHeader header = image_header(block, input_peek(image->path, block));
    return width > 0 && height > 0 && header.width % width == 0 && header.height % height == 0;
}

/* Maps as JSON come last, since each may be the export of one as XML. */
static void find_exports(Inventory *inventory, bool of_json) {
    for (size_t i = 0; i < inventory->count; i++) {
        InventoryFile *source = &inventory->files[i];
        bool is_json =
            source->glance.purpose == PURPOSE_MAP && !path_has_extension(source->path, "tmx");
        for (InventoryFile *at = source->namesake; is_json == of_json && at && at != source;
             at = at->namesake) {
            if (is_export_of(at, source)) {
                make_part(at, source, "an export of");
                at->is_doubtful = at->glance.purpose == PURPOSE_IMAGE && !fits_canvas(at, source);
            }
        }
    }
}

/* Within the folder that is named after a project. Anything else there is a person's own. */
static const struct {
    const char *folder, *relation;
} ldtk_folders[] = {{"backups/", "a backup of"},
                    {"png/", "an export of"},
                    {"simplified/", "an export of"},
                    {"tiled/", "an export of"}};

/* The paths are in order, so those within one folder come together. */
static void claim_folder(Inventory *inventory, const char *folder, InventoryFile *project,
                         const char *relation) {
    size_t low = 0;
    for (size_t high = inventory->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (strcmp(inventory->files[middle].path, folder) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    for (InventoryFile *file = inventory->files + low;
         file < inventory->files + inventory->count &&
         strncmp(file->path, folder, strlen(folder)) == 0;
         file++) {
        make_part(file, project, relation);
    }
}

/* A project can send its backups anywhere, but each is in a folder with its id and the time,
 * such as 0a1b_2024-05-31_09-30-00. */
static bool is_dated_backup(const InventoryFile *file) {
    return pattern_matches("*_20*-*-*_*-*-*/", file->relative);
}

static void find_files_of_projects(Inventory *inventory) {
    for (size_t i = 0; i < inventory->count; i++) {
        InventoryFile *file = &inventory->files[i];
        if (file->glance.purpose != PURPOSE_LDTK || file->role != ROLE_SPRITE) {
            continue;
        }
        if (is_dated_backup(file)) {
            inventory_set_role(file, ROLE_SKIPPED, "a backup that LDtk made");
            continue;
        }
        char *stem = path_without_extension(file->path);
        for (size_t j = 0; j < sizeof ldtk_folders / sizeof *ldtk_folders; j++) {
            char *folder = allocate_format("%s/%s", stem, ldtk_folders[j].folder);
            claim_folder(inventory, folder, file, ldtk_folders[j].relation);
            free(folder);
        }
        free(stem);
    }
}

/* These are not read, since a backup's paths lead nowhere and an export adds nothing. */
static bool is_ldtk_leftover(const InventoryFile *file) {
    return file->owner ? file->owner->glance.purpose == PURPOSE_LDTK
                       : file->glance.purpose == PURPOSE_LDTK && file->role == ROLE_SKIPPED;
}

/* A damaged file that has an image's name was its sheet, as far as anyone can tell. Without it the
 * whole atlas would be taken for one sprite. */
static bool is_sheet_or_map(const InventoryFile *file) {
    for (const InventoryFile *at = file->namesake; file->glance.damage && at != file;
         at = at->namesake) {
        if (at->glance.purpose == PURPOSE_IMAGE && at->role == ROLE_SPRITE) {
            return true;
        }
    }
    return file->glance.purpose == PURPOSE_SHEET || is_map_or_project(file->glance);
}

/* From each file that is referred to, to the first sheet that does so. A reference that is spelt in
 * another way than the inventory's path, as through a link, is matched by the file's stamp. */
typedef struct {
    const Inventory *inventory;
    Table by_path, by_stamp;
} Users;

typedef struct {
    uint64_t words[3];
} StampKey;

static StampKey key_of(FileStamp stamp) {
    return (StampKey){{stamp.identity, (uint64_t)stamp.size, (uint64_t)stamp.modified_ns}};
}

static InventoryFile *user_of(const Users *users, const InventoryFile *file) {
    StampKey key = key_of(file->stamp);
    const TableEntry *entry = table_find(&users->by_path, file->path, strlen(file->path));
    entry = entry ? entry : table_find(&users->by_stamp, &key, sizeof key);
    return entry && entry->value != file ? entry->value : NULL;
}

static void note_reference(const char *path, InventoryFile *sheet, Users *users) {
    TableEntry *entry = NULL;
    if (inventory_find(users->inventory, path)) {
        entry = table_put(&users->by_path, path, strlen(path));
    } else {
        FileStamp stamp = input_stamp(path);
        StampKey key = key_of(stamp);
        entry = stamp.kind == ENTRY_FILE ? table_put(&users->by_stamp, &key, sizeof key) : NULL;
    }
    if (entry && !entry->value) {
        entry->value = sheet;
    }
}

/* The first file that a load looks at is its own. */
static void note_references(const Watch *watch, InventoryFile *sheet, Users *users) {
    for (size_t i = 1; i < watch->count; i++) {
        if (!watch->files[i].stands_alone) {
            note_reference(watch->files[i].path, sheet, users);
        }
    }
}

static void blame_sheet(InventoryFile *sheet, const char *problem) {
    inventory_blame(sheet, problem);
    for (InventoryFile *at = sheet->namesake; at != sheet; at = at->namesake) {
        if (at->glance.purpose == PURPOSE_IMAGE && at->role == ROLE_SPRITE) {
            make_part(at, sheet, "the image of");
        }
    }
}

/* One that cannot be read still has the references that it got as far as. The store remembers what
 * each file referred to, so one that has not changed is not read again. False if it is
 * cancelled. */
static bool read_sheet(Store *store, InventoryFile *sheet, Users *users, Failure *failure) {
    Failure cause = {0};
    if (store_watch(store, sheet->path)->count == 0) {
        sheet->held = store_open(store, sheet->path, &cause);
    }
    if (cause.cancelled) {
        failure_copy(failure, &cause);
        return false;
    }
    note_references(store_watch(store, sheet->path), sheet, users);
    if (sheet->role == ROLE_PART) {
        inventory_let_go(store, sheet);
    } else if (store_problem(store, sheet->path)) {
        blame_sheet(sheet, store_problem(store, sheet->path));
    }
    return true;
}

bool find_parts(Store *store, Inventory *inventory, Failure *failure) {
    link_namesakes(inventory);
    find_files_of_projects(inventory);
    find_exports(inventory, false);
    find_exports(inventory, true);
    Users users = {.inventory = inventory};
    bool fine = true;
    for (size_t i = 0; i < inventory->count && fine; i++) {
        InventoryFile *file = &inventory->files[i];
        if (is_sheet_or_map(file) && !is_ldtk_leftover(file) && !user_of(&users, file)) {
            fine = progress_report(store_progress(store), file->relative, (int64_t)i,
                                   (int64_t)inventory->count, failure) &&
                   read_sheet(store, file, &users, failure);
        }
    }
    for (size_t i = 0; i < inventory->count && fine; i++) {
        InventoryFile *file = &inventory->files[i];
        InventoryFile *user = user_of(&users, file);
        if (user) {
            make_part(file, user, "used by");
            inventory_let_go(store, file);
        }
    }
    table_free(&users.by_path);
    table_free(&users.by_stamp);
    return fine;
}
