/* Picking, dragging, selecting and arranging. */
#include "fixture.h"

#include "scene/scene_overlaps.h"

static void two_blocks(void) {
    add_block("a", (hmk_rect){0, 0, 10, 10});
    add_block("b", (hmk_rect){20, 0, 10, 10});
    begin_at_zoom(4);
}

TEST(a_click_on_a_halo_misses) {
    write_two_tone("glow.png", (hmk_vec){12, 12}, draw_with_alpha(BLUE, 20), (hmk_rect){4, 4, 4, 4},
                   BLUE);
    open_file("glow.png");
    begin_at_zoom(8);
    assert_int_equal(hmk_mask_count(mask_of("glow")), 16);
    for (int32_t y = -1; y <= 12; y++) {
        for (int32_t x = -1; x <= 12; x++) {
            editor_select(editor, NULL);
            click_at(on_screen(x, y), 0);
            assert_int_equal(document_primary(document) != NULL,
                             x >= 4 && x < 8 && y >= 4 && y < 8);
        }
    }
}

TEST(the_topmost_solid_pixel_is_picked) {
    add_block("under", (hmk_rect){0, 0, 12, 12});
    write_two_tone("ring.png", (hmk_vec){12, 12}, BLUE, (hmk_rect){4, 4, 4, 4}, 0);
    write_two_tone("faint.png", (hmk_vec){6, 6}, draw_with_alpha(BLUE, 40), (hmk_rect){0}, 0);
    open_file("ring.png");
    open_file("faint.png");
    scene_move(document->scene, named("ring")->id, (hmk_vec){0, 0});
    scene_move(document->scene, named("faint")->id, (hmk_vec){-20, 0});
    begin_at_zoom(8);
    click_at(on_screen(3, 4), 0);
    assert_string_equal(document_primary(document)->name, "ring");
    click_at(on_screen(4, 4), 0);
    assert_string_equal(document_primary(document)->name, "under");
    click_at(on_screen(-18, 2), 0);
    assert_string_equal(document_primary(document)->name, "faint");
}

TEST(a_drag_is_live_and_is_one_edit) {
    two_blocks();
    press_at(on_screen(27, 3));
    assert_at("b", 20, 0);
    move_to(on_screen(13, 10));
    assert_at("b", 6, 7);
    assert_int_equal(title_count(), 12);
    assert_true(shows_text("12 px"));
    release_at(on_screen(12, 10));
    assert_int_equal(title_count(), 15);
    tap('Z', WITH_CTRL);
    assert_at("b", 20, 0);
    assert_false(editor_run(editor, "undo"));
    tap('Y', WITH_CTRL);
    assert_at("b", 5, 7);
}

TEST(escape_cancels_a_drag) {
    two_blocks();
    press_at(on_screen(25, 5));
    move_to(on_screen(5, 5));
    tap(KEY_ESCAPE, 0);
    release_at(on_screen(6, 6));
    assert_at("b", 20, 0);
    assert_false(history_is_unsaved(&document->history));
}

TEST(a_drag_goes_on_outside_the_window) {
    two_blocks();
    UiPoint from = on_screen(25, 5);
    press_at(from);
    editor_input(editor, &(InputEvent){.kind = INPUT_LEAVE});
    release_at((UiPoint){from.x - 4000, from.y + 8000});
    assert_at("b", -980, 2000);
}

TEST(arrows_nudge) {
    two_blocks();
    click_at(on_screen(25, 5), 0);
    tap(KEY_LEFT, WITH_SHIFT);
    assert_int_equal(title_count(), 0);
    tap(KEY_LEFT, 0);
    tap(KEY_UP, 0);
    assert_at("b", 9, 1);
    assert_int_equal(title_count(), 9);
}

TEST(a_box_selects_several_which_move_together) {
    add_block("far", (hmk_rect){0, 40, 4, 4});
    two_blocks();
    drag_between(on_screen(-5, -5), on_screen(22, 15));
    assert_int_equal(document->selection.count, 2);
    drag_between(on_screen(5, 5), on_screen(8, -15));
    assert_at("a", 3, -20);
    assert_at("b", 23, -20);
    assert_at("far", 0, 40);
    click_at(on_screen(5, -15), WITH_SHIFT);
    tap(KEY_DELETE, 0);
    assert_null(scene_find(document->scene, "b"));
    assert_int_equal(scene_count(document->scene), 2);
}

