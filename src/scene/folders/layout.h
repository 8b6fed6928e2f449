/* Where the art of a followed folder is put. */
#ifndef HITMASK_APP_LAYOUT_H
#define HITMASK_APP_LAYOUT_H

#include "scene/scene.h"

/** Places the sprites from `first` on in rows that read as a page does. Each folder starts a row.
 *  With `below_the_rest`, they go under the older sprites. Otherwise they start from 0,0 and leave
 * a gap for each older sprite of the folders, so that a scene opens as it was saved. */
void lay_out_art(Scene *scene, size_t first, bool below_the_rest);

#endif
