/* Crates and sprites that spin, in play and in the inspector. */
#include "playing.h"

#include "editor/document/edits.h"

#include <math.h>
#include <stdlib.h>

static void add_floor_and_player(void) {
    add_block("floor", (hmk_rect){-200, -110, 400, 10});
    add_block("player", (hmk_rect){-150, -100, 8, 8});
}

static void assert_bounds(const char *name, UiRect expected) {
    UiRect bounds = bounds_of(name);
    assert_memory_equal(&bounds, &expected, sizeof bounds);
}

/* In the art's view, and in the world that the player moves in. */
static void assert_drawn_as_it_collides(const char *name, Color color) {
    const Level *level = &stage->canvas.play.run.level;
    hmk_body body = level->pieces[scene_index_of(document->scene, named(name)->id)].body;
    Color *pixels = paint_frame_now();
    int64_t count = 0;
    for (hmk_vec at = {-70, -70}; at.y < 70; at.y++) {
        for (at.x = -70; at.x < 70; at.x++) {
            hmk_body found = 0;
            hmk_world_query_point(level->world, at, NULL, &found, 1);
            UiPoint point = on_screen(at.x, at.y);
            Color drawn = pixels[(size_t)point.y * (size_t)panels->size.x + (size_t)point.x];
            assert_int_equal(drawn == color, found == body);
            assert_int_equal(hmk_contains(mask_of(name), named(name)->at, at), found == body);
            count += found == body;
        }
    }
    assert_true(count > 300);
    free(pixels);
}

TEST(a_sprite_spins_counter_clockwise_about_its_pivot_and_comes_back) {
    add_floor_and_player();
    add_block("arm", (hmk_rect){0, 0, 40, 6});
    Sprite arm = *named("arm");
    arm.recipe.has_pivot = true;
    arm.role.spin = 90;
    assert_true(document_change(document, &arm));
    play_as("player");
    const Asset *asset = scene_look(document->scene, arm.id)->asset;
    wait_for(1);
    assert_bounds("arm", (UiRect){-6, 0, 6, 40});
    wait_for(4);
    assert_bounds("arm", (UiRect){-6, 0, 6, 40});
    assert_ptr_equal(scene_look(document->scene, arm.id)->asset, asset);
    tap(KEY_ESCAPE, 0);
    assert_bounds("arm", (UiRect){0, 0, 40, 6});
    assert_true(sprite_equal(named("arm"), &arm));
    assert_null(scene_take_edit(document->scene));
}

TEST(what_spins_is_drawn_as_it_collides_and_is_dug_where_it_is) {
    const Color green = 0x20C040FFU;
    add_floor_and_player();
    write_two_tone("mill.png", (hmk_vec){60, 14}, green, (hmk_rect){0, 0, 20, 6}, 0);
    open_file("mill.png");
    Sprite mill = *named("mill");
    mill.at = (hmk_vec){-45, -10};
    mill.recipe.scale = 1.5;
    mill.role.spin = -45;
    assert_true(document_change(document, &mill));
    play_as("player");
    editor_run(editor, "guides");
    click_on("dig");
    fill_in("dig radius", "5");
    for (int i = 0; i < 4; i++) {
        wait_for(0.5);
        assert_drawn_as_it_collides("mill", green);
    }
    assert_true(hmk_contains(mask_of("mill"), mill.at, (hmk_vec){0, -30}));
    drag_between(on_screen(0, -30), on_screen(1, -30));
    assert_false(hmk_contains(mask_of("mill"), mill.at, (hmk_vec){0, -30}));
    move_to(on_screen(150, 0));
    wait_for(2);
    assert_false(hmk_contains(mask_of("mill"), mill.at, (hmk_vec){-30, 0}));
    assert_true(hmk_contains(mask_of("mill"), mill.at, (hmk_vec){-40, 0}));
    wait_for(0.3);
    assert_drawn_as_it_collides("mill", green);
}

