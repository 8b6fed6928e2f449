#include "editor/viewport/pictures.h"

#include "support/allocate.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define CHECKER_SIDE 16.0
#define MAX_POOLED_PIXELS (4096.0 * 4096) /* reading more of them would slow a drag */
#define FILLED_GROUND 0x9A7B55FFU
#define SOURCES_AT_ONCE 64

static void read_art(const void *source, int32_t x, int32_t y, int32_t step, int32_t count,
                     uint8_t *rgba) {
    const Art *art = source;
    const uint8_t *row = art->rgba + (size_t)(art->extent.h - 1 - y) * art->pitch;
    for (size_t i = 0; i < (size_t)count; i++) {
        memcpy(rgba + 4 * i, row + 4 * ((size_t)x + i * (size_t)step), 4);
    }
}

DrawPicture art_picture(const Art *art) {
    return (DrawPicture){hash_mix(1, art->serial), art->extent.w, art->extent.h, read_art, art};
}

ShownArt art_shown(const Art *art, const hmk_transform *turn) {
    ShownArt shown = {*art, turn, art->extent};
    if (turn && hmk_transform_extent(turn, art->extent, &shown.extent) != HMK_OK) {
        shown.turn = NULL;
    }
    return shown;
}

static void read_shown_art(const void *source, int32_t x, int32_t y, int32_t step, int32_t count,
                           uint8_t *rgba) {
    const ShownArt *shown = source;
    const Art *art = &shown->art;
    if (!shown->turn) {
        read_art(art, x, y, step, count, rgba);
        return;
    }
    int32_t batch = step == 1 ? SOURCES_AT_ONCE : 1;
    hmk_vec under[SOURCES_AT_ONCE] = {{0}};
    for (int32_t i = 0; i < count; i++, rgba += 4) {
        if (i % batch == 0) {
            hmk_vec first = {shown->extent.x + x + i * step, shown->extent.y + y};
            hmk_transform_sources(shown->turn, first, (size_t)batch, under);
        }
        int32_t column = under[i % batch].x - art->extent.x;
        int32_t row = art->extent.y + art->extent.h - 1 - under[i % batch].y;
        memset(rgba, 0, 4);
        if (column >= 0 && column < art->extent.w && row >= 0 && row < art->extent.h) {
            memcpy(rgba, art->rgba + (size_t)row * art->pitch + 4 * (size_t)column, 4);
        }
    }
}

static uint64_t shown_art_key(ShownArt shown) {
    uint64_t key = art_picture(&shown.art).key;
    if (shown.turn) {
        const double numbers[] = {shown.turn->degrees, shown.turn->pivot.x, shown.turn->pivot.y,
                                  shown.extent.w, shown.extent.h};
        for (size_t i = 0; i < sizeof numbers / sizeof numbers[0]; i++) {
            uint64_t bits;
            memcpy(&bits, &numbers[i], sizeof bits);
            key = hash_mix(key, bits);
        }
    }
    return key;
}

void painter_art(const Painter *painter, ShownArt shown, hmk_vec at, Color tint) {
    DrawPicture picture = {.key = shown_art_key(shown), .read = read_shown_art, .source = &shown};
    painter_picture(painter, world_rect(shown.extent, at), picture, sizeof shown, tint);
}

/* A mask, and its pixel that lies at a picture's bottom left. */
typedef struct {
    const hmk_mask *mask;
    hmk_vec corner;
} Stencil;

typedef struct {
    Stencil stencil;
    MaskInk ink;
    int32_t zoom, hair; /* for read_magnified */
} MaskSource;

static uint64_t word_at(const Stencil *stencil, int32_t x, int32_t y) {
    return hmk_mask_get_word(stencil->mask,
                             (hmk_vec){stencil->corner.x + x, stencil->corner.y + y});
}

/* Writes a white pixel for every `step` bits of a word, up to `most`, and returns how many. */
static int32_t spread(uint64_t solid, uint64_t inner, MaskInk ink, int32_t step, int32_t most,
                      uint8_t *rgba) {
    int32_t count = 0;
    for (int32_t bit = 0; bit < 64 && count < most; bit += step, count++, rgba += 4) {
        memset(rgba, 255, 3);
        rgba[3] = inner >> bit & 1 ? ink.inside : solid >> bit & 1 ? ink.edge : 0;
    }
    return count;
}

static void read_mask(const void *source, int32_t x, int32_t y, int32_t step, int32_t count,
                      uint8_t *rgba) {
    const MaskSource *mask = source;
    const Stencil *stencil = &mask->stencil;
    for (int32_t done = 0; done < count;) {
        int32_t at = x + done * step;
        uint64_t solid = word_at(stencil, at, y);
        uint64_t inner = solid;
        if (solid && mask->ink.edge != mask->ink.inside) {
            inner &= word_at(stencil, at - step, y) & word_at(stencil, at + step, y) &
                     word_at(stencil, at, y - step) & word_at(stencil, at, y + step);
        }
        done += spread(solid, inner, mask->ink, step, count - done, rgba + 4 * (size_t)done);
    }
}

