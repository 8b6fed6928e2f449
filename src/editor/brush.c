/* The brush, the spade and the eyedropper. Each changes a recipe, and never the art. */
#include "editor/editor_state.h"

#include "editor/sprite_query.h"

#include <math.h>

static hmk_vec in_frame(const Scene *scene, const Sprite *sprite, hmk_vec pixel) {
    hmk_vec at = sprite_art_pixel(scene, sprite, pixel).at;
    return (hmk_vec){(int32_t)ui_clamp(at.x, -HMK_MAX_SIDE, HMK_MAX_SIDE),
                     (int32_t)ui_clamp(at.y, -HMK_MAX_SIDE, HMK_MAX_SIDE)};
}

/* `stroke` is in the world. One that misses the sprite would only lengthen the scene's file. */
static void add_stroke(Editor *editor, const Sprite *target, Stroke stroke) {
    Scene *scene = editor->scene;
    double reach = stroke.radius * target->recipe.scale + 1;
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
    editor_change(editor, &sprite);
}

void brush_paint(Editor *editor, hmk_vec from, hmk_vec to, bool erase) {
    const Sprite *sprite = editor_primary(editor);
    if (!sprite) {
        return;
    }
    bool one_of_many = !editor->canvas.every_frame &&
                       asset_frame_count(scene_look(editor->scene, sprite->id)->asset) > 1;
    add_stroke(editor, sprite,
               (Stroke){.from = from,
                        .to = to,
                        .radius = editor->canvas.brush_radius,
                        .frame = one_of_many ? sprite->frame : EVERY_FRAME,
                        .erase = erase});
}

static bool is_diggable(const Editor *editor, const Sprite *sprite) {
    return !sprite->hidden && sprite->collider == COLLIDER_PIXELS &&
           sprite->id != selection_primary(&editor->selection);
}

bool brush_can_dig(const Editor *editor) {
    for (size_t i = 0; i < scene_count(editor->scene); i++) {
        if (is_diggable(editor, scene_sprite_at(editor->scene, i))) {
            return true;
        }
    }
    return false;
}

void brush_dig(Editor *editor, hmk_vec from, hmk_vec to, bool erase) {
    for (size_t i = 0; i < scene_count(editor->scene); i++) {
        const Sprite *sprite = scene_sprite_at(editor->scene, i);
        if (is_diggable(editor, sprite)) {
            double radius = round(editor->canvas.dig_radius / sprite->recipe.scale);
            add_stroke(editor, sprite,
                       (Stroke){.from = from,
                                .to = to,
                                .radius = (int32_t)ui_clamp(radius, 1, MAX_BRUSH_RADIUS),
                                .frame = EVERY_FRAME,
                                .erase = erase});
        }
    }
}

const Sprite *brush_key_target(const Editor *editor, hmk_vec pixel) {
    const Sprite *primary = editor_primary(editor);
    bool has_art =
        primary && !primary->hidden && sprite_art_pixel(editor->scene, primary, pixel).alpha > 0;
    return has_art ? primary : sprite_seen(editor->scene, pixel);
}

void brush_pick_key(Editor *editor, hmk_vec pixel) {
    const Sprite *target = brush_key_target(editor, pixel);
    editor->canvas.picking_key = false;
    if (target) {
        Sprite sprite = *target;
        sprite.recipe.key_mode = KEY_COLOR;
        sprite.recipe.key = sprite_art_pixel(editor->scene, target, pixel).color;
        selection_only(&editor->selection, sprite.id);
        editor_change(editor, &sprite);
    }
}
