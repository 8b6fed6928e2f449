#include "desktop/font.h"

#include "desktop/font_faces.h"
#include "support/allocate.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    REMEMBERED_WIDTHS = 4096
};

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
    int baseline = TTF_FontAscent(faces_main(line.font->faces, line.style));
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
    return TTF_FontHeight(faces_main(font->faces, style)) + 2;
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
