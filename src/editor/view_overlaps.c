#include "editor/editor_state.h"

#include "editor/sprite_query.h"
#include "scene/scene_overlaps.h"

#include <math.h>

#define MAX_BOXES 256 /* in sight; more of them would tint everything */

static void tint(Editor *editor, UiRect world) {
    if (!ui_rect_is_empty(world)) {
        UiRect rect = view_rect_of(editor, world);
        draw_fill(editor->ui.list, rect, draw_with_alpha(COLOR_WARNING, 26));
        draw_frame(editor->ui.list, rect, view_hair(editor), draw_with_alpha(COLOR_WARNING, 44));
    }
}

void view_box_intersections(Editor *editor) {
    const Scene *scene = editor->scene;
    UiRect boxes[MAX_BOXES];
    size_t count = 0;
    for (size_t i = 0; editor->view.shown[SHOW_BOXES] && i < scene_count(scene); i++) {
        const Sprite *sprite = scene_sprite_at(scene, i);
        if (count < MAX_BOXES && !sprite->hidden &&
            view_is_in_sight(editor, sprite_bounds(scene, sprite))) {
            boxes[count++] = sprite_bounds(scene, sprite);
        }
    }
    const Pair *pair = pair_of(editor);
    if (count == 0 || count == MAX_BOXES) {
        if (pair->a && editor->canvas.tool != START_PLAY) {
            tint(editor, sprites_meet(scene, pair->a, pair->b));
        }
        return;
    }
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < i; j++) {
            tint(editor, ui_rect_meet(boxes[i], boxes[j]));
        }
    }
}

/* How far it is from a point inside a rectangle to its edge, along a direction of length 1. */
static double distance_out(UiRect rect, UiPoint from, hmk_vecf way) {
    double across = way.x > 0 ? rect.x + rect.w - from.x : from.x - rect.x;
    double up = way.y > 0 ? rect.y + rect.h - from.y : from.y - rect.y;
    return ui_min(across / ui_max(fabs(way.x), 1e-6), up / ui_max(fabs(way.y), 1e-6));
}

/* On the collision map, the marks would be taken for part of it. */
static bool shows_contact(Editor *editor) {
    return editor->view.shown[SHOW_CONTACT] && !editor->view.shown[SHOW_MAP] &&
           pair_of(editor)->contact.hit;
}

static bool shows_separation(Editor *editor) {
    return shows_contact(editor) && !pair_of(editor)->separation.stuck;
}

void view_freed_place(Editor *editor) {
    if (!shows_separation(editor)) {
        return;
    }
    const Pair *pair = pair_of(editor);
    const Sprite *b = scene_sprite(editor->scene, pair->b);
    hmk_vec freed = world_position((double)b->at.x + pair->separation.move.x,
                                   (double)b->at.y + pair->separation.move.y);
    view_mask(editor, sprite_pixels(editor->scene, b), freed,
              editor->camera.zoom > 3 ? (MaskInk){26, 56} : (MaskInk){22, 110}, COLOR_SEPARATION);
}

static void draw_separation(Editor *editor, const Pair *pair) {
    const Sprite *b = scene_sprite(editor->scene, pair->b);
    UiPoint from = ui_rect_middle(sprite_bounds(editor->scene, b));
    UiPoint to = {from.x + pair->separation.move.x, from.y + pair->separation.move.y};
    view_arrow(editor, camera_point(&editor->camera, from), camera_point(&editor->camera, to),
               COLOR_SEPARATION);
}

/* The highlight lies over these marks, so each reaches out past the overlap. */
void view_contact(Editor *editor) {
    const Pair *pair = pair_of(editor);
    const hmk_contact_result *contact = &pair->contact;
    if (!shows_contact(editor)) {
        return;
    }
    if (shows_separation(editor)) {
        draw_separation(editor, pair);
    }
    DrawList *list = editor->ui.list;
    double unit = editor->ui.scale;
    UiRect rect = view_rect_of(editor, world_rect(contact->bounds, (hmk_vec){0, 0}));
    UiRect wider = ui_inset(rect, -round(7 * unit), -round(7 * unit));
    UiPoint centroid =
        camera_point(&editor->camera, (UiPoint){contact->centroid.x, contact->centroid.y});
    Color cross = draw_with_alpha(COLOR_NORMAL, 150);
    draw_fill(list, (UiRect){wider.x, floor(centroid.y), wider.w, view_hair(editor)}, cross);
    draw_fill(list, (UiRect){floor(centroid.x), wider.y, view_hair(editor), wider.h}, cross);
    double length = distance_out(rect, centroid, contact->normal) + 34 * unit;
    view_arrow(
        editor, centroid,
        (UiPoint){centroid.x + contact->normal.x * length, centroid.y + contact->normal.y * length},
        COLOR_NORMAL);
    draw_round(list, ui_rect_around(centroid, 7 * unit, 7 * unit), 4 * unit, 0, COLOR_NORMAL);
}

static void highlight(Editor *editor, SpriteId a, hmk_vec a_at, SpriteId b, hmk_vec b_at) {
    const Scene *scene = editor->scene;
    view_shared(editor, sprite_pixels(scene, scene_sprite(scene, a)), a_at,
                sprite_pixels(scene, scene_sprite(scene, b)), b_at);
}

void view_highlights(Editor *editor) {
    Scene *scene = editor->scene;
    Overlaps overlaps = scene_overlaps(scene);
    for (size_t i = 0; i < overlaps.count; i++) {
        Overlap pair = overlaps.pairs[i];
        highlight(editor, pair.a, scene_sprite(scene, pair.a)->at, pair.b,
                  scene_sprite(scene, pair.b)->at);
    }
    const Swarm *swarm = swarm_of(editor);
    for (size_t i = 0; i < swarm->found.pair_count; i++) {
        const SwarmMember *a = hmk_world_user(swarm->world, swarm->found.pairs[i].a);
        const SwarmMember *b = hmk_world_user(swarm->world, swarm->found.pairs[i].b);
        highlight(editor, a->model, a->pixel, b->model, b->pixel);
    }
}
