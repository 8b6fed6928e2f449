/* The count at every position of B, worked out a slice at a time. */
#ifndef COLLISION_MAP_H
#define COLLISION_MAP_H

#include "editor/probes/pair.h"
#include "ui/draw_list.h"

typedef struct {
    uint64_t key; /* of the two masks; 0 when there is no map */
    const hmk_mask *a, *b;
    UiRect world;       /* where it is drawn; empty when there is no map */
    hmk_rect positions; /* of B, with A at 0,0 */
    hmk_vec handle;     /* the pixel of B at which a position's heat is drawn: its middle */
    int32_t step;       /* positions to a cell, along each axis; more than 1 for a huge pair */
    int32_t columns, rows;
    int32_t rows_a_call;
    int32_t *counts;
    size_t done; /* cells, from the lowest row */
    int32_t peak;
} CollisionMap;

void collision_map_free(CollisionMap *map);

/** Starts afresh when either of the pair's masks has changed. A NULL pair means no map. */
void collision_map_follow(CollisionMap *map, const Scene *scene, const Pair *pair);

/** Works for about this long. */
void collision_map_work(CollisionMap *map, double seconds);
bool collision_map_is_unfinished(const CollisionMap *map);

DrawPicture collision_map_picture(const CollisionMap *map);

/** The colour of a count that is this fraction of the peak. */
Color collision_map_heat(double fraction);

#endif
