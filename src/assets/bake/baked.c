#include "assets/bake/baked.h"

#include <stdlib.h>

void baked_destroy(Baked *baked) {
    hmk_mask_destroy(baked->untransformed);
    hmk_mask_destroy(baked->finished);
    hmk_free((void *)baked->shapes[COLLIDER_BOXES].as.boxes.rects);
    for (int collider = 0; collider < COLLIDER_COUNT; collider++) {
        hmk_mask_destroy((hmk_mask *)baked->shape_pixels[collider].mask);
    }
    free(baked->advice);
    free(baked);
}
