/* Pixels that are composed from layers on demand, so that a mask needs no whole picture. */
#ifndef HITMASK_APP_COMPOSITOR_H
#define HITMASK_APP_COMPOSITOR_H

#include "assets/sheet/choice.h"

/** A reader puts this first in a struct of its own. Nothing in it changes once the file is read. */
typedef struct Compositor {
    LayerList layers;

    /** Draws `area` of a frame, which may reach outside it, into transparent bytes R, G, B, A: top
     *  row first, without gaps. With no choice, it draws the art as the window shows it. */
    void (*paint)(const struct Compositor *compositor, size_t frame, const LayerChoice *choice,
                  hmk_rect area, uint8_t *rgba);

    /** Makes a choice ready to be painted, or refuses one that it cannot draw, naming no file. */
    bool (*prepare)(const struct Compositor *compositor, LayerChoice *choice, Failure *failure);

    /** May be NULL. A part of the frame that holds all that a choice draws; empty if nothing. */
    hmk_rect (*bounds)(const struct Compositor *compositor, size_t frame,
                       const LayerChoice *choice);

    /** May be NULL. What a user should know of a choice, to be freed; or NULL. */
    char *(*remark)(const struct Compositor *compositor, const LayerChoice *choice);

    /** Releases the reader's struct, but not `layers`. */
    void (*destroy)(struct Compositor *compositor);
} Compositor;

#endif
