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

/* In bytes. A Git LFS pointer is smaller. */
#define SMALLEST_TO_TELL 200

static void add_folder(const char *scene, JsonSpan reference, PathList *folders) {
    json_t *text = json_loadb(reference.start - 1, reference.size + 2, JSON_DECODE_ANY, NULL);
    if (json_string_length(text) > 0) {
        char *folder = path_resolve(scene, json_string_value(text));
        path_list_add(folders, folder);
        free(folder);
    }
    json_decref(text);
}

/* Version 1 left the key to others. */
static void scan_folders(const char *scene, const TextFile *text, PathList *folders) {
    JsonScan scan = {.at = text->bytes, .end = text->bytes + text->size};
    bool in_list = false;
    bool is_version_1 = false;
    while (json_scan_next(&scan) && scan.at < scan.end && folders->count <= MAX_FOLDERS) {
        if (in_list && scan.token == '"') {
            add_folder(scene, scan.string, folders);
        } else if (scan.token == '[' || scan.token == ']') {
            in_list = scan.depth == 2 && json_scan_is_value_of(&scan, "folders");
        } else if (scan.token == ':' && scan.depth == 1 && json_span_is(scan.key, "version")) {
            is_version_1 = strtod(scan.at, NULL) == 1;
        }
    }
    if (is_version_1) {
        path_list_free(folders);
    }
}

static void list_followed(const char *path, PathList *folders) {
    Buffer file = {0};
    TextFile text = {0};
    if (input_stamp(path).kind == ENTRY_FILE && input_read(path, &file, NULL) &&
        text_file_open(file.bytes, file.size, NULL, &text, NULL) &&
        strstr(text.bytes, "\"" SCENE_FORMAT "\"")) {
        scan_folders(path, &text, folders);
    }
    buffer_free(&text.converted);
    buffer_free(&file);
}

bool scene_file_follows_folders(const char *path) {
    PathList folders = {0};
    list_followed(path, &folders);
    bool follows = folders.count > 0;
    path_list_free(&folders);
    return follows;
}

typedef struct {
    const char *folder;
    char *real; /* the same, past any links */
    Exclusions exclusions;
    size_t entries;
    PathList whole, partial; /* the scenes that follow all of it, and a folder within it */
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

static void compare_folder(Finder *finder, const char *scene, const char *followed) {
    char *real = system_real_path(followed);
    const char *below = real ? path_below(real, finder->real) : NULL;
    below = below ? below : path_below(followed, finder->folder);
    if (below || text_equal(real, finder->real)) {
        add_once(&finder->whole, scene);
        free(finder->spelling);
        finder->spelling = below ? path_join(followed, below) : allocate_text(followed);
    } else if (path_below(finder->real, followed)) {
        add_once(&finder->partial, scene);
    }
    free(real);
}

static void try_file(Finder *finder, const char *path) {
    PathList folders = {0};
    bool is_json = path_has_extension(path, "json") && *path_name(path) != '.';
    /* From its real path, all of a scene's references are spelt alike, with ".." or without. */
    char *scene = is_json ? system_real_path(path) : NULL;
    if (scene) {
        list_followed(scene, &folders);
    }
    for (size_t i = 0; i < folders.count; i++) {
        compare_folder(finder, scene, folders.paths[i]);
    }
    path_list_free(&folders);
    free(scene);
}

static WalkStep try_entry(void *user, const char *path, Met met, Failure *failure) {
    (void)failure;
    Finder *finder = user;
    const char *relative = path_below(finder->folder, path);
    if (*relative == '.' || strstr(relative, "/.") || exclusions_find(&finder->exclusions, path)) {
        return WALK_PAST;
    }
    if (met == MET_FILE) {
        try_file(finder, path);
    }
    if (++finder->entries > MAX_FOLDER_ENTRIES) {
        return WALK_STOP;
    }
    return met == MET_FOLDER && system_can_read(path) ? WALK_INTO : WALK_PAST;
}

static bool is_top(const char *folder) {
    char *repository = path_join(folder, ".git");
    bool is_last = input_exists(repository) || strlen(folder) <= path_root_length(folder);
    free(repository);
    return is_last;
}

/* The folder that holds it is always tried, since art may be a repository of its own. */
static void try_above(Finder *finder, const char *inner) {
    char *outer = path_folder(inner);
    Folder listing;
    system_list(outer, &listing, NULL);
    for (size_t i = 0; i < listing.count; i++) {
        char *path = path_join(outer, listing.entries[i].name);
        try_file(finder, path);
        free(path);
    }
    folder_free(&listing);
    if (!is_top(outer)) {
        try_above(finder, outer);
    }
    free(outer);
}

/* The sandbox offers to save a folder's scene under the folder's name. If that file is too damaged
 * to say what it is, it was most likely the scene. */
static void try_damaged(Finder *finder) {
    char *path = allocate_format("%s.json", finder->folder);
    FileStamp stamp = input_stamp(path);
    bool may_be_scene = stamp.size < SMALLEST_TO_TELL || file_purpose(path) == PURPOSE_SCENE;
    if (stamp.kind == ENTRY_FILE && may_be_scene && !scene_file_follows_folders(path) &&
        data_damage(path)) {
        path_list_add(&finder->whole, path);
    }
    free(path);
}

FoundScene find_scene_of(const char *folder, const char *excludes, Notes *notes) {
    FoundScene found = {.folder = path_absolute(folder)};
    Finder finder = {.folder = found.folder, .real = system_real_path(folder)};
    if (!finder.real) {
        return found;
    }
    exclusions_add(&finder.exclusions, finder.folder, excludes);
    FolderWalk walk = {.visit = try_entry, .user = &finder};
    folder_walk(&walk, finder.folder, NULL);
    try_above(&finder, finder.folder);
    if (!text_equal(finder.real, finder.folder)) {
        try_above(&finder, finder.real);
    }
    if (finder.whole.count == 0) {
        try_damaged(&finder);
    }
    const PathList *scenes = finder.whole.count > 0 ? &finder.whole : &finder.partial;
    NameList names = {0};
    for (size_t i = 0; i < scenes->count; i++) {
        name_list_add(&names, scenes->paths[i]);
    }
    if (scenes->count > 1) {
        notes_add(notes, folder, "several scenes follow it, so none is used; name one of %s",
                  names.text);
    } else if (scenes->count == 1) {
        found.path = allocate_text(scenes->paths[0]);
        found.follows_all = scenes == &finder.whole;
    }
    if (found.path) {
        free(found.folder);
        found.folder = allocate_text(finder.spelling ? finder.spelling : finder.real);
    }
    table_free(&walk.entered);
    exclusions_free(&finder.exclusions);
    path_list_free(&finder.whole);
    path_list_free(&finder.partial);
    free(finder.spelling);
    free(finder.real);
    return found;
}

void found_scene_free(FoundScene *found) {
    free(found->path);
    free(found->folder);
}
