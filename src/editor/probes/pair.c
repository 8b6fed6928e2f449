#include "editor/probes/pair.h"

#include "editor/document/sprite_query.h"
#include "editor/viewport/camera.h"
#include "scene/scene_overlaps.h"
#include "ui/hash.h"

#include <math.h>
#include <string.h>

/** How many frames before and after the one on show count as the same swing. */
#define SWING_FRAMES 32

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

/* A hitbox is absent from most frames, and is about the same target on those too. */
static UiRect reach_of(const Scene *scene, const Sprite *sprite) {
    const SpriteLook *look = scene_look(scene, sprite->id);
    UiRect reach = {0};
    if (sprite->hitbox && !look->problem) {
        int32_t first = look->frame > SWING_FRAMES ? look->frame - SWING_FRAMES : 0;
        for (int32_t on = first;
             on < asset_frame_count(look->masks) && on <= look->frame + SWING_FRAMES; on++) {
            const BakedMask *pixels = asset_mask(look->masks, on, NULL);
            if (pixels && hmk_mask_count(pixels->mask) > 0) {
                reach = ui_rect_join(reach, world_rect(hmk_mask_bounds(pixels->mask), sprite->at));
            }
        }
    }
    return ui_rect_is_empty(reach) ? sprite_outline(scene, sprite) : reach;
}

/* The sprite whose box is nearest, or reaches farthest into this one's. */
static SpriteId nearest_to(const Scene *scene, const Sprite *sprite) {
    UiRect own = reach_of(scene, sprite);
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

static Overlap choose_sprites(const Pair *pair, Scene *scene, const Selection *selection,
                              bool hold) {
    const Sprite *primary = visible(scene, selection_primary(selection));
    if (primary && selection->count == 2 && visible(scene, selection->ids[0])) {
        return (Overlap){selection->ids[0], primary->id, 0};
    }
    if (hold && visible(scene, pair->a) && visible(scene, pair->b) &&
        (!primary || primary->id == pair->b)) {
        return (Overlap){pair->a, pair->b, 0};
    }
    Overlap largest = largest_overlap(scene, primary ? primary->id : 0);
    SpriteId nearest = !largest.a && primary ? nearest_to(scene, primary) : 0;
    return nearest ? (Overlap){nearest, primary->id, 0} : largest;
}

hmk_shape pair_method_shape(const Scene *scene, SpriteId id, Collider method) {
    const SpriteLook *look = scene_look(scene, id);
    const hmk_mask *mask = look->pixels->mask;
    /* Its asset's shapes are fitted to it as it was before the turn. */
    if (look->turn) {
        hmk_rect box = hmk_mask_bounds(mask);
        return method == COLLIDER_RECTANGLE ? hmk_rect_shape(box.x, box.y, box.w, box.h)
               : method == COLLIDER_CIRCLE
                   ? (hmk_shape){.kind = HMK_SHAPE_CIRCLE, .as.circle = hmk_mask_circle(mask)}
                   : hmk_mask_shape(mask);
    }
    hmk_shape fitted;
    return asset_shape(look->masks, look->frame, method, &fitted, NULL) ? fitted
                                                                        : hmk_mask_shape(mask);
}

static void measure(Pair *pair, const Scene *scene) {
    const Sprite *a = scene_sprite(scene, pair->a);
    const Sprite *b = scene_sprite(scene, pair->b);
    hmk_shape shape_a = scene_look(scene, pair->a)->shape;
    hmk_shape shape_b = scene_look(scene, pair->b)->shape;
    shape_a = quickest_shape(shape_a, scene_look(scene, pair->a)->pixels, shape_b);
    shape_b = quickest_shape(shape_b, scene_look(scene, pair->b)->pixels, shape_a);
    pair->contact = hmk_shape_contact(shape_a, a->at, shape_b, b->at);
    if (pair->contact.hit) {
        pair->separation = hmk_shape_separation(shape_a, a->at, shape_b, b->at, SEPARATION_REACH);
    }
    for (int method = 0; method < COLLIDER_COUNT; method++) {
        /* Boxes cover their mask exactly, so it answers for them and they need not be fitted. */
        Collider tested = method == COLLIDER_BOXES ? COLLIDER_PIXELS : (Collider)method;
        pair->hits[method] = hmk_shape_overlaps(pair_method_shape(scene, a->id, tested), a->at,
                                                pair_method_shape(scene, b->id, tested), b->at);
    }
}

void pair_follow(Pair *pair, Scene *scene, const Selection *selection, bool hold) {
    uint64_t stamp = hash_mix(hash_mix(scene_revision(scene), selection->revision), hold);
    if (stamp != pair->stamp) {
        Overlap chosen = choose_sprites(pair, scene, selection, hold);
        *pair = (Pair){.a = chosen.a, .b = chosen.b, .stamp = stamp};
        if (pair->a) {
            measure(pair, scene);
        }
    }
}

/* Two names share one short line, so folders are given only where they tell the two apart. */
static UiLine side_title(const Sprite *sprite, const Sprite *other) {
    const char *name = name_without_folders(sprite->name);
    if (strcmp(name, name_without_folders(other->name)) == 0) {
        name = sprite->name;
    }
    return sprite->hitbox ? ui_line("%s's %s", name, sprite->hitbox) : ui_line("%s", name);
}

UiLine pair_title(const Pair *pair, const Scene *scene) {
    if (!pair->a) {
        return (UiLine){""};
    }
    const Sprite *a = scene_sprite(scene, pair->a);
    const Sprite *b = scene_sprite(scene, pair->b);
    return ui_line("%s · %s", side_title(b, a).text, side_title(a, b).text);
}
