/* Reading and changing every selected sprite at once. A sprite that refuses a change stays as it
 * was, and the message names it. */
#ifndef BATCH_H
#define BATCH_H

#include "editor/document/document.h"

/** The value that the selected sprites share, or NAN if they differ or there are none. */
double batch_value(const Document *document, Setting setting);

/** Whether they agree in this row of recipe_fields. */
bool batch_shares_field(const Document *document, const char *key);

/** Whether any of them has other than the default in that row. */
bool batch_any_has_field(const Document *document, const char *key);

bool batch_any(const Document *document,
               bool (*test)(const Sprite *sprite, const SpriteLook *look));

void batch_change(Document *document, SpriteChange *change, const void *argument);
void batch_set(Document *document, Setting setting, double value);

/** Gives them this row of recipe_fields as a recipe has it. */
void batch_copy_field(Document *document, const char *key, const Recipe *from);

/* A drag must keep up with the pointer, so these change the primary sprite and as many more as a
 * moment allows. batch_work does the rest, unless the drag's next change overtakes them. */

/** The argument must last until the batch is finished or dropped. */
void batch_drag(Document *document, SpriteChange *change, const void *argument);
void batch_drag_setting(Document *document, Setting setting, double value);

/** Goes on for about this long, or with INFINITY to the end. Returns whether there was work. */
bool batch_work(Document *document, double seconds);

/** Forgets the rest, and takes back the edit so far. */
void batch_cancel(Document *document);

#endif
