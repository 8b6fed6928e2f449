/* Prints a mask file of what is hard for an engine: noise, a spiral, holes, an empty frame, frames
 * that no tag shows, and names that would break out of a string. */
#include <hitmask/hitmask.h>

#include <math.h>
#include <stdio.h>

#define SIDE 48

typedef enum {
    NOISE,
    SPIRAL,
    EMPTY,
    RING,
    CHECKERS,
    PATTERN_COUNT
} Pattern;

static bool is_solid(Pattern pattern, int x, int y) {
    static uint32_t seed = 24;
    double radius = hypot(x - 23.5, y - 23.5);
    switch (pattern) {
    case NOISE:
        seed = seed * 1664525 + 1013904223;
        return seed >> 31;
    case SPIRAL:
        return radius < 24 && fmod(radius + atan2(y - 23.5, x - 23.5) / 0.6283 + 10, 10) < 6;
    case RING:
        return radius > 9 && radius < 22;
    case CHECKERS:
        return x < 9 && y < 9 && (x + y) % 2;
    default:
        return false;
    }
}

int main(void) {
    static const char *const names[] = {"noise", "spi\"ral\\", "empty", "ring é 輪", "a,b"};
    hmk_mask *masks[PATTERN_COUNT];
    hmk_frame frames[PATTERN_COUNT];
    for (Pattern pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        if (hmk_mask_create(SIDE, SIDE, NULL, &masks[pattern]) != HMK_OK) {
            return 1;
        }
        for (int i = 0; i < SIDE * SIDE; i++) {
            hmk_mask_set(masks[pattern], (hmk_vec){i % SIDE, i / SIDE},
                         is_solid(pattern, i % SIDE, i / SIDE));
        }
        frames[pattern] = (hmk_frame){names[pattern], masks[pattern], SIDE, 70 * (int32_t)pattern};
    }
    const hmk_tag tags[] = {{"there and back", (const size_t[]){NOISE, SPIRAL, EMPTY, SPIRAL}, 4},
                            {"é\" = 1\n[node name=\"x/y\"]", (const size_t[]){EMPTY, NOISE}, 2}};
    const hmk_hitbox hitboxes[] = {{"left \"arm\": 100%", SPIRAL, masks[RING]},
                                   {"back\\slash ü", SPIRAL, masks[CHECKERS]},
                                   {"back\\slash ü", RING, masks[SPIRAL]}};
    const hmk_pack_contents contents = {.frames = frames,
                                        .frame_count = PATTERN_COUNT,
                                        .tags = tags,
                                        .tag_count = 2,
                                        .hitboxes = hitboxes,
                                        .hitbox_count = 3};
    uint8_t *bytes = NULL;
    size_t size = 0;
    bool is_written = hmk_pack_encode_contents(&contents, NULL, &bytes, &size) == HMK_OK &&
                      fwrite(bytes, 1, size, stdout) == size;
    hmk_free(bytes);
    for (Pattern pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        hmk_mask_destroy(masks[pattern]);
    }
    return !is_written;
}
