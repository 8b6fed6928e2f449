#include "desktop/font.h"

#include "desktop/font_search.h"
#include "support/allocate.h"
#include "support/os/system.h"
#include "support/path.h"
#include "support/text.h"

#include <SDL_ttf.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_SPARES = 16,
    BLOCK_SIZE = 256,
    BLOCK_COUNT = 0x110000 / BLOCK_SIZE,
    REMEMBERED_WIDTHS = 4096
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

/* The open faces: one for each style, and spares from the system for the characters that it lacks.
 */
typedef struct {
    double size; /* of body text, in pixels */
    StyleFaces of[FONT_COUNT];
    /* A search is slow, so after one fails, none is made for the characters around. */
    bool is_missing[BLOCK_COUNT];
} Faces;

/* A line that is rendered only if its pixels are asked for. */
typedef struct {
    Font *font;
    FontStyle style;
    const char *text;
} Line;

struct Font {
    SDL_mutex *lock;
    char *path;
    double scale;
    Faces *faces;
    struct {
        uint64_t key;
        int width;
    } widths[REMEMBERED_WIDTHS];
    Line line;
    SDL_Surface *rendered;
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

static void faces_close(Faces *faces) {
    for (int style = 0; faces && style < FONT_COUNT && faces->of[style].main; style++) {
        TTF_CloseFont(faces->of[style].main);
        for (size_t i = 0; i < faces->of[style].spare_count; i++) {
            TTF_CloseFont(faces->of[style].spares[i]);
        }
    }
    free(faces);
}

static Faces *faces_open(const char *path, double scale, Failure *failure) {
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

Font *font_open(const char *path, double scale, Failure *failure) {
    if (TTF_Init() != 0) {
        failure_set(failure, NULL, "SDL2_ttf did not start: %s", TTF_GetError());
        return NULL;
    }
    Font *font = allocate(1, sizeof *font);
    font->lock = SDL_CreateMutex();
    font->path = allocate_text(path);
    font->scale = scale;
    font->faces = faces_open(path, scale, failure);
    if (!font->faces) {
        font_close(font);
        return NULL;
    }
    return font;
}

void font_close(Font *font) {
    if (!font) {
        return;
    }
    faces_close(font->faces);
    free(font->path);
    SDL_FreeSurface(font->rendered);
    SDL_DestroyMutex(font->lock);
    free(font);
    TTF_Quit();
}

void font_set_scale(Font *font, double scale) {
    Faces *faces = scale != font->scale ? faces_open(font->path, scale, NULL) : NULL;
    if (faces) {
        faces_close(font->faces);
        font->faces = faces;
        font->scale = scale;
    }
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

/* The face to show a character in; the style's own if no font has it. */
static TTF_Font *faces_choose(Faces *faces, FontStyle style, uint32_t code) {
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

static uint64_t key_of(const Font *font, FontStyle style, const char *text) {
    return hash_text(hash_mix((uint64_t)(font->scale * 1024), 100U + style), text);
}

/* Takes from a line as much as one face shows, which is usually all of it. Free what it returns. */
static char *take_run(Line *line, TTF_Font **face) {
    const char *start = line->text;
    *face = faces_choose(line->font->faces, line->style, utf8_code(start));
    do {
        line->text += SDL_max(utf8_length(line->text), 1);
    } while (*line->text &&
             faces_choose(line->font->faces, line->style, utf8_code(line->text)) == *face);
    return allocate_format("%.*s", (int)(line->text - start), start);
}

/* Gives a line's width, and draws it on the target if there is one. */
static int lay_out(Line line, SDL_Surface *target) {
    int baseline = TTF_FontAscent(line.font->faces->of[line.style].main);
    int x = 0;
    while (*line.text) {
        TTF_Font *face = NULL;
        char *run = take_run(&line, &face);
        SDL_Color white = {255, 255, 255, 255};
        SDL_Surface *drawn = target ? TTF_RenderUTF8_Blended(face, run, white) : NULL;
        if (drawn) {
            SDL_SetSurfaceBlendMode(drawn, SDL_BLENDMODE_NONE);
            SDL_BlitSurface(drawn, NULL, target,
                            &(SDL_Rect){.x = x, .y = baseline - TTF_FontAscent(face)});
            SDL_FreeSurface(drawn);
        }
        int width = 0;
        x += TTF_SizeUTF8(face, run, &width, NULL) == 0 ? width : 0;
        free(run);
    }
    return x;
}

static double measure(void *user, FontStyle style, const char *text) {
    Font *font = user;
    uint64_t key = key_of(font, style, text);
    size_t slot = key % REMEMBERED_WIDTHS;
    SDL_LockMutex(font->lock);
    if (font->widths[slot].key != key) {
        font->widths[slot].key = key;
        font->widths[slot].width = lay_out((Line){font, style, text}, NULL);
    }
    int width = font->widths[slot].width;
    SDL_UnlockMutex(font->lock);
    return width;
}

UiFont font_for_ui(Font *font) {
    return (UiFont){measure, font};
}

/* Hinting can push a descender below the height that the face states. */
static int line_height(const Font *font, FontStyle style) {
    return TTF_FontHeight(font->faces->of[style].main) + 2;
}

static void read_line(const void *source, int32_t x, int32_t y, int32_t step, int32_t count,
                      uint8_t *rgba) {
    const Line *line = source;
    Font *font = line->font;
    if (!font->rendered) {
        font->rendered = SDL_CreateRGBSurfaceWithFormat(
            0, (int)measure(font, line->style, line->text), line_height(font, line->style), 32,
            SDL_PIXELFORMAT_ARGB8888);
        SDL_LockMutex(font->lock);
        lay_out(*line, font->rendered);
        SDL_UnlockMutex(font->lock);
    }
    const SDL_Surface *surface = font->rendered;
    int row = line_height(font, line->style) - 1 - y;
    for (int32_t i = 0; i < count; i++, x += step, rgba += 4) {
        uint32_t argb = 0;
        if (surface && x < surface->w && row < surface->h) {
            size_t offset = (size_t)row * (size_t)surface->pitch + 4 * (size_t)x;
            memcpy(&argb, (const uint8_t *)surface->pixels + offset, 4);
        }
        draw_color_bytes(draw_with_alpha(COLOR_WHITE, argb >> 24), rgba);
    }
}

DrawPicture font_picture(Font *font, FontStyle style, const char *text) {
    SDL_FreeSurface(font->rendered);
    font->rendered = NULL;
    font->line = (Line){font, style, text};
    return (DrawPicture){key_of(font, style, text), (int32_t)measure(font, style, text),
                         line_height(font, style), read_line, &font->line};
}
