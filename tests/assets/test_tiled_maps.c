#include "ase_writer.h"
#include "assets/formats/readers.h"
#include "maps.h"
#include "opened.h"

static void assert_map(const char *text, Recipe recipe, const char *rows) {
    static int count;
    char name[32];
    snprintf(name, sizeof name, "%d.tmx", ++count);
    write_tileset();
    write_json(name, "%s", text);
    assert_mask(mask_of(open_with(name, recipe), 0), rows);
}

static void assert_layers(const char *names, const char *rows) {
    assert_mask(mask_of(open_with("a.tmx", RECIPE(.layers = names)), 0), rows);
}

/* clang-format off */
TEST(every_encoding_gives_the_same_cells) {
    static const char *const layers[] = {
        CSV("\n1, 0,\r\n2147483650\n"),
        CSV("1,0,-2147483646,"),
        CSV("268435457,0,2147483650"),
        "<data><tile gid='1'/><tile/><tile gid='2147483650'/></data>",
        "<data encoding='base64'>\n AQAAAAAAAAACAACA\n</data>",
        "<data encoding='base64' compression='zlib'>eJxjZIAAJgaGBgAAoACE</data>",
        "<data encoding='base64' compression='gzip'>H4sIAAAAAAACA2NkgAAmBoYGAKvBwacMAAAA</data>",
        "<data encoding='base64' compression='zstd'>KLUv/SAMYQAAAQAAAAAAAAACAACA</data>",
    };
    for (size_t i = 0; i < COUNT_OF(layers); i++) {
        char text[512];
        snprintf(text, sizeof text, MAP "<layer>%s</layer></map>", layers[i]);
        assert_map(text, RECIPE(), "##...#/##....");
    }
    assert_map("{'height': 1, 'layers': [{'data': [1, 0, 2147483650], 'type': 'tilelayer'}], "
               "'tileheight': 2, 'tilesets': [{'firstgid': 1, 'source': 'set.tsx'}], "
               "'tilewidth': 2, 'width': 3}", RECIPE(), "##...#/##....");
}

TEST(tiles_collide_by_art_shapes_or_cells) {
    const char *map = MAP LAYER("a", "1,2,3") "</map>";
    assert_map(map, RECIPE(), "###.../##....");
    assert_map(map, RECIPE(.tiles = TILES_SHAPES), "##..#./....#.");
    assert_map(map, RECIPE(.tiles = TILES_FULL), "######/######");
    /* Flipped, a shape that hangs below its tile reaches into the next cell. */
    assert_map(MAP LAYER("a", "1073741825,536870915,0") "</map>", RECIPE(.tiles = TILES_SHAPES),
               "..###./##....");
    map = MAP "<layer opacity='0.3'>" CSV("1,0,0") "</layer></map>";
    assert_map(map, RECIPE(), "....../......");
    assert_map(map, RECIPE(.tiles = TILES_FULL), "##..../##....");
    map = MAP OBJECTS("<object gid='1' x='1' y='2' width='4' height='2'/>") "</map>";
    assert_map(map, RECIPE(.layers = "things\n", .tiles = TILES_SHAPES), ".####./......");
}

static void assert_object(const char *object, const char *rows) {
    char text[512];
    snprintf(text, sizeof text, MAP_WITH("width='3' height='2'") OBJECTS("%s") "</map>", object);
    assert_map(text, RECIPE(.layers = "things\n"), rows);
}

