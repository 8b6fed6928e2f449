/* Drawing a document's frames with Aseprite's own arithmetic, so that alpha agrees to the unit. */
#ifndef HITMASK_APP_ASE_PAINT_H
#define HITMASK_APP_ASE_PAINT_H

#include "assets/sheet/compositor.h"

/** These are a Compositor's, for one that starts an AseDocument. */
void ase_paint(const Compositor *compositor, size_t frame, const LayerChoice *choice, hmk_rect area,
               uint8_t *rgba);
hmk_rect ase_bounds(const Compositor *compositor, size_t frame, const LayerChoice *choice);

#endif
