/* Inflating a document's images, which is the only step that takes much memory. */
#ifndef HITMASK_APP_ASE_UNPACK_H
#define HITMASK_APP_ASE_UNPACK_H

#include "assets/formats/aseprite/document.h"
#include "support/progress.h"

/** Afterwards the document needs none of its files. Its failure names no file. */
bool ase_unpack(AseDocument *document, Progress progress, Failure *failure);

#endif
