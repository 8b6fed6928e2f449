#include "core/query/move_board.h"

enum {
    MOST_PIECE_ROWS = 64
};

void hmki_mark_moves(move_board *board, wide_box moves, bool is_sure) {
    const wide_box part = box_moved(box_shared(moves, moves_of_board(board)),
                                    (wide_vec){-board->corner.x, -board->corner.y});
    const uint16_t columns = (uint16_t)bits_between(part.x0, part.x1);
    for (int64_t y = part.y0; y < part.y1; y++) {
        board->bits.maybe[y] |= columns;
        board->bits.sure[y] |= is_sure ? columns : 0;
    }
}

static void mark_mask(board_bits *bits, row_pairing pairing, const placed_shape *b, int64_t y) {
    pairing.b = b->mask->row_ends + (y - placed_corner(b).y);
    pairing.b_stride = b->mask->stride;
    current_kernel()->fill_board(&pairing, bits);
}

/* Each row of a rectangle or a circle is one run. */
static void mark_piece(board_bits *bits, row_pairing pairing, const placed_shape *b, int64_t y) {
    const shape_piece piece = hmki_piece(b, 0);
    int16_t ends[ROW_END_KINDS * MOST_PIECE_ROWS];
    for (int32_t i = 0; i < pairing.rows; i++) {
        const wide_span row = hmki_piece_row(piece, y + i);
        ends[SPAN_FIRST * MOST_PIECE_ROWS + i] = (int16_t)(row.first - b->bounds.x0);
        ends[SPAN_END * MOST_PIECE_ROWS + i] = (int16_t)(row.end - b->bounds.x0);
        ends[RUN_FIRST * MOST_PIECE_ROWS + i] = (int16_t)(row.first - b->bounds.x0);
        ends[RUN_END * MOST_PIECE_ROWS + i] = (int16_t)(row.end - b->bounds.x0);
    }
    pairing.b = ends;
    pairing.b_stride = MOST_PIECE_ROWS;
    current_kernel()->fill_board(&pairing, bits);
}

/* For a mask A. False if B has no row ends, or so many rows that tests are quicker. */
static bool mark_by_rows(move_board *board, const placed_shape *a, const placed_shape *b) {
    const wide_vec corner = vec_minus(placed_corner(a), board->corner);
    const int64_t first = max64(b->bounds.y0, a->bounds.y0 - board->corner.y - (BOARD_SIDE - 1));
    const int64_t rows = min64(b->bounds.y1, a->bounds.y1 - board->corner.y) - first;
    const int64_t left = b->mask ? placed_corner(b).x : b->bounds.x0;
    if (rows > current_kernel()->most_board_rows ||
        a->mask->extent.w + (b->bounds.x1 - left) + BOARD_SIDE > INT16_MAX) {
        return false;
    }
    const row_pairing pairing = {.a = a->mask->row_ends + (first - corner.y),
                                 .a_stride = a->mask->stride,
                                 .rows = (int32_t)rows,
                                 .column = (int16_t)(left - corner.x)};
    if (b->mask) {
        mark_mask(&board->bits, pairing, b, first);
        return true;
    }
    if (!is_one_piece(b) || rows > MOST_PIECE_ROWS) {
        return false;
    }
    mark_piece(&board->bits, pairing, b, first);
    return true;
}

void hmki_mark_meetings(move_board *board, const placed_shape *a, const placed_shape *b) {
    const wide_box moves = moves_into_bounds(a, b);
    if (!boxes_meet(moves, moves_of_board(board)) || (a->mask && mark_by_rows(board, a, b))) {
        return;
    }
    hmki_mark_moves(board, moves,
                    a->shape.kind == HMK_SHAPE_RECT && b->shape.kind == HMK_SHAPE_RECT);
}
