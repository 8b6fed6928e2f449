#include "assets/formats/aseprite/cursor.h"

#include "support/allocate.h"
#include "support/text.h"

#include <hitmask/pack.h>
#include <stdio.h>

Cursor take_part(Cursor *cursor, size_t size) {
    if (size > cursor->left) {
        cursor->is_short = true;
        size = cursor->left;
    }
    Cursor part = {cursor->at, size, false};
    cursor->at += size;
    cursor->left -= size;
    return part;
}

/* An unsigned number of 1, 2 or 4 bytes. */
static uint32_t take_number(Cursor *cursor, size_t size) {
    Cursor part = take_part(cursor, size);
    uint32_t number = 0;
    for (size_t i = 0; i < size && part.left == size; i++) {
        number |= (uint32_t)part.at[i] << (8 * i);
    }
    return number;
}

uint8_t take_byte(Cursor *cursor) {
    return (uint8_t)take_number(cursor, 1);
}

uint16_t take_word(Cursor *cursor) {
    return (uint16_t)take_number(cursor, 2);
}

uint32_t take_dword(Cursor *cursor) {
    return take_number(cursor, 4);
}

int32_t take_short(Cursor *cursor) {
    return (int16_t)take_word(cursor);
}

int32_t take_long(Cursor *cursor) {
    return (int32_t)take_dword(cursor);
}

char *take_name(Cursor *cursor) {
    Cursor text = take_part(cursor, take_word(cursor));
    char name[HMK_MAX_NAME + 1];
    snprintf(name, sizeof name, "%.*s", (int)text.left, (const char *)text.at);
    text_to_line(name, sizeof name, name);
    return allocate_text(name);
}
