/* A mask file as a C header. */
#ifndef HITMASK_APP_EXPORT_C_H
#define HITMASK_APP_EXPORT_C_H

#include "support/buffer.h"

#include <hitmask/pack.h>

/** `bytes` are the encoded contents. Names reach the header only as identifiers, so none can end a
 *  comment. */
void write_c_header(const char *name, const hmk_pack_contents *contents, const uint8_t *bytes,
                    size_t size, Buffer *out);

/** Appends the mask file that such a header holds. False if it is no such header. */
bool read_c_header(const Buffer *header, Buffer *out);

#endif
