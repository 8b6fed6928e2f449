/* Turns Tiled's XML into its JSON, except that numbers, switches and points stay as text. */
#include "assets/formats/tiled/document.h"

#include "assets/formats/xml_file.h"
#include "support/allocate.h"
#include "support/text.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

/* Each takes ten times as long to parse as a number does. */
#define MAX_CELL_ELEMENTS 2097152

typedef enum {
    AS_ITEM,     /* an object in its parent's list `key` */
    AS_MEMBER,   /* an object under `key` */
    AS_MARK,     /* its parent's `key` is true */
    AS_POINTS,   /* its points are its parent's `key` */
    AS_IMAGE,    /* its attributes are its parent's, under other names */
    AS_PROPERTY, /* its value, or else its text, is its parent's under its name */
    AS_PART      /* its attributes and children are its parent's */
} Mapping;

typedef struct {
    const char *parent; /* NULL for any */
    const char *name;
    Mapping mapping;
    const char *key;
    const char *type; /* a layer's */
} Rule;

/* The first that fits holds. Any other element is passed over, with all that is in it. */
static const Rule rules[] = {
    {"template", "tileset", AS_MEMBER, "tileset", NULL},
    {"template", "object", AS_MEMBER, "object", NULL},
    {"tile", "objectgroup", AS_MEMBER, "objectgroup", NULL},
    {"map", "tileset", AS_ITEM, "tilesets", NULL},
    {NULL, "layer", AS_ITEM, "layers", "tilelayer"},
    {NULL, "objectgroup", AS_ITEM, "layers", "objectgroup"},
    {NULL, "imagelayer", AS_ITEM, "layers", "imagelayer"},
    {NULL, "group", AS_ITEM, "layers", "group"},
    {"layer", "data", AS_PART, NULL, NULL},
    {"data", "chunk", AS_ITEM, "chunks", NULL},
    {"tileset", "tile", AS_ITEM, "tiles", NULL},
    {"tileset", "tileoffset", AS_MEMBER, "tileoffset", NULL},
    {"tileset", "grid", AS_MEMBER, "grid", NULL},
    {NULL, "image", AS_IMAGE, NULL, NULL},
    {"image", "data", AS_MARK, "imagedata", NULL},
    {"tile", "animation", AS_PART, NULL, NULL},
    {"animation", "frame", AS_ITEM, "animation", NULL},
    {"objectgroup", "object", AS_ITEM, "objects", NULL},
    {"object", "ellipse", AS_MARK, "ellipse", NULL},
    {"object", "capsule", AS_MARK, "capsule", NULL},
    {"object", "point", AS_MARK, "point", NULL},
    {"object", "text", AS_MARK, "text", NULL},
    {"object", "polygon", AS_POINTS, "polygon", NULL},
    {"object", "polyline", AS_POINTS, "polyline", NULL},
    {"property", "properties", AS_PART, NULL, NULL},
    {NULL, "properties", AS_MEMBER, "properties", NULL},
    {"properties", "property", AS_PROPERTY, NULL, NULL},
    {"list", "item", AS_PROPERTY, NULL, NULL},
    {0},
};

/* By their TiledKind. */
static const char *const roots[] = {"", "map", "tileset", "template", NULL};

typedef struct {
    const char *name; /* NULL if it is passed over */
    json_t *object;
    bool is_layer, holds_cells;
    size_t text_start; /* in the document's held text */
    char *text_key;    /* for a property whose value is its text, its name; or NULL */
} Element;

typedef struct {
    XML_Parser parser;
    MapDocument *document;
    size_t *values;
    Failure *failure;
    Element open[MAX_DEPTH + 1];
    int depth;
    size_t cell_elements;
    bool failed;
} XmlReader;

static bool starts_with(const char *at, const char *end, const char *start) {
    return (size_t)(end - at) >= strlen(start) && memcmp(at, start, strlen(start)) == 0;
}

