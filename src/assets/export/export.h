/* Masks out, in the forms that games take. */
#ifndef HITMASK_APP_EXPORT_H
#define HITMASK_APP_EXPORT_H

#include "assets/export/pack_draft.h"
#include "support/notes.h"

/** Indexed by format, and ended by NULL. Extensions have no dot: "hmk", "h", "boxes.json". */
extern const char *const export_names[];
extern const char *const export_extensions[];

/** The format that a file name implies. */
bool export_format_of(const char *path, ExportFormat *out);

/** Appends the export to `out`. */
bool export_to_buffer(Asset *asset, const ExportOptions *options, Buffer *out, Failure *failure);

/** Whether an export to this path would replace a file that could be a sprite's art. A mask file
 * may be exported again while it is in use. */
bool export_can_harm(ExportFormat format, const char *path);

/** False if it would, and the asset is made from that file. */
bool export_spares(const Asset *asset, ExportFormat format, const char *path);

/** Writes it as output_write does, if it spares its own asset. */
bool export_to_file(Asset *asset, const ExportOptions *options, const char *path, Notes *notes,
                    Failure *failure);

#endif
