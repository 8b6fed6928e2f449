/* Sharing a step's work among the game's threads.
 *
 * Without `parallel_for` there is one task. With it, their number follows from the amount of work,
 * and their results are joined in order. So nothing depends on how many threads there are, or on
 * which is quickest. A task writes only to memory of its own, and never allocates, since the game's
 * allocator may not expect that. */
#ifndef HMKI_TASKS_H
#define HMKI_TASKS_H

#include "core/world/world_layout.h"

enum {
    MOST_TASKS = 32
};

/* How many tasks to make of some items. With fewer than `least_each` in a task, waking a thread
 * would cost more than it saves. */
static inline size_t task_count_for(const hmk_world *world, size_t items, size_t least_each) {
    return world->parallel_for ? (size_t)clamp64((int64_t)(items / least_each), 1, MOST_TASKS) : 1;
}

/* The first item of a task, which is also the end of the task before. */
static inline size_t start_of_task(size_t items, size_t task_count, size_t task) {
    return (size_t)((uint64_t)items * task / task_count);
}

static inline void run_tasks(const hmk_world *world, size_t count,
                             void (*task)(void *context, size_t i), void *context) {
    if (count > 1) {
        world->parallel_for(world->parallel_user, count, task, context);
    } else {
        task(context, 0);
    }
}

#endif