TEST(a_pixel_is_solid_when_its_centre_is_in_a_shape) {
    assert_object("<object x='0.5' y='0.6' width='2' height='2'/>", "....../##..../##..../......");
    assert_object("<object x='3' width='3' height='1' rotation='90'/>",
                  "..#.../..#.../..#.../......");
    assert_object("<object width='6' height='4'><ellipse/></object>",
                  ".####./######/######/.####.");
    assert_object("<object x='-1' width='7' height='4'><capsule/></object>",
                  "#####./######/######/#####.");
    assert_object("<object x='1'><polygon points='0,0 4,4 0,4'/></object>",
                  ".#..../.##.../.###../.####.");
    assert_object("<object x='1'><polygon points='4,0 4,4 0,4'/></object>",
                  "....#./...##./..###./.####.");
    assert_object("<object><polygon points='0,0 1,0 1,3 5,3 5,0 6,0 6,4 0,4'/></object>",
                  "#....#/#....#/#....#/######");
    write_json("box.tj", "{'object': {'width': 2, 'height': 1}, 'type': 'template'}");
    assert_object("<object template='box.tj'/><object template='box.tj' x='4' y='1' height='3'/>",
                  "##..../....##/....##/....##");
}

TEST(a_tile_can_be_part_of_an_image_or_fitted_to_the_grid) {
    write_art("wide.png", "####/####");
    assert_map(MAP "<tileset firstgid='9'><tile id='4' x='1' width='2' height='2'>"
               "<image source='set.png'/></tile></tileset>" LAYER("a", "0,13,0") "</map>",
               RECIPE(), "..##../..#...");
#define FITTED(mode) \
    "<map tilewidth='4' tileheight='4' width='1' height='1'><tileset firstgid='1' " \
    "tilerendersize='grid' fillmode='" mode "'><tile id='0'><image source='wide.png'/></tile>" \
    "</tileset>" LAYER("a", "1") "</map>"
    assert_map(FITTED("stretch"), RECIPE(), "####/####/####/####");
    assert_map(FITTED("preserve-aspect-fit"), RECIPE(), "..../####/####/....");
}

TEST(what_is_left_out_is_told_and_a_fault_waits_for_its_layer) {
    write_tileset();
    write_json("a.tmx", MAP LAYER("a", "2,0,0")
               OBJECTS("<object width='5' height='1'><text>Hi</text></object>")
               "<imagelayer name='back'><image source='gone.png'/></imagelayer></map>");
    assert_says(asset_note(open_plain("a.tmx")), "layer \"back\" has a fault|gone.png");
    assert_says(asset_note(open_with("a.tmx", RECIPE(.layers = "things\n"))), "things|text");
    assert_says(asset_note(open_with("a.tmx", RECIPE(.tiles = TILES_SHAPES))), "collision shape");
    assert_refused("a.tmx", RECIPE(.layers = "back\n"), "a.tmx|layer \"back\"|gone.png");
    write_json("b.tmx", MAP LAYER("a", "1,0,0") OBJECTS("<object id='7' template='gone.tx'/>")
               "</map>");
    assert_says(asset_note(open_plain("b.tmx")), "things|gone.tx");
    assert_refused("b.tmx", RECIPE(.layers = "things\n"), "things|object 7|gone.tx|no such file");
}

static void assert_loads_with_note(const char *text, Recipe recipe, const char *note) {
    static int count;
    char name[32];
    snprintf(name, sizeof name, "noted%d.tmx", ++count);
    write_json(name, MAP LAYER("a", "1,0,0") "%s</map>", text);
    Asset *asset = open_with(name, recipe);
    assert_mask(mask_of(asset, 0), "##..../##....");
    assert_says(asset_note(asset), note);
    assert_non_null(asset_art(asset, 0, NULL));
}

