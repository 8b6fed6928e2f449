/* What reading and writing a mask file share. docs/formats.md describes its bytes. */
#ifndef HMKI_PACK_FORMAT_H
#define HMKI_PACK_FORMAT_H

#include "core/bits/mask_layout.h"

enum {
    FIRST_VERSION_WITH_SECTIONS = 2,
    NEWEST_PACK_VERSION = 2,
    SIGNATURE_SIZE = 8,
    PACK_HEADER_SIZE = SIGNATURE_SIZE + 2 * 4,
    SECTION_NAME_SIZE = 4,
    CHECKSUM_SIZE = 4,
    EMPTY_OBJECT_SIZE = 10 * 4,
    EMPTY_PROPERTY_SIZE = 2 * 4,
    FARTHEST_OBJECT = 1 << 30,
    /* More than the frames, tags, hitboxes and objects can take at their limits. */
    LARGEST_PACK_FILE = 1152 << 20
};

#define PACK_SIGNATURE "\x89HMK\r\n\x1A\n"
#define TAG_SECTION "TAGS"
#define HITBOX_SECTION "HITB"
#define OBJECT_SECTION "OBJS"

/* The CRC-32 of zlib and PNG. */
uint32_t hmki_checksum(const uint8_t *bytes, size_t size);

/* With `y_down`, mirrors an extent about the picture's top edge. Doing it twice gives the first
 * extent again, so reading and writing both use it. */
static inline wide_box oriented_extent(hmk_rect extent, int32_t art_height, bool y_down) {
    const wide_box box = box_of_rect(extent);
    return y_down ? (wide_box){box.x0, art_height - box.y1, box.x1, art_height - box.y0} : box;
}

/* The same once it is known to be within the limits. One with no size keeps its place. */
static inline hmk_rect oriented_rect(hmk_rect rect, int32_t art_height, bool y_down) {
    rect.y = (int32_t)oriented_extent(rect, art_height, y_down).y0;
    return rect;
}

/* A mask in a file must be within the limits with y either way. */
static inline hmk_status check_stored_extent(hmk_rect extent, int32_t art_height) {
    const hmk_status status = hmki_check_extent(box_of_rect(extent));
    return status ? status : hmki_check_extent(oriented_extent(extent, art_height, true));
}

/* An object in a file lies near enough to its origin to be mirrored without overflow. */
static inline hmk_status check_stored_bounds(wide_box bounds) {
    if (bounds.x1 < bounds.x0 || bounds.y1 < bounds.y0) {
        return HMK_ERROR_ARGUMENT;
    }
    const bool is_near = bounds.x0 >= -FARTHEST_OBJECT && bounds.x1 <= FARTHEST_OBJECT &&
                         bounds.y0 >= -FARTHEST_OBJECT && bounds.y1 <= FARTHEST_OBJECT;
    return is_near ? HMK_OK : HMK_ERROR_TOO_LARGE;
}

#endif
