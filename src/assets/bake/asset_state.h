/* The inside of an asset, for the files that bake it. */
#ifndef HITMASK_APP_ASSET_STATE_H
#define HITMASK_APP_ASSET_STATE_H

#include "assets/bake/store.h"
#include "assets/formats/source.h"

/** One frame's masks and shapes. Each part is made when it is first asked for. */
typedef struct Baked {
    hmk_mask *untransformed; /* up to the strokes */
    hmk_mask *finished;      /* NULL if the later steps change nothing */
    BakedMask pixels;
    hmk_shape shapes[COLLIDER_COUNT];
    bool has_shape[COLLIDER_COUNT];
    BakedMask shape_pixels[COLLIDER_COUNT];
    struct Advice *advice;
} Baked;

typedef struct {
    Art art;
    Picture copy; /* empty if the art is a view of the source */
} BakedArt;

/** The start of anything that is shared by a key. */
typedef struct {
    TableEntry *entry;
    size_t users;
} Shared;

/** An image cut by a grid. */
typedef struct {
    Shared shared;
    Sheet sheet;
} GridSheet;

/** The art of the frames that have been asked for. */
typedef struct {
    Shared shared;
    Table by_frame;    /* to BakedArt */
    const Art *latest; /* the last one asked for, which spares most lookups */
    int32_t latest_frame;
    uint64_t uncut_serial;   /* of the whole image; 0 until that is asked for */
    const char *silhouettes; /* as asset_silhouettes gives them; likewise NULL at first */
} ArtCache;

struct Asset {
    Shared shared;
    Store *store;
    Recipe recipe; /* its strings are the store's */
    Source *source;
    Source *mask_source;                 /* or NULL */
    GridSheet *grid_sheet;               /* or NULL */
    const Sheet *sheet;                  /* the grid's, or the source's */
    Source *hitbox_images[MAX_HITBOXES]; /* for each of the recipe's, its image or NULL */
    const char *combined; /* the tag whose frames are combined; NULL for all, or if none are */
    Tag *tags;            /* if the recipe has any: those, and the sheet's that are left */
    size_t tag_count;
    LayerChoice choice;              /* if the mask is painted from layers */
    char *choice_note;               /* with any note on the file; or NULL */
    const char *splits[MAX_CLASSES]; /* the hitboxes that are split off from those layers */
    size_t split_count;
    ArtCache *art;
    Table baked;        /* by frame */
    Table opaque;       /* by picture, once asked; the value is set if it has no transparency */
    Tag fitting;        /* the latest that passed asset_check_frames */
    Table views;        /* what asset_for_hitbox has given, by name */
    Asset *whole;       /* for one of those, the asset that it is of; else NULL */
    const char *hitbox; /* and what it has in the mask's place */
    LayerChoice hitbox_layer; /* and what is split off, or else the layer, of that name; if any */
    char *hitbox_fault;       /* why that cannot be drawn; or NULL */
};

/** What a GridSheet, an ArtCache or an Asset is shared by, as its reach says. */
typedef struct {
    uint64_t words[4 + MAX_RECIPE_KEY_WORDS + MAX_HITBOXES];
    size_t size; /* in bytes */
} ShareKey;

/** The key of an asset like this one, but with that recipe. */
void share_key(const Asset *asset, const Recipe *recipe, RecipeReach reach, ShareKey *out);

/** Releases a Baked. */
void baked_destroy(void *record);

/** The file that its mask is made from. */
const Source *asset_mask_source(const Asset *asset);

int32_t asset_clamp_frame(const Asset *asset, int32_t frame);

/** What stands for a frame in another file: cut like the art if their sizes agree. */
Frame asset_frame_in(const Asset *asset, const Source *other, int32_t frame);

/** The pixels that a frame's mask is read from: its own, or the mask image's. */
Frame asset_mask_frame(const Asset *asset, int32_t frame);

/** The recipe's key as a colour of this frame; false if there is none. */
bool key_color(const Recipe *recipe, const Frame *frame, uint32_t *out);

/** The point of the frame's own pixels that the recipe makes its origin. */
hmk_vec asset_origin(const Asset *asset, int32_t frame);

/** From the frame's own pixels to those that count from its origin. */
hmk_transform asset_transform(const Asset *asset, int32_t frame);

/** A rectangle of a frame as a new picture. With a transform, the rectangle is of the result.
 *  The caller frees `out` whatever this returns. */
bool sample_frame(const Asset *asset, const Frame *frame, const hmk_transform *transform,
                  hmk_rect area, Picture *out, Failure *failure);

#endif
