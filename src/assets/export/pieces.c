#include "assets/export/pieces.h"

#include <math.h>

static int64_t count_bits(uint64_t word) {
    int64_t count = 0;
    for (; word; word &= word - 1) {
        count++;
    }
    return count;
}

/* Of the four pixels round a point, an odd number are solid at a corner. Where two touch diagonally
 * there are two corners. */
int64_t count_corners(const hmk_mask *mask) {
    hmk_rect all = hmk_mask_bounds(mask);
    int64_t count = 0;
    for (int32_t y = all.y; y <= all.y + all.h; y++) {
        for (int32_t x = all.x; x <= all.x + all.w; x += 63) {
            uint64_t above = hmk_mask_get_word(mask, (hmk_vec){x - 1, y});
            uint64_t below = hmk_mask_get_word(mask, (hmk_vec){x - 1, y - 1});
            uint64_t changes = above ^ below;
            uint64_t odd = changes ^ changes << 1;
            uint64_t touching = changes & changes << 1 & (above ^ above << 1);
            count += count_bits(odd >> 1) + 2 * count_bits(touching >> 1);
        }
    }
    return count;
}

/* One scanline of a piece: the pixels whose centres are inside it. The side that goes down in y
 * bounds them on the left, and the one that goes up on the right. The quotient is exact wherever a
 * centre is on a side. */
static hmk_rect row_of_piece(hmk_polygon piece, int32_t y) {
    int32_t ends[2] = {0, 0};
    for (size_t i = 0; i < piece.count; i++) {
        hmk_vec from = piece.points[i];
        hmk_vec to = piece.points[(i + 1) % piece.count];
        if ((from.y > y) != (to.y > y)) {
            double along = (y + 0.5 - from.y) * (to.x - from.x) / (to.y - from.y);
            ends[to.y > y] = from.x + (int32_t)ceil(along - 0.5);
        }
    }
    return (hmk_rect){ends[0], y, ends[1] - ends[0], 1};
}

static void draw_piece(hmk_mask *mask, hmk_polygon piece) {
    const hmk_vec zero = {0, 0};
    int32_t low = INT32_MAX;
    int32_t high = INT32_MIN;
    for (size_t i = 0; i < piece.count; i++) {
        low = piece.points[i].y < low ? piece.points[i].y : low;
        high = piece.points[i].y > high ? piece.points[i].y : high;
    }
    for (int32_t y = low; y < high; y++) {
        hmk_rect row = row_of_piece(piece, y);
        hmk_mask_draw(mask, zero, hmk_rect_shape(row.x, row.y, row.w, row.h), zero);
    }
}

hmk_status find_wrong_pixels(const hmk_mask *mask, ConvexPieces pieces, hmk_mask **out) {
    const hmk_vec zero = {0, 0};
    hmk_mask *missed = NULL;
    hmk_status status = hmk_mask_copy(mask, out);
    status = status ? status : hmk_mask_copy(mask, &missed);
    if (status == HMK_OK) {
        hmk_mask_erase(*out, zero, hmk_mask_shape(mask), zero);
        for (size_t i = 0; i < pieces.count; i++) {
            draw_piece(*out, pieces.items[i]);
        }
        hmk_mask_erase(missed, zero, hmk_mask_shape(*out), zero);
        hmk_mask_erase(*out, zero, hmk_mask_shape(mask), zero);
        hmk_mask_draw(*out, zero, hmk_mask_shape(missed), zero);
    }
    hmk_mask_destroy(missed);
    return status;
}
