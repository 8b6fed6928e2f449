#include "assets/recipe/hitbox.h"

#include "support/text.h"

#include <string.h>

const uint32_t hitbox_palette[] = {0xFFB020, 0x3DDC84, 0x4FC3F7, 0xB388FF,
                                   0xF5F06A, 0x2DD4BF, NO_COLOR};

hmk_shape hitbox_shape(const HitboxShape *shape) {
    hmk_rect box = shape->box;
    if (shape->radius > 0) {
        return hmk_circle_shape(box.x, box.y, shape->radius);
    }
    return hmk_rect_shape(box.x, box.y, box.w, box.h);
}

const Hitbox *hitboxes_find(Hitboxes hitboxes, const char *name) {
    for (size_t i = 0; i < hitboxes.count; i++) {
        if (text_equal(hitboxes.items[i].name, name)) {
            return &hitboxes.items[i];
        }
    }
    return NULL;
}

static bool hitbox_equal(const Hitbox *a, const Hitbox *b) {
    return text_equal(a->name, b->name) && text_equal(a->image, b->image) && a->color == b->color &&
           a->is_from_art == b->is_from_art && strokes_equal(a->strokes, b->strokes) &&
           a->shape_count == b->shape_count &&
           (a->shape_count == 0 ||
            memcmp(a->shapes, b->shapes, a->shape_count * sizeof *a->shapes) == 0);
}

bool hitboxes_equal(Hitboxes a, Hitboxes b) {
    for (size_t i = 0; a.items != b.items && i < a.count && i < b.count; i++) {
        if (!hitbox_equal(&a.items[i], &b.items[i])) {
            return false;
        }
    }
    return a.count == b.count;
}

bool own_tags_equal(OwnTags a, OwnTags b) {
    for (size_t i = 0; a.items != b.items && i < a.count && i < b.count; i++) {
        if (!text_equal(a.items[i].name, b.items[i].name) || a.items[i].from != b.items[i].from ||
            a.items[i].to != b.items[i].to) {
            return false;
        }
    }
    return a.count == b.count;
}

uint32_t hitbox_usual_color(const char *name) {
    static const char *const usual[] = {"attack", "hurt", NULL};
    int known = word_index(usual, name);
    if (known >= 0) {
        return hitbox_palette[known];
    }
    size_t others = sizeof hitbox_palette / sizeof *hitbox_palette - 3;
    size_t sum = 0;
    for (; *name; name++) {
        sum += (unsigned char)*name;
    }
    return hitbox_palette[2 + sum % others];
}
