/* Threads that share the steps of a world, as a game's own would. */
#ifndef THREAD_POOL_H
#define THREAD_POOL_H

#include <stddef.h>

typedef struct ThreadPool ThreadPool;

/** For up to `size` threads, of which the caller is one. It makes do with those that start. */
ThreadPool *thread_pool_create(int size);

/** NULL is allowed. */
void thread_pool_destroy(ThreadPool *pool);

int thread_pool_size(const ThreadPool *pool);

/** A hmk_parallel_for, whose user is the pool. One thread at a time may call it. */
void thread_pool_run(void *user, size_t count, void (*task)(void *context, size_t i),
                     void *context);

#endif
