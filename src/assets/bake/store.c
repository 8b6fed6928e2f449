#include "assets/bake/store.h"

#include "assets/formats/readers.h"
#include "support/allocate.h"
#include "support/path.h"
#include "support/text.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

struct Store {
    StoreHost *host, own_host;
    Table kept; /* its keys are the strings, strokes and lists, one of each */
    Table shared;
    Table files; /* by path */
    size_t appeared;
    Source *placeholder;
};

/* It is watched even once closed, since a recipe that did not fit it may fit its next form. */
typedef struct {
    Source *source; /* its last good contents; NULL if it has had none, or is closed */
    char *problem;  /* why it could not be read the last time; or NULL */
    Watch watch;
} StoredFile;

Store *store_create(StoreHost *host) {
    Store *store = allocate(1, sizeof *store);
    store->host = host ? host : &store->own_host;
    store->placeholder = source_placeholder();
    return store;
}

Progress store_progress(const Store *store) {
    return store->host->progress;
}

uint64_t store_next_serial(Store *store) {
    return ++store->host->last_serial;
}

static void release_file(void *record) {
    StoredFile *file = record;
    source_destroy(file->source);
    watch_free(&file->watch);
    free(file->problem);
    free(file);
}

void store_destroy(Store *store) {
    if (!store) {
        return;
    }
    source_destroy(store->placeholder);
    table_free(&store->kept);
    table_free_with(&store->files, release_file);
    table_free(&store->shared);
    free(store);
}

const void *store_list(Store *store, const void *items, size_t count, size_t size) {
    return count > 0 ? table_put(&store->kept, items, count * size)->key : NULL;
}

const char *store_text(Store *store, const char *text) {
    return text ? store_list(store, text, strlen(text) + 1, 1) : NULL;
}

static hmk_vec within_reach(hmk_vec point) {
    return (hmk_vec){SDL_clamp(point.x, -HMK_MAX_ORIGIN, HMK_MAX_ORIGIN),
                     SDL_clamp(point.y, -HMK_MAX_ORIGIN, HMK_MAX_ORIGIN)};
}

const Stroke *store_stroke(Store *store, const Stroke *previous, Stroke stroke) {
    /* The stroke is its own key, so its padding must be zero too. */
    Stroke key;
    memset(&key, 0, sizeof key);
    key.previous = previous;
    key.from = within_reach(stroke.from);
    key.to = within_reach(stroke.to);
    key.radius = SDL_clamp(stroke.radius, 1, MAX_BRUSH_RADIUS);
    key.frame = SDL_clamp(stroke.frame, EVERY_FRAME, HMK_MAX_FRAMES - 1);
    key.erase = stroke.erase;
    return store_list(store, &key, 1, sizeof key);
}

void store_add_stroke(Store *store, Recipe *recipe, Stroke stroke) {
    recipe->strokes = store_stroke(store, recipe->strokes, stroke);
}

static const char *store_name(Store *store, const char *name) {
    char *valid = text_to_name(name, HMK_MAX_NAME);
    const char *kept = store_text(store, valid);
    free(valid);
    return kept;
}

Hitboxes store_hitboxes(Store *store, Hitboxes given) {
    Hitbox *items = allocate(given.count, sizeof *items);
    for (size_t i = 0; i < given.count; i++) {
        const Hitbox *from = &given.items[i];
        items[i].name = store_name(store, from->name);
        items[i].image = store_text(store, from->image);
        items[i].shapes = store_list(store, from->shapes, from->shape_count, sizeof(HitboxShape));
        items[i].shape_count = from->shape_count;
        items[i].strokes = from->strokes;
        items[i].color = from->color;
        items[i].is_from_art = from->is_from_art;
    }
    given.items = store_list(store, items, given.count, sizeof *items);
    free(items);
    return given;
}

OwnTags store_tags(Store *store, OwnTags given) {
    OwnTag *items = allocate(given.count, sizeof *items);
    for (size_t i = 0; i < given.count; i++) {
        items[i].name = store_name(store, given.items[i].name);
        items[i].from = SDL_clamp(given.items[i].from, 0, HMK_MAX_FRAMES - 1);
        items[i].to = SDL_clamp(given.items[i].to, 0, HMK_MAX_FRAMES - 1);
    }
    given.items = store_list(store, items, given.count, sizeof *items);
    free(items);
    return given;
}