TEST(a_solid_drag_stops_at_a_thin_wall_and_slides) {
    add_block("wall", (hmk_rect){50, -100, 1, 200});
    add_block("dot", (hmk_rect){0, 0, 2, 2});
    begin_at_zoom(2);
    click_in_menu("Edit", "solid");
    press_at(on_screen(0, 0));
    move_to(on_screen(5000, 0));
    assert_at("dot", 48, 0);
    release_at(on_screen(90, 30));
    assert_at("dot", 48, 30);
    assert_int_equal(title_count(), 0);
}

/* The crowd is selected too, and comes before the wall in any list of what is near. */
TEST(a_solid_drag_of_a_crowd_passes_no_wall) {
    add_block("dot", (hmk_rect){0, 0, 4, 4});
    for (int i = 0; i < 100; i++) {
        Sprite twin = *named("dot");
        assert_int_not_equal(scene_add(document->scene, &twin, NULL), 0);
    }
    add_block("wall", (hmk_rect){4, -100, 1, 200});
    begin_at_zoom(4);
    click_in_menu("Edit", "solid");
    drag_between(on_screen(-10, -10), on_screen(2, 10));
    assert_int_equal(document->selection.count, 101);
    drag_between(on_screen(1, 1), on_screen(41, 21));
    assert_at("dot", 0, 20);
}

TEST(a_solid_drag_keeps_the_gaps_in_a_selection) {
    static const int32_t gaps[] = {20, 2000000};
    for (size_t i = 0; i < COUNT_OF(gaps); i++) {
        int32_t apart = gaps[i];
        editor_adopt(editor, scene_create(editor_host(editor)), NULL);
        add_block("post", (hmk_rect){30, 8, 4, 4});
        add_block("stop", (hmk_rect){60, apart + 3, 1, 4});
        add_block("high", (hmk_rect){0, apart, 4, 10});
        add_block("low", (hmk_rect){0, 0, 4, 4});
        begin_at_zoom(4);
        click_in_menu("Edit", "solid");
        editor_select(editor, "high");
        editor_select(editor, "low");
        drag_between(on_screen(1, 1), on_screen(81, 1));
        assert_at("low", 56, 0);
        assert_at("high", 56, apart);
    }
}

TEST(a_solid_drag_leaves_what_it_is_stuck_in_but_no_more) {
    add_block("rock", (hmk_rect){-100, -100, 200, 200});
    add_block("wall", (hmk_rect){120, -100, 1, 200});
    add_block("dot", (hmk_rect){0, 0, 2, 2});
    begin_at_zoom(2);
    click_in_menu("Edit", "solid");
    drag_between(on_screen(0, 0), on_screen(150, 0));
    assert_at("dot", 118, 0);
}

TEST(a_key_applies_the_separation) {
    two_blocks();
    drag_between(on_screen(20, 0), on_screen(6, 7));
    click_on("Contact and separation");
    assert_true(shows_text("X 0   Y 3"));
    tap('S', 0);
    assert_at("b", 6, 10);
    assert_false(editor_run(editor, "separate"));
}

TEST(methods_that_give_a_false_hit_are_marked) {
    open_file("builtin:dot.png");
    add_block("a", (hmk_rect){18, 18, 4, 4});
    draw_frame_now();
    const Pair *pair = &probes->pair;
    assert_true(pair->hits[COLLIDER_RECTANGLE]);
    assert_false(pair->hits[COLLIDER_BOXES]);
    assert_false(pair->hits[COLLIDER_PIXELS]);
    click_on("Mask");
    click_on("Transform");
    assert_true(shows_text("false hit"));
    scene_move(document->scene, named("a")->id, (hmk_vec){10, 10});
    assert_false(shows_text("false hit"));
}

