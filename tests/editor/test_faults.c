/* Faults, shown where they are, with fixes that help. */
#include "fixture.h"

#include "editor/document/edits.h"

static bool has_ring_round(UiPoint point) {
    draw_frame_now();
    for (const DrawCommand *at = frame.commands; at < frame.commands + frame.count; at++) {
        if (at->kind == DRAW_ROUND && at->color == COLOR_WARNING && ui_rect_has(at->rect, point)) {
            return true;
        }
    }
    return false;
}

static void open_specked_art(void) {
    write_two_tone("a.png", (hmk_vec){80, 80}, 0, (hmk_rect){0, 0, 30, 30}, BLUE);
    open_file("a.png");
    Sprite sprite = *named("a");
    Stroke dot = {.from = {70, 66}, .to = {70, 66}, .radius = 1, .frame = EVERY_FRAME};
    sprite.recipe.strokes = store_stroke(scene_store(document->scene), NULL, dot);
    assert_true(document_change(document, &sprite));
    tap('E', WITH_CTRL);
    click_on("PNG");
    tap(KEY_ENTER, 0);
    choose_file("specked.png");
    editor_adopt(editor, scene_create(editor_host(editor)), NULL);
    open_file("specked.png");
    editor_settle(editor);
    editor_switch(editor, "faults", true);
    editor_settle(editor);
}

TEST(a_speck_is_ringed_until_it_is_removed_or_meant) {
    open_specked_art();
    assert_true(has_ring_round(on_screen(70, 66)));
    assert_false(has_ring_round(on_screen(10, 10)));
    click_on("fix specks");
    editor_settle(editor);
    assert_int_equal(hmk_mask_count(mask_of("specked")), 900);
    assert_false(has_ring_round(on_screen(70, 66)));
    tap('Z', WITH_CTRL);
    editor_settle(editor);
    click_on("meant specks");
    editor_settle(editor);
    assert_int_equal(hmk_mask_count(mask_of("specked")), 901);
    assert_false(has_ring_round(on_screen(70, 66)));
}

TEST(a_fix_is_offered_only_if_it_helps) {
    add_block("plank", (hmk_rect){0, 0, 40, 6});
    assert_true(shows_text("fully solid"));
    assert_true(ui_rect_is_empty(control_named("fix")));
    write_two_tone("keyed.png", (hmk_vec){9, 9}, 0xFF00FFFFU, (hmk_rect){3, 3, 3, 3}, BLUE);
    open_file("keyed.png");
    click_on("fix");
    assert_int_equal(hmk_mask_count(mask_of("keyed")), 9);
}

TEST(the_list_keeps_a_files_own_name_in_view_and_can_be_widened) {
    add_block("a", (hmk_rect){0, 0, 4, 4});
    Sprite sprite = *named("a");
    sprite.name = "usr/share/games/pictures/menu/button";
    assert_true(document_change(document, &sprite));
    editor_select(editor, NULL);
    assert_true(shows_text("button"));
    assert_false(shows_text("usr/share/games/pictures/menu/"));
    UiPoint edge = ui_rect_middle(control_named("list edge"));
    drag_between(edge, (UiPoint){edge.x + 300, edge.y});
    assert_true(shows_text("usr/share/games/pictures/menu/"));
}

TEST(an_empty_mask_is_named_in_the_view) {
    write_two_tone("faint.png", (hmk_vec){20, 20}, 0, (hmk_rect){5, 5, 10, 10}, 0x2040C028U);
    open_file("faint.png");
    editor_settle(editor);
    assert_true(shows_text("nothing here is solid"));
    click_on("fix");
    editor_settle(editor);
    assert_false(shows_text("nothing here is solid"));
}

TEST(feet_that_jump_are_underlined_on_their_frame) {
    write_strip("hero.png", "999");
    open_file("hero.png");
    click_on("cut into frames");
    Sprite sprite = *named("hero");
    Stroke feet = {.from = {0, 0}, .to = {8, 0}, .radius = 4, .frame = 1, .erase = true};
    sprite.recipe.strokes = store_stroke(scene_store(document->scene), NULL, feet);
    sprite.recipe.tags = (OwnTags){&(OwnTag){"walk", 0, 2}, 1};
    sprite.tag = "walk";
    assert_true(document_change(document, &sprite));
    editor_switch(editor, "faults", true);
    editor_settle(editor);
    UiRect line;
    assert_int_equal(count_color(COLOR_WARNING, &line), 0);
    tap('K', 0);
    editor_settle(editor);
    assert_true(count_color(COLOR_WARNING, &line) > 0);
    UiPoint sole = {0, named("hero")->at.y + hmk_mask_bounds(mask_of("hero")).y};
    assert_true(line.y + line.h == camera_point(&stage->viewport.camera, sole).y);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(a_speck_is_ringed_until_it_is_removed_or_meant),
        EDITOR_TEST(a_fix_is_offered_only_if_it_helps),
        EDITOR_TEST(the_list_keeps_a_files_own_name_in_view_and_can_be_widened),
        EDITOR_TEST(an_empty_mask_is_named_in_the_view),
        EDITOR_TEST(feet_that_jump_are_underlined_on_their_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
