/* Decompressing data whose size is known beforehand, so that a small file cannot fill memory. */
#ifndef HITMASK_APP_INFLATE_H
#define HITMASK_APP_INFLATE_H

#include "support/failure.h"

#include <stddef.h>

typedef enum {
    COMPRESSION_ZLIB,
    COMPRESSION_GZIP,
    COMPRESSION_ZSTD
} Compression;

/** Fills `out`, and fails if the data is damaged or gives any other size. Both sizes are below
 *  4 GiB. The failure names no file. For zlib and gzip, a NULL `out` only checks the data. */
bool inflate_exactly(Compression compression, const void *in, size_t in_size, void *out,
                     size_t out_size, Failure *failure);

#endif
