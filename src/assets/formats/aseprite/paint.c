#include "assets/formats/aseprite/paint.h"

#include "assets/formats/aseprite/tilesets.h"
#include "support/allocate.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

/* How stored pixels are laid on what is there. */
typedef struct {
    const AseColors *colors;
    int opacity;
    bool is_background;
} Ink;

/* Room for a part of the canvas. */
typedef struct {
    hmk_rect area;
    uint8_t *rgba;
    size_t pitch;
} Surface;

typedef struct {
    const AseDocument *document;
    const AseColors *colors;
    const LayerChoice *choice;
    const AseCel *next, *end;
} Painting;

/* Of two fractions of 255, rounded. */
static int product(int a, int b) {
    int scaled = a * b + 128;
    return (scaled + (scaled >> 8)) >> 8;
}

static void blend(uint8_t *out, int red, int green, int blue, int alpha) {
    if (alpha == 0) {
        return;
    }
    if (alpha < 255 && out[3] > 0) {
        int both = out[3] + alpha - product(out[3], alpha);
        red = out[0] + (red - out[0]) * alpha / both;
        green = out[1] + (green - out[1]) * alpha / both;
        blue = out[2] + (blue - out[2]) * alpha / both;
        alpha = both;
    }
    out[0] = (uint8_t)red;
    out[1] = (uint8_t)green;
    out[2] = (uint8_t)blue;
    out[3] = (uint8_t)alpha;
}

/* Lays `count` pixels that lie `step` pixels apart along a row. */
static void lay_run(Ink ink, const uint8_t *first, ptrdiff_t step, int32_t count, uint8_t *out) {
    AseMode mode = ink.colors->mode;
    for (ptrdiff_t i = 0; i < count; i++, out += 4) {
        const uint8_t *in = first + i * step * (ptrdiff_t)mode;
        if (mode == ASE_RGBA) {
            blend(out, in[0], in[1], in[2], product(in[3], ink.opacity));
        } else if (mode == ASE_GREY) {
            blend(out, in[0], in[0], in[0], product(in[1], ink.opacity));
        } else {
            const uint8_t *color = ink.colors->palette[*in];
            int alpha = color[3];
            if (*in == ink.colors->transparent) {
                alpha = ink.is_background ? 255 : 0;
            }
            blend(out, color[0], color[1], color[2], product(alpha, ink.opacity));
        }
    }
}

static uint8_t *pixel_at(const Surface *surface, int32_t x, int32_t y) {
    return surface->rgba + (size_t)(y - surface->area.y) * surface->pitch +
           (size_t)(x - surface->area.x) * 4;
}

/* All zero if they share nothing. */
static hmk_rect shared_part(hmk_rect a, hmk_rect b) {
    hmk_rect part = {SDL_max(a.x, b.x), SDL_max(a.y, b.y), 0, 0};
    part.w = SDL_min(a.x + a.w, b.x + b.w) - part.x;
    part.h = SDL_min(a.y + a.h, b.y + b.h) - part.y;
    return part.w > 0 && part.h > 0 ? part : (hmk_rect){0, 0, 0, 0};
}

/* Stored pixels in their place on the canvas. Flips act on the canvas, after any swap of axes. */
typedef struct {
    const uint8_t *pixels;
    hmk_rect place;
    bool flip_x, flip_y, swap;
} Stamp;

static void lay_stamp(Ink ink, Stamp stamp, hmk_rect within, const Surface *surface) {
    hmk_rect place = stamp.place;
    hmk_rect drawn = place;
    /* Of an oblong with its axes swapped, Aseprite draws the square that still fits. */
    if (stamp.swap) {
        drawn.w = drawn.h = SDL_min(place.w, place.h);
        drawn.x += stamp.flip_x ? place.w - drawn.w : 0;
        drawn.y += stamp.flip_y ? place.h - drawn.h : 0;
    }
    drawn = shared_part(drawn, within);
    ptrdiff_t across = stamp.swap ? place.w : 1;
    ptrdiff_t down = stamp.swap ? 1 : place.w;
    int32_t column = stamp.flip_x ? place.x + place.w - 1 - drawn.x : drawn.x - place.x;
    for (int32_t y = drawn.y; y < drawn.y + drawn.h; y++) {
        int32_t row = stamp.flip_y ? place.y + place.h - 1 - y : y - place.y;
        lay_run(ink, stamp.pixels + (column * across + row * down) * (ptrdiff_t)ink.colors->mode,
                stamp.flip_x ? -across : across, drawn.w, pixel_at(surface, drawn.x, y));
    }
}

