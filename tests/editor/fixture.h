/* What the editor's tests share: a fresh editor in an empty working folder, and simple art. */
#ifndef FIXTURE_H
#define FIXTURE_H

#include "driver.h"
#include "scratch.h"

#define EDITOR_TEST(test) cmocka_unit_test_setup_teardown(test, fixture_start, fixture_stop)

#define BLUE 0x2040C0FFU
#define HIGHLIGHT 0xFF2D55FFU

int fixture_start(void **state);
int fixture_stop(void **state);

/** An image in one colour, with a rectangle in another. Rows count from the bottom. */
void write_two_tone(const char *path, hmk_vec size, Color around, hmk_rect core, Color inside);

/** A strip of 12x12 frames, one for each digit: a figure that is 4 wide and that many high. */
void write_strip(const char *path, const char *heights);

/** Adds NAME.png, a solid block, at a place. */
void add_block(const char *name, hmk_rect rect);

/** Starts the history here, and shows the world's 0,0 in the middle at this zoom. */
void begin_at_zoom(double zoom);

const Sprite *named(const char *name);
const hmk_mask *mask_of(const char *name);

/** The N of the window's title. */
int64_t title_count(void);

/** How many pixels right of the list have this colour in a new frame, and the rectangle round them.
 */
int64_t count_color(Color color, UiRect *bounds);

#define assert_at(name, at_x, at_y)                                                                \
    do {                                                                                           \
        assert_int_equal(named(name)->at.x, at_x);                                                 \
        assert_int_equal(named(name)->at.y, at_y);                                                 \
    } while (0)

/** The message on show is an error, or a note, that holds these words, as assert_says has them. */
void assert_message(bool is_error, const char *text);

#endif
