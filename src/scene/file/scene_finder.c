/* Scenes are scanned here, not parsed. That is quick, and it also finds one that is damaged, which
 * must stop an export rather than leave it untuned. */
#include "scene/file/scene_finder.h"

#include "assets/formats/json_outline.h"
#include "assets/inventory/exclusions.h"
#include "assets/inventory/glance.h"
#include "scene/scene_values.h"
#include "support/allocate.h"
#include "support/json/json_scan.h"
#include "support/os/absolute_path.h"
#include "support/os/folder_walk.h"
#include "support/text.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

/* A damaged file of fewer bytes, such as a Git LFS pointer, shows nothing of what it was. */
#define SMALLEST_TO_TELL 200

/* Of a scene's sprites, the first few are enough to know their folder by. */
#define MOST_IMAGES 16

/* What a scene refers to, as absolute paths. */
typedef struct {
    PathList folders, images;
} References;

static void references_free(References *references) {
    path_list_free(&references->folders);
    path_list_free(&references->images);
}

static void add_reference(const char *scene, JsonSpan reference, PathList *paths) {
    json_t *text = json_loadb(reference.start - 1, reference.size + 2, JSON_DECODE_ANY, NULL);
    if (json_string_length(text) > 0) {
        char *path = path_resolve(scene, json_string_value(text));
        path_list_add(paths, path);
        free(path);
    }
    json_decref(text);
}

/* In version 1, a key "folders" is the user's own, and means nothing to hitmask. */
static void scan_references(const char *scene, const TextFile *text, References *out) {
    JsonScan scan = {.at = text->bytes, .end = text->bytes + text->size};
    bool in_folders = false;
    bool is_version_1 = false;
    while (json_scan_next(&scan) && scan.at < scan.end && out->folders.count <= MAX_FOLDERS) {
        if (scan.token == '"' && in_folders) {
            add_reference(scene, scan.string, &out->folders);
        } else if (scan.token == '"' && json_scan_is_value_of(&scan, "image") &&
                   out->images.count < MOST_IMAGES) {
            add_reference(scene, scan.string, &out->images);
        } else if (scan.token == '[' || scan.token == ']') {
            in_folders = scan.depth == 2 && json_scan_is_value_of(&scan, "folders");
        } else if (scan.token == ':' && scan.depth == 1 && json_span_is(scan.key, "version")) {
            is_version_1 = strtod(scan.at, NULL) == 1;
        }
    }
    if (is_version_1) {
        references_free(out);
    }
}

/* Only a long list of expectations can come before the format, where keys have been sorted. */
static bool starts_like_scene(const char *path) {
    char block[INPUT_BLOCK_SIZE + 1];
    size_t size = input_peek(path, block);
    block[size] = '\0';
    TextFile text;
    text_file_open(block, size, NULL, &text, NULL);
    bool is_like = strstr(text.bytes, SCENE_FORMAT) || strstr(text.bytes, "\"expect\"");
    buffer_free(&text.converted);
    return is_like;
}

/* There are none unless the file is a scene. */
static References references_of(const char *path) {
    References references = {0};
    Buffer file = {0};
    TextFile text = {0};
    if (input_read(path, &file, NULL) && text_file_open(file.bytes, file.size, NULL, &text, NULL) &&
        strstr(text.bytes, "\"" SCENE_FORMAT "\"")) {
        scan_references(path, &text, &references);
    }
    buffer_free(&text.converted);
    buffer_free(&file);
    return references;
}

static bool names_folders(const char *path) {
    References references = references_of(path);
    bool has_any = references.folders.count > 0;
    references_free(&references);
    return has_any;
}

typedef struct {
    const char *folder;
    char *real; /* the same, past any links */
    Exclusions exclusions;
    size_t entries;
    PathList whole, partial; /* the scenes that follow all of it, and a folder within it */
    PathList excluded;       /* JSON files that have not been tried */
    PathList orphaned;       /* those that follow a missing folder which this may have been */
    char *spelling;          /* of the folder, in the latest that follows all of it */
} Finder;

static void add_once(PathList *scenes, const char *path) {
    for (size_t i = 0; i < scenes->count; i++) {
        if (system_is_same_file(scenes->paths[i], path)) {
            return;
        }
    }
    path_list_add(scenes, path);
}

/* Whether the folder may be a missing one under a new name: it lies where that did, or has
 * its art. */
static bool may_have_been(const Finder *finder, const char *missing, const PathList *images) {
    size_t length = (size_t)(path_name(missing) - missing);
    bool may = path_name(finder->real) == finder->real + length &&
               strncmp(finder->real, missing, length) == 0;
    for (size_t i = 0; i < images->count && !may; i++) {
        const char *relative = path_below(missing, images->paths[i]);
        char *here = relative ? path_join(finder->real, relative) : NULL;
        may = here && input_exists(here);
        free(here);
    }
    return may;
}

static void compare_folder(Finder *finder, const char *scene, const char *followed,
                           const PathList *images) {
    char *real = system_real_path(followed);
    const char *below = real ? path_below(real, finder->real) : NULL;
    below = below ? below : path_below(followed, finder->folder);
    if (below || text_equal(real, finder->real)) {
        add_once(&finder->whole, scene);
        free(finder->spelling);
        finder->spelling = below ? path_join(followed, below) : allocate_text(followed);
    } else if (path_below(finder->real, followed)) {
        add_once(&finder->partial, scene);
    } else if (!real && may_have_been(finder, followed, images)) {
        add_once(&finder->orphaned, scene);
    }
    free(real);
}

