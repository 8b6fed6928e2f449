/* Steps of a recipe that cannot do anything to a file, whatever its pixels. */
#ifndef HITMASK_APP_IDLE_FIELDS_H
#define HITMASK_APP_IDLE_FIELDS_H

#include "assets/bake/asset.h"

/** Why a field has no effect on the asset, as a phrase; NULL if it may have one. */
const char *why_field_is_idle(const Asset *asset, const RecipeField *field);

#endif
