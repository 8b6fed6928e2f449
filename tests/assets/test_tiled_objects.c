/* A map's objects as a game gets them, and its polylines. */
#include "maps.h"
#include "opened.h"

/* clang-format off */
static hmk_pack *pack_of_map(const char *name, const char *text, Recipe recipe) {
    write_tileset();
    write_json(name, "%s", text);
    return pack_of(open_with(name, recipe));
}

TEST(every_object_is_where_tiled_shows_it) {
    hmk_pack *pack = pack_of_map("a.tmx", MAP_WITH("width='20' height='10'") TILESET
        "<group offsetx='10'><objectgroup name='in' offsety='1' visible='0'>"
        "<object id='7' name='exit' type='door' x='1' y='2' width='3' height='4'/></objectgroup></group>"
        OBJECTS("<object class='spawn' x='5.4' y='-6.6' visible='0'><point/></object>"
                "<object gid='1' x='8' y='9'/><object x='8' width='4' height='2' rotation='90'/>"
                "<object x='3' y='3'><polyline points='0,0 -2,0'/></object>"
                "<object width='5' height='1'><text>Hi</text></object>") "</map>", RECIPE());
    assert_object_is(hmk_pack_object(pack, 0, "exit"), "exit|door|in|7|11,3,3,4|");
    assert_object_is(hmk_pack_object(pack, 0, "spawn"), "|spawn|things||5,-7,0,0|");
    assert_object_is(hmk_pack_object_at(pack, 2), "||things||8,7,2,2|");
    assert_object_is(hmk_pack_object_at(pack, 3), "||things||6,0,2,4|");
    assert_object_is(hmk_pack_object_at(pack, 4), "||things||1,3,2,0|");
    assert_object_is(hmk_pack_object_at(pack, 5), "||things||0,0,5,1|");
    assert_null(hmk_pack_object_at(pack, 6));
    hmk_pack_destroy(pack);
}

TEST(properties_are_the_same_text_from_xml_and_json) {
    write_json("door.tx", "<template><object name='door' width='2' height='2'><properties>"
               "<property name='open' value='false'/><property name='to' value='cave'/>"
               "</properties></object></template>");
    const char *const maps[] = {
        MAP "<properties><property name='gravity' type='float' value='0.5'/></properties>"
        OBJECTS("<object template='door.tx'><properties>"
                "<property name='open' type='bool' value='true'/><property name='n' value='12'/>"
                "<property name='say'>a &lt;\nb</property><property name='lock' type='class'>"
                "<properties><property name='key' value='red'/></properties></property>"
                "</properties></object>") "</map>",
        "{'tilewidth': 2, 'tileheight': 2, 'width': 3, 'height': 1, 'layers': [{'name': 'things', "
        "'type': 'objectgroup', 'objects': [{'template': 'door.tx', 'properties': ["
        "{'name': 'open', 'value': true}, {'name': 'n', 'value': 12}, {'name': 'say', 'value': "
        "'a <\\nb'}, {'name': 'lock', 'value': {'key': 'red'}}]}]}], "
        "'properties': [{'name': 'gravity', 'value': 0.5}]}"};
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        hmk_pack *pack = pack_of_map(i ? "a.tmj" : "a.tmx", maps[i], RECIPE());
        assert_object_is(hmk_pack_object(pack, 0, "door"),
                         "door||things||0,0,2,2|open=true;to=cave;n=12;say=a <\nb;lock.key=red;");
        assert_object_is(hmk_pack_object(pack, 0, "level"), "|level|||0,0,6,2|gravity=0.5;");
        hmk_pack_destroy(pack);
    }
}

TEST(a_lists_items_are_named_by_their_places) {
    const char *const maps[] = {
        MAP "<properties><property name='loot' type='list'><item type='int' value='3'/>"
        "<item>a\nb</item><item type='class'><properties><property name='key' value='red'/>"
        "</properties></item><item type='list'><item type='bool' value='true'/></item></property>"
        "<property name='none' type='list'/></properties></map>",
        "{'tilewidth': 2, 'tileheight': 2, 'width': 3, 'height': 1, 'layers': [], 'properties': ["
        "{'name': 'loot', 'type': 'list', 'value': [{'type': 'int', 'value': 3}, {'type': 'string', "
        "'value': 'a\\nb'}, {'type': 'class', 'value': {'key': 'red'}}, {'type': 'list', 'value': "
        "[{'type': 'bool', 'value': true}]}]}, {'name': 'none', 'type': 'list', 'value': []}]}"};
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        hmk_pack *pack = pack_of_map(i ? "a.tmj" : "a.tmx", maps[i], RECIPE());
        assert_object_is(hmk_pack_object(pack, 0, "level"),
                         "|level|||0,0,6,2|loot.0=3;loot.1=a\nb;loot.2.key=red;loot.3.0=true;");
        hmk_pack_destroy(pack);
    }
}

