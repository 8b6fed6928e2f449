/* A frame as a picture in memory. */
#ifndef SNAPSHOT_H
#define SNAPSHOT_H

#include "assets/image/picture.h"
#include "desktop/renderer.h"

/** Draws a list for a window of this size off screen, and reads `part` of it back. */
bool snapshot_take(Renderer *renderer, const DrawList *list, int width, int height, UiRect part,
                   Picture *out, Failure *failure);

#endif
