#include "editor/probes/specks.h"

#include "assets/lint/evidence.h"
#include "assets/lint/lint.h"

/* Takes each speck out of the mask as it is listed, from the bottom up. */
static void list_specks(Specks *specks, hmk_mask *left) {
    const int32_t reach = DEFAULT_MAX_SPECK - 1;
    hmk_rect all = hmk_mask_bounds(left);
    for (int32_t y = all.y; y < all.y + all.h; y++) {
        for (int32_t x = all.x; x < all.x + all.w && specks->count < MOST_SPECKS_FOUND; x++) {
            if (!hmk_mask_get_word(left, (hmk_vec){x, y})) {
                x += 63;
            } else if (hmk_mask_get(left, (hmk_vec){x, y})) {
                hmk_shape around = hmk_rect_shape(x - reach, y, 2 * reach + 1, reach + 1);
                const hmk_vec zero = {0, 0};
                specks->bounds[specks->count++] =
                    hmk_shape_contact(hmk_mask_shape(left), zero, around, zero).bounds;
                hmk_mask_erase(left, zero, around, zero);
            }
        }
    }
}

void specks_follow(Specks *specks, const BakedMask *pixels) {
    uint64_t serial = pixels ? pixels->serial : 0;
    if (serial == specks->serial) {
        return;
    }
    specks->serial = serial;
    specks->count = 0;
    hmk_mask *body = NULL;
    hmk_mask *strays = NULL;
    if (pixels && split_off_specks(pixels->mask, DEFAULT_MAX_SPECK, &body, &strays) == HMK_OK &&
        strays) {
        list_specks(specks, strays);
    }
    hmk_mask_destroy(strays);
    hmk_mask_destroy(body);
}
