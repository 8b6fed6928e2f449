#include "assets/export/export_c.h"

#include "assets/export/mark.h"
#include "assets/sheet/sheet.h"
#include "support/allocate.h"
#include "support/table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BYTES_PER_LINE 16
#define MAX_IDENTIFIER_BYTES 64

typedef struct {
    char text[MAX_IDENTIFIER_BYTES + 8];
} Identifier;

/* Letters and digits stay, other ASCII and capitals start words, and the rest is spelt in
 * hexadecimal. */
static Identifier identifier_of(const char *name, size_t length, bool upper) {
    Identifier result = {""};
    size_t size = 0;
    bool gap = false;
    for (size_t i = 0; i < length && size < MAX_IDENTIFIER_BYTES; i++) {
        unsigned code = (unsigned char)name[i];
        bool is_letter = (code | 0x20) >= 'a' && (code | 0x20) <= 'z';
        if (!is_letter && (code < '0' || code > '9') && code < 0x80) {
            gap = size > 0;
            continue;
        }
        bool starts_word =
            code >= 'A' && code <= 'Z' && i > 0 && name[i - 1] >= 'a' && name[i - 1] <= 'z';
        if (gap || starts_word) {
            result.text[size++] = '_';
            gap = false;
        }
        if (code >= 0x80) {
            size += (size_t)snprintf(result.text + size, 3, upper ? "%02X" : "%02x", code);
        } else {
            result.text[size++] = (char)(!is_letter ? code : upper ? code & ~0x20U : code | 0x20);
        }
    }
    return result;
}

/* One that starts with a letter, and is clear of the library's own names. */
static Identifier prefix_of(const char *name, bool upper) {
    Identifier lower = identifier_of(name, strlen(name), false);
    bool is_reserved = strncmp(lower.text, "hmk", 3) == 0 || strncmp(lower.text, "hitmask", 7) == 0;
    const char *start = lower.text[0] >= 'a' && !is_reserved ? "" : "mask_";
    char *whole = allocate_format("%s%s", start, lower.text);
    Identifier prefix = identifier_of(whole, strlen(whole), upper);
    free(whole);
    return prefix;
}

/* A name is the first item's that has it. Any other adds its index until the name is no one's. */
static void write_enum(const char *upper, const char *kind, const Identifier *names, size_t count,
                       Buffer *out) {
    Table owners = {0};
    table_put(&owners, "", 0)->value = &owners;
    table_put(&owners, "COUNT", strlen("COUNT"))->value = &owners;
    for (size_t i = 0; i < count; i++) {
        TableEntry *entry = table_put(&owners, names[i].text, strlen(names[i].text));
        entry->value = entry->value ? entry->value : (void *)&names[i];
    }
    buffer_add_text(out, "enum {\n");
    for (size_t i = 0; i < count; i++) {
        char *name = allocate_text(names[i].text);
        for (const TableEntry *entry;
             (entry = table_find(&owners, name, strlen(name))) && entry->value != &names[i];) {
            char *numbered = allocate_format("%s%s%zu", name, *name ? "_" : "", i);
            free(name);
            name = numbered;
        }
        table_put(&owners, name, strlen(name));
        buffer_printf(out, "    %s_%s_%s = %zu,\n", upper, kind, name, i);
        free(name);
    }
    buffer_printf(out, "    %s_%s_COUNT = %zu\n};\n\n", upper, kind, count);
    table_free(&owners);
}

static void write_names(const char *upper, const hmk_pack_contents *contents, Buffer *out) {
    Identifier *names = allocate(contents->frame_count + contents->tag_count, sizeof *names);
    for (size_t i = 0; i < contents->frame_count; i++) {
        const char *name = contents->frames[i].name;
        names[i] = identifier_of(name, frame_name_length(name), true);
    }
    buffer_add_text(out, "/* For hmk_pack_frame. */\n");
    write_enum(upper, "FRAME", names, contents->frame_count, out);
    for (size_t i = 0; i < contents->tag_count; i++) {
        names[i] = identifier_of(contents->tags[i].name, strlen(contents->tags[i].name), true);
    }
    if (contents->tag_count > 0) {
        buffer_add_text(out, "/* For hmk_pack_tag_at. */\n");
        write_enum(upper, "TAG", names, contents->tag_count, out);
    }
    free(names);
}

static void write_bytes(const uint8_t *bytes, size_t size, Buffer *out) {
    static const char digits[] = "0123456789abcdef";
    for (size_t i = 0; i < size; i++) {
        const char one[] = {' ', '0', 'x', digits[bytes[i] >> 4], digits[bytes[i] & 15], ','};
        if (i % BYTES_PER_LINE == 0) {
            buffer_add_text(out, "\n   ");
        }
        buffer_add(out, one, sizeof one);
    }
}

void write_c_header(const char *name, const hmk_pack_contents *contents, const uint8_t *bytes,
                    size_t size, Buffer *out) {
    Identifier lower = prefix_of(name, false);
    Identifier upper = prefix_of(name, true);
    /* The guard has the file's checksum, so that a different header of this name is not skipped. */
    const uint8_t *sum = bytes + size - 4;
    char *guard =
        allocate_format("%s_HMK_H_%02X%02X%02X%02X", upper.text, sum[3], sum[2], sum[1], sum[0]);
    buffer_printf(out,
                  HEADER_MARK
                  "; do not edit. */\n"
                  "#ifndef %s\n#define %s\n\n"
                  "#ifdef %s_HMK_H\n"
                  "#error \"Another header has the name %s. Export one of them with --name.\"\n"
                  "#endif\n"
                  "#define %s_HMK_H\n\n#include <hitmask/hitmask.h>\n\n",
                  guard, guard, upper.text, lower.text, upper.text);
    free(guard);
    write_names(upper.text, contents, out);
    buffer_printf(out, "static const unsigned char %s_hmk[%zu] = {", lower.text, size);
    write_bytes(bytes, size, out);
    buffer_printf(out,
                  "\n};\n\n"
                  "/* The options may be NULL. Release the pack with hmk_pack_destroy. */\n"
                  "static inline hmk_status %s_load(const hmk_mask_options *options, "
                  "hmk_pack **out) {\n"
                  "    return hmk_pack_from_memory(%s_hmk, sizeof %s_hmk, options, out);\n"
                  "}\n\n#endif\n",
                  lower.text, lower.text, lower.text);
}

bool read_c_header(const Buffer *header, Buffer *out) {
    bool is_header =
        header->size > 0 && strncmp(header->bytes, HEADER_MARK, strlen(HEADER_MARK)) == 0;
    const char *list = is_header ? strstr(header->bytes, "_hmk[") : NULL;
    const char *at = list ? strchr(list, '{') : NULL;
    while (at && (*at == '{' || *at == ',')) {
        char *end = NULL;
        uint8_t byte = (uint8_t)strtoul(at + 1, &end, 16);
        buffer_add(out, &byte, end > at + 1 ? 1 : 0);
        at = end;
    }
    return at != NULL;
}
