/* SDL2: a mask from a surface. This header is optional, and the library does not link SDL. */
#ifndef HITMASK_SDL_H
#define HITMASK_SDL_H

#include <SDL.h>
#include <string.h>

/* The single-file hitmask.h, if it came first, has declared all that is needed. */
#ifndef HITMASK_MASK_H
#include <hitmask/mask.h>
#endif

/* SDL's own conversion misreads 4-bit and 10-bit surfaces, so pixels are decoded here. */

static inline Uint32 hmk_sdl_raw_pixel_(const SDL_PixelFormat *format, const Uint8 *row, int x) {
    const int bits = format->BitsPerPixel;
    if (bits < 8) {
        const int offset = x * bits % 8;
        const bool low_first = SDL_PIXELORDER(format->format) == SDL_BITMAPORDER_4321;
        const int shift = low_first ? offset : 8 - bits - offset;
        return (Uint32)(row[x * bits / 8] >> shift) & ((1U << bits) - 1);
    }
    const int size = format->BytesPerPixel;
    Uint32 raw = 0;
    for (int i = 0; i < size; i++) {
        raw = raw << 8 | row[x * size + (SDL_BYTEORDER == SDL_BIG_ENDIAN ? i : size - 1 - i)];
    }
    return raw;
}

static inline Uint8 hmk_sdl_channel_(Uint32 raw, Uint32 mask, Uint8 shift) {
    return mask ? (Uint8)((Uint64)((raw & mask) >> shift) * 255 / (mask >> shift)) : 255;
}

static inline SDL_Color hmk_sdl_color_(const SDL_PixelFormat *format, Uint32 raw) {
    SDL_Color color = {0, 0, 0, 0};
    if (!format->palette) {
        color.r = hmk_sdl_channel_(raw, format->Rmask, format->Rshift);
        color.g = hmk_sdl_channel_(raw, format->Gmask, format->Gshift);
        color.b = hmk_sdl_channel_(raw, format->Bmask, format->Bshift);
        color.a = hmk_sdl_channel_(raw, format->Amask, format->Ashift);
    } else if (raw < (Uint32)format->palette->ncolors) {
        color = format->palette->colors[raw];
    }
    return color;
}

/* Which pixels are solid. A key that is not in use has bits outside `color_bits`. */
typedef struct {
    const SDL_PixelFormat *format;
    hmk_mask_options options;
    Uint32 color_bits, surface_key;
    bool has_byte_channels; /* 32 bits a pixel, and 8 for each of its three or four channels */
    Uint32 alpha_bits, least_alpha, own_key; /* the options, as such a pixel would hold them */
} hmk_sdl_rule_;

static inline hmk_sdl_rule_ hmk_sdl_rule_of_(SDL_Surface *surface,
                                             const hmk_mask_options *options) {
    const SDL_PixelFormat *format = surface->format;
    hmk_sdl_rule_ rule;
    SDL_zero(rule);
    if (options) {
        rule.options = *options;
    }
    rule.options.min_alpha = rule.options.min_alpha ? rule.options.min_alpha : 128;
    rule.format = format;
    rule.color_bits = format->palette ? 0xFF : format->Rmask | format->Gmask | format->Bmask;
    Uint32 key = 0;
    const bool keyed = SDL_HasColorKey(surface) && SDL_GetColorKey(surface, &key) == 0;
    rule.surface_key = keyed ? key & rule.color_bits : 0xFFFFFFFF;
    rule.has_byte_channels = SDL_PIXELTYPE(format->format) == SDL_PIXELTYPE_PACKED32 &&
                             SDL_PIXELLAYOUT(format->format) == SDL_PACKEDLAYOUT_8888;
    const Uint32 rgb = rule.options.key;
    rule.alpha_bits = format->Amask;
    rule.least_alpha = (Uint32)rule.options.min_alpha << format->Ashift & format->Amask;
    rule.own_key = (rgb >> 16 & 0xFF) << format->Rshift | (rgb >> 8 & 0xFF) << format->Gshift |
                   (rgb & 0xFF) << format->Bshift | (rule.options.use_key ? 0 : 0xFFFFFFFF);
    return rule;
}

static inline bool hmk_sdl_is_solid_(const hmk_sdl_rule_ *rule, Uint32 raw) {
    const SDL_Color color = hmk_sdl_color_(rule->format, raw);
    const Uint32 rgb = (Uint32)color.r << 16 | (Uint32)color.g << 8 | color.b;
    return color.a >= rule->options.min_alpha && (raw & rule->color_bits) != rule->surface_key &&
           !(rule->options.use_key && rgb == rule->options.key);
}

