#include "editor/stage/stage.h"

#include "assets/lint/lint.h"
#include "editor/document/batch.h"
#include "editor/document/edits.h"
#include "editor/document/sprite_query.h"
#include "editor/tools/canvas.h"
#include "support/allocate.h"

#include <math.h>
#include <stdlib.h>

#define REVEAL_SECONDS 1.5
#define TINY_SIDE 80.0 /* in units; new sprites that would be smaller are zoomed in on */

void stage_init(Stage *stage) {
    *stage = (Stage){
        .viewport.scale = 1,
        .canvas = {&stage->viewport, &stage->document, &stage->probes, .brush.radius = 4,
                   .play = {.dig_radius = 30, .corner_nudge = 6}},
        .view = {.paint_mode = VIEW_BOTH,
                 .ghosts = {false, true},
                 .shown = {[SHOW_SELECTION] = true, [SHOW_COUNTS] = true, [SHOW_GUIDES] = true}}};
    canvas_set_mode(&stage->canvas, START_MOVE, 0);
    document_load(&stage->document, scene_create(&stage->document.host), NULL);
    stage_fit(stage);
}

void stage_free(Stage *stage) {
    run_end(&stage->canvas.play.run, &stage->document);
    free(stage->canvas.handles.starts);
    free(stage->sight.sprites);
    free(stage->sight.marked);
    probes_free(&stage->probes);
    document_free(&stage->document);
}

void stage_rest(Stage *stage) {
    batch_work(&stage->document, INFINITY);
    Canvas *canvas = &stage->canvas;
    canvas_end_gesture(canvas);
    canvas->picking_key = false;
    playback_stop(&stage->playback, &stage->document);
    if (canvas->tool->rehearses) {
        canvas_set_mode(canvas, START_MOVE, stage->now);
    }
    history_record(&stage->document.history, stage->document.scene);
}

void stage_set_mode(Stage *stage, StartTool mode) {
    if (mode != stage->canvas.mode) {
        stage_rest(stage);
        canvas_set_mode(&stage->canvas, mode, stage->now);
    }
}

ViewMode stage_view_mode(const Stage *stage) {
    return stage->canvas.tool->shows_masks ? stage->view.paint_mode : stage->view.mode;
}

bool stage_shows_ghosts(const Stage *stage) {
    return stage->view.ghosts[stage->canvas.hitbox.name != NULL];
}

void stage_reveal_masks(Stage *stage) {
    stage->reveal_until = stage->now + REVEAL_SECONDS;
}

bool stage_end_reveal(Stage *stage) {
    bool is_over = stage->reveal_until != 0 && stage->now >= stage->reveal_until;
    stage->reveal_until = is_over ? 0 : stage->reveal_until;
    return is_over;
}

void stage_load(Stage *stage, Scene *scene, const char *path) {
    stage_rest(stage);
    probes_free(&stage->probes);
    stage->canvas.hitbox.name = NULL;
    stage->canvas.play.digs = false;
    document_load(&stage->document, scene, path);
    stage_set_mode(stage, scene_settings(scene)->tool);
    /* A whole swarm is too small to show its overlaps. */
    double zoom = scene_settings(scene)->swarm > 0 ? ceil(stage->viewport.scale) : 0;
    stage->framing = (Framing){.fit = true, .zoom = zoom};
}

/* How far to move dropped sprites: to the pointer, or else to the view's middle. */
static UiPoint landing_shift(const Viewport *viewport, UiRect added) {
    bool inside = viewport->pointer_is_in_window && ui_rect_has(viewport->rect, viewport->pointer);
    UiPoint target = camera_to_world(&viewport->camera,
                                     inside ? viewport->pointer : ui_rect_middle(viewport->rect));
    UiPoint middle = ui_rect_middle(added);
    return (UiPoint){round(target.x - middle.x), round(target.y - middle.y)};
}

static void place_added(Stage *stage, size_t first, bool dropped) {
    Scene *scene = stage->document.scene;
    size_t count = scene_count(scene);
    arrange_in_rows(scene, first);
    selection_only(&stage->document.selection, scene_sprite_at(scene, count - 1)->id);
    stage_fit(stage);
    if (dropped && first > 0) {
        UiPoint shift = landing_shift(&stage->viewport, sprites_extent(scene, first, count));
        for (size_t i = first; i < count; i++) {
            const Sprite *sprite = scene_sprite_at(scene, i);
            scene_move(scene, sprite->id,
                       world_position(sprite->at.x + shift.x, sprite->at.y + shift.y));
        }
        stage->viewport.fitted = false;
        stage->framing.unless_seen = sprites_extent(scene, first, count);
    }
    stage->framing.enlarge = first > 0 ? sprites_extent(scene, first, count) : (UiRect){0};
}

/* A level's backdrop would hide the sprites that are to be tried on it. */
static void send_maps_back(Scene *scene, size_t first) {
    for (size_t i = first; i < scene_count(scene) && first > 0; i++) {
        SpriteId id = scene_sprite_at(scene, i)->id;
        if (scene_look(scene, id)->is_map) {
            scene_reorder(scene, id, 0);
        }
    }
}

void stage_add_files(Stage *stage, const char *const *paths, size_t count, bool dropped) {
    Document *document = &stage->document;
    /* One file may be meant to be tried in a demo, but several are a scene of their own. */
    bool replaces = count > 1 && document_is_only_demo(document);
    Scene *scene = replaces ? scene_create(&document->host) : document->scene;
    size_t first = scene_count(scene);
    size_t failed = 0;
    Failure failure;
    for (size_t i = 0; i < count; i++) {
        Sprite sprite = sprite_of_file(paths[i]);
        failed += !scene_add(scene, &sprite, failed ? NULL : &failure);
    }
    if (replaces && failed < count) {
        /* Before the history starts, so that undo cannot pile them up again. */
        arrange_in_rows(scene, 0);
        stage_load(stage, scene, NULL);
    } else if (replaces) {
        scene_destroy(scene);
    }
    if (failed < count) {
        place_added(stage, first, dropped);
        document_report_on_sprites(document, first);
        send_maps_back(scene, first);
        history_record(&document->history, document->scene);
    }
    document_report_failures(document, failed, &failure);
}

