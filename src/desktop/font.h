/* Text, through SDL2_ttf. Two threads can use one font. */
#ifndef FONT_H
#define FONT_H

#include "support/failure.h"
#include "ui/ui.h"

typedef struct Font Font;

/** `path` is a font file for all the text, or NULL to search the system's. */
Font *font_open(const char *path, double scale, Failure *failure);

/** NULL is allowed. */
void font_close(Font *font);

/** For a window that has moved to another screen. If it cannot, the old size stays. */
void font_set_scale(Font *font, double scale);

UiFont font_for_ui(Font *font);

/** A line in white. It can be read until the next call, while `text` lasts. */
DrawPicture font_picture(Font *font, FontStyle style, const char *text);

#endif
