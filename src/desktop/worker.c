#include "desktop/worker.h"

#include "support/allocate.h"
#include "support/progress.h"
#include "support/text.h"

#include <SDL.h>

#include <stdlib.h>

#define STACK_BYTES ((size_t)8 << 20)

struct Worker {
    SDL_Thread *thread;
    SDL_sem *started, *ended;
    void (*job)(void *); /* NULL ends the thread */
    void *user;
    SDL_mutex *lock; /* for the progress */
    WorkProgress progress;
};

static bool note_progress(const char *label, int64_t done, int64_t total, void *user) {
    Worker *worker = user;
    SDL_LockMutex(worker->lock);
    text_to_line(worker->progress.label, sizeof worker->progress.label, label);
    worker->progress.fraction = total > 0 ? (double)done / (double)total : -1;
    bool go_on = !worker->progress.is_cancelled;
    SDL_UnlockMutex(worker->lock);
    return go_on;
}

static int serve(void *user) {
    Worker *worker = user;
    while (SDL_SemWait(worker->started) == 0 && worker->job) {
        worker->job(worker->user);
        SDL_SemPost(worker->ended);
    }
    return 0;
}

Worker *worker_create(Failure *failure) {
    Worker *worker = allocate(1, sizeof *worker);
    worker->started = SDL_CreateSemaphore(0);
    worker->ended = SDL_CreateSemaphore(0);
    worker->lock = SDL_CreateMutex();
    if (worker->started && worker->ended && worker->lock) {
        worker->thread = SDL_CreateThreadWithStackSize(serve, "editor", STACK_BYTES, worker);
    }
    if (!worker->thread) {
        failure_set(failure, NULL, "a thread did not start: %s", SDL_GetError());
        worker_destroy(worker);
        return NULL;
    }
    return worker;
}

void worker_destroy(Worker *worker) {
    if (!worker) {
        return;
    }
    if (worker->thread) {
        worker_start(worker, NULL, NULL);
        SDL_WaitThread(worker->thread, NULL);
    }
    SDL_DestroySemaphore(worker->started);
    SDL_DestroySemaphore(worker->ended);
    SDL_DestroyMutex(worker->lock);
    free(worker);
}

Progress worker_reporter(Worker *worker) {
    return (Progress){note_progress, worker};
}

void worker_start(Worker *worker, void (*job)(void *), void *user) {
    worker->job = job;
    worker->user = user;
    worker->progress = (WorkProgress){.label = "Working", .fraction = -1};
    SDL_SemPost(worker->started);
}

bool worker_wait(Worker *worker, double seconds) {
    return SDL_SemWaitTimeout(worker->ended, (Uint32)(seconds * 1000)) == 0;
}

WorkProgress worker_progress(Worker *worker) {
    SDL_LockMutex(worker->lock);
    WorkProgress progress = worker->progress;
    SDL_UnlockMutex(worker->lock);
    return progress;
}

void worker_cancel(Worker *worker) {
    SDL_LockMutex(worker->lock);
    worker->progress.is_cancelled = true;
    SDL_UnlockMutex(worker->lock);
}
