#include "desktop/font_faces.h"

#include "desktop/font_search.h"
#include "support/allocate.h"
#include "support/os/system.h"
#include "support/path.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_SPARES = 16,
    BLOCK_SIZE = 256,
    BLOCK_COUNT = 0x110000 / BLOCK_SIZE
};

static const struct {
    Typeface typeface;
    double size;
} styles[FONT_COUNT] = {[FONT_BODY] = {TYPEFACE_REGULAR, 1},
                        [FONT_BOLD] = {TYPEFACE_BOLD, 1},
                        [FONT_SMALL] = {TYPEFACE_BOLD, 0.84},
                        [FONT_LARGE] = {TYPEFACE_BOLD, 2},
                        [FONT_MONO] = {TYPEFACE_MONO, 0.92}};

typedef struct {
    TTF_Font *main, *spares[MAX_SPARES];
    size_t spare_count;
} StyleFaces;

struct Faces {
    double size; /* of body text, in pixels */
    StyleFaces of[FONT_COUNT];
    /* A search is slow, so after one fails, none is made for the characters around. */
    bool is_missing[BLOCK_COUNT];
};

static TTF_Font *open_face(const Faces *faces, FontStyle style, FontFile file, bool is_regular) {
    TTF_Font *face =
        TTF_OpenFontIndex(file.path, (int)lround(faces->size * styles[style].size), file.index);
    if (face) {
        TTF_SetFontHinting(face, TTF_HINTING_LIGHT);
        if (is_regular && styles[style].typeface == TYPEFACE_BOLD) {
            TTF_SetFontStyle(face, TTF_STYLE_BOLD);
        }
    }
    return face;
}

static bool open_styles(Faces *faces, const FontFile *files, Failure *failure) {
    for (FontStyle style = 0; style < FONT_COUNT; style++) {
        FontFile own = files[styles[style].typeface];
        FontFile file = own.path ? own : files[TYPEFACE_REGULAR];
        if (!file.path) {
            return FAIL(failure, NULL,
                        "no font was found; install DejaVu Sans (fonts-dejavu-core), or name a "
                        "font file with --font");
        }
        faces->of[style].main = open_face(faces, style, file, !own.path);
        if (!faces->of[style].main) {
            return FAIL(failure, file.path, "%s; name a TrueType or OpenType file with --font",
                        system_stamp(file.path).kind == ENTRY_MISSING ? "no such font file"
                                                                      : "cannot be read as a font");
        }
    }
    return true;
}

Faces *faces_open(const char *path, double scale, Failure *failure) {
    FontFile files[TYPEFACE_COUNT] = {{allocate_text(path), 0}};
    if (!path) {
        font_search(files);
    }
    /* DejaVu looks larger than the other usual fonts. */
    const char *regular = files[TYPEFACE_REGULAR].path;
    bool looks_large = path || (regular && strstr(path_name(regular), "DejaVu"));
    Faces *faces = allocate(1, sizeof *faces);
    faces->size = (looks_large ? 12 : 13) * scale;
    if (!open_styles(faces, files, failure)) {
        faces_close(faces);
        faces = NULL;
    }
    for (int i = 0; i < TYPEFACE_COUNT; i++) {
        free(files[i].path);
    }
    return faces;
}

void faces_close(Faces *faces) {
    for (int style = 0; faces && style < FONT_COUNT && faces->of[style].main; style++) {
        TTF_CloseFont(faces->of[style].main);
        for (size_t i = 0; i < faces->of[style].spare_count; i++) {
            TTF_CloseFont(faces->of[style].spares[i]);
        }
    }
    free(faces);
}

TTF_Font *faces_main(const Faces *faces, FontStyle style) {
    return faces->of[style].main;
}

static TTF_Font *open_spare(const Faces *faces, FontStyle style, uint32_t code) {
    FontFile file = font_search_character(code);
    TTF_Font *face = file.path ? open_face(faces, style, file, true) : NULL;
    free(file.path);
    if (face && !TTF_GlyphIsProvided32(face, code)) {
        TTF_CloseFont(face);
        return NULL;
    }
    return face;
}

TTF_Font *faces_choose(Faces *faces, FontStyle style, uint32_t code) {
    StyleFaces *own = &faces->of[style];
    if (code < 0x80 || TTF_GlyphIsProvided32(own->main, code)) {
        return own->main;
    }
    for (size_t i = 0; i < own->spare_count; i++) {
        if (TTF_GlyphIsProvided32(own->spares[i], code)) {
            return own->spares[i];
        }
    }
    if (own->spare_count == MAX_SPARES || faces->is_missing[code / BLOCK_SIZE]) {
        return own->main;
    }
    TTF_Font *spare = open_spare(faces, style, code);
    if (!spare) {
        faces->is_missing[code / BLOCK_SIZE] = true;
        return own->main;
    }
    own->spares[own->spare_count++] = spare;
    return spare;
}
