#include "assets/image/picture_sdl.h"

#include "assets/image/file_kind.h"
#include "assets/image/image_header.h"

#include <SDL_image.h>

static SDL_Surface *load_surface(FileKind kind, SDL_RWops *stream) {
    switch (kind) {
    case KIND_JPEG:
        return IMG_LoadJPG_RW(stream);
    case KIND_BMP:
        return IMG_LoadBMP_RW(stream);
    case KIND_GIF:
        return IMG_LoadGIF_RW(stream);
    default:
        return IMG_LoadWEBP_RW(stream);
    }
}

/* A copy without blending skips the pixels of the colour key, which so stay transparent. */
static bool copy_surface(SDL_Surface *surface, const char *file, Picture *out, Failure *failure) {
    if (!picture_create(surface->w, surface->h, file, out, failure)) {
        return false;
    }
    SDL_Surface *target = SDL_CreateRGBSurfaceWithFormatFrom(
        out->rgba, out->width, out->height, 32, out->width * 4, SDL_PIXELFORMAT_RGBA32);
    SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE);
    bool done = target && SDL_BlitSurface(surface, NULL, target, NULL) == 0;
    SDL_FreeSurface(target);
    return done ||
           FAIL(failure, file, "cannot convert the image (%s); export it as PNG", SDL_GetError());
}

bool decode_with_sdl(const void *bytes, size_t size, const char *file, Picture *out,
                     Failure *failure) {
    FileKind kind = file_kind(bytes, size);
    SDL_RWops *stream = SDL_RWFromConstMem(bytes, (int)size);
    SDL_Surface *surface = stream ? load_surface(kind, stream) : NULL;
    if (stream) {
        SDL_RWclose(stream);
    }
    if (!surface && kind == KIND_WEBP && image_header(bytes, size).animated) {
        return FAIL(failure, file, "an animated WebP, which cannot be read; export a sprite sheet");
    }
    if (!surface) {
        return FAIL(failure, file, "damaged or unsupported image (%s); export it as PNG",
                    IMG_GetError());
    }
    bool done = copy_surface(surface, file, out, failure);
    SDL_FreeSurface(surface);
    return done;
}
