#include "core/shape/stand_in.h"

#include "core/bits/summary.h"

void *hmki_take_scratch(scratch_space *scratch, size_t size) {
    size = (size + 7) & ~(size_t)7;
    if (size > SCRATCH_BYTES - scratch->used) {
        return NULL;
    }
    void *memory = scratch->memory.bytes + scratch->used;
    scratch->used += size;
    return memset(memory, 0, size);
}

hmk_mask *hmki_scratch_mask(scratch_space *scratch, wide_box area, bit_window *window) {
    const wide_box extent = {0, 0, area.x1 - area.x0, area.y1 - area.y0};
    if (hmki_check_extent(extent) != HMK_OK) {
        return NULL;
    }
    hmk_mask *mask = hmki_take_scratch(scratch, size_of_mask(rect_of_box(extent)));
    if (mask) {
        lay_out_mask(mask, rect_of_box(extent));
        *window = (bit_window){area, mask->words, mask->stride};
    }
    return mask;
}

bool hmki_stand_in_for(scratch_space *scratch, placed_shape *shape, wide_box area) {
    if (box_is_empty(area)) {
        *shape = place_mask(NULL, shape->at);
        return true;
    }
    bit_window window;
    hmk_mask *mask = hmki_scratch_mask(scratch, area, &window);
    if (!mask) {
        return false;
    }
    hmki_draw_shape(shape, &window);
    hmki_summarise(mask);
    *shape = place_mask(mask, (wide_vec){area.x0, area.y0});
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
