/* The open faces: one a style, and spares from the system for the characters that those lack. */
#ifndef FONT_FACES_H
#define FONT_FACES_H

#include "support/failure.h"
#include "ui/ui.h"

#include <SDL_ttf.h>

typedef struct Faces Faces;

/** `path` is a font file for every style, or NULL to search the system's. */
Faces *faces_open(const char *path, double scale, Failure *failure);

/** NULL is allowed. */
void faces_close(Faces *faces);

TTF_Font *faces_main(const Faces *faces, FontStyle style);

/** The face to show a character in; the style's own if no font has it. */
TTF_Font *faces_choose(Faces *faces, FontStyle style, uint32_t code);

#endif