TEST(sprites_are_duplicated_reordered_hidden_and_renamed) {
    two_blocks();
    click_on("sprite 1");
    tap('D', WITH_CTRL);
    assert_int_equal(title_count(), 20);
    tap(KEY_END, 0);
    assert_ptr_equal(scene_sprite_at(document->scene, 0), document_primary(document));
    tap(KEY_PAGE_UP, 0);
    assert_ptr_equal(scene_sprite_at(document->scene, 1), document_primary(document));
    tap(KEY_F2, 0);
    type_text("twin");
    tap(KEY_ENTER, 0);
    assert_at("twin", 12, 0);
    click_on("eye 2");
    assert_int_equal(title_count(), 0);
    tap(KEY_F2, 0);
    type_text("a");
    tap(KEY_ENTER, 0);
    assert_true(document->message.is_error);
    assert_string_equal(document_primary(document)->name, "twin");
}

static void assert_order(const char *names) {
    for (size_t i = 0; names[i]; i++) {
        assert_int_equal(scene_sprite_at(document->scene, i)->name[0], names[i]);
    }
}

TEST(several_keep_their_order_at_the_front_or_the_back) {
    for (char name[] = "a"; name[0] <= 'e'; name[0]++) {
        add_block(name, (hmk_rect){0, 0, 1, 1});
    }
    begin_at_zoom(1);
    editor_select(editor, "d");
    editor_select(editor, "b");
    tap(KEY_HOME, 0);
    assert_order("acebd");
    tap(KEY_END, 0);
    assert_order("bdace");
    tap(KEY_END, 0);
    tap(KEY_PAGE_UP, 0);
    assert_order("abdce");
    assert_int_equal(document->history.done, 3);
    while (editor_run(editor, "undo")) {
    }
    assert_order("abcde");
}

TEST(files_are_laid_out_apart_and_in_sight) {
    const char *paths[] = {"builtin:imp.png",   "builtin:hills.png", "builtin:heart.png",
                           "builtin:tree.png",  "builtin:wall.png",  "builtin:knight.json",
                           "builtin:planet.png"};
    editor_open(editor, paths, 7, false);
    editor_open(editor, paths, 2, false);
    assert_int_equal(scene_count(document->scene), 9);
    assert_int_equal(scene_overlaps(document->scene).count, 0);
    for (size_t i = 0; i < 9; i++) {
        hmk_vec at = scene_sprite_at(document->scene, i)->at;
        assert_true(ui_rect_has(stage->viewport.rect, on_screen(at.x, at.y)));
    }
}

TEST(a_drop_lands_at_the_pointer_or_in_the_middle) {
    two_blocks();
    move_to(on_screen(-40, 30));
    editor_open(editor, (const char *[]){"builtin:dot.png"}, 1, true);
    assert_in_range(-named("dot")->at.x, 49, 50);
    assert_in_range(named("dot")->at.y, 20, 21);
    move_to((UiPoint){5, 5});
    editor_open(editor, (const char *[]){"builtin:square.png"}, 1, true);
    assert_at("square", -10, -10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(a_click_on_a_halo_misses),
        EDITOR_TEST(the_topmost_solid_pixel_is_picked),
        EDITOR_TEST(a_drag_is_live_and_is_one_edit),
        EDITOR_TEST(escape_cancels_a_drag),
        EDITOR_TEST(a_drag_goes_on_outside_the_window),
        EDITOR_TEST(arrows_nudge),
        EDITOR_TEST(a_box_selects_several_which_move_together),
        EDITOR_TEST(a_solid_drag_stops_at_a_thin_wall_and_slides),
        EDITOR_TEST(a_solid_drag_of_a_crowd_passes_no_wall),
        EDITOR_TEST(a_solid_drag_keeps_the_gaps_in_a_selection),
        EDITOR_TEST(a_solid_drag_leaves_what_it_is_stuck_in_but_no_more),
        EDITOR_TEST(a_key_applies_the_separation),
        EDITOR_TEST(methods_that_give_a_false_hit_are_marked),
        EDITOR_TEST(sprites_are_duplicated_reordered_hidden_and_renamed),
        EDITOR_TEST(several_keep_their_order_at_the_front_or_the_back),
        EDITOR_TEST(files_are_laid_out_apart_and_in_sight),
        EDITOR_TEST(a_drop_lands_at_the_pointer_or_in_the_middle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
