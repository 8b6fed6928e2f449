/* Choosing a map's tiles and objects by their classes, and splitting them off. */
#include "assets/bake/hitboxes.h"
#include "maps.h"
#include "opened.h"

/* clang-format off */
/* Gids 9 to 12 are whole cells: a wall, a ledge as Tiled 1.9 saves it, grass, and an unused spike. */
#define KINDS                                                                                      \
    "<tileset firstgid='9' tilewidth='2' tileheight='2'><image source='kinds.png'/>"               \
    "<tile id='0' type='wall'><properties><property name='collides' type='bool' value='true'/>"    \
    "<property name='harm' type='int' value='2'/></properties></tile>"                             \
    "<tile id='1' class='ledge'><properties><property name='collides' value='true'/>"              \
    "</properties></tile><tile id='2'><properties><property name='collides' value='false'/>"       \
    "</properties></tile><tile id='3' type='spike'/></tileset>"
#define HIDDEN(name, cells) "<layer name='" name "' visible='0'>" CSV(cells) "</layer>"

static Asset *open_map(const char *layers, Recipe recipe) {
    static int count;
    char name[32];
    snprintf(name, sizeof name, "%d.tmx", ++count);
    write_tileset();
    write_art("kinds.png", "########/########");
    write_json(name, MAP KINDS "%s</map>", layers);
    return open_with(name, recipe);
}

static void assert_takes(const char *layers, Recipe recipe, const char *rows) {
    assert_mask(mask_of(open_map(layers, recipe), 0), rows);
}

static void assert_hitbox(Asset *asset, const char *name, hmk_rect wanted) {
    const hmk_mask *mask = mask_of(asset_for_hitbox(asset, name), 0);
    assert_rect(hmk_mask_extent(mask), wanted.x, wanted.y, wanted.w, wanted.h);
    assert_int_equal(hmk_mask_count(mask), wanted.w * wanted.h);
}

TEST(a_class_is_a_kind_a_true_property_or_a_key_and_its_value) {
    const char *layer = LAYER("a", "9,10,11");
    assert_takes(layer, RECIPE(.classes = "wall\n"), "##..../##....");
    assert_takes(layer, RECIPE(.classes = "ledge\n"), "..##../..##..");
    assert_takes(layer, RECIPE(.classes = "collides\n"), "####../####..");
    assert_takes(layer, RECIPE(.classes = "collides=false\nharm=2.0\n"), "##..##/##..##");
    assert_takes(layer, RECIPE(.classes = "spike\n"), "....../......");
    write_json("a.tmx", MAP KINDS "%s</map>", layer);
    assert_refused("a.tmx", RECIPE(.classes = "harm\n"), "a.tmx|class \"harm\"|wall, collides, ledge");
    assert_refused("a.tmx", RECIPE(.split = "Wall\n"), "no layer or class|\"Wall\"|spike, a");
}

TEST(an_object_has_its_tiles_or_its_templates_class_unless_it_has_its_own) {
    write_json("wall.tj", "{'object': {'width': 1, 'height': 1, 'type': 'wall'}}");
    const char *objects = OBJECTS("<object gid='9' y='2'/><object gid='9' x='2' y='2' type='ledge'/>"
                                  "<object template='wall.tj' x='4'/>"
                                  "<object template='wall.tj' x='5' type='ledge'/>");
    assert_takes(objects, RECIPE(.classes = "wall\n"), "##..#./##....");
    assert_takes(objects, RECIPE(.classes = "ledge\n"), "..##.#/..##..");
    assert_takes(objects, RECIPE(.classes = "harm=2\n"), "####../####..");
}

