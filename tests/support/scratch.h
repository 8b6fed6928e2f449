/* An empty working folder for a test, files in it, and cmocka. */
#ifndef HITMASK_TESTS_SCRATCH_H
#define HITMASK_TESTS_SCRATCH_H

#include "support/buffer.h"

#include <hitmask/hitmask.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

int scratch_enter(void **state);
int scratch_leave(void **state);

#define TEST(name) static void name(void **state __attribute__((unused)))
#define IN_SCRATCH(name) cmocka_unit_test_setup_teardown(name, scratch_enter, scratch_leave)
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/** These make the folders that the path needs. */
void write_bytes(const char *path, const void *bytes, size_t size);
void write_text(const char *path, const char *text);
void copy_file(const char *from, const char *to);

/** Gives the folder that holds a path a new time of change, however coarse the clock is. */
void note_new_entry(const char *path);

/** Writes the buffer, and frees it. */
void write_buffer(const char *path, Buffer *buffer);

/** Turns each ' into ". */
void double_the_quotes(char *text);

/** Writes text in which ' stands for ". */
void write_json(const char *path, const char *format, ...) PRINTF_LIKE(2);

Buffer read_file(const char *path);

void assert_file_holds(const char *path, const char *text);

/** `words` is a list of parts that the text must hold, with "|" between them. */
void assert_says(const char *text, const char *words);
void assert_file_says(const char *path, const char *words);

/** `rows` is the mask's extent from the top, with "/" between the rows. */
void assert_mask(const hmk_mask *mask, const char *rows);

void assert_rect(hmk_rect rect, int32_t x, int32_t y, int32_t w, int32_t h);

#endif
