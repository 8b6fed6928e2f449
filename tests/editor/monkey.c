#include "monkey.h"

#include "editor/document/sprite_query.h"
#include "scene/file/scene_file.h"
#include "scene/scene_overlaps.h"
#include "scratch.h"
#include "support/os/absolute_path.h"
#include "support/path.h"

#include <stdlib.h>
#include <string.h>

/* Past these a run is only slow, so it ends. */
#define MAX_RUN_SPRITES 40
#define MAX_RUN_PIXELS 400000
#define MAX_RUN_SWARM 2000

static const char start[] =
    "{\"format\": \"hitmask-scene\", \"version\": 2, \"sprites\": ["
    "{\"image\": \"builtin:knight.json\", \"recipe\": {\"hitboxes\": [{\"name\": \"jab\", "
    "\"shapes\": [{\"frame\": 2, \"x\": 20, \"y\": 4, \"w\": 9, \"h\": 5}]}]}},"
    "{\"image\": \"builtin:heart.png\", \"at\": [10, 4]},"
    "{\"image\": \"builtin:key.png\", \"at\": [50, 0], \"recipe\": {\"rotate\": 30}},"
    "{\"image\": \"builtin:dot.png\", \"at\": [44, 20], \"collider\": \"circle\"},"
    "{\"image\": \"gone.png\", \"at\": [-70, 0]}]}";

static const char *const words[] = {
    "0",      "1",      "-2",  "3",    "0,5",        "1.25", "8",         "-99999999999",
    "999999", "nan",    "1e9", "",     "FF00FF",     "none", "corner",    "%s%n",
    "..",     "a.json", "b",   "é\"*", "\xFF\x01\n", "key",  "2000000000"};

static const char *const files[] = {"a.json", "b.hmk", "c.png",          "d",
                                    "e.h",    ".",     "missing/f.json", "g.txt"};

static const char *const arrivals[] = {
    "builtin:sword.png", "builtin:knight.json", "b.hmk", "c.png", "nothing.png", "a.json"};

static const uint8_t *next;
static const uint8_t *end;

static unsigned take(size_t choices) {
    return next < end ? *next++ % (unsigned)choices : 0;
}

static UiPoint take_point(void) {
    size_t count = scene_count(document->scene);
    if (take(3) && count) {
        UiRect rect = camera_rect(
            &stage->viewport.camera,
            sprite_outline(document->scene, scene_sprite_at(document->scene, take(count))));
        return (UiPoint){rect.x + rect.w * take(9) / 8, rect.y + rect.h * take(9) / 8};
    }
    return (UiPoint){panels->size.x * ((int)take(256) - 8) / 240,
                     panels->size.y * ((int)take(256) - 8) / 240};
}

static void use_pointer(void) {
    static const InputKind kinds[] = {INPUT_MOVE, INPUT_MOVE, INPUT_PRESS, INPUT_RELEASE};
    InputKind kind = kinds[take(COUNT_OF(kinds))];
    InputButton button = take(3) ? BUTTON_LEFT : (InputButton)take(3);
    unsigned modifiers = take(4) ? 0 : take(4);
    send_pointer(kind, take_point(), button, modifiers);
}

static void drag(void) {
    UiPoint from = take_point();
    drag_between(from, take_point());
}

/* No word has a slash, so only "up" and ".." lead out of the working folder. */
static void keep_browser_here(void) {
    char *here = path_absolute(".");
    if (session->prompt == PROMPT_BROWSER && strcmp(session->browser.folder, here) != 0) {
        editor_chose(editor, NULL, 0);
    }
    free(here);
}

static void use_control(void) {
    draw_frame_now();
    UiRect rect = controls[take(control_count)].rect;
    click_at((UiPoint){rect.x + rect.w * (take(16) + 0.5) / 16, rect.y + rect.h / 2}, 0);
    keep_browser_here();
    if (panels->ui.typing.id && take(4)) {
        type_text(words[take(COUNT_OF(words))]);
        tap(KEY_ENTER, 0);
    }
}

static void use_key(void) {
    unsigned index = take(64);
    int key = index < 26   ? 'A' + (int)index
              : index < 36 ? '0' + (int)index - 26
              : index < 38 ? KEY_SPACE
                           : KEY_LEFT + (int)(index - 38) % (KEY_COUNT - KEY_LEFT);
    unsigned modifiers = take(3) ? 0 : take(4);
    send_key(INPUT_KEY_DOWN, key, modifiers);
    if (take(4)) {
        send_key(INPUT_KEY_UP, key, modifiers);
    }
}

static void edit_sprite(void) {
    const ActionGroup *group = take(4) ? &sprite_actions : &edit_actions;
    editor_run(editor, group->actions[take(group->count)].name);
}