DrawPicture mask_picture(DrawList *list, const BakedMask *pixels) {
    if (!pixels) {
        return (DrawPicture){0};
    }
    hmk_rect extent = hmk_mask_extent(pixels->mask);
    MaskSource source = {.stencil = {pixels->mask, {extent.x, extent.y}}, .ink = {255, 255}};
    return (DrawPicture){hash_mix(8, pixels->serial), extent.w, extent.h, read_mask,
                         draw_keep(list, &source, sizeof source)};
}

/* One row of the screen across a mask's pixel, which is `zoom` wide, from `from` on. */
static void write_magnified(const MaskSource *mask, uint8_t alpha, bool left_edge, bool right_edge,
                            int32_t from, int32_t count, uint8_t *rgba) {
    for (int32_t i = from; i < from + count; i++, rgba += 4) {
        bool is_edge =
            (left_edge && i < mask->hair) || (right_edge && i >= mask->zoom - mask->hair);
        memset(rgba, 255, 3);
        rgba[3] = is_edge ? mask->ink.edge : alpha;
    }
}

/* A picture of the screen's own pixels, so that the edge can be thinner than one of the mask's.
 * It is never drawn smaller than that, so no step skips any. */
static void read_magnified(const void *source, int32_t x, int32_t y, int32_t step, int32_t count,
                           uint8_t *rgba) {
    (void)step;
    const MaskSource *mask = source;
    int32_t row = y / mask->zoom;
    int32_t beside = y % mask->zoom < mask->hair ? -1 : y % mask->zoom >= mask->zoom - mask->hair;
    for (int32_t done = 0; done < count;) {
        /* Bit 1 is this pixel, between its neighbours. */
        int32_t column = (x + done) / mask->zoom;
        uint64_t own = word_at(&mask->stencil, column - 1, row);
        uint64_t next = word_at(&mask->stencil, column - 1, row + beside);
        for (int bit = 0; bit < 62 && done < count; bit++, own >>= 1, next >>= 1) {
            int32_t from = (x + done) % mask->zoom;
            int32_t run = mask->zoom - from < count - done ? mask->zoom - from : count - done;
            uint8_t alpha = !(own & 2) ? 0 : next & 2 ? mask->ink.inside : mask->ink.edge;
            write_magnified(mask, alpha, (own & 3) == 2, (own & 6) == 2, from, run,
                            rgba + 4 * (size_t)done);
            done += run;
        }
    }
}

/* The picture has its own size, which need not be that of the rectangle. */
static void paint_stretched(const Painter *painter, UiRect world, DrawPicture picture, size_t size,
                            Color color) {
    if (viewport_sees(painter->viewport, world)) {
        picture.source = draw_keep(painter->list, picture.source, size);
        draw_image(painter->list, camera_rect(painter->camera, world), picture, color);
    }
}

void painter_picture(const Painter *painter, UiRect world, DrawPicture picture, size_t size,
                     Color color) {
    picture.width = (int32_t)world.w;
    picture.height = (int32_t)world.h;
    paint_stretched(painter, world, picture, size, color);
}

void painter_mask(const Painter *painter, const BakedMask *pixels, hmk_vec at, MaskInk ink,
                  Color color) {
    hmk_rect bounds = hmk_mask_bounds(pixels->mask);
    MaskSource source = {{pixels->mask, {bounds.x, bounds.y}}, ink, 1, (int32_t)painter->hair};
    DrawPicture picture = {hash_mix(hash_mix(2, pixels->serial), ink.inside * 256U + ink.edge),
                           bounds.w, bounds.h, read_mask, &source};
    if (ink.edge != ink.inside && painter->camera->zoom >= 2 * painter->hair) {
        source.zoom = (int32_t)painter->camera->zoom;
        picture.key = hash_mix(picture.key, (uint32_t)(source.zoom * 256 + source.hair));
        picture.width *= source.zoom;
        picture.height *= source.zoom;
        picture.read = read_magnified;
    }
    paint_stretched(painter, world_rect(bounds, at), picture, sizeof source, color);
}

typedef struct {
    ShownArt shown;
    const hmk_mask *before, *now;
} Terrain;

