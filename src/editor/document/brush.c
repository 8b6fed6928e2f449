/* Brushwork changes a recipe, and never the art. */
#include "editor/document/edits.h"

#include "editor/document/sprite_query.h"

#include <math.h>

static hmk_vec in_frame(const Scene *scene, const Sprite *sprite, hmk_vec pixel) {
    hmk_vec at = sprite_art_pixel(scene, sprite, pixel).at;
    return (hmk_vec){(int32_t)ui_clamp(at.x, -HMK_MAX_SIDE, HMK_MAX_SIDE),
                     (int32_t)ui_clamp(at.y, -HMK_MAX_SIDE, HMK_MAX_SIDE)};
}

/* A stroke that misses the sprite would only lengthen the scene's file. */
void brush_stroke(Document *document, const Sprite *target, Stroke stroke) {
    Scene *scene = document->scene;
    hmk_vecf factors = recipe_factors(&target->recipe);
    double reach = stroke.radius * ui_max(factors.x, factors.y) + 1;
    UiRect swept = ui_inset(ui_rect_between((UiPoint){stroke.from.x, stroke.from.y},
                                            (UiPoint){stroke.to.x, stroke.to.y}),
                            -reach, -reach);
    if (scene_look(scene, target->id)->problem ||
        ui_rect_is_empty(ui_rect_meet(swept, sprite_extent(scene, target)))) {
        return;
    }
    Sprite sprite = *target;
    stroke.from = in_frame(scene, target, stroke.from);
    stroke.to = in_frame(scene, target, stroke.to);
    store_add_stroke(scene_store(scene), &sprite.recipe, stroke);
    document_change(document, &sprite);
}

static bool is_diggable(const Document *document, const Sprite *sprite) {
    return !sprite->hidden && sprite->collider == COLLIDER_PIXELS &&
           sprite->id != selection_primary(&document->selection);
}

bool brush_can_dig(const Document *document) {
    for (size_t i = 0; i < scene_count(document->scene); i++) {
        if (is_diggable(document, scene_sprite_at(document->scene, i))) {
            return true;
        }
    }
    return false;
}

void brush_dig(Document *document, Stroke stroke) {
    double radius = stroke.radius;
    stroke.frame = EVERY_FRAME;
    for (size_t i = 0; i < scene_count(document->scene); i++) {
        const Sprite *sprite = scene_sprite_at(document->scene, i);
        if (is_diggable(document, sprite)) {
            hmk_vecf factors = recipe_factors(&sprite->recipe);
            stroke.radius =
                (int32_t)ui_clamp(round(radius / sqrt(factors.x * factors.y)), 1, MAX_BRUSH_RADIUS);
            brush_stroke(document, sprite, stroke);
        }
    }
}
