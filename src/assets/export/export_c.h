/* A mask file as a C header. */
#ifndef HITMASK_APP_EXPORT_C_H
#define HITMASK_APP_EXPORT_C_H

#include "support/buffer.h"

#include <hitmask/pack.h>

/** Names reach the header only as identifiers, so no name can end a comment or a string. */
void write_c_header(const char *name, const hmk_frame *frames, size_t count, const uint8_t *bytes,
                    size_t size, Buffer *out);

#endif
