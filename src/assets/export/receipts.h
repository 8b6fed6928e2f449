/* Rows of text and lists of JSON have no room for a mark, and people write the like by hand. So
 * hitmask keeps a receipt for each such file that it writes: its checksum, in the user's state
 * folder. A receipt that is lost costs only a needless backup. */
#ifndef HITMASK_APP_RECEIPTS_H
#define HITMASK_APP_RECEIPTS_H

#include "support/buffer.h"
#include "support/table.h"

/** Start from zero. */
typedef struct {
    Table books; /* one for each folder that has been asked about */
} Receipts;

/** Whether hitmask was the last to write the file at this path, which has these contents. */
bool receipts_have(Receipts *receipts, const char *path, const Buffer *file);

void receipts_add(Receipts *receipts, const char *path, const Buffer *file);

/** Saves those that were added, and releases them all. */
void receipts_close(Receipts *receipts);

#endif
