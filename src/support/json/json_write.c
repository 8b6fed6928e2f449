#include "support/json/json_write.h"

#include "support/text.h"

#include <inttypes.h>

static void new_line(const JsonWriter *writer) {
    buffer_add_text(writer->out, "\n");
    for (int i = 0; i < writer->depth; i++) {
        buffer_add_text(writer->out, "  ");
    }
}

static void add_string(Buffer *out, const char *text) {
    buffer_add_text(out, "\"");
    for (size_t length = 0; *text; text += length ? length : 1) {
        length = utf8_length(text);
        if (length == 0) {
            buffer_add_text(out, "\\ufffd");
        } else if (*text == '"' || *text == '\\' || *text == '\n') {
            buffer_printf(out, "\\%c", *text == '\n' ? 'n' : *text);
        } else if ((unsigned char)*text < 0x20 || *text == 0x7F) {
            buffer_printf(out, "\\u%04x", (unsigned)*text);
        } else {
            buffer_add(out, text, length);
        }
    }
    buffer_add_text(out, "\"");
}

/* Writes what goes before a value, and returns where the value goes. */
static Buffer *start_entry(JsonWriter *writer, const char *key) {
    if (writer->has_entries) {
        buffer_add_text(writer->out, writer->one_line_from ? ", " : ",");
    }
    if (writer->depth > 0 && !writer->one_line_from) {
        new_line(writer);
    }
    if (key) {
        add_string(writer->out, key);
        buffer_add_text(writer->out, ": ");
    }
    writer->has_entries = true;
    writer->value_count++;
    return writer->out;
}

void put_open(JsonWriter *writer, const char *key, char bracket, JsonLayout layout) {
    buffer_add(start_entry(writer, key), &bracket, 1);
    writer->depth++;
    writer->has_entries = false;
    if (layout == ON_ONE_LINE && !writer->one_line_from) {
        writer->one_line_from = writer->depth;
    }
}

void put_close(JsonWriter *writer, char bracket) {
    writer->depth--;
    if (writer->has_entries && !writer->one_line_from) {
        new_line(writer);
    }
    if (writer->one_line_from > writer->depth) {
        writer->one_line_from = 0;
    }
    buffer_add(writer->out, &bracket, 1);
    writer->has_entries = true;
    if (writer->depth == 0) {
        new_line(writer);
    }
}

void put_literal(JsonWriter *writer, const char *key, const char *text) {
    buffer_add_text(start_entry(writer, key), text);
}

void put_null(JsonWriter *writer, const char *key) {
    buffer_add_text(start_entry(writer, key), "null");
}

void put_bool(JsonWriter *writer, const char *key, bool value) {
    buffer_add_text(start_entry(writer, key), value ? "true" : "false");
}

void put_int(JsonWriter *writer, const char *key, int64_t value) {
    buffer_printf(start_entry(writer, key), "%" PRId64, value);
}

void put_number(JsonWriter *writer, const char *key, double value) {
    buffer_add_text(start_entry(writer, key), number_text(value).text);
}

void put_text(JsonWriter *writer, const char *key, const char *text) {
    if (text) {
        add_string(start_entry(writer, key), text);
    } else {
        put_null(writer, key);
    }
}

void put_vec(JsonWriter *writer, const char *key, hmk_vec value) {
    buffer_printf(start_entry(writer, key), "[%d, %d]", value.x, value.y);
}

void put_point(JsonWriter *writer, const char *key, hmk_vecf value) {
    buffer_printf(start_entry(writer, key), "[%s, %s]", number_text(value.x).text,
                  number_text(value.y).text);
}

void put_bounds(JsonWriter *writer, const char *key, hmk_rect value) {
    buffer_printf(start_entry(writer, key), "{\"x\": %d, \"y\": %d, \"w\": %d, \"h\": %d}", value.x,
                  value.y, value.w, value.h);
}

void put_rect(JsonWriter *writer, const char *key, hmk_rect value) {
    if (value.w <= 0 || value.h <= 0) {
        put_null(writer, key);
    } else {
        put_bounds(writer, key, value);
    }
}

void put_parsed(JsonWriter *writer, const char *key, json_t *value, StringWriter *put_string) {
    if (json_is_object(value)) {
        put_open(writer, key, '{', ON_ONE_LINE);
        put_parsed_members(writer, value, put_string);
        put_close(writer, '}');
    } else if (json_is_array(value)) {
        put_open(writer, key, '[', ON_ONE_LINE);
        for (size_t i = 0; i < json_array_size(value); i++) {
            put_parsed(writer, NULL, json_array_get(value, i), put_string);
        }
        put_close(writer, ']');
    } else if (json_is_string(value)) {
        put_string(writer, key, json_string_value(value));
    } else if (json_is_number(value)) {
        put_number(writer, key, json_number_value(value));
    } else if (json_is_boolean(value)) {
        put_bool(writer, key, json_is_true(value));
    } else {
        put_null(writer, key);
    }
}

void put_parsed_members(JsonWriter *writer, json_t *object, StringWriter *put_string) {
    const char *key;
    json_t *value;
    json_object_foreach(object, key, value) {
        put_parsed(writer, key, value, put_string);
    }
}
