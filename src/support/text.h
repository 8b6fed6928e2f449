/* UTF-8, numbers and words. The program never calls setlocale, so a decimal point is a point. */
#ifndef HITMASK_APP_TEXT_H
#define HITMASK_APP_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** A number as text, by value, so that it can be written in a call to printf. */
typedef struct {
    char text[32];
} NumberText;

/** The bytes in the UTF-8 character at the start of a string; 0 if they are not one. */
size_t utf8_length(const char *text);

/** That character's code point; "?" if it is not one. */
uint32_t utf8_code(const char *text);

bool utf8_is_valid(const char *text);

/** Copies text as one line of valid UTF-8, cut to fit. What cannot be shown becomes "?", and line
 *  ends and tabs become spaces. */
void text_to_line(char *line, size_t capacity, const char *text);

/** A copy in which bytes that are not UTF-8 are "?", cut between characters at `max_bytes`. */
char *text_to_name(const char *text, size_t max_bytes);

/** NULL equals only NULL. */
bool text_equal(const char *a, const char *b);

bool text_equal_ignoring_case(const char *a, const char *b);

/** The place of a word in a list that NULL ends; or -1. */
int word_index(const char *const *words, const char *word);

typedef struct {
    char text[256];
} ChoicesText;

/** "a, b or c", by value as a NumberText is. */
ChoicesText word_choices(const char *const *words);

/** A list of names is one string, in which a newline ends each. These take the start of a name. */
size_t names_length(const char *name);
const char *names_next(const char *name);

/** That one name. Free it. */
char *names_copy(const char *name);

/** Whether a list, which may be NULL, has a name. */
bool names_have(const char *names, const char *name);

/** Frees a list, which may be NULL, and gives it again with one more name. */
char *names_add(char *names, const char *name);

/** Reads a finite decimal number, such as -1.5e3, that is the whole of `length` bytes. */
bool number_parse(const char *text, size_t length, double *out);

bool number_is_whole(double value, double min, double max);

/** The fewest digits that read back as the same finite number. */
NumberText number_text(double value);

/** Digits in groups of three: 12,345. */
NumberText number_grouped(int64_t value);

#endif
