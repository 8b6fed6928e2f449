#include "editor/session/shape_preview.h"

#include "scene/folders/followed.h"
#include "scene/folders/scene_findings.h"
#include "support/allocate.h"

#include <stdlib.h>

static void drop_pieces(ShapePreview *preview) {
    for (size_t i = 0; i < preview->cut.count; i++) {
        hmk_mask_destroy((hmk_mask *)preview->wrong[i].mask);
    }
    free(preview->wrong);
    shapes_free(&preview->shapes);
    pack_draft_free(&preview->draft);
    preview->cut = (CutFrame){0};
    preview->wrong = NULL;
    preview->piece_count = preview->wrong_count = preview->solid_count = 0;
}

void shape_preview_free(ShapePreview *preview) {
    drop_pieces(preview);
    *preview = (ShapePreview){0};
}

static Tag exported_frames(const FileJob *job, const Document *document, const Sprite *sprite) {
    ExportOptions options = job->scope == SCOPE_SPRITE
                                ? file_job_sprite_options(job, document)
                                : (ExportOptions){job->format, sprite->frame, .all_frames = true};
    return export_frames(scene_look(document->scene, sprite->id)->asset, &options);
}

/* The next one that the scene does not exclude; itself if there is no other. */
static const Sprite *neighbour_of(const Scene *scene, SpriteId id, int way) {
    size_t count = scene_count(scene);
    size_t index = scene_index_of(scene, id);
    const Sprite *sprite = NULL;
    do {
        index = (index + (way > 0 ? 1 : count - 1)) % count;
        sprite = scene_sprite_at(scene, index);
    } while (sprite->id != id && scene_exclusion(scene, sprite->path));
    return sprite;
}

void shape_preview_step(ShapePreview *preview, const FileJob *job, const Document *document,
                        int way) {
    const Sprite *sprite = scene_sprite(document->scene, preview->sprite);
    Tag frames = exported_frames(job, document, sprite);
    preview->step += way;
    if (preview->step < 0 || preview->step >= frames.length) {
        if (job->scope != SCOPE_SPRITE) {
            sprite = neighbour_of(document->scene, sprite->id, way);
            frames = exported_frames(job, document, sprite);
            preview->sprite = sprite->id;
            preview->viewport.fitted = true;
        }
        preview->step = way > 0 ? 0 : frames.length - 1;
    }
    preview->frame = tag_frame(&frames, preview->step);
}

/* Keeps the preview on its frame if the export writes that, and else goes to the first that it
 * does. */
static void keep_within(ShapePreview *preview, Tag frames) {
    if (preview->step >= frames.length || tag_frame(&frames, preview->step) != preview->frame) {
        preview->step = frames.length - 1;
        while (preview->step > 0 && tag_frame(&frames, preview->step) != preview->frame) {
            preview->step--;
        }
    }
    preview->frame = tag_frame(&frames, preview->step);
    preview->step_count = frames.length;
}

/* In an export of all, the sprite that the user has stepped to; else the primary, or the first.
 * NULL for an empty scene. */
static const Sprite *choose_sprite(ShapePreview *preview, const FileJob *job,
                                   const Document *document) {
    const Scene *scene = document->scene;
    const Sprite *primary = document_primary(document);
    const Sprite *sprite =
        job->scope == SCOPE_SPRITE ? primary : scene_sprite(scene, preview->sprite);
    if (!sprite && scene_count(scene) > 0) {
        sprite = primary ? primary : scene_sprite_at(scene, 0);
    }
    if (sprite && sprite->id != preview->sprite) {
        preview->frame = scene_look(scene, sprite->id)->frame;
        preview->viewport.fitted = true;
    }
    preview->sprite = sprite ? sprite->id : 0;
    return sprite;
}

static hmk_status judge_pieces(ShapePreview *preview, size_t index, Store *store) {
    const CutMask *cut = &preview->cut.masks[index];
    hmk_transform to_y_up = {.flip_y = true,
                             .pivot = {0, preview->draft.frames[0].art_height / 2.0}};
    hmk_mask *wrong = NULL;
    hmk_mask *upright = NULL;
    hmk_status status = find_wrong_pixels(cut->mask, cut->pieces, &wrong);
    status = status ? status : hmk_mask_transform(wrong, &to_y_up, &upright);
    preview->wrong[index] = (BakedMask){upright, store_next_serial(store)};
    preview->piece_count += (int64_t)cut->pieces.count;
    preview->wrong_count += hmk_mask_count(wrong);
    preview->solid_count += hmk_mask_count(cut->mask);
    hmk_mask_destroy(wrong);
    return status;
}

static bool cut_pieces(ShapePreview *preview, Asset *asset, const ExportOptions *options,
                       Store *store) {
    Failure *failure = &preview->failure;
    if (!pack_draft_add(&preview->draft, asset, options, NULL, failure) ||
        !shapes_cut(&preview->draft, options, &preview->shapes, failure)) {
        return false;
    }
    preview->cut = preview->shapes.frames[0];
    preview->wrong = allocate(preview->cut.count, sizeof *preview->wrong);
    bool fine = true;
    for (size_t i = 0; i < preview->cut.count && fine; i++) {
        fine = asset_accept(asset, judge_pieces(preview, i, store), failure);
    }
    return fine;
}

void shape_preview_follow(ShapePreview *preview, const FileJob *job, const Document *document) {
    const Sprite *sprite = choose_sprite(preview, job, document);
    if (!sprite) {
        return;
    }
    keep_within(preview, exported_frames(job, document, sprite));
    const SpriteLook *look = scene_look(document->scene, sprite->id);
    ExportOptions options = {EXPORT_POLYGONS, preview->frame, .collider = sprite->collider,
                             .tolerance = job->tolerance, .max_points = job->max_points};
    const uint64_t parts[] = {
        document->opened,        scene_revision(document->scene),     sprite->id,
        (uint64_t)options.frame, (uint64_t)(options.tolerance * 256), (uint64_t)options.max_points};
    uint64_t stamp = hash_words(parts, sizeof parts / sizeof parts[0]);
    if (stamp == preview->stamp) {
        return;
    }
    drop_pieces(preview);
    preview->stamp = stamp;
    preview->failure = (Failure){0};
    if (sprite_has_problem(document->scene, sprite, &preview->failure) ||
        !cut_pieces(preview, look->asset, &options, scene_store(document->scene))) {
        drop_pieces(preview);
    }
}
