#include "driver.h"

#include "scene/file/scene_file.h"
#include "scene/folders/scene_findings.h"
#include "support/allocate.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Editor *editor;
Panels *panels;
Session *session;
Stage *stage;
Document *document;
Probes *probes;
DrawList frame;
Control controls[MAX_CONTROLS];
size_t control_count;

/* The editor does long work in slices of a few milliseconds, by libuv's clock. This takes that
 * clock's place, so that a slice does the same work on any machine, however busy. */
uint64_t uv_hrtime(void);
uint64_t uv_hrtime(void) {
    static uint64_t nanoseconds;
    nanoseconds += 20000;
    return nanoseconds;
}

static void insist(bool condition, const char *what, const char *detail) {
    if (!condition) {
        fprintf(stderr, "driver: %s: %s\n", what, detail);
        abort();
    }
}

/* About as wide as DejaVu Sans, which is the widest of the usual fonts. */
static double measure(void *user, FontStyle style, const char *text) {
    static const double widths[] = {
        [FONT_BODY] = 6.4, [FONT_BOLD] = 7.4, [FONT_SMALL] = 7, [FONT_LARGE] = 15, [FONT_MONO] = 7};
    (void)user;
    double characters = 0;
    for (; *text; text++) {
        characters += ((unsigned char)*text & 0xC0) != 0x80;
    }
    return floor(characters * widths[style] * (editor ? panels->ui.scale : 1));
}

/* Every frame that any test draws is searched for two controls of one name. */
static Table names_on_show;

static void note_control(void *user, const char *name, UiRect pixels) {
    (void)user;
    /* The view is reported first in each frame. */
    if (strcmp(name, "view") == 0) {
        table_free(&names_on_show);
    }
    insist(table_add(&names_on_show, name, strlen(name)), "two controls share an identity", name);
    if (control_count < MAX_CONTROLS && !ui_rect_is_empty(pixels)) {
        text_to_line(controls[control_count].name, sizeof controls[0].name, name);
        controls[control_count++].rect = pixels;
    }
}

void driver_start(void) {
    editor = editor_create((UiFont){measure, NULL});
    panels = editor_panels(editor);
    session = panels->session;
    stage = panels->stage;
    document = panels->document;
    probes = panels->probes;
    for (int section = 0; section < SECTION_COUNT; section++) {
        panels->is_open[section] = true;
    }
    editor_observe(editor, note_control, NULL);
    editor_resize(editor, 1280, 1100, 1);
}

void driver_stop(void) {
    editor_destroy(editor);
    editor = NULL;
    table_free(&names_on_show);
    draw_list_free(&frame);
}

void draw_frame_now(void) {
    control_count = 0;
    editor_draw(editor, &frame);
}

void wait_for(double seconds) {
    double start = stage->now;
    int ticks = (int)round(seconds / PLAY_STEP);
    for (int i = 1; i <= ticks; i++) {
        /* A hair late, as a real clock is, so that rounding never loses a step. */
        editor_tick(editor, start + i * PLAY_STEP + 1e-7);
    }
}

UiRect control_named(const char *name) {
    draw_frame_now();
    for (size_t i = control_count; i-- > 0;) {
        if (strcmp(controls[i].name, name) == 0) {
            return controls[i].rect;
        }
    }
    return (UiRect){0};
}

bool shows_text(const char *text) {
    draw_frame_now();
    for (size_t i = 0; i < frame.count; i++) {
        if (frame.commands[i].kind == DRAW_TEXT && strstr(frame.commands[i].as.text.string, text)) {
            return true;
        }
    }
    return false;
}

static Color color_at(const DrawCommand *command, double x, double y) {
    uint8_t texel[] = {255, 255, 255, 255};
    if (command->kind == DRAW_PICTURE) {
        const DrawPicture *picture = &command->as.picture;
        UiRect rect = command->rect;
        picture->read(picture->source, (int32_t)((x - rect.x) / rect.w * picture->width),
                      (int32_t)((y - rect.y) / rect.h * picture->height), 1, 1, texel);
    }
    uint8_t tint[4];
    draw_color_bytes(command->color, tint);
    Color color = 0;
    for (int i = 0; i < 4; i++) {
        color = color << 8 | (Color)(texel[i] * tint[i] / 255);
    }
    return color;
}

