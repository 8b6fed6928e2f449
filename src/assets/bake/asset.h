/* An asset is a file with a recipe. Equal ones are shared, and frames are baked on demand. */
#ifndef HITMASK_APP_ASSET_H
#define HITMASK_APP_ASSET_H

#include "assets/bake/store.h"
#include "assets/sheet/sheet.h"

/** A frame before the recipe. Its points are in its own pixels. */
typedef struct {
    const char *name;     /* for a cell its number, and for a plain image the file's name */
    int32_t duration_ms;  /* 0 if unknown */
    hmk_rect extent;      /* untrimmed */
    hmk_rect box;         /* what an origin is counted within */
    hmk_vecf pivot;       /* the sheet's, or the middle */
    bool has_pivot;       /* of the sheet's or a slice's, for ORIGIN_PIVOT */
    hmk_vec origin;       /* where the recipe puts it */
    hmk_vecf turns_about; /* the recipe's pivot, its origin, or else `pivot` */
    int32_t art_height;   /* what becomes y 0 with y down: the origin if the recipe has one, or else
                             the picture's top edge, once scaled */
} FrameInfo;

typedef struct {
    char text[160];
} FrameLabel;

/** Opens an image, a sheet or a mask file; each call needs its asset_release. A file that failed
 *  fails again, at no cost, until it changes. The recipe's strokes belong to this store. */
Asset *asset_acquire(Store *store, const char *path, const Recipe *recipe, Failure *failure);

/** Exchanges a hold for one on the asset that combines only this tag's frames; for NULL or an
 *  unknown name, all of them. A NULL asset gives NULL. */
Asset *asset_within_tag(Asset *asset, const char *name);

/** One frame with a crossed box as its art and an empty mask, to stand for a missing file. */
Asset *asset_placeholder(Store *store);

/** One more hold on an asset, which needs its own asset_release. Returns the asset. */
Asset *asset_hold(Asset *asset);

/** NULL is allowed. */
void asset_release(Asset *asset);

/** Whether store_poll has read one of its files again. It still works, with the old contents. */
bool asset_is_stale(const Asset *asset);

/** Why one of its files could not be read again, so that it has that file's old contents;
 *  or NULL. */
const char *asset_problem(const Asset *asset);

/** Of its own file, as that was when it was read. */
Checksum asset_checksum(const Asset *asset);

const Recipe *asset_recipe(const Asset *asset);
const char *asset_path(const Asset *asset);
Progress asset_progress(const Asset *asset);

/** The files that it is made from, the first being its own; NULL past the last. */
const char *asset_file(const Asset *asset, size_t index);

bool asset_is_placeholder(const Asset *asset);

/** Whether the file is a plain image, which a grid can cut. */
bool asset_is_image(const Asset *asset);

/** Whether its mask is made from a Tiled map or an LDtk project. */
bool asset_is_map(const Asset *asset);

/** Those of the file that the mask is made from; NULL if it is of a kind that has none. */
const LayerList *asset_layers(const Asset *asset);

/** Whether the layer at this place in that list goes into the mask. */
bool asset_draws_layer(const Asset *asset, size_t index);

/** A remark on the file, such as that it is animated or that a tag is out of range; or NULL. */
const char *asset_note(const Asset *asset);

/** At least 1. The calls below take a `frame` past the last as the last. */
int32_t asset_frame_count(const Asset *asset);

FrameInfo asset_frame_info(const Asset *asset, int32_t frame);

/** Takes a point of the frame's own pixels to where it is drawn, counted from the origin;
 *  and back. */
hmk_vecf asset_place(const Asset *asset, int32_t frame, hmk_vecf point);
hmk_vecf asset_unplace(const Asset *asset, int32_t frame, hmk_vecf point);

/** The pixels round where a rectangle of the frame's own is drawn. */
hmk_rect asset_place_rect(const Asset *asset, int32_t frame, hmk_rect own);

/** asset_place, if it had another recipe's origin and transform. */
hmk_vecf asset_place_with(const Asset *asset, const Recipe *recipe, int32_t frame, hmk_vecf point);

/** A frame's objects, with their bounds in its own pixels. */
const hmk_object *asset_objects(const Asset *asset, int32_t frame, size_t *count);

/** Where the recipe puts one of those, counted from the origin. */
hmk_rect asset_object_bounds(const Asset *asset, const hmk_object *object);

/** A frame as messages name it: frame 3, or frame 3 (walk_3). */
FrameLabel asset_frame_label(const Asset *asset, int32_t frame);

/** The first frame of this name, with or without its extension; or -1. */
int32_t asset_find_frame(const Asset *asset, const char *name);

/** The recipe's animations and the sheet's. Where it names none, names such as walk1, walk2 make
 * them. */
const Tag *asset_tags(const Asset *asset, size_t *count);

/** Whether it is a mask file that holds no tags, so that its tags come from its frames' names. */
bool asset_is_pack_without_tags(const Asset *asset);

/** The tag of this name; for NULL or an unknown name, one with all the frames and no name. */
Tag asset_tag(const Asset *asset, const char *name);

/** Whether a library call on its masks succeeded; if not, says why. */
bool asset_accept(const Asset *asset, hmk_status status, Failure *failure);

/** A mask with no solid pixel. The caller destroys `out` whatever this returns. */
bool asset_create_mask(const Asset *asset, hmk_rect extent, hmk_mask **out, Failure *failure);

#endif
