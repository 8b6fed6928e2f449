/* Writing an export or a render, without losing what was in its place. */
#ifndef HITMASK_APP_OUTPUT_H
#define HITMASK_APP_OUTPUT_H

#include "assets/export/receipts.h"
#include "assets/image/picture.h"
#include "support/notes.h"

/** The writing of one file, or of many. Call receipts_close afterwards. */
typedef struct {
    Notes *notes; /* on backups, and on what a mask file has lost */
    /* In a batch, a file that would not change is left alone, and none is synced to the disk. */
    bool is_batch;
    Receipts receipts;
} Output;

typedef enum {
    UPDATE_FAILED,
    UPDATE_WRITTEN,
    UPDATE_UNCHANGED
} Update;

/** Replaces a file all at once. Only what hitmask is known to have written goes for good. Art and
 *  scenes are refused, and any other file is kept beside the new one. */
Update output_update(Output *output, const char *path, const Buffer *file, Failure *failure);

/** The same for a single file. */
bool output_write(const char *path, const Buffer *file, Notes *notes, Failure *failure);

/** The same for a picture of the view. */
bool output_write_render(const char *path, const Picture *picture, Notes *notes, Failure *failure);

/** Copies a file to a free name beside it, which `backup` receives. Free it. */
bool output_keep_copy(const char *path, char **backup, Failure *failure);

#endif
