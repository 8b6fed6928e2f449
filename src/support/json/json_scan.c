#include "support/json/json_scan.h"

#include <string.h>

static void pass_string(JsonScan *scan) {
    const char *at = scan->at;
    while (at < scan->end && *at != '"') {
        at += *at == '\\' && at + 1 < scan->end ? 2 : 1;
    }
    scan->string = (JsonSpan){scan->at, (size_t)(at - scan->at)};
    scan->at = at < scan->end ? at + 1 : at;
}

char json_scan_next(JsonScan *scan) {
    scan->previous = scan->token;
    while (scan->at < scan->end) {
        char letter = *scan->at++;
        if (letter == '"') {
            pass_string(scan);
        } else if (letter == ':') {
            scan->key = scan->string;
        } else if (letter == '{' || letter == '[') {
            scan->depth++;
        } else if (letter == '}' || letter == ']') {
            scan->depth -= scan->depth > 0;
        } else if (letter != ',') {
            continue;
        }
        return scan->token = letter;
    }
    return 0;
}

bool json_span_is(JsonSpan span, const char *text) {
    return span.start && span.size == strlen(text) && memcmp(span.start, text, span.size) == 0;
}

bool json_span_is_in(JsonSpan span, const char *const *words) {
    while (*words && !json_span_is(span, *words)) {
        words++;
    }
    return *words != NULL;
}

bool json_scan_is_value_of(const JsonScan *scan, const char *key) {
    return scan->previous == ':' && json_span_is(scan->key, key);
}
