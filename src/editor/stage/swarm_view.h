/* A spinning swarm. Its masks and overlaps are read from the poses that collide. */
#ifndef SWARM_VIEW_H
#define SWARM_VIEW_H

#include "editor/probes/swarm.h"
#include "editor/viewport/painter.h"

/** The pixels that two members with poses share. Given one twice, it draws that one's mask. */
void painter_spun_shared(const Painter *painter, const Swarm *swarm, const SwarmMember *a,
                         const SwarmMember *b, Color color);

#endif
