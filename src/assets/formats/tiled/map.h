/* A Tiled map as it was read, in Tiled's own coordinates. */
#ifndef HITMASK_APP_TILED_MAP_H
#define HITMASK_APP_TILED_MAP_H

#include "assets/formats/tiled/affine.h"
#include "assets/image/picture_pixels.h"
#include "assets/sheet/compositor.h"

/* A cell has a gid's flips, but counts the map's own `tiles` from 1. An empty one is 0. */
#define FLIP_X 0x80000000U
#define FLIP_Y 0x40000000U
#define FLIP_DIAGONAL 0x20000000U
#define TILE_BITS 0x0FFFFFFFU

#define NO_KEY UINT32_MAX

/** Part of an image. */
typedef struct {
    const Picture *picture;
    hmk_rect area; /* from its top left */
    uint32_t key;  /* 0xRRGGBB, or NO_KEY */
} Cutout;

typedef enum {
    FIGURE_NONE,
    FIGURE_POLYGON,
    FIGURE_ELLIPSE,
    FIGURE_CAPSULE
} FigureKind;

/** An object's area. */
typedef struct {
    FigureKind kind;
    Affine place;
    Box box; /* before it is placed, as the points are */
    hmk_vecf *points;
    size_t point_count;
} Figure;

/** What has no area, as bits. */
typedef enum {
    OMITS_LINES = 1,
    OMITS_TEXT = 2,
    OMITS_TILES = 4 /* tile objects among a tile's collision shapes */
} Omissions;

/** What drawing something involves, in each way that tiles can collide. */
typedef struct {
    double work[TILES_FULL + 1]; /* about the pixels that are visited */
    unsigned omissions[TILES_FULL + 1];
    bool has_isometric_shapes;
} Burden;

/** One that the map uses. */
typedef struct {
    Cutout art;    /* its animation's first frame, if it has one */
    hmk_vecf size; /* its own, in which its shapes are given */
    hmk_vecf offset;
    hmk_vecf anchor; /* the part of its width and height that lies before an object's position */
    bool fits_grid, keeps_aspect;
    Figure *shapes;
    size_t shape_count;
    Affine in_cell; /* from its own pixels to a cell's, before any flip */
    double reach;   /* it goes at most this far out of a cell, however it is flipped */
    Burden burden;  /* in a cell */
} Tile;

typedef struct {
    hmk_rect area; /* in cells */
    uint32_t *cells;
} Chunk;

typedef struct {
    Figure figure; /* for a tile, its rectangle */
    uint32_t cell;
    double opacity;
    Box bounds;
    size_t order;
} MapObject;

/** What a layer holds. Its groups' offsets, opacities and tints are included in its own. */
typedef struct {
    hmk_vecf offset;
    double opacity;
    double tint[4]; /* R, G, B, A, from 0 to 1 */
    Chunk *chunks;
    size_t chunk_count, chunk_capacity;
    double reach; /* the greatest of its tiles' */
    MapObject *objects;
    size_t object_count;
    Cutout image;
    bool repeats_x, repeats_y;
    Box bounds; /* before the offset: of its objects or image, or the blocks that hold its tiles */
    Burden burden;
    char *problem; /* why an object or image layer cannot be drawn; or NULL */
} MapLayer;

typedef struct {
    Compositor compositor;
    hmk_vec cell_size;
    bool is_infinite;
    bool draws_leftwards, draws_upwards;
    int32_t base;     /* the y in Tiled at which a mask's y is 0 */
    Box grid;         /* the map's rectangle, or the blocks that hold tiles */
    Box bounds;       /* of its picture */
    MapLayer *layers; /* one for each of the compositor's */
    size_t layer_capacity;
    Tile *tiles;
    size_t tile_count, tile_capacity;
} Map;

static inline const Tile *map_tile(const Map *map, uint32_t cell) {
    return &map->tiles[(cell & TILE_BITS) - 1];
}

/** From a tile's own pixels to a box of this size at 0,0, before any flip. */
Affine tile_fitted(const Tile *tile, hmk_vecf box);

/** From a tile's own pixels to the map, in the cell with this top left corner. */
Affine tile_in_cell(const Map *map, uint32_t cell, hmk_vecf corner);

/** From a tile's own pixels to the layer. */
Affine tile_as_object(const Map *map, const MapObject *object);

void map_destroy(Compositor *compositor);

#endif
