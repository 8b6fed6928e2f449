/* The narrow phase tests the shapes of the pairs that the broad phase has listed.
 *
 * A large world does not fit in the nearer caches, and a pair's two bodies can lie anywhere in it.
 * So each pair's proxies are asked for well ahead, and what they point to a little later. */
#include "core/pose/pose_meeting.h"
#include "core/shape/shared_pixels.h"
#include "core/world/step/phases.h"
#include "core/world/step/tasks.h"

enum {
    PROXIES_AHEAD = 32, /* pairs */
    SHAPES_AHEAD = 16,
    LEAST_TESTS_IN_TASK = 512,
    LEAST_COUNTS_IN_TASK = 128
};

typedef struct {
    const hmk_world *world;
    size_t task_count;
    size_t hit_counts[MOST_TASKS];
} pair_tests;

typedef struct {
    size_t count;
    uint64_t keys[POSE_BATCH];
    pose_pair pairs[POSE_BATCH];
} pose_batch;

/* What a test reads of it may lie in two cache lines. */
HMKI_INLINE void prefetch_proxy(const body_proxy *proxy) {
    HMKI_PREFETCH(&proxy->box);
    HMKI_PREFETCH(&proxy->kind);
}

/* Bodies share few masks, which stay in the cache, but each has a pose of its own. */
HMKI_INLINE void prefetch_shape(const hmk_world *world, uint32_t slot) {
    const body_proxy *proxy = &world->proxies[slot];
    if (proxy->kind == PROXY_OF_POSE) {
        prefetch_pose(proxy->sprite.pose);
    } else if (proxy->kind == PROXY_OF_OTHER) {
        HMKI_PREFETCH(&world->details[slot].shape);
    }
}

HMKI_INLINE void prefetch_ahead(const hmk_world *world, const uint64_t *key, const uint64_t *end) {
    if (end - key > PROXIES_AHEAD) {
        prefetch_proxy(&world->proxies[key[PROXIES_AHEAD] >> 32]);
        prefetch_proxy(&world->proxies[(uint32_t)key[PROXIES_AHEAD]]);
        prefetch_shape(world, (uint32_t)(key[SHAPES_AHEAD] >> 32));
        prefetch_shape(world, (uint32_t)key[SHAPES_AHEAD]);
    }
}

HMKI_INLINE bool bodies_meet(const hmk_world *world, uint32_t a, uint32_t b) {
    const body_proxy *p = &world->proxies[a];
    const body_proxy *q = &world->proxies[b];
    if (p->kind == PROXY_OF_MASK && q->kind == PROXY_OF_MASK) {
        return masks_overlap(p->sprite.mask, q->sprite.mask,
                             corner_offset(p->sprite.mask, p->at, q->sprite.mask, q->at));
    }
    placed_shape first;
    placed_shape second;
    place_body(world, a, &first);
    place_body(world, b, &second);
    return hmki_shapes_meet(&first, &second);
}

HMKI_INLINE pose_pair pose_pair_of(const body_proxy *a, const body_proxy *b) {
    return (pose_pair){a->sprite.pose, b->sprite.pose, vec_minus(widen(b->at), widen(a->at))};
}

/* Tests and empties a batch. It writes the keys of its hits, and returns their end. */
static uint64_t *finish_batch(pose_batch *batch, uint64_t *hits) {
    for (uint64_t met = hmki_many_samples_meet(batch->pairs, batch->count); met; met &= met - 1) {
        *hits++ = batch->keys[lowest_bit(met)];
    }
    batch->count = 0;
    return hits;
}

static uint64_t *keys_of_task(const pair_tests *tests, size_t task) {
    const item_list *found = &tests->world->found;
    return (uint64_t *)found->items + start_of_task(found->count, tests->task_count, task);
}

/* Moves a task's hits to the start of its keys. Pairs of poses wait until there is a batch. */
static void test_pairs(void *context, size_t task) {
    pair_tests *tests = context;
    const hmk_world *world = tests->world;
    uint64_t *const keys = keys_of_task(tests, task);
    const uint64_t *end = keys_of_task(tests, task + 1);
    uint64_t *hits = keys;
    pose_batch batch;
    batch.count = 0;
    for (const uint64_t *key = keys; key < end; key++) {
        prefetch_ahead(world, key, end);
        const uint32_t a = (uint32_t)(*key >> 32);
        const uint32_t b = (uint32_t)*key;
        const uint64_t ordered = pair_key(a < b ? b : a, a < b ? a : b);
        if (world->proxies[a].kind != PROXY_OF_POSE || world->proxies[b].kind != PROXY_OF_POSE) {
            *hits = ordered;
            hits += bodies_meet(world, a, b);
            continue;
        }
        batch.keys[batch.count] = ordered;
        batch.pairs[batch.count++] = pose_pair_of(&world->proxies[a], &world->proxies[b]);
        if (batch.count == POSE_BATCH) {
            hits = finish_batch(&batch, hits);
        }
    }
    tests->hit_counts[task] = (size_t)(finish_batch(&batch, hits) - keys);
}

void hmki_keep_hits(hmk_world *world) {
    if (world->found.count == 0) {
        return;
    }
    pair_tests tests = {world, task_count_for(world, world->found.count, LEAST_TESTS_IN_TASK), {0}};
    run_tasks(world, tests.task_count, test_pairs, &tests);
    uint64_t *keys = world->found.items;
    size_t hits = tests.hit_counts[0];
    for (size_t task = 1; task < tests.task_count; task++) {
        memmove(keys + hits, keys_of_task(&tests, task), tests.hit_counts[task] * sizeof *keys);
        hits += tests.hit_counts[task];
    }
    world->found.count = hits;
}

static void count_pairs(void *context, size_t task) {
    const pair_tests *tests = context;
    const hmk_world *world = tests->world;
    const uint64_t *key = keys_of_task(tests, task);
    const uint64_t *end = keys_of_task(tests, task + 1);
    int64_t *count = (int64_t *)world->spare.items + (key - keys_of_task(tests, 0));
    for (; key < end; key++) {
        prefetch_ahead(world, key, end);
        const placed_shape first = placed_body(world, (uint32_t)(*key >> 32));
        const placed_shape second = placed_body(world, (uint32_t)*key);
        *count++ = hmki_shared_count(&first, &second);
    }
}

void hmki_count_hits(hmk_world *world) {
    HMKI_ASSERT(world->spare.capacity >= world->found.count);
    pair_tests tests = {
        world, task_count_for(world, world->found.count, LEAST_COUNTS_IN_TASK), {0}};
    if (world->found.count > 0) {
        run_tasks(world, tests.task_count, count_pairs, &tests);
    }
}
