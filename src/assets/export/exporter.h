/* Many sprites out, as a file each or as one pack. It holds no asset between calls. */
#ifndef HITMASK_APP_EXPORTER_H
#define HITMASK_APP_EXPORTER_H

#include "assets/export/export.h"
#include "assets/export/export_target.h"

typedef struct Exporter Exporter;

/** Hears of each problem, and of notes such as that a file was kept as a backup. */
typedef struct {
    void (*hear)(const char *text, bool is_problem, void *user);
    void *user;
} ExportListener;

typedef struct {
    size_t sprites;            /* that were exported, or were fit for the pack */
    size_t written, unchanged; /* files */
    size_t problems;
    bool was_stopped;
} ExportTally;

/** `options` gives the name of a header, any hitbox, and the version of the mask files. It borrows
 * strings. */
Exporter *exporter_create(const ExportTarget *target, const ExportOptions *options,
                          ExportListener listener);

/** Give it every sprite before any is added, so that neither of two that clash is written. `label`
 *  stands for the sprite in messages. */
void exporter_expect(Exporter *exporter, const char *name, const char *label);

/** `choice` gives the frames and the collider. */
void exporter_add(Exporter *exporter, const char *name, Asset *asset, const ExportOptions *choice);

/** Counts and reports a sprite that could not be added, or notes that the work was cancelled. */
void exporter_fail(Exporter *exporter, const Failure *failure);

bool exporter_is_stopped(const Exporter *exporter);

/** Writes the pack, unless there was a problem, and releases the exporter. */
ExportTally exporter_finish(Exporter *exporter);

/** One line on what was done. Free it. */
char *export_summary(const ExportTarget *target, ExportTally tally);

#endif