TEST(a_split_leaves_the_mask_and_becomes_a_hitbox) {
    Asset *asset = open_map(LAYER("a", "9,10,0") "<group name='g'>" LAYER("b", "0,0,11") "</group>"
                            OBJECTS("<object type='ladder' x='1' width='1' height='2'/>"),
                            RECIPE(.split = "ledge\ng\nladder\nspike\nledge\n", .flip_x = true));
    assert_mask(mask_of(asset, 0), "....##/....##");
    assert_int_equal(asset_hitbox_count(asset), 4);
    assert_hitbox(asset, "ledge", (hmk_rect){2, 0, 2, 2});
    assert_hitbox(asset, "g", (hmk_rect){0, 0, 2, 2});
    assert_hitbox(asset, "ladder", (hmk_rect){4, 0, 1, 2});
    assert_int_equal(hmk_mask_count(mask_of(asset_for_hitbox(asset, "spike"), 0)), 0);
    assert_null(asset_note(asset));

    asset = open_map(LAYER("a", "9,10,0") LAYER("ledge", "0,0,9"),
                     RECIPE(.classes = "collides\n", .split = "ledge\n"));
    assert_mask(mask_of(asset, 0), "####../####..");
    assert_hitbox(asset, "ledge", (hmk_rect){4, 0, 2, 2});
    assert_says(asset_note(asset), "not the class|layer \"a\" has");
    assert_null(asset_note(open_map(LAYER("a", "9,0,0") LAYER("ledge", "0,10,0"), RECIPE(.split = "ledge\n"))));
    asset = open_map(LAYER("a", "9,0,0") OBJECTS("<object type='pit' y='2' width='6' height='1'/>"),
                     RECIPE(.split = "pit\n"));
    assert_says(asset_note(asset), "\"things\"|outside its level");
}

TEST(a_collision_shape_can_have_a_class_of_its_own) {
    const char *layers = "<tileset firstgid='20' tilewidth='2' tileheight='2'><image source='set.png'/>"
        "<tile id='0' type='wall'><objectgroup><object type='ledge' width='2' height='1'/>"
        "<object y='1' width='1' height='1'/></objectgroup></tile></tileset>" LAYER("a", "0,20,0");
    Asset *asset = open_map(layers, RECIPE(.split = "ledge\n", .tiles = TILES_SHAPES));
    assert_mask(mask_of(asset, 0), "....../..#...");
    assert_hitbox(asset, "ledge", (hmk_rect){2, 1, 2, 1});
    assert_takes(layers, RECIPE(.classes = "wall\n", .tiles = TILES_SHAPES), "..##../..#...");
}

TEST(a_class_comes_from_hidden_layers_only_if_no_other_has_it) {
    const char *layers = LAYER("a", "9,0,0") HIDDEN("b", "0,9,10");
    Asset *asset = open_map(layers, RECIPE(.classes = "wall\nledge\n"));
    assert_mask(mask_of(asset, 0), "##..##/##..##");
    assert_says(asset_note(asset), "layer \"b\"|\"wall\" too|hidden");
    assert_takes(layers, RECIPE(.layers = "b\n", .classes = "wall\n"), "..##../..##..");
    assert_takes(layers, RECIPE(.layers = "a\n", .classes = "ledge\n"), "....../......");
    assert_hitbox(open_map(layers, RECIPE(.layers = "a\n", .split = "ledge\n")), "ledge",
                  (hmk_rect){4, 0, 2, 2});
}

TEST(a_faint_layer_gets_a_note_and_counts_in_full_as_a_class_or_a_split) {
    const char *layers = LAYER("a", "11,0,0") "<layer name='b' opacity='0.5'>" CSV("0,9,0") "</layer>"
                         "<layer name='c' opacity='0'>" CSV("0,0,10") "</layer>";
    assert_null(asset_note(open_map(layers, RECIPE())));
    assert_says(asset_note(open_map(layers, RECIPE(.layers = "a\nb\n"))), "\"b\" adds nothing|127");
    assert_null(asset_note(open_map(layers, RECIPE(.layers = "b\n", .tiles = TILES_FULL))));
    assert_takes(layers, RECIPE(.classes = "collides\n"), "..####/..####");
    assert_hitbox(open_map(layers, RECIPE(.split = "c\n")), "c", (hmk_rect){4, 0, 2, 2});
    /* This tile's own pixels are transparent. */
    assert_says(asset_note(open_map(LAYER("a", "3,0,0"), RECIPE(.split = "a\n"))), "\"a\"|too faint");
}
/* clang-format on */

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_STORE(a_class_is_a_kind_a_true_property_or_a_key_and_its_value),
        WITH_STORE(an_object_has_its_tiles_or_its_templates_class_unless_it_has_its_own),
        WITH_STORE(a_split_leaves_the_mask_and_becomes_a_hitbox),
        WITH_STORE(a_collision_shape_can_have_a_class_of_its_own),
        WITH_STORE(a_class_comes_from_hidden_layers_only_if_no_other_has_it),
        WITH_STORE(a_faint_layer_gets_a_note_and_counts_in_full_as_a_class_or_a_split),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
