/* Whatever mask file is accepted must come back the same from being written again, y up or down. */
#include "fuzzing.h"

#include <hitmask/hitmask.h>
#include <zlib.h>

static hmk_pack_contents contents_of(const hmk_pack *pack, size_t file_size) {
    /* No part of a file is shorter than 12 bytes. */
    hmk_frame *frames = calloc(file_size / 12, sizeof *frames);
    hmk_tag *tags = calloc(file_size / 12, sizeof *tags);
    hmk_hitbox *hitboxes = calloc(file_size / 12, sizeof *hitboxes);
    hmk_object *objects = calloc(file_size / 12, sizeof *objects);
    hmk_pack_contents contents = {
        .frames = frames, .tags = tags, .hitboxes = hitboxes, .objects = objects};
    for (const hmk_frame *frame; (frame = hmk_pack_frame(pack, contents.frame_count));) {
        MUST(text_equal(hmk_pack_find(pack, frame->name)->name, frame->name));
        MUST(hmk_overlap_count(frame->mask, (hmk_vec){3, 4}, frame->mask, (hmk_vec){3, 4}) ==
             hmk_mask_count(frame->mask));
        frames[contents.frame_count++] = *frame;
    }
    for (const hmk_tag *tag; (tag = hmk_pack_tag_at(pack, contents.tag_count));) {
        MUST(text_equal(hmk_pack_tag(pack, tag->name)->name, tag->name));
        tags[contents.tag_count++] = *tag;
    }
    for (const hmk_hitbox *hitbox; (hitbox = hmk_pack_hitbox_at(pack, contents.hitbox_count));) {
        MUST(hmk_pack_hitbox(pack, hitbox->frame, hitbox->name));
        hitboxes[contents.hitbox_count++] = *hitbox;
    }
    for (const hmk_object *object; (object = hmk_pack_object_at(pack, contents.object_count));) {
        MUST(text_equal(hmk_pack_object(pack, object->frame, object->name)->name, object->name));
        MUST(hmk_pack_object(pack, object->frame, object->kind));
        objects[contents.object_count++] = *object;
    }
    return contents;
}

static void must_be_same_object(const hmk_object *a, const hmk_object *b) {
    MUST(text_equal(a->name, b->name) && text_equal(a->kind, b->kind) &&
         text_equal(a->layer, b->layer) && text_equal(a->id, b->id) && a->frame == b->frame &&
         memcmp(&a->bounds, &b->bounds, sizeof a->bounds) == 0 &&
         a->property_count == b->property_count);
    for (size_t i = 0; i < a->property_count; i++) {
        MUST(text_equal(a->properties[i].key, b->properties[i].key) &&
             text_equal(a->properties[i].value, b->properties[i].value));
    }
}

static void must_hold(const hmk_pack *pack, const hmk_pack_contents *contents) {
    for (size_t i = 0; i < contents->frame_count; i++) {
        const hmk_frame *frame = hmk_pack_frame(pack, i);
        MUST(hmk_mask_equal(frame->mask, contents->frames[i].mask) &&
             text_equal(frame->name, contents->frames[i].name));
    }
    for (size_t i = 0; i < contents->tag_count; i++) {
        const hmk_tag *tag = hmk_pack_tag_at(pack, i);
        MUST(text_equal(tag->name, contents->tags[i].name) &&
             tag->count == contents->tags[i].count &&
             memcmp(tag->frames, contents->tags[i].frames, tag->count * sizeof(size_t)) == 0);
    }
    for (size_t i = 0; i < contents->hitbox_count; i++) {
        const hmk_hitbox *hitbox = hmk_pack_hitbox_at(pack, i);
        MUST(hmk_mask_equal(hitbox->mask, contents->hitboxes[i].mask) &&
             text_equal(hitbox->name, contents->hitboxes[i].name) &&
             hitbox->frame == contents->hitboxes[i].frame);
    }
    for (size_t i = 0; i < contents->object_count; i++) {
        must_be_same_object(hmk_pack_object_at(pack, i), &contents->objects[i]);
    }
}

static void round_trip(const uint8_t *bytes, size_t size, bool y_down) {
    hmk_mask_options options = {.y_down = y_down};
    hmk_pack *pack = NULL;
    if (hmk_pack_from_memory(bytes, size, &options, &pack) != HMK_OK) {
        MUST(!pack);
        return;
    }
    const hmk_pack_contents contents = contents_of(pack, size);
    uint8_t *again = NULL;
    size_t again_size = 0;
    MUST(hmk_pack_encode_contents(&contents, &options, &again, &again_size) == HMK_OK);
    /* Sections that are empty or unknown are not written again. */
    const uint8_t version = bytes[8];
    MUST(version == 1 ? again_size == size : again_size <= size);
    hmk_pack *reread = NULL;
    MUST(hmk_pack_from_memory(again, again_size, &options, &reread) == HMK_OK);
    must_hold(reread, &contents);
    hmk_pack_destroy(reread);
    hmk_free(again);
    free((void *)contents.frames);
    free((void *)contents.tags);
    free((void *)contents.hitboxes);
    free((void *)contents.objects);
    hmk_pack_destroy(pack);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    round_trip(data, size, false);
    if (size < 4) {
        return 0;
    }
    /* Mended, the checksum lets the fuzzer past it. */
    uint8_t *mended = memcpy(malloc(size), data, size);
    uLong checksum = crc32(0, mended, (uInt)(size - 4));
    for (size_t i = 0; i < 4; i++) {
        mended[size - 4 + i] = (uint8_t)(checksum >> 8 * i);
    }
    round_trip(mended, size, false);
    round_trip(mended, size, true);
    free(mended);
    return 0;
}
