/* Moving the primary sprite's work to other frames: by hand, or after its art's frames have moved.
 */
#ifndef RETIME_H
#define RETIME_H

#include "editor/document/document.h"

/** A run of a tag's steps, with both its ends. */
typedef struct {
    int32_t first, last;
} Steps;

/** What a hitbox has on the steps `from` goes to the steps `to`, in place of what those had. It
 *  moves by `shift`; where `to` is longer than that covers, the work at the nearer end is held. */
typedef struct {
    Steps from, to;
    int32_t shift;
} Retiming;

/** Retimes a hitbox within the sprite's tag. If the art's frames have moved, all its other work
 *  follows them, since that is what the user has set out to mend. */
void retime_hitbox(Document *document, const char *name, Retiming retiming);

/** Puts its hitboxes, brushwork, tags and expected frames where their frames have gone. */
void retime_to_follow_art(Document *document);

/** Takes the work as right where it is. */
void retime_dismiss_warning(Document *document);

#endif