static void use_window(void) {
    unsigned what = take(8);
    if (what < 2) {
        int width = 1 + 8 * (int)take(256);
        int height = 1 + 8 * (int)take(200);
        editor_resize(editor, width, height, what ? 1 : 0.75 + 0.25 * take(6));
    } else if (what < 4) {
        editor_resize(editor, 1280, 1100, 1);
    } else if (what < 6) {
        editor_input(editor, &(InputEvent){.kind = INPUT_WHEEL, .wheel = take(41) / 2.0 - 10});
    } else {
        editor_input(editor, &(InputEvent){.kind = what == 6 ? INPUT_BLUR : INPUT_LEAVE});
    }
}

static void pass_time(void) {
    wait_for(take(12) * PLAY_STEP);
    if (take(8) == 0) {
        editor_open(editor, &arrivals[take(COUNT_OF(arrivals))], 1, true);
    }
}

static void answer_request(void) {
    RequestKind kind = editor_take_request(editor).kind;
    if (kind == REQUEST_PICTURE) {
        editor_draw_view(editor, &frame);
        editor_picture_saved(editor, &(Notes){0}, NULL);
    } else if (kind != REQUEST_NONE && take(3) == 0) {
        editor_browse(editor);
    } else if (kind != REQUEST_NONE) {
        const char *const *path = &files[take(COUNT_OF(files))];
        editor_chose(editor, path, take(4) > 0);
    }
    keep_browser_here();
}

static bool is_small(void) {
    double pixels = 0;
    for (size_t i = 0; i < scene_count(document->scene); i++) {
        UiRect extent = sprite_extent(document->scene, scene_sprite_at(document->scene, i));
        pixels += extent.w * extent.h;
    }
    return pixels <= MAX_RUN_PIXELS && scene_count(document->scene) <= MAX_RUN_SPRITES &&
           scene_settings(document->scene)->swarm <= MAX_RUN_SWARM;
}

static bool total_is_right(void) {
    Scene *scene = document->scene;
    int64_t total = 0;
    for (size_t i = 0; i < scene_count(scene); i++) {
        for (size_t j = 0; j < i; j++) {
            const Sprite *a = scene_sprite_at(scene, i);
            const Sprite *b = scene_sprite_at(scene, j);
            total += a->hidden || b->hidden
                         ? 0
                         : hmk_overlap_count(sprite_pixels(scene, a)->mask, a->at,
                                             sprite_pixels(scene, b)->mask, b->at);
        }
    }
    return total == scene_overlaps(scene).total;
}

/* Reads a row of every picture, so that a sanitizer sees any source that has gone. */
static void read_pictures(void) {
    draw_frame_now();
    for (size_t i = 0; i < frame.count; i++) {
        const DrawPicture *picture = &frame.commands[i].as.picture;
        uint8_t rgba[4 * 64];
        if (frame.commands[i].kind == DRAW_PICTURE) {
            int32_t step = picture->width / 64 + 1;
            picture->read(picture->source, 0, picture->height - 1, step,
                          (picture->width + step - 1) / step, rgba);
        }
    }
}

static bool is_scene(const Buffer *text) {
    Buffer now = scene_text();
    bool same = strcmp(now.bytes, text->bytes) == 0;
    buffer_free(&now);
    return same;
}

static size_t run_out(const char *action) {
    size_t count = 0;
    while (editor_run(editor, action)) {
        count++;
    }
    return count;
}

static const char *check_history(const Buffer *first, size_t *edits) {
    panels_dismiss(panels);
    stage_rest(stage);
    run_out("redo");
    Buffer last = scene_text();
    *edits = run_out("undo");
    const char *fault = is_scene(first) ? NULL : "undoing everything gave another scene";
    run_out("redo");
    fault = is_scene(&last) ? fault : "redoing everything gave another scene";
    buffer_free(&last);
    return fault;
}

const char *monkey_run(const uint8_t *bytes, size_t size, size_t *edits) {
    static void (*const acts[])(void) = {use_pointer, use_pointer, drag,        drag,
                                         use_control, use_control, use_control, use_key,
                                         use_key,     edit_sprite, use_window,  pass_time};
    next = bytes;
    end = bytes + size;
    driver_start();
    editor_adopt(editor,
                 scene_from_json(start, sizeof start - 1, "start.json", editor_host(editor), NULL),
                 NULL);
    Buffer first = scene_text();
    const char *fault = NULL;
    while (next < end && !fault && is_small()) {
        uint64_t opened = document->opened;
        acts[take(COUNT_OF(acts))]();
        answer_request();
        if (document->opened != opened) {
            /* Another document starts another history. */
            panels_dismiss(panels);
            stage_rest(stage);
            size_t undone = run_out("undo");
            buffer_free(&first);
            first = scene_text();
            while (undone--) {
                editor_run(editor, "redo");
            }
        }
        if (take(3) == 0) {
            read_pictures();
        }
        fault = total_is_right() ? NULL : "the scene's total is not the sum over its pairs";
    }
    fault = fault ? fault : check_history(&first, edits);
    buffer_free(&first);
    driver_stop();
    return fault;
}