TiledKind tiled_xml_kind(const TextFile *text) {
    const char *end = text->bytes + text->size;
    for (const char *at = text->bytes; at + 1 < end; at++) {
        if (starts_with(at, end, "<!--")) {
            while (at + 1 < end && !starts_with(at, end, "-->")) {
                at++;
            }
        } else if (*at == '<' && at[1] != '?' && at[1] != '!') {
            for (int kind = TILED_MAP; roots[kind]; kind++) {
                size_t after = 1 + strlen(roots[kind]);
                if (starts_with(at + 1, end, roots[kind]) &&
                    (at + after == end || strchr(" \t\r\n/>", at[after]))) {
                    return (TiledKind)kind;
                }
            }
            break;
        }
    }
    return TILED_OTHER;
}

static void stop(XmlReader *reader) {
    reader->failed = true;
    XML_StopParser(reader->parser, XML_FALSE);
}

static json_t *set(XmlReader *reader, json_t *object, const char *key, json_t *value) {
    ++*reader->values;
    allocate_or_exit(json_object_set_new_nocheck(object, key, value) == 0 ? object : NULL);
    return value;
}

static void set_text(XmlReader *reader, json_t *object, const char *key, const char *text) {
    if (text) {
        set(reader, object, key, json_string_nocheck(text));
    }
}

static json_t *append(XmlReader *reader, json_t *list, json_t *value) {
    ++*reader->values;
    allocate_or_exit(json_array_append_new(list, value) == 0 ? list : NULL);
    return value;
}

static void copy_attributes(XmlReader *reader, json_t *object, const char **attributes) {
    for (; *attributes && *reader->values <= MAX_MAP_VALUES; attributes += 2) {
        set_text(reader, object, attributes[0], attributes[1]);
    }
}

static json_t *add_item(XmlReader *reader, json_t *parent, const char *key) {
    json_t *list = json_object_get(parent, key);
    if (!json_is_array(list)) {
        list = set(reader, parent, key, json_array());
    }
    return append(reader, list, json_object());
}

/* The object that its children go into. */
static json_t *apply(XmlReader *reader, const Rule *rule, json_t *parent, const char **attributes) {
    json_t *object = parent;
    switch (rule->mapping) {
    case AS_MARK:
        set(reader, parent, rule->key, json_true());
        return parent;
    case AS_POINTS:
        set_text(reader, parent, rule->key, "");
        set_text(reader, parent, rule->key, xml_attribute(attributes, "points"));
        return parent;
    case AS_IMAGE:
        set_text(reader, parent, "image", xml_attribute(attributes, "source"));
        set_text(reader, parent, "transparentcolor", xml_attribute(attributes, "trans"));
        return parent;
    case AS_ITEM:
        object = add_item(reader, parent, rule->key);
        break;
    case AS_MEMBER:
        object = set(reader, parent, rule->key, json_object());
        break;
    case AS_PROPERTY:
    case AS_PART:
        break;
    }
    copy_attributes(reader, object, attributes);
    set_text(reader, object, "type", rule->type);
    return object;
}

/* One of a custom class has properties of its own, and one with several lines has them as text.
 * A list's items have no names, so they are named by their places in it. */
static Element open_property(XmlReader *reader, json_t *properties, const char **attributes) {
    const char *key = xml_attribute(attributes, "name");
    const char *value = xml_attribute(attributes, "value");
    const char *type = xml_attribute(attributes, "type");
    NumberText place = number_text((double)json_object_size(properties));
    key = key ? key : place.text;
    if (text_equal(type, "class") || text_equal(type, "list")) {
        return (Element){.name = text_equal(type, "list") ? "list" : "property",
                         .object = set(reader, properties, key, json_object())};
    }
    if (value) {
        set_text(reader, properties, key, value);
        return (Element){0};
    }
    return (Element){.object = properties,
                     .text_start = reader->document->held.size,
                     .text_key = allocate_text(key)};
}

static Element child_of(XmlReader *reader, const Element *parent, const char *name,
                        const char **attributes) {
    Buffer *cells = &reader->document->held;
    if (parent->holds_cells && strcmp(name, "tile") == 0) {
        const char *gid = xml_attribute(attributes, "gid");
        buffer_add_text(cells, gid ? gid : "0");
        buffer_add(cells, ",", 1);
        reader->cell_elements++;
        return (Element){0};
    }
    for (const Rule *rule = rules; rule->name && parent->name; rule++) {
        if (strcmp(rule->name, name) != 0 ||
            (rule->parent && strcmp(rule->parent, parent->name) != 0)) {
            continue;
        }
        if (rule->mapping == AS_PROPERTY) {
            return open_property(reader, parent->object, attributes);
        }
        bool holds_cells = text_equal(rule->parent, "layer") || text_equal(rule->parent, "data");
        return (Element){.name = rule->name,
                         .object = apply(reader, rule, parent->object, attributes),
                         .is_layer = rule->type != NULL,
                         .holds_cells = holds_cells,
                         .text_start = cells->size};
    }
    ++*reader->values;
    return (Element){0};
}

