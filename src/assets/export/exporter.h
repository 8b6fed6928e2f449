/* Many sprites out, as a file each or as one pack. It holds no asset between calls. */
#ifndef HITMASK_APP_EXPORTER_H
#define HITMASK_APP_EXPORTER_H

#include "assets/export/export.h"
#include "assets/export/export_target.h"

typedef struct Exporter Exporter;

typedef enum {
    PROBLEM_MISSING, /* a folder or a file cannot be read, or a recipe does not fit its file */
    PROBLEM_NAME,    /* a name is taken, or cannot be used */
    PROBLEM_SIZE,    /* the sprites are too many or too large for one pack */
    PROBLEM_OTHER
} ProblemKind;

/** What an export knows a sprite by. */
typedef struct {
    const char *name;  /* in the export */
    const char *label; /* in messages */
    const char *path;
} ExportedSprite;

typedef struct {
    ProblemKind kind;
    char *text;
    char *name, *path; /* of the sprite that it is about; or NULL */
    char *rival_path;  /* of the one that has its name; or NULL */
} ExportProblem;

typedef struct {
    size_t sprites;            /* that were exported, or were fit for the pack */
    size_t written, unchanged; /* files */
    ExportProblem *problems;
    size_t problem_count, problem_capacity;
    Notes notes;
    bool was_stopped;
} ExportResult;

void export_result_free(ExportResult *result);

/** `options` gives the name of a header, any hitbox, and the version of the mask files. It borrows
 *  strings. A target without a path makes it a rehearsal, which finds the problems that an export
 *  would have with the sprites, and writes nothing. */
Exporter *exporter_create(const ExportTarget *target, const ExportOptions *options);

/** Give it every sprite before any is added, so that neither of two that clash is written. */
void exporter_expect(Exporter *exporter, ExportedSprite sprite);

/** `choice` gives the frames and the collider. */
void exporter_add(Exporter *exporter, ExportedSprite sprite, Asset *asset,
                  const ExportOptions *choice);

/** Records a problem, or that the work was cancelled. `sprite` may be all zero. */
void exporter_fail(Exporter *exporter, ProblemKind kind, ExportedSprite sprite,
                   const Failure *failure);

bool exporter_is_stopped(const Exporter *exporter);

Notes *exporter_notes(Exporter *exporter);

/** Tells of earlier exports in the target's folder that belong to none of the sprites. */
void exporter_note_stale_files(Exporter *exporter);

/** Writes the pack, unless there was a problem, and releases the exporter. */
ExportResult exporter_finish(Exporter *exporter);

/** One line on what was done. Free it. */
char *export_summary(const ExportTarget *target, const ExportResult *result);

#endif
