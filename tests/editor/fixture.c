#include "fixture.h"

#include "assets/image/picture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int fixture_start(void **state) {
    int status = scratch_enter(state);
    driver_start();
    return status;
}

int fixture_stop(void **state) {
    driver_stop();
    return scratch_leave(state);
}

void write_two_tone(const char *path, hmk_vec size, Color around, hmk_rect core, Color inside) {
    Picture picture;
    assert_true(picture_create(size.x, size.y, path, &picture, NULL));
    uint8_t *rgba = picture.rgba;
    for (int32_t y = size.y - 1; y >= 0; y--) {
        for (int32_t x = 0; x < size.x; x++, rgba += 4) {
            bool in_core = ui_rect_has(world_rect(core, (hmk_vec){0, 0}), (UiPoint){x, y});
            draw_color_bytes(in_core ? inside : around, rgba);
        }
    }
    assert_true(picture_save_png(&picture, path, NULL));
    picture_free(&picture);
}

void write_strip(const char *path, const char *heights) {
    int32_t width = 12 * (int32_t)strlen(heights);
    Picture picture;
    assert_true(picture_create(width, 12, path, &picture, NULL));
    uint8_t *rgba = picture.rgba;
    for (int32_t y = 11; y >= 0; y--) {
        for (int32_t x = 0; x < width; x++, rgba += 4) {
            bool is_figure = x % 12 >= 2 && x % 12 < 6 && y >= 1 && y <= heights[x / 12] - '0';
            draw_color_bytes(is_figure ? BLUE : 0, rgba);
        }
    }
    assert_true(picture_save_png(&picture, path, NULL));
    picture_free(&picture);
}

void add_block(const char *name, hmk_rect rect) {
    char path[64];
    snprintf(path, sizeof path, "%s.png", name);
    write_two_tone(path, (hmk_vec){rect.w, rect.h}, BLUE, (hmk_rect){0}, 0);
    open_file(path);
    scene_move(document->scene, named(name)->id, (hmk_vec){rect.x, rect.y});
}

void begin_at_zoom(double zoom) {
    stage_rest(stage);
    history_clear(&document->history);
    editor_select(editor, NULL);
    editor_look(editor, zoom, &(hmk_vec){0, 0});
    document->message.text[0] = '\0';
}

const Sprite *named(const char *name) {
    const Sprite *sprite = scene_find(document->scene, name);
    assert_non_null(sprite);
    return sprite;
}

const hmk_mask *mask_of(const char *name) {
    return scene_look(document->scene, named(name)->id)->pixels->mask;
}

int64_t title_count(void) {
    char title[256];
    editor_title(editor, title, sizeof title);
    const char *digits = strstr(title, " px overlap - hitmask");
    assert_non_null(digits);
    while (digits[-1] != ' ') {
        digits--;
    }
    return strtoll(digits, NULL, 10);
}

int64_t count_color(Color color, UiRect *bounds) {
    Color *pixels = paint_frame_now();
    const Color *pixel = pixels;
    int64_t count = 0;
    *bounds = (UiRect){0};
    for (int y = 0; y < panels->size.y; y++) {
        for (int x = 0; x < panels->size.x; x++) {
            if (*pixel++ == color && x >= stage->viewport.rect.x) {
                count++;
                *bounds = ui_rect_join(*bounds, (UiRect){x, y, 1, 1});
            }
        }
    }
    free(pixels);
    return count;
}

void assert_message(bool is_error, const char *text) {
    assert_says(document->message.text, text);
    assert_int_equal(document->message.is_error, is_error);
    assert_false(ui_rect_is_empty(control_named(is_error ? "error" : "note")));
}
