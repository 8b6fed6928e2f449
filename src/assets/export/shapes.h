/* A draft cut into convex pieces, with y down, and its forms for other engines. */
#ifndef HITMASK_APP_SHAPES_H
#define HITMASK_APP_SHAPES_H

#include "assets/export/pack_draft.h"
#include "assets/export/pieces.h"
#include "support/notes.h"

typedef struct {
    const char *name;
    const hmk_mask *mask;
    ConvexPieces pieces;
} CutMask;

/** A frame's own mask comes first, under the frame's name. The rest are its hitboxes. */
typedef struct {
    CutMask *masks;
    size_t count;
} CutFrame;

typedef struct {
    const PackDraft *draft; /* for its sprites, tags and details */
    hmk_pack *pack;         /* the draft as a game with y down loads it, and so cuts it the same */
    CutFrame *frames;
    double tolerance;
    int32_t max_points;
} Shapes;

/** It encodes the draft, which must outlast the result. Free that whatever this returns. */
bool shapes_cut(PackDraft *draft, const ExportOptions *options, Shapes *out, Failure *failure);

void shapes_free(Shapes *shapes);

/** The names that one scope of a file has given out. Start from zero, with `renamed` set. */
typedef struct {
    Table taken;
    NameList *renamed; /* gets "A as B" for each that had to change */
} NameScope;

/** A name that is free in the scope, with "_" for each character of `barred`, and then with a
 * number if it must. It lasts as long as the scope's table. */
const char *scope_name(NameScope *scope, const char *wanted, const char *barred);

/* These append a whole file. */

void write_polygons(const Shapes *shapes, Buffer *out);
void write_physicseditor(const Shapes *shapes, Buffer *out, NameList *renamed);

/** `name` is for the root. */
bool write_godot(const Shapes *shapes, const char *name, Buffer *out, NameList *renamed,
                 Failure *failure);

#endif
