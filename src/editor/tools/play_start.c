#include "editor/tools/play_start.h"

#include "editor/document/sprite_query.h"
#include "editor/viewport/camera.h"
#include "support/text.h"

#include <math.h>

/* A sprite that is no map is a level if it is this many players wide and high. */
#define LEVEL_WIDTH 6
#define LEVEL_HEIGHT 3
/* The ground is looked for in so many columns, this far apart. */
#define MOST_COLUMNS 128
#define LEAST_STRIDE 8

static bool is_map(const Scene *scene, const Sprite *sprite) {
    return scene_look(scene, sprite->id)->is_map;
}

SpriteId start_choose_player(const Document *document) {
    const Scene *scene = document->scene;
    const Sprite *chosen = document_primary(document);
    for (size_t i = scene_count(scene); i-- > 0 && (!chosen || is_map(scene, chosen));) {
        const Sprite *sprite = scene_sprite_at(scene, i);
        chosen = !chosen || (!sprite->hidden && !is_map(scene, sprite)) ? sprite : chosen;
    }
    return chosen ? chosen->id : 0;
}

const Sprite *start_find_level(const Scene *scene, const Sprite *player) {
    UiRect own = sprite_outline(scene, player);
    const Sprite *largest = NULL;
    double most = 0;
    for (size_t i = scene_count(scene); i-- > 0 && !is_map(scene, player);) {
        const Sprite *sprite = scene_sprite_at(scene, i);
        UiRect size = sprite_outline(scene, sprite);
        if (!sprite->hidden && is_map(scene, sprite)) {
            return sprite;
        }
        if (!sprite->hidden && size.w >= LEVEL_WIDTH * own.w && size.h >= LEVEL_HEIGHT * own.h &&
            size.w * size.h > most) {
            largest = sprite;
            most = size.w * size.h;
        }
    }
    return largest;
}

/* The best of the names that editors' users give to the place, or the player's own. */
static const hmk_object *find_spawn(const SpriteLook *level, const char *player) {
    const char *const names[] = {"player_spawn", "playerspawn", "player_start", "playerstart",
                                 "player",       "spawn",       "spawn_point",  "spawnpoint",
                                 "start",        "hero",        player};
    size_t count = 0;
    const hmk_object *objects = asset_objects(level->asset, level->frame, &count);
    for (size_t name = 0; name < sizeof names / sizeof *names; name++) {
        for (size_t i = 0; i < count; i++) {
            if (text_equal_ignoring_case(objects[i].name, names[name]) ||
                text_equal_ignoring_case(objects[i].kind, names[name])) {
                return &objects[i];
            }
        }
    }
    return NULL;
}

/* The player against the level. */
typedef struct {
    hmk_shape body, ground;
    hmk_rect bounds; /* of the body */
    hmk_vec level_at;
} Fitting;

/* The origin's position when the feet are at a point of the world. */
static hmk_vec standing_at(const Fitting *fitting, double x, double y) {
    return world_position(floor(x - fitting->bounds.w / 2.0) - fitting->bounds.x,
                          y - fitting->bounds.y);
}

static bool is_free(const Fitting *fitting, hmk_vec at) {
    return !hmk_shape_overlaps(fitting->body, at, fitting->ground, fitting->level_at);
}

/* A spawn object is often drawn a little into the ground. */
static hmk_vec lifted_clear(const Fitting *fitting, hmk_vec at) {
    for (int32_t lift = 0; lift <= fitting->bounds.h; lift++) {
        hmk_vec lifted = world_position(at.x, (double)at.y + lift);
        if (is_free(fitting, lifted)) {
            return lifted;
        }
    }
    return at;
}

/* The lowest place to stand, as far left as there is one. Within the level's own room, that is its
 * floor and not its roof; only a level with no such place is stood on top of. */
static hmk_vec find_ground(const Fitting *fitting, UiRect level) {
    hmk_rect body = fitting->bounds;
    int32_t stride = (int32_t)ui_max(ui_max(body.w / 2.0, LEAST_STRIDE), level.w / MOST_COLUMNS);
    for (int32_t x = body.w; x <= level.w - body.w; x += stride) {
        bool has_ground = false;
        for (int32_t y = 0; y <= level.h - body.h; y++) {
            hmk_vec at = standing_at(fitting, level.x + x, level.y + y);
            bool has_room = is_free(fitting, at);
            if (has_room && has_ground) {
                return at;
            }
            has_ground = !has_room;
        }
    }
    return standing_at(fitting, level.x + level.w / 2, level.y + level.h);
}

hmk_vec start_position(const Scene *scene, const Sprite *player, const Sprite *level) {
    const SpriteLook *look = scene_look(scene, level->id);
    const SpriteLook *own = scene_look(scene, player->id);
    Fitting fitting = {own->shape, look->shape, own->bounds, level->at};
    const hmk_object *spawn = find_spawn(look, player->name);
    if (spawn) {
        UiRect place = world_rect(asset_object_bounds(look->asset, spawn), level->at);
        return lifted_clear(&fitting, standing_at(&fitting, place.x + place.w / 2, place.y));
    }
    UiRect extent = sprite_extent(scene, level);
    UiPoint middle = ui_rect_middle(sprite_outline(scene, player));
    bool is_over_it =
        middle.x >= extent.x && middle.x < extent.x + extent.w && middle.y >= extent.y;
    hmk_vec here = lifted_clear(&fitting, player->at);
    return is_over_it && is_free(&fitting, here) ? here : find_ground(&fitting, extent);
}
