#include "editor/editor_state.h"

#include "editor/sprite_query.h"
#include "scene/scene_overlaps.h"

#include <math.h>

static const Sprite *visible(const Scene *scene, SpriteId id) {
    const Sprite *sprite = scene_sprite(scene, id);
    return sprite && !sprite->hidden ? sprite : NULL;
}

/* The largest overlap of this sprite, or with 0 of any. */
static Overlap largest_overlap(Scene *scene, SpriteId id) {
    Overlaps overlaps = scene_overlaps(scene);
    Overlap largest = {.count = INT64_MIN};
    for (size_t i = 0; i < overlaps.count; i++) {
        Overlap pair = overlaps.pairs[i];
        if ((!id || pair.a == id || pair.b == id) && pair.count > largest.count) {
            largest = pair.a == id ? (Overlap){pair.b, pair.a, pair.count} : pair;
        }
    }
    return largest;
}

/* The sprite whose box is nearest, or reaches farthest into this one's. */
static SpriteId nearest_to(const Scene *scene, const Sprite *sprite) {
    UiRect own = sprite_outline(scene, sprite);
    SpriteId nearest = 0;
    double least = INFINITY;
    for (size_t i = 0; i < scene_count(scene); i++) {
        const Sprite *other = scene_sprite_at(scene, i);
        if (other->hidden || other->id == sprite->id) {
            continue;
        }
        UiRect shared = ui_rect_meet(own, sprite_outline(scene, other));
        double gap = -ui_min(shared.w, shared.h);
        if (gap < least) {
            least = gap;
            nearest = other->id;
        }
    }
    return nearest;
}

static void choose_sprites(Editor *editor) {
    Scene *scene = editor->scene;
    Pair *pair = &editor->pair;
    const Selection *selection = &editor->selection;
    const Sprite *primary = visible(scene, selection_primary(selection));
    if (primary && selection->count == 2 && visible(scene, selection->ids[0])) {
        *pair = (Pair){.a = selection->ids[0], .b = primary->id};
        return;
    }
    /* A map that changed its pair as B crossed it could not be used. */
    if (editor->view.shown[SHOW_MAP] && visible(scene, pair->a) && visible(scene, pair->b) &&
        (!primary || primary->id == pair->b)) {
        *pair = (Pair){.a = pair->a, .b = pair->b};
        return;
    }
    Overlap largest = largest_overlap(scene, primary ? primary->id : 0);
    *pair = (Pair){.a = largest.a, .b = largest.b};
    if (!largest.a && primary) {
        pair->a = nearest_to(scene, primary);
        pair->b = pair->a ? primary->id : 0;
    }
}

hmk_shape pair_method_shape(const Editor *editor, const Sprite *sprite, Collider method) {
    const SpriteLook *look = scene_look(editor->scene, sprite->id);
    hmk_shape shape = hmk_mask_shape(look->hitbox->mask);
    hmk_rect bounds = hmk_mask_bounds(look->hitbox->mask);
    /* The cover is exact, so the answer is the same; and brushwork would remake it at each move. */
    double max_covered =
        editor->canvas.gesture == GESTURE_PAINT || editor->canvas.gesture == GESTURE_DIG ? 1 << 16
                                                                                         : 1 << 21;
    hmk_shape fitted;
    if ((method != COLLIDER_BOXES || (double)bounds.w * bounds.h <= max_covered) &&
        asset_shape(look->asset, sprite->frame, method, &fitted, NULL)) {
        shape = fitted;
    }
    return shape;
}

static void measure(Editor *editor) {
    Pair *pair = &editor->pair;
    const Sprite *a = scene_sprite(editor->scene, pair->a);
    const Sprite *b = scene_sprite(editor->scene, pair->b);
    hmk_shape shape_a = scene_look(editor->scene, pair->a)->shape;
    hmk_shape shape_b = scene_look(editor->scene, pair->b)->shape;
    pair->contact = hmk_shape_contact(shape_a, a->at, shape_b, b->at);
    if (pair->contact.hit) {
        pair->separation = hmk_shape_separation(shape_a, a->at, shape_b, b->at, SEPARATION_REACH);
    }
    for (int method = 0; method < COLLIDER_COUNT; method++) {
        pair->hits[method] =
            hmk_shape_overlaps(pair_method_shape(editor, a, (Collider)method), a->at,
                               pair_method_shape(editor, b, (Collider)method), b->at);
    }
}

const Pair *pair_of(Editor *editor) {
    uint64_t stamp = hash_mix(hash_mix(scene_revision(editor->scene), editor->selection.revision),
                              editor->view.shown[SHOW_MAP]);
    if (stamp != editor->pair.stamp) {
        choose_sprites(editor);
        if (editor->pair.a) {
            measure(editor);
        }
        editor->pair.stamp = stamp;
    }
    return &editor->pair;
}

void pair_separate(Editor *editor) {
    const Pair *pair = pair_of(editor);
    const Sprite *a = scene_sprite(editor->scene, pair->a);
    const Sprite *b = scene_sprite(editor->scene, pair->b);
    hmk_separation_result found = pair->separation;
    if (found.stuck) {
        found = hmk_shape_separation(scene_look(editor->scene, a->id)->shape, a->at,
                                     scene_look(editor->scene, b->id)->shape, b->at, 0);
    }
    if (found.stuck) {
        editor_complain(editor, "They are stuck: no move within reach frees them.");
        return;
    }
    selection_add(&editor->selection, b->id);
    scene_move(editor->scene, b->id,
               world_position((double)b->at.x + found.move.x, (double)b->at.y + found.move.y));
}
