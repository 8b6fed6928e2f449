/* Images made for tests. */
#ifndef HITMASK_TESTS_SAMPLES_H
#define HITMASK_TESTS_SAMPLES_H

#include "scratch.h"

/** Rows from the top with "/" between them: "#" is opaque blue, "m" opaque magenta, "." transparent
 *  blue, and a digit is blue with twenty times that alpha. */
void write_art(const char *path, const char *rows);

/** White within `solid`, counted from the bottom left, and transparent round it. */
void write_block(const char *path, int32_t width, int32_t height, hmk_rect solid);

/** A PNG's signature and header, of 8 bits a sample, for chunks to be added to. */
Buffer png_start(uint32_t width, uint32_t height, uint8_t color_type);
void png_chunk(Buffer *png, const char *type, const void *data, size_t size);

/** Adds these rows, each after its filter byte, and the end; then writes and frees the file. */
void png_finish(Buffer *png, const void *rows, size_t size, const char *path);

/** Rewrites UTF-8 text as UTF-16. */
void convert_to_utf16(const char *from, const char *to, bool big_endian, bool with_mark);

#endif
