/* CRC-32 will not do. PNG files and mask files hold their own CRCs, which cancel much or all of the
 * whole file's. This is the 64-bit FNV-1a hash. */
#include "support/checksum.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static Checksum fnv_1a(const unsigned char *bytes, size_t size, bool skips_returns) {
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < size; i++) {
        if (!skips_returns || bytes[i] != '\r') {
            hash = (hash ^ bytes[i]) * 0x100000001B3U;
        }
    }
    Checksum checksum;
    snprintf(checksum.text, sizeof checksum.text, "%016" PRIx64, hash);
    return checksum;
}

Checksum checksum_of(const void *bytes, size_t size) {
    return fnv_1a(bytes, size, false);
}

Checksum checksum_of_text(const char *text, size_t size) {
    return fnv_1a((const unsigned char *)text, size, true);
}

bool checksums_equal(Checksum a, Checksum b) {
    return strcmp(a.text, b.text) == 0;
}
