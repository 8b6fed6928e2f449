/* Work that needs the user to choose a file first. */
#ifndef FILE_JOBS_H
#define FILE_JOBS_H

#include "assets/export/export.h"
#include "editor/editor.h"

typedef enum {
    JOB_OPEN,
    JOB_MASK_IMAGE,
    JOB_SAVE,
    JOB_EXPORT,
    JOB_PICTURE
} JobKind;

typedef struct {
    JobKind kind;
    Request request;
    bool is_taken;
    char *path;   /* the request's */
    char *folder; /* where the last chosen file was */
    ExportFormat format;
    bool one_frame;
    double tolerance;
} FileJob;

void file_job_free(FileJob *job);

/** Asks for a file, and does the job once there is an answer. */
void file_job_start(Editor *editor, JobKind kind);

/** The path that a job would write for this choice, which may lack its extension. Free it. */
char *file_job_target(const FileJob *job, const char *chosen);

#endif
