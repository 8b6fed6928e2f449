/* Playing on a level, with the game's own numbers. */
#include "playing.h"

#include "editor/document/hitbox_edits.h"

#define SKY 0x80C0FFFFU

/* Ten by six tiles of 16 px at 0,0: a sky, a floor, and a row of the class "ledge" 48 px above
 * that.
 */
static void open_level(const char *objects) {
    write_two_tone("tiles.png", (hmk_vec){48, 16}, 0x806040FFU, (hmk_rect){32, 0, 16, 16}, SKY);
    Buffer map = {0};
    buffer_printf(&map, "<map orientation='orthogonal' width='10' height='6' tilewidth='16' "
                        "tileheight='16'><tileset firstgid='1' tilewidth='16' tileheight='16' "
                        "tilecount='3' columns='3'><image source='tiles.png' width='48' "
                        "height='16'/><tile id='1' type='ledge'/></tileset>");
    for (int is_ground = 0; is_ground < 2; is_ground++) {
        buffer_printf(&map, "<layer name='%s' width='10' height='6'><data encoding='csv'>",
                      is_ground ? "ground" : "sky");
        for (int i = 0; i < 60; i++) {
            int ground = i / 10 == 5 ? 1 : i / 10 == 2 ? 2 : 0;
            buffer_printf(&map, "%s%d", i ? "," : "", is_ground ? ground : 3);
        }
        buffer_printf(&map, "</data></layer>");
    }
    buffer_printf(&map, "<objectgroup name='things'>%s</objectgroup></map>", objects);
    write_buffer("level.tmx", &map);
    add_block("hero", (hmk_rect){-100, -100, 8, 12});
    open_file("level.tmx");
    Sprite level = *named("level");
    level.at = (hmk_vec){0, 0};
    level.recipe.layers = "ground\n";
    level.recipe.split = "ledge\n";
    assert_true(document_change(document, &level));
    begin_at_zoom(3);
    editor_select(editor, "level");
}

static int32_t jump_and_measure(void) {
    wait_for(1);
    int32_t floor = named("hero")->at.y;
    int32_t highest = floor;
    tap(KEY_SPACE, 0);
    for (int step = 0; step < 4 * PLAY_STEPS_A_SECOND; step++) {
        wait_for(PLAY_STEP);
        highest = named("hero")->at.y > highest ? named("hero")->at.y : highest;
    }
    return highest - floor;
}

TEST(the_hero_starts_at_the_spawn_object_and_goes_home_afterwards) {
    open_level("<object id='1' name='Spawn' x='100' y='82'><point/></object>");
    click_on("play");
    assert_at("hero", 96, 16);
    assert_true(scene_settings(document->scene)->gravity);
    tap(KEY_ESCAPE, 0);
    assert_at("hero", -100, -100);
}

TEST(without_one_it_starts_on_the_ground) {
    open_level("");
    click_on("play");
    assert_int_equal(named("hero")->at.y, 16);
    wait_to_touch(SIDE_FLOOR, "level");
}

TEST(gravity_that_was_turned_off_stays_off) {
    open_level("");
    click_on("play");
    click_on("gravity");
    tap(KEY_ESCAPE, 0);
    click_on("play");
    assert_false(scene_settings(document->scene)->gravity);
}

TEST(a_jump_is_as_high_as_it_says_whatever_the_gravity) {
    static const int cases[][2] = {{80, 1350}, {1, 1350}, {33, 300}, {200, 4000}, {17, 90000}};
    add_block("floor", (hmk_rect){-50, -8, 100, 8});
    add_block("hero", (hmk_rect){0, 0, 8, 12});
    play_as("hero");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        fill_in("jump height", ui_line("%d", cases[i][0]).text);
        fill_in("gravity strength", ui_line("%d", cases[i][1]).text);
        assert_int_equal(jump_and_measure(), cases[i][0]);
    }
}

