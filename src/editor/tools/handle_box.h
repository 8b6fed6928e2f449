/* The box round a sprite, along its own axes, on which its handles lie. */
#ifndef HANDLE_BOX_H
#define HANDLE_BOX_H

#include "editor/viewport/painter.h"
#include "scene/scene.h"

/** On the screen. The rectangles count from the pivot, before they are turned. */
typedef struct {
    UiPoint pivot;
    double degrees;
    UiRect tight; /* round its body */
    UiRect loose; /* clear of that, and large enough for its handles */
} HandleBox;

HandleBox handle_box_of(const Viewport *viewport, const Scene *scene, const Sprite *sprite);

/* Between a point as the rectangles count it, and the screen. */

UiPoint handle_box_to_screen(const HandleBox *box, UiPoint point);
UiPoint handle_box_from_screen(const HandleBox *box, UiPoint screen);

void handle_box_draw(const HandleBox *box, const Painter *painter, Color color);

#endif
