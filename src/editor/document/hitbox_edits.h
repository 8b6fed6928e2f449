/* Changes to the hitboxes of sprites. A failure is shown to the user. */
#ifndef HITBOX_EDITS_H
#define HITBOX_EDITS_H

#include "editor/document/document.h"

/* These change every selected sprite that has the hitbox, or for `add`, that lacks it. */

/** Returns its name, which is the store's: hurt, attack, and then a number. */
const char *hitboxes_add(Document *document);
void hitboxes_remove(Document *document, const char *name);

/** False if the new name is empty or taken. */
bool hitboxes_rename(Document *document, const char *name, const char *new_name);
void hitboxes_set_color(Document *document, const char *name, uint32_t color);
void hitboxes_set_image(Document *document, const char *name, const char *path);

/** Makes it what they collide with in the scene; NULL gives them their masks again. */
void hitboxes_test(Document *document, const char *name);

/** Lists and tests the hitbox of this name, in those that have such a layer. */
void hitboxes_use_layer(Document *document, const char *name);

/** Removes the shapes and brushwork that are on this frame alone, or on EVERY_FRAME. */
void hitboxes_clear_frame(Document *document, const char *name, int32_t frame);

/** Gives a frame the shapes and brushwork that another has alone, in place of its own. */
void hitboxes_copy_frame(Document *document, const char *name, int32_t from, int32_t to);

/* These are of the primary sprite, which must exist. */

/** What its recipe says of a hitbox: only the name, if nothing. */
Hitbox hitbox_of_primary(const Document *document, const char *name);

/** Replaces a shape, or with an index past the last adds one. NULL removes it. */
bool hitbox_put_shape(Document *document, const char *name, size_t index, const HitboxShape *shape);

/** The stroke is in the frame's own pixels. */
void hitbox_add_stroke(Document *document, const char *name, Stroke stroke);

/** The hitbox with only the shapes and brushwork that the frame on show has. */
Hitbox hitbox_work_on_show(Document *document, const char *name);

/** Adds another hitbox's shapes and brushwork, all to one frame or to EVERY_FRAME. */
bool hitbox_add_work(Document *document, const char *name, Hitbox work, int32_t frame);

#endif
