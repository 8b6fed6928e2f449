#include "desktop/font.h"

#include "desktop/font_search.h"
#include "support/allocate.h"
#include "support/os/system.h"

#include <SDL_ttf.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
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

/* A line that is rendered only if its pixels are asked for. */
typedef struct {
    Font *font;
    FontStyle style;
    const char *text;
} Line;

struct Font {
    SDL_mutex *lock;
    FontFiles files;
    double scale;
    TTF_Font *faces[FONT_COUNT];
    struct {
        uint64_t key;
        int width;
    } widths[REMEMBERED_WIDTHS];
    Line line;
    SDL_Surface *rendered;
};

static void close_faces(TTF_Font **faces) {
    for (int style = 0; style < FONT_COUNT; style++) {
        if (faces[style]) {
            TTF_CloseFont(faces[style]);
        }
    }
}

static bool open_faces(Font *font, double scale, Failure *failure) {
    TTF_Font *faces[FONT_COUNT] = {0};
    for (int style = 0; style < FONT_COUNT; style++) {
        const char *own = font->files.paths[styles[style].typeface];
        const char *path = own ? own : font->files.paths[TYPEFACE_REGULAR];
        faces[style] =
            TTF_OpenFont(path, (int)lround(font->files.size * styles[style].size * scale));
        if (!faces[style]) {
            close_faces(faces);
            return FAIL(failure, path, "%s; name a TrueType or OpenType file with --font",
                        system_stamp(path).kind == ENTRY_MISSING ? "no such font file"
                                                                 : "cannot be read as a font");
        }
        TTF_SetFontHinting(faces[style], TTF_HINTING_LIGHT);
        if (!own && styles[style].typeface == TYPEFACE_BOLD) {
            TTF_SetFontStyle(faces[style], TTF_STYLE_BOLD);
        }
    }
    close_faces(font->faces);
    memcpy((void *)font->faces, (void *)faces, sizeof faces);
    font->scale = scale;
    return true;
}

Font *font_open(const char *path, double scale, Failure *failure) {
    if (TTF_Init() != 0) {
        failure_set(failure, NULL, "SDL2_ttf did not start: %s", TTF_GetError());
        return NULL;
    }
    Font *font = allocate(1, sizeof *font);
    font->lock = SDL_CreateMutex();
    font->files = (FontFiles){{allocate_text(path)}, 12};
    if ((!path && !font_search(&font->files, failure)) || !open_faces(font, scale, failure)) {
        font_close(font);
        return NULL;
    }
    return font;
}

void font_close(Font *font) {
    if (!font) {
        return;
    }
    close_faces(font->faces);
    for (int i = 0; i < TYPEFACE_COUNT; i++) {
        free(font->files.paths[i]);
    }
    SDL_FreeSurface(font->rendered);
    SDL_DestroyMutex(font->lock);
    free(font);
    TTF_Quit();
}

void font_set_scale(Font *font, double scale) {
    if (scale != font->scale) {
        open_faces(font, scale, NULL);
    }
}

static uint64_t key_of(const Font *font, FontStyle style, const char *text) {
    return hash_text(hash_mix((uint64_t)(font->scale * 1024), 100U + style), text);
}

static double measure(void *user, FontStyle style, const char *text) {
    Font *font = user;
    uint64_t key = key_of(font, style, text);
    size_t slot = key % REMEMBERED_WIDTHS;
    SDL_LockMutex(font->lock);
    if (font->widths[slot].key != key) {
        font->widths[slot].key = key;
        if (TTF_SizeUTF8(font->faces[style], text, &font->widths[slot].width, NULL) != 0) {
            font->widths[slot].width = 0;
        }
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
    return TTF_FontHeight(font->faces[style]) + 2;
}

static void read_line(const void *source, int32_t x, int32_t y, int32_t step, int32_t count,
                      uint8_t *rgba) {
    const Line *line = source;
    Font *font = line->font;
    if (!font->rendered) {
        SDL_LockMutex(font->lock);
        font->rendered = TTF_RenderUTF8_Blended(font->faces[line->style], line->text,
                                                (SDL_Color){255, 255, 255, 255});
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