TEST(a_fault_in_what_the_mask_does_not_use_is_a_note) {
    write_tileset();
    Buffer png = png_start(2, 2, 6);
    write_buffer("cut.png", &png);
#define GONE "<tileset firstgid='9' source='gone.tsx'/>"
#define CUT "<tileset firstgid='9' tilewidth='2' tileheight='2'><image source='cut.png'/></tileset>"
    assert_loads_with_note(GONE, RECIPE(), "no layer needs|gone.tsx");
    assert_loads_with_note(GONE OBJECTS("<object gid='9'/>"), RECIPE(), "\"things\"|gone.tsx");
    assert_loads_with_note(GONE LAYER("b", "0,9,0"), RECIPE(.layers = "a\n"), "\"b\"|gone.tsx");
    assert_loads_with_note(CUT LAYER("b", "0,9,0"), RECIPE(.layers = "a\n"), "\"b\"|cut.png");
    assert_loads_with_note("<imagelayer name='b'><image source='cut.png'/></imagelayer>", RECIPE(),
                           "\"b\"|cut.png|truncated");
    assert_loads_with_note("<layer name='b' visible='0'>" CSV("1,7,1") "</layer>", RECIPE(),
                           "\"b\"|gid 7");
    assert_loads_with_note(OBJECTS("<object template='gone.tx' visible='0'/>"),
                           RECIPE(.layers = "a\nthings\n"), "hidden object|gone.tx");
    write_json("a.tmx", MAP CUT LAYER("b", "0,9,0") "</map>");
    assert_refused("a.tmx", RECIPE(), "layer \"b\"|cut.png|truncated");
    assert_refused("a.tmx", RECIPE(.split = "b\n"), "layer \"b\"|cut.png|truncated");
}

TEST(tilesets_are_taken_as_tiled_takes_them) {
    assert_map(MAP "<tileset firstgid='9' source=':/automap-tiles.tsx'/>" LAYER("a", "1,9,13")
               "</map>", RECIPE(), "##..../##....");
    write_aseprite("set.aseprite", "art", "..#./...#");
    assert_map(MAP "<tileset firstgid='9' tilewidth='2' tileheight='2'><image source='set.aseprite'/>"
               "</tileset>" LAYER("a", "10,9,0") "</map>", RECIPE(), "#...../.#....");
    assert_map(MAP "<tileset firstgid='9' tilewidth='2' tileheight='2'><tileoffset x='3' y='0'/>"
               "<image source='set.png'/></tileset>" OBJECTS("<object gid='10' y='2'/>") "</map>",
               RECIPE(.layers = "things\n", .tiles = TILES_FULL), "...##./...##.");
    /* An animated tile has the shapes of the frame on show, or else its own. Hidden ones count. */
    assert_map(MAP "<tileset firstgid='9' tilewidth='2' tileheight='2'><image source='set.png'/>"
               "<tile id='0'><animation><frame tileid='1'/></animation></tile>"
               "<tile id='1'><objectgroup><object width='1' height='1' visible='0'/></objectgroup></tile>"
               "<tile id='2'><animation><frame tileid='0'/></animation><objectgroup><object y='2'>"
               "<polyline points='0,0 2,0'/></object></objectgroup></tile></tileset>"
               LAYER("a", "9,11,0") "</map>", RECIPE(.tiles = TILES_SHAPES), "#...../..###.");
}

TEST(a_hidden_layer_far_away_does_not_make_a_map_too_large) {
    write_tileset();
    write_json("a.tmx", INFINITE_MAP LAYER("a", "<chunk x='16' y='0' width='1' height='1'>1</chunk>")
               "<layer name='far' visible='0'>"
               CSV("<chunk x='90000' y='0' width='1' height='1'>1</chunk>") "</layer></map>");
    assert_rect(hmk_mask_bounds(mask_of(open_plain("a.tmx"), 0)), 32, -2, 2, 2);
    assert_rect(hmk_mask_bounds(mask_of(open_with("a.tmx", RECIPE(.layers = "far\n")), 0)), 180000,
                -2, 2, 2);
    assert_refused("a.tmx", RECIPE(.layers = "a\nfar\n"), "limit");
}
/* clang-format on */

