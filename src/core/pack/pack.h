/* A pack in memory. Its arrays and names follow it in the same block. */
#ifndef HMKI_PACK_H
#define HMKI_PACK_H

#include "core/pack/name_index.h"

#include <hitmask/pack.h>

struct hmk_pack {
    hmk_allocator allocator;
    hmk_frame *frames;
    hmk_tag *tags;
    hmk_hitbox *hitboxes;
    hmk_object *objects;
    name_entry *frame_index, *tag_index;
    name_entry *hitbox_index, *object_index, *kind_index; /* grouped by frame */
    size_t frame_count, tag_count, hitbox_count, object_count;
};

#endif
