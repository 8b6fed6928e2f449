/* Each overlap's count, at the nearest place that is free of sprites and of other labels. */
#include "editor/stage/marks.h"

#include "editor/document/sprite_query.h"

#include <math.h>

#define LABEL_GAP 5.0    /* in units: round a label, nothing else lies */
#define LEADER_FROM 24.0 /* a label that is farther from its overlap has a line to it */

enum {
    MAX_LABELS = 32, /* with more overlaps in sight, only the primary sprite's have labels */
    MAX_PLACES = 128,
    MAX_OBSTACLES = 256
};

/* In units. */
typedef struct {
    UiRect taken[MAX_PLACES + MAX_LABELS + 1]; /* the overlaps first */
    int64_t counts[MAX_PLACES];
    size_t count;
    const Sprite *sprites[MAX_OBSTACLES]; /* near the label that is being placed */
    size_t sprite_count;
} Places;

static UiRect in_units(const Painter *painter, UiRect world) {
    UiRect rect = painter_rect(painter, world);
    double scale = painter->unit;
    return ui_rect_meet((UiRect){rect.x / scale, rect.y / scale, rect.w / scale, rect.h / scale},
                        painter->ui->clip);
}

/* Adds the overlaps in sight that have the primary sprite in them, or the others. */
static void gather(const Stage *stage, const Painter *painter, bool of_primary, Places *places) {
    const Scene *scene = stage->document.scene;
    Overlaps overlaps = stage->probes.overlaps;
    SpriteId primary = selection_primary(&stage->document.selection);
    for (size_t i = 0; i < overlaps.count && places->count < MAX_PLACES; i++) {
        Overlap pair = overlaps.pairs[i];
        if (of_primary != (pair.a == primary || pair.b == primary) ||
            !viewport_sees(painter->viewport, sprites_meet(scene, pair.a, pair.b))) {
            continue;
        }
        const Sprite *a = scene_sprite(scene, pair.a);
        const Sprite *b = scene_sprite(scene, pair.b);
        hmk_rect bounds = hmk_overlap_bounds(sprite_pixels(scene, a)->mask, a->at,
                                             sprite_pixels(scene, b)->mask, b->at);
        UiRect world =
            bounds.w ? world_rect(bounds, (hmk_vec){0, 0}) : sprites_meet(scene, pair.a, pair.b);
        if (viewport_sees(painter->viewport, world)) {
            places->counts[places->count] = pair.count;
            places->taken[places->count++] = in_units(painter, world);
        }
    }
}

/* About where the normal's arrow sticks out of the pair's overlap. */
static UiRect arrow_place(const Stage *stage, const Painter *painter) {
    const hmk_contact_result *contact = &stage->probes.pair.contact;
    UiRect rect = in_units(painter, world_rect(contact->bounds, (hmk_vec){0, 0}));
    UiPoint middle = ui_rect_middle(rect);
    middle.x += contact->normal.x * (rect.w / 2 + 20);
    middle.y += contact->normal.y * (rect.h / 2 + 20);
    return contact->hit && stage->view.shown[SHOW_CONTACT] ? ui_rect_around(middle, 24, 24)
                                                           : (UiRect){0};
}

static UiRect in_world(const Painter *painter, UiRect units) {
    return camera_rect_to_world(painter->camera, ui_to_pixels(painter->ui, units));
}

/* A sprite that tests a hitbox still shows its art. */
static UiRect bounds_with_body(const Scene *scene, const Sprite *sprite) {
    UiRect bounds = sprite_bounds(scene, sprite);
    return sprite->hitbox ? ui_rect_join(bounds, sprite_outline(scene, sprite)) : bounds;
}

static void gather_sprites(const Sight *sight, UiRect world, Places *places) {
    places->sprite_count = 0;
    for (size_t i = 0; i < sight->count && places->sprite_count < MAX_OBSTACLES; i++) {
        if (!ui_rect_is_empty(ui_rect_meet(world, sight->sprites[i].extent))) {
            places->sprites[places->sprite_count++] = sight->sprites[i].sprite;
        }
    }
}

static bool is_taken(const Places *places, UiRect label) {
    for (size_t i = 0; i < places->count; i++) {
        if (!ui_rect_is_empty(ui_rect_meet(places->taken[i], label))) {
            return true;
        }
    }
    return false;
}

