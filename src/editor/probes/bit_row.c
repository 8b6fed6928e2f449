#include "editor/probes/bit_row.h"

#include "editor/document/sprite_query.h"
#include "editor/viewport/camera.h"

#include <math.h>

/* A sprite's packed rows, which start at the lowest corner of its extent. */
typedef struct {
    const hmk_mask *mask;
    UiRect extent; /* in the world */
} Rows;

static Rows rows_of(const Scene *scene, SpriteId id) {
    const Sprite *sprite = scene_sprite(scene, id);
    const hmk_mask *mask = sprite_pixels(scene, sprite)->mask;
    return (Rows){mask, world_rect(hmk_mask_extent(mask), sprite->at)};
}

/* 64 pixels, from one that is counted from the extent's corner. */
static uint64_t bits_at(const Rows *rows, double x, double y) {
    hmk_rect extent = hmk_mask_extent(rows->mask);
    return hmk_mask_get_word(rows->mask, world_position(x + extent.x, y + extent.y));
}

BitRow bit_row_at(const Scene *scene, const Pair *pair, const hmk_vec *pixel) {
    Rows a = rows_of(scene, pair->a);
    Rows b = rows_of(scene, pair->b);
    UiPoint at = ui_rect_middle(a.extent);
    if (pixel) {
        at = (UiPoint){pixel->x, pixel->y};
    } else if (pair->contact.hit) {
        at = (UiPoint){pair->contact.centroid.x, pair->contact.centroid.y};
    }
    double a_word = floor(ui_clamp(floor(at.x) - a.extent.x, 0, a.extent.w - 1) / 32);
    UiRect word = {a.extent.x + a_word * 32, floor(at.y), 32, 1};
    double b_word = floor((word.x - b.extent.x) / 32);
    BitRow row = {.world = word,
                  .a_word = (int64_t)a_word,
                  .b_word = (int64_t)b_word,
                  .shift = (int)(word.x - b.extent.x - b_word * 32),
                  .a = (uint32_t)bits_at(&a, word.x - a.extent.x, word.y - a.extent.y),
                  .b = bits_at(&b, b_word * 32, word.y - b.extent.y)};
    row.aligned = (uint32_t)(row.b >> row.shift);
    row.shared = row.a & row.aligned;
    return row;
}
