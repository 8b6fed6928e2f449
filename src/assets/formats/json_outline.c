#include "assets/formats/json_outline.h"

#include "assets/image/picture_pixels.h"
#include "support/json/json_scan.h"

#include <ctype.h>

typedef struct {
    JsonScan scan;
    JsonOutline outline;
    size_t *counters[MAX_DEPTH + 1]; /* where the entries at each depth are counted, if at all */
    JsonSpan top_key;                /* of the outermost member that the scan is in */
    bool has_frames;
    bool has_frame_places; /* a frame has the rectangle that says where in an image it is */
    bool names_image;
    bool has_other_values; /* than one empty list, which is all that is left of some sheets */
    bool in_size;          /* within a frame's "sourceSize" */
    int64_t width, height;
} Count;

/* Where the entries within the bracket that has just opened are counted; or NULL. */
static size_t *counter_for(Count *count) {
    const JsonScan *scan = &count->scan;
    bool in_texture = scan->depth == 4 && json_span_is(count->top_key, "textures");
    if (json_scan_is_value_of(scan, "frames") && (scan->depth == 2 || in_texture)) {
        count->has_frames = true;
        return &count->outline.frames;
    }
    return scan->depth == 2 && json_scan_is_value_of(scan, "sprites") ? &count->outline.sprites
                                                                      : NULL;
}

static void open_bracket(Count *count) {
    size_t depth = count->scan.depth;
    bool in_frame = depth > 2 && count->counters[depth - 2] == &count->outline.frames;
    count->in_size = in_frame && json_scan_is_value_of(&count->scan, "sourceSize");
    count->has_frame_places |=
        in_frame && count->scan.token == '{' && json_scan_is_value_of(&count->scan, "frame");
    count->width = count->height = 0;
    count->counters[depth] = counter_for(count);
}

static void close_bracket(Count *count) {
    /* A frame that is too large by itself is left to the parser, which can name it. */
    if (count->in_size && size_is_within_limits(count->width, count->height)) {
        count->outline.pixels += count->width * count->height;
    }
    count->in_size = false;
}

/* The plain whole number that comes next; 0 for anything else. */
static int64_t next_number(const JsonScan *scan) {
    int64_t number = 0;
    const char *at = scan->at + (scan->at < scan->end && *scan->at == ' ');
    for (; at < scan->end && number <= HMK_MAX_SIDE && isdigit((unsigned char)*at); at++) {
        number = number * 10 + *at - '0';
    }
    return at < scan->end && (*at == 'e' || *at == 'E') ? 0 : number;
}

static void take_key(Count *count) {
    const JsonScan *scan = &count->scan;
    if (scan->depth == 1) {
        count->top_key = scan->key;
    } else if (scan->depth == 2 && json_span_is(count->top_key, "meta")) {
        count->names_image |= json_span_is(scan->key, "image");
    } else if (count->in_size && json_span_is(scan->key, "w")) {
        count->width = next_number(scan);
    } else if (count->in_size && json_span_is(scan->key, "h")) {
        count->height = next_number(scan);
    }
}

static bool closes_at_once(const JsonScan *scan) {
    const char *at = scan->at;
    while (at < scan->end && isspace((unsigned char)*at)) {
        at++;
    }
    return at < scan->end && (*at == ']' || *at == '}');
}

JsonOutline json_outline(const TextFile *text) {
    Count count = {.scan = {.at = text->bytes, .end = text->bytes + text->size}};
    JsonScan *scan = &count.scan;
    while (json_scan_next(scan) && scan->depth <= MAX_DEPTH) {
        bool opens = scan->token == '{' || scan->token == '[';
        if (opens) {
            open_bracket(&count);
        } else if (scan->token == '}' || scan->token == ']') {
            close_bracket(&count);
        } else if (scan->token == ':') {
            take_key(&count);
        } else if (scan->token == '"' && scan->depth == 1 &&
                   json_scan_is_value_of(scan, "format")) {
            count.outline.is_scene |= json_span_is(scan->string, SCENE_FORMAT);
        }
        count.has_other_values = count.has_other_values || scan->token == ',' ||
                                 (opens && scan->depth > 1 && !closes_at_once(scan));
        if ((opens || scan->token == ',') && count.counters[scan->depth]) {
            ++*count.counters[scan->depth];
        }
    }
    count.outline.too_deep = scan->depth > MAX_DEPTH;
    count.outline.is_cut_short = scan->depth > 0 && !count.outline.too_deep;
    /* A game's own files have "frames" too, such as a list of numbers. */
    count.outline.is_sheet = count.has_frames && (count.has_frame_places || count.names_image ||
                                                  scan->depth > 0 || !count.has_other_values);
    return count.outline;
}

static void add_escaped(Buffer *out, JsonSpan string) {
    for (const char *at = string.start; at < string.start + string.size; at++) {
        if ((unsigned char)*at < ' ') {
            buffer_printf(out, "\\u%04x", (unsigned)*at);
        } else {
            buffer_add(out, at, 1);
        }
    }
}

void json_mend(const TextFile *text, Buffer *out) {
    bool has_names[MAX_DEPTH + 1] = {false}; /* the keys at this depth name frames or animations */
    JsonScan scan = {.at = text->bytes, .end = text->bytes + text->size};
    const char *copied = scan.at;
    while (json_scan_next(&scan) && scan.depth <= MAX_DEPTH) {
        if (scan.token == '"') {
            buffer_add(out, copied, (size_t)(scan.string.start - copied));
            if (has_names[scan.depth] && scan.previous != ':') {
                buffer_printf(out, "%zu ", (size_t)(scan.string.start - 1 - text->bytes));
            }
            add_escaped(out, scan.string);
            copied = scan.string.start + scan.string.size;
        } else if (scan.token == '{' || scan.token == '[') {
            has_names[scan.depth] = scan.token == '{' && !has_names[scan.depth - 1] &&
                                    (json_scan_is_value_of(&scan, "frames") ||
                                     json_scan_is_value_of(&scan, "animations"));
        }
    }
    buffer_add(out, copied, (size_t)(scan.end - copied));
}
