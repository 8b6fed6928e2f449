/* Fields and menus without the pointer, and what stays in view. */
#include "fixture.h"

static bool is_in(const char *field) {
    return ui_is_typing_in(&panels->ui, field);
}

TEST(tab_walks_the_fields_and_digits_stay_in_them) {
    add_block("a", (hmk_rect){0, 0, 10, 10});
    assert_true(ui_rect_is_empty(editor_typing_place(editor)));
    click_on("alpha");
    type_text("9");
    tap(KEY_TAB, 0);
    tap('2', 0);
    type_text("2");
    UiRect field = control_named("grow");
    UiRect place = editor_typing_place(editor);
    assert_memory_equal(&place, &field, sizeof place);
    tap(KEY_TAB, WITH_SHIFT);
    assert_true(is_in("alpha"));
    assert_string_equal(panels->ui.typing.text, "9");
    assert_int_equal(named("a")->recipe.grow, 2);
    assert_int_equal(stage->view.mode, VIEW_ART);
    tap(KEY_ESCAPE, 0);
    assert_true(ui_rect_is_empty(editor_typing_place(editor)));
}

TEST(tab_goes_round_and_scrolls_each_field_into_view) {
    editor_resize(editor, 900, 400, 1);
    add_block("a", (hmk_rect){0, 0, 10, 10});
    click_on("alpha");
    for (unsigned way = 0; way <= WITH_SHIFT; way++) {
        int steps = 0;
        do {
            tap(KEY_TAB, way);
            draw_frame_now();
            UiRect place = editor_typing_place(editor);
            UiRect view = panels->inspector.view;
            assert_true(place.h > 0 && place.y >= view.y && place.y + place.h <= view.y + view.h);
        } while (!is_in("alpha") && ++steps < 100);
        assert_in_range(steps, 12, 99);
    }
    assert_int_equal(document->history.done, 1);
}

TEST(menus_take_the_arrows) {
    add_block("a", (hmk_rect){0, 0, 10, 10});
    tap('E', WITH_ALT);
    assert_int_equal(panels->menu, MENU_EDIT);
    tap(KEY_LEFT, 0);
    tap(KEY_LEFT, 0);
    assert_int_equal(panels->menu, MENU_DEMOS);
    tap(KEY_LEFT, 0);
    tap(KEY_DOWN, 0);
    tap(KEY_DOWN, 0);
    tap(KEY_UP, 0);
    tap(KEY_ENTER, 0);
    assert_int_equal(stage->view.mode, VIEW_MASK);
    assert_false(panels_are_modal(panels));
    assert_at("a", 0, 0);
}

TEST(the_arrows_pass_what_cannot_run_and_scroll_a_long_menu) {
    editor_resize(editor, 900, 400, 1);
    add_block("a", (hmk_rect){0, 0, 10, 10});
    begin_at_zoom(2);
    click_on("Edit");
    tap(KEY_DOWN, 0);
    tap(KEY_ENTER, 0);
    assert_int_equal(document->selection.count, 1);
    click_on("Edit");
    assert_true(ui_rect_is_empty(control_named("menu reset-recipe")));
    tap(KEY_UP, 0);
    assert_false(ui_rect_is_empty(control_named("menu reset-recipe")));
}

TEST(a_tools_controls_stay_in_view) {
    editor_resize(editor, 900, 500, 1);
    open_file(DEMO_PATH);
    tap('B', 0);
    UiRect before = control_named("radius");
    move_to(ui_rect_middle(control_named("Mask")));
    editor_input(editor, &(InputEvent){.kind = INPUT_WHEEL, .wheel = -30});
    assert_true(ui_rect_is_empty(control_named("Mask")));
    UiRect after = control_named("radius");
    assert_true(before.h > 0);
    assert_memory_equal(&before, &after, sizeof before);
}

TEST(shift_f_fits_the_selection) {
    add_block("far", (hmk_rect){5000, 0, 10, 10});
    add_block("near", (hmk_rect){0, 0, 20, 20});
    tap('F', 0);
    assert_true(stage->viewport.camera.zoom < 1);
    tap('F', WITH_SHIFT);
    UiRect seen;
    count_color(BLUE, &seen);
    assert_true(stage->viewport.camera.zoom == 16 && seen.w > 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(tab_walks_the_fields_and_digits_stay_in_them),
        EDITOR_TEST(tab_goes_round_and_scrolls_each_field_into_view),
        EDITOR_TEST(menus_take_the_arrows),
        EDITOR_TEST(the_arrows_pass_what_cannot_run_and_scroll_a_long_menu),
        EDITOR_TEST(a_tools_controls_stay_in_view),
        EDITOR_TEST(shift_f_fits_the_selection),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
