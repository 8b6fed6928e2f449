/* What a file is, by its first bytes and never by its name. */
#ifndef HITMASK_APP_FILE_KIND_H
#define HITMASK_APP_FILE_KIND_H

#include "support/failure.h"

#include <stddef.h>

/** How the stand-in starts that Git leaves for a large file which it has not fetched. */
#define LFS_POINTER_START "version https://git-lfs"

typedef enum {
    KIND_PNG,
    KIND_JPEG,
    KIND_BMP,
    KIND_GIF,
    KIND_WEBP,
    KIND_ASEPRITE,
    KIND_PACK,
    KIND_JSON,
    KIND_XML,
    KIND_OTHER
} FileKind;

typedef enum {
    ENCODING_UTF8,
    ENCODING_UTF16_LITTLE,
    ENCODING_UTF16_BIG
} Encoding;

FileKind file_kind(const void *bytes, size_t size);

bool kind_is_image(FileKind kind);
bool kind_is_text(FileKind kind);

/** How text is encoded; `mark` receives the size of its byte order mark. */
Encoding text_encoding(const void *bytes, size_t size, size_t *mark);

/** Says what a file of KIND_OTHER is, as nearly as can be told, and what to do. Returns false. */
bool refuse_other_kind(const void *bytes, size_t size, const char *file, Failure *failure);

/** Says that a file ends too soon. Returns false. */
bool refuse_truncated(const char *file, Failure *failure);

#endif
