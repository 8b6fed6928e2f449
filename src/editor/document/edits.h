/* Edits that take more than one call of the scene's. */
#ifndef EDITS_H
#define EDITS_H

#include "editor/document/document.h"

/** Puts a scene's sprites side by side, from the one at index `first` on, right of the rest. */
void arrange_in_rows(Scene *scene, size_t first);

/** Takes the primary sprite to `to`, and the rest of the selection with it. In a solid scene they
 *  stop at other sprites and slide along them. */
void drag_selection_to(Document *document, hmk_vec to);

/** Paints or erases a sprite's mask. The stroke's ends are pixels of the world. */
void brush_stroke(Document *document, const Sprite *target, Stroke stroke);

/** Whether any sprite but the primary collides by its pixels, and so can be dug. */
bool brush_can_dig(const Document *document);

/** brush_stroke on every frame of each such sprite. The radius is in the world too. */
void brush_dig(Document *document, Stroke stroke);

#endif