Recipe store_recipe(Store *store, Recipe recipe) {
    for (const RecipeField *field = recipe_fields; field->key; field++) {
        if (field->form == FORM_PATH || field->form == FORM_NAMES) {
            const char *text = store_text(store, recipe_get(&recipe, field).pointer);
            recipe_set(&recipe, field, (RecipeValue){.pointer = text});
        }
    }
    recipe.hitboxes = store_hitboxes(store, recipe.hitboxes);
    recipe.tags = store_tags(store, recipe.tags);
    return recipe;
}

/* Drops the record of a file without contents once the file has changed. */
static bool forget_if_changed(Store *store, TableEntry *entry) {
    const StoredFile *file = entry->value;
    if (file->source || !watch_has_changed(&file->watch)) {
        return false;
    }
    release_file(entry->value);
    table_remove(&store->files, entry);
    store->appeared++;
    return true;
}

static StoredFile *record_of(Store *store, const char *path) {
    TableEntry *entry = table_find(&store->files, path, strlen(path) + 1);
    if (!entry || forget_if_changed(store, entry)) {
        entry = table_put(&store->files, path, strlen(path) + 1);
        entry->value = allocate(1, sizeof(StoredFile));
    }
    return entry->value;
}

Source *store_open(Store *store, const char *path, Failure *failure) {
    if (!path) {
        return store->placeholder;
    }
    StoredFile *file = record_of(store, path);
    if (!file->source && !file->problem) {
        Failure cause = {0};
        watch_free(&file->watch);
        file->source = source_load(path, store_progress(store), &file->watch, &cause);
        if (cause.cancelled) {
            watch_free(&file->watch);
            failure_copy(failure, &cause);
            return NULL;
        }
        file->problem = file->source ? NULL : allocate_text(cause.text);
    }
    if (!file->source) {
        failure_set(failure, NULL, "%s", file->problem);
        return NULL;
    }
    file->source->users++;
    return file->source;
}

const Watch *store_watch(Store *store, const char *path) {
    return &record_of(store, path)->watch;
}

const char *store_problem(const Store *store, const char *path) {
    const TableEntry *entry = table_find(&store->files, path, strlen(path) + 1);
    return entry ? ((const StoredFile *)entry->value)->problem : NULL;
}

size_t store_file_count(const Store *store) {
    return store->files.count;
}

void store_close(Store *store, Source *source) {
    if (!source || source == store->placeholder || --source->users > 0) {
        return;
    }
    if (!source->is_stale) {
        record_of(store, source->path)->source = NULL;
    }
    source_destroy(source);
}

static void read_again(const Store *store, StoredFile *file, const char *path, PollResult *result) {
    Failure failure = {0};
    watch_free(&file->watch);
    Source *source = source_load(path, store_progress(store), &file->watch, &failure);
    /* A tileset that is half saved must not take the tiles off the screen. */
    if (source && source->fault && !file->source->fault) {
        failure_set(&failure, path, "%s", source->fault);
        source_destroy(source);
        source = NULL;
    }
    free(file->problem);
    file->problem = source || failure.cancelled ? NULL : allocate_text(failure.text);
    if (!source) {
        failure_set(&result->message, NULL, "%s (keeping the last good image)", failure.text);
        result->failed++;
        return;
    }
    file->source->is_stale = true;
    if (file->source->users == 0) {
        source_destroy(file->source);
    }
    file->source = source;
    if (result->reloaded++ == 0 && result->failed == 0) {
        failure_set(&result->message, NULL, "Reloaded %s", path_name(path));
    }
}

PollResult store_poll(Store *store) {
    PollResult result = {0};
    for (TableEntry *entry = table_next(&store->files, NULL), *next = NULL; entry; entry = next) {
        next = table_next(&store->files, entry);
        StoredFile *file = entry->value;
        if (!forget_if_changed(store, entry) && file->source && watch_has_changed(&file->watch)) {
            read_again(store, file, (const char *)entry->key, &result);
        }
    }
    result.appeared = store->appeared;
    store->appeared = 0;
    return result;
}

Table *store_shared(Store *store) {
    return &store->shared;
}
