/* Running expat over XML as people's tools save it. Failures name no file. */
#ifndef HITMASK_APP_XML_FILE_H
#define HITMASK_APP_XML_FILE_H

#include "assets/formats/text_file.h"

#include <expat.h>

/** One for this text, to be given its handlers and later freed; NULL if memory ran out. */
XML_Parser xml_parser_for(const TextFile *text, Failure *failure);

/** A handler that stops the parser sets the failure itself. */
bool xml_parse(XML_Parser parser, const TextFile *text, Failure *failure);

/** NULL if it is absent. */
const char *xml_attribute(const char **attributes, const char *name);

#endif