static int64_t pixels_covered(const Scene *scene, const Places *places, UiRect world) {
    int64_t count = 0;
    for (size_t i = 0; i < places->sprite_count; i++) {
        const Sprite *sprite = places->sprites[i];
        UiRect part = ui_rect_meet(world, bounds_with_body(scene, sprite));
        if (!ui_rect_is_empty(part)) {
            hmk_vec at = {(int32_t)floor(part.x), (int32_t)floor(part.y)};
            hmk_shape rect = hmk_rect_shape(0, 0, (int32_t)ceil(part.x + part.w - at.x),
                                            (int32_t)ceil(part.y + part.h - at.y));
            count += hmk_shape_overlap_count(hmk_mask_shape(sprite_pixels(scene, sprite)->mask),
                                             sprite->at, rect, at);
            if (sprite->hitbox) {
                hmk_shape body = hmk_mask_shape(scene_look(scene, sprite->id)->body->mask);
                count += hmk_shape_overlap_count(body, sprite->at, rect, at);
            }
        }
    }
    return count;
}

/* Where every place covers some sprite, it is the one that covers least. Empty if all are taken. */
static UiRect best_place(const Stage *stage, const Painter *painter, Places *places, UiRect overlap,
                         double width) {
    static const UiPoint sides[] = {{0, 1}, {0, -1}, {1, 0},  {-1, 0},
                                    {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    static const double gaps[] = {8, 16, 26, 38, 54, 74, 100, 135, 180};
    enum {
        SIDES = sizeof sides / sizeof sides[0],
        GAPS = sizeof gaps / sizeof gaps[0]
    };
    double reach = gaps[GAPS - 1] + width + LABEL_GAP;
    gather_sprites(&stage->sight, in_world(painter, ui_inset(overlap, -reach, -reach)), places);
    UiRect room = ui_inset(painter->ui->clip, 4, 4);
    UiRect best = {0};
    int64_t least = INT64_MAX;
    for (int i = 0; i < SIDES * GAPS && least > 0; i++) {
        UiPoint middle = ui_rect_middle(overlap);
        middle.x += sides[i % SIDES].x * ((overlap.w + width) / 2 + gaps[i / SIDES]);
        middle.y += sides[i % SIDES].y * ((overlap.h + LABEL_HEIGHT) / 2 + gaps[i / SIDES]);
        UiRect label = ui_rect_around(middle, width, LABEL_HEIGHT);
        label.x = round(ui_clamp(label.x, room.x, room.x + room.w - label.w));
        label.y = round(ui_clamp(label.y, room.y, room.y + room.h - label.h));
        UiRect wider = ui_inset(label, -LABEL_GAP, -LABEL_GAP);
        int64_t covered = is_taken(places, wider) ? INT64_MAX
                                                  : pixels_covered(stage->document.scene, places,
                                                                   in_world(painter, wider));
        if (covered < least) {
            least = covered;
            best = label;
        }
    }
    return best;
}

static UiPoint nearest_in(UiRect rect, UiPoint point) {
    return (UiPoint){ui_clamp(point.x, rect.x, rect.x + rect.w),
                     ui_clamp(point.y, rect.y, rect.y + rect.h)};
}

static void draw_leader(const Painter *painter, UiRect label, UiRect overlap) {
    UiPoint from = ui_rect_middle(label);
    UiPoint edge = nearest_in(overlap, from);
    from = nearest_in(label, edge);
    if (hypot(edge.x - from.x, edge.y - from.y) >= LEADER_FROM) {
        double unit = painter->unit;
        UiPoint to = ui_rect_middle(overlap);
        draw_line(painter->list, (UiPoint){from.x * unit, from.y * unit},
                  (UiPoint){to.x * unit, to.y * unit}, painter->hair,
                  draw_with_alpha(COLOR_MUTED, 170));
    }
}

void mark_counts(const Stage *stage, const Painter *painter) {
    if (!stage->view.shown[SHOW_COUNTS]) {
        return;
    }
    Places places = {0};
    gather(stage, painter, true, &places);
    size_t labelled = places.count;
    gather(stage, painter, false, &places);
    labelled = places.count <= MAX_LABELS ? places.count : labelled;
    bool has_several = places.count > 1;
    places.taken[places.count++] = arrow_place(stage, painter);
    for (size_t i = 0; i < labelled && i < MAX_LABELS; i++) {
        UiLine count = ui_line("%s px", number_grouped(places.counts[i]).text);
        UiRect label = best_place(stage, painter, &places, places.taken[i],
                                  painter_label_width(painter, count.text));
        if (ui_rect_is_empty(label)) {
            continue;
        }
        places.taken[places.count++] = label;
        if (has_several) {
            draw_leader(painter, label, places.taken[i]);
        }
        painter_label(painter, label, count.text);
    }
}
