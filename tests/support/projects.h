/* Small LDtk projects, whose cells are 2 x 2 pixels and whose tiles are those of set.png. */
#ifndef HITMASK_TESTS_PROJECTS_H
#define HITMASK_TESTS_PROJECTS_H

#include "maps.h"

/** The IntGrid "grid" has the values wall, ladder and an unnamed 3, the first two in the group
 *  "firm". "rules" is placed from it. The tileset's second tile is tagged "ledge". */
#define PROJECT_START                                                                              \
    "{'jsonVersion': '1.5.3', 'defs': {'layers': [{'identifier': 'grid', 'uid': 1, "               \
    "'intGridValuesGroups': [{'uid': 1, 'identifier': 'firm'}], 'intGridValues': ["                \
    "{'value': 1, 'identifier': 'wall', 'groupUid': 1, 'color': '#102030'}, "                      \
    "{'value': 2, 'identifier': 'ladder', 'groupUid': 1}, {'value': 3, 'identifier': null}]}, "    \
    "{'identifier': 'rules', 'uid': 2, 'autoSourceLayerDefUid': 1}], 'tilesets': [{'uid': 5, "     \
    "'tileGridSize': 2, 'enumTags': [{'enumValueId': 'ledge', 'tileIds': [1]}]}]}, "
#define PROJECT(levels) PROJECT_START "'levels': [" levels "]}"

/** Three cells by one. Its layers run from the top down. */
#define LEVEL_WITH(name, more) "{'identifier': '" name "', 'pxWid': 6, 'pxHei': 2, " more "}"
#define LEVEL(name, layers) LEVEL_WITH(name, "'layerInstances': [" layers "]")

#define INSTANCE(name, type, more)                                                                 \
    "{'__identifier': '" name "', '__type': '" type "', '__gridSize': 2, " more "}"
#define GRID_WITH(cells, more)                                                                     \
    INSTANCE("grid", "IntGrid", "'__cWid': 3, '__cHei': 1, 'intGridCsv': [" cells "]" more)
#define GRID(cells) GRID_WITH(cells, "")
#define FROM_SET(key, tiles)                                                                       \
    "'__tilesetDefUid': 5, '__tilesetRelPath': 'set.png', '" key "': [" tiles "]"
#define TILES(tiles) INSTANCE("tiles", "Tiles", FROM_SET("gridTiles", tiles))
#define ENTITIES(entities) INSTANCE("things", "Entities", "'entityInstances': [" entities "]")

/** The solid tile, and the one of a single pixel. */
#define BLOCK(x) "{'px': [" x ", 0], 'src': [0, 0], 't': 0}"
#define DOT(x, flips) "{'px': [" x ", 0], 'src': [2, 0], 't': 1, 'f': " flips "}"

void for_each_bad_project(RefusalCheck *check);

#endif
