/* Small Tiled maps, whose cells are 2 x 2 pixels. */
#ifndef HITMASK_TESTS_MAPS_H
#define HITMASK_TESTS_MAPS_H

#include "inputs.h"

#define MAP_WITH(attributes)                                                                       \
    "<map orientation='orthogonal' tilewidth='2' tileheight='2' " attributes ">"
#define TILESET "<tileset firstgid='1' source='set.tsx'/>"

/** Three cells by one, and infinite. Each needs its </map>. */
#define MAP MAP_WITH("width='3' height='1'") TILESET
#define INFINITE_MAP MAP_WITH("infinite='1'") TILESET

#define CSV(cells) "<data encoding='csv'>" cells "</data>"
#define LAYER(name, cells) "<layer name='" name "'>" CSV(cells) "</layer>"
#define OBJECTS(objects) "<objectgroup name='things'>" objects "</objectgroup>"

/** Writes set.tsx and set.png. Gid 1 is solid, and its shape is its top row. Gid 2 is its top left
 *  pixel, and has no shape. Gid 3 is empty, and its shape is its left column and the pixel below.
 */
void write_tileset(void);

/** Writes the tileset, and a map with a layer "sky" of gids 2,2,0, a group "solid" of "ground"
 *  (0,0,1) and the hidden "traps" (1,0,0), and an object layer "things" of the pixel 2,1. */
void write_level(const char *path);

void for_each_bad_map(RefusalCheck *check);
void for_each_map_past_a_limit(RefusalCheck *check);

#endif
