/* A Tiled map or an LDtk project as it was read, in its editor's own coordinates. A project has a
 * level for each frame, and a Tiled map is one level. */
#ifndef HITMASK_APP_MAP_MAP_H
#define HITMASK_APP_MAP_MAP_H

#include "assets/formats/map/affine.h"
#include "assets/image/picture_pixels.h"
#include "assets/sheet/compositor.h"

/* A cell has the flips of Tiled's gids, and counts the map's own `tiles` from 1; 0 is empty. */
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

/** False if it has no image, or that could not be read. */
static inline bool cutout_has_pixels(const Cutout *cutout) {
    return cutout->picture && cutout->picture->rgba;
}

typedef enum {
    FIGURE_NONE,
    FIGURE_POLYGON,
    FIGURE_LINE,
    FIGURE_ELLIPSE,
    FIGURE_CAPSULE
} FigureKind;

/** An object's area, or its line. */
typedef struct {
    FigureKind kind;
    Affine place;
    Box box; /* before it is placed, as the points are */
    hmk_vecf *points;
    size_t point_count;
    uint32_t traits; /* of a tile's collision shape, beside the tile's own */
} Figure;

/** What is not drawn, as bits. */
typedef enum {
    OMITS_TEXT = 1,
    OMITS_TILES = 2, /* tile objects among a tile's collision shapes */
    OMITS_ICONS = 4  /* the tiles that are built into LDtk */
} Omissions;

/** What drawing something involves, in each way that tiles can collide. */
typedef struct {
    double work[TILES_FULL + 1]; /* about the pixels that are visited */
    unsigned omissions[TILES_FULL + 1];
    bool has_isometric_shapes;
} Burden;

/** One that the map uses. */
typedef struct {
    Cutout art;     /* its animation's first frame, if it has one */
    uint32_t color; /* 0xAARRGGBB for an IntGrid value, which fills its cell; or else 0 */
    uint32_t traits;
    hmk_vecf size; /* its own, in which its shapes are given */
    hmk_vecf offset;
    hmk_vecf anchor; /* the part of its width and height that lies before an object's position */
    bool fits_grid, keeps_aspect;
    Figure *shapes;
    size_t shape_count;
    Affine in_cell;   /* from its own pixels to a cell's, before any flip */
    double reach;     /* it goes at most this far out of a cell, however it is flipped */
    Burden burden;    /* in a cell */
    size_t last_user; /* the number, from 1, of the latest layer that lists it */
} Tile;

typedef struct {
    hmk_rect area; /* in cells */
    uint32_t *cells;
} Chunk;

/** LDtk's tiles can lie anywhere, and on one another. */
typedef struct {
    hmk_vec corner; /* of its cell, in pixels */
    uint32_t cell;
    float opacity;
} LooseTile;

typedef struct {
    Figure figure; /* for a tile, its rectangle */
    uint32_t cell, traits;
    double opacity;
    Box bounds;
    size_t order;
} MapObject;

/** An LDtk layer with IntGrid cells and tiles over them is two layers here. */
typedef enum {
    PART_WHOLE,
    PART_COVERED_CELLS,
    PART_COVERING_TILES
} LayerPart;

/** What a layer holds on one level. Its groups' offsets, opacities and tints are included in its
 *  own. */
typedef struct MapLayer {
    size_t index; /* in the compositor's list */
    bool is_hidden;
    LayerPart part;
    hmk_vec cell_size;
    hmk_vecf offset;
    double opacity;
    double tint[4]; /* R, G, B, A, from 0 to 1 */

    Chunk *chunks;
    size_t chunk_count, chunk_capacity;
    LooseTile *loose;
    size_t loose_count, loose_capacity;
    size_t source; /* the number, from 1, of the IntGrid whose rules placed those; or 0 */
    MapObject *objects;
    size_t object_count;
    Cutout image;
    bool repeats_x, repeats_y;

    uint32_t *used; /* the cells of the tiles that it shows, each once and without flips */
    size_t used_count, used_capacity;
    double reach; /* the greatest of theirs */
    Box bounds; /* before the offset: of its objects or image, or the blocks that hold its tiles */
    Burden burden;

    char *fault;     /* why it cannot be drawn whole; or NULL */
    char *art_fault; /* the same, of nothing but its tiles' pixels */
} MapLayer;

typedef enum {
    LEVEL_FINITE,   /* its picture is its grid, wherever the offsets of its layers put that */
    LEVEL_INFINITE, /* its grid is the blocks that hold tiles */
    LEVEL_CLIPPED   /* its picture is its grid */
} LevelKind;

typedef struct {
    char *name; /* NULL for a Tiled map */
    LevelKind kind;
    int32_t base;                  /* the editor's y at which a mask's y is 0 */
    Box grid;                      /* unless it is infinite */
    size_t first_layer, end_layer; /* among the map's, from the bottom up */
} MapLevel;

typedef struct {
    Compositor compositor;
    bool draws_leftwards, draws_upwards;
    MapLevel *levels;
    size_t level_count, level_capacity;
    MapLayer *layers;
    size_t layer_count, layer_capacity;
    Tile *tiles;
    size_t tile_count, tile_capacity;
} Map;

/** Its name and kind. */
static inline const Layer *map_listed(const Map *map, const MapLayer *layer) {
    return &map->compositor.layers.layers[layer->index];
}

static inline const Tile *map_tile(const Map *map, uint32_t cell) {
    return &map->tiles[(cell & TILE_BITS) - 1];
}

/** A map's art is its visible tiles, those in object layers too. */
bool map_art_has_layer(const Map *map, const MapLayer *layer);

/** The layer as messages name it, with its level if that has a name. Free it. */
char *map_layer_label(const Map *map, const MapLevel *level, const MapLayer *layer);

/** Puts that before a failure. Returns false. */
bool map_blame_layer(const Map *map, const MapLevel *level, const MapLayer *layer,
                     Failure *failure);

/** From a tile's own pixels to a box of this size at 0,0, before any flip. */
Affine tile_fitted(const Tile *tile, hmk_vecf box);

/** How far its tileset moves a tile that is fitted so. */
hmk_vecf tile_offset(const Tile *tile, Affine fitted);

/** From a tile's own pixels to the map, in the cell with this top left corner and size. */
Affine tile_in_cell(const Map *map, uint32_t cell, hmk_vecf corner, hmk_vec size);

/** From a tile's own pixels to the layer. */
Affine tile_as_object(const Map *map, const MapObject *object);

/** Drops a layer's cells. */
void map_layer_clear_chunks(MapLayer *layer);

void map_destroy(Compositor *compositor);

#endif
