#include "support/checksum.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>

static Checksum written(uLong crc) {
    Checksum checksum;
    snprintf(checksum.text, sizeof checksum.text, "%08x", (unsigned)crc);
    return checksum;
}

Checksum checksum_of(const void *bytes, size_t size) {
    return written(crc32_z(0, bytes, size));
}

Checksum checksum_of_text(const char *text, size_t size) {
    uLong crc = 0;
    for (size_t at = 0; at < size;) {
        const char *line_end = memchr(text + at, '\r', size - at);
        size_t length = line_end ? (size_t)(line_end - text) - at : size - at;
        crc = crc32_z(crc, (const Bytef *)text + at, length);
        at += length + 1;
    }
    return written(crc);
}

bool checksums_equal(Checksum a, Checksum b) {
    return strcmp(a.text, b.text) == 0;
}
