#include "assets/formats/map/document.h"

#include "support/text.h"

#include <stdlib.h>
#include <string.h>

bool document_refuse_values(Failure *failure) {
    return FAIL(failure, NULL,
                "past the limit of %s values, not counting cells, in a map and the files that it "
                "uses; split it",
                number_grouped(MAX_MAP_VALUES).text);
}

JsonSpan span_trimmed(JsonSpan text) {
    while (text.size > 0 && (*text.start == ' ' || *text.start == '\n' || *text.start == '\r' ||
                             *text.start == '\t')) {
        text = (JsonSpan){text.start + 1, text.size - 1};
    }
    return text;
}

/* Where the list of numbers or of objects that has just opened ends; NULL for any other list. */
static const char *end_of_list(JsonScan scan) {
    const char *end = scan.at + strcspn(scan.at, "]\"[{");
    if (*end == ']' || end >= scan.end) {
        return end;
    }
    if (*end != '{') {
        return NULL;
    }
    for (size_t depth = scan.depth; scan.depth >= depth;) {
        if (!json_scan_next(&scan)) {
            return scan.end;
        }
    }
    return scan.at - 1;
}

/* Passes over the list that starts here. Its line ends stay, for the parser's messages. */
static void lift_list(JsonScan *scan, const char *text, Buffer *rest) {
    const char *end = end_of_list(*scan);
    if (!end) {
        return;
    }
    buffer_printf(rest, "%zu,%zu", (size_t)(scan->at - text), (size_t)(end - scan->at));
    for (; scan->at < end; scan->at++) {
        if (*scan->at == '\n') {
            buffer_add(rest, "\n", 1);
        }
    }
}

static bool lift_lists(const TextFile *text, const char *const *keys, size_t *values, Buffer *rest,
                       Failure *failure) {
    JsonScan scan = {.at = text->bytes, .end = text->bytes + text->size};
    const char *copied = scan.at;
    while (json_scan_next(&scan)) {
        if (scan.depth > MAX_DEPTH) {
            return refuse_depth(NULL, failure);
        }
        bool starts_value = scan.token == '{' || scan.token == '[' || scan.token == ',';
        if (starts_value && ++*values > MAX_MAP_VALUES) {
            return document_refuse_values(failure);
        }
        if (scan.token == '[' && scan.previous == ':' && json_span_is_in(scan.key, keys)) {
            buffer_add(rest, copied, (size_t)(scan.at - copied));
            lift_list(&scan, text->bytes, rest);
            copied = scan.at;
        }
    }
    buffer_add(rest, copied, (size_t)(scan.end - copied));
    return buffer_is_whole(rest, NULL, failure);
}

bool document_parse_json(const TextFile *text, const char *const *list_keys, size_t *values,
                         MapDocument *out, Failure *failure) {
    Buffer rest = {0};
    if (lift_lists(text, list_keys, values, &rest, failure)) {
        out->root = json_parse(rest.bytes, rest.size, NULL, failure);
        out->lists = (JsonSpan){text->bytes, text->size};
    }
    buffer_free(&rest);
    return out->root != NULL;
}

bool document_list(const MapDocument *document, const json_t *value, JsonSpan *out) {
    const json_t *size = json_array_get(value, 1);
    double start = json_number_value(json_array_get(value, 0));
    double end = start + json_number_value(size);
    if (json_array_size(value) != 2 || !json_is_number(size) || start < 0 || end < start ||
        end > (double)document->lists.size) {
        return false;
    }
    const char *text = document->lists.start ? document->lists.start : "";
    *out = (JsonSpan){text + (size_t)start, (size_t)end - (size_t)start};
    return true;
}

void document_destroy(MapDocument *document) {
    if (document) {
        json_decref(document->root);
        buffer_free(&document->held);
        free(document->path);
        free(document);
    }
}

void check_cell_count(JsonReader *json, size_t found, size_t wanted) {
    if (found != wanted) {
        read_fail(json, "its data %s %s cells, not the %s of its size; save it again",
                  found < wanted ? "is cut short: it has" : "has",
                  number_grouped((int64_t)found).text, number_grouped((int64_t)wanted).text);
    }
}

/* Some exporters write a flipped gid as a negative number. */
static bool take_cell(JsonSpan *text, uint32_t *out) {
    const char *end = text->start + text->size;
    bool is_negative = *text->start == '-';
    const char *first = text->start + is_negative;
    const char *at = first;
    uint64_t number = 0;
    while (at < end && *at >= '0' && *at <= '9' && number <= UINT32_MAX) {
        number = number * 10 + (uint64_t)(*at++ - '0');
    }
    *out = (uint32_t)(is_negative ? 0 - number : number);
    *text = (JsonSpan){at, (size_t)(end - at)};
    return at > first && number <= UINT32_MAX;
}

void read_cell_list(JsonReader *json, JsonSpan text, const char *noun, uint32_t *cells,
                    size_t count) {
    size_t found = 0;
    for (text = span_trimmed(text); text.size > 0; found++) {
        uint32_t cell = 0;
        if (!take_cell(&text, &cell)) {
            read_fail(json, "cell %zu of its data is not %s, a whole number below 2^32; mend it",
                      found + 1, noun);
            return;
        }
        if (found < count) {
            cells[found] = cell;
        }
        text = span_trimmed(text);
        if (text.size > 0 && *text.start == ',') {
            text = span_trimmed((JsonSpan){text.start + 1, text.size - 1});
        }
    }
    check_cell_count(json, found, count);
}
