#include "editor/tools/hitbox_pen.h"

#include "editor/document/hitbox_edits.h"

void pen_take_up(HitboxPen *pen, Document *document, const char *name) {
    pen->name = store_text(scene_store(document->scene), name);
    pen->sprite = selection_primary(&document->selection);
    pen->chosen = NO_SHAPE;
}

void pen_follow(HitboxPen *pen, const Document *document) {
    const Sprite *sprite = document_primary(document);
    if (pen->name && (!sprite || sprite->id != pen->sprite || sprite->hidden ||
                      !asset_lists_hitbox(document_primary_look(document)->asset, pen->name))) {
        pen->name = NULL;
    }
}

int32_t pen_frame(const HitboxPen *pen, const Document *document) {
    bool is_animated = document_animation_length(document) > 0;
    return is_animated && !pen->every_frame ? document_primary_look(document)->frame : EVERY_FRAME;
}

const HitboxShape *pen_chosen_shape(const HitboxPen *pen, const Document *document) {
    Hitbox hitbox = hitbox_of_primary(document, pen->name);
    const HitboxShape *shape =
        pen->chosen < hitbox.shape_count ? &hitbox.shapes[pen->chosen] : NULL;
    return shape && is_on_frame(shape->frame, document_primary_look(document)->frame) ? shape
                                                                                      : NULL;
}

void pen_choose_latest(HitboxPen *pen, const Document *document) {
    Hitbox hitbox = hitbox_of_primary(document, pen->name);
    pen->chosen = NO_SHAPE;
    for (size_t i = 0; i < hitbox.shape_count; i++) {
        pen->chosen = is_on_frame(hitbox.shapes[i].frame, document_primary_look(document)->frame)
                          ? i
                          : pen->chosen;
    }
}
