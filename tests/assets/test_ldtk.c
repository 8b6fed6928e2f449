#include "ase_writer.h"
#include "assets/bake/hitboxes.h"
#include "assets/formats/readers.h"
#include "opened.h"
#include "projects.h"

static Asset *open_project(const char *text, Recipe recipe) {
    static int count;
    char name[32];
    snprintf(name, sizeof name, "%d.ldtk", ++count);
    write_tileset();
    write_json(name, "%s", text);
    return open_with(name, recipe);
}

static void assert_project(const char *text, Recipe recipe, const char *rows) {
    assert_mask(mask_of(open_project(text, recipe), 0), rows);
}

/* clang-format off */
TEST(tiles_lie_where_ldtk_put_them) {
    assert_project(PROJECT(LEVEL("a", TILES(DOT("0", "1") "," DOT("1", "2") "," DOT("4", "3") "," BLOCK("9")))),
                   RECIPE(), ".#..../.#...#");
    assert_project(PROJECT(LEVEL("a", TILES("{'d': [1, 2], 'a': 0.25, 'src' : [ 0 , 0 ], 'px': [0,0]},\n"
                                            "{'px': [-1, 1.0], 'src': [0, 0], 'a': 0.75}"))),
                   RECIPE(), "....../#.....");
    assert_project(PROJECT(LEVEL("a", INSTANCE("b", "Tiles", "'__pxTotalOffsetX': 3, "
                   "'__pxTotalOffsetY': -1, " FROM_SET("gridTiles", BLOCK("0") "," BLOCK("2"))))),
                   RECIPE(), "...###/......");
    assert_project(PROJECT(LEVEL("a", TILES(DOT("2", "0")))), RECIPE(.tiles = TILES_FULL), "..##../..##..");
    write_aseprite("set.ase", "art", ".#/#.");
    assert_project(PROJECT(LEVEL("a", INSTANCE("b", "Tiles", "'__tilesetRelPath': 'set.ase', "
                   "'gridTiles': [" BLOCK("2") "]"))), RECIPE(), "...#../..#...");
    Asset *icons = open_project(PROJECT(LEVEL("a", INSTANCE("b", "Tiles", "'gridTiles': [" BLOCK("2") "]"))), RECIPE());
    assert_says(asset_note(icons), "built-in");
}

TEST(an_int_grid_gives_its_tiles_or_its_cells) {
    const char *bare = PROJECT(LEVEL("a", GRID_WITH("1,0,3", ", '__opacity': 0.2")));
    assert_project(bare, RECIPE(), "##..##/##..##");
    assert_int_equal(asset_pixel(open_project(bare, RECIPE()), 0, (hmk_vec){0, 0}).color, 0x102030);
    const char *covered = PROJECT(LEVEL("a", GRID_WITH("1,2,3", ", "
                                  FROM_SET("autoLayerTiles", DOT("0", "0") "," DOT("2", "0")))));
    assert_project(covered, RECIPE(), "#.#.../......");
    assert_project(covered, RECIPE(.tiles = TILES_FULL), "######/######");
    assert_project(covered, RECIPE(.classes = "ladder\n3\n"), "..####/..####");
    assert_project(covered, RECIPE(.classes = "firm\n"), "####../####..");
    assert_project(covered, RECIPE(.classes = "ledge\n"), "#.#.../......");
    assert_project(covered, RECIPE(.split = "ladder\n"), "#...../......");
    assert_project(covered, RECIPE(.split = "1\n", .tiles = TILES_FULL), "..####/..####");
}

TEST(a_split_value_takes_along_the_tiles_that_rules_put_on_it) {
    Asset *asset = open_project(PROJECT(LEVEL("a", GRID_WITH("1,2,0", ", 'visible': false") ","
        INSTANCE("rules", "AutoLayer", FROM_SET("autoLayerTiles", BLOCK("0") "," BLOCK("2"))))),
        RECIPE(.split = "ladder\n"));
    assert_mask(mask_of(asset, 0), "##..../##....");
    assert_rect(hmk_mask_bounds(mask_of(asset_for_hitbox(asset, "ladder"), 0)), 2, 0, 2, 2);
}

TEST(cells_need_no_tileset) {
    Asset *asset = open_project(PROJECT(LEVEL("a", GRID_WITH("1,0,0", ", '__tilesetRelPath': 'gone.png', "
                                "'autoLayerTiles': [" BLOCK("0") "]"))), RECIPE(.classes = "wall\n"));
    assert_mask(mask_of(asset, 0), "##..../##....");
    assert_says(asset_note(asset), "level \"a\"|layer \"grid\"|gone.png");
}

