/* The library as functions of plain numbers, which are all that WebAssembly can pass.
 *
 * js/src/exports.ts declares the same functions. They trust their arguments: the TypeScript that
 * calls them checks each one, and knows which objects are alive.
 *
 * - A result of several numbers is a reply: JavaScript is given them one by one.
 * - A function that makes an object returns its address, or else a negated status.
 * - Options are too many for one call, so each kind is staged by a call of its own just before. */
#ifndef HITMASK_JS_GLUE_H
#define HITMASK_JS_GLUE_H

#include <hitmask/hitmask.h>

#define EXPORT __attribute__((visibility("default")))
#define IMPORT(name) __attribute__((import_module("reply"), import_name(name)))

IMPORT("number") void give(double number);
IMPORT("text") void give_utf8(const char *bytes, size_t size);

/* What JavaScript knows a shape by. A mask, a pose or a box set owns what its shape borrows. */
typedef struct {
    hmk_shape shape;
    hmk_mask *mask;
    hmk_pose *pose;
    hmk_rect *rects;
} js_shape;

extern const hmk_mask_options y_down;
extern hmk_transform staged_transform;
extern hmk_move_options staged_options;
extern hmk_mover staged_mover;

/* Takes over the mask that a call has made, if it succeeded. */
intptr_t adopt_mask(hmk_status status, hmk_mask **made);

void give_text(const char *text);
void give_point(hmk_vec point);
void give_vector(hmk_vecf vector);
void give_rect(hmk_rect rect);
void give_hit(hmk_sweep_result hit);
void give_mover(hmk_mover mover);

#endif
