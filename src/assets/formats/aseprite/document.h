/* What an Aseprite file holds. Places count from the canvas's top left, with y down. */
#ifndef HITMASK_APP_ASE_DOCUMENT_H
#define HITMASK_APP_ASE_DOCUMENT_H

#include "assets/formats/aseprite/cursor.h"
#include "assets/sheet/compositor.h"
#include "assets/sheet/source_tags.h"
#include "support/progress.h"

#define ASE_MAX_GROUP_DEPTH 32
#define ASE_MAX_CELS 524288
#define ASE_MAX_TILESETS 4096
#define ASE_MAX_LINKED_FILES 64
#define ASE_MAX_TAGS 65535
#define ASE_MAX_SLICE_KEYS HMK_MAX_PACK_ITEMS

/** Linked cels, tiles and groups are drawn again on every frame, whatever they take in the file. */
#define ASE_MAX_DRAWN_PIXELS (16 * (int64_t)HMK_MAX_PIXELS)

#define ASE_PALETTE_SIZE 256
#define ASE_NO_IMAGE (-1)

/** By the bytes of a pixel. */
typedef enum {
    ASE_INDEXED = 1,
    ASE_GREY = 2,
    ASE_RGBA = 4
} AseMode;

/** How bytes become colours. */
typedef struct {
    AseMode mode;
    uint8_t transparent; /* the index */
    uint8_t palette[ASE_PALETTE_SIZE][4];
} AseColors;

typedef struct {
    char *name;
    int32_t count, width, height; /* of its tiles, which stand one under another */
    bool has_empty_zero;          /* or else the empty cell has all its bits set */
    int32_t image;                /* ASE_NO_IMAGE while it is in another file */
    uint32_t file, id_in_file;
    AseColors *colors; /* that file's; or NULL */
} AseTileset;

typedef struct AseLayer {
    const struct AseLayer *group; /* or NULL */
    int32_t index;                /* in the compositor's list */
    int32_t depth;                /* how many groups it is in */
    int32_t place;                /* what a z-index counts from */
    int32_t member_count;
    uint8_t opacity;
    uint32_t tileset_id;
    AseTileset *tileset; /* a tilemap's, once they are all read */
} AseLayer;

/** The pixels of a cel or a tileset, or a tilemap's cells. */
typedef struct {
    int32_t width, height;
    size_t item_size;
    uint32_t id_mask, flip_x, flip_y, swap; /* a cell's bits */
    Cursor stored;                          /* in the file, so only while that is being read */
    bool is_compressed;
    const uint8_t *items;      /* once unpacked */
    const AseTileset *tileset; /* whose it is; or NULL, and it is the cel's at: */
    int32_t frame, layer;
} AseImage;

typedef struct {
    const AseLayer *layer;
    hmk_vec at;
    int32_t z_index;
    uint8_t opacity;
    int32_t image; /* ASE_NO_IMAGE until its link is followed */
    int32_t link;  /* a frame */
    hmk_rect seen; /* its part of the canvas */
} AseCel;

typedef struct {
    size_t first_cel, cel_count; /* from the bottom up, once arranged */
    size_t colors;
    int32_t duration_ms;
} AseFrame;

typedef struct {
    Compositor compositor;
    int32_t width, height;
    hmk_vec pixel_ratio;
    bool has_layer_opacity;
    bool composes_groups; /* each is drawn by itself first, and has an opacity */
    AseFrame *frames;
    size_t frame_count;
    AseLayer *layers[MAX_LAYERS];
    AseColors *colors; /* one more for each frame that changes the palette */
    size_t colors_count, colors_capacity;
    AseCel *cels;
    size_t cel_count, cel_capacity;
    AseImage *images;
    size_t image_count, image_capacity;
    int64_t image_items; /* in all of them together */
    uint8_t *unpacked;
    Table tilesets;   /* by id */
    Table file_names; /* by id */
    SourceTag *tags;
    size_t tag_count, tag_capacity;
    Slice *slices;
    size_t slice_count, slice_capacity;
    size_t key_count; /* in all its slices */
} AseDocument;

/** Its name, kind and visibility. */
const Layer *ase_listed(const AseDocument *document, const AseLayer *layer);

/** NULL if there is none. */
AseTileset *ase_tileset(const AseDocument *document, uint32_t id);

/** Gives its index. Fails if its size is past a limit, or more than its data could hold. */
bool ase_add_image(AseDocument *document, AseImage image, int32_t *index, Failure *failure);

/** Inflates its images, which is the only step that takes much memory. Afterwards the document
 *  needs none of its files. Its failure names no file. */
bool ase_unpack(AseDocument *document, Progress progress, Failure *failure);

/** Puts the frame and the layer's name before a failure. Returns false. */
bool ase_blame_cel(const AseDocument *document, int32_t frame, int32_t layer, Failure *failure);

/** Says that there are more than `limit` of something. Returns false. */
bool ase_refuse_count(int64_t limit, const char *things, Failure *failure);

/** A Compositor's `destroy`, which releases all of its document but the list of layers. */
void ase_destroy(Compositor *compositor);

#endif
