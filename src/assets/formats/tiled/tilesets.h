/* A map's tilesets, and the tiles that its gids stand for, each read when it is first used. */
#ifndef HITMASK_APP_TILED_TILESETS_H
#define HITMASK_APP_TILED_TILESETS_H

#include "assets/formats/tiled/reading.h"

/** One that cannot be read is a fault of the layers that use it. */
void tilesets_read(Reading *reading);

/** Tells of those that no layer uses. */
void tilesets_note_faults(Reading *reading);

void tilesets_forget(Reading *reading);

/** The cell for one of the map's gids; 0 for an empty one, or on failure. */
uint32_t cell_of_gid(Reading *reading, uint32_t gid);

/** The same for a gid in a template, which has a tileset of its own. */
uint32_t cell_of_template_gid(Reading *reading, const MapDocument *template, uint32_t gid);

#endif
