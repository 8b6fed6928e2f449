/* Work that needs the user to choose a file first. */
#ifndef FILE_JOB_H
#define FILE_JOB_H

#include "assets/export/export.h"
#include "editor/document/document.h"
#include "editor/session/request.h"

typedef enum {
    JOB_OPEN,
    JOB_OPEN_FOLDER,
    JOB_FOLLOW,
    JOB_MASK_IMAGE,
    JOB_HITBOX_IMAGE,
    JOB_RELINK,
    JOB_SAVE,
    JOB_EXPORT,
    JOB_EXPORT_FILES,
    JOB_EXPORT_PACK,
    JOB_PICTURE
} JobKind;

typedef enum {
    SCOPE_SPRITE,
    SCOPE_FILES, /* every sprite, as a file each */
    SCOPE_PACK,
    SCOPE_COUNT
} ExportScope;

/** Which of one sprite's frames go into a mask file. */
typedef enum {
    FRAMES_ALL,
    FRAMES_ONE,
    FRAMES_OF_TAG
} ExportFrames;

typedef struct {
    JobKind kind;
    Request request;
    bool is_taken;
    char *path;          /* the request's */
    char *folder;        /* where the last chosen file was */
    char *export_folder; /* and where the last one for an export was */
    UiLine hitbox;       /* the name of the one that an image is for */
    ExportScope scope;
    ExportFormat format;
    ExportFrames frames;
    bool wants_format_2; /* for a sprite that would otherwise get format 1 */
    bool is_static;      /* for one sprite */
    double tolerance;
    int32_t max_points; /* 0 for the default */
} FileJob;

void file_job_free(FileJob *job);

/** Makes the request for the job's file. */
void file_job_ask(FileJob *job, JobKind kind, const Document *document);

/** Notes where the answer lies, for the next request of its kind to start there. */
void file_job_note_folder(FileJob *job, const char *chosen);

/** The path that a job would write for this choice, which may lack its extension. Free it. */
char *file_job_target(const FileJob *job, const char *chosen);

/** Whether the job may write that path. */
bool file_job_can_write(const FileJob *job, const Document *document, const char *chosen,
                        const char *path, Failure *failure);

/** The export of the primary sprite, as it has been set up. */
ExportOptions file_job_sprite_options(const FileJob *job, const Document *document);

/** Where an export of every sprite goes, as it has been set up. It borrows the path. */
ExportTarget file_job_export_target(const FileJob *job, const char *path);

/** Does a job that needs only the document and its selection. */
void file_job_finish(FileJob *job, Document *document, const char *path);

/** Whether a file can be written without destroying the scene's, or one of its sprites'. */
bool can_overwrite(const Document *document, const char *path, Failure *failure);

#endif
