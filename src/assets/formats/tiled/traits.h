/* The class and the custom properties of a tile, an object or a map. */
#ifndef HITMASK_APP_TILED_TRAITS_H
#define HITMASK_APP_TILED_TRAITS_H

#include "assets/formats/tiled/reading.h"

/** Adds those of `owner`, which may be NULL, to what properties_create gave. A custom class or a
 *  list gives one for each of its members, as "outer.inner" or "outer.0". */
void gather_properties(json_t *properties, const json_t *owner);

/** The place among the map's traits of those at `inherited`, with a template's laid over them, and
 *  then a tile's or an object's own. `template` may be NULL. */
uint32_t read_traits(Reading *reading, uint32_t inherited, const json_t *template,
                     const json_t *own);

#endif
