#include "editor/tools/play_figure.h"

#include "assets/bake/mirror.h"
#include "support/text.h"
#include "ui/ui.h"

#include <math.h>
#include <string.h>

/* How far a new frame may push it out of a wall. Without this it could land beside one, and stand
 * there in its falling frame. */
#define FRAME_LEEWAY 4

static const char *const gait_words[GAIT_COUNT][3] = {
    {"idle", "stand"}, {"walk", "run"}, {"jump"}, {"fall"}};

/* A sheet can hold several characters, so one whose tag is orc_walk idles by orc_idle. */
static int family_length(const char *tag) {
    int length = 0;
    for (int i = 0; tag && tag[i]; i++) {
        length = strchr("_-/ ", tag[i]) ? i + 1 : length;
    }
    return length;
}

static Tag find_gait(const Asset *asset, const char *own, Gait gait) {
    size_t count = 0;
    const Tag *tags = asset_tags(asset, &count);
    for (const char *const *word = gait_words[gait]; *word; word++) {
        UiLine name = ui_line("%.*s%s", family_length(own), own ? own : "", *word);
        for (size_t i = 0; i < count; i++) {
            if (text_equal_ignoring_case(tags[i].name, name.text)) {
                return tags[i];
            }
        }
    }
    return (Tag){0};
}

/* Its own tag is its walk, unless that names another gait. */
static void find_gaits(Figure *figure, const Asset *asset, const char *own) {
    bool own_is_used = false;
    for (int gait = 0; gait < GAIT_COUNT; gait++) {
        figure->tags[gait] = find_gait(asset, own, (Gait)gait);
        own_is_used |= text_equal(figure->tags[gait].name, own);
    }
    if (!own_is_used && asset_tag(asset, own).name) {
        figure->tags[GAIT_WALK] = asset_tag(asset, own);
    }
}

void figure_release(Figure *figure, Document *document) {
    const Sprite *sprite = scene_sprite(document->scene, figure->sprite);
    if (sprite) {
        document_show_frame(document, sprite->id, sprite->frame, false);
    }
    asset_release(figure->facing[0]);
    asset_release(figure->facing[1]);
    *figure = (Figure){.next_change = INFINITY};
}

void figure_cast(Figure *figure, const Level *level) {
    figure->sprite = level->player->id;
    const Sprite *sprite = scene_sprite(level->scene, figure->sprite);
    const SpriteLook *look = scene_look(level->scene, sprite->id);
    find_gaits(figure, look->asset, sprite->tag);
    Collider collider = sprite_collider(sprite, sprite->hitbox);
    Asset *other =
        look->problem ? NULL : asset_mirrored(look->asset, sprite->frame, sprite->hitbox, collider);
    asset_release(figure->facing[0]);
    asset_release(figure->facing[1]);
    figure->facing[level->player->is_mirrored] = asset_hold(look->asset);
    figure->facing[!level->player->is_mirrored] = other;
}

/* A frame with nothing solid would fit anywhere, and fall through the floor. */
static bool fits(const Level *level, Asset *asset, int32_t frame, int32_t leeway,
                 const hmk_move_options *options) {
    const Sprite *sprite = scene_sprite(level->scene, level->player->id);
    hmk_shape shape;
    return asset &&
           asset_shape(asset_for_hitbox(asset, sprite->hitbox), frame,
                       sprite_collider(sprite, sprite->hitbox), &shape, NULL) &&
           hmk_shape_bounds(shape).w > 0 &&
           hmk_world_fits(level->world, level->player->body, shape, leeway, options);
}

static void take_shape_shown(Level *level) {
    hmk_world_set_shape(level->world, level->player->body,
                        scene_look(level->scene, level->player->id)->shape);
}

/* It has no leeway, so that turning round never moves it sideways. */
void figure_face(const Figure *figure, Level *level, bool left, const hmk_move_options *options) {
    Sprite sprite = *scene_sprite(level->scene, figure->sprite);
    int32_t frame = scene_look(level->scene, sprite.id)->frame;
    if (level->player->is_mirrored == left ||
        !fits(level, figure->facing[left], frame, 0, options)) {
        return;
    }
    sprite.recipe = *asset_recipe(figure->facing[left]);
    if (scene_set(level->scene, &sprite, NULL)) {
        level->player->is_mirrored = left;
        scene_show_frame(level->scene, sprite.id, frame, NULL);
        take_shape_shown(level);
    }
}

/* Without a fall it goes on with its jump, and without that with its walk. */
static Gait nearest_gait(const Figure *figure, Gait gait) {
    while (gait != GAIT_IDLE && figure->tags[gait].length == 0) {
        gait = (Gait)(gait - 1);
    }
    return gait;
}

/* The frame that it should show now. One that has no gaits at all is left to the timeline. */
static int32_t next_frame(Figure *figure, const Scene *scene, Gait gait, double now) {
    const Tag *tag = &figure->tags[gait];
    bool starts = gait != figure->gait || figure->next_change == INFINITY;
    bool is_due = starts || now >= figure->next_change;
    SpriteLook next = *scene_look(scene, figure->sprite);
    figure->gait = gait;
    if (tag->length == 0) {
        figure->next_change = INFINITY;
        bool has_gaits = nearest_gait(figure, GAIT_FALL) != GAIT_IDLE;
        return has_gaits ? scene_sprite(scene, figure->sprite)->frame : next.frame;
    }
    /* A jump or a fall plays once, and holds its last frame. */
    int32_t step = starts ? 0 : figure->step + is_due;
    figure->step = gait >= GAIT_JUMP && step >= tag->length ? tag->length - 1 : step % tag->length;
    next.frame = tag_frame(tag, figure->step);
    if (is_due) {
        figure->next_change =
            tag->length > 1 ? now + look_seconds(&next) - PLAY_STEP / 2 : INFINITY;
    }
    return next.frame;
}

void figure_animate(Figure *figure, Level *level, Document *document, Gait gait, double now,
                    const hmk_move_options *options) {
    int32_t frame = next_frame(figure, level->scene, nearest_gait(figure, gait), now);
    if (frame != scene_look(level->scene, figure->sprite)->frame &&
        fits(level, figure->facing[level->player->is_mirrored], frame, FRAME_LEEWAY, options) &&
        document_show_frame(document, figure->sprite, frame, false)) {
        take_shape_shown(level);
    }
}
