#include "scene/frame_drift.h"

#include <stdio.h>

/* Says whether work on this frame is what is looked for. */
typedef bool FrameTest(const FrameMoves *moves, int32_t frame);

/* A piece of work that is tied to a frame. */
typedef struct {
    const char *kind, *name;
    int32_t frame; /* NO_FRAME if there is none */
} TiedWork;

static void consider(TiedWork *first, TiedWork work, FrameTest *test, const FrameMoves *moves) {
    if (work.frame != EVERY_FRAME && (first->frame == NO_FRAME || work.frame < first->frame) &&
        test(moves, work.frame)) {
        *first = work;
    }
}

/* The earliest that passes the test: of a hitbox if any does, since those matter most. */
static TiedWork find_work(const Recipe *recipe, FrameTest *test, const FrameMoves *moves) {
    TiedWork first = {.frame = NO_FRAME};
    for (size_t i = 0; i < recipe->hitboxes.count; i++) {
        const Hitbox *hitbox = &recipe->hitboxes.items[i];
        for (size_t j = 0; j < hitbox->shape_count; j++) {
            consider(&first, (TiedWork){"hitbox", hitbox->name, hitbox->shapes[j].frame}, test,
                     moves);
        }
        for (const Stroke *stroke = hitbox->strokes; stroke; stroke = stroke->previous) {
            consider(&first, (TiedWork){"hitbox", hitbox->name, stroke->frame}, test, moves);
        }
    }
    if (first.frame != NO_FRAME) {
        return first;
    }
    for (size_t i = 0; i < recipe->tags.count; i++) {
        const OwnTag *tag = &recipe->tags.items[i];
        consider(&first, (TiedWork){"tag", tag->name, tag->from}, test, moves);
        consider(&first, (TiedWork){"tag", tag->name, tag->to}, test, moves);
    }
    for (const Stroke *stroke = recipe->strokes; stroke; stroke = stroke->previous) {
        consider(&first, (TiedWork){"painting", NULL, stroke->frame}, test, moves);
    }
    return first;
}

static bool is_any_frame(const FrameMoves *moves, int32_t frame) {
    (void)moves;
    (void)frame;
    return true;
}

/* A frame that was redrawn where it stood is the same frame, unless others came or went too. */
static bool has_drifted(const FrameMoves *moves, int32_t frame) {
    return frame < moves->old_count &&
           (moves->places[frame] != frame ||
            (moves->is_redrawn[frame] && moves->old_count != moves->new_count));
}

static void describe_drift(const FrameMoves *moves, TiedWork work, Failure *why) {
    char what[128] = "its painting";
    if (work.name) {
        snprintf(what, sizeof what, "the %s \"%.80s\"", work.kind, work.name);
    }
    int32_t place = moves->places[work.frame];
    if (place == NO_FRAME) {
        failure_set(why, NULL, "%s was made for frame %d, which the art no longer has", what,
                    work.frame);
    } else if (place != work.frame) {
        failure_set(why, NULL, "%s was made for frame %d, which is now frame %d", what, work.frame,
                    place);
    } else {
        failure_set(why, NULL, "%s was made for art of %d frames, which now has %d", what,
                    moves->old_count, moves->new_count);
    }
}

FrameMoves sprite_drift(const Sprite *sprite, Asset *asset, Failure *why) {
    const char *now = sprite->art_frames ? asset_silhouettes(asset) : NULL;
    /* The store keeps equal strings at one address. */
    if (!now || now == sprite->art_frames) {
        return (FrameMoves){0};
    }
    FrameMoves moves = silhouettes_match(sprite->art_frames, now);
    TiedWork work = find_work(&sprite->recipe, has_drifted, &moves);
    if (work.frame == NO_FRAME) {
        frame_moves_free(&moves);
    } else {
        describe_drift(&moves, work, why);
    }
    return moves;
}

bool sprite_has_drifted(const Sprite *sprite, Asset *asset, Failure *why) {
    FrameMoves moves = sprite_drift(sprite, asset, why);
    bool has_moves = moves.places != NULL;
    frame_moves_free(&moves);
    return has_moves;
}

void sprite_remember_frames(Sprite *sprite, Asset *asset) {
    if (find_work(&sprite->recipe, is_any_frame, NULL).frame == NO_FRAME) {
        sprite->art_frames = NULL;
    } else if (asset_silhouettes(asset) && !sprite_has_drifted(sprite, asset, NULL)) {
        sprite->art_frames = asset_silhouettes(asset);
    }
}

void sprite_remember_frames_on_edit(Sprite *edited, const Sprite *before, Asset *asset) {
    const Recipe *now = &edited->recipe;
    bool has_same_work = now->hitboxes.items == before->recipe.hitboxes.items &&
                         now->tags.items == before->recipe.tags.items &&
                         now->strokes == before->recipe.strokes;
    if (before->art_frames && edited->art_frames == before->art_frames && !has_same_work) {
        Sprite remembering = *before;
        sprite_remember_frames(&remembering, asset);
        edited->art_frames = remembering.art_frames;
    }
}
