/* The origin, hitboxes, tags and slicing, by mouse and keys. */
#include "fixture.h"

#include "editor/document/sprite_query.h"
#include "scene/expectation.h"
#include "scene/file/scene_file.h"

/* Four frames of 10x10 at 0,0, all clear of a wall. */
static void strip_and_wall(void) {
    add_block("wall", (hmk_rect){14, 0, 4, 10});
    write_two_tone("strip.png", (hmk_vec){40, 10}, 0, (hmk_rect){0, 0, 40, 8}, BLUE);
    open_file("strip.png");
    fill_in("x", "0");
    fill_in("cell width", "10");
    begin_at_zoom(12);
    editor_select(editor, "strip");
}

static UiPoint corner_at(int32_t x, int32_t y) {
    return camera_point(&stage->viewport.camera, (UiPoint){x, y});
}

static const hmk_mask *hitbox_of(const char *sprite, const char *name, int32_t on) {
    Asset *asset = scene_look(document->scene, named(sprite)->id)->asset;
    return asset_mask(asset_for_hitbox(asset, name), on, NULL)->mask;
}

static void assert_same_bounds(const char *name, UiRect before) {
    UiRect now = sprite_bounds(document->scene, named(name));
    assert_memory_equal(&now, &before, sizeof now);
}

TEST(the_origin_is_dragged_and_the_art_stays) {
    strip_and_wall();
    click_on("flip-x");
    click_on("Keep proportions");
    fill_in("scale x", "2");
    click_on("Bottom");
    UiRect before = sprite_bounds(document->scene, named("strip"));
    size_t edits = document->history.done;
    hmk_vec at = named("strip")->at;
    drag_between(corner_at(at.x, at.y), corner_at(at.x + 4, at.y + 3));
    assert_at("strip", at.x + 4, at.y + 3);
    assert_int_equal(named("strip")->recipe.origin.x, 3);
    assert_int_equal(named("strip")->recipe.origin.y, 3);
    assert_same_bounds("strip", before);
    assert_int_equal(document->history.done, edits + 1);
    click_on("Corner");
    assert_int_equal(named("strip")->recipe.origin_mode, ORIGIN_NONE);
    assert_same_bounds("strip", before);
}

TEST(a_preset_and_a_new_hitbox_are_for_the_whole_selection) {
    strip_and_wall();
    tap('A', WITH_CTRL);
    click_on("Bottom");
    assert_at("strip", 5, 0);
    assert_at("wall", 16, 0);
    click_on("Add a hitbox");
    assert_int_equal(named("wall")->recipe.hitboxes.count + named("strip")->recipe.hitboxes.count,
                     2);
    tap('Z', WITH_CTRL);
    assert_null(stage->canvas.hitbox.name);
    tap('Z', WITH_CTRL);
    assert_at("wall", 14, 0);
    assert_int_equal(document->history.done, 0);
}

TEST(shapes_are_drawn_resized_moved_and_removed) {
    strip_and_wall();
    click_on("Add a hitbox");
    drag_between(on_screen(8, 2), on_screen(12, 5));
    assert_rect(hmk_mask_bounds(hitbox_of("strip", "hurt", 0)), 8, 2, 5, 4);
    assert_int_equal(hmk_mask_count(hitbox_of("strip", "hurt", 1)), 0);
    drag_between(corner_at(13, 6), corner_at(15, 9));
    assert_rect(hmk_mask_bounds(hitbox_of("strip", "hurt", 0)), 8, 2, 7, 7);
    drag_between(on_screen(10, 4), on_screen(9, 2));
    tap(KEY_LEFT, 0);
    fill_in("shape height", "3");
    assert_rect(hmk_mask_bounds(hitbox_of("strip", "hurt", 0)), 6, 0, 7, 3);
    assert_at("strip", 0, 0);
    tap(KEY_DELETE, 0);
    tap(KEY_DELETE, 0);
    assert_int_equal(hmk_mask_count(hitbox_of("strip", "hurt", 0)), 0);
    click_on("pen Circle");
    click_on("Every frame");
    drag_between(corner_at(5, 5), corner_at(5, 12));
    assert_rect(hmk_mask_bounds(hitbox_of("strip", "hurt", 3)), -2, -2, 14, 14);
    click_on("clear hitbox");
    assert_int_equal(hmk_mask_count(hitbox_of("strip", "hurt", 3)), 0);
}