void stage_fit(Stage *stage) {
    stage->framing = (Framing){.fit = true};
}

void stage_refit(Stage *stage) {
    stage->framing.fit |= stage->viewport.fitted;
}

static void fit_camera(Stage *stage, Framing framing) {
    const Scene *scene = stage->document.scene;
    Viewport *viewport = &stage->viewport;
    UiRect all = sprites_extent(scene, 0, scene_count(scene));
    all = ui_rect_join(all, world_rect(scene_settings(scene)->edges, (hmk_vec){0, 0}));
    all = ui_rect_join(ui_rect_join(all, stage->probes.swarm.arena), stage->probes.map.world);
    viewport_fit(viewport, all, 0);
    UiPoint middle = ui_rect_middle(viewport->rect);
    if (framing.zoom > 0) {
        camera_set_zoom(&viewport->camera, framing.zoom, middle);
    }
    if (framing.has_center) {
        camera_place(&viewport->camera, framing.center, middle);
    }
    viewport->fitted = framing.zoom <= 0 && !framing.has_center;
}

/* It leaves room round them, for whatever they are to be tried against. */
static void enlarge_if_tiny(Viewport *viewport, UiRect world) {
    UiRect seen = camera_rect(&viewport->camera, world);
    if (!ui_rect_is_empty(world) && ui_max(seen.w, seen.h) < TINY_SIDE * viewport->scale) {
        viewport_fit(viewport, ui_inset(world, -world.w, -world.h), 0);
        viewport->fitted = false;
    }
}

static void move_camera(Stage *stage, Framing framing) {
    Viewport *viewport = &stage->viewport;
    UiRect wanted = camera_rect(&viewport->camera, framing.unless_seen);
    UiRect seen = ui_rect_meet(wanted, viewport->rect);
    if (framing.fit && (ui_rect_is_empty(wanted) || seen.w < wanted.w || seen.h < wanted.h)) {
        fit_camera(stage, framing);
    }
    enlarge_if_tiny(viewport, framing.enlarge);
    const Sprite *sprite = scene_sprite(stage->document.scene, framing.find);
    UiRect outline = sprite ? sprite_outline(stage->document.scene, sprite) : (UiRect){0};
    if (sprite && !viewport_sees(viewport, outline)) {
        camera_place(&viewport->camera, ui_rect_middle(outline), ui_rect_middle(viewport->rect));
        viewport->fitted = false;
    }
}

bool stage_follow(Stage *stage) {
    bool moved_on = playback_follow(&stage->playback, &stage->document, stage->now);
    pen_follow(&stage->canvas.hitbox, &stage->document);
    probes_follow(&stage->probes, &stage->document, stage->view.shown[SHOW_MAP],
                  stage->view.shown[SHOW_BITS]);
    const SpriteLook *look = document_primary_look(&stage->document);
    bool rings_specks =
        look && (stage->view.faults >> LINT_SPECKS & 1) && !stage->canvas.gesture.is_stroke;
    specks_follow(&stage->probes.specks, rings_specks ? look->body : NULL);
    move_camera(stage, stage->framing);
    stage->framing = (Framing){0};
    return moved_on;
}

/* Art that was stopped, or found no memory, must not be tried again in every frame. */
static const Art *fetch_art(Stage *stage, const SpriteLook *look) {
    if (stage_view_mode(stage) == VIEW_MASK) {
        return NULL;
    }
    Failure failure;
    const Art *art = asset_art(look->asset, look->frame, &failure);
    if (!art) {
        stage->view.mode = stage->view.paint_mode = VIEW_MASK;
        document_say(&stage->document,
                     ui_line("Showing the masks, without the art: %s", failure.text).text);
    }
    return art;
}

void stage_survey(Stage *stage) {
    const Scene *scene = stage->document.scene;
    const Selection *selection = &stage->document.selection;
    SpriteId primary = selection_primary(selection);
    UiRect view = camera_rect_to_world(&stage->viewport.camera, stage->viewport.rect);
    Sight *sight = &stage->sight;
    sight->count = sight->marked_count = 0;
    for (size_t i = 0, count = scene_count(scene); i < count; i++) {
        const Sprite *sprite = scene_sprite_at(scene, i);
        Seen seen = {sprite, scene_look(scene, sprite->id), .extent = sprite_extent(scene, sprite)};
        bool is_in_view = !ui_rect_is_empty(ui_rect_meet(seen.extent, view));
        /* The primary sprite's hitboxes can reach into the view from outside it. */
        if (sprite->hidden || (!is_in_view && sprite->id != primary)) {
            continue;
        }
        if (selection_has(selection, sprite->id) || sprite->hitbox || sprite->recipe.split ||
            seen.look->is_map ||
            (stage->canvas.tool->rehearses && asset_hitbox_count(seen.look->asset) > 0)) {
            APPEND(sight->marked, sight->marked_count, sight->marked_capacity, sight->count);
        }
        seen.art = is_in_view ? fetch_art(stage, seen.look) : NULL;
        APPEND(sight->sprites, sight->count, sight->capacity, seen);
    }
    for (size_t i = 0; i < stage->probes.swarm.count && i < MAX_SWARM_MODELS; i++) {
        fetch_art(stage, scene_look(scene, stage->probes.swarm.members[i].model));
    }
}
