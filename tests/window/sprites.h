/* Two sprites of one flat colour each, so that a test can find them on the screen, and a per-pixel
 * model of their overlap. Here y points down, as on the screen. */
#ifndef TESTS_WINDOW_SPRITES_H
#define TESTS_WINDOW_SPRITES_H

#include "sandbox.h"

typedef struct {
    const char *file;
    uint32_t color;
    int32_t width, height;
    bool (*is_solid)(int32_t x, int32_t y);
} TestSprite;

/** A plate with a round hole, and a comb. Each is solid along its top and reaches all its edges. */
extern const TestSprite plate, comb;

/** Where the two lie in the window. */
typedef struct {
    hmk_rect plate, comb;
    int32_t zoom;
} Placement;

bool sprite_has(const TestSprite *sprite, int32_t x, int32_t y);

/** Writes both as PNG files, opens them, and finds them side by side in the window. */
Placement open_plate_and_comb(void);

/** Presses on the comb and drags it until its corner is `offset` from the plate's. The button
 *  stays down. */
void drag_comb(const Placement *start, hmk_vec offset);

/** The pixels that they share there, with the comb grown by `grow`. */
int shared_pixels(hmk_vec offset, int32_t grow);

#endif
