/* Objects and their templates, as the areas that they cover. */
#ifndef HITMASK_APP_TILED_FIGURES_H
#define HITMASK_APP_TILED_FIGURES_H

#include "assets/formats/tiled/reading.h"

typedef struct {
    const json_t *own;
    const MapDocument *template; /* or NULL */
} ObjectSource;

/** An object in the file `owner`, with its template opened. */
ObjectSource object_source(Reading *reading, const MapDocument *owner, const json_t *object);

/** Its template's object; or NULL. */
const json_t *template_of(ObjectSource source);

/** What to read a key from: the object if it has the key, or else its template's. */
const json_t *object_with(ObjectSource source, const char *key);

/** Its position and turn. */
Affine object_place(Reading *reading, ObjectSource source);
hmk_vecf object_size(Reading *reading, ObjectSource source);

/** FIGURE_NONE, though with its place and box, if it is not drawn. `omissions` then gains a bit, if
 *  that could surprise. */
Figure read_figure(Reading *reading, ObjectSource source, unsigned *omissions);

#endif