TEST(each_level_is_a_frame_with_its_own_visible_layers) {
    const char *text = PROJECT_START "'levels': [], 'worlds': [{'identifier': 'up', 'levels': ["
        LEVEL("Level_0", GRID("1,0,0")) "," LEVEL("Level_1", GRID_WITH("0,1,0", ", 'visible': false"))
        "]}, {'identifier': 'down', 'levels': [" LEVEL("Level_0", TILES(BLOCK("4"))) "]}]}";
    Asset *asset = open_project(text, RECIPE());
    assert_int_equal(asset_find_frame(asset, "down/Level_0"), 2);
    assert_null(asset_tag(asset, "Level").name);
    assert_mask(mask_of(asset, 1), "....../......");
    assert_mask(mask_of(asset, 2), "....##/....##");
    assert_mask(mask_of(open_project(text, RECIPE(.layers = "grid\n")), 1), "..##../..##..");
    assert_mask(mask_of(open_project(text, RECIPE(.classes = "wall\n")), 1), "..##../..##..");
}

TEST(entities_and_levels_are_objects) {
    const char *text = PROJECT(LEVEL("a", "") "," LEVEL_WITH("b", "'iid': 'B', 'worldX': 6, "
        "'worldY': -2, 'fieldInstances': [{'__identifier': 'dark', '__value': true}], 'layerInstances': ["
        INSTANCE("things", "Entities", "'__pxTotalOffsetX': 1, 'entityInstances': [{'__identifier': "
        "'Door', 'iid': 'D', 'px': [3, 2], '__pivot': [0.5, 1], 'width': 2, 'height': 1, "
        "'fieldInstances': [{'__identifier': 'to', '__value': {'entityIid': 'E', 'levelIid': 'A'}}, "
        "{'__identifier': 'none', '__value': null}, {'__identifier': 'n', '__value': 3}, "
        "{'__identifier': 'path', '__value': [{'cx': 1, 'cy': 2}]}]}]") "]"));
    hmk_pack *pack = pack_of(open_project(text, RECIPE()));
    assert_null(hmk_pack_object(pack, 0, "Door"));
    assert_object_is(hmk_pack_object(pack, 1, "Door"),
                     "|Door|things|D|3,1,2,1|to=E;n=3;path=[{\"cx\": 1, \"cy\": 2}];");
    assert_object_is(hmk_pack_object(pack, 1, "level"), "|level||B|0,0,6,2|worldX=6;worldY=-2;dark=true;");
    hmk_pack_destroy(pack);
    assert_mask(mask_of(open_project(text, RECIPE(.classes = "n=3\n")), 1), "....../...##.");
}

TEST(a_project_follows_its_level_files_and_keeps_its_last_good_form) {
    write_tileset();
    write_json("a.ldtk", PROJECT(LEVEL_WITH("b", "'layerInstances': null, 'externalRelPath': 'a/b.ldtkl'")));
    write_json("a/b.ldtkl", LEVEL("b", TILES(BLOCK("0"))));
    assert_mask(mask_of(open_plain("a.ldtk"), 0), "##..../##....");
    write_json("a/b.ldtkl", LEVEL("b", TILES(DOT("2", "0"))));
    assert_int_equal(store_poll(store).reloaded, 1);
    assert_mask(mask_of(open_plain("a.ldtk"), 0), "..#.../......");
    write_text("set.png", "");
    assert_says(store_poll(store).message.text, "a.ldtk|level \"b\"|set.png|empty|last good");
    write_json("a/b.ldtkl", "{'layerInstances': [{'__identifier': 'c', 'gridTiles': [");
    assert_says(store_poll(store).message.text, "level \"b\"|b.ldtkl|layer \"c\"|truncated");
    assert_mask(mask_of(open_plain("a.ldtk"), 0), "..#.../......");
}

TEST(a_project_is_known_by_its_contents_in_any_encoding) {
    write_json("a.json", PROJECT(LEVEL("a", GRID("0,\r\n1,0"))));
    assert_int_equal(found_file_purpose("a.json"), PURPOSE_LDTK);
    convert_to_utf16("a.json", "b.ldtk", false, true);
    assert_mask(mask_of(open_plain("b.ldtk"), 0), "..##../..##..");
    write_json("other.json", "{'jsonVersion': 2, 'levels': []}");
    assert_int_equal(found_file_purpose("other.json"), PURPOSE_OTHER);
}
/* clang-format on */

