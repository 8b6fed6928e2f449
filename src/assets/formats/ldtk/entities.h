/* Entities, as objects and as their layer's rectangles; and the fields that levels have too. */
#ifndef HITMASK_APP_LDTK_ENTITIES_H
#define HITMASK_APP_LDTK_ENTITIES_H

#include "assets/formats/ldtk/project.h"

/** Adds the fields of an entity or a level to what properties_create gave. */
void read_fields(JsonReader *json, const json_t *owner, json_t *properties);

void read_entities(Project *project, const json_t *instance, MapLayer *layer);

#endif
