#include "fixture.h"
#include "projects.h"

/* The level's layers, in the file's order. */
#define SKY "layer 0"
#define GROUP "layer 1"
#define TRAPS "layer 3"
#define THINGS "layer 4"

TEST(the_mask_follows_the_ticked_layers) {
    write_level("a.tmx");
    open_file("a.tmx");
    click_on(SKY);
    assert_mask(mask_of("a"), "....##/....##");
    click_on(GROUP);
    assert_message(false, "needs a layer");
    click_on(TRAPS);
    click_on(THINGS);
    assert_mask(mask_of("a"), "##..##/###.##");
    Buffer text = scene_text();
    assert_says(text.bytes,
                "\"version\": 2|\"layers\": [\"solid/ground\", \"solid/traps\", \"things\"]");
    buffer_free(&text);
    click_on(GROUP);
    assert_mask(mask_of("a"), "....../..#...");
    click_on("Use the visible layers");
    assert_null(named("a")->recipe.layers);
    click_on("Full");
    assert_mask(mask_of("a"), "######/######");
}

TEST(a_chosen_layer_that_has_gone_can_be_let_go) {
    write_level("a.tmx");
    open_file("a.tmx");
    click_on(THINGS);
    write_json("a.tmx", MAP LAYER("renamed", "1,0,0") "</map>");
    wait_for(2);
    assert_true(shows_text("no layer is named"));
    click_on("Use the visible layers");
    assert_mask(mask_of("a"), "##..../##....");
}

TEST(classes_are_ticked_and_split_off_one_step_at_a_time) {
    write_tileset();
    write_json("a.ldtk", PROJECT(LEVEL("a", TILES(DOT("4", "0")) "," GRID("1,2,0"))));
    open_file("a.ldtk");
    click_on("split ladder");
    assert_mask(mask_of("a"), "##..#./##....");
    assert_true(control_named("test ladder").w > 0);
    click_on("layer split 1");
    assert_mask(mask_of("a"), "##..../##....");
    tap('Z', WITH_CTRL);
    click_on("class ledge");
    assert_mask(mask_of("a"), "....#./......");
    Buffer text = scene_text();
    assert_says(text.bytes, "\"version\": 3|\"classes\": [\"ledge\"]|\"split\": [\"ladder\"]");
    buffer_free(&text);
    click_on("test ladder");
    click_on("split ladder");
    assert_null(named("a")->hitbox);
    assert_null(named("a")->recipe.split);
}

TEST(a_split_class_that_has_gone_can_be_let_go) {
    write_tileset();
    write_json("a.tmx", MAP LAYER("a", "1,0,0")
                            OBJECTS("<object type='pit' width='1' height='1'/>") "</map>");
    open_file("a.tmx");
    click_on("split pit");
    write_json("a.tmx", MAP LAYER("a", "0,1,0") "</map>");
    wait_for(2);
    assert_true(shows_text("no layer or class"));
    click_on("split pit");
    assert_null(named("a")->recipe.split);
    assert_mask(mask_of("a"), "..##../..##..");
}

TEST(a_levels_objects_are_shown_by_name) {
    write_tileset();
    write_json("a.tmx",
               MAP OBJECTS("<object name='way in' x='1' y='1'><point/></object>") "</map>");
    open_file("a.tmx");
    tap(KEY_ESCAPE, 0);
    assert_true(shows_text("way in"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(the_mask_follows_the_ticked_layers),
        EDITOR_TEST(a_chosen_layer_that_has_gone_can_be_let_go),
        EDITOR_TEST(classes_are_ticked_and_split_off_one_step_at_a_time),
        EDITOR_TEST(a_split_class_that_has_gone_can_be_let_go),
        EDITOR_TEST(a_levels_objects_are_shown_by_name)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
