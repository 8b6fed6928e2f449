/* The classes and properties of a map's tiles and objects, and the objects as a game gets them. */
#ifndef HITMASK_APP_MAP_PROPERTIES_H
#define HITMASK_APP_MAP_PROPERTIES_H

#include "assets/formats/map/reading.h"

/** Where properties are gathered, as text by their keys. A key keeps its first place and its last
 *  value. */
json_t *properties_create(void);

/** A list or an object becomes its JSON, and null adds nothing. */
void properties_put(json_t *properties, const char *key, json_t *value);
void properties_put_text(json_t *properties, const char *key, const char *text);

/** The place among the map's traits of these, with the properties, which it releases. */
uint32_t map_add_traits(MapReading *reading, Traits traits, json_t *properties);

const Traits *map_traits(const MapReading *reading, uint32_t place);

/** Gives the latest level's frame an object. `object` has its name, layer and id. */
void map_list_object(MapReading *reading, hmk_object object, uint32_t traits, Box bounds);

/** Gives it one of the kind "level" with the level's own properties, which it releases; or none, if
 *  there are none. */
void map_list_level(MapReading *reading, const char *id, json_t *properties);

#endif