TEST(what_spins_and_travels_carries_a_player_and_a_crate) {
    for (int is_ledge = 0; is_ledge < 2; is_ledge++) {
        editor_run(editor, "new");
        add_block("beam", (hmk_rect){-60, -3, 120, 6});
        add_block("crate", (hmk_rect){-44, 3, 8, 8});
        add_block("player", (hmk_rect){36, 3, 8, 8});
        give_role("beam", (Role){.ledge = is_ledge, .spin = 15, .travel = {20, 0}});
        give_role("crate", (Role){.crate = true});
        play_as("player");
        for (int step = 0; step < 120; step++) {
            wait_apart(1);
            assert_true(touches(SIDE_FLOOR, "beam"));
        }
        /* Each is 40 pixels along a beam that is now at 30 degrees. */
        assert_at("beam", -40, -3);
        assert_in_range(named("player")->at.x, 44, 54);
        assert_in_range(named("player")->at.y, 21, 27);
        assert_in_range(-named("crate")->at.x, 15, 25);
        assert_in_range(-named("crate")->at.y, 12, 18);
        tap(KEY_ESCAPE, 0);
        begin_at_zoom(2);
    }
}

TEST(a_fast_blade_sweeps_the_player_along_the_floor) {
    add_block("floor", (hmk_rect){-200, -71, 400, 10});
    add_block("blade", (hmk_rect){-60, -1, 120, 2});
    add_block("player", (hmk_rect){-20, -61, 8, 24});
    give_role("blade", (Role){.spin = 360});
    play_as("player");
    wait_apart(15);
    assert_at("player", 1, -61); /* flush with the blade, which points straight down */
    wait_apart(120);
    assert_string_equal(document->message.text, "");
}

TEST(any_collider_spins_and_one_removed_in_play_comes_back_unturned) {
    add_block("player", (hmk_rect){900, 0, 8, 8});
    open_file("builtin:sword.png");
    for (int collider = 0; collider < COLLIDER_COUNT; collider++) {
        Sprite sword = *named("sword");
        sword.collider = (Collider)collider;
        sword.role.spin = 90;
        assert_true(document_change(document, &sword));
        UiRect before = bounds_of("sword");
        int64_t count = hmk_mask_count(sprite_pixels(document->scene, &sword)->mask);
        play_as("player");
        wait_for(1);
        draw_frame_now();
        assert_true(bounds_of("sword").w == before.h && bounds_of("sword").h == before.w);
        assert_int_equal(hmk_mask_count(mask_of("sword")), count);
        scene_remove(document->scene, &sword.id, 1);
        wait_for(0.1);
        tap(KEY_ESCAPE, 0);
        assert_bounds("sword", before);
        assert_null(scene_look(document->scene, sword.id)->turn);
    }
}

TEST(a_steered_sprite_does_not_spin) {
    add_block("arm", (hmk_rect){0, 0, 40, 6});
    add_block("player", (hmk_rect){100, 0, 8, 8});
    give_role("arm", (Role){.spin = 90});
    click_on("play");
    wait_for(1);
    assert_bounds("arm", (UiRect){17, -17, 6, 40});
    editor_select(editor, "arm");
    wait_for(0.5);
    assert_bounds("arm", (UiRect){0, 0, 40, 6});
}

TEST(a_crate_falls_is_shoved_to_a_wall_and_can_be_stood_on) {
    add_floor_and_player();
    add_block("wall", (hmk_rect){0, -100, 10, 200});
    add_block("crate", (hmk_rect){-100, -40, 20, 20});
    give_role("crate", (Role){.crate = true});
    play_as("player");
    wait_apart(60);
    assert_at("crate", -100, -100);
    assert_true(isinf(canvas_next_tick(&stage->canvas)));
    send_key(INPUT_KEY_DOWN, KEY_RIGHT, 0);
    wait_apart(20);
    assert_at("player", -90, -100);
    assert_at("crate", -82, -100);
    assert_false(touches(SIDE_WALL, "crate"));
    wait_apart(40);
    assert_at("crate", -20, -100);
    assert_true(touches(SIDE_WALL, "crate"));
    tap(KEY_UP, 0);
    wait_to_touch(SIDE_FLOOR, "crate");
    assert_at("player", -8, -80);
    tap(KEY_ESCAPE, 0);
    assert_at("crate", -100, -40);
}

