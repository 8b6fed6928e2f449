/* Times what one move of a drag costs the sandbox's editor in a scene of 10,000 sprites: taking the
 * event, finding the overlaps, and listing what to draw. The graphics driver's time is not in it.
 */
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

static Scene *make_scene(Editor *editor) {
    static const char *const art[] = {"builtin:hero.png", "builtin:knight.json", "builtin:key.png",
                                      "builtin:heart.png", "builtin:sword.png"};
    Scene *scene = scene_create(editor_host(editor));
    for (int i = 0; i < COLUMNS * COLUMNS; i++) {
        Sprite sprite = sprite_of_file(art[(i + i / COLUMNS) % 5]);
        sprite.at = (hmk_vec){i % COLUMNS * SPACING, i / COLUMNS * SPACING};
        scene_add(scene, &sprite, NULL);
    }
    return scene;
}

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

/* Drags a sprite from the middle of the scene across its neighbours. A zoom of 0 shows them all.
 * Returns false if the sprite did not follow, in which case the time would mean nothing. */
static bool time_drag(const char *name, double zoom) {
    Editor *editor = editor_create((UiFont){measure_text, NULL});
    Scene *scene = make_scene(editor);
    editor_adopt(editor, scene, NULL);
    const Sprite *held = scene_sprite_at(scene, COLUMNS * COLUMNS / 2 + COLUMNS / 2);
    hmk_vec home = held->at;
    editor_select(editor, held->name);
    editor_look(editor, zoom, &home);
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
    printf("%-24s median %.2f ms, 95 %% within %.2f ms\n", name, seconds[MOVES / 2] * 1000,
           seconds[MOVES * 95 / 100] * 1000);
    draw_list_free(&list);
    editor_destroy(editor);
    return has_followed;
}

int main(void) {
    bool fine = time_drag("at 100 %", 1);
    fine &= time_drag("with all 10,000 in sight", 0);
    if (!fine) {
        fputs("the sprite did not follow the pointer\n", stderr);
    }
    return !fine;
}