/* The map's sides are odd and even, so that edges often land on the centres of pixels. */
TEST(an_object_lies_on_its_pixels_under_any_recipe) {
    static const OriginMode origins[] = {ORIGIN_NONE, ORIGIN_BOTTOM};
    static const double scales[] = {1, 1.5, 0.5, 3};
    for (int i = 0; i < 128; i++) {
        Recipe recipe = RECIPE(.layers = "things\n", .flip_x = i & 1, .flip_y = i & 2,
                               .degrees = 90 * (i >> 2 & 3), .origin_mode = origins[i >> 4 & 1]);
        recipe.scale = scales[i >> 5];
        hmk_pack *pack = pack_of_map("a.tmx", "<map tilewidth='1' tileheight='1' width='15' height='10'>"
            OBJECTS("<object x='1' y='2' width='3' height='5'/>") "</map>", recipe);
        hmk_rect solid = hmk_mask_bounds(hmk_pack_frame(pack, 0)->mask);
        assert_rect(hmk_pack_object_at(pack, 0)->bounds, solid.x, solid.y, solid.w, solid.h);
        hmk_pack_destroy(pack);
    }
}

TEST(an_object_whose_tile_is_lost_still_reaches_the_game_with_the_rest) {
    hmk_pack *pack = pack_of_map("a.tmx", MAP "<tileset firstgid='9' source='gone.tsx'/>"
        OBJECTS("<object name='a' gid='9' y='4' width='3' height='4'/><object name='b'/>") "</map>",
        RECIPE());
    assert_object_is(hmk_pack_object(pack, 0, "a"), "a||things||0,0,3,4|");
    assert_non_null(hmk_pack_object(pack, 0, "b"));
    hmk_pack_destroy(pack);
}

static const hmk_mask *mask_of_line(const char *size, const char *points) {
    static int count;
    char name[32];
    snprintf(name, sizeof name, "%d.tmx", ++count);
    write_json(name, MAP_WITH("%s") OBJECTS("<object><polyline points='%s'/></object>") "</map>",
               size, points);
    return mask_of(open_with(name, RECIPE(.layers = "things\n")), 0);
}

TEST(a_polyline_is_a_pixel_thick_and_filled_if_it_is_closed) {
    const char *size = "width='3' height='2'";
    assert_mask(mask_of_line(size, "1,1 4,1 4,3"), "....../.####./....#./....#.");
    assert_mask(mask_of_line(size, "0,0 3,3"), "##..../.##.../..##../...#..");
    assert_mask(mask_of_line(size, "0,4 6,4 6,0"), ".....#/.....#/.....#/######");
    assert_mask(mask_of_line(size, "1,1 5,1 5,3 1,3 1,1"), "....../.####./.####./......");
    assert_mask(mask_of_line(size, "1,1 3,1 2,1 1,1"), "....../.###../....../......");
}
/* clang-format on */

static int32_t next_below(uint32_t *seed, int32_t limit) {
    *seed = *seed * 1664525 + 1013904223;
    return (int32_t)(*seed >> 8) % limit;
}

/* Each line parts the map's left from its right, over more rows than are drawn at a time. */
TEST(no_ray_slips_through_a_polyline) {
    uint32_t seed = 1;
    for (int round = 0; round < 40; round++) {
        Buffer points = {0};
        for (int y = 0; y <= 150; y += 30) {
            buffer_printf(&points, "%g,%d ", 10 + next_below(&seed, 800) / 10.0, y);
        }
        const hmk_mask *line = mask_of_line("width='50' height='75'", points.bytes);
        for (int ray = 0; ray < 500; ray++) {
            hmk_vec from = {0, next_below(&seed, 150)};
            hmk_vec to = {99, next_below(&seed, 150)};
            assert_true(hmk_raycast(line, (hmk_vec){0, 0}, from, to).hit);
        }
        buffer_free(&points);
    }
}

TEST(a_line_that_goes_on_from_tile_to_tile_has_no_gap) {
    write_tileset();
    write_json(
        "a.tmx",
        MAP_WITH("width='2' height='2'") "<tileset firstgid='1' tilewidth='2' tileheight='2'>"
                                         "<image source='set.png'/><tile "
                                         "id='0'><objectgroup><object><polyline points='0,2 2,0'/>"
                                         "</object></objectgroup></tile></tileset>" LAYER(
                                             "a", "0,1,1,0") "</map>");
    assert_mask(mask_of(open_with("a.tmx", RECIPE(.tiles = TILES_SHAPES)), 0),
                "..../...#/..##/.##.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_STORE(every_object_is_where_tiled_shows_it),
        WITH_STORE(properties_are_the_same_text_from_xml_and_json),
        WITH_STORE(a_lists_items_are_named_by_their_places),
        WITH_STORE(an_object_lies_on_its_pixels_under_any_recipe),
        WITH_STORE(an_object_whose_tile_is_lost_still_reaches_the_game_with_the_rest),
        WITH_STORE(a_polyline_is_a_pixel_thick_and_filled_if_it_is_closed),
        WITH_STORE(no_ray_slips_through_a_polyline),
        WITH_STORE(a_line_that_goes_on_from_tile_to_tile_has_no_gap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