TEST(seen_from_above_a_crate_is_shoved_any_way_and_does_not_fall) {
    add_block("crate", (hmk_rect){0, 20, 20, 20});
    add_block("player", (hmk_rect){6, 0, 8, 8});
    give_role("crate", (Role){.crate = true});
    click_on("play");
    click_on("Glide");
    hold(KEY_UP, 0.5);
    wait_apart(10);
    assert_at("crate", 0, 98);
    assert_true(isinf(canvas_next_tick(&stage->canvas)));
}

TEST(a_crate_that_is_crushed_or_lost_comes_home) {
    add_floor_and_player();
    add_block("wall", (hmk_rect){100, -100, 10, 50});
    add_block("ram", (hmk_rect){0, -100, 10, 20});
    add_block("crate", (hmk_rect){40, -60, 20, 20});
    add_block("lost", (hmk_rect){300, 0, 20, 20});
    give_role("ram", (Role){.travel = {80, 0}});
    give_role("crate", (Role){.crate = true});
    give_role("lost", (Role){.crate = true});
    play_as("player");
    hmk_vec crate = named("crate")->at;
    hmk_vec lost = named("lost")->at;
    int homecomings = 0;
    for (int step = 0; step < 120; step++) {
        wait_apart(1);
        if (named("crate")->at.x < crate.x) {
            assert_int_equal(crate.x, 80);
            assert_at("crate", 40, -60);
            homecomings++;
        }
        if (named("lost")->at.y > lost.y) {
            assert_true(lost.y < -690);
            assert_at("lost", 300, 0);
            homecomings++;
        }
        crate = named("crate")->at;
        lost = named("lost")->at;
    }
    assert_int_equal(homecomings, 2);
}

TEST(each_edit_of_a_role_is_one_step_and_leaves_one_that_can_be_loaded) {
    add_block("thing", (hmk_rect){0, 0, 8, 8});
    begin_at_zoom(2);
    editor_select(editor, "thing");
    const Role *role = &named("thing")->role;
    click_on("Ledge");
    fill_in("travel x", "40");
    fill_in("spin", "-9999");
    assert_true(role->spin == -MAX_SPIN && role->ledge && role->travel.x == 40);
    click_on("Crate");
    assert_true(role->crate && role->spin == 0 && !role->ledge && role->travel.x == 0);
    assert_true(ui_rect_is_empty(control_named("spin")));
    click_on("Ball");
    assert_true(!role->crate && role->bounce > 0);
    tap('Z', WITH_CTRL);
    assert_true(role->crate && role->bounce == 0);
    tap('Z', WITH_CTRL);
    assert_true(!role->crate && role->spin == -MAX_SPIN);
    click_on("Ball");
    assert_true(role->spin == 0);
    tap('Z', WITH_CTRL);
    tap('Z', WITH_CTRL);
    assert_true(role->spin == 0 && role->travel.x == 40);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(a_sprite_spins_counter_clockwise_about_its_pivot_and_comes_back),
        EDITOR_TEST(what_spins_is_drawn_as_it_collides_and_is_dug_where_it_is),
        EDITOR_TEST(what_spins_and_travels_carries_a_player_and_a_crate),
        EDITOR_TEST(a_fast_blade_sweeps_the_player_along_the_floor),
        EDITOR_TEST(any_collider_spins_and_one_removed_in_play_comes_back_unturned),
        EDITOR_TEST(a_steered_sprite_does_not_spin),
        EDITOR_TEST(a_crate_falls_is_shoved_to_a_wall_and_can_be_stood_on),
        EDITOR_TEST(seen_from_above_a_crate_is_shoved_any_way_and_does_not_fall),
        EDITOR_TEST(a_crate_that_is_crushed_or_lost_comes_home),
        EDITOR_TEST(each_edit_of_a_role_is_one_step_and_leaves_one_that_can_be_loaded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
