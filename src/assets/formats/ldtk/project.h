/* The reading of one LDtk project, and the definitions that all its levels share. */
#ifndef HITMASK_APP_LDTK_PROJECT_H
#define HITMASK_APP_LDTK_PROJECT_H

#include "assets/formats/map/reading.h"

/** A layer, of which each level has an instance. */
typedef struct {
    size_t index;             /* in the compositor's list */
    const json_t *definition; /* or NULL */
    Table values;             /* its GridValues, by their numbers */
    Table cells;              /* of the tiles and the values that it has used */
    size_t latest_grid;       /* the number, from 1, of the map's last layer with its cells */
} ProjectLayer;

typedef struct {
    const json_t *definition;
    Table tags; /* by tile id, as a double, to what properties_create gave */
} ProjectTileset;

typedef struct {
    MapReading base;
    const MapDocument *document; /* of the level that is being read */
    Table definitions;           /* each layer's JSON definition, by its identifier */
    Table layer_names;           /* each layer's identifier, by its uid */
    Table layers;                /* the ProjectLayers, by their identifiers */
    Table tilesets;              /* by their uids */
    Table level_names;           /* the identifiers so far, as a set */
} Project;

/** An IntGrid value. */
typedef struct {
    uint32_t traits, color;
} GridValue;

void project_read_definitions(Project *project, const json_t *root);
void project_forget(Project *project);

/** The layer of this name, which is listed when it is first met. NULL on failure. */
ProjectLayer *project_layer(Project *project, const char *name, LayerKind kind);

/** The `latest_grid` of the IntGrid that a layer's rules look at, which may be that layer; or 0. */
size_t project_source_of(const Project *project, const char *name);

/** The tileset with this uid, or one that is all zero if there is none. */
ProjectTileset project_tileset(const Project *project, const json_t *uid);

/** One that is not defined has only its number. */
GridValue project_grid_value(Project *project, const ProjectLayer *layer, uint32_t number);

#endif
