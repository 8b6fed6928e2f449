#include "editor/stage/view.h"

#include "assets/bake/bake.h"
#include "editor/document/sprite_query.h"
#include "editor/stage/marks.h"
#include "editor/stage/swarm_view.h"
#include "editor/tools/canvas.h"
#include "editor/viewport/pictures.h"

#define DIMMED 0x70747CFFU
#define UNDER_MASK 0xB0B0B0FFU

/* Cool colours, so that none is taken for an overlap. */
static Color mask_color(SpriteId id) {
    static const Color colors[] = {0x5AA9FFFFU, 0x58D6B0FFU, 0xA996FFFFU,
                                   0xB5D65CFFU, 0x62D0EAFFU, 0xD9B878FFU};
    return colors[id % (sizeof colors / sizeof colors[0])];
}

/* Its mask as this run of play found it, if it has been dug since; or NULL. */
static const BakedMask *mask_before_digging(const Stage *stage, const Sprite *sprite) {
    const Level *level = &stage->canvas.play.run.level;
    size_t index = level->scene && sprite->recipe.strokes ? scene_index_of(level->scene, sprite->id)
                                                          : SIZE_MAX;
    const Piece *piece = index < level->count ? &level->pieces[index] : NULL;
    if (!piece || piece->id != sprite->id || piece->is_mirrored ||
        asset_recipe(piece->undug)->strokes == sprite->recipe.strokes) {
        return NULL;
    }
    return asset_mask(piece->undug, scene_look(level->scene, sprite->id)->frame, NULL);
}

static void draw_sprite(const Stage *stage, const Painter *painter, const Seen *seen, hmk_vec at) {
    const Sprite *sprite = seen->sprite;
    const SpriteLook *look = seen->look;
    ViewMode mode = stage_view_mode(stage);
    if (mode == VIEW_ART && stage->reveal_until != 0 &&
        selection_has(&stage->document.selection, sprite->id)) {
        mode = VIEW_BOTH;
    }
    bool has_no_mask = mode == VIEW_MASK && hmk_mask_count(look->pixels->mask) == 0;
    const Art *art = has_no_mask         ? asset_art(look->asset, look->frame, NULL)
                     : mode != VIEW_MASK ? seen->art
                                         : NULL;
    Color tint = stage->view.shown[SHOW_DIM] || has_no_mask ? DIMMED
                 : mode == VIEW_BOTH                        ? UNDER_MASK
                                                            : COLOR_WHITE;
    const hmk_transform *turn = look->turn ? &look->turn->transform : NULL;
    const BakedMask *undug = mask_before_digging(stage, sprite);
    if (art && undug) {
        painter_terrain(painter, art_shown(art, turn), undug,
                        turn ? look->turn->unturned.body : look->body, at, tint);
    } else if (art) {
        painter_art(painter, art_shown(art, turn), at, tint);
    }
    /* A hitbox that is being tested has a mark of its own, and must not hide a mask being tuned. */
    if (sprite->hitbox && mode == VIEW_BOTH) {
        painter_mask(painter, look->body, at, (MaskInk){48, 160}, mask_color(sprite->id));
    } else if (mode != VIEW_ART || !art) {
        painter_mask(painter, sprite_pixels(stage->document.scene, sprite), at,
                     art ? (MaskInk){96, 255} : (MaskInk){215, 215}, mask_color(sprite->id));
    }
    if (sprite_collider(sprite, sprite->hitbox) != COLLIDER_PIXELS) {
        painter_shape(painter, look->shape, at,
                      draw_with_alpha(mark_method_color(sprite->collider), 200));
    }
}

static void draw_spinner(const Stage *stage, const Painter *painter, const SwarmMember *member,
                         const Art *art) {
    if (art) {
        painter_art(painter, (ShownArt){*art, &member->turn, member->extent}, member->pixel,
                    stage->view.shown[SHOW_DIM] ? DIMMED : COLOR_WHITE);
    }
    if (stage_view_mode(stage) != VIEW_ART || !art) {
        painter_spun_shared(painter, &stage->probes.swarm, member, member,
                            draw_with_alpha(mask_color(member->model), art ? 110 : 215));
    }
}

