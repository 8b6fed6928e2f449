/* One frame's convex pieces as an export would cut them, and the pixels that they get wrong. */
#ifndef SHAPE_PREVIEW_H
#define SHAPE_PREVIEW_H

#include "assets/export/shapes.h"
#include "editor/session/file_job.h"
#include "editor/viewport/viewport.h"

/** Start from zero. */
typedef struct {
    uint64_t stamp; /* of the scene and the choices that it was made for */
    PackDraft draft;
    Shapes shapes;
    CutFrame cut;     /* with y down; it has no masks after a failure */
    BakedMask *wrong; /* for each of those masks, with y up */
    int64_t piece_count, wrong_count, solid_count; /* in them all */
    Failure failure;
    /* These last until it is freed. */
    SpriteId sprite; /* 0 if the scene has none */
    int32_t frame;
    int32_t step, step_count; /* its place among those that the export writes, and their number */
    Viewport viewport;
} ShapePreview;

void shape_preview_free(ShapePreview *preview);

/** Makes it again, if the scene, the frame or the job's choices have changed. It starts at the
 * frame on show of the primary sprite, or else of the first. */
void shape_preview_follow(ShapePreview *preview, const FileJob *job, const Document *document);

/** Goes to the next frame of the export, or with -1 the one before; in an export of all, on through
 * the sprites.
 */
void shape_preview_step(ShapePreview *preview, const FileJob *job, const Document *document,
                        int way);

#endif
