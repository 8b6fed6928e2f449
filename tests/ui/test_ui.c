/* Text, typing and scrolling, apart from any editor. */
#include "scratch.h"
#include "ui/ui.h"

#include <string.h>

static Ui ui;
static DrawList list;
static const UiRect box = {0, 0, 100, 20};

static double ten_a_byte(void *user, FontStyle style, const char *text) {
    (void)user;
    (void)style;
    return 10 * (double)strlen(text);
}

static int start(void **state) {
    (void)state;
    ui = (Ui){.font = {ten_a_byte, NULL}, .scale = 1};
    draw_begin(&list, 200, 200);
    ui_begin(&ui, (UiPoint){200, 200}, 0, NULL, &list);
    return 0;
}

static int stop(void **state) {
    (void)state;
    draw_list_free(&list);
    return 0;
}

static void begin_event(InputEvent event) {
    ui_begin(&ui, (UiPoint){200, 200}, 0, &event, NULL);
}

TEST(only_whole_printable_characters_show) {
    char out[16];
    text_to_line(out, sizeof out, "a\n\xFF\xC0\x80\xED\xA0\x80é");
    assert_string_equal(out, "a ??????é");
    text_to_line(out, 5, "ab日");
    assert_string_equal(out, "ab");
    assert_string_equal(number_grouped(-1234567).text, "-1,234,567");
    assert_string_equal(number_grouped(999).text, "999");
}

TEST(long_text_keeps_its_ends_or_wraps) {
    ui_text(&ui, box, FONT_BODY, ALIGN_LEFT, COLOR_TEXT, "player_walk_07");
    assert_string_equal(list.commands[list.count - 1].as.text.string, "playe…07");
    UiRect area = {0, 0, 100, 200};
    size_t first = list.count;
    ui_paragraph(&ui, &area, COLOR_TEXT, "one two three unbreakableword");
    static const char *const lines[] = {"one two", "three", "unbreakabl", "eword"};
    assert_int_equal(list.count - first, 4);
    for (size_t i = 0; i < 4; i++) {
        assert_string_equal(list.commands[first + i].as.text.string, lines[i]);
    }
}

TEST(a_field_edits_by_characters) {
    static const InputEvent events[] = {
        {.kind = INPUT_KEY_DOWN, .key = KEY_END},       {.kind = INPUT_KEY_DOWN, .key = KEY_LEFT},
        {.kind = INPUT_KEY_DOWN, .key = KEY_BACKSPACE}, {.kind = INPUT_TEXT, .text = "ü"},
        {.kind = INPUT_KEY_DOWN, .key = KEY_HOME},      {.kind = INPUT_KEY_DOWN, .key = KEY_DELETE},
        {.kind = INPUT_KEY_DOWN, .key = KEY_ENTER}};
    char text[32] = "éa日本";
    ui_focus(&ui, "name", text);
    for (size_t i = 0; i < 7; i++) {
        begin_event(events[i]);
        assert_int_equal(ui_field(&ui, box, "name", text, sizeof text, NULL), i == 6);
        assert_int_equal(ui.event.kind, INPUT_NONE);
    }
    assert_string_equal(text, "aü本");
}

TEST(a_typed_number_is_kept_in_range) {
    static const struct {
        const char *text;
        double value;
    } cases[] = {{"2,5", 2.5}, {" -3.25 ", -3.25}, {"900", 10}, {"nan", 1}, {"1.2.3", 1},
                 {"", 1},      {"-", 1},           {"+4", 4}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        double value = 1;
        ui_focus(&ui, "number", cases[i].text);
        begin_event((InputEvent){.kind = INPUT_KEY_DOWN, .key = KEY_ENTER});
        ui_number(&ui, box, (UiRange){.name = "number", .low = -10, .high = 10}, &value);
        assert_true(value == cases[i].value);
    }
}

static void scroll_by(UiScroll *scroll, InputEvent event) {
    begin_event(event);
    UiRect area = ui_scroll_begin(&ui, scroll, (UiRect){0, 0, 100, 100});
    ui_cut_top(&area, 400);
    ui_scroll_end(&ui, scroll, "bar", area);
    ui_end(&ui);
}

TEST(scrolling_stops_at_the_ends) {
    UiScroll scroll = {0};
    scroll_by(&scroll, (InputEvent){.kind = INPUT_MOVE, .at = {50, 50}});
    scroll_by(&scroll, (InputEvent){.kind = INPUT_WHEEL, .wheel = -100});
    assert_true(scroll.offset == 300);
    scroll_by(&scroll, (InputEvent){.kind = INPUT_PRESS, .at = {96, 5}});
    assert_true(scroll.offset == 300);
    scroll_by(&scroll, (InputEvent){.kind = INPUT_MOVE, .at = {500, 900}});
    assert_true(scroll.offset == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(only_whole_printable_characters_show, start, stop),
        cmocka_unit_test_setup_teardown(long_text_keeps_its_ends_or_wraps, start, stop),
        cmocka_unit_test_setup_teardown(a_field_edits_by_characters, start, stop),
        cmocka_unit_test_setup_teardown(a_typed_number_is_kept_in_range, start, stop),
        cmocka_unit_test_setup_teardown(scrolling_stops_at_the_ends, start, stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
