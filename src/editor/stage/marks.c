#include "editor/stage/marks.h"

#include "editor/document/sprite_query.h"
#include "editor/document/transform.h"
#include "editor/viewport/pictures.h"

#include <math.h>

#define GRID_FROM_ZOOM 6.0
#define COLOR_SELECTED 0x3F7FC8FFU
#define COLOR_AXIS 0x80808034U /* grey, so that it shows on either background */

Color mark_highlight_color(const ViewOptions *view) {
    static const Color colors[] = {0xFF2D55FFU, 0xFFE600FFU, 0x00F0FFFFU, 0xFFFFFFFFU};
    return colors[view->highlight % (sizeof colors / sizeof colors[0])];
}

Color mark_method_color(Collider method) {
    static const Color colors[] = {[COLLIDER_PIXELS] = COLOR_WHITE,
                                   [COLLIDER_RECTANGLE] = COLOR_WARNING,
                                   [COLLIDER_CIRCLE] = 0xC792FFFFU,
                                   [COLLIDER_BOXES] = 0x12B5C4FFU};
    return colors[method];
}

bool mark_has_grid(const Stage *stage) {
    return stage->view.shown[SHOW_GUIDES] && scene_count(stage->document.scene) > 0 &&
           stage->viewport.camera.zoom > GRID_FROM_ZOOM * stage->viewport.scale;
}

static void draw_grid(const Painter *painter, UiRect view) {
    const Camera *camera = painter->camera;
    double fade = (camera->zoom / painter->unit - GRID_FROM_ZOOM) / 10;
    Color color = draw_with_alpha(0x80808000U, (unsigned)(ui_min(fade, 1) * 44 + 12));
    UiPoint first = camera_to_world(camera, (UiPoint){view.x, view.y});
    first = camera_point(camera, (UiPoint){ceil(first.x), ceil(first.y)});
    for (int i = 0; i * camera->zoom < ui_max(view.w, view.h); i++) {
        draw_fill(painter->list, (UiRect){first.x + i * camera->zoom, view.y, 1, view.h}, color);
        draw_fill(painter->list, (UiRect){view.x, first.y + i * camera->zoom, view.w, 1}, color);
    }
}

static void draw_axes(const Painter *painter, UiRect view) {
    Ui *ui = painter->ui;
    UiPoint origin = painter->camera->offset;
    double hair = painter->hair;
    draw_fill(ui->list, (UiRect){origin.x - hair, view.y, hair, view.h}, COLOR_AXIS);
    draw_fill(ui->list, (UiRect){view.x, origin.y - hair, view.w, hair}, COLOR_AXIS);
    UiPoint corner = {ui->clip.x + 14, ui->clip.y + 14};
    ui_fill(ui, (UiRect){corner.x, corner.y, 20, 1}, COLOR_DISABLED);
    ui_fill(ui, (UiRect){corner.x, corner.y, 1, 20}, COLOR_DISABLED);
    ui_text(ui, ui_rect_around((UiPoint){corner.x + 28, corner.y + 1}, 16, 16), FONT_SMALL,
            ALIGN_CENTER, COLOR_MUTED, "x");
    ui_text(ui, ui_rect_around((UiPoint){corner.x, corner.y + 29}, 16, 16), FONT_SMALL,
            ALIGN_CENTER, COLOR_MUTED, "y");
}

void mark_guides(const Stage *stage, const Painter *painter) {
    const Scene *scene = stage->document.scene;
    if (mark_has_grid(stage)) {
        draw_grid(painter, painter->list->clip);
    }
    if (stage->view.shown[SHOW_GUIDES] && scene_count(scene) > 0) {
        draw_axes(painter, painter->list->clip);
    }
    painter_frame(painter, world_rect(scene_settings(scene)->edges, (hmk_vec){0, 0}),
                  COLOR_DISABLED);
    for (size_t i = 0; stage->view.shown[SHOW_BOXES] && i < stage->sight.count; i++) {
        painter_frame(painter, sprite_bounds(scene, stage->sight.sprites[i].sprite),
                      draw_with_alpha(COLOR_WARNING, 170));
    }
}

void mark_methods(const Stage *stage, const Painter *painter) {
    const Pair *pair = &stage->probes.pair;
    /* A huge mask is drawn in place of its boxes. A brush changes masks at every move, so then only
     * small ones get them. */
    double max_covered = stage->canvas.gesture.is_stroke ? 1 << 16 : 1 << 21;
    for (int i = 0; pair->a && i < 2 * COLLIDER_COUNT; i++) {
        const Sprite *sprite = scene_sprite(stage->document.scene, i % 2 ? pair->b : pair->a);
        Collider method = (Collider)(i / 2);
        if (!stage->view.shown[SHOW_METHOD(method)]) {
            continue;
        }
        const BakedMask *pixels = scene_look(stage->document.scene, sprite->id)->pixels;
        hmk_rect bounds = hmk_mask_bounds(pixels->mask);
        bool is_huge = method == COLLIDER_BOXES && (double)bounds.w * bounds.h > max_covered;
        hmk_shape shape = pair_method_shape(stage->document.scene, sprite->id,
                                            is_huge ? COLLIDER_PIXELS : method);
        if (shape.kind == HMK_SHAPE_MASK) {
            painter_mask(painter, pixels, sprite->at, (MaskInk){0, 255}, mark_method_color(method));
        } else {
            painter_shape(painter, shape, sprite->at, mark_method_color(method));
        }
    }
}

/* Only the primary sprite's box turns with it, as that is where the handles appear. */
void mark_selection(const Stage *stage, const Painter *painter) {
    const Document *document = &stage->document;
    const Sprite *primary = document_primary(document);
    if (!primary || !stage->view.shown[SHOW_SELECTION]) {
        return;
    }
    for (size_t i = 0; i + 1 < document->selection.count; i++) {
        const Sprite *sprite = scene_sprite(document->scene, document->selection.ids[i]);
        UiRect outline = sprite_outline(document->scene, sprite);
        if (!sprite->hidden && viewport_sees(painter->viewport, outline)) {
            double gap = -2 * painter->hair;
            draw_frame(painter->list, ui_inset(painter_rect(painter, outline), gap, gap),
                       painter->hair, COLOR_SELECTED);
        }
    }
    if (!primary->hidden && stage->canvas.mode == START_MOVE) {
        HandleBox box = handle_box_of(painter->viewport, document->scene, primary);
        handle_box_draw(&box, painter, COLOR_SELECTED);
    }
}

/* An origin that is the pivot has a mark already. */
void mark_pivot(const Stage *stage, const Painter *painter) {
    const Sprite *primary = document_primary(&stage->document);
    if (primary && !primary->hidden && stage->view.shown[SHOW_SELECTION] &&
        stage->canvas.mode == START_MOVE && stage->view.shows_pivot &&
        !tool_finds_small(&stage->canvas, primary) &&
        (primary->recipe.has_pivot || primary->recipe.origin_mode == ORIGIN_NONE)) {
        UiPoint anchor = transform_anchor(primary, document_primary_look(&stage->document));
        painter_pivot(painter, camera_point(painter->camera, anchor));
    }
}

void mark_bit_row(const Stage *stage, const Painter *painter) {
    UiRect word = stage->probes.bits.world;
    if (!ui_rect_is_empty(word)) {
        DrawList *list = painter->list;
        UiRect rect = painter_rect(painter, word);
        double width = 2 * painter->hair;
        draw_fill(list, (UiRect){list->clip.x, rect.y, list->clip.w, rect.h}, 0xFFFFFF30U);
        draw_frame(list, ui_inset(rect, -width, -width), width, COLOR_WHITE);
    }
}
