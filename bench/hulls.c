/* What a C game would use for turning sprites in place of pixels: a physics engine's convex
 * polygons. Only Chipmunk2D's collision detection runs, with no bodies, arbiters or solver. */
#include "bench.h"

#if defined(HAS_CHIPMUNK)

#include <chipmunk/chipmunk.h>
#include <stdlib.h>

enum {
    CELL_SIZES = 3,
    MOST_CORNERS = 4 * 128 /* four for each row of a small sprite */
};

typedef struct {
    const spinner *spinners;
    size_t count;
    cpShape **shapes;
    cpSpatialIndex *hash;
    int frame;
    int64_t pairs;
    hmk_pose *poses[2]; /* to judge the pairs with */
    int64_t right_pairs;
} hull_world;

/* Replaces Chipmunk2D's own. Debian's build prints a warning whenever two round hulls take many
 * iterations, which would count against its time. */
void cpMessage(const char *condition, const char *file, int line, int isError, int isHardError,
               const char *message, ...) {
    (void)file, (void)line, (void)isHardError, (void)message;
    if (isError) {
        die("Chipmunk2D's assertion failed", condition);
    }
}

/* Round the whole squares of the solid pixels, and counted from the sprite's middle. */
static cpShape *hull_of(const sprite *s) {
    cpVect corners[MOST_CORNERS] = {{0, 0}};
    int count = 0;
    for (int32_t y = 0; y < s->height; y++) {
        int32_t first = s->width;
        int32_t end = 0;
        for (int32_t x = 0; x < s->width; x++) {
            if (s->solid[y * s->width + x]) {
                first = x < first ? x : first;
                end = x + 1;
            }
        }
        for (int i = 0; i < 4 && first < end; i++) {
            corners[count++] =
                cpv((i & 1 ? end : first) - s->width / 2.0, y + (i >> 1) - s->height / 2.0);
        }
    }
    return cpPolyShapeNew(NULL, count ? count : 1, corners, cpTransformIdentity, 0);
}

static void place_hulls(const hull_world *w) {
    for (size_t i = 0; i < w->count; i++) {
        const hmk_transform turn = spinner_turn(&w->spinners[i], w->frame);
        const hmk_vec at = spinner_place(&w->spinners[i], w->frame);
        cpShapeUpdate(w->shapes[i], cpTransformRigid(cpv(at.x + turn.pivot.x, at.y + turn.pivot.y),
                                                     turn.degrees * CP_PI / 180));
    }
}

static cpBB box_of_hull(void *shape) {
    return cpShapeGetBB(shape);
}

static bool hulls_meet(const cpShape *a, const cpShape *b) {
    return cpBBIntersects(cpShapeGetBB(a), cpShapeGetBB(b)) && cpShapesCollide(a, b).count > 0;
}

static cpCollisionID count_pair(void *a, void *b, cpCollisionID id, void *input) {
    ((hull_world *)input)->pairs += hulls_meet(a, b);
    return id;
}

static void spin_hulls(void *input, int64_t *answers) {
    hull_world *w = input;
    for (w->frame = 0; w->frame < SPIN_FRAMES; w->frame++) {
        place_hulls(w);
        w->pairs = 0;
        cpSpatialIndexReindexQuery(w->hash, count_pair, w);
        answers[w->frame] = w->pairs;
    }
}

static hmk_shape pixels_of(const spinner *s, int frame, hmk_pose *pose) {
    const hmk_transform turn = spinner_turn(s, frame);
    must(hmk_pose_set(pose, s->sprite->mask, &turn));
    return hmk_pose_shape(pose);
}

static cpCollisionID judge_pair(void *a, void *b, cpCollisionID id, void *input) {
    hull_world *w = input;
    if (hulls_meet(a, b)) {
        const spinner *p = cpShapeGetUserData(a);
        const spinner *q = cpShapeGetUserData(b);
        w->pairs++;
        w->right_pairs +=
            hmk_shape_overlaps(pixels_of(p, w->frame, w->poses[0]), spinner_place(p, w->frame),
                               pixels_of(q, w->frame, w->poses[1]), spinner_place(q, w->frame));
    }
    return id;
}

/* A hull holds all its sprite's pixels, so it should miss no pair but by rounding. If it misses
 * more, the two sides are not doing the same job. */
static double wrong_percent(hull_world *w, const int64_t *exact) {
    int64_t exact_pairs = 0;
    must(hmk_pose_create(NULL, NULL, &w->poses[0]));
    must(hmk_pose_create(NULL, NULL, &w->poses[1]));
    w->pairs = 0;
    for (w->frame = 0; w->frame < SPIN_FRAMES; w->frame++) {
        place_hulls(w);
        cpSpatialIndexReindexQuery(w->hash, judge_pair, w);
        exact_pairs += exact[w->frame];
    }
    hmk_pose_destroy(w->poses[0]);
    hmk_pose_destroy(w->poses[1]);
    if (llabs(exact_pairs - w->right_pairs) > exact_pairs / 1000) {
        die("spinners", "the hulls miss pairs that share pixels");
    }
    return 100 * (double)(w->pairs - w->right_pairs) / (double)w->pairs;
}

hull_result time_hulls(const spinner *spinners, size_t count, const int64_t *exact) {
    static const double cell_sizes[CELL_SIZES] = {64, 96, 128};
    cpShape **shapes = allocate(count, sizeof(cpShape *));
    for (size_t i = 0; i < count; i++) {
        shapes[i] = hull_of(spinners[i].sprite);
        cpShapeSetUserData(shapes[i], (void *)&spinners[i]);
    }
    hull_world worlds[CELL_SIZES];
    contender c[CELL_SIZES];
    for (int size = 0; size < CELL_SIZES; size++) {
        hull_world *w = &worlds[size];
        *w = (hull_world){spinners, count, shapes,
                          .hash =
                              cpSpaceHashNew(cell_sizes[size], (int)count * 5, box_of_hull, NULL)};
        place_hulls(w);
        for (size_t i = 0; i < count; i++) {
            cpSpatialIndexInsert(w->hash, shapes[i], (cpHashValue)i);
        }
        c[size] = (contender){.run = spin_hulls, .input = w, .is_slow = count > 10000};
    }
    race("hulls", c, CELL_SIZES, SPIN_FRAMES);
    hull_result result = {c[0].nanoseconds, wrong_percent(&worlds[0], exact)};
    for (int size = 0; size < CELL_SIZES; size++) {
        result.nanoseconds = cpfmin(result.nanoseconds, c[size].nanoseconds);
        cpSpatialIndexFree(worlds[size].hash);
    }
    for (size_t i = 0; i < count; i++) {
        cpShapeFree(shapes[i]);
    }
    free((void *)shapes);
    return result;
}

#else

hull_result time_hulls(const spinner *spinners, size_t count, const int64_t *exact) {
    (void)spinners;
    (void)count;
    (void)exact;
    return (hull_result){0, 0};
}

#endif
