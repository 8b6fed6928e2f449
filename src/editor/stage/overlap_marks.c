/* The marks on overlaps, and their highlight. */
#include "editor/stage/marks.h"

#include "editor/document/sprite_query.h"
#include "editor/stage/swarm_view.h"
#include "editor/viewport/pictures.h"
#include "support/allocate.h"

#include <math.h>
#include <stdlib.h>

#define MAX_BOXES 256       /* in sight; more of them would tint everything */
#define MAX_TINTED_VIEWS 32 /* the area of all their intersections; more is a solid blot */
#define MAX_SPECKS 4096     /* of a pile's pairs; with more, its picture is not thin */
#define CROWD 8             /* a sprite that overlaps more others than this is in a pile */

/* On the collision map the marks would be taken for part of it, and they would hide brushwork. */
static bool shows_contact(const Stage *stage) {
    return stage->view.shown[SHOW_CONTACT] && !stage->view.shown[SHOW_MAP] &&
           !stage->canvas.tool->shows_masks && stage->probes.pair.contact.hit;
}

static void tint(const Painter *painter, UiRect world) {
    if (!ui_rect_is_empty(world)) {
        UiRect rect = painter_rect(painter, world);
        draw_fill(painter->list, rect, draw_with_alpha(COLOR_WARNING, 26));
        draw_frame(painter->list, rect, painter->hair, draw_with_alpha(COLOR_WARNING, 44));
    }
}

static bool tints_too_much(const Painter *painter, const UiRect *boxes, size_t count) {
    UiRect view = painter->viewport->rect;
    double area = 0;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < i; j++) {
            UiRect seen =
                ui_rect_meet(camera_rect(painter->camera, ui_rect_meet(boxes[i], boxes[j])), view);
            area += ui_rect_is_empty(seen) ? 0 : seen.w * seen.h;
        }
    }
    return count == MAX_BOXES || area > MAX_TINTED_VIEWS * view.w * view.h;
}

void mark_box_intersections(const Stage *stage, const Painter *painter) {
    const Scene *scene = stage->document.scene;
    UiRect boxes[MAX_BOXES];
    size_t count = 0;
    for (size_t i = 0; stage->view.shown[SHOW_BOXES] && i < stage->sight.count; i++) {
        const Sprite *sprite = stage->sight.sprites[i].sprite;
        if (count < MAX_BOXES && viewport_sees(painter->viewport, sprite_bounds(scene, sprite))) {
            boxes[count++] = sprite_bounds(scene, sprite);
        }
    }
    const Pair *pair = &stage->probes.pair;
    if (count == 0 || tints_too_much(painter, boxes, count)) {
        if (shows_contact(stage) || (pair->a && count > 0)) {
            tint(painter, sprites_meet(scene, pair->a, pair->b));
        }
        return;
    }
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < i; j++) {
            tint(painter, ui_rect_meet(boxes[i], boxes[j]));
        }
    }
}

/* How far it is from a point inside a rectangle to its edge, along a direction of length 1. */
static double distance_out(UiRect rect, UiPoint from, hmk_vecf way) {
    double across = way.x > 0 ? rect.x + rect.w - from.x : from.x - rect.x;
    double up = way.y > 0 ? rect.y + rect.h - from.y : from.y - rect.y;
    return ui_min(across / ui_max(fabs(way.x), 1e-6), up / ui_max(fabs(way.y), 1e-6));
}

static bool shows_separation(const Stage *stage) {
    return shows_contact(stage) && !stage->probes.pair.separation.stuck;
}

void mark_freed_place(const Stage *stage, const Painter *painter) {
    if (!shows_separation(stage)) {
        return;
    }
    const Pair *pair = &stage->probes.pair;
    const Sprite *b = scene_sprite(stage->document.scene, pair->b);
    hmk_vec freed = world_position((double)b->at.x + pair->separation.move.x,
                                   (double)b->at.y + pair->separation.move.y);
    painter_mask(painter, sprite_pixels(stage->document.scene, b), freed,
                 painter->camera->zoom > 3 ? (MaskInk){26, 56} : (MaskInk){22, 110},
                 COLOR_SEPARATION);
}

static void draw_separation(const Stage *stage, const Painter *painter, const Pair *pair) {
    const Sprite *b = scene_sprite(stage->document.scene, pair->b);
    UiPoint from = ui_rect_middle(sprite_bounds(stage->document.scene, b));
    UiPoint to = {from.x + pair->separation.move.x, from.y + pair->separation.move.y};
    painter_arrow(painter, camera_point(painter->camera, from), camera_point(painter->camera, to),
                  COLOR_SEPARATION);
}

