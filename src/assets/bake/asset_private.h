/* What the files that make up an asset share. */
#ifndef HITMASK_APP_ASSET_PRIVATE_H
#define HITMASK_APP_ASSET_PRIVATE_H

#include "assets/formats/source.h"
#include "support/table.h"

struct Store {
    StoreHost *host, own_host;
    Table texts, strokes;
    Table files; /* by path */
    Table cuts, galleries, assets;
    size_t appeared;
    Source *placeholder;
};

/** The start of anything that is shared by a key in one of the store's tables. */
typedef struct {
    TableEntry *entry;
    size_t users;
} Shared;

/** An image cut by a grid. */
typedef struct {
    Shared shared;
    Sheet sheet;
} Cut;

/** The art of the frames that have been asked for. */
typedef struct {
    Shared shared;
    Table pictures; /* by frame */
} Gallery;

/** What has been worked out for one frame. Each part is made when it is first asked for. */
typedef struct {
    hmk_mask *painted;  /* up to the strokes */
    hmk_mask *finished; /* NULL if the later steps change nothing */
    Hitbox hitbox;
    hmk_shape shapes[COLLIDER_COUNT];
    bool has_shape[COLLIDER_COUNT];
    Hitbox shape_pixels[COLLIDER_COUNT];
    struct Advice *advice;
} Baked;

struct Asset {
    Shared shared;
    Store *store;
    Recipe recipe;
    Source *source;
    Source *mask_source; /* or NULL */
    Cut *cut;            /* or NULL */
    const Sheet *sheet;  /* the cut's, or the source's */
    Gallery *gallery;
    Table baked; /* by frame */
    bool all_frames_fit;
};

/** A user's hold on a file's present contents. */
Source *store_open(Store *store, const char *path, Failure *failure);

/** NULL is allowed. */
void store_close(Store *store, Source *source);

/** Counts one more user of the value for a key, which is `size` zero bytes for the first. */
void *shared_acquire(Table *table, const void *key, size_t key_size, size_t size);

/** Counts one less. True for the last, who must then free it. */
bool shared_release(Table *table, Shared *shared);

/** The open asset that differs from this one only by having these strokes; or NULL. */
Asset *asset_with_strokes(const Asset *asset, const Stroke *strokes);

int32_t asset_clamp_frame(const Asset *asset, int32_t frame);

/** The pixels that a frame's mask is read from: its own, or the mask image's. */
Frame asset_mask_frame(const Asset *asset, int32_t frame);

/** The recipe's key as a colour of this frame; false if there is none. */
bool key_color(const Recipe *recipe, const Frame *frame, uint32_t *out);

hmk_transform asset_transform(const Asset *asset, int32_t frame);

/** Whether a library call succeeded; if not, says why. */
bool asset_accept(const Asset *asset, hmk_status status, Failure *failure);

uint64_t store_next_serial(Store *store);

/** The record for a frame, with its hitbox made. */
Baked *asset_bake(Asset *asset, int32_t frame, Failure *failure);

/** A frame's mask up to the strokes. */
bool paint_frame(const Asset *asset, int32_t frame, hmk_mask **out, Failure *failure);

/** A rectangle of a frame as a new picture. With a transform, the rectangle is of the result. */
bool sample_frame(const Asset *asset, const Frame *frame, const hmk_transform *transform,
                  hmk_rect area, Picture *out, Failure *failure);

void stroke_draw(const Stroke *stroke, hmk_mask *mask);

void baked_destroy(Baked *baked);
void gallery_destroy(Gallery *gallery);

#endif
