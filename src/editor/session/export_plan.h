/* What an export would write, and all about it that could surprise the user, for saying so first.
 */
#ifndef EXPORT_PLAN_H
#define EXPORT_PLAN_H

#include "editor/session/file_job.h"

typedef struct {
    int64_t frames, tags, hitboxes, objects;
} ExportContents;

/** Start from zero. */
typedef struct {
    uint64_t stamp; /* of the scene and the choices that it was made for */
    int64_t sprites;
    ExportContents written;
    /* What asking for format 2 would add to one sprite, such as "2 tags"; or empty. */
    UiLine format_2_adds;
    SpriteId *transformed; /* those that are turned, scaled or flipped */
    size_t transformed_count, transformed_capacity;
    Notes warnings; /* plain lines on what is left out, and on what may be wrong */
} ExportPlan;

void export_plan_free(ExportPlan *plan);

/** Makes it again, if the scene or the job's choices have changed. */
void export_plan_follow(ExportPlan *plan, const FileJob *job, const Document *document);

/** Such as "Writes 6 frames, 1 tag and 2 hitboxes." */
UiLine export_plan_contents(const ExportPlan *plan);

/** How many sprites an export of everything writes turned, scaled or flipped. */
size_t count_transformed(const Scene *scene);

/** Such as "2 sprites are turned, scaled or flipped". Empty for 0. */
UiLine transformed_in_words(size_t count);

#endif