/* The highlight lies over these marks, so each reaches out past the overlap. */
void mark_contact(const Stage *stage, const Painter *painter) {
    const Pair *pair = &stage->probes.pair;
    const hmk_contact_result *contact = &pair->contact;
    if (!shows_contact(stage)) {
        return;
    }
    if (shows_separation(stage)) {
        draw_separation(stage, painter, pair);
    }
    DrawList *list = painter->list;
    double unit = painter->unit;
    UiRect rect = painter_rect(painter, world_rect(contact->bounds, (hmk_vec){0, 0}));
    UiRect wider = ui_inset(rect, -round(7 * unit), -round(7 * unit));
    UiPoint centroid =
        camera_point(painter->camera, (UiPoint){contact->centroid.x, contact->centroid.y});
    Color cross = draw_with_alpha(COLOR_NORMAL, 150);
    draw_fill(list, (UiRect){wider.x, floor(centroid.y), wider.w, painter->hair}, cross);
    draw_fill(list, (UiRect){floor(centroid.x), wider.y, painter->hair, wider.h}, cross);
    double length = distance_out(rect, centroid, contact->normal) + 34 * unit;
    painter_arrow(
        painter, centroid,
        (UiPoint){centroid.x + contact->normal.x * length, centroid.y + contact->normal.y * length},
        COLOR_NORMAL);
    draw_round(list, ui_rect_around(centroid, 7 * unit, 7 * unit), 4 * unit, 0, COLOR_NORMAL);
}

static void highlight(const Stage *stage, const Painter *painter, SpriteId a, hmk_vec a_at,
                      SpriteId b, hmk_vec b_at) {
    const Scene *scene = stage->document.scene;
    painter_shared(painter, sprite_pixels(scene, scene_sprite(scene, a)), a_at,
                   sprite_pixels(scene, scene_sprite(scene, b)), b_at,
                   mark_highlight_color(&stage->view));
}

/* A pile has far more pairs than sprites, so those that are in one are drawn together. */
static void highlight_sprites(const Stage *stage, const Painter *painter) {
    const Scene *scene = stage->document.scene;
    Overlaps overlaps = stage->probes.overlaps;
    size_t *partners = allocate(scene_count(scene) + 1, sizeof *partners);
    for (size_t i = 0; i < overlaps.count; i++) {
        partners[scene_index_of(scene, overlaps.pairs[i].a)]++;
        partners[scene_index_of(scene, overlaps.pairs[i].b)]++;
    }
    size_t specks = 0;
    for (size_t i = 0; i < overlaps.count; i++) {
        Overlap pair = overlaps.pairs[i];
        if (partners[scene_index_of(scene, pair.a)] <= CROWD ||
            partners[scene_index_of(scene, pair.b)] <= CROWD) {
            highlight(stage, painter, pair.a, scene_sprite(scene, pair.a)->at, pair.b,
                      scene_sprite(scene, pair.b)->at);
        } else if (specks++ < MAX_SPECKS) {
            const Sprite *a = scene_sprite(scene, pair.a);
            const Sprite *b = scene_sprite(scene, pair.b);
            painter_speck(painter, hmk_mask_shape(sprite_pixels(scene, a)->mask), a->at,
                          hmk_mask_shape(sprite_pixels(scene, b)->mask), b->at,
                          mark_highlight_color(&stage->view));
        }
    }
    PileMember *members = allocate(scene_count(scene), sizeof *members);
    size_t count = 0;
    for (size_t i = 0; i < scene_count(scene); i++) {
        const Sprite *sprite = partners[i] > CROWD ? scene_sprite_at(scene, i) : NULL;
        if (sprite && viewport_sees(painter->viewport, sprite_bounds(scene, sprite))) {
            members[count++] = (PileMember){sprite_pixels(scene, sprite), sprite->at};
        }
    }
    painter_pile(painter, members, count, mark_highlight_color(&stage->view));
    free(members);
    free(partners);
}

void mark_highlights(const Stage *stage, const Painter *painter) {
    highlight_sprites(stage, painter);
    const Swarm *swarm = &stage->probes.swarm;
    for (size_t i = 0; i < swarm->found.pair_count; i++) {
        const SwarmMember *a = hmk_world_user(swarm->world, swarm->found.pairs[i].a);
        const SwarmMember *b = hmk_world_user(swarm->world, swarm->found.pairs[i].b);
        if (swarm->has_poses) {
            painter_spun_shared(painter, swarm, a, b, mark_highlight_color(&stage->view));
            painter_speck(painter, hmk_pose_shape(a->pose), a->pixel, hmk_pose_shape(b->pose),
                          b->pixel, mark_highlight_color(&stage->view));
        } else {
            highlight(stage, painter, a->model, a->pixel, b->model, b->pixel);
        }
    }
}
