/* What is drawn, and where. */
#include "fixture.h"

#include "editor/stage/marks.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

TEST(the_overlay_sits_exactly_on_the_art) {
    add_block("a", (hmk_rect){3, -5, 16, 16});
    begin_at_zoom(8);
    editor_switch(editor, "guides", false);
    UiRect art;
    assert_int_equal(count_color(BLUE, &art), 128 * 128);
    Color *before = paint_frame_now();
    stage->view.mode = VIEW_BOTH;
    Color *after = paint_frame_now();
    UiRect view = stage->viewport.rect;
    for (size_t i = 0; i < (size_t)1280 * 1100; i++) {
        UiPoint at = {(double)(i % 1280), floor((double)i / 1280)};
        assert_true(!ui_rect_has(view, at) || (before[i] != after[i]) == ui_rect_has(art, at));
    }
    assert_true(art.w == 128 && art.h == 128);
    free(before);
    free(after);
}

TEST(the_highlight_is_the_counted_pixels_under_any_marks) {
    static const char *const layers[] = {"boxes", "dim", "both", "method-boxes", "method-circle"};
    open_file(DEMO_PATH);
    for (size_t i = 0; i < sizeof layers / sizeof layers[0]; i++) {
        editor_run(editor, layers[i]);
    }
    const Sprite *a = named("penguin");
    const Sprite *b = named("imp");
    hmk_rect shared = hmk_overlap_bounds(mask_of("penguin"), a->at, mask_of("imp"), b->at);
    assert_true(title_count() > 0);
    for (int zoom = 1; zoom <= 3; zoom += 2) {
        editor_look(editor, zoom, &(hmk_vec){shared.x, shared.y + shared.h / 2});
        UiRect seen;
        UiRect wanted = camera_rect(&stage->viewport.camera, world_rect(shared, (hmk_vec){0, 0}));
        assert_int_equal(count_color(HIGHLIGHT, &seen), title_count() * zoom * zoom);
        assert_memory_equal(&seen, &wanted, sizeof seen);
    }
    tap('D', WITH_SHIFT);
    UiRect seen;
    assert_int_equal(count_color(HIGHLIGHT, &seen), 0);
    assert_int_equal(count_color(mark_highlight_color(&stage->view), &seen), title_count() * 9);
}

TEST(the_wheel_zooms_about_the_pointer_in_whole_steps) {
    add_block("a", (hmk_rect){0, 0, 40, 40});
    begin_at_zoom(1);
    UiPoint pointer = on_screen(17, 23);
    move_to(pointer);
    for (int i = 0; i < 20; i++) {
        editor_input(editor, &(InputEvent){.kind = INPUT_WHEEL, .wheel = 1});
        assert_true(stage->viewport.camera.zoom == floor(stage->viewport.camera.zoom));
        assert_int_equal(camera_pixel(&stage->viewport.camera, pointer).x, 17);
        assert_int_equal(camera_pixel(&stage->viewport.camera, pointer).y, 23);
    }
    assert_true(stage->viewport.camera.zoom == MAX_ZOOM);
    send_key(INPUT_KEY_DOWN, KEY_SPACE, 0);
    drag_between(pointer, (UiPoint){pointer.x - 128, pointer.y});
    assert_int_equal(camera_pixel(&stage->viewport.camera, pointer).x, 19);
    assert_at("a", 0, 0);
    tap('F', 0);
    UiRect seen;
    assert_int_equal(count_color(BLUE, &seen) > 0 && seen.w == seen.h && seen.w > 600, true);
}

TEST(the_map_holds_the_cardinal_and_a_click_moves_there) {
    open_file("builtin:heart.png");
    open_file("builtin:key.png");
    tap('M', 0);
    editor_settle(editor);
    const CollisionMap *map = &probes->map;
    assert_int_equal(map->step, 1);
    hmk_vec a = named("heart")->at;
    for (int32_t cell = 0; cell < map->columns * map->rows; cell += 7) {
        hmk_vec at = {a.x + map->positions.x + cell % map->columns,
                      a.y + map->positions.y + cell / map->columns};
        click_at(on_screen(at.x + map->handle.x, at.y + map->handle.y), 0);
        assert_at("key", at.x, at.y);
        assert_int_equal(title_count(), map->counts[cell]);
    }
    assert_true(map->peak > 20);
}

TEST(a_large_map_is_made_in_slices) {
    add_block("a", (hmk_rect){0, 0, 2000, 2000});
    add_block("b", (hmk_rect){900, 0, 2000, 2000});
    tap('M', 0);
    wait_for(PLAY_STEP);
    assert_true(probes->map.done > 0 && collision_map_is_unfinished(&probes->map));
    assert_true(editor_wait(editor) == 0);
    assert_true(shows_text("% done") && shows_text("sampled every"));
}

TEST(the_bit_view_shifts_b_under_a) {
    add_block("a", (hmk_rect){0, 0, 40, 4});
    add_block("b", (hmk_rect){35, 1, 10, 4});
    tap('T', 0);
    move_to(on_screen(33, 2));
    BitRow row = probes->bits;
    assert_int_equal(row.a_word, 1);
    assert_int_equal(row.a, 0xFF);
    assert_int_equal(row.b_word, -1);
    assert_int_equal(row.b >> 32, 0x3FF);
    assert_int_equal(row.shift, 29);
    assert_int_equal(row.shared, 0xF8);
    assert_true(shows_text("AND: 5 px") && shows_text("000000F8"));
    move_to(on_screen(33, 0));
    assert_true(shows_text("AND: 0 px"));
}

