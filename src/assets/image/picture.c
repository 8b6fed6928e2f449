#include "assets/image/picture.h"

#include "assets/image/image_header.h"
#include "assets/image/input_file.h"
#include "assets/image/picture_gif.h"
#include "assets/image/picture_png.h"
#include "support/allocate.h"

#include <SDL_image.h>

/* IMG_Load_RW would guess again, and could pick a decoder whose header has not been checked. */
static SDL_Surface *(*const sdl_decoders[])(SDL_RWops *) = {
    [KIND_JPEG] = IMG_LoadJPG_RW, [KIND_BMP] = IMG_LoadBMP_RW, [KIND_WEBP] = IMG_LoadWEBP_RW};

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

static bool decode_with_sdl(const void *bytes, size_t size, const char *file, Picture *out,
                            Failure *failure) {
    FileKind kind = file_kind(bytes, size);
    SDL_RWops *stream = allocate_or_exit(SDL_RWFromConstMem(bytes, (int)size));
    SDL_Surface *surface = sdl_decoders[kind](stream);
    SDL_RWclose(stream);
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

bool picture_decode(const void *bytes, size_t size, const char *file, Progress progress,
                    Picture *out, Failure *failure) {
    *out = (Picture){0};
    FileKind kind = file_kind(bytes, size);
    if (kind == KIND_OTHER) {
        return refuse_other_kind(bytes, size, file, failure);
    }
    if (kind == KIND_ASEPRITE) {
        return FAIL(failure, file, "an Aseprite file; open it by itself, or export it as PNG");
    }
    if (!kind_is_image(kind)) {
        return FAIL(failure, file, "not an image; give a PNG, JPEG, BMP, GIF or WebP file");
    }
    ImageHeader header = image_header(bytes, size);
    if (!check_image_size(header.width, header.height, file, failure)) {
        return false;
    }
    if (!header.is_whole) {
        return refuse_truncated(file, failure);
    }
    bool done = false;
    if (kind == KIND_PNG) {
        done = decode_with_libpng(bytes, size, file, progress, out, failure);
    } else if (kind == KIND_GIF) {
        done = decode_with_giflib(bytes, size, file, out, failure);
    } else {
        done = decode_with_sdl(bytes, size, file, out, failure);
    }
    if (!done) {
        picture_free(out);
        return false;
    }
    if (header.animated) {
        out->remark = "it is animated, and only its default image is read; export a sprite sheet "
                      "for every frame";
    } else if (header.is_turned) {
        out->remark = "its Exif orientation is not applied, though some engines and all browsers "
                      "apply it; save it upright";
    }
    return true;
}

bool picture_load(const char *path, Progress progress, Picture *out, Failure *failure) {
    *out = (Picture){0};
    Buffer file = {0};
    bool done = input_read(path, &file, failure) &&
                picture_decode(file.bytes, file.size, path, progress, out, failure);
    buffer_free(&file);
    return done;
}

bool picture_save_png(const Picture *picture, const char *path, Failure *failure) {
    Buffer file = {0};
    bool done = picture_encode_png(picture, &file, failure) &&
                system_write(path, file.bytes, file.size, failure);
    buffer_free(&file);
    return done;
}
