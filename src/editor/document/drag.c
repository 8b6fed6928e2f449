/* Moving the selection, through other sprites or against them. */
#include "editor/document/edits.h"

#include "editor/document/sprite_query.h"
#include "editor/viewport/camera.h"
#include "scene/scene_overlaps.h"
#include "support/allocate.h"

#include <math.h>
#include <stdlib.h>

#define MAX_JOINED_SIDE 8192.0

enum {
    REMOVED_AT_ONCE = 64,
    MAX_LEGS = 32 /* of the longest glide, for one move of the pointer */
};

/* The selection as one body. */
typedef struct {
    hmk_shape shape;
    hmk_vec at;
    hmk_mask *mask;  /* what the shape borrows, if anything */
    hmk_rect *boxes; /* likewise */
} Group;

static UiRect bounds_of_member(const Document *document, size_t index) {
    const Sprite *sprite = scene_sprite(document->scene, document->selection.ids[index]);
    return sprite->hidden ? (UiRect){0} : sprite_bounds(document->scene, sprite);
}

static void join_pixels(const Document *document, Group *group) {
    for (size_t i = 0; i < document->selection.count; i++) {
        const Sprite *sprite = scene_sprite(document->scene, document->selection.ids[i]);
        if (!sprite->hidden) {
            hmk_mask_draw(group->mask, group->at, scene_look(document->scene, sprite->id)->shape,
                          sprite->at);
        }
    }
    group->shape = hmk_mask_shape(group->mask);
}

static void join_bounds(const Document *document, Group *group) {
    size_t count = document->selection.count;
    group->boxes = allocate(count, sizeof *group->boxes);
    for (size_t i = 0; i < count; i++) {
        UiRect box = bounds_of_member(document, i);
        hmk_vec corner = world_position(box.x - group->at.x, box.y - group->at.y);
        group->boxes[i] = (hmk_rect){corner.x, corner.y, (int32_t)box.w, (int32_t)box.h};
    }
    group->shape = hmk_boxes_shape(group->boxes, count);
}

/* Sprites that lie too far apart for one mask go by their bounding boxes. */
static Group group_of_selection(const Document *document) {
    const Sprite *primary = document_primary(document);
    if (document->selection.count == 1 && !primary->hidden) {
        return (Group){.shape = document_primary_look(document)->shape, .at = primary->at};
    }
    UiRect all = {0};
    for (size_t i = 0; i < document->selection.count; i++) {
        all = ui_rect_join(all, bounds_of_member(document, i));
    }
    Group group = {.at = {(int32_t)all.x, (int32_t)all.y}};
    if (all.w <= MAX_JOINED_SIDE && all.h <= MAX_JOINED_SIDE &&
        hmk_mask_create((int32_t)all.w, (int32_t)all.h, NULL, &group.mask) == HMK_OK) {
        join_pixels(document, &group);
    } else {
        group.at = world_position(ui_rect_middle(all).x, ui_rect_middle(all).y);
        join_bounds(document, &group);
    }
    return group;
}

/* What is too deep inside others to be pushed out passes through those, and only those. */
static void free_if_stuck(hmk_world *world, hmk_body body, const Group *group) {
    hmk_mover mover = {0};
    hmk_world_move(world, body, &mover, (hmk_vecf){0, 0}, 0, NULL);
    hmk_body inside[REMOVED_AT_ONCE];
    size_t count = mover.stuck;
    while (count > 0) {
        count = hmk_world_query(world, group->shape, group->at,
                                &(hmk_query_options){.except = body}, inside, REMOVED_AT_ONCE);
        for (size_t i = 0; i < count && i < REMOVED_AT_ONCE; i++) {
            hmk_world_remove(world, inside[i]);
        }
    }
}

/* Returns where it ends. */
static hmk_vec glide_to(hmk_world *world, hmk_body body, UiPoint goal) {
    hmk_body_options start = {0};
    hmk_world_get(world, body, &start);
    hmk_mover mover = {.at = start.at};
    double part = 0;
    for (int leg = 0; leg < MAX_LEGS && part < 1 && !mover.on_wall; leg++) {
        hmk_vecf left = {goal.x - mover.at.x, goal.y - mover.at.y};
        part = HMK_MAX_SIDE / ui_max(HMK_MAX_SIDE, ui_max(fabs(left.x), fabs(left.y)));
        hmk_world_move(world, body, &mover, (hmk_vecf){round(left.x * part), round(left.y * part)},
                       0, &(hmk_move_options){.mode = HMK_MOVE_GLIDE});
    }
    return mover.at;
}

/* How far the selection gets, in a copy of the world where it is one body. */
static UiPoint solid_shift(const Document *document, UiPoint wanted) {
    Group group = group_of_selection(document);
    hmk_vec end = group.at;
    hmk_world *world = NULL;
    hmk_body body = 0;
    if (hmk_world_copy(scene_world(document->scene), &world) == HMK_OK &&
        hmk_world_add(world, &(hmk_body_options){.shape = group.shape, .at = group.at}, &body) ==
            HMK_OK) {
        for (size_t i = 0; i < document->selection.count; i++) {
            hmk_world_remove(world, scene_body(document->scene, document->selection.ids[i]));
        }
        free_if_stuck(world, body, &group);
        end = glide_to(world, body, (UiPoint){group.at.x + wanted.x, group.at.y + wanted.y});
    }
    hmk_world_destroy(world);
    hmk_mask_destroy(group.mask);
    free(group.boxes);
    return (UiPoint){(double)end.x - group.at.x, (double)end.y - group.at.y};
}

void drag_selection_to(Document *document, hmk_vec to) {
    const Selection *selection = &document->selection;
    const Sprite *primary = document_primary(document);
    if (!primary) {
        return;
    }
    UiPoint by = {(double)to.x - primary->at.x, (double)to.y - primary->at.y};
    if (scene_settings(document->scene)->solid) {
        by = solid_shift(document, by);
    }
    for (size_t i = 0; i < selection->count; i++) {
        const Sprite *sprite = scene_sprite(document->scene, selection->ids[i]);
        scene_move(document->scene, sprite->id,
                   world_position(sprite->at.x + by.x, sprite->at.y + by.y));
    }
}
