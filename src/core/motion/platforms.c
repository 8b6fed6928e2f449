/* The ledge near the body's feet is drawn into a view, turned so that its up is +y. A platform is
 * then traced from each pixel of the ledge's top that the feet have entered, and from each place
 * where the top runs into another part. */
#include "core/motion/platforms.h"

#include "core/shape/drawing.h"

enum {
    VIEW_WORDS = 4,
    VIEW_COLUMNS = 64 * VIEW_WORDS,
    /* These two count from the body's lowest pixel. */
    MOST_ROWS_ABOVE = DEEPEST_IN_PLATFORM + STEEPEST_RISE,
    MOST_ROWS_BELOW = WINDOW_ROWS - MOST_ROWS_ABOVE,
    /* A buried platform takes its slope from the columns before it, and needs a few of them. */
    SLOPE_COLUMNS = 24,
    FEWEST_SLOPE_COLUMNS = 3,
    LONGEST_PERIOD = 8,
    /* These stand in for a height. */
    NO_SOLE = 1 << 14,
    ENDS = -1,
    RUNS_INTO_SOLID = -2
};

typedef struct {
    wide_vec up, across;
    wide_vec corner; /* in the turned world */
    int rows;
    uint64_t bits[WINDOW_ROWS][VIEW_WORDS];
} upright_view;

typedef struct {
    int first, end; /* its columns */
    int16_t heights[VIEW_COLUMNS];
} platform_line;

typedef struct {
    upright_view view;
    int16_t soles[VIEW_COLUMNS]; /* the body's lowest pixel in each column, after the move */
    wide_vec move;
    int first, end; /* the columns that the body is in, before or after */
    int64_t most;
    platform_line line; /* the last that was traced */
    platform_entry entry;
} platform_search;

static wide_vec turned_upright(const upright_view *view, wide_vec pixel) {
    return (wide_vec){vec_dot(pixel, view->across), vec_dot(pixel, view->up)};
}

static wide_vec turned_back(const upright_view *view, wide_vec pixel) {
    return vec_plus(vec_times(view->across, pixel.x), vec_times(view->up, pixel.y));
}

static wide_box box_between(wide_vec a, wide_vec b) {
    return box_swept((wide_box){a.x, a.y, a.x + 1, a.y + 1}, vec_minus(b, a));
}

static wide_box upright_box(const upright_view *view, wide_box box) {
    return box_between(turned_upright(view, (wide_vec){box.x0, box.y0}),
                       turned_upright(view, (wide_vec){box.x1 - 1, box.y1 - 1}));
}

static void set_bits_sideways(upright_view *view, wide_vec first, uint64_t word) {
    for (; word; word &= word - 1) {
        const wide_vec pixel = {first.x + lowest_bit(word), first.y};
        const wide_vec at = vec_minus(turned_upright(view, pixel), view->corner);
        view->bits[at.y][at.x / 64] |= (uint64_t)1 << at.x % 64;
    }
}

static void draw_upright(upright_view *view, const placed_shape *shape) {
    const wide_vec last = vec_plus(view->corner, (wide_vec){VIEW_COLUMNS - 1, view->rows - 1});
    const wide_box area = box_between(turned_back(view, view->corner), turned_back(view, last));
    uint64_t words[WINDOW_WORDS];
    const bit_window window = drawn_shape(shape, area, words);
    memset(view->bits, 0, (size_t)view->rows * sizeof *view->bits);
    for (int64_t x = area.x0; x < area.x1; x += 64) {
        const uint64_t *word = window_word(&window, x, area.y0);
        for (int64_t y = area.y0; y < area.y1; y++, word++) {
            if (view->up.y != 0) {
                view->bits[y * view->up.y - view->corner.y][(x - area.x0) / 64] = *word;
            } else {
                set_bits_sideways(view, (wide_vec){x, y}, *word);
            }
        }
    }
}

static bool is_solid(const upright_view *view, int x, int y) {
    return x >= 0 && x < VIEW_COLUMNS && y >= 0 && y < view->rows &&
           (view->bits[y][x / 64] >> x % 64 & 1) != 0;
}

static bool is_top(const upright_view *view, int x, int y) {
    return y + 1 < view->rows && is_solid(view, x, y) && !is_solid(view, x, y + 1);
}

/* Where the top at (x, y) goes on in the next column to one side: a height, ENDS, or
 * RUNS_INTO_SOLID at a wall or under an overhang. */
