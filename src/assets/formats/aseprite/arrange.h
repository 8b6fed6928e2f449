/* Making each frame's cels ready to draw. */
#ifndef HITMASK_APP_ASE_ARRANGE_H
#define HITMASK_APP_ASE_ARRANGE_H

#include "assets/formats/aseprite/document.h"

/** Once the tilesets are found: follows links, clips to the canvas, and sorts from the bottom up.
 *  If groups are composed, each one's cels stay together. Its failure names no file. */
bool ase_arrange(AseDocument *document, Failure *failure);

#endif
