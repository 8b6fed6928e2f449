/* An artist's round: paint a layer in Aseprite, save, and see it collide. */
#include "fixture.h"

#include "ase_writer.h"

/* On a 12 x 2 canvas, the body is at the left, and the other layers reach along the top row. */
static void save_hero(const char *attack, int background_flags) {
    AseFile file = {.width = 12, .height = 2};
    ase_layer(&file, "sky", (AseLayerFields){.flags = ASE_BACKGROUND | background_flags});
    ase_layer(&file, "body", (AseLayerFields){.flags = ASE_VISIBLE});
    ase_layer(&file, "wind", (AseLayerFields){0});
    ase_art(&file, (AseCelFields){0}, "############/############");
    ase_art(&file, (AseCelFields){.layer = 1}, "##/##");
    ase_art(&file, (AseCelFields){.layer = 2, .x = 11}, "#");
    if (attack) {
        ase_layer(&file, "attack", (AseLayerFields){0});
        ase_art(&file, (AseCelFields){.layer = 3, .x = 6}, attack);
    }
    ase_save(&file, "hero.aseprite");
}

static void open_hero_by_a_wall(int background_flags) {
    add_block("wall", (hmk_rect){8, 0, 4, 2});
    save_hero(NULL, background_flags);
    open_file("hero.aseprite");
    fill_in("x", "0");
    fill_in("y", "0");
    begin_at_zoom(8);
    editor_select(editor, "hero");
}

TEST(a_new_attack_layer_collides_once_it_is_saved) {
    open_hero_by_a_wall(0);
    save_hero("####", 0);
    wait_for(1);
    click_on("test attack");
    assert_int_equal(title_count(), 2);
    save_hero("111111/111111", 0);
    wait_for(1);
    assert_int_equal(title_count(), 8);
    Buffer bytes = read_file("hero.aseprite");
    write_bytes("hero.aseprite", bytes.bytes, bytes.size - 3);
    buffer_free(&bytes);
    wait_for(1);
    assert_message(true, "hero.aseprite|\"attack\"|truncated");
    assert_int_equal(title_count(), 8);
}

TEST(one_click_makes_any_layer_a_hitbox) {
    open_hero_by_a_wall(0);
    click_on("layer hitbox 2");
    assert_int_equal(title_count(), 1);
    assert_string_equal(named("hero")->recipe.hitboxes.items[0].name, "wind");
    assert_int_equal(document->history.done, 1);
    click_on("layer hitbox 2");
    assert_int_equal(named("hero")->recipe.hitboxes.count, 0);
    assert_null(named("hero")->hitbox);
}

TEST(one_click_leaves_out_the_background) {
    open_hero_by_a_wall(ASE_VISIBLE);
    assert_int_equal(title_count(), 8);
    assert_true(shows_text("background"));
    click_on("fix");
    assert_int_equal(hmk_mask_count(mask_of("hero")), 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(a_new_attack_layer_collides_once_it_is_saved),
        EDITOR_TEST(one_click_makes_any_layer_a_hitbox),
        EDITOR_TEST(one_click_leaves_out_the_background),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
