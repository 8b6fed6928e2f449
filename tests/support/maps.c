#include "maps.h"

void write_tileset(void) {
    write_art("set.png", "###.../##....");
    write_json("set.tsx",
               "<tileset name='set' tilewidth='2' tileheight='2'><image source='set.png'/>"
               "<tile id='0'><objectgroup><object width='2' height='1'/></objectgroup></tile>"
               "<tile id='2'><objectgroup><object width='1' height='3'/></objectgroup></tile>"
               "</tileset>");
}

/* clang-format off */
void write_level(const char *path) {
    write_tileset();
    write_json(path, MAP LAYER("sky", "2,2,0")
               "<group name='solid'>" LAYER("ground", "0,0,1")
               "<layer name='traps' visible='0'>" CSV("1,0,0") "</layer></group>"
               OBJECTS("<object x='2' y='1' width='1' height='1'/>") "</map>");
}

#define PACKED(compression, text) \
    MAP "<layer name='a'><data encoding='base64' compression='" compression "'>" text \
    "</data></layer></map>"

#define JSON_MAP "{'tilewidth': 2, 'tileheight': 2, 'width': 3, 'height': 1, 'layers': ["

typedef struct {
    const char *text, *words;
} BadMap;

static const BadMap bad_maps[] = {
    {MAP "<layer name='a'><data encoding='csv'>1,", "layer \"a\"|truncated"},
    {JSON_MAP "{'data': [1, 0", "truncated"},
    {JSON_MAP "{'name': 'a', 'data': ['1', 0, 0]}]}", "layer \"a\"|list of gids"},
    {JSON_MAP "{'name': 'a', 'data': [1.5, 0, 0]}]}", "layer \"a\"|not a gid"},
    {JSON_MAP "{'name': 'a', 'data': [1, 0, 0]}]}", "layer \"a\"|gid 1|no tileset"},
    {MAP LAYER("a", "1,0") "</map>", "layer \"a\"|cut short|2 cells|3"},
    {MAP LAYER("a", "1,0,0,0") "</map>", "layer \"a\"|4 cells|3"},
    {MAP LAYER("a", "1,4294967296,0") "</map>", "layer \"a\"|cell 2|not a gid"},
    {MAP LAYER("a", "1,0,4") "</map>", "layer \"a\"|cell 2,0|gid 4 is out of range|\"set\""},
    {PACKED("", "AQAA*AAA"), "layer \"a\"|base64|damaged"},
    {PACKED("zlib", "eJxjYEACAAANAAE="), "layer \"a\"|inflates past|12 bytes"},
    {PACKED("zlib", "eJxjYIAAAAAIAAE="), "layer \"a\"|8 bytes|short"},
    {PACKED("zlib", "eJxjZIAAJgaG"), "layer \"a\"|zlib|cut short"},
    {PACKED("zstd", "KLUv/WCgDk0AABAAAAEAm/cBFg=="), "layer \"a\"|zstd|inflates past"},
    {PACKED("gzip", "AAAAAAAA"), "layer \"a\"|gzip|damaged"},
    {PACKED("lzma", "AAAA"), "layer \"a\"|lzma"},
    {MAP "<tileset firstgid='9' source='gone.tsx'/>" LAYER("a", "9,0,0") "</map>",
     "layer \"a\"|its tileset|gone.tsx|no such file"},
    {MAP "<tileset firstgid='9' source='set.png'/>" LAYER("a", "9,0,0") "</map>",
     "set.png|not a Tiled tileset"},
    {MAP "<tileset firstgid='9' name='b' tilewidth='2' tileheight='2'><image source='gone.png'/>"
     "</tileset>" LAYER("a", "9,0,0") "</map>", "layer \"a\"|tileset \"b\"|gone.png|no such file"},
    {MAP "<tileset firstgid='9' tilewidth='2' tileheight='2'><image format='png'><data/></image>"
     "</tileset>" LAYER("a", "9,0,0") "</map>", "layer \"a\"|embedded"},
    {"<map orientation='isometric'/>", "the map is isometric"},
    {"<map orientation='hexagonal'/>", "the map is hexagonal"},
    {"<map orientation='staggered'/>", "the map is staggered isometric"},
    {"<!DOCTYPE map [<!ENTITY a 'b'>]><map/>", "entities"},
    {"<tileset name='a'/>", "a Tiled tileset, not a map"},
    {"{'image': 'a.png', 'tilewidth': 2}", "a Tiled tileset, not a map"},
};

