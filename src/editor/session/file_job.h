/* Work that needs the user to choose a file first. */
#ifndef FILE_JOB_H
#define FILE_JOB_H

#include "assets/export/export.h"
#include "editor/document/document.h"
#include "editor/session/request.h"

typedef enum {
    JOB_OPEN,
    JOB_MASK_IMAGE,
    JOB_HITBOX_IMAGE,
    JOB_SAVE,
    JOB_EXPORT,
    JOB_PICTURE
} JobKind;

typedef struct {
    JobKind kind;
    Request request;
    bool is_taken;
    char *path;    /* the request's */
    char *folder;  /* where the last chosen file was */
    UiLine hitbox; /* the name of the one that an image is for */
    ExportFormat format;
    bool one_frame;
    double tolerance;
} FileJob;

void file_job_free(FileJob *job);

/** Makes the request for the job's file. */
void file_job_ask(FileJob *job, JobKind kind, const Document *document);

/** The path that a job would write for this choice, which may lack its extension. Free it. */
char *file_job_target(const FileJob *job, const char *chosen);

/** Whether the job may write that path. */
bool file_job_can_write(const FileJob *job, const Document *document, const char *chosen,
                        const char *path, Failure *failure);

/** Does a job that needs only the document: not opening or saving. */
void file_job_finish(FileJob *job, Document *document, const char *path);

/** Whether a file can be written without destroying the scene's, or one of its sprites'. */
bool can_overwrite(const Document *document, const char *path, Failure *failure);

#endif