TEST(work_on_a_turned_sprite_lies_under_the_pointer) {
    strip_and_wall();
    click_on("Bottom");
    click_on("flip-x");
    fill_in("rotate", "90");
    click_on("Add a hitbox");
    hmk_vec at = named("strip")->at;
    drag_between(on_screen(at.x + 2, at.y + 1), on_screen(at.x + 6, at.y + 2));
    assert_rect(hmk_mask_bounds(hitbox_of("strip", "hurt", 0)), 2, 1, 5, 2);
    click_on("pen Brush");
    fill_in("pen radius", "1");
    drag_between(on_screen(at.x - 14, at.y - 9), on_screen(at.x - 12, at.y - 9));
    assert_rect(hmk_mask_bounds(hitbox_of("strip", "hurt", 0)), -14, -9, 21, 12);
    assert_int_equal(hmk_mask_count(hitbox_of("strip", "hurt", 0)), 13);
    assert_null(named("strip")->recipe.strokes);
}

static void draw_attack_on_frames_2_and_3(void) {
    click_on("Add a hitbox");
    fill_in("pen name", "attack");
    tap('K', 0);
    tap('K', 0);
    drag_between(on_screen(8, 2), on_screen(15, 4));
    click_on("Copy to next");
    tap(KEY_ESCAPE, 0);
}

TEST(an_attack_is_seen_guarded_and_saved) {
    strip_and_wall();
    draw_attack_on_frames_2_and_3();
    assert_int_equal(title_count(), 0);
    click_on("test attack");
    editor_settle(editor);
    assert_int_equal(title_count(), 6);
    assert_memory_equal(probes->frames.counts, ((int64_t[]){0, 0, 6, 6}), 4 * sizeof(int64_t));
    click_on("Its hits");
    assert_true(shows_text("2, 3") && shows_text("This holds."));
    fill_in("expected frames", "1-3");
    assert_false(shows_text("This holds."));
    fill_in("expected frames", "9");
    assert_message(true, "0 to 3");
    tap('Z', WITH_CTRL);
    click_on("hitbox attack");
    fill_in("pen name", "sword");
    Buffer saved = scene_text();
    assert_says(saved.bytes, "\"version\": 2|\"a_hitbox\": \"sword\", \"a_frames\": [2, 3]");
    write_buffer("s.json", &saved);
    Scene *again = scene_load("s.json", NULL, NULL);
    assert_true(recipe_equal(&scene_find(again, "strip")->recipe, &named("strip")->recipe));
    assert_int_equal(scene_overlaps(again).total, 6);
    scene_destroy(again);
    click_on("remove hitbox sword");
    assert_int_equal(scene_version(document->scene), 1);
}

TEST(an_attack_keeps_its_target_on_frames_without_it) {
    add_block("floor", (hmk_rect){-20, -5, 32, 4});
    strip_and_wall();
    draw_attack_on_frames_2_and_3();
    assert_true(shows_text("strip · floor"));
    click_on("test attack");
    for (int i = 0; i < 4; i++) {
        click_on("next-frame");
        assert_true(shows_text("strip's attack · wall"));
        assert_true(shows_text("80 px · 10 × 8"));
    }
}

TEST(a_count_keeps_off_the_art_of_a_sprite_that_tests_a_hitbox) {
    strip_and_wall();
    draw_attack_on_frames_2_and_3();
    click_on("test attack");
    begin_at_zoom(6);
    editor_draw_view(editor, &frame);
    UiRect art = ui_rect_between(corner_at(0, 0), corner_at(10, 8));
    size_t labels = 0;
    for (size_t i = 0; i < frame.count; i++) {
        if (frame.commands[i].kind == DRAW_ROUND && frame.commands[i].rect.h == LABEL_HEIGHT) {
            assert_true(ui_rect_is_empty(ui_rect_meet(frame.commands[i].rect, art)));
            labels++;
        }
    }
    assert_int_equal(labels, 1);
}

TEST(the_pens_controls_come_into_view_in_a_small_window) {
    static const char *const ways[] = {"Add a hitbox", "hitbox hurt"};
    strip_and_wall();
    editor_resize(editor, 800, 520, 1);
    for (int i = 0; i < 2; i++) {
        panels->inspector.offset = 0;
        for (int step = 0; step < 200 && control_named(ways[i]).h < UI_ROW; step++) {
            panels->inspector.offset += UI_GAP;
        }
        click_on(ways[i]);
        assert_false(ui_rect_is_empty(control_named("pen Circle")));
        assert_false(ui_rect_is_empty(control_named("pen image")));
        tap(KEY_ESCAPE, 0);
    }
}

