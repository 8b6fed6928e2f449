#include "core/pack/pack.h"

#include "core/base/memory.h"

#include <string.h>

enum {
    USUAL_DURATION_MS = 100
};

void hmk_pack_destroy(hmk_pack *pack) {
    if (!pack) {
        return;
    }
    for (size_t i = 0; i < pack->frame_count; i++) {
        hmk_mask_destroy((hmk_mask *)pack->frames[i].mask);
    }
    for (size_t i = 0; i < pack->hitbox_count; i++) {
        hmk_mask_destroy((hmk_mask *)pack->hitboxes[i].mask);
    }
    const hmk_allocator allocator = pack->allocator;
    hmki_release(&allocator, pack);
}

size_t hmk_pack_count(const hmk_pack *pack) {
    return pack ? pack->frame_count : 0;
}

const hmk_frame *hmk_pack_frame(const hmk_pack *pack, size_t index) {
    return index < hmk_pack_count(pack) ? &pack->frames[index] : NULL;
}

const hmk_tag *hmk_pack_tag_at(const hmk_pack *pack, size_t index) {
    return pack && index < pack->tag_count ? &pack->tags[index] : NULL;
}

const hmk_hitbox *hmk_pack_hitbox_at(const hmk_pack *pack, size_t index) {
    return pack && index < pack->hitbox_count ? &pack->hitboxes[index] : NULL;
}

const hmk_frame *hmk_pack_find(const hmk_pack *pack, const char *name) {
    if (!pack) {
        return NULL;
    }
    return hmk_pack_frame(pack, hmki_find_name(pack->frame_index, pack->frame_count, name, 0));
}

const hmk_tag *hmk_pack_tag(const hmk_pack *pack, const char *name) {
    if (!pack) {
        return NULL;
    }
    return hmk_pack_tag_at(pack, hmki_find_name(pack->tag_index, pack->tag_count, name, 0));
}

static int64_t duration_of(const hmk_pack *pack, size_t place) {
    const hmk_frame *frame = hmk_pack_frame(pack, place);
    return frame && frame->duration_ms > 0 ? frame->duration_ms : USUAL_DURATION_MS;
}

size_t hmk_pack_frame_at(const hmk_pack *pack, const hmk_tag *tag, int64_t ms) {
    int64_t loop = 0;
    for (size_t i = 0; tag && i < tag->count; i++) {
        loop += duration_of(pack, tag->frames[i]);
    }
    if (loop == 0) {
        return hmk_pack_count(pack);
    }
    const size_t *shown = tag->frames;
    for (int64_t left = (ms % loop + loop) % loop; left >= duration_of(pack, *shown); shown++) {
        left -= duration_of(pack, *shown);
    }
    return *shown;
}

const hmk_mask *hmk_pack_hitbox(const hmk_pack *pack, size_t frame, const char *name) {
    if (frame >= hmk_pack_count(pack)) {
        return NULL;
    }
    const hmk_hitbox *hitbox = hmk_pack_hitbox_at(
        pack, hmki_find_name(pack->hitbox_index, pack->hitbox_count, name, (uint32_t)frame));
    return hitbox ? hitbox->mask : NULL;
}

const hmk_object *hmk_pack_object_at(const hmk_pack *pack, size_t index) {
    return pack && index < pack->object_count ? &pack->objects[index] : NULL;
}

const hmk_object *hmk_pack_object(const hmk_pack *pack, size_t frame, const char *name) {
    if (frame >= hmk_pack_count(pack)) {
        return NULL;
    }
    size_t place = hmki_find_name(pack->object_index, pack->object_count, name, (uint32_t)frame);
    if (place == SIZE_MAX) {
        place = hmki_find_name(pack->kind_index, pack->object_count, name, (uint32_t)frame);
    }
    return hmk_pack_object_at(pack, place);
}

const char *hmk_object_property(const hmk_object *object, const char *key) {
    for (size_t i = 0; object && key && i < object->property_count; i++) {
        if (strcmp(object->properties[i].key, key) == 0) {
            return object->properties[i].value;
        }
    }
    return NULL;
}
