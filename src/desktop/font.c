#include "desktop/font.h"

#include "support/allocate.h"
#include "support/os/system.h"
#include "support/path.h"

#include <SDL_ttf.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    REMEMBERED_WIDTHS = 4096
};

typedef enum {
    CUT_REGULAR,
    CUT_BOLD,
    CUT_MONO,
    CUT_COUNT
} Cut;

typedef struct {
    const char *files[CUT_COUNT];
    double size; /* of body text, in pixels: faces differ in how large they look */
} Family;

static const Family families[] = {
    {{"DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf"}, 12},
    {{"NotoSans-Regular.ttf", "NotoSans-Bold.ttf", "NotoSansMono-Regular.ttf"}, 13},
    {{"LiberationSans-Regular.ttf", "LiberationSans-Bold.ttf", "LiberationMono-Regular.ttf"}, 13},
    {{"FreeSans.ttf", "FreeSansBold.ttf", "FreeMono.ttf"}, 13},
    {{"segoeui.ttf", "segoeuib.ttf", "consola.ttf"}, 13},
    {{"Arial.ttf", "Arial Bold.ttf", "Andale Mono.ttf"}, 13},
};

static const char *const font_folders[] = {"/usr/share/fonts", "/usr/local/share/fonts",
                                           "/System/Library/Fonts", "/Library/Fonts",
                                           "C:/Windows/Fonts"};

static const struct {
    Cut cut;
    double size;
} styles[FONT_COUNT] = {[FONT_BODY] = {CUT_REGULAR, 1},
                        [FONT_BOLD] = {CUT_BOLD, 1},
                        [FONT_SMALL] = {CUT_BOLD, 0.84},
                        [FONT_LARGE] = {CUT_BOLD, 2},
                        [FONT_MONO] = {CUT_MONO, 0.92}};

/* A line that is rendered only if its pixels are asked for. */
typedef struct {
    Font *font;
    FontStyle style;
    const char *text;
} Line;

struct Font {
    SDL_mutex *lock;
    char *paths[CUT_COUNT];
    double size, scale;
    TTF_Font *faces[FONT_COUNT];
    struct {
        uint64_t key;
        int width;
    } widths[REMEMBERED_WIDTHS];
    Line line;
    SDL_Surface *rendered;
};

/* Systems keep a font in a folder of its own, one or two levels down. */
static char *find_in(const char *folder, const char *file, int depth) {
    char *path = path_join(folder, file);
    if (system_stamp(path).kind == ENTRY_FILE) {
        return path;
    }
    free(path);
    path = NULL;
    Folder listing = {0};
    if (depth > 0 && system_list(folder, &listing, NULL)) {
        for (size_t i = 0; !path && i < listing.count; i++) {
            if (listing.entries[i].is_folder) {
                char *inner = path_join(folder, listing.entries[i].name);
                path = find_in(inner, file, depth - 1);
                free(inner);
            }
        }
    }
    folder_free(&listing);
    return path;
}

static char *find_file(const char *file) {
    char *path = NULL;
    for (size_t i = 0; !path && i < sizeof font_folders / sizeof font_folders[0]; i++) {
        path = find_in(font_folders[i], file, 2);
    }
    return path;
}

static bool find_family(Font *font, Failure *failure) {
    for (size_t i = 0; i < sizeof families / sizeof families[0]; i++) {
        font->paths[CUT_REGULAR] = find_file(families[i].files[CUT_REGULAR]);
        if (font->paths[CUT_REGULAR]) {
            font->paths[CUT_BOLD] = find_file(families[i].files[CUT_BOLD]);
            font->paths[CUT_MONO] = find_file(families[i].files[CUT_MONO]);
            font->size = families[i].size;
            return true;
        }
    }
    return FAIL(failure, NULL,
                "no font was found; install DejaVu Sans (fonts-dejavu-core), or name a font file "
                "with --font");
}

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
        const char *own = font->paths[styles[style].cut];
        const char *path = own ? own : font->paths[CUT_REGULAR];
        faces[style] = TTF_OpenFont(path, (int)lround(font->size * styles[style].size * scale));
        if (!faces[style]) {
            close_faces(faces);
            return FAIL(failure, path, "%s; name a TrueType or OpenType file with --font",
                        system_stamp(path).kind == ENTRY_MISSING ? "no such font file"
                                                                 : "cannot be read as a font");
        }
        TTF_SetFontHinting(faces[style], TTF_HINTING_LIGHT);
        if (!own && styles[style].cut == CUT_BOLD) {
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
    font->paths[CUT_REGULAR] = allocate_text(path);
    font->size = 12;
    if ((!path && !find_family(font, failure)) || !open_faces(font, scale, failure)) {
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
    for (int cut = 0; cut < CUT_COUNT; cut++) {
        free(font->paths[cut]);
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
    return draw_hash_text(draw_hash((uint64_t)(font->scale * 1024), 100U + style), text);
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