static void draw_sprites(const Stage *stage, const Painter *painter) {
    const Scene *scene = stage->document.scene;
    /* The player is drawn last, since a level's backdrop may be in front of it in the order. */
    const Sprite *player =
        stage->canvas.tool->rehearses ? document_primary(&stage->document) : NULL;
    const Seen *last = NULL;
    for (size_t i = 0; i < stage->sight.count; i++) {
        const Seen *seen = &stage->sight.sprites[i];
        if (player && seen->sprite == player) {
            last = seen;
        } else {
            draw_sprite(stage, painter, seen, seen->sprite->at);
        }
    }
    if (last) {
        draw_sprite(stage, painter, last, last->sprite->at);
    }
    const Swarm *swarm = &stage->probes.swarm;
    for (size_t i = 0; i < swarm->count; i++) {
        const SwarmMember *member = &swarm->members[i];
        Seen model = {scene_sprite(scene, member->model), .look = scene_look(scene, member->model)};
        if (stage_view_mode(stage) != VIEW_MASK) {
            model.art = asset_art(model.look->asset, model.look->frame, NULL);
        }
        if (member->pose) {
            draw_spinner(stage, painter, member, model.art);
        } else {
            draw_sprite(stage, painter, &model, member->pixel);
        }
    }
}

static void draw_map(const Stage *stage, const Painter *painter) {
    UiRect world = stage->probes.map.world;
    if (ui_rect_is_empty(world)) {
        return;
    }
    DrawList *list = painter->list;
    draw_frame(list, painter_rect(painter, world), painter->hair, 0xFFFFFF30U);
    draw_image(list, camera_rect(painter->camera, world), collision_map_picture(&stage->probes.map),
               COLOR_WHITE);
}

/* Where B is on the map. */
static void draw_map_ring(const Stage *stage, const Painter *painter) {
    if (!stage->probes.map.key) {
        return;
    }
    DrawList *list = painter->list;
    hmk_vec at = scene_sprite(stage->document.scene, stage->probes.pair.b)->at;
    UiRect handle =
        world_rect((hmk_rect){stage->probes.map.handle.x, stage->probes.map.handle.y, 1, 1}, at);
    UiPoint middle = camera_point(painter->camera, ui_rect_middle(handle));
    double unit = painter->unit;
    draw_round(list, ui_rect_around(middle, 15 * unit, 15 * unit), 8 * unit, 4 * unit, COLOR_EDGE);
    draw_round(list, ui_rect_around(middle, 13 * unit, 13 * unit), 7 * unit, 2 * unit, COLOR_WHITE);
}

void view_draw(const Stage *stage, Ui *ui) {
    static void (*const layers[])(const Stage *, const Painter *) = {mark_freed_place,
                                                                     mark_ghosts,
                                                                     draw_sprites,
                                                                     mark_hitboxes,
                                                                     mark_objects,
                                                                     mark_guides,
                                                                     mark_box_intersections,
                                                                     draw_map,
                                                                     mark_methods,
                                                                     mark_selection,
                                                                     mark_bit_row,
                                                                     mark_contact,
                                                                     mark_counts,
                                                                     mark_faults,
                                                                     mark_pivot,
                                                                     mark_origin,
                                                                     mark_highlights,
                                                                     draw_map_ring};
    Painter painter = painter_make(&stage->viewport, ui);
    bool is_light = stage->view.shown[SHOW_LIGHT];
    if (mark_has_grid(stage)) {
        draw_fill(painter.list, stage->viewport.rect, is_light ? COLOR_LIGHT_CANVAS : COLOR_CANVAS);
    } else {
        painter_checkerboard(&painter, is_light);
    }
    for (size_t i = 0; i < sizeof layers / sizeof layers[0]; i++) {
        layers[i](stage, &painter);
    }
    canvas_draw(&stage->canvas, &painter);
    mark_slicing(stage, &painter);
}
