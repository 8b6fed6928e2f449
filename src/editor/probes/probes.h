/* All that is measured from the document. A probe never changes it. */
#ifndef PROBES_H
#define PROBES_H

#include "editor/probes/bit_row.h"
#include "editor/probes/collision_map.h"
#include "editor/probes/frame_counts.h"
#include "editor/probes/specks.h"
#include "editor/probes/swarm.h"
#include "scene/scene_overlaps.h"

/** Start from zero. What they hold lasts until the document changes. */
typedef struct {
    Overlaps overlaps;
    Pair pair;
    CollisionMap map;
    FrameCounts frames;
    Specks specks; /* of the primary sprite, while they are to be marked */
    Swarm swarm;
    BitRow bits;
    hmk_vec pointed; /* the last pixel that the pointer was over, which the bit row is about */
    bool has_pointed;
} Probes;

void probes_free(Probes *probes);

/** Brings them up to date, but for long work. It costs little when nothing has changed. */
void probes_follow(Probes *probes, const Document *document, bool wants_map, bool wants_bits);

bool probes_have_work(const Probes *probes);

/** Gives each about this long for its work. Returns whether any had some. */
bool probes_work(Probes *probes, Scene *scene, double seconds);

#endif