static void try_file(Finder *finder, const char *path) {
    bool is_json = path_has_extension(path, "json") && *path_name(path) != '.';
    /* From its real path, all of a scene's references are spelt alike, with ".." or without. */
    char *scene = is_json && starts_like_scene(path) ? system_real_path(path) : NULL;
    References references = scene ? references_of(scene) : (References){0};
    for (size_t i = 0; i < references.folders.count; i++) {
        compare_folder(finder, scene, references.folders.paths[i], &references.images);
    }
    references_free(&references);
    free(scene);
}

static WalkStep try_entry(void *user, const char *path, Met met, Failure *failure) {
    (void)failure;
    Finder *finder = user;
    bool is_excluded = exclusions_find(&finder->exclusions, path) != NULL;
    if (path_is_hidden(path_below(finder->folder, path)) || (is_excluded && met != MET_FILE)) {
        return WALK_PAST;
    }
    if (is_excluded && path_has_extension(path, "json")) {
        path_list_add(&finder->excluded, path);
    } else if (met == MET_FILE) {
        try_file(finder, path);
    }
    if (++finder->entries > MAX_FOLDER_ENTRIES) {
        return WALK_STOP;
    }
    return met == MET_FOLDER && system_can_read(path) ? WALK_INTO : WALK_PAST;
}

static bool is_repository(const char *folder) {
    char *history = path_join(folder, ".git");
    bool is_one = input_exists(history);
    free(history);
    return is_one;
}

/* Tries a folder's files, and with `with_neighbours` those of the folders in it, but
 * for `inner`. */
static void try_folder(Finder *finder, const char *folder, const char *inner,
                       bool with_neighbours) {
    Folder listing;
    system_list(folder, &listing, NULL);
    for (size_t i = 0; i < listing.count; i++) {
        const FolderEntry *entry = &listing.entries[i];
        char *path = path_join(folder, entry->name);
        if (!entry->is_folder) {
            try_file(finder, path);
        } else if (with_neighbours && *entry->name != '.' && !text_equal(path, inner)) {
            try_folder(finder, path, NULL, false);
        }
        free(path);
    }
    folder_free(&listing);
}

/* The folder that holds it is always tried, since art may be a repository of its own. A project
 * keeps its scenes or tools in a folder beside the art, or at the top of its repository. */
static void try_above(Finder *finder, const char *inner, bool is_first) {
    char *outer = path_folder(inner);
    try_folder(finder, outer, inner, is_first || is_repository(outer));
    if (!is_repository(inner) && !is_repository(outer) && strlen(outer) > path_root_length(outer)) {
        try_above(finder, outer, false);
    }
    free(outer);
}

/* The sandbox offers to save a folder's scene under the folder's name. If that file is too damaged
 * to say what it is, it was most likely the scene. */
static void try_damaged(Finder *finder) {
    char *path = allocate_format("%s.json", finder->folder);
    FileStamp stamp = input_stamp(path);
    bool may_be_scene = stamp.size < SMALLEST_TO_TELL || file_purpose(path) == PURPOSE_SCENE;
    if (stamp.kind == ENTRY_FILE && may_be_scene && !names_folders(path) && data_damage(path)) {
        path_list_add(&finder->whole, path);
    }
    free(path);
}

/* Returns whether it had to try the excluded files. */
static bool try_everywhere(Finder *finder) {
    FolderWalk walk = {.visit = try_entry, .user = finder};
    folder_walk(&walk, finder->folder, NULL);
    table_free(&walk.entered);
    try_above(finder, finder->folder, true);
    if (!text_equal(finder->real, finder->folder)) {
        try_above(finder, finder->real, true);
    }
    /* A pattern such as *.json is meant for a game's data, and must not hide its only scene. */
    bool has_none = finder->whole.count + finder->partial.count == 0;
    for (size_t i = 0; i < finder->excluded.count && has_none; i++) {
        try_file(finder, finder->excluded.paths[i]);
    }
    if (finder->whole.count == 0) {
        try_damaged(finder);
    }
    return has_none;
}

static NameList names_of(const PathList *scenes) {
    NameList names = {0};
    for (size_t i = 0; i < scenes->count; i++) {
        name_list_add(&names, scenes->paths[i]);
    }
    return names;
}

FoundScene find_scene_of(const char *folder, const char *excludes, Notes *notes) {
    FoundScene found = {.folder = path_absolute(folder)};
    Finder finder = {.folder = found.folder, .real = system_real_path(folder)};
    if (!finder.real) {
        return found;
    }
    exclusions_add(&finder.exclusions, finder.folder, excludes);
    found.may_be_excluded = try_everywhere(&finder);
    const PathList *scenes = finder.whole.count > 0 ? &finder.whole : &finder.partial;
    if (scenes->count > 1) {
        notes_add(notes, folder, "several scenes follow it, so none is used; name one of %s",
                  names_of(scenes).text);
    } else if (scenes->count == 1) {
        found.path = allocate_text(scenes->paths[0]);
        found.follows_all = scenes == &finder.whole;
        free(found.folder);
        found.folder = allocate_text(finder.spelling ? finder.spelling : finder.real);
    } else if (finder.orphaned.count > 0) {
        notes_add(notes, folder,
                  "no scene follows it, so it is untuned. If it has been renamed, open the scene "
                  "that has lost its folder, and follow this one: %s",
                  names_of(&finder.orphaned).text);
    }
    exclusions_free(&finder.exclusions);
    path_list_free(&finder.whole);
    path_list_free(&finder.partial);
    path_list_free(&finder.orphaned);
    path_list_free(&finder.excluded);
    free(finder.spelling);
    free(finder.real);
    return found;
}

void found_scene_free(FoundScene *found) {
    free(found->path);
    free(found->folder);
}