TEST(the_numbers_outlast_the_run_and_are_saved) {
    open_level("");
    click_on("play");
    fill_in("speed", "45");
    fill_in("jump height", "80");
    int32_t start = named("hero")->at.x;
    hold(KEY_RIGHT, 2);
    assert_int_equal(named("hero")->at.x - start, 90);
    tap('S', WITH_CTRL);
    choose_file("scene.json");
    editor_run(editor, "new");
    open_file("scene.json");
    Physics physics = scene_settings(document->scene)->physics;
    assert_true(physics.speed == 45 && physics.jump_height == 80 && physics.gravity == 0);
}

TEST(a_ledge_is_jumped_through_and_stood_on_until_it_is_unticked) {
    open_level("");
    click_on("play");
    fill_in("jump height", "48");
    jump_and_measure();
    assert_int_equal(named("hero")->at.y, 64);
    tap(KEY_ESCAPE, 0);
    editor_select(editor, "level");
    click_on("one way ledge");
    click_on("play");
    jump_and_measure();
    assert_int_equal(named("hero")->at.y, 16);
}

TEST(a_click_digs_only_when_asked_to_and_spares_the_sky) {
    open_level("");
    click_on("play");
    wait_for(0.5);
    UiRect where;
    int64_t sky = count_color(SKY, &where);
    int64_t ground = hmk_mask_count(mask_of("level"));
    assert_true(sky > 0);
    click_at(on_screen(100, 6), 0);
    assert_int_equal(hmk_mask_count(mask_of("level")), ground);
    click_on("dig");
    fill_in("dig radius", "3");
    click_at(on_screen(100, 6), 0);
    assert_true(hmk_mask_count(mask_of("level")) < ground);
    assert_int_equal(count_color(SKY, &where), sky);
}

TEST(a_small_figure_on_a_large_canvas_is_no_level) {
    write_two_tone("hero.png", (hmk_vec){200, 200}, 0, (hmk_rect){90, 0, 10, 20}, BLUE);
    open_file("hero.png");
    hmk_vec at = named("hero")->at;
    click_on("play");
    assert_false(scene_settings(document->scene)->gravity);
    assert_at("hero", at.x, at.y);
}

TEST(a_ledge_that_is_drawn_on_a_picture_shows_in_play) {
    add_block("room", (hmk_rect){-50, -8, 100, 8});
    assert_true(hitbox_put_shape(document, "ledge", SIZE_MAX,
                                 &(HitboxShape){.frame = EVERY_FRAME, .box = {20, 40, 60, 4}}));
    add_block("hero", (hmk_rect){0, 0, 8, 12});
    play_as("hero");
    assert_true(shows_text("ledge"));
    assert_true(jump_and_measure() > 36);
    assert_int_equal(named("hero")->at.y, 36);
}

TEST(a_ticked_ledge_stays_one_when_it_is_renamed) {
    add_block("room", (hmk_rect){0, 0, 100, 8});
    click_on("Add a hitbox");
    click_on("one way hurt");
    fill_in("pen name", "shelf");
    assert_true(role_has_ledge(&named("room")->role, "shelf"));
    assert_false(role_has_ledge(&named("room")->role, "hurt"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(the_hero_starts_at_the_spawn_object_and_goes_home_afterwards),
        EDITOR_TEST(without_one_it_starts_on_the_ground),
        EDITOR_TEST(gravity_that_was_turned_off_stays_off),
        EDITOR_TEST(a_jump_is_as_high_as_it_says_whatever_the_gravity),
        EDITOR_TEST(the_numbers_outlast_the_run_and_are_saved),
        EDITOR_TEST(a_ledge_is_jumped_through_and_stood_on_until_it_is_unticked),
        EDITOR_TEST(a_click_digs_only_when_asked_to_and_spares_the_sky),
        EDITOR_TEST(a_small_figure_on_a_large_canvas_is_no_level),
        EDITOR_TEST(a_ledge_that_is_drawn_on_a_picture_shows_in_play),
        EDITOR_TEST(a_ticked_ledge_stays_one_when_it_is_renamed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
