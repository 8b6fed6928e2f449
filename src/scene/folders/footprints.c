#include "scene/folders/footprints.h"

#include "support/allocate.h"

static hmk_shape shape_of(hmk_rect rect) {
    return hmk_rect_shape(rect.x, rect.y, rect.w, rect.h);
}

void footprints_add(Footprints *footprints, const Slot *slot) {
    if (!footprints->world) {
        hmk_world_create(NULL, &footprints->world);
    }
    hmk_body_options options = {
        .shape = shape_of(slot->look.extent), .at = slot->sprite.at, .user = (void *)slot};
    hmk_body body = 0;
    hmk_status status = hmk_world_add(allocate_or_exit(footprints->world), &options, &body);
    allocate_or_exit(status == HMK_ERROR_MEMORY ? NULL : footprints);
}

const Slot *footprints_find(const Footprints *footprints, hmk_rect rect, hmk_vec at) {
    hmk_body body = 0;
    bool is_found =
        footprints->world && hmk_world_query(footprints->world, shape_of(rect), at, NULL, &body, 1);
    return is_found ? hmk_world_user(footprints->world, body) : NULL;
}
