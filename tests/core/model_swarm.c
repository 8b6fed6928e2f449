#include "swarm.h"

#include <stdlib.h>
#include <string.h>

static void need(bool worked) {
    if (!worked) {
        abort();
    }
}

static hmk_body_options swarm_member(const swarm *s, int index) {
    hmk_body_options body = {.shape = hmk_mask_shape(s->masks[index % SWARM_MASKS])};
    if (index % 1000 == 999) {
        body.shape = hmk_rect_shape(0, -3000, 2, 6000);
    } else if (index % 7 == 0) {
        body.shape = hmk_circle_shape(0, 0, 6);
    } else if (s->poses[index]) {
        body.shape = hmk_pose_shape(s->poses[index]);
    }
    if (s->kind == SWARM_WITH_BULLETS && index % 3 == 0) {
        body.layers = body.ignores = 2;
    } else if (s->kind == SWARM_IN_COLUMN) {
        body.layers = index % 2 ? 2 : 4;
        body.ignores = index % 50 < 2 ? 0 : index % 4 < 2 ? 6 : body.layers ^ 6;
    }
    return body;
}

swarm *make_swarm(swarm_kind kind, const hmk_world_options *options) {
    swarm *s = calloc(1, sizeof *s);
    need(s && hmk_world_create(options, &s->world) == HMK_OK);
    s->kind = kind;
    random_seed(kind);
    for (int i = 0; i < SWARM_MASKS; i++) {
        s->masks[i] = random_mask(24);
    }
    for (int i = 0; i < SWARM_BODIES; i++) {
        need(i % 3 == 0 || hmk_pose_create(NULL, NULL, &s->poses[i]) == HMK_OK);
        const hmk_body_options body = swarm_member(s, i);
        need(hmk_world_add(s->world, &body, &s->bodies[i]) == HMK_OK);
    }
    return s;
}

static hmk_vec place_in_swarm(swarm_kind kind, int index) {
    if (kind == SWARM_IN_COLUMN) {
        const hmk_vec at = random_vec(20);
        return index % 4 < 2 ? at : vec(at.x, index * 20);
    }
    return random_vec(kind == SWARM_WITH_PILE && index < 200 ? 20 : 900);
}

void set_swarm_frame(swarm *s, int frame) {
    random_seed(100 + (uint64_t)frame);
    for (int i = 0; i < SWARM_BODIES; i += frame % 3 == 2 ? 9 : 1) {
        const hmk_transform turn = {.degrees = random_between(0, 359), .keep_thin = i % 64 == 1};
        need(!s->poses[i] || hmk_pose_set(s->poses[i], s->masks[i % SWARM_MASKS], &turn) == HMK_OK);
        need(hmk_world_set_shape(s->world, s->bodies[i], swarm_member(s, i).shape) == HMK_OK);
        need(hmk_world_set_position(s->world, s->bodies[i], place_in_swarm(s->kind, i)) == HMK_OK);
    }
}

void release_swarm(swarm *s) {
    hmk_world_destroy(s->world);
    for (int i = 0; i < SWARM_BODIES; i++) {
        hmk_pose_destroy(s->poses[i]);
    }
    for (int i = 0; i < SWARM_MASKS; i++) {
        hmk_mask_destroy(s->masks[i]);
    }
    free(s);
}

static bool pairs_are_equal(const hmk_pair *a, size_t a_count, const hmk_pair *b, size_t b_count) {
    return a_count == b_count && (a_count == 0 || memcmp(a, b, a_count * sizeof *a) == 0);
}

bool steps_are_equal(const hmk_step_result *a, const hmk_step_result *b) {
    return pairs_are_equal(a->pairs, a->pair_count, b->pairs, b->pair_count) &&
           pairs_are_equal(a->began, a->began_count, b->began, b->began_count) &&
           pairs_are_equal(a->ended, a->ended_count, b->ended, b->ended_count) &&
           a->tested_count == b->tested_count;
}
