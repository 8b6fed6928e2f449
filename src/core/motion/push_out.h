/* Freeing a body that starts inside something. */
#ifndef HMKI_PUSH_OUT_H
#define HMKI_PUSH_OUT_H

#include "core/motion/body.h"
#include "core/query/separation.h"

enum {
    DEFAULT_MAX_PUSH = 64
};

static inline int64_t push_reach(const hmk_move_options *options) {
    return search_distance(options->max_push, DEFAULT_MAX_PUSH);
}

/* The shortest move that frees the body without taking it through a solid. */
hmk_separation_result hmki_push_out(const moving_body *body, wide_vec at,
                                    const hmk_move_options *options);

#endif
