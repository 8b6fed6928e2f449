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

/** For a name typed in the export dialog: `chosen`, unless the name's extension is another
 * format's. A plain .json suits any JSON format. */
ExportFormat export_format_for(const char *path, ExportFormat chosen);

/** Appends the export to `out`. `renamed`, which may be NULL, gets the names that it had to change.
 */
bool export_to_buffer(Asset *asset, const ExportOptions *options, Buffer *out, NameList *renamed,
                      Failure *failure);

/** The same for a draft, which it uses up, in a format that holds many. */
bool export_draft(PackDraft *draft, const ExportOptions *options, Buffer *out, NameList *renamed,
                  Failure *failure);

/** Tells of those names, if there are any. */
void note_renamed(Notes *notes, const char *path, const NameList *renamed);

/** Whether an export to this path would replace a file that could be a sprite's art. A mask file
 * may be exported again while it is in use. */
bool export_can_harm(ExportFormat format, const char *path);

/** False if it would, and the asset is made from that file. */
bool export_spares(const Asset *asset, ExportFormat format, const char *path);

/** Writes it as output_write does, if it spares its own asset. */
bool export_to_file(Asset *asset, const ExportOptions *options, const char *path, Notes *notes,
                    Failure *failure);

#endif
