#include "fixture.h"
#include "maps.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {EDITOR_TEST(the_mask_follows_the_ticked_layers),
                                       EDITOR_TEST(a_chosen_layer_that_has_gone_can_be_let_go)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
