/* What each file below a folder is to hitmask, and why. The window and every command go by this
 * one list, so they cannot disagree, and no file is passed over without a reason. */
#ifndef HITMASK_APP_INVENTORY_H
#define HITMASK_APP_INVENTORY_H

#include "assets/bake/store.h"
#include "assets/inventory/glance.h"
#include "support/notes.h"

typedef enum {
    ROLE_SPRITE,
    ROLE_PART, /* of another file: a sheet's image, a tileset, a source's export */
    ROLE_SKIPPED,
    ROLE_PROBLEM, /* it should be a sprite, and cannot be */
    ROLE_COUNT
} FileRole;

/** Indexed by role. */
extern const char *const role_names[];

typedef struct InventoryFile {
    char *path;           /* absolute; that of a folder which was not entered ends in a slash */
    const char *relative; /* the end of that, from the folder that was searched */
    FileStamp stamp;
    Glance glance; /* all zero if it is hidden or excluded */
    FileRole role;
    char *reason;
    struct InventoryFile *owner;    /* what it was found to be a part of; or NULL */
    struct InventoryFile *namesake; /* the next, in a ring, that differs only in its extension */
    struct Source *held;            /* a sheet stays open, so that it is read only once; or NULL */
    bool is_doubtful;               /* it is taken for an export by its name alone */
    bool has_sprite;                /* for a scene's use */
} InventoryFile;

/** Start from zero. */
typedef struct {
    InventoryFile *files; /* in the order of their paths */
    size_t count, capacity;
    Watch watch; /* the folders, and the files whose text decides a role */
} Inventory;

/** NULL if the path is not listed. */
InventoryFile *inventory_find(const Inventory *inventory, const char *path);

/** Whether it is a sprite, or should be one. */
bool is_art(const InventoryFile *file);

/** The file of the same name that this one is a part of, such as an image's sheet or that sheet's
 *  Aseprite file, and that is not a part of another such itself; or NULL. */
InventoryFile *source_of(const InventoryFile *file);

void inventory_set_role(InventoryFile *file, FileRole role, const char *format, ...) PRINTF_LIKE(3);

/** Makes a file a problem, with a failure's text as the reason. */
void inventory_blame(InventoryFile *file, const char *failure);

/** Tells of skipped files that may hold art: those of formats that hitmask does not read, those
 * that are too damaged to tell, and doubtful exports. */
void inventory_add_notes(const Inventory *inventory, Notes *notes);

/** Closes a file's hold, if it has one. */
void inventory_let_go(Store *store, InventoryFile *file);

void inventory_free(Store *store, Inventory *inventory);

#endif
