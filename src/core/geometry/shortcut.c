#include "core/geometry/shortcut.h"

enum {
    MOST_CLOSE_LOOKS = 64 /* past this a shortcut is given up, which bounds its cost */
};

shortcut hmki_shortcut(const outline_corner *corners, size_t first, size_t last) {
    const hmk_vec from = corners[first].at;
    shortcut cut = {(uint32_t)first, (uint32_t)last, from, from, 0, 0, 0, false};
    for (size_t i = first + 1; i <= last; i++) {
        const hmk_vec at = corners[i].at;
        const int64_t side = side_of_line(from, corners[last].at, at);
        cut.low = (hmk_vec){min32(cut.low.x, at.x), min32(cut.low.y, at.y)};
        cut.high = (hmk_vec){max32(cut.high.x, at.x), max32(cut.high.y, at.y)};
        cut.least_side = min64(cut.least_side, side);
        cut.most_side = max64(cut.most_side, side);
    }
    return cut;
}

row_range hmki_shortcut_columns(const outline_corner *corners, const shortcut *cut, int32_t low_y,
                                int32_t high_y) {
    const hmk_vec from = corners[cut->first].at;
    const wide_vec by = vec_minus(widen(corners[cut->last].at), widen(from));
    if (by.y == 0) {
        return (row_range){cut->low.x, cut->high.x + 1};
    }
    const int64_t at_low = by.x * (low_y - from.y);
    const int64_t at_high = by.x * (high_y - from.y);
    const int64_t one = from.x + (min64(at_low, at_high) - cut->most_side) / by.y;
    const int64_t other = from.x + (max64(at_low, at_high) - cut->least_side) / by.y;
    return (row_range){(int32_t)clamp64(min64(one, other), cut->low.x, cut->high.x),
                       (int32_t)clamp64(max64(one, other), cut->low.x, cut->high.x) + 1};
}

static bool is_same_place(hmk_vec a, hmk_vec b) {
    return a.x == b.x && a.y == b.y;
}

/* Whether a shortcut leaves an exact edge by 45 degrees or more. At twin corners, the four edges
 * keep their order round the point as long as none does. */
static bool veers_from(const outline_corner *edge, hmk_vec from, hmk_vec to) {
    const wide_vec by = vec_minus(widen(to), widen(from));
    return abs64(edge->way_x * by.y - edge->way_y * by.x) >=
           edge->way_x * by.x + edge->way_y * by.y;
}

static bool is_twin(const outline_corner *a, const outline_corner *b) {
    return a->way_x != b->way_x || a->way_y != b->way_y;
}

/* Whether a corner lies in the area between a chain and its shortcut, by the winding number: the
 * crossings of a ray to the right are counted with their signs. The chain may touch the corner, at
 * its twin. So the ray starts a little way inside the empty pixel that the corner turns round. */
static bool winds_round(const outline_corner *corners, const shortcut *cut,
                        const outline_corner *corner, int64_t side) {
    const int32_t x = corner->at.x + (corner->way_x + corner->way_y - 1) / 2;
    const int32_t y = corner->at.y + (corner->way_y - corner->way_x - 1) / 2;
    int32_t winding = 0;
    for (size_t i = cut->first; i < cut->last; i++) {
        winding += corners[i].at.x > x ? (corners[i + 1].at.y > y) - (corners[i].at.y > y) : 0;
    }
    const int32_t rise = (corners[cut->last].at.y > y) - (corners[cut->first].at.y > y);
    return winding != (rise * side > 0 ? rise : 0);
}

bool hmki_is_in_the_way(const outline_corner *corners, shortcut *cut,
                        const outline_corner *corner) {
    const hmk_vec at = corner->at;
    if ((at.x < cut->low.x) | (at.x > cut->high.x) | (at.y < cut->low.y) | (at.y > cut->high.y)) {
        return false;
    }
    const outline_corner *from = &corners[cut->first];
    const outline_corner *to = &corners[cut->last];
    const int64_t side = side_of_line(from->at, to->at, at);
    if (side < cut->least_side || side > cut->most_side) {
        return false;
    }
    if (is_same_place(at, from->at)) {
        return is_twin(corner, from) && veers_from(from, from->at, to->at);
    }
    if (is_same_place(at, to->at)) {
        return is_twin(corner, to) && veers_from(to - 1, from->at, to->at);
    }
    const int64_t ends_apart = (int64_t)(from->at.x - at.x) * (to->at.x - at.x) +
                               (int64_t)(from->at.y - at.y) * (to->at.y - at.y);
    return (side == 0 && ends_apart < 0) || ++cut->close_looks > MOST_CLOSE_LOOKS ||
           winds_round(corners, cut, corner, side);
}
