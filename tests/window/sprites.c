#include "sprites.h"

#include "assets/image/picture.h"

#include <string.h>

static bool in_plate(int32_t x, int32_t y) {
    return (x - 33) * (x - 33) + (y - 20) * (y - 20) > 12 * 12;
}

static bool in_comb(int32_t x, int32_t y) {
    return y < 6 || (x % 9 < 2 && y < 30 - x / 3);
}

const TestSprite plate = {"plate.png", 0x10C020, 70, 48, in_plate};
const TestSprite comb = {"comb.png", 0x2040F0, 41, 30, in_comb};

bool sprite_has(const TestSprite *sprite, int32_t x, int32_t y) {
    return x >= 0 && y >= 0 && x < sprite->width && y < sprite->height && sprite->is_solid(x, y);
}

static void write_sprite(const TestSprite *sprite) {
    Picture picture;
    Failure failure;
    assert_true(picture_create(sprite->width, sprite->height, sprite->file, &picture, &failure));
    for (int32_t i = 0; i < sprite->width * sprite->height; i++) {
        const bool solid = sprite->is_solid(i % sprite->width, i / sprite->width);
        const uint8_t rgba[4] = {(uint8_t)(sprite->color >> 16), (uint8_t)(sprite->color >> 8),
                                 (uint8_t)sprite->color, solid ? 255 : 0};
        memcpy(picture.rgba + (size_t)i * sizeof rgba, rgba, sizeof rgba);
    }
    assert_true(picture_save_png(&picture, sprite->file, &failure));
    picture_free(&picture);
}

static bool shows_both(const Shot *shot, void *user) {
    Placement *found = user;
    const hmk_rect view = await_control("view");
    found->plate = shot_find(shot, view, plate.color);
    found->comb = shot_find(shot, view, comb.color);
    const int32_t zoom = found->zoom = found->plate.w / plate.width;
    return zoom > 0 && found->plate.w == plate.width * zoom &&
           found->plate.h == plate.height * zoom && found->comb.w == comb.width * zoom &&
           found->comb.h == comb.height * zoom;
}

Placement open_plate_and_comb(void) {
    write_sprite(&plate);
    write_sprite(&comb);
    sandbox_open("plate.png comb.png");
    await_title(" - 0 px overlap - hitmask");
    Placement found;
    await_shot(shows_both, &found, "both sprites at a whole zoom");
    return found;
}

void drag_comb(const Placement *start, hmk_vec offset) {
    const int32_t grip = 3 * start->zoom + start->zoom / 2;
    const hmk_vec from = {start->comb.x + grip, start->comb.y + grip};
    const hmk_vec to = {start->plate.x + offset.x * start->zoom + grip,
                        start->plate.y + offset.y * start->zoom + grip};
    point_at(from);
    xdo("mousedown 1");
    point_at((hmk_vec){(from.x + to.x) / 2, to.y - 20});
    point_at(to);
}

static bool grown_comb_has(int32_t x, int32_t y, int32_t grow) {
    for (int32_t dy = -grow; dy <= grow; dy++) {
        for (int32_t dx = -grow; dx <= grow; dx++) {
            if (dx * dx + dy * dy <= grow * grow && sprite_has(&comb, x + dx, y + dy)) {
                return true;
            }
        }
    }
    return false;
}

int shared_pixels(hmk_vec offset, int32_t grow) {
    int count = 0;
    for (int32_t y = 0; y < plate.height; y++) {
        for (int32_t x = 0; x < plate.width; x++) {
            count += in_plate(x, y) && grown_comb_has(x - offset.x, y - offset.y, grow);
        }
    }
    return count;
}
