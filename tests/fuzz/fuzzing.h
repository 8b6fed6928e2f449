/* What the fuzzers for files share. */
#ifndef HITMASK_TESTS_FUZZING_H
#define HITMASK_TESTS_FUZZING_H

#include "assets/image/input_file.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define MUST(condition) ((condition) ? (void)0 : abort())

/** A file of format 1's fixtures, under a name for builtin_register. Built-in files can refer only
 *  to each other, so no input reaches the disk. */
static inline BuiltinFile fixture_as(const char *name, const char *fixture, Buffer *bytes) {
    char path[1024];
    snprintf(path, sizeof path, SOURCE_DIR "/tests/fixtures/format1/%s", fixture);
    MUST(bytes->size > 0 || input_read(path, bytes, NULL));
    return (BuiltinFile){name, (const unsigned char *)bytes->bytes, bytes->size};
}

static inline void must_be_one_line(const Failure *failure) {
    MUST(*failure->text && !strchr(failure->text, '\n') && utf8_is_valid(failure->text));
}

#endif
