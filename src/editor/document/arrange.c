/* Putting new sprites side by side. */
#include "editor/document/edits.h"

#include "editor/document/sprite_query.h"
#include "editor/viewport/camera.h"
#include "support/allocate.h"

#include <math.h>
#include <stdlib.h>

#define MAX_IN_ONE_ROW 4

typedef struct {
    SpriteId id;
    UiRect extent;
} Item;

static int tallest_first(const void *left, const void *right) {
    const Item *a = left;
    const Item *b = right;
    if (a->extent.h != b->extent.h) {
        return a->extent.h > b->extent.h ? -1 : 1;
    }
    return a->id < b->id ? -1 : 1;
}

/* Rows from `start` upwards. */
static void fill_rows(Scene *scene, const Item *items, size_t count, UiPoint start, double gap,
                      double row_width) {
    UiPoint next = start;
    double row_height = 0;
    for (const Item *item = items; item < items + count; item++) {
        if (next.x > start.x && next.x + item->extent.w > start.x + row_width) {
            next = (UiPoint){start.x, next.y + row_height + gap};
            row_height = 0;
        }
        hmk_vec at = scene_sprite(scene, item->id)->at;
        scene_move(scene, item->id,
                   world_position(at.x + next.x - item->extent.x, at.y + next.y - item->extent.y));
        next.x += item->extent.w + gap;
        row_height = ui_max(row_height, item->extent.h);
    }
}

void arrange_in_rows(Scene *scene, size_t first) {
    size_t count = scene_count(scene) - first;
    if (count == 0) {
        return;
    }
    Item *items = allocate(count, sizeof *items);
    double area = 0;
    double sides = 0;
    for (size_t i = 0; i < count; i++) {
        const Sprite *sprite = scene_sprite_at(scene, first + i);
        items[i] = (Item){sprite->id, sprite_extent(scene, sprite)};
        area += items[i].extent.w * items[i].extent.h;
        sides += ui_min(items[i].extent.w, items[i].extent.h);
    }
    double gap = ui_clamp(round(sides / (double)count / 6), 2, 32);
    double row_width = INFINITY;
    if (count > MAX_IN_ONE_ROW) {
        /* Rows of like heights waste least, and together take about the view's shape. */
        qsort(items, count, sizeof *items, tallest_first);
        row_width = 1.3 * sqrt(area + 2 * gap * sides);
    }
    UiRect others = sprites_extent(scene, 0, first);
    UiPoint start = {ui_rect_is_empty(others) ? 0 : others.x + others.w + 16, others.y};
    fill_rows(scene, items, count, start, gap, row_width);
    free(items);
}
