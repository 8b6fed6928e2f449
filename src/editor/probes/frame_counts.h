/* The count of each of the primary sprite's frames against the scene, a slice at a time. */
#ifndef FRAME_COUNTS_H
#define FRAME_COUNTS_H

#include "editor/document/document.h"

typedef struct {
    SpriteId sprite; /* 0 when the primary sprite has only one frame */
    int64_t *counts; /* by frame; an old one stands until it is worked out again */
    int32_t frame_count;
    int32_t next, left; /* the frame to count next, and how many are out of date */
    uint64_t revision;  /* of the scene that they are for */
} FrameCounts;

void frame_counts_follow(FrameCounts *frames, const Document *document);

/** Counts for about this long. */
void frame_counts_work(FrameCounts *frames, Scene *scene, double seconds);

#endif