static int next_top(const upright_view *view, int x, int y, int side) {
    if (is_solid(view, x + side, y + 1)) {
        for (int next = y + 1; next <= y + STEEPEST_RISE && !is_solid(view, x, next + 1); next++) {
            if (!is_solid(view, x + side, next + 1)) {
                return next;
            }
        }
        return RUNS_INTO_SOLID;
    }
    for (int next = y; next >= y - STEEPEST_RISE; next--) {
        if (is_solid(view, x + side, next)) {
            return next;
        }
        if (!is_solid(view, x, next)) {
            break;
        }
    }
    return ENDS;
}

/* A straight line in pixels repeats its steps: one that rises 1 in 3 does so every 3 columns. This
 * finds the period that holds longest, looking back from the line's end at column `x`. */
static int period_of_steps(const platform_line *line, int x, int side) {
    const int steps = min32(line->end - line->first - 1, SLOPE_COLUMNS);
    int rises[SLOPE_COLUMNS];
    for (int i = 0; i < steps; i++) {
        rises[i] = line->heights[x - side * i] - line->heights[x - side * (i + 1)];
    }
    int best = 1;
    int most_repeated = 0;
    for (int period = 1; period <= LONGEST_PERIOD; period++) {
        int repeated = 0;
        while (repeated + period < steps && rises[repeated] == rises[repeated + period]) {
            repeated++;
        }
        if (repeated > most_repeated) {
            best = period;
            most_repeated = repeated;
        }
    }
    return best;
}

/* Lengthens the line towards one side, as far as the column `last`. Returns true if it stopped at a
 * solid because it may not be buried. */
static bool extend_line(const upright_view *view, platform_line *line, int side, int last,
                        bool may_be_buried) {
    int period = 0; /* while it is buried */
    for (int x = side > 0 ? line->end - 1 : line->first; x != last; x += side) {
        int next = next_top(view, x, line->heights[x], side);
        if (next == RUNS_INTO_SOLID && period == 0) {
            if (!may_be_buried) {
                return true;
            }
            period = period_of_steps(line, x, side);
        }
        if (period > 0) {
            const int before = x - side * period;
            const int straight_on =
                line->heights[x] + line->heights[before + side] - line->heights[before];
            next = is_solid(view, x + side, straight_on) ? straight_on : next;
        }
        if (next < 0) {
            break;
        }
        line->heights[x + side] = (int16_t)next;
        line->first -= side < 0;
        line->end += side > 0;
        period = is_top(view, x + side, next) ? 0 : period;
    }
    return false;
}

/* Traces the platform through a pixel of the top, over the body's columns and one more. Returns
 * false for the bottom of a small hole, which is no platform. */
static bool trace_platform(platform_search *search, int x, int y) {
    platform_line *line = &search->line;
    const int leftmost = max32(min32(x - SLOPE_COLUMNS, search->first - 1), 0);
    const int rightmost = min32(max32(x + SLOPE_COLUMNS, search->end), VIEW_COLUMNS - 1);
    line->first = x;
    line->end = x + 1;
    line->heights[x] = (int16_t)y;
    const bool left_is_walled = extend_line(&search->view, line, -1, leftmost, false);
    const bool right_is_walled = extend_line(&search->view, line, 1, rightmost, false);
    if ((left_is_walled || right_is_walled) && line->end - line->first < FEWEST_SLOPE_COLUMNS) {
        return false;
    }
    extend_line(&search->view, line, -1, leftmost, true);
    extend_line(&search->view, line, 1, rightmost, true);
    return true;
}

static int64_t sole_before_move(const platform_search *search, int x) {
    const int64_t column = x + search->move.x;
    return column >= 0 && column < VIEW_COLUMNS ? search->soles[column] - search->move.y : NO_SOLE;
}

static void try_platform(platform_search *search, int x, int y) {
    const platform_line *line = &search->line;
    if (!trace_platform(search, x, y)) {
        return;
    }
    int64_t depth = 0;
    bool was_floor = false;
    for (x = max32(line->first, search->first); x < min32(line->end, search->end); x++) {
        if (line->heights[x] >= sole_before_move(search, x)) {
            return;
        }
        was_floor |= line->heights[x] + 1 == sole_before_move(search, x);
        depth = max64(depth, line->heights[x] - search->soles[x] + 1);
    }
    if (depth == 0 || depth > search->most) {
        return;
    }
    const int near_end = search->move.x > 0 ? line->first : line->end - 1;
    search->entry.depths = depths_joined(search->entry.depths, (platform_depths){depth, depth});
    search->entry.blocks |=
        was_floor || (depth <= STEEPEST_RISE && line->heights[near_end] < search->soles[near_end]);
}

