/* What JSON and XML sheets share: their text is decoded, and their images are found and read. */
#ifndef HITMASK_APP_TEXT_SHEET_H
#define HITMASK_APP_TEXT_SHEET_H

#include "assets/formats/readers.h"
#include "assets/formats/text_file.h"

/** Its failure names no file. */
typedef bool (*SheetParser)(const TextFile *text, Sheet *out, Failure *failure);

bool text_sheet_read(const Load *load, const Buffer *file, SheetParser parse);

#endif
