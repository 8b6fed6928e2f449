/* Turning and scaling by handles, and the pivot. */
#include "fixture.h"

#include "editor/document/sprite_query.h"

#define assert_rect(actual, ...)                                                                   \
    do {                                                                                           \
        UiRect found = (actual);                                                                   \
        assert_memory_equal(&found, (&(UiRect){__VA_ARGS__}), sizeof found);                       \
    } while (0)

static UiRect bounds_of(const char *name) {
    return sprite_bounds(document->scene, named(name));
}

/* 40 by 20 about 0,0, at 400 %. */
static void select_plank(void) {
    add_block("plank", (hmk_rect){-20, -10, 40, 20});
    begin_at_zoom(4);
    click_at(on_screen(0, 0), 0);
}

static UiPoint handle(const char *name) {
    UiRect rect = control_named(name);
    assert_false(ui_rect_is_empty(rect));
    return ui_rect_middle(rect);
}

static UiPoint moved(UiPoint point, double x, double y) {
    return (UiPoint){point.x + x, point.y + y};
}

static void drag_handle(const char *name, double x, double y) {
    drag_between(handle(name), moved(handle(name), x, y));
}

TEST(handles_wait_for_the_pointer) {
    select_plank();
    handle("handle turn");
    move_to(on_screen(60, 0));
    assert_true(ui_rect_is_empty(control_named("handle turn")));
    press_at(on_screen(0, 0));
    assert_true(ui_rect_is_empty(control_named("handle turn")));
}

TEST(a_corner_scales_about_the_pivot_as_one_step) {
    select_plank();
    drag_handle("handle top right", 80, 40);
    assert_true(named("plank")->recipe.scale == 2 && named("plank")->recipe.scale_y == 0);
    assert_rect(bounds_of("plank"), -40, -20, 80, 40);
    assert_int_equal(document->history.done, 1);
    tap('Z', WITH_CTRL);
    assert_rect(bounds_of("plank"), -20, -10, 40, 20);
}

TEST(a_side_stretches_the_sprites_own_axis) {
    select_plank();
    drag_handle("handle left", -40, 33);
    assert_rect(bounds_of("plank"), -30, -10, 60, 20);
    tap('R', 0);
    move_to(on_screen(0, 0));
    drag_handle("handle top", -40, 0);
    hmk_vecf factors = recipe_factors(&named("plank")->recipe);
    assert_true(factors.x == 1.5 && factors.y == 2);
    assert_rect(bounds_of("plank"), -20, -30, 40, 60);
}

TEST(the_stalk_turns_shift_snaps_and_escape_cancels) {
    select_plank();
    UiPoint stalk = handle("handle turn");
    UiPoint middle = camera_point(&stage->viewport.camera, (UiPoint){0, 0});
    press_at(stalk);
    move_to(moved(middle, -100, 119));
    assert_true(named("plank")->recipe.degrees == 40);
    assert_true(shows_text("40°"));
    send_key(INPUT_KEY_DOWN, NO_KEY, WITH_SHIFT);
    assert_true(named("plank")->recipe.degrees == 45);
    send_key(INPUT_KEY_UP, NO_KEY, 0);
    assert_true(named("plank")->recipe.degrees == 40);
    tap(KEY_ESCAPE, 0);
    release_at(middle);
    assert_true(named("plank")->recipe.degrees == 0);
    assert_int_equal(document->history.done, 0);

    UiPoint corner = handle("handle top right");
    press_at(corner);
    send_pointer(INPUT_MOVE, moved(corner, 24, 12), BUTTON_LEFT, WITH_SHIFT);
    assert_true(named("plank")->recipe.scale == 1.25);
}

TEST(every_selected_sprite_changes_by_as_much) {
    add_block("other", (hmk_rect){50, 50, 10, 10});
    fill_in("scale", "3");
    fill_in("rotate", "170");
    select_plank();
    tap('A', WITH_CTRL);
    drag_handle("handle bottom left", 40, 20);
    assert_true(named("plank")->recipe.scale == 0.5 && named("other")->recipe.scale == 1.5);
    drag_between(handle("handle turn"), camera_point(&stage->viewport.camera, (UiPoint){-30, 0}));
    assert_true(named("plank")->recipe.degrees == 90 && named("other")->recipe.degrees == -100);
    assert_int_equal(document->history.done, 2);
}

TEST(a_tiny_sprite_is_still_dragged_by_any_pixel) {
    add_block("dot", (hmk_rect){0, 0, 3, 3});
    begin_at_zoom(1);
    editor_select(editor, "dot");
    for (int32_t i = 0; i < 9; i++) {
        drag_between(on_screen(i % 3, i / 3), on_screen(i % 3 + 7, i / 3));
        assert_at("dot", 7, 0);
        tap('Z', WITH_CTRL);
    }
}

TEST(the_pivot_that_is_shown_stays_put) {
    select_plank();
    click_on("Keep proportions");
    fill_in("scale x", "2");
    fill_in("scale y", "0.5");
    assert_rect(bounds_of("plank"), -40, -5, 80, 10);
    click_on("Keep proportions");
    fill_in("scale", "4");
    assert_rect(bounds_of("plank"), -80, -10, 160, 20);
    click_on("Keep proportions");
    fill_in("scale x", "1");
    click_on("Keep proportions");
    fill_in("pivot y", "0");
    fill_in("scale", "2");
    assert_rect(bounds_of("plank"), -40, -10, 80, 40);
}

TEST(an_origin_is_the_pivot) {
    select_plank();
    Sprite sprite = *named("plank");
    sprite.recipe.origin_mode = ORIGIN_BOTTOM;
    sprite.at = (hmk_vec){0, -10};
    assert_true(document_change(document, &sprite));
    drag_handle("handle top", 0, 80);
    assert_rect(bounds_of("plank"), -20, -10, 40, 40);
    assert_at("plank", 0, -10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(handles_wait_for_the_pointer),
        EDITOR_TEST(a_corner_scales_about_the_pivot_as_one_step),
        EDITOR_TEST(a_side_stretches_the_sprites_own_axis),
        EDITOR_TEST(the_stalk_turns_shift_snaps_and_escape_cancels),
        EDITOR_TEST(every_selected_sprite_changes_by_as_much),
        EDITOR_TEST(a_tiny_sprite_is_still_dragged_by_any_pixel),
        EDITOR_TEST(the_pivot_that_is_shown_stays_put),
        EDITOR_TEST(an_origin_is_the_pivot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
