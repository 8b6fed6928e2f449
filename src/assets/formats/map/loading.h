/* The start and the end of reading a map, whichever editor made it. */
#ifndef HITMASK_APP_MAP_LOADING_H
#define HITMASK_APP_MAP_LOADING_H

#include "assets/formats/map/reading.h"

/** Gives the load's source an empty map. */
MapReading map_begin(const Load *load);

/** Makes each level a frame, and brings the images. After any failure of the reading it names the
 *  file, and is false. */
bool map_finish(MapReading *reading);

#endif
