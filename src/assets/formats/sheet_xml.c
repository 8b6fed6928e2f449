/* Starling's and Sparrow's TextureAtlas XML. */
#include "assets/formats/text_sheet.h"

#include "support/text.h"

#include <expat.h>
#include <string.h>

typedef struct {
    XML_Parser parser;
    Sheet *sheet;
    Failure *failure;
    int depth;
    bool failed;
} XmlReader;

static const char *attribute(const char **attributes, const char *name) {
    for (; *attributes; attributes += 2) {
        if (strcmp(attributes[0], name) == 0) {
            return attributes[1];
        }
    }
    return NULL;
}

static bool parse_attribute(const char *text, double *out) {
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    return number_parse(text, length, out);
}

static bool read_pixels(const char **attributes, const char *name, int32_t min, bool required,
                        int32_t *out, Failure *failure) {
    const char *text = attribute(attributes, name);
    if (!text) {
        return !required || FAIL(failure, NULL, "%s is missing", name);
    }
    double value = 0;
    if (!parse_attribute(text, &value) || !number_is_whole(value, min, HMK_MAX_SIDE)) {
        return FAIL(failure, NULL,
                    "%s must be a whole number within the limits of %s and %s, not \"%.40s\"", name,
                    number_grouped(min).text, number_grouped(HMK_MAX_SIDE).text, text);
    }
    *out = (int32_t)value;
    return true;
}

static bool read_frame(const char **attributes, Sheet *sheet, Failure *failure) {
    AtlasEntry entry = {.name = attribute(attributes, "name")};
    hmk_rect stored = {0};
    hmk_vec trim = {0};
    if (!read_pixels(attributes, "x", 0, true, &stored.x, failure) ||
        !read_pixels(attributes, "y", 0, true, &stored.y, failure) ||
        !read_pixels(attributes, "width", 0, true, &stored.w, failure) ||
        !read_pixels(attributes, "height", 0, true, &stored.h, failure) ||
        !read_pixels(attributes, "frameX", -HMK_MAX_SIDE, false, &trim.x, failure) ||
        !read_pixels(attributes, "frameY", -HMK_MAX_SIDE, false, &trim.y, failure) ||
        !read_pixels(attributes, "frameWidth", 0, false, &entry.size.x, failure) ||
        !read_pixels(attributes, "frameHeight", 0, false, &entry.size.y, failure)) {
        return false;
    }
    const char *rotated = attribute(attributes, "rotated");
    entry.rotated = rotated && (text_equal_ignoring_case(rotated, "true") || !strcmp(rotated, "1"));
    /* Unlike the JSON formats, this one gives the size as it is stored. */
    entry.region = entry.rotated ? (hmk_rect){stored.x, stored.y, stored.h, stored.w} : stored;
    entry.offset = (hmk_vec){-trim.x, -trim.y};
    return sheet_add_entry(sheet, &entry, failure);
}

static bool read_root(const char *name, const char **attributes, Sheet *sheet, Failure *failure) {
    if (strcmp(name, "TextureAtlas") == 0) {
        path_list_add(&sheet->pages, attribute(attributes, "imagePath"));
        return true;
    }
    if (strcmp(name, "svg") == 0) {
        return FAIL(failure, NULL, "an SVG drawing, which hitmask does not read; export it as PNG");
    }
    if (text_equal_ignoring_case(name, "html")) {
        return FAIL(failure, NULL, "a web page, not an image; download the file itself");
    }
    return FAIL(
        failure, NULL,
        "not a sheet: it starts with <%.40s>, not <TextureAtlas>; export it as Starling XML", name);
}

static void stop(XmlReader *reader) {
    reader->failed = true;
    XML_StopParser(reader->parser, XML_FALSE);
}

static void XMLCALL open_element(void *user, const char *name, const char **attributes) {
    XmlReader *reader = user;
    bool fine = true;
    if (++reader->depth > MAX_DEPTH) {
        fine = refuse_depth(NULL, reader->failure);
    } else if (reader->depth == 1) {
        fine = read_root(name, attributes, reader->sheet, reader->failure);
    } else if (strcmp(name, "SubTexture") == 0 &&
               !read_frame(attributes, reader->sheet, reader->failure)) {
        const char *frame = attribute(attributes, "name");
        failure_explain(reader->failure, NULL, "line %lu: frame \"%.200s\"",
                        (unsigned long)XML_GetCurrentLineNumber(reader->parser),
                        frame ? frame : "");
        fine = false;
    }
    if (!fine) {
        stop(reader);
    }
}

static void XMLCALL close_element(void *user, const char *name) {
    (void)name;
    ((XmlReader *)user)->depth--;
}

/* No packer declares entities, and they could make a small file expand without bound. */
static void XMLCALL open_doctype(void *user, const char *name, const char *system_id,
                                 const char *public_id, int has_declarations) {
    (void)system_id;
    (void)public_id;
    XmlReader *reader = user;
    if (strcmp(name, "TextureAtlas") != 0) {
        read_root(name, (const char *[]){NULL}, reader->sheet, reader->failure);
        stop(reader);
    } else if (has_declarations) {
        failure_set(reader->failure, NULL, "a sheet cannot declare entities; remove its DOCTYPE");
        stop(reader);
    }
}

static void explain_syntax(XML_Parser parser, bool is_utf8, Failure *failure) {
    enum XML_Error error = XML_GetErrorCode(parser);
    bool ends_early = error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN;
    failure_set(failure, NULL, "line %lu, column %lu: %s; %s",
                (unsigned long)XML_GetCurrentLineNumber(parser),
                (unsigned long)XML_GetCurrentColumnNumber(parser) + 1, XML_ErrorString(error),
                ends_early ? "the file is truncated; copy or export it again"
                : is_utf8  ? "correct the XML there"
                           : "save the file as UTF-8");
}

static bool parse(const TextFile *text, Sheet *out, Failure *failure) {
    /* An editor that saves in another encoding leaves the declaration as it was. */
    bool is_utf8 = utf8_is_valid(text->bytes);
    XML_Parser parser = XML_ParserCreate(is_utf8 ? "UTF-8" : NULL);
    if (!parser) {
        failure_no_memory(failure, NULL);
        return false;
    }
    XmlReader reader = {.parser = parser, .sheet = out, .failure = failure};
    XML_SetUserData(parser, &reader);
    XML_SetElementHandler(parser, open_element, close_element);
    XML_SetStartDoctypeDeclHandler(parser, open_doctype);
    bool done = XML_Parse(parser, text->bytes, (int)text->size, XML_TRUE) == XML_STATUS_OK;
    if (!done && !reader.failed) {
        explain_syntax(parser, is_utf8, failure);
    }
    XML_ParserFree(parser);
    return done;
}

static bool read_file(const Load *load, const Buffer *file) {
    return text_sheet_read(load, file, parse);
}

static FileRole role_of(const TextFile *text) {
    return strstr(text->bytes, "<SubTexture") ? ROLE_SHEET : ROLE_OTHER;
}

static bool recognises(const void *bytes, size_t size) {
    return file_kind(bytes, size) == KIND_XML;
}

const Reader sheet_xml_reader = {{"xml"}, recognises, role_of, read_file};
