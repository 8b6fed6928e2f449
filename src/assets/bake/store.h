/* The files that are open, each loaded once, and what recipes and sprites point to. */
#ifndef HITMASK_APP_STORE_H
#define HITMASK_APP_STORE_H

#include "assets/recipe/recipe.h"

typedef struct Store Store;

/** What store_poll found. */
typedef struct {
    size_t reloaded; /* files that were read again; their assets are now stale */
    size_t failed;   /* files that changed but cannot be read; their last good contents stay */
    size_t appeared; /* files that have changed since they failed or were closed; try them again */
    Failure message; /* about one of them, failures first */
} PollResult;

Store *store_create(void);

/** Release its assets first. NULL is allowed. */
void store_destroy(Store *store);

/** A copy that lasts as long as the store. Equal strings give one pointer, and NULL gives NULL. */
const char *store_text(Store *store, const char *text);

/** Adds a stroke, whose `previous` is ignored, to a recipe. It lasts as long as the store. */
void store_add_stroke(Store *store, Recipe *recipe, Stroke stroke);

/** Reads again the files that changed on the disk. It costs one stat a file when none did. */
PollResult store_poll(Store *store);

#endif
