#include "projects.h"

/* clang-format off */
static const struct {
    const char *text, *words;
} bad_projects[] = {
    {PROJECT(""), "no levels"},
    {PROJECT("{'pxWid': 1}"), "level 0|\"identifier\" is missing"},
    {PROJECT(LEVEL_WITH("a", "'uid': 1")), "level \"a\"|\"layerInstances\" is missing"},
    {PROJECT(LEVEL_WITH("a", "'externalRelPath': 'gone.ldtkl'")), "level \"a\"|gone.ldtkl|no such"},
    {PROJECT("{'identifier': 'a', 'pxWid': 40000, 'pxHei': 2, 'layerInstances': []}"),
     "level \"a\"|40000 x 2|limit"},
    {PROJECT_START "'levels': [" LEVEL("a", "") ", {'identifier': 'b', 'layerInstances': ["
     GRID("1,1,1") ", {'__identifier': 'c', 'gridTiles': [" BLOCK("0"),
     "level \"b\": layer \"c\"|truncated"},
    {PROJECT(LEVEL("a", GRID("1,0"))), "level \"a\": layer \"grid\"|cut short|2 cells"},
    {PROJECT(LEVEL("a", GRID("1,x,0"))), "layer \"grid\"|cell 2|not an IntGrid value"},
    {PROJECT(LEVEL("a", GRID("1,'1',0"))), "layer \"grid\"|\"intGridCsv\" is damaged"},
    {PROJECT(LEVEL("a", INSTANCE("b", "IntGrid", "'intGrid': []"))), "layer \"b\"|before LDtk 0.8"},
    {PROJECT(LEVEL("a", INSTANCE("b", "IntGrid", "'__cWid': 9000, '__cHei': 9000, 'intGridCsv': []"))),
     "level \"a\": layer \"b\"|limit of 16,777,216 cells"},
    {PROJECT(LEVEL("a", INSTANCE("b", "Mist", "'a': 1"))), "layer \"b\"|\"Mist\""},
    {PROJECT(LEVEL("a", "{'__identifier': 'b', '__type': 'Tiles', '__gridSize': 0}")), "\"b\"|__gridSize"},
    {PROJECT(LEVEL("a", TILES(BLOCK("0") ", {'px': [0, 0]}"))), "layer \"tiles\"|tile 2|\"src\" is missing"},
    {PROJECT(LEVEL("a", TILES("{'px': [0], 'src': [0, 0]}"))), "tile 1|\"px\" must be [x, y]"},
    {PROJECT(LEVEL("a", TILES(BLOCK("1e30")))), "tile 1|\"px\"|limit"},
    {PROJECT(LEVEL("a", TILES("{'px': [0, 0], 'src': [0, 0], 'a': 2}"))), "tile 1|from 0 to 1"},
    {PROJECT(LEVEL("a", TILES("1, 2"))), "layer \"tiles\"|\"px\" is missing"},
    {PROJECT(LEVEL("a", TILES("{'px': [0, 0], 'src': [6, 0]}"))),
     "level \"a\": layer \"tiles\"|6,0|outside its tileset"},
    {PROJECT(LEVEL("a", INSTANCE("b", "Tiles", "'__tilesetRelPath': 'gone.png', 'gridTiles': ["
     BLOCK("0") "]"))), "level \"a\": layer \"b\"|gone.png|no such file"},
    {PROJECT(LEVEL("a", ENTITIES("{'__identifier': 'b'}"))), "layer \"things\"|entity 1|\"px\""},
    {LEVEL("a", ""), "one level of an LDtk project"},
};
/* clang-format on */

void for_each_bad_project(RefusalCheck *check) {
    write_tileset();
    for (size_t i = 0; i < COUNT_OF(bad_projects); i++) {
        char name[32];
        snprintf(name, sizeof name, "bad%zu.ldtk", i);
        write_json(name, "%s", bad_projects[i].text);
        check(name, bad_projects[i].words);
    }
}