#define ONE_TILE(x, y) "<chunk x='" x "' y='" y "' width='1' height='1'>1</chunk>"

static const BadMap large_maps[] = {
    {MAP_WITH("width='16384' height='1'") "</map>", "32768 x 2|limit"},
    {MAP_WITH("width='2000000000' height='2000000000'") "</map>", "limit"},
    {MAP "<layer name='a' offsetx='40000'>" CSV("1,0,0") "</layer></map>", "40006 x 2|limit"},
    {MAP "<layer name='a' width='9000' height='9000'>" CSV("1") "</layer></map>",
     "layer \"a\"|limit of 16,777,216 cells"},
    {INFINITE_MAP LAYER("a", ONE_TILE("0", "0") ONE_TILE("9000", "9000")) "</map>", "limit"},
    {INFINITE_MAP LAYER("a", ONE_TILE("-900000", "0")) "</map>", "limit of 1,048,576"},
    {MAP "<tileset firstgid='9'><tile id='0'><image source='large.png'/></tile>"
     "<tile id='1'><image source='set.png'/></tile></tileset>" LAYER("a", "9,10,0") "</map>",
     "layer \"a\"|images|limit"},
};
/* clang-format on */

static void check_each(RefusalCheck *check, const BadMap *maps, size_t count) {
    write_tileset();
    for (size_t i = 0; i < count; i++) {
        char name[32];
        snprintf(name, sizeof name, "%s%zu.tmx", maps == bad_maps ? "bad" : "large", i);
        write_json(name, "%s", maps[i].text);
        check(name, maps[i].words);
    }
}

void for_each_bad_map(RefusalCheck *check) {
    check_each(check, bad_maps, COUNT_OF(bad_maps));
}

void for_each_map_past_a_limit(RefusalCheck *check) {
    Buffer png = png_start(16384, 8192, 6);
    png_finish(&png, "", 1, "large.png");
    check_each(check, large_maps, COUNT_OF(large_maps));
    write_repeated("layers.tmx", MAP, "<group/>", 4097, "</map>");
    check("layers.tmx", "limit of 4,096 layers");
    write_repeated("sets.tmx", MAP, TILESET, 1024, "</map>");
    check("sets.tmx", "limit of 1,024 tilesets");
    write_repeated("deep.tmx", MAP, "<group>", 64, "");
    check("deep.tmx", "limit of 64 levels");
    write_repeated("objects.tmx", MAP "<objectgroup>", "<object x='1'/>", 500000, "");
    check("objects.tmx", "limit of 1,000,000 values");
    Buffer start = {0};
    buffer_printf(
        &start,
        MAP "<tileset firstgid='9'><tile id='0'><image source='set.png'/><properties>"
            "<property name='a' value='%0*d'/></properties></tile></tileset><objectgroup name='a'>",
        100000, 0);
    write_repeated("text.tmx", start.bytes, "<object gid='9'/>", 100000, "</objectgroup></map>");
    check("text.tmx", "layer \"a\"|objects, in 64 MiB");
    buffer_free(&start);
    write_repeated("elements.tmx", MAP "<layer name='a'><data>", "<tile/>", 2100000, "");
    check("elements.tmx", "layer \"a\"|limit of 2,097,152|CSV");
    write_repeated("objects.tmj", JSON_MAP, "{},", 4000000, "{}]}");
    check("objects.tmj", "limit of 1,000,000 values");
    write_repeated("cells.tmj", JSON_MAP "{'data': [", "0,", 20000000, "0]}]}");
    check("cells.tmj", "20,000,001 cells");
    write_repeated("drawn.tmx",
                   MAP "<tileset firstgid='9'><tile id='0'><image source='large.png'/></tile>"
                       "</tileset>",
                   LAYER("a", "9,9,9"), 6, "</map>");
    check("drawn.tmx", "layer \"a\"|limit of 2,147,483,648 pixels to draw");
}
