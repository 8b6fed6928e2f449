#include "scene/folders/layout.h"

#include "scene/folders/followed.h"
#include "scene/folders/footprints.h"
#include "support/allocate.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define GAP 8

/* The rows so far, and where the next sprite goes. */
typedef struct {
    double left, width;
    double x, top, row_height;
} Page;

static int32_t in_reach(double position) {
    return (int32_t)fmin(fmax(position, -MAX_POSITION), MAX_POSITION);
}

/* An atlas's other frames may be larger than the one on show. */
static hmk_rect room_for(const Slot *slot) {
    const Asset *asset = slot->look.asset;
    hmk_rect room = slot->look.extent;
    for (int32_t frame = 1; frame < asset_frame_count(asset); frame++) {
        hmk_rect extent = asset_frame_info(asset, frame).extent;
        room.w = extent.w > room.w ? extent.w : room.w;
        room.h = extent.h > room.h ? extent.h : room.h;
    }
    return room;
}

/* Its width goes in steps, so that the rows seldom change when a sprite is tuned or added. */
static Page start_page(const Scene *scene, size_t first, bool below_the_rest) {
    Page page = {0};
    double area = 1;
    for (size_t i = 0; i < scene->count; i++) {
        const Slot *slot = scene->order[i];
        hmk_rect room = room_for(slot);
        area += (double)(room.w + GAP) * (room.h + GAP);
        if (i < first && below_the_rest) {
            page.left = fmin(i ? page.left : INFINITY, (double)slot->sprite.at.x + room.x);
            page.top = fmin(i ? page.top : INFINITY, (double)slot->sprite.at.y + room.y - 2 * GAP);
        }
    }
    page.width = exp2(round(2 * log2(1.6 * sqrt(area))) / 2);
    return page;
}

static void end_row(Page *page) {
    page->top -= page->x > 0 ? page->row_height + GAP : 0;
    page->x = page->row_height = 0;
}

/* Takes the next place for this room, and gives the origin's. */
static hmk_vec take_place(Page *page, hmk_rect room) {
    if (page->x + room.w > page->width) {
        end_row(page);
    }
    hmk_vec at = {in_reach(page->left + page->x - room.x), in_reach(page->top - room.h - room.y)};
    page->x += room.w + GAP;
    page->row_height = fmax(page->row_height, room.h);
    return at;
}

static hmk_vec take_free_place(Page *page, hmk_rect room, const Footprints *older) {
    hmk_vec at = take_place(page, room);
    for (const Slot *under; at.y > -MAX_POSITION && (under = footprints_find(older, room, at));) {
        hmk_rect extent = under->look.extent;
        page->x = (double)under->sprite.at.x + extent.x + extent.w + GAP - page->left;
        at = take_place(page, room);
    }
    return at;
}

static size_t folder_length(const char *path) {
    return (size_t)(path_name(path) - path);
}

static int compare_folders(const char *a, const char *b) {
    size_t length = folder_length(a);
    size_t other_length = folder_length(b);
    int order = strncmp(a, b, length < other_length ? length : other_length);
    return order ? order : (length > other_length) - (length < other_length);
}

static int by_folder_and_name(const void *a, const void *b) {
    const Sprite *left = &(*(const Slot *const *)a)->sprite;
    const Sprite *right = &(*(const Slot *const *)b)->sprite;
    int order = compare_folders(left->path, right->path);
    order = order ? order : strcmp(left->path, right->path);
    return order ? order : strcmp(left->name, right->name);
}

void lay_out_art(Scene *scene, size_t first, bool below_the_rest) {
    if (first == scene->count) {
        return;
    }
    Slot **slots = allocate(scene->count, sizeof(Slot *));
    size_t count = 0;
    Footprints older = {0};
    for (size_t i = below_the_rest ? first : 0; i < scene->count; i++) {
        if (i < first) {
            footprints_add(&older, scene->order[i]);
        }
        if (scene_path_in_folders(scene, scene->order[i]->sprite.path)) {
            slots[count++] = scene->order[i];
        }
    }
    qsort((void *)slots, count, sizeof(Slot *), by_folder_and_name);
    Page page = start_page(scene, first, below_the_rest);
    for (size_t i = 0; i < count; i++) {
        Slot *slot = slots[i];
        if (i > 0 && compare_folders(slots[i - 1]->sprite.path, slot->sprite.path) != 0) {
            end_row(&page);
        }
        if (slot->index < first) {
            take_place(&page, room_for(slot));
        } else {
            slot->arrival.at = take_free_place(&page, room_for(slot), &older);
            scene_move(scene, slot->sprite.id, slot->arrival.at);
        }
    }
    hmk_world_destroy(older.world);
    free((void *)slots);
}