static void assert_project_refused(const char *file, const char *words) {
    assert_refused(file, RECIPE(), file);
    assert_refused(file, RECIPE(), words);
}

TEST(a_bad_project_is_refused_with_its_level_its_layer_and_the_cause) {
    for_each_bad_project(assert_project_refused);
}

TEST(burrows_level_is_the_same_from_either_editor) {
    Recipe recipe = RECIPE(.split = "ledge\nladder\n");
    hmk_pack *tiled = pack_of(open_with(SOURCE_DIR "/examples/game/level.tmx", recipe));
    hmk_pack *ldtk = pack_of(open_with(SOURCE_DIR "/examples/game/level.ldtk", recipe));
    assert_true(hmk_mask_equal(hmk_pack_frame(tiled, 0)->mask, hmk_pack_frame(ldtk, 0)->mask));
    for (size_t i = 0; i < 2; i++) {
        const hmk_hitbox *hitbox = hmk_pack_hitbox_at(tiled, i);
        assert_true(hmk_mask_equal(hitbox->mask, hmk_pack_hitbox(ldtk, 0, hitbox->name)));
    }
    for (size_t i = 0; i < 8; i++) {
        const hmk_object *a = hmk_pack_object_at(tiled, i);
        const hmk_object *b = hmk_pack_object_at(ldtk, i);
        assert_string_equal(a->kind, b->kind);
        assert_string_equal(a->layer, b->layer);
        assert_memory_equal(&a->bounds, &b->bounds, sizeof a->bounds);
        assert_int_equal(a->property_count, b->property_count);
    }
    assert_string_equal(hmk_object_property(hmk_pack_object(ldtk, 0, "lift"), "rise"), "144");
    assert_true(!hmk_pack_object_at(tiled, 8) && !hmk_pack_object_at(ldtk, 8));
    hmk_pack_destroy(tiled);
    hmk_pack_destroy(ldtk);
}

static void assert_as_ldtk_drew(Asset *project, int32_t level, const char *picture, double scale) {
    Recipe recipe = RECIPE();
    recipe.scale = scale;
    const hmk_mask *wanted = mask_of(open_with(picture, recipe), 0);
    assert_true(hmk_mask_count(wanted) > 0 && hmk_mask_equal(mask_of(project, level), wanted));
}

TEST(other_peoples_projects_agree_with_ldtk) {
    if (!input_exists(CORPUS_DIR "/ldtk")) {
        skip();
    }
    const char *path = CORPUS_DIR "/ldtk/ldtk/levelBgs.ldtk";
    for (int32_t level = 0; level < 8; level++) {
        char picture[1024];
        bool is_cells = level >= 4;
        snprintf(picture, sizeof picture,
                 CORPUS_DIR "/ldtk/ldtk/levelBgs/png/Level_%d__Collisions%s.png", level % 4,
                 is_cells ? "-int" : "");
        assert_as_ldtk_drew(open_with(path, RECIPE(.classes = is_cells ? "walls\n" : NULL)),
                            level % 4, picture, is_cells ? 16 : 1);
    }
#define FLAME CORPUS_DIR "/ldtk/flame_ldtk/world-simplified"
    assert_as_ldtk_drew(open_with(FLAME ".ldtk", RECIPE(.layers = "Tiles\n")), 0,
                        FLAME "/simplified/Level_0/Tiles.png", 1);
    assert_as_ldtk_drew(open_with(FLAME ".ldtk", RECIPE(.layers = "Collisions\n")), 0,
                        FLAME "/simplified/Level_0/Collisions-int.png", 18);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_STORE(tiles_lie_where_ldtk_put_them),
        WITH_STORE(an_int_grid_gives_its_tiles_or_its_cells),
        WITH_STORE(a_split_value_takes_along_the_tiles_that_rules_put_on_it),
        WITH_STORE(cells_need_no_tileset),
        WITH_STORE(each_level_is_a_frame_with_its_own_visible_layers),
        WITH_STORE(entities_and_levels_are_objects),
        WITH_STORE(a_project_follows_its_level_files_and_keeps_its_last_good_form),
        WITH_STORE(a_project_is_known_by_its_contents_in_any_encoding),
        WITH_STORE(a_bad_project_is_refused_with_its_level_its_layer_and_the_cause),
        WITH_STORE(burrows_level_is_the_same_from_either_editor),
        WITH_STORE(other_peoples_projects_agree_with_ldtk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
