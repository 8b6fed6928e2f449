#include "core/shape/stand_in.h"

#include "core/bits/summary.h"

void *hmki_take_scratch(scratch_space *scratch, size_t size) {
    HMKI_ASSERT(scratch->used <= SCRATCH_BYTES);
    size = (size + 7) & ~(size_t)7;
    if (size > SCRATCH_BYTES - scratch->used) {
        return NULL;
    }
    void *memory = scratch->memory.bytes + scratch->used;
    scratch->used += size;
    return memset(memory, 0, size);
}

bool hmki_stand_in_for(scratch_space *scratch, placed_shape *shape, wide_box area) {
    if (box_is_empty(area)) {
        *shape = place_mask(NULL, shape->at);
        return true;
    }
    const wide_box extent = {0, 0, area.x1 - area.x0, area.y1 - area.y0};
    hmk_mask *mask = is_within_limits(extent)
                         ? hmki_take_scratch(scratch, size_of_mask(rect_of_box(extent)))
                         : NULL;
    if (!mask) {
        return false;
    }
    const wide_vec origin = is_pose(shape) ? shape->at : (wide_vec){area.x0, area.y0};
    lay_out_mask(mask, rect_of_box(box_counted_from(area, origin)));
    hmki_draw_shape(shape, &(bit_window){area, mask->words, mask->stride});
    hmki_summarise(mask);
    *shape = place_mask(mask, origin);
    return true;
}

bool hmki_use_stand_ins(scratch_space *scratch, placed_shape *a, placed_shape *b, wide_box moves) {
    const wide_box moves_of_a = {-moves.x1, -moves.y1, -moves.x0, -moves.y0};
    const bool a_fits =
        !wants_stand_in(a, b) || hmki_stand_in_for(scratch, a, part_in_reach(a, b, moves));
    const bool b_fits =
        !wants_stand_in(b, a) || hmki_stand_in_for(scratch, b, part_in_reach(b, a, moves_of_a));
    return a_fits && b_fits;
}
