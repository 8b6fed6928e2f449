/* Simplifying an outline by the Douglas-Peucker algorithm. A chain of corners is replaced by one
 * edge if none strays from it by more than the tolerance. Otherwise the corner that strays most is
 * kept, and the two halves are treated in the same way. */
#include "core/geometry/corners.h"

enum {
    LONG_CHAIN = 1024, /* corners */
    END_SHARE = 8      /* the first and last eighth of a chain count as its ends */
};

/* The squared distance of a point from a segment, multiplied by the segment's squared length (or by
 * 1 if that is 0), so that it is a whole number. */
static uint64_t scaled_stray(hmk_vec from, hmk_vec to, hmk_vec point) {
    const wide_vec line = vec_minus(widen(to), widen(from));
    const wide_vec offset = vec_minus(widen(point), widen(from));
    const int64_t length_square = square_between(from, to);
    const int64_t along = vec_dot(line, offset);
    if (along <= 0 || along >= length_square) {
        return (uint64_t)(square_between(along <= 0 ? from : to, point) * max64(length_square, 1));
    }
    const int64_t across = line.x * offset.y - line.y * offset.x;
    return (uint64_t)(across * across);
}

/* Of the corners between two, less `margin` at each end, the one that strays most; or `first` if
 * none strays past the tolerance. Ties go to the middle. */
static size_t farthest_corner(const outline_corner *corners, size_t first, size_t last,
                              size_t margin, uint64_t tolerance_square) {
    const uint64_t unit = (uint64_t)TOLERANCE_ONE * TOLERANCE_ONE;
    const uint64_t scale = (uint64_t)max64(square_between(corners[first].at, corners[last].at), 1);
    uint64_t most = tolerance_square / unit * scale + tolerance_square % unit * scale / unit;
    size_t farthest = first;
    for (size_t i = first + 1 + margin; i + margin < last; i++) {
        const uint64_t stray = scaled_stray(corners[first].at, corners[last].at, corners[i].at);
        if (stray > most || (stray == most && farthest != first && i <= (first + last) / 2)) {
            most = stray;
            farthest = i;
        }
    }
    return farthest;
}

/* In a spiral the farthest corner is always near an end of the chain. Cutting there peels off one
 * turn at a time, which would cost the corners times the turns. So such a chain is cut near its
 * middle instead. */
size_t hmki_corner_to_keep(const outline_corner *corners, size_t first, size_t last,
                           uint64_t tolerance_square) {
    const size_t length = last - first;
    const size_t farthest = farthest_corner(corners, first, last, 0, tolerance_square);
    if (farthest != first && length > LONG_CHAIN &&
        (farthest - first < length / END_SHARE || last - farthest < length / END_SHARE)) {
        return farthest_corner(corners, first, last, length / 2 - length / END_SHARE, 0);
    }
    return farthest;
}

void hmki_simplify_loop(outline_corner *corners, size_t last, uint64_t tolerance_square) {
    /* However large the tolerance, a loop keeps enough points to have an area. */
    const size_t opposite = farthest_corner(corners, 0, last, 0, 0);
    corners[0].is_kept = corners[opposite].is_kept = corners[last].is_kept = true;
    corners[farthest_corner(corners, 0, opposite, 0, 0)].is_kept = true;
    corners[farthest_corner(corners, opposite, last, 0, 0)].is_kept = true;
    for (size_t first = 0; first < last;) {
        const size_t next = next_kept(corners, first);
        const size_t kept = hmki_corner_to_keep(corners, first, next, tolerance_square);
        corners[kept].is_kept = true;
        first = kept == first ? next : first;
    }
}