static Color blend(Color under, Color over) {
    Color alpha = over & 0xFF;
    Color mixed = 0xFF;
    for (int shift = 8; shift < 32; shift += 8) {
        mixed |= ((over >> shift & 0xFF) * alpha + (under >> shift & 0xFF) * (255 - alpha)) / 255
                 << shift;
    }
    return mixed;
}

Color *paint_frame_now(void) {
    draw_frame_now();
    size_t width = (size_t)panels->size.x;
    Color *pixels = allocate(width * (size_t)panels->size.y, sizeof *pixels);
    UiRect clip = {0};
    for (const DrawCommand *command = frame.commands; command < frame.commands + frame.count;
         command++) {
        clip = command->kind == DRAW_CLIP ? command->rect : clip;
        UiRect rect = ui_rect_meet(command->rect, clip);
        if ((command->kind != DRAW_FILL && command->kind != DRAW_PICTURE) ||
            ui_rect_is_empty(rect)) {
            continue;
        }
        for (size_t y = (size_t)ceil(rect.y - 0.5); (double)y + 0.5 < rect.y + rect.h; y++) {
            for (size_t x = (size_t)ceil(rect.x - 0.5); (double)x + 0.5 < rect.x + rect.w; x++) {
                Color *pixel = &pixels[y * width + x];
                *pixel = blend(*pixel, color_at(command, (double)x + 0.5, (double)y + 0.5));
            }
        }
    }
    return pixels;
}

void send_pointer(InputKind kind, UiPoint at, InputButton button, unsigned modifiers) {
    editor_input(editor,
                 &(InputEvent){.kind = kind, .at = at, .button = button, .modifiers = modifiers});
}

void send_key(InputKind kind, int key, unsigned modifiers) {
    editor_input(editor,
                 &(InputEvent){.kind = kind, .key = key, .place = key, .modifiers = modifiers});
}

UiPoint on_screen(int32_t x, int32_t y) {
    return camera_point(&stage->viewport.camera, (UiPoint){x + 0.5, y + 0.5});
}

void move_to(UiPoint at) {
    send_pointer(INPUT_MOVE, at, BUTTON_LEFT, 0);
}

void press_at(UiPoint at) {
    move_to(at);
    send_pointer(INPUT_PRESS, at, BUTTON_LEFT, 0);
}

void release_at(UiPoint at) {
    move_to(at);
    send_pointer(INPUT_RELEASE, at, BUTTON_LEFT, 0);
}

void click_at(UiPoint at, unsigned modifiers) {
    move_to(at);
    send_pointer(INPUT_PRESS, at, BUTTON_LEFT, modifiers);
    send_pointer(INPUT_RELEASE, at, BUTTON_LEFT, modifiers);
}

void drag_between(UiPoint from, UiPoint to) {
    press_at(from);
    move_to((UiPoint){(from.x + to.x) / 2, (from.y + to.y) / 2});
    release_at(to);
}

UiRect scroll_to(const char *control) {
    UiRect rect = control_named(control);
    for (int i = 0; i < 12 && ui_rect_is_empty(rect); i++) {
        panels->inspector.offset = 200 * i;
        rect = control_named(control);
    }
    insist(!ui_rect_is_empty(rect), "no such control is on show", control);
    return rect;
}

void click_on(const char *control) {
    click_at(ui_rect_middle(scroll_to(control)), 0);
}

void click_in_menu(const char *menu, const char *action) {
    click_on(menu);
    click_on(ui_line("menu %s", action).text);
}

void tap(int key, unsigned modifiers) {
    send_key(INPUT_KEY_DOWN, key, modifiers);
    send_key(INPUT_KEY_UP, key, modifiers);
}

void type_text(const char *text) {
    while (*text) {
        InputEvent event = {.kind = INPUT_TEXT};
        size_t length = 0;
        do {
            event.text[length++] = *text++;
        } while (((unsigned char)*text & 0xC0) == 0x80 && length < 4);
        editor_input(editor, &event);
    }
}

void fill_in(const char *field, const char *text) {
    click_on(field);
    type_text(text);
    tap(KEY_ENTER, 0);
}

void open_file(const char *path) {
    editor_open(editor, &path, 1, false);
}

void choose_file(const char *path) {
    insist(editor_take_request(editor).kind != REQUEST_NONE, "no file was asked for", path);
    editor_chose(editor, &path, 1);
}

Buffer scene_text(void) {
    Buffer text = {0};
    Failure failure = {0};
    scene_remember_art(document->scene);
    insist(scene_to_json(document->scene, NULL, &text, &failure), "the scene", failure.text);
    return text;
}
