#include "editor/tools/play_figure.h"

#include "editor/viewport/camera.h"

#include <math.h>
#include <string.h>

enum {
    MAX_GAIT_FRAMES = 256, /* all are made at once, so a longer tag is not played */
    MAX_HOP = 3            /* how far it may rise to turn round on a slope */
};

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
    for (int gait = 0; gait < GAIT_COUNT; gait++) {
        if (figure->tags[gait].length > MAX_GAIT_FRAMES) {
            figure->tags[gait] = (Tag){0};
        }
    }
}

/* The colliders of all that it can show: its gaits' frames, and last its own. */
static size_t list_shapes(const Figure *figure, Asset *asset, const Sprite *sprite,
                          hmk_shape *shapes) {
    size_t count = 0;
    for (const Tag *tag = figure->tags; tag < figure->tags + GAIT_COUNT; tag++) {
        for (int32_t step = 0; step < tag->length; step++) {
            count +=
                asset_shape(asset, tag_frame(tag, step), sprite->collider, &shapes[count], NULL);
        }
    }
    if (count > 0 && figure->tags[GAIT_IDLE].length == 0) {
        count += asset_shape(asset, sprite->frame, sprite->collider, &shapes[count], NULL);
    }
    return count;
}

/* NULL if there are none, or too large a mask would be needed. */
static hmk_mask *join_shapes(const hmk_shape *shapes, size_t count) {
    const hmk_vec origin = {0, 0};
    UiRect all = {0};
    for (size_t i = 0; i < count; i++) {
        all = ui_rect_join(all, world_rect(hmk_shape_bounds(shapes[i]), origin));
    }
    hmk_mask *mask = NULL;
    if (ui_rect_is_empty(all) ||
        hmk_mask_create((int32_t)all.w, (int32_t)all.h, NULL, &mask) != HMK_OK) {
        return NULL;
    }
    hmk_mask_set_origin(mask, world_position(-all.x, -all.y));
    for (size_t i = 0; i < count; i++) {
        hmk_mask_draw(mask, origin, shapes[i], origin);
    }
    return mask;
}

/* One body for all its frames, since a body that changed with them would snag. */
static void make_body(Figure *figure, Level *level) {
    const Sprite *sprite = scene_sprite(level->scene, figure->sprite);
    const SpriteLook *look = scene_look(level->scene, figure->sprite);
    find_gaits(figure, look->asset, sprite->tag);
    hmk_shape shapes[GAIT_COUNT * MAX_GAIT_FRAMES + 1];
    hmk_mask_destroy(figure->frames);
    figure->frames = join_shapes(shapes, list_shapes(figure, look->asset, sprite, shapes));
    figure->body = figure->frames ? hmk_mask_shape(figure->frames) : look->shape;
    hmk_world_set_shape(level->world, level->player->body, figure->body);
}

void figure_release(Figure *figure, Document *document) {
    const Sprite *sprite = scene_sprite(document->scene, figure->sprite);
    if (sprite && figure->frames) {
        document_show_frame(document, sprite->id, sprite->frame, false);
    }
    hmk_mask_destroy(figure->frames);
    *figure = (Figure){.next_change = INFINITY};
}

void figure_cast(Figure *figure, Level *level) {
    if (level->player) {
        figure->sprite = level->player->id;
        make_body(figure, level);
    }
}

static size_t count_met(const Figure *figure, const Level *level, hmk_vec at, uint32_t layers) {
    return hmk_world_query(level->world, figure->body, at, &(hmk_query_options){.layers = layers},
                           NULL, 0);
}

/* It must not end in a ledge that it stood on, or it would fall through. */
static bool find_room(const Figure *figure, const Level *level, size_t ledges_met, hmk_vec *at) {
    int hops = scene_settings(level->scene)->gravity ? MAX_HOP : 0;
    for (int hop = 0; hop <= hops; hop++, at->y++) {
        if (count_met(figure, level, *at, LAYER_SOLIDS | LAYER_BALLS) == 0 &&
            count_met(figure, level, *at, LAYER_LEDGES) <= ledges_met) {
            return true;
        }
    }
    return false;
}

static bool change_sprite(Figure *figure, Level *level, const Sprite *sprite) {
    bool changed = scene_set(level->scene, sprite, NULL);
    make_body(figure, level);
    return changed;
}

/* A flip is about the frame's pivot, so the sprite is moved to keep its body's bounds in place. */
void figure_face(Figure *figure, Level *level, bool left) {
    Piece *player = level->player;
    if (player->is_mirrored == left) {
        return;
    }
    const Sprite before = *scene_sprite(level->scene, player->id);
    hmk_rect old_bounds = hmk_shape_bounds(figure->body);
    size_t ledges_met = count_met(figure, level, before.at, LAYER_LEDGES);
    Sprite turned = before;
    turned.recipe.flip_x = !before.recipe.flip_x;
    turned.recipe.degrees = -before.recipe.degrees;
    if (!change_sprite(figure, level, &turned)) {
        return;
    }
    hmk_rect bounds = hmk_shape_bounds(figure->body);
    hmk_vec shift = {old_bounds.x - bounds.x, old_bounds.y - bounds.y};
    hmk_vec at = {before.at.x + shift.x, before.at.y + shift.y};
    if (!find_room(figure, level, ledges_met, &at)) {
        change_sprite(figure, level, &before);
        return;
    }
    player->is_mirrored = left;
    player->home = (hmk_vec){player->home.x + shift.x, player->home.y + shift.y};
    level_place(level, player, at);
}

/* Without a fall it goes on with its jump, and without that with its walk. */
static Gait nearest_gait(const Figure *figure, Gait gait) {
    while (gait != GAIT_IDLE && figure->tags[gait].length == 0) {
        gait = (Gait)(gait - 1);
    }
    return gait;
}

void figure_animate(Figure *figure, Document *document, Gait gait, double now) {
    gait = nearest_gait(figure, gait);
    const Tag *tag = &figure->tags[gait];
    bool starts = gait != figure->gait || figure->next_change == INFINITY;
    bool is_due = starts || now >= figure->next_change;
    figure->gait = gait;
    if (!figure->frames || tag->length == 0) {
        figure->next_change = INFINITY;
        if (figure->frames) {
            document_show_frame(document, figure->sprite,
                                scene_sprite(document->scene, figure->sprite)->frame, false);
        }
        return;
    }
    /* A jump or a fall plays once, and holds its last frame. */
    int32_t step = starts ? 0 : figure->step + is_due;
    figure->step = gait >= GAIT_JUMP && step >= tag->length ? tag->length - 1 : step % tag->length;
    document_show_frame(document, figure->sprite, tag_frame(tag, figure->step), false);
    if (is_due) {
        double seconds = look_seconds(scene_look(document->scene, figure->sprite));
        figure->next_change = tag->length > 1 ? now + seconds - PLAY_STEP / 2 : INFINITY;
    }
}
