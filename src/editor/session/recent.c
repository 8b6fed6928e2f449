/* The file is read before each change, since other windows write it too. A damaged one counts as
 * empty: nothing in it is work. */
#include "editor/session/recent.h"

#include "assets/image/input_file.h"
#include "support/json/json_read.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void recent_free(Recent *recent) {
    free(recent->file);
    path_list_free(&recent->paths);
}

static json_t *read_state(const Recent *recent) {
    Buffer file = {0};
    json_t *root = recent->file && input_read(recent->file, &file, NULL)
                       ? json_loadb(file.bytes, file.size, 0, NULL)
                       : NULL;
    buffer_free(&file);
    return root;
}

static const char *path_of(const json_t *entry) {
    return json_string_value(json_object_get(entry, "path"));
}

static void list_paths(Recent *recent, const json_t *root) {
    const json_t *entries = json_object_get(root, "recent");
    path_list_free(&recent->paths);
    recent->resumes = false;
    for (size_t i = 0; i < json_array_size(entries) && i < MAX_RECENT; i++) {
        const char *path = path_of(json_array_get(entries, i));
        if (path && input_exists(path)) {
            path_list_add(&recent->paths, path);
            recent->resumes |= i == 0 && json_is_true(json_object_get(root, "resume"));
        }
    }
}

void recent_start(Recent *recent, const char *folder) {
    free(recent->file);
    recent->file = path_join(folder, "recent.json");
    json_t *root = read_state(recent);
    list_paths(recent, root);
    json_decref(root);
}

static const char *place_of(const Document *document) {
    return document->path ? document->path : scene_settings(document->scene)->folders[0];
}

/* NULL if there is no place, or it is not UTF-8. */
static json_t *entry_of(const Stage *stage) {
    const Document *document = &stage->document;
    const Viewport *viewport = &stage->viewport;
    json_t *names = json_array();
    for (size_t i = 0; i < document->selection.count; i++) {
        const Sprite *sprite = scene_sprite(document->scene, document->selection.ids[i]);
        json_array_append_new(names, sprite ? json_string(sprite->name) : NULL);
    }
    json_t *entry = json_pack("{ss so}", "path", place_of(document), "selected", names);
    const char *folder = scene_settings(document->scene)->folders[0];
    if (entry && document->path && folder) {
        json_object_set_new(entry, "follows", json_string(folder));
    }
    UiPoint middle = camera_to_world(&viewport->camera, ui_rect_middle(viewport->rect));
    double zoom = viewport->fitted ? 0 : viewport->camera.zoom;
    if (stage->framing.fit) {
        zoom = stage->framing.has_center ? stage->framing.zoom : 0;
        middle = stage->framing.center;
    }
    if (entry && zoom > 0) {
        json_object_set_new(entry, "view", json_pack("[fff]", middle.x, middle.y, zoom));
    }
    return entry;
}

void recent_note(Recent *recent, const Stage *stage) {
    if (!recent->file) {
        return;
    }
    json_t *old = read_state(recent);
    const json_t *old_entries = json_object_get(old, "recent");
    json_t *entries = json_array();
    json_t *own = entry_of(stage);
    bool resumes = json_array_append_new(entries, own) == 0;
    for (size_t i = 0; i < json_array_size(old_entries); i++) {
        json_t *entry = json_array_get(old_entries, i);
        if (json_array_size(entries) < MAX_RECENT &&
            !text_equal(path_of(entry), place_of(&stage->document))) {
            json_array_append(entries, entry);
        }
    }
    json_t *root = json_pack("{sb so}", "resume", resumes, "recent", entries);
    char *text = json_equal(root, old) ? NULL : json_dumps(root, JSON_INDENT(1));
    if (text && (old || resumes)) {
        system_write_unsynced(recent->file, text, strlen(text), NULL);
    }
    list_paths(recent, root);
    free(text);
    json_decref(root);
    json_decref(old);
}

static void restore_entry(const json_t *entry, Stage *stage) {
    Document *document = &stage->document;
    const json_t *names = json_object_get(entry, "selected");
    /* Play steers the sprite that the scene says. */
    if (!stage->canvas.tool->rehearses) {
        selection_clear(&document->selection);
        for (size_t i = 0; i < json_array_size(names); i++) {
            const char *name = json_string_value(json_array_get(names, i));
            const Sprite *sprite = name ? scene_find(document->scene, name) : NULL;
            selection_add(&document->selection, sprite ? sprite->id : 0);
        }
    }
    UiPoint center = {0, 0};
    double zoom = 0;
    if (json_unpack(json_object_get(entry, "view"), "[FFF]", &center.x, &center.y, &zoom) == 0 &&
        zoom >= MIN_ZOOM && zoom <= MAX_ZOOM &&
        fabs(center.x) + fabs(center.y) <= 4.0 * MAX_POSITION) {
        stage->framing = (Framing){.fit = true, .zoom = zoom, .has_center = true, .center = center};
    }
}

/* A scene that is saved far from its folder is not found from there, which looks as if the tuning
 * were lost. This names the latest saved scene that follows the folder, if there is one. */
static void mention_saved_scene(const json_t *entries, const char *folder, Document *document) {
    for (size_t i = 0; i < json_array_size(entries); i++) {
        const json_t *entry = json_array_get(entries, i);
        const char *path = path_of(entry);
        if (text_equal(json_string_value(json_object_get(entry, "follows")), folder) && path &&
            input_exists(path)) {
            UiLine note =
                ui_line("This is a new scene. Your work on this folder is in %s, under File",
                        path_name(path));
            document_say(document, note.text);
            break;
        }
    }
}

void recent_restore(const Recent *recent, Stage *stage) {
    const char *place = place_of(&stage->document);
    json_t *root = place ? read_state(recent) : NULL;
    const json_t *entries = json_object_get(root, "recent");
    for (size_t i = 0; i < json_array_size(entries); i++) {
        if (text_equal(path_of(json_array_get(entries, i)), place)) {
            restore_entry(json_array_get(entries, i), stage);
        }
    }
    if (!stage->document.path) {
        mention_saved_scene(entries, place, &stage->document);
    }
    json_decref(root);
}
