/* The frames, tags, hitboxes and objects of one or more assets, on their way into one file. */
#ifndef HITMASK_APP_PACK_DRAFT_H
#define HITMASK_APP_PACK_DRAFT_H

#include "assets/bake/asset.h"
#include "assets/export/export_options.h"
#include "assets/sheet/objects.h"
#include "support/buffer.h"

/** The most corners in the exact outlines of all that one file of shapes is made from. */
#define MAX_SHAPE_CORNERS 4000000

/** What shapes need to know of a frame, and a mask file does not hold. */
typedef struct {
    hmk_rect picture; /* where its art is drawn, counted from the origin with y down */
    int32_t source;   /* its place in its asset */
} FrameDetails;

/** The part of a draft that one asset added. */
typedef struct {
    char *name; /* the prefix of their names; or NULL */
    bool is_level, is_static;
    size_t first_frame, frame_count, first_tag, tag_count;
} DraftSprite;

/** Start from zero. It owns its names, lists and masks, so it can outlive its assets. */
typedef struct {
    hmk_frame *frames;
    hmk_tag *tags;
    hmk_hitbox *hitboxes;
    FrameDetails *details; /* one for each frame */
    DraftSprite *sprites;
    size_t frame_count, tag_count, hitbox_count, detail_count, sprite_count;
    size_t frame_capacity, tag_capacity, hitbox_capacity, detail_capacity, sprite_capacity;
    ObjectList objects;
    size_t steps;       /* in all its tags */
    int64_t pixels;     /* in all its masks */
    int64_t corners;    /* in their exact outlines, if it is for shapes */
    Progress progress;  /* of its assets, for the work of writing it */
    bool only_measures; /* it keeps no masks, and so cannot be written */
} PackDraft;

/** Adds what the options choose. With a prefix, a lone frame is PREFIX, others are PREFIX/FRAME,
 *  and tags PREFIX/TAG. After a failure the draft is as it was. */
bool pack_draft_add(PackDraft *draft, Asset *asset, const ExportOptions *options,
                    const char *prefix, Failure *failure);

/** All that it holds but the details. The result borrows from the draft. */
hmk_pack_contents pack_draft_contents(const PackDraft *draft);

/** The bytes of a mask file, for hmk_free. A version of 0 is the lowest that will do. It releases
 *  the masks, so a draft is encoded only once. */
bool pack_draft_encode(PackDraft *draft, int32_t version, uint8_t **bytes, size_t *size,
                       Failure *failure);

void pack_draft_free(PackDraft *draft);

/** What an export has room for besides its frames. */
typedef struct {
    bool tags, hitboxes, objects;
} ExportRoom;

ExportRoom export_room(const Asset *asset, const ExportOptions *options);

/** What a format that holds many frames leaves out of this export, such as "tags and hitboxes"; or
 * NULL. */
const char *export_leaves_out(const Asset *asset, const ExportOptions *options);

/** Whether a pack gets more than `frame`. Combined frames are all one mask, so one is enough. */
bool pack_takes_many(const Asset *asset, const ExportOptions *options);

/** The frames that the export writes, in its order. */
Tag export_frames(const Asset *asset, const ExportOptions *options);

/** Whether the export is held to format 1, and so leaves out all but frames. */
bool pack_is_format_1(const Asset *asset, const ExportOptions *options);

#endif
