/* Which of 16 by 16 moves of a shape are blocked. A sweep's last steps and its normal ask about
 * dozens of moves that lie together, and one pass over the row ends settles nearly all of them. */
#ifndef HMKI_MOVE_BOARD_H
#define HMKI_MOVE_BOARD_H

#include "core/shape/stand_in.h"

typedef struct {
    board_bits bits;
    wide_vec corner; /* the lowest, leftmost move */
} move_board;

static inline wide_box moves_of_board(const move_board *board) {
    const wide_vec corner = board->corner;
    return (wide_box){corner.x, corner.y, corner.x + BOARD_SIDE, corner.y + BOARD_SIDE};
}

/* A cell is the number of a move's first bit in the board. */
static inline uint32_t cell_offset(wide_vec move) {
    return (uint32_t)(move.y * 32 + move.x);
}

static inline wide_vec move_of_cell(const move_board *board, uint32_t cell) {
    return vec_plus(board->corner, (wide_vec){cell % 32, cell / 32});
}

static inline uint32_t marks_of_cell(const move_board *board, uint32_t cell) {
    return board->bits.rows[cell / 32] >> cell % 32 & SURELY_BLOCKED;
}

void hmki_mark_moves(move_board *board, wide_box moves, uint32_t marks);

/* The moves of B after which its bounds meet A's. */
static inline wide_box moves_into_bounds(const placed_shape *a, const placed_shape *b) {
    return (wide_box){a->bounds.x0 - b->bounds.x1 + 1, a->bounds.y0 - b->bounds.y1 + 1,
                      a->bounds.x1 - b->bounds.x0, a->bounds.y1 - b->bounds.y0};
}

/* Whether a board can say more of B against A than their bounds do. */
static inline bool can_have_rows(const placed_shape *a, const placed_shape *b) {
    return (a->mask || wants_stand_in(a, b)) &&
           (b->mask || is_one_piece(b) || wants_stand_in(b, a));
}

/* Marks the moves after which B meets A. Neither may be empty. */
void hmki_mark_meetings(move_board *board, const placed_shape *a, const placed_shape *b);

#endif