/* 32 pixels with byte channels, tested as they lie, in a loop that compilers turn into vectors. */
static inline Uint32 hmk_sdl_pack_32_(const hmk_sdl_rule_ *rule, const Uint8 *pixels) {
    static const Uint32 bits[32] = {
        1U << 0,  1U << 1,  1U << 2,  1U << 3,  1U << 4,  1U << 5,  1U << 6,  1U << 7,
        1U << 8,  1U << 9,  1U << 10, 1U << 11, 1U << 12, 1U << 13, 1U << 14, 1U << 15,
        1U << 16, 1U << 17, 1U << 18, 1U << 19, 1U << 20, 1U << 21, 1U << 22, 1U << 23,
        1U << 24, 1U << 25, 1U << 26, 1U << 27, 1U << 28, 1U << 29, 1U << 30, 1U << 31};
    Uint32 word = 0;
    for (int i = 0; i < 32; i++) {
        Uint32 raw;
        memcpy(&raw, pixels + (size_t)i * sizeof raw, sizeof raw);
        const Uint32 color = raw & rule->color_bits;
        word |= bits[i] & (0U - (Uint32)(((raw & rule->alpha_bits) >= rule->least_alpha) &
                                         (color != rule->own_key) & (color != rule->surface_key)));
    }
    return word;
}

static inline Uint32 hmk_sdl_pack_(const hmk_sdl_rule_ *rule, const Uint8 *row, int first,
                                   int end) {
    if (rule->has_byte_channels && end - first == 32) {
        return hmk_sdl_pack_32_(rule, row + (size_t)first * 4);
    }
    if (rule->has_byte_channels) {
        Uint8 padded[32 * 4] = {0};
        memcpy(padded, row + (size_t)first * 4, (size_t)(end - first) * 4);
        return hmk_sdl_pack_32_(rule, padded);
    }
    Uint32 word = 0;
    for (int x = first; x < end; x++) {
        word |= (Uint32)hmk_sdl_is_solid_(rule, hmk_sdl_raw_pixel_(rule->format, row, x))
                << (x - first);
    }
    return word;
}

static inline hmk_status hmk_sdl_from_any_(const SDL_Surface *surface, const hmk_sdl_rule_ *rule,
                                           hmk_mask **out) {
    const hmk_allocator *allocator = &rule->options.allocator;
    const bool own = allocator->allocate && allocator->release;
    const size_t row_words = (size_t)(surface->w + 31) / 32;
    const size_t size = row_words * (size_t)surface->h * sizeof(Uint32);
    Uint32 *words = (Uint32 *)(own ? allocator->allocate(size, allocator->user) : SDL_malloc(size));
    if (!words) {
        return HMK_ERROR_MEMORY;
    }
    for (int y = 0; y < surface->h; y++) {
        Uint32 *word = words + (size_t)(surface->h - 1 - y) * row_words;
        const Uint8 *row = (const Uint8 *)surface->pixels + (ptrdiff_t)y * surface->pitch;
        for (int x = 0; x < surface->w; x += 32) {
            *word++ = hmk_sdl_pack_(rule, row, x, SDL_min(x + 32, surface->w));
        }
    }
    const hmk_status status =
        hmk_mask_from_rows(words, surface->w, surface->h, &rule->options, out);
    if (own) {
        allocator->release(words, allocator->user);
    } else {
        SDL_free(words);
    }
    return status;
}

/* With alpha last and no key, the colours do not matter, and the library reads the pixels itself.
 */
static inline hmk_status hmk_sdl_from_locked_(SDL_Surface *surface, const hmk_mask_options *options,
                                              hmk_mask **out) {
    const hmk_sdl_rule_ rule = hmk_sdl_rule_of_(surface, options);
    const Uint32 format = surface->format->format;
    if (!surface->pixels) {
        return HMK_ERROR_ARGUMENT;
    }
    if ((format == SDL_PIXELFORMAT_RGBA32 || format == SDL_PIXELFORMAT_BGRA32) &&
        !SDL_HasColorKey(surface) && !rule.options.use_key && surface->pitch >= surface->w * 4) {
        const hmk_image image = {(const uint8_t *)surface->pixels, surface->w, surface->h,
                                 (size_t)surface->pitch, HMK_PIXELS_RGBA};
        return hmk_mask_from_image(&image, options, out);
    }
    return hmk_sdl_from_any_(surface, &rule, out);
}

/** A mask from a surface of any format. Pixels of the surface's colour key are empty, and a
 *  palette's alpha counts; its alpha modulation and blend mode do not. Most SDL games want
 *  `y_down` in the options. */
static inline hmk_status hmk_mask_from_surface(SDL_Surface *surface,
                                               const hmk_mask_options *options, hmk_mask **out) {
    if (out) {
        *out = NULL;
    }
    if (!out || !surface || surface->w < 1 || surface->h < 1) {
        return HMK_ERROR_ARGUMENT;
    }
    if (surface->w > HMK_MAX_SIDE || surface->h > HMK_MAX_SIDE ||
        surface->w * surface->h > HMK_MAX_PIXELS) {
        return HMK_ERROR_TOO_LARGE;
    }
    if (SDL_LockSurface(surface) != 0) {
        return HMK_ERROR_MEMORY;
    }
    const hmk_status status = hmk_sdl_from_locked_(surface, options, out);
    SDL_UnlockSurface(surface);
    return status;
}

#endif