TEST(no_label_is_cut_in_a_small_window) {
    static const char *const steps[] = {"demo-sprites", "bits",       "map",
                                        "paint",        "demo-hills", "demo-swarm",
                                        "select-next",  "export",     "help"};
    editor_resize(editor, 960, 600, 1);
    for (size_t i = 0; i < sizeof steps / sizeof steps[0]; i++) {
        assert_true(editor_run(editor, steps[i]));
        for (int scrolled = 0; scrolled < 3; scrolled++) {
            panels->inspector.offset = panels->dialog_scroll.offset = 400 * scrolled;
            draw_frame_now();
            for (size_t j = 0; j < frame.count; j++) {
                const DrawCommand *line = &frame.commands[j];
                const char *cut =
                    line->kind == DRAW_TEXT ? strstr(line->as.text.string, "…") : NULL;
                if (cut && cut[strlen("…")]) {
                    fail_msg("after %s: %s", steps[i], line->as.text.string);
                }
            }
        }
    }
}

/* The actions on a hitbox's shapes share their keys with those on a recipe, and come first. */
static int count_takers(Shortcut keys, bool of_hitboxes) {
    int count = 0;
    for (const ActionGroup *const *group = action_groups; *group; group++) {
        bool is_apart = *group == (of_hitboxes ? &recipe_actions : &hitbox_actions);
        for (size_t i = 0; i < 2 * (*group)->count && !is_apart; i++) {
            Shortcut other = (*group)->actions[i / 2].keys[i % 2];
            count += other.key == keys.key && other.modifiers == keys.modifiers;
        }
    }
    return count;
}

TEST(help_lists_every_key_and_none_is_taken_twice) {
    tap(KEY_F1, 0);
    for (const ActionGroup *const *group = action_groups; *group; group++) {
        for (const Action *action = (*group)->actions; action < (*group)->actions + (*group)->count;
             action++) {
            assert_ptr_equal(action_named(action->name), action);
            for (int i = 0; i < 2 && action->keys[i].key; i++) {
                assert_int_equal(count_takers(action->keys[i], *group == &hitbox_actions), 1);
                assert_true(shows_text(action->label) &&
                            shows_text(action_keys(action, true).text));
            }
        }
    }
}

TEST(an_idle_editor_asks_for_no_frames) {
    static const char *const demos[] = {"demo-sprites", "demo-hills", "demo-square"};
    for (size_t i = 0; i < sizeof demos / sizeof demos[0]; i++) {
        editor_run(editor, demos[i]);
        wait_for(3);
        draw_frame_now();
        wait_for(1);
        assert_false(editor_needs_draw(editor));
        editor_tick(editor, stage->now + editor_wait(editor) + 0.001);
        assert_true(editor_wait(editor) > 0.2);
    }
}

TEST(a_tooltip_comes_after_a_pause) {
    move_to(ui_rect_middle(control_named("mask")));
    assert_false(shows_text("Show the pixels that collide"));
    wait_for(0.6);
    assert_true(editor_needs_draw(editor));
    assert_true(shows_text("Show the pixels that collide  (2)"));
}

TEST(a_menu_takes_the_click_that_closes_it) {
    add_block("a", (hmk_rect){0, 0, 10, 10});
    begin_at_zoom(4);
    click_on("View");
    click_at(on_screen(5, 5), 0);
    assert_null(document_primary(document));
    send_pointer(INPUT_PRESS, on_screen(5, 5), BUTTON_RIGHT, 0);
    click_on("menu flip-x");
    assert_true(named("a")->recipe.flip_x);
    assert_false(panels_are_modal(panels));
}

static bool stop_the_work(const char *label, int64_t done, int64_t total, void *calls) {
    (void)label, (void)done, (void)total;
    ++*(int *)calls;
    return false;
}

TEST(art_that_is_stopped_stays_stopped) {
    open_file("builtin:hills.png");
    fill_in("rotate", "30");
    int calls = 0;
    editor_host(editor)->progress = (Progress){stop_the_work, &calls};
    draw_frame_now();
    draw_frame_now();
    editor_host(editor)->progress = (Progress){NULL, NULL};
    assert_int_equal(calls, 1);
    assert_int_equal(stage_view_mode(stage), VIEW_MASK);
    assert_message(false, "cancelled");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(the_overlay_sits_exactly_on_the_art),
        EDITOR_TEST(the_highlight_is_the_counted_pixels_under_any_marks),
        EDITOR_TEST(the_wheel_zooms_about_the_pointer_in_whole_steps),
        EDITOR_TEST(the_map_holds_the_cardinal_and_a_click_moves_there),
        EDITOR_TEST(a_large_map_is_made_in_slices),
        EDITOR_TEST(the_bit_view_shifts_b_under_a),
        EDITOR_TEST(no_label_is_cut_in_a_small_window),
        EDITOR_TEST(help_lists_every_key_and_none_is_taken_twice),
        EDITOR_TEST(an_idle_editor_asks_for_no_frames),
        EDITOR_TEST(art_that_is_stopped_stays_stopped),
        EDITOR_TEST(a_tooltip_comes_after_a_pause),
        EDITOR_TEST(a_menu_takes_the_click_that_closes_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
