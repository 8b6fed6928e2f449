/* Stepping through JSON text without parsing it. A scan takes no memory and does not mind whether
 * the syntax is right, so it can tell what a file is, and how large, before the parser is run. */
#ifndef HITMASK_APP_JSON_SCAN_H
#define HITMASK_APP_JSON_SCAN_H

#include <stdbool.h>
#include <stddef.h>

/** A part of the text. */
typedef struct {
    const char *start;
    size_t size;
} JsonSpan;

/** A token is one of { } [ ] , and :, or a whole string. Start with only `at` and `end` set. */
typedef struct {
    const char *at, *end; /* the text after the latest token */
    char token, previous; /* the latest two; a string is given as its quote */
    size_t depth;         /* how many brackets are open */
    JsonSpan string;      /* the latest string, as it is written between its quotes */
    JsonSpan key;         /* the string before the latest colon */
} JsonScan;

/** Moves past the next token and returns it; 0 at the end. */
char json_scan_next(JsonScan *scan);

bool json_span_is(JsonSpan span, const char *text);

/** Whether it is one of a list of words that NULL ends. */
bool json_span_is_in(JsonSpan span, const char *const *words);

/** Whether the latest token starts the value of a member with this key. */
bool json_scan_is_value_of(const JsonScan *scan, const char *key);

#endif
