/* An Aseprite file's header, frames and chunks, with nothing inflated. */
#ifndef HITMASK_APP_ASE_PARSE_H
#define HITMASK_APP_ASE_PARSE_H

#include "assets/formats/aseprite/document.h"
#include "support/buffer.h"

/** Fills a document that is all zero, whose images then point into `file`. Its failure names no
 *  file. */
bool ase_parse(const Buffer *file, AseDocument *document, Failure *failure);

#endif
