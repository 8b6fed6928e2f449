/* What JSON and XML sheets share: their text is decoded, and their images are found and read. */
#ifndef HITMASK_APP_TEXT_SHEET_H
#define HITMASK_APP_TEXT_SHEET_H

#include "assets/formats/readers.h"
#include "assets/formats/text_file.h"

/* A pivot farther out than this many frames is a mistake, and could not be transformed about. */
#define MAX_PIVOT_FRACTION 30

/** Fills the load's sheet. Its failure names no file. */
typedef bool (*SheetParser)(const Load *load, const TextFile *text);

bool text_sheet_read(const Load *load, const Buffer *file, SheetParser parse);

/** Rounds a length that is within the limits, with a note if that changes it. */
int32_t whole_pixels(double length, Sheet *sheet);

void note_polygons(Sheet *sheet);

#endif