TEST(layers_are_chosen_by_name_or_path_and_the_art_stays_whole) {
    write_level("a.tmx");
    assert_layers(NULL, "#.#.##/....##");
    assert_layers("solid\n", "....##/....##");
    assert_layers("traps\n", "##..../##....");
    assert_layers("solid/traps\nthings\n", "##..../###...");
    assert_refused("a.tmx", RECIPE(.layers = "sky/traps\n"), "a.tmx|\"sky/traps\"|\"ground\"");
    Asset *asset = open_with("a.tmx", RECIPE(.layers = "things\n", .flip_x = true));
    assert_mask(mask_of(asset, 0), "....../...#..");
    const Art *art = asset_art(asset, 0, NULL);
    for (size_t i = 0; i < 12; i++) {
        assert_int_equal(art->rgba[i * 4 + 3] == 255, "##.#.###...."[i] == '#');
    }
    assert_int_equal(asset_pixel(asset, 0, (hmk_vec){5, 1}).alpha, 255);
    assert_int_equal(asset_pixel(asset, 0, (hmk_vec){INT32_MAX / 2, 1}).alpha, 0);
}

TEST(a_map_follows_its_tileset_and_image_and_keeps_its_last_good_form) {
    write_level("a.tmx");
    open_plain("a.tmx");
    write_art("set.png", "#....../#......");
    assert_int_equal(store_poll(store).reloaded, 1);
    assert_layers(NULL, "....#./....#.");
    write_json("set.tsx", "<tileset tilewidth='2' tileheight='2'><tileoffset x='1' y='0'/>"
                          "<image source='set.png'/></tileset>");
    assert_int_equal(store_poll(store).reloaded, 1);
    assert_layers(NULL, ".....#/.....#");
    write_json("set.tsx", "<tileset tilewidth='2'");
    assert_says(store_poll(store).message.text, "a.tmx|set.tsx|truncated|last good");
    assert_layers(NULL, ".....#/.....#");
    write_tileset();
    assert_int_equal(store_poll(store).reloaded, 1);
    assert_layers(NULL, "#.#.##/....##");
}

TEST(a_map_is_told_from_other_json_however_late_its_keys_come) {
    write_tileset();
    write_repeated("a.json", "{'height': 1, 'layers': [{'data': [", "0,         ", 9999,
                   "1]}], 'tileheight': 2, 'tilesets': [{'firstgid': 1, 'source': 'set.tsx'}], "
                   "'tilewidth': 2, 'width': 10000}");
    assert_int_equal(found_file_purpose("a.json"), PURPOSE_MAP);
    convert_to_utf16("a.json", "b.json", false, true);
    assert_int_equal(hmk_mask_count(mask_of(open_plain("b.json"), 0)), 4);
    write_json("set.json", "{'image': 'set.png', 'tilewidth': 2, 'tileheight': 2}");
    assert_int_equal(found_file_purpose("set.json"), PURPOSE_OTHER);
    write_json("other.json", "{'layers': [], 'height': 3}");
    assert_int_equal(found_file_purpose("other.json"), PURPOSE_OTHER);
}

static void assert_map_refused(const char *file, const char *words) {
    assert_refused(file, RECIPE(), file);
    assert_refused(file, RECIPE(), words);
}

TEST(a_bad_map_is_refused_with_its_cause) {
    for_each_bad_map(assert_map_refused);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_STORE(every_encoding_gives_the_same_cells),
        WITH_STORE(tiles_collide_by_art_shapes_or_cells),
        WITH_STORE(a_pixel_is_solid_when_its_centre_is_in_a_shape),
        WITH_STORE(a_tile_can_be_part_of_an_image_or_fitted_to_the_grid),
        WITH_STORE(what_is_left_out_is_told_and_a_fault_waits_for_its_layer),
        WITH_STORE(a_fault_in_what_the_mask_does_not_use_is_a_note),
        WITH_STORE(tilesets_are_taken_as_tiled_takes_them),
        WITH_STORE(a_hidden_layer_far_away_does_not_make_a_map_too_large),
        WITH_STORE(layers_are_chosen_by_name_or_path_and_the_art_stays_whole),
        WITH_STORE(a_map_follows_its_tileset_and_image_and_keeps_its_last_good_form),
        WITH_STORE(a_map_is_told_from_other_json_however_late_its_keys_come),
        WITH_STORE(a_bad_map_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
