#include "core/pack/pack.h"

#include "core/base/memory.h"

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

const hmk_mask *hmk_pack_hitbox(const hmk_pack *pack, size_t frame, const char *name) {
    if (frame >= hmk_pack_count(pack)) {
        return NULL;
    }
    const hmk_hitbox *hitbox = hmk_pack_hitbox_at(
        pack, hmki_find_name(pack->hitbox_index, pack->hitbox_count, name, (uint32_t)frame));
    return hitbox ? hitbox->mask : NULL;
}
