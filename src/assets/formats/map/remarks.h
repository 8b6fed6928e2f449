/* Notes on what a choice of layers or classes leaves out, where a user might not expect that. */
#ifndef HITMASK_APP_MAP_REMARKS_H
#define HITMASK_APP_MAP_REMARKS_H

#include "assets/formats/map/map.h"

/** A Compositor's `remark`. */
char *map_remark(const Compositor *compositor, const LayerChoice *choice);

#endif