static void read_terrain(const void *source, int32_t x, int32_t y, int32_t step, int32_t count,
                         uint8_t *rgba) {
    const Terrain *terrain = source;
    hmk_rect extent = terrain->shown.extent;
    read_shown_art(&terrain->shown, x, y, step, count, rgba);
    for (int32_t i = 0; i < count; i++, rgba += 4) {
        hmk_vec pixel = {extent.x + x + i * step, extent.y + y};
        if (terrain->shown.turn) {
            hmk_transform_sources(terrain->shown.turn, pixel, 1, &pixel);
        }
        bool was_solid = hmk_mask_get(terrain->before, pixel);
        bool is_solid = hmk_mask_get(terrain->now, pixel);
        if (was_solid && !is_solid) {
            rgba[3] /= 8;
        } else if (is_solid && !was_solid) {
            draw_color_bytes(FILLED_GROUND, rgba);
        }
    }
}

void painter_terrain(const Painter *painter, ShownArt shown, const BakedMask *before,
                     const BakedMask *now, hmk_vec at, Color tint) {
    Terrain source = {shown, before->mask, now->mask};
    uint64_t key =
        hash_mix(hash_mix(hash_mix(5, shown_art_key(shown)), before->serial), now->serial);
    painter_picture(painter, world_rect(shown.extent, at),
                    (DrawPicture){.key = key, .read = read_terrain, .source = &source},
                    sizeof source, tint);
}

static void read_shared(const void *source, int32_t x, int32_t y, int32_t step, int32_t count,
                        uint8_t *rgba) {
    const Stencil *pair = source;
    for (int32_t done = 0; done < count;) {
        int32_t at = x + done * step;
        uint64_t shared = word_at(&pair[0], at, y) & word_at(&pair[1], at, y);
        done += spread(shared, 0, (MaskInk){0, 255}, step, count - done, rgba + 4 * (size_t)done);
    }
}

typedef struct {
    Stencil pair[2];
    int32_t side; /* of the square of the world that one of the picture's pixels stands for */
} Pooled;

/* A pixel is set if the masks share any in its square. */
static void read_pooled(const void *source, int32_t x, int32_t y, int32_t step, int32_t count,
                        uint8_t *rgba) {
    const Pooled *pooled = source;
    int32_t span = pooled->side * step;
    int32_t left = x * pooled->side;
    int32_t bottom = y * pooled->side;
    memset(rgba, 0, 4 * (size_t)count);
    for (int32_t at = 0; at < count * span; at += 64) {
        uint64_t shared = 0;
        for (int32_t row = bottom; row < bottom + span; row++) {
            shared |= word_at(&pooled->pair[0], left + at, row) &
                      word_at(&pooled->pair[1], left + at, row);
        }
        for (int32_t column = at; shared && column < count * span; column++, shared >>= 1) {
            if (shared & 1) {
                memset(rgba + 4 * (size_t)(column / span), 255, 4);
            }
        }
    }
}

void painter_speck(const Painter *painter, hmk_shape a, hmk_vec a_at, hmk_shape b, hmk_vec b_at,
                   Color color) {
    if (painter->camera->zoom >= 1) {
        return;
    }
    hmk_rect bounds = a.kind == HMK_SHAPE_MASK && b.kind == HMK_SHAPE_MASK
                          ? hmk_overlap_bounds(a.as.mask, a_at, b.as.mask, b_at)
                          : hmk_shape_contact(a, a_at, b, b_at).bounds;
    hmk_shape dot = hmk_rect_shape(0, 0, 1, 1);
    for (hmk_vec pixel = {bounds.x, bounds.y}; pixel.x < bounds.x + bounds.w; pixel.x++) {
        if (hmk_shape_overlaps(a, a_at, dot, pixel) && hmk_shape_overlaps(b, b_at, dot, pixel)) {
            draw_fill(painter->list, painter_rect(painter, (UiRect){pixel.x, pixel.y, 1, 1}),
                      color);
            return;
        }
    }
}

void painter_shared(const Painter *painter, const BakedMask *a, hmk_vec a_at, const BakedMask *b,
                    hmk_vec b_at, Color color) {
    UiRect both = ui_rect_meet(world_rect(hmk_mask_bounds(a->mask), a_at),
                               world_rect(hmk_mask_bounds(b->mask), b_at));
    if (ui_rect_is_empty(both)) {
        return;
    }
    Stencil pair[] = {{a->mask, {(int32_t)(both.x - a_at.x), (int32_t)(both.y - a_at.y)}},
                      {b->mask, {(int32_t)(both.x - b_at.x), (int32_t)(both.y - b_at.y)}}};
    uint64_t key = hash_mix(hash_mix(3, a->serial), b->serial);
    key = hash_mix(hash_mix(key, (uint32_t)(b_at.x - a_at.x)), (uint32_t)(b_at.y - a_at.y));
    if (painter->camera->zoom < 1 && both.w * both.h <= MAX_POOLED_PIXELS) {
        Pooled pooled = {{pair[0], pair[1]}, (int32_t)ceil(1 / painter->camera->zoom)};
        DrawPicture picture = {hash_mix(key, (uint32_t)pooled.side),
                               (int32_t)ceil(both.w / pooled.side),
                               (int32_t)ceil(both.h / pooled.side), read_pooled, &pooled};
        both.w = picture.width * pooled.side;
        both.h = picture.height * pooled.side;
        paint_stretched(painter, both, picture, sizeof pooled, color);
        return;
    }
    painter_picture(painter, both, (DrawPicture){.key = key, .read = read_shared, .source = pair},
                    sizeof pair, color);
    painter_speck(painter, hmk_mask_shape(a->mask), a_at, hmk_mask_shape(b->mask), b_at, color);
}

