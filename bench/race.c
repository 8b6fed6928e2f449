/* Answers first, then the best of several interleaved rounds. */
#include "bench.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    ROUNDS = 15
};

static double now_in_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static double run_once(const contender *c, int64_t *answers) {
    must(hmk_use_kernel(c->kernel));
    if (c->prepare) {
        c->prepare(c->input);
    }
    const double start = now_in_nanoseconds();
    c->run(c->input, answers);
    const double time = now_in_nanoseconds() - start;
    must(hmk_use_kernel(NULL));
    return time;
}

void race(const char *work, contender *contenders, size_t count, size_t answer_count) {
    int64_t *first_answers = allocate(answer_count, sizeof *first_answers);
    int64_t *answers = allocate(answer_count, sizeof *answers);
    for (int round = 0; round <= (settings.only_checks ? 0 : ROUNDS); round++) {
        for (contender *c = contenders; c < contenders + count; c++) {
            if (!c->run || (c->is_slow && round > 1)) {
                continue;
            }
            memset(answers, 0xEE, answer_count * sizeof *answers);
            const double time = run_once(c, answers) / (double)answer_count;
            if (round > 0) {
                c->nanoseconds = round == 1 || time < c->nanoseconds ? time : c->nanoseconds;
            } else if (c == contenders) {
                memcpy(first_answers, answers, answer_count * sizeof *answers);
            } else if (memcmp(first_answers, answers, answer_count * sizeof *answers) != 0) {
                die(work, "the answers differ");
            }
        }
    }
    free(first_answers);
    free(answers);
}

double time_near_peer(const char *work, contender ours, contender peer, size_t count) {
    if (!pygame.run_python) {
        return 0;
    }
    int64_t *answers = allocate(2 * count, sizeof *answers);
    ours.run(ours.input, answers);
    peer.run(peer.input, answers + count);
    int64_t apart = 0;
    int64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        apart += llabs(answers[i] - answers[count + i]);
        total += answers[i] > 1 ? answers[i] : 1;
    }
    free(answers);
    if (apart * 10 > total) {
        die(work, "pygame's answers are far from ours");
    }
    race(work, &peer, 1, count);
    return peer.nanoseconds;
}
