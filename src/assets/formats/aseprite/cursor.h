/* Reading little-endian fields. Past the end they are zero, so a chunk is checked once, at last. */
#ifndef HITMASK_APP_ASE_CURSOR_H
#define HITMASK_APP_ASE_CURSOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *at;
    size_t left;
    bool is_short; /* more was asked for than it had */
} Cursor;

/** The next `size` bytes, or as many as there are. */
Cursor take_part(Cursor *cursor, size_t size);

uint8_t take_byte(Cursor *cursor);
uint16_t take_word(Cursor *cursor);
uint32_t take_dword(Cursor *cursor);
int32_t take_short(Cursor *cursor);
int32_t take_long(Cursor *cursor);

/** A string after its length, as one line of UTF-8. Free it. */
char *take_name(Cursor *cursor);

#endif
