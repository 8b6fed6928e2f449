/* Making a colour of the art the selection's colour key. */
#include "editor/tools/tool.h"

#include "editor/document/batch.h"
#include "editor/document/sprite_query.h"

/* The sprite whose colour would be taken, or NULL. */
static const Sprite *target_at(const Document *document, hmk_vec pixel) {
    const Sprite *primary = document_primary(document);
    bool has_art =
        primary && !primary->hidden && sprite_art_pixel(document->scene, primary, pixel).alpha > 0;
    return has_art ? primary : sprite_seen(document->scene, pixel);
}

static Press press(Canvas *canvas, const InputEvent *event) {
    (void)event;
    if (!canvas->picking_key) {
        return PRESS_PASSED;
    }
    canvas->picking_key = false;
    Document *document = canvas->document;
    hmk_vec pixel = viewport_pointer_pixel(canvas->viewport);
    const Sprite *target = target_at(document, pixel);
    if (target) {
        Recipe picked = {.key_mode = KEY_COLOR,
                         .key = sprite_art_pixel(document->scene, target, pixel).color};
        if (!selection_has(&document->selection, target->id)) {
            selection_only(&document->selection, target->id);
        }
        batch_copy_field(document, "key", &picked);
    }
    return PRESS_USED;
}

/* Beside the pointer, the colour that a click would take. */
static void draw(const Canvas *canvas, const Painter *painter) {
    if (!canvas->picking_key || canvas->space_held || !viewport_has_pointer(canvas->viewport)) {
        return;
    }
    Ui *ui = painter->ui;
    hmk_vec pixel = viewport_pointer_pixel(canvas->viewport);
    const Sprite *sprite = target_at(canvas->document, pixel);
    UiRect swatch = {ui->pointer.x + 10, ui->pointer.y + 10, 24, 24};
    ui_round(ui, swatch, 12,
             sprite ? sprite_art_pixel(canvas->document->scene, sprite, pixel).color << 8 | 0xFF
                    : 0);
    ui_outline(ui, swatch, 12, COLOR_WHITE);
}

static const char *hint(const Canvas *canvas) {
    return canvas->picking_key ? "Click the colour that should be empty · Esc cancels" : NULL;
}

const Tool eyedropper_tool = {.press = press, .draw = draw, .hint = hint};
