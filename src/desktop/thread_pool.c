#include "desktop/thread_pool.h"

#include "support/allocate.h"

#include <SDL.h>

#include <stdlib.h>

#define MOST_HELPERS 7

struct ThreadPool {
    SDL_Thread *helpers[MOST_HELPERS];
    int helper_count;
    SDL_sem *started, *ended;
    void (*task)(void *, size_t); /* NULL ends the helpers */
    void *context;
    size_t count;
    SDL_atomic_t next;
};

static void take_tasks(ThreadPool *pool) {
    for (size_t i; (i = (size_t)SDL_AtomicAdd(&pool->next, 1)) < pool->count;) {
        pool->task(pool->context, i);
    }
}

static int help(void *user) {
    ThreadPool *pool = user;
    while (SDL_SemWait(pool->started) == 0 && pool->task) {
        take_tasks(pool);
        SDL_SemPost(pool->ended);
    }
    return 0;
}

static void wake_helpers(ThreadPool *pool) {
    for (int i = 0; i < pool->helper_count; i++) {
        SDL_SemPost(pool->started);
    }
}

ThreadPool *thread_pool_create(int size) {
    ThreadPool *pool = allocate(1, sizeof *pool);
    pool->started = SDL_CreateSemaphore(0);
    pool->ended = SDL_CreateSemaphore(0);
    for (int i = 0; pool->started && pool->ended && i < SDL_min(size - 1, MOST_HELPERS); i++) {
        SDL_Thread *helper = SDL_CreateThread(help, "pool", pool);
        if (helper) {
            pool->helpers[pool->helper_count++] = helper;
        }
    }
    return pool;
}

void thread_pool_destroy(ThreadPool *pool) {
    if (!pool) {
        return;
    }
    pool->task = NULL;
    wake_helpers(pool);
    for (int i = 0; i < pool->helper_count; i++) {
        SDL_WaitThread(pool->helpers[i], NULL);
    }
    SDL_DestroySemaphore(pool->started);
    SDL_DestroySemaphore(pool->ended);
    free(pool);
}

int thread_pool_size(const ThreadPool *pool) {
    return pool->helper_count + 1;
}

void thread_pool_run(void *user, size_t count, void (*task)(void *context, size_t i),
                     void *context) {
    ThreadPool *pool = user;
    pool->task = task;
    pool->context = context;
    pool->count = count;
    SDL_AtomicSet(&pool->next, 0);
    wake_helpers(pool);
    take_tasks(pool);
    for (int i = 0; i < pool->helper_count; i++) {
        SDL_SemWait(pool->ended);
    }
}
