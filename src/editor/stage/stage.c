#include "editor/stage/stage.h"

#include "editor/document/batch.h"
#include "editor/document/edits.h"
#include "editor/document/sprite_query.h"
#include "editor/tools/canvas.h"

#include <math.h>
#include <stdlib.h>

#define REVEAL_SECONDS 1.5

void stage_init(Stage *stage) {
    *stage = (Stage){
        .viewport.scale = 1,
        .canvas = {&stage->viewport, &stage->document, &stage->probes, .brush.radius = 4,
                   .play = {.speed = 3, .dig_radius = 30, .corner_nudge = 6}},
        .view = {.paint_mode = VIEW_BOTH,
                 .shown = {[SHOW_SELECTION] = true, [SHOW_COUNTS] = true, [SHOW_GUIDES] = true}}};
    canvas_set_mode(&stage->canvas, START_MOVE, 0);
    document_load(&stage->document, scene_create(&stage->document.host), NULL);
    stage_fit(stage);
}

void stage_free(Stage *stage) {
    run_end(&stage->canvas.play.run, &stage->document);
    free(stage->canvas.handles.starts);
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
}

void stage_add_files(Stage *stage, const char *const *paths, size_t count, bool dropped) {
    Document *document = &stage->document;
    size_t first = scene_count(document->scene);
    size_t failed = 0;
    Failure failure;
    for (size_t i = 0; i < count; i++) {
        Sprite sprite = sprite_of_file(paths[i]);
        failed += !scene_add(document->scene, &sprite, failed ? NULL : &failure);
    }
    if (failed < count) {
        place_added(stage, first, dropped);
        document_report_on_sprites(document, first);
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
    camera_fit(&viewport->camera, all, viewport->rect);
    UiPoint middle = ui_rect_middle(viewport->rect);
    if (framing.zoom > 0) {
        camera_set_zoom(&viewport->camera, framing.zoom, middle);
    }
    if (framing.has_center) {
        camera_place(&viewport->camera, framing.center, middle);
    }
    viewport->fitted = framing.zoom <= 0 && !framing.has_center;
}

static void move_camera(Stage *stage, Framing framing) {
    Viewport *viewport = &stage->viewport;
    UiRect wanted = camera_rect(&viewport->camera, framing.unless_seen);
    UiRect seen = ui_rect_meet(wanted, viewport->rect);
    if (framing.fit && (ui_rect_is_empty(wanted) || seen.w < wanted.w || seen.h < wanted.h)) {
        fit_camera(stage, framing);
    }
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
    move_camera(stage, stage->framing);
    stage->framing = (Framing){0};
    return moved_on;
}

/* Art that was stopped, or found no memory, must not be tried again in every frame. */
static void fetch_art(Stage *stage, SpriteId id) {
    const SpriteLook *look = scene_look(stage->document.scene, id);
    Failure failure;
    if (stage_view_mode(stage) != VIEW_MASK && !asset_art(look->asset, look->frame, &failure)) {
        stage->view.mode = stage->view.paint_mode = VIEW_MASK;
        document_say(&stage->document,
                     ui_line("Showing the masks, without the art: %s", failure.text).text);
    }
}

void stage_fetch_art(Stage *stage) {
    const Scene *scene = stage->document.scene;
    for (size_t i = 0; i < scene_count(scene); i++) {
        const Sprite *sprite = scene_sprite_at(scene, i);
        if (!sprite->hidden && viewport_sees(&stage->viewport, sprite_extent(scene, sprite))) {
            fetch_art(stage, sprite->id);
        }
    }
    for (size_t i = 0; i < stage->probes.swarm.count && i < MAX_SWARM_MODELS; i++) {
        fetch_art(stage, stage->probes.swarm.members[i].model);
    }
}
