/* A layer's IntGrid cells and its tiles. LDtk saves what its rules have placed, so none is run. */
#ifndef HITMASK_APP_LDTK_TILES_H
#define HITMASK_APP_LDTK_TILES_H

#include "assets/formats/ldtk/project.h"

/** `instance` is a level's JSON for the layer. */
void read_int_grid(Project *project, ProjectLayer *shared, const json_t *instance, MapLayer *layer);

/** Whether it has any, painted or placed by rules. */
bool has_tiles(const Project *project, const json_t *instance);

void read_tiles(Project *project, ProjectLayer *shared, const json_t *instance, MapLayer *layer);

/** Lists its tileset's image among the project's files, even if no tile of it is used. */
void mention_tileset(Project *project, const json_t *instance);

#endif
