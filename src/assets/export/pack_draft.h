/* The frames, tags, hitboxes and objects of one or more assets, on their way into a mask file. */
#ifndef HITMASK_APP_PACK_DRAFT_H
#define HITMASK_APP_PACK_DRAFT_H

#include "assets/bake/asset.h"
#include "assets/export/export_options.h"
#include "assets/sheet/objects.h"
#include "support/buffer.h"

/** Start from zero. It owns its names, lists and masks, so it can outlive its assets. */
typedef struct {
    hmk_frame *frames;
    hmk_tag *tags;
    hmk_hitbox *hitboxes;
    size_t frame_count, tag_count, hitbox_count;
    size_t frame_capacity, tag_capacity, hitbox_capacity;
    ObjectList objects;
    size_t steps;       /* in all its tags */
    int64_t pixels;     /* in all its masks */
    bool only_measures; /* it keeps no masks, and so cannot be written */
} PackDraft;

/** Adds what the options choose. With a prefix, a lone frame is PREFIX, others are PREFIX/FRAME,
 *  and tags PREFIX/TAG. After a failure the draft is as it was. */
bool pack_draft_add(PackDraft *draft, Asset *asset, const ExportOptions *options,
                    const char *prefix, Failure *failure);

/** Appends a mask file or, for EXPORT_C, a header of the options' name. It releases the masks as
 *  soon as it can, so a draft is written only once. */
bool pack_draft_write(PackDraft *draft, const ExportOptions *options, Buffer *out,
                      Failure *failure);

void pack_draft_free(PackDraft *draft);

/** What format 1 leaves out of this export, such as "tags and hitboxes"; or NULL. */
const char *pack_leaves_out(const Asset *asset, const ExportOptions *options);

/** Whether a pack gets more than `frame`. Combined frames are all one mask, so one is enough. */
bool pack_takes_many(const Asset *asset, const ExportOptions *options);

/** The frames that the export writes, in its order. */
Tag export_frames(const Asset *asset, const ExportOptions *options);

/** Whether the export is held to format 1, and so leaves out all but frames. */
bool pack_is_format_1(const Asset *asset, const ExportOptions *options);

#endif
