#include "assets/formats/xml_file.h"

#include "support/text.h"

#include <string.h>

#define BLANKS " \t\r\n"

const char *xml_attribute(const char **attributes, const char *name) {
    for (; *attributes; attributes += 2) {
        if (strcmp(attributes[0], name) == 0) {
            return attributes[1];
        }
    }
    return NULL;
}

XML_Parser xml_parser_for(const TextFile *text, Failure *failure) {
    /* An editor that saves in another encoding leaves the declaration as it was. */
    XML_Parser parser = XML_ParserCreate(utf8_is_valid(text->bytes) ? "UTF-8" : NULL);
    if (!parser) {
        failure_no_memory(failure, NULL);
    }
    return parser;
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

/* ShoeBox writes a comment before the declaration, which XML forbids, so that is fed first. */
static bool feed(XML_Parser parser, const TextFile *text) {
    const char *start = text->bytes + strspn(text->bytes, BLANKS);
    while (strncmp(start, "<!--", 4) == 0 && strstr(start, "-->")) {
        start = strstr(start, "-->") + 3;
        start += strspn(start, BLANKS);
    }
    const char *end = strncmp(start, "<?xml", 5) == 0 ? strstr(start, "?>") : NULL;
    end = end ? end + 2 : start;
    return XML_Parse(parser, start, (int)(end - start), XML_FALSE) &&
           XML_Parse(parser, text->bytes, (int)(start - text->bytes), XML_FALSE) &&
           XML_Parse(parser, end, (int)(text->bytes + text->size - end), XML_TRUE);
}

bool xml_parse(XML_Parser parser, const TextFile *text, Failure *failure) {
    bool done = feed(parser, text);
    if (!done && XML_GetErrorCode(parser) != XML_ERROR_ABORTED) {
        explain_syntax(parser, utf8_is_valid(text->bytes), failure);
    }
    return done;
}