static void XMLCALL open_element(void *user, const char *name, const char **attributes) {
    XmlReader *reader = user;
    if (reader->depth == MAX_DEPTH) {
        refuse_depth(NULL, reader->failure);
        stop(reader);
        return;
    }
    Element *element = &reader->open[++reader->depth];
    if (reader->depth == 1) {
        *element = (Element){.name = roots[SDL_max(word_index(roots, name), 0)],
                             .object = reader->document->root};
        copy_attributes(reader, element->object, attributes);
    } else {
        *element = child_of(reader, element - 1, name, attributes);
    }
    if (*reader->values > MAX_MAP_VALUES) {
        document_refuse_values(reader->failure);
        stop(reader);
    } else if (reader->cell_elements > MAX_CELL_ELEMENTS) {
        failure_set(reader->failure, NULL,
                    "past the limit of %s cells as XML elements; set the map's layer format to CSV",
                    number_grouped(MAX_CELL_ELEMENTS).text);
        stop(reader);
    }
}

static void XMLCALL close_element(void *user, const char *name) {
    (void)name;
    XmlReader *reader = user;
    if (reader->failed) {
        return;
    }
    const Element *element = &reader->open[reader->depth--];
    const Buffer *held = &reader->document->held;
    if (element->text_key) {
        set_text(reader, element->object, element->text_key,
                 held->bytes ? held->bytes + element->text_start : "");
        free(element->text_key);
    } else if (element->holds_cells) {
        json_t *span = set(reader, element->object, "data", json_array());
        append(reader, span, json_real((double)element->text_start));
        append(reader, span, json_real((double)(held->size - element->text_start)));
    }
}

static void XMLCALL take_text(void *user, const char *text, int length) {
    XmlReader *reader = user;
    if (reader->open[reader->depth].holds_cells || reader->open[reader->depth].text_key) {
        buffer_add(&reader->document->held, text, (size_t)length);
    }
}

/* Tiled declares no entities, and they could make a small file expand without bound. */
static void XMLCALL open_doctype(void *user, const char *name, const char *system_id,
                                 const char *public_id, int has_declarations) {
    (void)name;
    (void)system_id;
    (void)public_id;
    XmlReader *reader = user;
    if (has_declarations) {
        failure_set(reader->failure, NULL, "a map cannot declare entities; remove its DOCTYPE");
        stop(reader);
    }
}

static void name_open_layer(const XmlReader *reader) {
    int depth = reader->depth;
    while (depth > 0 && !reader->open[depth].is_layer) {
        depth--;
    }
    const char *name = json_string_value(json_object_get(reader->open[depth].object, "name"));
    if (name) {
        failure_explain(reader->failure, NULL, "layer \"%.200s\"", name);
    }
}

bool tiled_xml_parse(const TextFile *text, size_t *values, MapDocument *out, Failure *failure) {
    XmlReader reader = {
        .parser = xml_parser_for(text, failure), .document = out, .failure = failure};
    if (!reader.parser) {
        return false;
    }
    reader.values = values;
    out->root = allocate_or_exit(json_object());
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, open_element, close_element);
    XML_SetCharacterDataHandler(reader.parser, take_text);
    XML_SetStartDoctypeDeclHandler(reader.parser, open_doctype);
    bool done = xml_parse(reader.parser, text, failure);
    XML_ParserFree(reader.parser);
    /* The limit on values is for the whole map, so no one layer is to blame for it. */
    if (!done && *values <= MAX_MAP_VALUES) {
        name_open_layer(&reader);
    }
    for (int depth = reader.depth; depth > 0; depth--) {
        free(reader.open[depth].text_key);
    }
    out->lists = (JsonSpan){out->held.bytes, out->held.size};
    return done && buffer_is_whole(&out->held, NULL, failure);
}
