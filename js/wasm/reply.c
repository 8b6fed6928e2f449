/* The library's values as replies, and memory for JavaScript to fill. */
#include "glue.h"

#include <stdlib.h>
#include <string.h>

void give_text(const char *text) {
    give_utf8(text, strlen(text));
}

void give_point(hmk_vec point) {
    give(point.x);
    give(point.y);
}

void give_vector(hmk_vecf vector) {
    give(vector.x);
    give(vector.y);
}

void give_rect(hmk_rect rect) {
    give_point((hmk_vec){rect.x, rect.y});
    give_point((hmk_vec){rect.w, rect.h});
}

void give_hit(hmk_sweep_result hit) {
    give_point(hit.position);
    give_point(hit.pixel);
    give_vector(hit.normal);
    give(hit.started_inside);
}

void give_mover(hmk_mover mover) {
    give_point(mover.at);
    give_vector(mover.remainder);
    give(mover.on_floor);
    give(mover.on_wall);
    give(mover.on_ceiling);
    give(mover.pushed_out);
    give(mover.stuck);
}

EXPORT void describe_version(void) {
    give_text(hmk_version());
}

EXPORT void describe_status(hmk_status status) {
    give_text(hmk_status_text(status));
}

EXPORT intptr_t allocate(size_t size) {
    void *memory = malloc(size > 0 ? size : 1);
    return memory ? (intptr_t)memory : -HMK_ERROR_MEMORY;
}

EXPORT void release(void *memory) {
    free(memory);
}
