/* Controls and actions on a selection of many sprites. */
#include "fixture.h"

#include "editor/document/batch.h"

#include <math.h>

static void select_three(void) {
    add_block("a", (hmk_rect){0, 0, 4, 4});
    fill_in("grow", "1");
    add_block("b", (hmk_rect){20, 0, 6, 4});
    fill_in("alpha", "7");
    add_block("c", (hmk_rect){40, 0, 8, 4});
    begin_at_zoom(4);
    tap('A', WITH_CTRL);
}

TEST(a_control_sets_its_own_field_in_all_as_one_step) {
    select_three();
    assert_true(shows_text("3 sprites"));
    assert_true(shows_text("mixed"));
    Buffer before = scene_text();
    fill_in("grow", "0");
    assert_int_equal(named("a")->recipe.grow, 0);
    assert_int_equal(named("a")->recipe.alpha, DEFAULT_ALPHA);
    assert_int_equal(named("b")->recipe.alpha, 7);
    UiRect track = control_named("alpha track");
    drag_between(ui_rect_middle(track), (UiPoint){track.x + track.w, track.y});
    click_on("Circle");
    click_on("All holes");
    fill_in("key", "102030");
    for (size_t i = 0; i < 3; i++) {
        const Sprite *sprite = scene_sprite_at(document->scene, i);
        assert_int_equal(sprite->recipe.alpha, 255);
        assert_int_equal(sprite->collider, COLLIDER_CIRCLE);
        assert_int_equal(sprite->recipe.holes, HMK_MAX_PIXELS);
        assert_int_equal(sprite->recipe.key, 0x102030);
    }
    assert_int_equal(document->history.done, 5);
    for (int i = 0; i < 5; i++) {
        tap('Z', WITH_CTRL);
    }
    Buffer after = scene_text();
    assert_int_equal(after.size, before.size);
    assert_memory_equal(after.bytes, before.bytes, before.size);
    buffer_free(&before);
    buffer_free(&after);
}

TEST(a_mixed_field_that_is_left_alone_changes_nothing) {
    select_three();
    click_on("grow");
    tap(KEY_ENTER, 0);
    assert_true(isnan(batch_value(document, FIELD_SETTING("grow"))));
    assert_int_equal(document->history.done, 0);
}

TEST(those_that_refuse_are_named_and_the_rest_change) {
    add_block("thin", (hmk_rect){0, 0, 2, 2});
    add_block("wide", (hmk_rect){0, 9, 4000, 1});
    tap('A', WITH_CTRL);
    click_on("Keep proportions");
    fill_in("scale x", "20");
    assert_int_equal(hmk_mask_count(mask_of("thin")), 80);
    assert_int_equal(hmk_mask_count(mask_of("wide")), 4000);
    assert_message(true, "1 of 2 sprites did not change: wide.");
}

static void select_many(size_t count) {
    add_block("a", (hmk_rect){0, 0, 60, 60});
    for (size_t i = 1; i < count; i++) {
        Sprite copy = *named("a");
        copy.at.x = 200 * (int32_t)i;
        copy.recipe.specks = (int32_t)i;
        assert_int_not_equal(scene_add(document->scene, &copy, NULL), 0);
    }
    begin_at_zoom(1);
    tap('A', WITH_CTRL);
}

static size_t count_grown(int32_t by) {
    size_t count = 0;
    for (size_t i = 0; i < scene_count(document->scene); i++) {
        count += scene_sprite_at(document->scene, i)->recipe.grow == by;
    }
    return count;
}

TEST(a_drag_on_a_thousand_reaches_all_or_none) {
    select_many(1000);
    UiRect track = control_named("grow track");
    UiPoint end = {track.x + track.w, track.y + 2};
    press_at(ui_rect_middle(track));
    move_to(end);
    assert_int_equal(document_primary(document)->recipe.grow, 16);
    assert_true(batch_value(document, FIELD_SETTING("grow")) == 16);
    tap(KEY_ESCAPE, 0);
    release_at(end);
    wait_for(0.1);
    assert_int_equal(count_grown(0), 1000);
    drag_between(ui_rect_middle(track), end);
    assert_int_equal(count_grown(16), 1000);
    assert_int_equal(document->history.done, 1);
}

static bool stop_half_way(const char *label, int64_t done, int64_t total, void *user) {
    (void)label;
    (void)user;
    return total != 20 || done < 10;
}

TEST(a_batch_that_is_stopped_changes_nothing) {
    select_many(20);
    document->host.progress.hook = stop_half_way;
    fill_in("grow", "2");
    assert_int_equal(count_grown(0), 20);
    assert_int_equal(document->history.done, 0);
}

TEST(a_recipe_is_pasted_without_its_brushwork) {
    select_three();
    click_at(on_screen(1, 1), 0);
    click_on("Rectangle");
    tap('E', 0);
    click_at(on_screen(1, 1), 0);
    tap('V', 0);
    assert_non_null(named("a")->recipe.strokes);
    tap('C', WITH_CTRL);
    tap('A', WITH_CTRL);
    size_t edits = document->history.done;
    tap('V', WITH_CTRL);
    assert_int_equal(document->history.done, edits + 1);
    assert_int_equal(named("b")->recipe.grow, 1);
    assert_int_equal(named("b")->recipe.alpha, DEFAULT_ALPHA);
    assert_int_equal(named("c")->collider, COLLIDER_RECTANGLE);
    assert_null(named("c")->recipe.strokes);
    assert_non_null(named("a")->recipe.strokes);
    assert_at("c", 40, 0);
}

TEST(hitboxes_are_pasted_within_their_scene_only) {
    select_three();
    HitboxShape shape = {.frame = EVERY_FRAME, .box = {0, 0, 2, 2}};
    Hitbox hurt = {.name = "hurt", .shapes = &shape, .shape_count = 1, .color = NO_COLOR};
    Sprite sprite = *named("c");
    sprite.recipe.hitboxes = (Hitboxes){&hurt, 1};
    sprite.recipe.grow = 3;
    assert_true(document_change(document, &sprite));
    tap('C', WITH_CTRL);
    tap('V', WITH_CTRL);
    assert_non_null(hitboxes_find(named("a")->recipe.hitboxes, "hurt"));
    editor_run(editor, "reset-recipe");
    assert_int_equal(named("a")->recipe.grow, 0);
    assert_non_null(hitboxes_find(named("a")->recipe.hitboxes, "hurt"));
    editor_run(editor, "new");
    click_on("Discard");
    add_block("d", (hmk_rect){0, 0, 4, 4});
    tap('V', WITH_CTRL);
    assert_int_equal(named("d")->recipe.grow, 3);
    assert_int_equal(named("d")->recipe.hitboxes.count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(a_control_sets_its_own_field_in_all_as_one_step),
        EDITOR_TEST(a_mixed_field_that_is_left_alone_changes_nothing),
        EDITOR_TEST(those_that_refuse_are_named_and_the_rest_change),
        EDITOR_TEST(a_drag_on_a_thousand_reaches_all_or_none),
        EDITOR_TEST(a_batch_that_is_stopped_changes_nothing),
        EDITOR_TEST(a_recipe_is_pasted_without_its_brushwork),
        EDITOR_TEST(hitboxes_are_pasted_within_their_scene_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
