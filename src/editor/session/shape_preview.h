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
    int32_t frames_on; /* from the frame on show to the one that is previewed */
    Viewport viewport;

} ShapePreview;

void shape_preview_free(ShapePreview *preview);

/** The primary sprite, or else the first; NULL if the scene has none. */
const Sprite *shape_preview_sprite(const Document *document);

int32_t shape_preview_frame(const ShapePreview *preview, const SpriteLook *look);

/** Makes it again, if the scene, the frame or the job's choices have changed. There must be a
 * sprite. */
void shape_preview_follow(ShapePreview *preview, const FileJob *job, const Document *document);

#endif
