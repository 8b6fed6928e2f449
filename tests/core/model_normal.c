/* The normal at a hit, with an overlap test for each position that the walk along the edge tries.
 */
#include "model.h"

enum {
    STEPS = 6
};

enum {
    FORWARDS,
    INWARDS,
    BACKWARDS,
    OUTWARDS
};

typedef struct {
    const hmk_obstacle *solids;
    size_t count;
    hmk_shape shape;
} model_scene;

static bool is_free(const model_scene *scene, hmk_vec at) {
    for (size_t i = 0; i < scene->count; i++) {
        if (hmk_shape_overlaps(scene->solids[i].shape, scene->solids[i].at, scene->shape, at)) {
            return false;
        }
    }
    return true;
}

static void walk_edge(const model_scene *scene, hmk_vec at, hmk_vec forwards, hmk_vec inwards,
                      int *headings) {
    const hmk_vec ways[] = {forwards, inwards, minus(ORIGIN, forwards), minus(ORIGIN, inwards)};
    for (int i = 0, now = FORWARDS; i < STEPS; headings[i++] = now) {
        if (!is_free(scene, plus(at, ways[now]))) {
            now = (now + 3) % 4;
            continue;
        }
        at = plus(at, ways[now]);
        if (is_free(scene, plus(at, ways[(now + 1) % 4]))) {
            now = (now + 1) % 4;
            at = plus(at, ways[now]);
        }
    }
}

static int first_turn(const int *walk) {
    for (int i = 0; i < STEPS; i++) {
        if (walk[i] != FORWARDS) {
            return walk[i];
        }
    }
    return FORWARDS;
}

static bool is_stepped(const int *walk) {
    bool found = false;
    for (int i = 1; i < STEPS; i++) {
        found |= walk[i - 1] != FORWARDS && walk[i] == FORWARDS;
    }
    return found;
}

/* Before its start a walk has the hit's own step, and then the other walk's forward ones. */
static bool heads(const int *walk, const int *other, int i, int way) {
    if (i < 0) {
        return way == FORWARDS && (i == -1 || other[-i - 2] == FORWARDS);
    }
    return i < STEPS ? walk[i] == way : !is_stepped(walk) && !is_stepped(other);
}

static bool heads_thrice(const int *walk, const int *other, int i, int way) {
    return heads(walk, other, i, way) && heads(walk, other, i + 1, way) &&
           heads(walk, other, i + 2, way);
}

static bool is_corner(const int *walk, const int *other, int i) {
    bool ends = false;
    for (int way = FORWARDS; way <= OUTWARDS; way++) {
        ends |= heads_thrice(walk, other, i - 3, way) && walk[i] != way;
    }
    return ends && heads_thrice(walk, other, i, walk[i]);
}

static hmk_vec weighted_reach(const int *walk, const int *other) {
    int end = 0;
    while (end < STEPS && walk[end] != BACKWARDS) {
        end++;
    }
    while (end > 0 && end < STEPS && walk[end - 1] != FORWARDS) {
        end--;
    }
    hmk_vec reach = ORIGIN;
    for (int i = 0; i < end && !is_corner(walk, other, i); i++) {
        reach.x += (STEPS - i) * (walk[i] == FORWARDS);
        reach.y += (STEPS - i) * ((walk[i] == INWARDS) - (walk[i] == OUTWARDS));
    }
    return reach;
}

hmk_vec model_normal(const hmk_obstacle *solids, size_t count, hmk_shape shape, hmk_vec at,
                     hmk_vec step) {
    const model_scene scene = {solids, count, shape};
    const hmk_vec side = {-step.y, step.x};
    int left[STEPS];
    int right[STEPS];
    walk_edge(&scene, at, side, step, left);
    walk_edge(&scene, at, minus(ORIGIN, side), step, right);
    if (first_turn(left) == first_turn(right)) {
        return minus(ORIGIN, step);
    }
    const hmk_vec leftwards = weighted_reach(left, right);
    const hmk_vec rightwards = weighted_reach(right, left);
    const int32_t run = leftwards.x + STEPS + rightwards.x;
    const int32_t fall = leftwards.y - rightwards.y;
    return vec(side.x * fall - step.x * run, side.y * fall - step.y * run);
}
