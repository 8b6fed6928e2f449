/* Times what one move of a drag costs the sandbox's editor in a scene of 10,000 sprites: taking the
 * event, finding the overlaps, and listing what to draw. The graphics driver's time is not in it.
 */
#include "assets/image/input_file.h"
#include "editor/controls/panel.h"
#include "editor/editor.h"
#include "support/os/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    COLUMNS = 100,
    SPACING = 56,
    MOVES = 400
};

static double measure_text(void *user, FontStyle style, const char *text) {
    (void)user;
    (void)style;
    return 7 * (double)strlen(text);
}

static const char *const art[] = {"builtin:hero.png", "builtin:key.png", "builtin:heart.png",
                                  "builtin:sword.png", "builtin:knight.json"};

static Scene *make_copies(Editor *editor) {
    Scene *scene = scene_create(editor_host(editor));
    for (int i = 0; i < COLUMNS * COLUMNS; i++) {
        Sprite sprite = sprite_of_file(art[(i + i / COLUMNS) % 5]);
        sprite.at = (hmk_vec){i % COLUMNS * SPACING, i / COLUMNS * SPACING};
        scene_add(scene, &sprite, NULL);
    }
    return scene;
}

/* Sprites of one file share their masks and art, and those of a real folder do not. */
static bool write_folder(const char *folder) {
    bool fine = system_make_folders(folder, NULL);
    for (int i = 0; i < COLUMNS * COLUMNS && fine; i++) {
        Buffer file = {0};
        fine = input_read_any(art[i % 4], &file, NULL) &&
               system_write_unsynced(ui_line("%s/%04d.png", folder, i).text, file.bytes, file.size,
                                     NULL);
        buffer_free(&file);
    }
    return fine;
}

typedef struct {
    const char *name;
    double zoom; /* 0 shows every sprite */
    bool stops_at_others;
    bool is_folder;
} Case;

static int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Returns the time of all that the window's loop asks of the editor for one event. */
static double take_turn(Editor *editor, InputKind kind, UiPoint at, DrawList *list) {
    char title[256];
    double start = system_seconds();
    editor_input(editor, &(InputEvent){.kind = kind, .at = at});
    editor_tick(editor, start);
    editor_title(editor, title, sizeof title);
    editor_draw(editor, list);
    return system_seconds() - start;
}

/* Drags a sprite from the middle of the scene across its neighbours. Returns false if the sprite
 * did not follow, in which case the time would mean nothing. */
static bool time_drag(Case tried, const char *folder) {
    Editor *editor = editor_create((UiFont){measure_text, NULL});
    if (tried.is_folder) {
        editor_open(editor, &folder, 1, false);
    } else {
        editor_adopt(editor, make_copies(editor), NULL);
    }
    editor_switch(editor, "solid", tried.stops_at_others);
    const Scene *scene = editor_panels(editor)->document->scene;
    const Sprite *held = scene_sprite_at(scene, scene_count(scene) / 2 + COLUMNS / 2);
    hmk_vec home = held->at;
    editor_select(editor, held->name);
    editor_look(editor, tried.zoom, tried.zoom > 0 ? &home : NULL);
    editor_settle(editor);

    DrawList list = {0};
    UiPoint at =
        camera_point(&editor_panels(editor)->stage->viewport.camera,
                     ui_rect_middle(world_rect(scene_look(scene, held->id)->bounds, home)));
    take_turn(editor, INPUT_MOVE, at, &list);
    take_turn(editor, INPUT_PRESS, at, &list);
    double seconds[MOVES];
    for (int i = 0; i < MOVES; i++) {
        at = (UiPoint){at.x + 0.75, at.y + 0.5};
        seconds[i] = take_turn(editor, INPUT_MOVE, at, &list);
    }
    qsort(seconds, MOVES, sizeof *seconds, by_value);
    bool has_followed = held->at.x > home.x;
    printf("%-36s median %.2f ms, 95 %% within %.2f ms\n", tried.name, seconds[MOVES / 2] * 1000,
           seconds[MOVES * 95 / 100] * 1000);
    draw_list_free(&list);
    editor_destroy(editor);
    return has_followed;
}

int main(int argc, char **argv) {
    static const Case cases[] = {
        {"copies of 5 files, at 100 %", 1, false, false},
        {"the same, stopping at others", 1, true, false},
        {"the same, all in sight", 0, false, false},
        {"a folder of 10,000 files, at 100 %", 1, false, true},
        {"the same, all in sight", 0, false, true},
    };
    editor_register_demos();
    if (argc != 2 || !write_folder(argv[1])) {
        fputs("usage: hitmask_drag_bench FOLDER, where it can write 10,000 images\n", stderr);
        return 2;
    }
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        if (!time_drag(cases[i], argv[1])) {
            fputs("the sprite did not follow the pointer\n", stderr);
            return 1;
        }
    }
    return 0;
}
