/* TextureAtlas XML: Starling's and Sparrow's, and TexturePacker's generic kind. */
#include "assets/formats/text_sheet.h"

#include "assets/formats/xml_file.h"
#include "assets/sheet/series.h"
#include "support/text.h"

#include <string.h>

typedef struct {
    XML_Parser parser;
    Sheet *sheet;
    Failure *failure;
    int depth;
} XmlReader;

static bool parse_attribute(const char *text, double *out) {
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    return number_parse(text, length, out);
}

/* A frame's element. After its first failure, reads give 0. */
typedef struct {
    const char **attributes;
    Sheet *sheet;
    Failure *failure;
    bool failed;
} Element;

static double number_in(Element *element, const char *name, int32_t min, int32_t max) {
    const char *text = xml_attribute(element->attributes, name);
    double value = 0;
    if (text && !element->failed &&
        (!parse_attribute(text, &value) || value < min || value > max)) {
        failure_set(element->failure, NULL,
                    "%s must be a number within the limits of %s and %s, not \"%.40s\"", name,
                    number_grouped(min).text, number_grouped(max).text, text);
        element->failed = true;
    }
    return element->failed ? 0 : value;
}

static int32_t offset_in(Element *element, const char *name) {
    return whole_pixels(number_in(element, name, -HMK_MAX_SIDE, HMK_MAX_SIDE), element->sheet);
}

static int32_t length_in(Element *element, const char *name, bool required) {
    if (required && !element->failed && !xml_attribute(element->attributes, name)) {
        failure_set(element->failure, NULL, "%s is missing", name);
        element->failed = true;
    }
    return whole_pixels(number_in(element, name, 0, HMK_MAX_SIDE), element->sheet);
}

static bool flag_in(const Element *element, const char *name) {
    const char *text = xml_attribute(element->attributes, name);
    return text && word_index((const char *const[]){"true", "1", "y", NULL}, text) >= 0;
}

static hmk_rect region_in(Element *element) {
    bool is_short =
        xml_attribute(element->attributes, "w") && !xml_attribute(element->attributes, "width");
    hmk_rect region = {.x = length_in(element, "x", true)};
    region.y = length_in(element, "y", true);
    region.w = length_in(element, is_short ? "w" : "width", true);
    region.h = length_in(element, is_short ? "h" : "height", true);
    return region;
}

/* It is in pixels from the top left. Animate gives it for only the first frame of a series. */
static void read_pivot(Element *element) {
    Sheet *sheet = element->sheet;
    Frame *frame = &sheet->frames[sheet->frame_count - 1];
    size_t prefix = frame_prefix_length(frame->name);
    if (xml_attribute(element->attributes, "pivotX") ||
        xml_attribute(element->attributes, "pivotY")) {
        frame->has_pivot = true;
        frame->pivot.x = number_in(element, "pivotX", -HMK_MAX_SIDE, HMK_MAX_SIDE);
        frame->pivot.y =
            frame->art_height - number_in(element, "pivotY", -HMK_MAX_SIDE, HMK_MAX_SIDE);
    } else if (sheet->frame_count > 1 && frame[-1].has_pivot && prefix > 0 &&
               frame_prefix_length(frame[-1].name) == prefix &&
               memcmp(frame[-1].name, frame->name, prefix) == 0) {
        frame->has_pivot = true;
        frame->pivot = frame[-1].pivot;
        frame->pivot.y += frame->art_height - frame[-1].art_height;
    }
}

static bool read_starling_frame(Element *element, const char *name) {
    hmk_rect stored = region_in(element);
    AtlasEntry entry = {.name = name,
                        .rotated = flag_in(element, "rotated"),
                        .flip_x = flag_in(element, "flipX"),
                        .flip_y = flag_in(element, "flipY")};
    /* Unlike the JSON formats, this one gives the size as it is stored. */
    entry.region = entry.rotated ? (hmk_rect){stored.x, stored.y, stored.h, stored.w} : stored;
    entry.offset.x = -offset_in(element, "frameX");
    entry.offset.y = -offset_in(element, "frameY");
    entry.size.x = length_in(element, "frameWidth", false);
    entry.size.y = length_in(element, "frameHeight", false);
    if (element->failed || !sheet_add_entry(element->sheet, &entry, element->failure)) {
        return false;
    }
    read_pivot(element);
    return !element->failed;
}

