/* Handing shapes and brushwork from frame to frame. */
#ifndef FRAME_MAP_H
#define FRAME_MAP_H

#include "assets/bake/silhouettes.h"

/** What becomes of work that is on EVERY_FRAME. */
typedef enum {
    EVERY_FRAME_STAYS,
    EVERY_FRAME_GOES,
    EVERY_FRAME_IS_SPLIT /* it is put on each frame that has a source */
} EveryFrameFate;

typedef struct {
    int32_t *sources; /* for each frame, the one whose work it gets, or NO_FRAME; free it */
    int32_t count;    /* frames from here on keep their own */
    EveryFrameFate every_frame;
} FrameMap;

/** One in which each of so many frames keeps its own. */
FrameMap frame_map_create(int32_t count);

/** Both keep the order of the work, since an eraser's stroke acts on those before it. */
const Stroke *frame_map_strokes(const FrameMap *map, Store *store, const Stroke *latest);
void frame_map_hitbox(const FrameMap *map, Store *store, Hitbox *hitbox);

#endif
