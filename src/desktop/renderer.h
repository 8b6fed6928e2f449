/* Draw lists to OpenGL, as batches of quads. */
#ifndef RENDERER_H
#define RENDERER_H

#include "desktop/font.h"

typedef struct Renderer Renderer;

/** For the current context. It borrows the font. */
Renderer *renderer_create(Font *font, Failure *failure);

/** NULL is allowed. */
void renderer_destroy(Renderer *renderer);

/** Clears the framebuffer that is bound, which has this size in pixels. */
void renderer_begin(Renderer *renderer, int width, int height);

/** With `is_stale`, the list's pictures may be gone, so only tiles that were read before show. */
void renderer_draw(Renderer *renderer, const DrawList *list, bool is_stale);

/** Waits until the frame is drawn. False if OpenGL has reported an error since the last call. */
bool renderer_finish(Failure *failure);

#endif
