/* Exporting every sprite from the window. */
#ifndef EXPORT_JOB_H
#define EXPORT_JOB_H

#include "editor/document/document.h"
#include "support/path.h"

/** What the user must be told of the last export. Start from zero. */
typedef struct {
    char *summary;
    PathList remarks; /* its problems, and files that were kept as backups */
} ExportReport;

void export_report_free(ExportReport *report);

/** Exports to the target, which the scene then remembers, as an edit. If there are no remarks, it
 *  tells the user itself. */
void export_everything(Document *document, ExportTarget target, ExportReport *report);

#endif
