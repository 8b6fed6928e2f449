/* The files that are open, each loaded once, and what recipes and sprites point to. */
#ifndef HITMASK_APP_STORE_H
#define HITMASK_APP_STORE_H

#include "assets/image/input_file.h"
#include "assets/recipe/recipe.h"
#include "support/progress.h"
#include "support/table.h"

typedef struct Store Store;
typedef struct Asset Asset;
struct Source;

/** A frame's finished mask. Like all that an asset hands out, it lasts as long as the asset. */
typedef struct {
    const hmk_mask *mask;
    uint64_t
        serial; /* never 0 and never used again, by a BakedMask or an Art: a key for textures */
} BakedMask;

/** A frame's picture, sampled as its mask is, with the colour key made transparent. Recipes that
 *  differ only in the mask share it. */
typedef struct {
    const uint8_t *rgba; /* top row first */
    size_t pitch;        /* bytes from one row to the next; a multiple of 4 */
    hmk_rect extent;     /* where it lies, counted from the origin */
    uint64_t serial;
} Art;

/** What a program lends to all its stores, and so to its scenes. Start from zero. */
typedef struct {
    Progress progress;
    uint64_t last_serial; /* textures outlive a store, so its serials must not come again */
} StoreHost;

/** What store_poll found. */
typedef struct {
    size_t reloaded; /* files that were read again; their assets are now stale */
    size_t failed;   /* files that changed but cannot be read; their last good contents stay */
    size_t appeared; /* files that have changed since they failed or were closed; try them again */
    Failure message; /* about one of them, failures first */
} PollResult;

/** The host must outlive it. With NULL, it reports to no one and counts its own serials. */
Store *store_create(StoreHost *host);

/** Release its assets first. NULL is allowed. */
void store_destroy(Store *store);

Progress store_progress(const Store *store);

/** A copy that lasts as long as the store. Equal strings give one pointer, and NULL gives NULL. */
const char *store_text(Store *store, const char *text);

/** The same for a list, whose padding must be zero. An empty one gives NULL. */
const void *store_list(Store *store, const void *items, size_t count, size_t size);

/** Adds a stroke, whose `previous` is ignored, to a recipe. It lasts as long as the store. */
void store_add_stroke(Store *store, Recipe *recipe, Stroke stroke);

/** The same for any brushwork: the stroke that now follows `previous`, which may be NULL. */
const Stroke *store_stroke(Store *store, const Stroke *previous, Stroke stroke);

/** The same lists in this store's own memory, with its own strings. */
Hitboxes store_hitboxes(Store *store, Hitboxes given);
OwnTags store_tags(Store *store, OwnTags given);

/** The recipe with this store's own strings and lists. Its strokes must be this store's already. */
Recipe store_recipe(Store *store, Recipe recipe);

/** Reads again the files that changed on the disk. It costs one stat a file when none did. */
PollResult store_poll(Store *store);

/** Why a file could not be read the last time, even if its last good contents stay; or NULL. */
const char *store_problem(const Store *store, const char *path);

/** How many files store_poll looks at. */
size_t store_file_count(const Store *store);

/* The rest is for assets. */

/** A hold on a file's present contents, or for NULL on those that stand for a missing file. */
struct Source *store_open(Store *store, const char *path, Failure *failure);

/** NULL is allowed. */
void store_close(Store *store, struct Source *source);

/** The files that store_open looked at for this one, whether it could be read or not. They are
 *  remembered after it is closed, until one of them changes. One that was never opened has none. */
const Watch *store_watch(Store *store, const char *path);

uint64_t store_next_serial(Store *store);

/** What its assets share, by their keys. */
Table *store_shared(Store *store);

#endif