TEST(a_sprite_is_dragged_by_its_mask_while_it_tests_a_hitbox) {
    strip_and_wall();
    draw_attack_on_frames_2_and_3();
    click_on("test attack");
    tap('K', 0);
    drag_between(on_screen(5, 5), on_screen(6, 7));
    assert_at("strip", 1, 2);
}

TEST(a_hitbox_can_come_from_an_image) {
    strip_and_wall();
    write_two_tone("reach.png", (hmk_vec){40, 10}, 0, (hmk_rect){12, 1, 3, 2}, BLUE);
    click_on("Add a hitbox");
    click_on("pen image");
    choose_file("reach.png");
    assert_rect(hmk_mask_bounds(hitbox_of("strip", "hurt", 1)), 2, 1, 3, 2);
    write_two_tone("reach.png", (hmk_vec){40, 10}, 0, (hmk_rect){10, 0, 20, 7}, BLUE);
    wait_for(1);
    assert_int_equal(hmk_mask_count(hitbox_of("strip", "hurt", 2)), 70);
}

TEST(a_strip_gets_tags_a_speed_and_a_note) {
    strip_and_wall();
    click_on("Add a tag");
    type_text("run");
    tap(KEY_ENTER, 0);
    fill_in("tag from 0", "2");
    fill_in("duration", "500");
    click_on("tag");
    click_on("tag 1");
    assert_int_equal(named("strip")->frame, 2);
    assert_true(shows_text("frame 2"));
    fill_in("tag name 0", "walk");
    assert_string_equal(named("strip")->tag, "walk");
    tap(KEY_ENTER, 0);
    wait_for(0.75);
    assert_int_equal(document_primary_look(document)->frame, 3);
    tap(KEY_ENTER, 0);
    click_on("remove tag 0");
    assert_null(named("strip")->tag);
    fill_in("cell width", "12");
    assert_true(shows_text("Cells of 12 x 10 do not fill"));
}

TEST(the_grid_is_shown_while_it_is_typed) {
    strip_and_wall();
    click_on("cell width");
    type_text("5");
    assert_true(stage->is_slicing && shows_text("7"));
    assert_int_equal(stage->slicing.width, 5);
    assert_int_equal(named("strip")->recipe.grid.width, 10);
    tap(KEY_ESCAPE, 0);
    move_to(on_screen(0, 0));
    assert_false(stage->is_slicing);
}

/* They were anyone's to use in version 1. */
TEST(a_version_1_scene_keeps_its_own_keys_of_the_new_names) {
    write_two_tone("a.png", (hmk_vec){4, 4}, BLUE, (hmk_rect){0}, BLUE);
    write_json(
        "s.json",
        "{'format': 'hitmask-scene', 'version': 1, 'settings': {'selected': 'a'}, 'sprites': ["
        "{'image': 'a.png', 'hitbox': 7, 'recipe': {'origin': 'mine', 'tags': 1}}]}");
    open_file("s.json");
    Buffer saved = scene_text();
    assert_says(saved.bytes, "\"version\": 1|\"origin\": \"mine\"|\"tags\": 1|\"hitbox\": 7");
    buffer_free(&saved);
    click_on("Bottom");
    saved = scene_text();
    assert_says(
        saved.bytes,
        "\"origin\": \"bottom\"|\"origin (version 1)\": \"mine\"|\"hitbox (version 1)\": 7");
    buffer_free(&saved);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(the_origin_is_dragged_and_the_art_stays),
        EDITOR_TEST(a_preset_and_a_new_hitbox_are_for_the_whole_selection),
        EDITOR_TEST(shapes_are_drawn_resized_moved_and_removed),
        EDITOR_TEST(work_on_a_turned_sprite_lies_under_the_pointer),
        EDITOR_TEST(an_attack_is_seen_guarded_and_saved),
        EDITOR_TEST(an_attack_keeps_its_target_on_frames_without_it),
        EDITOR_TEST(a_count_keeps_off_the_art_of_a_sprite_that_tests_a_hitbox),
        EDITOR_TEST(the_pens_controls_come_into_view_in_a_small_window),
        EDITOR_TEST(a_sprite_is_dragged_by_its_mask_while_it_tests_a_hitbox),
        EDITOR_TEST(a_hitbox_can_come_from_an_image),
        EDITOR_TEST(a_strip_gets_tags_a_speed_and_a_note),
        EDITOR_TEST(the_grid_is_shown_while_it_is_typed),
        EDITOR_TEST(a_version_1_scene_keeps_its_own_keys_of_the_new_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
