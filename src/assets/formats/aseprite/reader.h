/* An Aseprite file, as a sheet whose frames are drawn from its layers. */
#ifndef HITMASK_APP_ASEPRITE_READER_H
#define HITMASK_APP_ASEPRITE_READER_H

#include "assets/formats/readers.h"

/** Its first frame as an image, which is how level editors take one. `watch` gets the other files
 *  that it uses. */
bool ase_load_picture(const char *path, Progress progress, Watch *watch, Picture *out,
                      Failure *failure);

#endif