typedef struct {
    size_t count;
    struct PileLayer {
        Stencil stencil;
        hmk_rect bounds; /* in the picture */
    } layers[];
} Pile;

/* Each layer counts itself into the row's first bytes, and a count of two is then a white pixel. */
static void read_pile(const void *source, int32_t x, int32_t y, int32_t step, int32_t count,
                      uint8_t *rgba) {
    const Pile *pile = source;
    memset(rgba, 0, 4 * (size_t)count);
    for (const struct PileLayer *layer = pile->layers; layer < pile->layers + pile->count;
         layer++) {
        hmk_rect bounds = layer->bounds;
        if (y < bounds.y || y >= bounds.y + bounds.h) {
            continue;
        }
        int32_t i = bounds.x > x ? (bounds.x - x + step - 1) / step : 0;
        while (i < count && x + i * step < bounds.x + bounds.w) {
            uint64_t word = word_at(&layer->stencil, x + i * step, y);
            for (int32_t bit = 0; bit < 64 && i < count; bit += step, i++) {
                uint8_t *layers = &rgba[4 * (size_t)i];
                *layers = (uint8_t)(*layers + (*layers < 2 && word >> bit & 1));
            }
        }
    }
    for (int32_t i = 0; i < count; i++, rgba += 4) {
        rgba[3] = rgba[0] == 2 ? 255 : 0;
        memset(rgba, 255, 3);
    }
}

void painter_pile(const Painter *painter, const PileMember *members, size_t count, Color color) {
    size_t size = sizeof(Pile) + count * sizeof(struct PileLayer);
    Pile *pile = allocate(1, size);
    UiRect all = {0};
    for (size_t i = 0; i < count; i++) {
        UiRect own = world_rect(hmk_mask_bounds(members[i].pixels->mask), members[i].at);
        all = i == 0 ? own : ui_rect_join(all, own);
    }
    uint64_t key = 6;
    for (; pile->count < count; pile->count++) {
        const PileMember *member = &members[pile->count];
        hmk_vec corner = {(int32_t)(all.x - member->at.x), (int32_t)(all.y - member->at.y)};
        hmk_rect bounds = hmk_mask_bounds(member->pixels->mask);
        bounds.x -= corner.x;
        bounds.y -= corner.y;
        pile->layers[pile->count] = (struct PileLayer){{member->pixels->mask, corner}, bounds};
        key = hash_mix(hash_mix(hash_mix(key, member->pixels->serial), (uint32_t)corner.x),
                       (uint32_t)corner.y);
    }
    if (count > 1) {
        painter_picture(painter, all, (DrawPicture){.key = key, .read = read_pile, .source = pile},
                        size, color);
    }
    free(pile);
}

static void read_checkers(const void *source, int32_t x, int32_t y, int32_t step, int32_t count,
                          uint8_t *rgba) {
    const Color *colors = source;
    for (int32_t i = 0; i < count; i++) {
        draw_color_bytes(colors[(x + i * step + y) & 1], rgba + 4 * (size_t)i);
    }
}

/* It moves with the camera, which shows that a pan over nothing is still a pan. */
void painter_checkerboard(const Painter *painter, bool is_light) {
    UiRect view = painter->viewport->rect;
    static const Color colors[2][2] = {{COLOR_CANVAS, COLOR_CHECKER},
                                       {COLOR_LIGHT_CANVAS, COLOR_LIGHT_CHECKER}};
    double side = round(CHECKER_SIDE * painter->unit);
    UiPoint offset = painter->camera->offset;
    UiPoint corner = {offset.x + floor((view.x - offset.x) / (2 * side)) * 2 * side,
                      offset.y + floor((view.y - offset.y) / (2 * side)) * 2 * side};
    int32_t cells = (int32_t)(ui_max(view.w, view.h) / side) + 3;
    draw_image(painter->list, (UiRect){corner.x, corner.y, cells * side, cells * side},
               (DrawPicture){hash_mix(4, 2U * (uint32_t)cells + is_light), cells, cells,
                             read_checkers, colors[is_light]},
               COLOR_WHITE);
}