static bool read_generic_frame(Element *element, const char *name) {
    AtlasEntry entry = {
        .name = name, .region = region_in(element), .rotated = flag_in(element, "r")};
    entry.offset.x = offset_in(element, "oX");
    entry.offset.y = offset_in(element, "oY");
    entry.size.x = length_in(element, "oW", false);
    entry.size.y = length_in(element, "oH", false);
    entry.has_pivot = xml_attribute(element->attributes, "pX") != NULL;
    entry.pivot.x = number_in(element, "pX", -MAX_PIVOT_FRACTION, MAX_PIVOT_FRACTION);
    entry.pivot.y = number_in(element, "pY", -MAX_PIVOT_FRACTION, MAX_PIVOT_FRACTION);
    if (entry.rotated && entry.region.w != entry.region.h) {
        return FAIL(element->failure, NULL,
                    "it is rotated, and generic XML does not say whether its size is too; export "
                    "it as Starling XML or as JSON");
    }
    return !element->failed && sheet_add_entry(element->sheet, &entry, element->failure);
}

static bool read_child(const XmlReader *reader, const char *kind, const char **attributes) {
    Element element = {attributes, reader->sheet, reader->failure, false};
    bool is_generic = strcmp(kind, "sprite") == 0;
    const char *name =
        xml_attribute(attributes, is_generic && xml_attribute(attributes, "n") ? "n" : "name");
    bool fine = true;
    if (is_generic) {
        fine = read_generic_frame(&element, name);
    } else if (strcmp(kind, "SubTexture") == 0) {
        fine = read_starling_frame(&element, name);
    } else if (strcmp(kind, "vertices") == 0) {
        note_polygons(reader->sheet);
    }
    if (!fine) {
        failure_explain(reader->failure, NULL, "line %lu: frame \"%.200s\"",
                        (unsigned long)XML_GetCurrentLineNumber(reader->parser), name ? name : "");
    }
    return fine;
}

static bool read_root(const char *name, const char **attributes, Sheet *sheet, Failure *failure) {
    if (strcmp(name, "TextureAtlas") == 0) {
        path_list_add(&sheet->pages, xml_attribute(attributes, "imagePath"));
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

static void XMLCALL open_element(void *user, const char *name, const char **attributes) {
    XmlReader *reader = user;
    bool fine = true;
    if (++reader->depth > MAX_DEPTH) {
        fine = refuse_depth(NULL, reader->failure);
    } else if (reader->depth == 1) {
        fine = read_root(name, attributes, reader->sheet, reader->failure);
    } else {
        fine = read_child(reader, name, attributes);
    }
    if (!fine) {
        XML_StopParser(reader->parser, XML_FALSE);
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
        XML_StopParser(reader->parser, XML_FALSE);
    } else if (has_declarations) {
        failure_set(reader->failure, NULL, "a sheet cannot declare entities; remove its DOCTYPE");
        XML_StopParser(reader->parser, XML_FALSE);
    }
}

static bool parse(const Load *load, const TextFile *text) {
    Failure *failure = load->failure;
    XML_Parser parser = xml_parser_for(text, failure);
    if (!parser) {
        return false;
    }
    XmlReader reader = {.parser = parser, .sheet = &load->source->sheet, .failure = failure};
    XML_SetUserData(parser, &reader);
    XML_SetElementHandler(parser, open_element, close_element);
    XML_SetStartDoctypeDeclHandler(parser, open_doctype);
    bool done = xml_parse(parser, text, failure);
    XML_ParserFree(parser);
    return done;
}

static bool read_file(const Load *load, const Buffer *file) {
    return text_sheet_read(load, file, parse);
}

static Purpose purpose_of(const TextFile *text) {
    bool is_generic = strstr(text->bytes, "<TextureAtlas") && strstr(text->bytes, "<sprite");
    return is_generic || strstr(text->bytes, "<SubTexture") ? PURPOSE_SHEET : PURPOSE_OTHER;
}

static bool recognises(const void *bytes, size_t size) {
    return file_kind(bytes, size) == KIND_XML;
}

const Reader sheet_xml_reader = {{"xml"}, recognises, PURPOSE_SHEET, purpose_of, read_file};
