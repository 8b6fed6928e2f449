#include "editor/probes/probes.h"

#include <stdlib.h>

void probes_free(Probes *probes) {
    collision_map_free(&probes->map);
    free(probes->frames.counts);
    swarm_free(&probes->swarm);
    *probes = (Probes){.swarm = probes->swarm};
}

void probes_follow(Probes *probes, const Document *document, bool wants_map, bool wants_bits) {
    Scene *scene = document->scene;
    Pair *pair = &probes->pair;
    probes->overlaps = scene_overlaps(scene);
    /* A map that changed its pair as B crossed it could not be used. */
    pair_follow(pair, scene, &document->selection, wants_map);
    collision_map_follow(&probes->map, scene, wants_map ? pair : NULL);
    frame_counts_follow(&probes->frames, document);
    swarm_follow(&probes->swarm, scene);
    const hmk_vec *pixel = probes->has_pointed ? &probes->pointed : NULL;
    probes->bits = wants_bits && pair->a ? bit_row_at(scene, pair, pixel) : (BitRow){0};
}

bool probes_have_work(const Probes *probes) {
    return probes->frames.left > 0 || collision_map_is_unfinished(&probes->map);
}

bool probes_work(Probes *probes, Scene *scene, double seconds) {
    bool had_work = probes_have_work(probes);
    frame_counts_work(&probes->frames, scene, seconds);
    collision_map_work(&probes->map, seconds);
    return had_work;
}