static void try_entered_tops(platform_search *search) {
    const platform_line *line = &search->line;
    for (int x = search->first; x < search->end; x++) {
        const int64_t end = min64(min64(search->soles[x] + search->most, search->view.rows),
                                  sole_before_move(search, x));
        for (int y = search->soles[x]; y < end; y++) {
            const bool was_tried = x >= line->first && x < line->end && line->heights[x] == y;
            if (!was_tried && is_top(&search->view, x, y)) {
                try_platform(search, x, y);
            }
        }
    }
}

/* Each bit with its two neighbours. Those at the word's ends may have one in the next word. */
static uint64_t with_neighbours(uint64_t word) {
    return word | word << 1 | word >> 1 | 1 | (uint64_t)1 << 63;
}

/* A top can run into a solid only where the two rows above it both have a pixel next to it. */
static void try_buried_tops(platform_search *search) {
    const upright_view *view = &search->view;
    for (int y = 0; y + 2 < view->rows; y++) {
        for (int i = 0; i < VIEW_WORDS; i++) {
            uint64_t tops = view->bits[y][i] & ~view->bits[y + 1][i] &
                            with_neighbours(view->bits[y + 1][i]) &
                            with_neighbours(view->bits[y + 2][i]);
            for (; tops; tops &= tops - 1) {
                const int x = 64 * i + lowest_bit(tops);
                if ((x < search->end && next_top(view, x, y, 1) == RUNS_INTO_SOLID) ||
                    (x >= search->first && next_top(view, x, y, -1) == RUNS_INTO_SOLID)) {
                    try_platform(search, x, y);
                }
            }
        }
    }
}

static void find_soles(platform_search *search, const placed_shape *moved) {
    draw_upright(&search->view, moved);
    for (int x = 0; x < VIEW_COLUMNS; x++) {
        search->soles[x] = NO_SOLE;
    }
    for (int i = 0; i < VIEW_WORDS; i++) {
        uint64_t seen = 0;
        for (int y = 0; y < search->view.rows; seen |= search->view.bits[y++][i]) {
            for (uint64_t fresh = search->view.bits[y][i] & ~seen; fresh; fresh &= fresh - 1) {
                search->soles[64 * i + lowest_bit(fresh)] = (int16_t)y;
            }
        }
    }
}

/* On a slope, a platform drops as far below the feet as the body is wide. Returns the body's bounds
 * in the view. */
static wide_box aim_view(upright_view *view, const obstacle *ledge, const placed_shape *moved) {
    view->up = widen(ledge->one_way);
    view->across = (wide_vec){abs64(view->up.y), abs64(view->up.x)};
    const wide_box body = upright_box(view, hmki_exact_bounds(moved));
    const int64_t width = body.x1 - body.x0;
    const wide_box middle =
        width <= VIEW_COLUMNS ? body : box_shared(body, upright_box(view, ledge->shape.bounds));
    const int64_t below = min64(width + SLOPE_COLUMNS, MOST_ROWS_BELOW);
    view->corner =
        (wide_vec){middle.x0 + (middle.x1 - middle.x0) / 2 - VIEW_COLUMNS / 2, body.y0 - below};
    view->rows = (int)(below + min64(body.y1 - body.y0 + STEEPEST_RISE, MOST_ROWS_ABOVE));
    return box_counted_from(body, view->corner);
}

HMKI_NOINLINE platform_entry hmki_enter_platforms(const obstacle *ledge, const placed_shape *body,
                                                  wide_vec move, int64_t most) {
    const placed_shape moved = shape_moved(body, move);
    platform_search search;
    const wide_box bounds = aim_view(&search.view, ledge, &moved);
    search.move = turned_upright(&search.view, move);
    const wide_box swept = box_swept(bounds, vec_times(search.move, -1));
    search.first = (int)clamp64(swept.x0, 0, VIEW_COLUMNS);
    search.end = (int)clamp64(swept.x1, 0, VIEW_COLUMNS);
    search.most = min64(most, bounds.y1 - bounds.y0);
    search.line.first = search.line.end = 0;
    search.entry = (platform_entry){0};
    find_soles(&search, &moved);
    draw_upright(&search.view, &ledge->shape);
    try_entered_tops(&search);
    try_buried_tops(&search);
    return search.entry;
}
