#include "maps.h"
#include "program.h"

static void assert_game_finds(const char *map, hmk_rect wanted) {
    write_tileset();
    write_json("a.tmx", "%s", map);
    assert_int_equal(run_line("export a.tmx -o a.hmk").status, 0);
    hmk_pack *pack = NULL;
    assert_int_equal(hmk_pack_from_file("a.hmk", &(hmk_mask_options){.y_down = true}, &pack),
                     HMK_OK);
    assert_rect(hmk_mask_bounds(hmk_pack_frame(pack, 0)->mask), wanted.x, wanted.y, wanted.w,
                wanted.h);
    hmk_pack_destroy(pack);
}

/* clang-format off */
TEST(a_game_with_y_down_finds_things_where_tiled_shows_them) {
    assert_game_finds(MAP LAYER("a", "0,2,0") "</map>", (hmk_rect){2, 0, 1, 1});
    assert_game_finds(MAP "<layer offsetx='-3' offsety='-5'>" CSV("1,0,0") "</layer>"
                      "<layer offsety='7'>" CSV("0,0,0") "</layer></map>", (hmk_rect){-3, -5, 2, 2});
    assert_game_finds(
        INFINITE_MAP LAYER("a", "<chunk x='-40' y='-70' width='2' height='1'>0,1</chunk>") "</map>",
        (hmk_rect){-78, -140, 2, 2});
    assert_game_finds(
        INFINITE_MAP LAYER("a", "<chunk x='40' y='70' width='1' height='1'>2</chunk>") "</map>",
        (hmk_rect){80, 140, 1, 1});
}
/* clang-format on */

TEST(layers_add_up_and_are_listed) {
    write_level("a.tmx");
    Run run = run_line("info a.tmx --layer traps --layer things --json");
    assert_string_equal(run.errors, "");
    assert_says(run.out, "\"solid\": 5|\"name\": \"solid/traps\", \"kind\": \"tiles\", "
                         "\"hidden\": true, \"used\": true");
    assert_prints("overlap a.tmx a.tmx --layer traps --b-layer sky --b-layer things --json",
                  "'count': 1");
    assert_prints("info a.tmx --tiles full --json", "'solid': 12|its tiles cover the map");
    assert_refusal(run_line("info a.tmx --layer Sky"), "a.tmx|\"Sky\"|\"sky\"");
    assert_says(run_line("info set.png --layer a --layer b --tiles full").errors,
                "--layer a has no effect|--layer b has no effect|--tiles full has no effect");
}

TEST(a_scene_lists_its_layers) {
    write_level("a.tmx");
    write_json("a.json", "{'format': 'hitmask-scene', 'version': 2, 'sprites': [{'image': 'a.tmx', "
                         "'recipe': {'layers': ['sky', 'traps'], 'tiles': 'full'}}]}");
    assert_prints("info a.json --sprite a --json", "'solid': 8");
}

TEST(in_a_folder_a_maps_own_files_are_not_sprites) {
    write_level("a.tmx");
    write_json("set.json", "{'image': 'set.png', 'tilewidth': 2, 'tileheight': 2}");
    assert_int_equal(run_line("export . -o all.hmk").status, 0);
    assert_prints("info all.hmk --json", "'frames': 1|'solid': 6");
    assert_refusal(run_line("export a.tmx -o set.png"), "set.png");
    write_text("empty.tmx", "");
    Run run = run_line("check .");
    assert_int_not_equal(run.status, 0);
    assert_true(strstr(run.out, "empty.tmx") || strstr(run.errors, "empty.tmx"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_game_with_y_down_finds_things_where_tiled_shows_them),
        IN_SCRATCH(layers_add_up_and_are_listed),
        IN_SCRATCH(a_scene_lists_its_layers),
        IN_SCRATCH(in_a_folder_a_maps_own_files_are_not_sprites),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