static void lay_tiles(const AseDocument *document, const AseCel *cel, Ink ink, hmk_rect part,
                      const Surface *surface) {
    const AseTileset *tileset = cel->layer->tileset;
    const AseImage *cells = &document->images[cel->image];
    const AseImage *strip = &document->images[tileset->image];
    hmk_vec size = {tileset->width, tileset->height};
    size_t tile_bytes = (size_t)size.x * (size_t)size.y * strip->item_size;
    hmk_vec first = {(part.x - cel->at.x) / size.x, (part.y - cel->at.y) / size.y};
    hmk_vec last = {(part.x + part.w - 1 - cel->at.x) / size.x,
                    (part.y + part.h - 1 - cel->at.y) / size.y};
    ink.colors = tileset->colors ? tileset->colors : ink.colors;
    for (int32_t row = first.y; row <= last.y; row++) {
        for (int32_t column = first.x; column <= last.x; column++) {
            uint32_t cell = ase_cell(cells, (size_t)row * (size_t)cells->width + (size_t)column);
            uint32_t tile = ase_tile_of(cells, tileset, cell);
            if (tile < (uint32_t)tileset->count) {
                Stamp stamp = {
                    strip->items + tile * tile_bytes,
                    {cel->at.x + column * size.x, cel->at.y + row * size.y, size.x, size.y},
                    cell & cells->flip_x,
                    cell & cells->flip_y,
                    cell & cells->swap};
                lay_stamp(ink, stamp, part, surface);
            }
        }
    }
}

static int opacity_of(const Painting *painting, int given) {
    return painting->choice && painting->choice->ignores_opacity ? 255 : given;
}

static void lay_cel(const Painting *painting, const AseCel *cel, const Surface *surface) {
    const AseDocument *document = painting->document;
    hmk_rect part = shared_part(cel->seen, surface->area);
    Ink ink = {painting->colors, opacity_of(painting, product(cel->opacity, cel->layer->opacity)),
               ase_listed(document, cel->layer)->is_background};
    if (cel->layer->tileset) {
        lay_tiles(document, cel, ink, part, surface);
    } else {
        const AseImage *image = &document->images[cel->image];
        Stamp stamp = {.pixels = image->items,
                       .place = {cel->at.x, cel->at.y, image->width, image->height}};
        lay_stamp(ink, stamp, part, surface);
    }
}

static bool is_drawn(const AseDocument *document, const LayerChoice *choice, const AseCel *cel) {
    return choice ? choice->drawn[cel->layer->index] : ase_listed(document, cel->layer)->is_shown;
}

/* The member of `group` that is this layer or holds it; NULL if there is none. */
static const AseLayer *member_holding(const AseLayer *group, const AseLayer *layer) {
    while (layer && layer->group != group) {
        layer = layer->group;
    }
    return layer;
}

static void lay_surface(const Surface *from, int opacity, const Surface *onto) {
    static const AseColors rgba = {.mode = ASE_RGBA};
    lay_stamp((Ink){&rgba, opacity, false}, (Stamp){.pixels = from->rgba, .place = from->area},
              from->area, onto);
}

/* Goes on for as long as the cels are within `group`, which is NULL for the whole frame. */
static void lay_members(Painting *painting, const AseLayer *group, const Surface *surface) {
    hmk_rect area = surface->area;
    while (painting->next < painting->end) {
        const AseCel *cel = painting->next;
        if (!is_drawn(painting->document, painting->choice, cel) ||
            shared_part(cel->seen, area).w == 0) {
            painting->next++;
            continue;
        }
        const AseLayer *member =
            painting->document->composes_groups ? member_holding(group, cel->layer) : cel->layer;
        if (!member) {
            return;
        }
        if (member == cel->layer) {
            lay_cel(painting, painting->next++, surface);
        } else {
            size_t pitch = (size_t)area.w * 4;
            Surface own = {area, allocate((size_t)area.h, pitch), pitch};
            lay_members(painting, member, &own);
            lay_surface(&own, opacity_of(painting, member->opacity), surface);
            free(own.rgba);
        }
    }
}

/* Turns y up into y down, or back. */
static hmk_rect mirrored(const AseDocument *document, hmk_rect rect) {
    return (hmk_rect){rect.x, document->height - rect.y - rect.h, rect.w, rect.h};
}

void ase_paint(const Compositor *compositor, size_t frame, const LayerChoice *choice, hmk_rect area,
               uint8_t *rgba) {
    const AseDocument *document = (const AseDocument *)compositor;
    const AseFrame *own = &document->frames[frame];
    bool is_near = area.x < document->width && area.x > -area.w && area.y < document->height &&
                   area.y > -area.h;
    if (is_near && own->cel_count > 0) {
        const AseCel *cels = document->cels + own->first_cel;
        Painting painting = {document, &document->colors[own->colors], choice, cels,
                             cels + own->cel_count};
        Surface surface = {mirrored(document, area), NULL, (size_t)area.w * 4};
        surface.rgba = rgba;
        lay_members(&painting, NULL, &surface);
    }
}

hmk_rect ase_bounds(const Compositor *compositor, size_t frame, const LayerChoice *choice) {
    const AseDocument *document = (const AseDocument *)compositor;
    const AseFrame *own = &document->frames[frame];
    hmk_rect all = {0, 0, 0, 0};
    for (size_t i = own->first_cel; i < own->first_cel + own->cel_count; i++) {
        const AseCel *cel = &document->cels[i];
        if (cel->seen.w > 0 && is_drawn(document, choice, cel)) {
            all = all.w > 0 ? rect_union(all, cel->seen) : cel->seen;
        }
    }
    return mirrored(document, all);
}
