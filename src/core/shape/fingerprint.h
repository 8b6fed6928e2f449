/* A hash of what a shape borrows: its mask, its pose or its boxes. Only assertions use it, to
 * notice that one of those was changed without telling the world. */
#ifndef HMKI_FINGERPRINT_H
#define HMKI_FINGERPRINT_H

#include "core/base/memory.h"
#include "core/shape/placed.h"

/* It leaves out the bits, which would take too long. Nearly every edit changes the count. */
static inline uint32_t fingerprint_of_mask(const hmk_mask *mask) {
    const uint32_t hash = hash_bytes((uint32_t)mask->count, &mask->extent, sizeof mask->extent);
    return hash_bytes(hash, &mask->bounds, sizeof mask->bounds);
}

static inline uint32_t fingerprint_of(hmk_shape shape) {
    if (shape.kind == HMK_SHAPE_MASK && shape.as.mask) {
        return fingerprint_of_mask(shape.as.mask);
    }
    if (shape.kind == HMK_SHAPE_POSE && shape.as.pose) {
        const hmk_pose *pose = shape.as.pose;
        return hash_bytes(fingerprint_of_mask(pose->mask), &pose->backwards, sizeof(pixel_map));
    }
    if (shape.kind == HMK_SHAPE_BOXES && shape.as.boxes.rects) {
        return hash_bytes(0, shape.as.boxes.rects, shape.as.boxes.count * sizeof(hmk_rect));
    }
    return 0;
}

#endif
