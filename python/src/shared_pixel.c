/* The area is cut into columns wherever either mask starts a new stripe. They are searched from the
 * left, each from the top. */
#include "shared_pixel.h"

#include "pygame_mask.h"

enum {
    ROWS_AT_ONCE = 32
};

static int place_in_stripe(int64_t x) {
    return (int)((uint64_t)x % STRIPE_WIDTH);
}

static int first_bit(unsigned long word) {
    int bit = 0;
    while (!(word >> bit & 1)) {
        bit++;
    }
    return bit;
}

/* The words that hold a pixel and those below it. */
static const unsigned long *words_from(const row_source *rows, int64_t x, int64_t y, int count,
                                       unsigned long *room) {
    if (!rows->own) {
        return pygame_word_at(&rows->theirs, (int32_t)x, (int32_t)y);
    }
    for (int i = 0; i < count; i++) {
        const hmk_vec first = {(int32_t)(x - place_in_stripe(x)), (int32_t)(y + i)};
        room[i] = (unsigned long)hmk_mask_get_word(rows->own, first);
    }
    return room;
}

static bool search_column(const row_source *a, const row_source *b, const meeting *where, int64_t x,
                          int64_t width, hmk_vec *out) {
    const unsigned long inside = ULONG_MAX >> (STRIPE_WIDTH - width);
    const int a_shift = place_in_stripe(x);
    const int b_shift = place_in_stripe(x - where->x);
    unsigned long rooms[2][ROWS_AT_ONCE];
    for (int64_t y = where->top; y < where->bottom; y += ROWS_AT_ONCE) {
        const int count = (int)Py_MIN(where->bottom - y, ROWS_AT_ONCE);
        const unsigned long *a_words = words_from(a, x, y, count, rooms[0]);
        const unsigned long *b_words = words_from(b, x - where->x, y - where->y, count, rooms[1]);
        for (int i = 0; i < count; i++) {
            const unsigned long shared = inside & a_words[i] >> a_shift & b_words[i] >> b_shift;
            if (shared) {
                if (out) {
                    *out = (hmk_vec){(int32_t)x + first_bit(shared), (int32_t)(y + i)};
                }
                return true;
            }
        }
    }
    return false;
}

bool find_shared_pixel(const row_source *a, const row_source *b, const meeting *where,
                       hmk_vec *out) {
    for (int64_t x = where->left; x < where->right;) {
        const int passed = Py_MAX(place_in_stripe(x), place_in_stripe(x - where->x));
        const int64_t width = Py_MIN(STRIPE_WIDTH - passed, where->right - x);
        if (search_column(a, b, where, x, width, out)) {
            return true;
        }
        x += width;
    }
    return false;
}
