/* Reading a mask file. The reply is its frames, hitboxes, objects and tags. A 1 comes before each,
 * and a 0 after the last of its kind. */
#include "glue.h"

static bool give_whether(const void *item) {
    give(item != NULL);
    return item;
}

/* JavaScript gets a copy, so that it can edit and release each mask by itself. */
static void give_mask(const hmk_mask *mask) {
    hmk_mask *copy = NULL;
    give(adopt_mask(hmk_mask_copy(mask, &copy), &copy));
}

static void give_frames(const hmk_pack *pack) {
    for (size_t i = 0; give_whether(hmk_pack_frame(pack, i)); i++) {
        const hmk_frame *frame = hmk_pack_frame(pack, i);
        give_text(frame->name);
        give_mask(frame->mask);
        give(frame->duration_ms);
    }
}

static void give_hitboxes(const hmk_pack *pack) {
    for (size_t i = 0; give_whether(hmk_pack_hitbox_at(pack, i)); i++) {
        const hmk_hitbox *hitbox = hmk_pack_hitbox_at(pack, i);
        give(hitbox->frame);
        give_text(hitbox->name);
        give_mask(hitbox->mask);
    }
}

static void give_objects(const hmk_pack *pack) {
    for (size_t i = 0; give_whether(hmk_pack_object_at(pack, i)); i++) {
        const hmk_object *object = hmk_pack_object_at(pack, i);
        give(object->frame);
        give_text(object->name);
        give_text(object->kind);
        give_text(object->layer);
        give_text(object->id);
        give_rect(object->bounds);
        give(object->property_count);
        for (size_t k = 0; k < object->property_count; k++) {
            give_text(object->properties[k].key);
            give_text(object->properties[k].value);
        }
    }
}

static void give_tags(const hmk_pack *pack) {
    for (size_t i = 0; give_whether(hmk_pack_tag_at(pack, i)); i++) {
        const hmk_tag *tag = hmk_pack_tag_at(pack, i);
        give_text(tag->name);
        give(tag->count);
        for (size_t k = 0; k < tag->count; k++) {
            give(tag->frames[k]);
        }
    }
}

EXPORT hmk_status pack_read(const uint8_t *bytes, size_t size) {
    hmk_pack *pack = NULL;
    const hmk_status status = hmk_pack_from_memory(bytes, size, &y_down, &pack);
    if (status == HMK_OK) {
        give_frames(pack);
        give_hitboxes(pack);
        give_objects(pack);
        give_tags(pack);
        hmk_pack_destroy(pack);
    }
    return status;
}
