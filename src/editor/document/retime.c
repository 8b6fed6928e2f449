#include "editor/document/retime.h"

#include "editor/document/frame_map.h"
#include "editor/document/hitbox_edits.h"
#include "scene/expectation.h"
#include "scene/frame_drift.h"
#include "support/allocate.h"
#include "support/text.h"

#include <stdlib.h>

#define MOST_SPLIT_STROKES 100000

static bool has_step(Steps steps, int32_t step) {
    return step >= steps.first && step <= steps.last;
}

static int32_t place_of(const FrameMoves *moves, int32_t frame) {
    return moves->places && frame < moves->old_count ? moves->places[frame] : frame;
}

static FrameMap map_of_moves(const FrameMoves *moves, int32_t frame_count) {
    FrameMap map =
        frame_map_create(frame_count > moves->old_count ? frame_count : moves->old_count);
    for (int32_t old = 0; old < moves->old_count; old++) {
        map.sources[old] = NO_FRAME;
    }
    for (int32_t old = 0; old < moves->old_count; old++) {
        if (moves->places[old] != NO_FRAME) {
            map.sources[moves->places[old]] = old;
        }
    }
    return map;
}

static void add_retiming(FrameMap *map, const Tag *tag, Retiming retiming) {
    bool *is_lifted = allocate((size_t)map->count, sizeof *is_lifted);
    for (int32_t step = retiming.from.first; step <= retiming.from.last; step++) {
        is_lifted[tag_frame(tag, step)] = true;
    }
    for (int32_t frame = 0; frame < map->count; frame++) {
        if (map->sources[frame] != NO_FRAME && is_lifted[map->sources[frame]]) {
            map->sources[frame] = NO_FRAME;
        }
    }
    for (int32_t step = retiming.to.first; step <= retiming.to.last; step++) {
        double source = ui_clamp(step - retiming.shift, retiming.from.first, retiming.from.last);
        map->sources[tag_frame(tag, step)] = tag_frame(tag, (int64_t)source);
    }
    map->every_frame = EVERY_FRAME_IS_SPLIT;
    free(is_lifted);
}

/* The place of an end of a tag or, if that frame has gone, of the nearest that is left in it. */
static int32_t place_of_end(const FrameMoves *moves, int32_t end, int32_t other_end) {
    int32_t frame = end;
    while (place_of(moves, frame) == NO_FRAME && frame != other_end) {
        frame += frame < other_end ? 1 : -1;
    }
    return place_of(moves, frame) == NO_FRAME ? end : place_of(moves, frame);
}

static OwnTags moved_tags(Store *store, OwnTags old, const FrameMoves *moves) {
    OwnTag *tags = allocate(old.count, sizeof *tags);
    for (size_t i = 0; i < old.count; i++) {
        OwnTag tag = old.items[i];
        tags[i] = (OwnTag){tag.name, place_of_end(moves, tag.from, tag.to),
                           place_of_end(moves, tag.to, tag.from)};
    }
    OwnTags kept = store_tags(store, (OwnTags){tags, old.count});
    free(tags);
    return kept;
}

/* A frame that has gone stays in the list, so that check still asks about it. */
static void move_expected_frames(Store *store, ExpectSide *side, const FrameMoves *moves) {
    int32_t *frames = allocate(side->frame_count, sizeof *frames);
    for (size_t i = 0; i < side->frame_count; i++) {
        frames[i] = place_of_end(moves, side->frames[i], side->frames[i]);
    }
    side->frames = store_list(store, frames, side->frame_count, sizeof *frames);
    free(frames);
}

/* It goes by a copy of the list, since putting one expectation can remove another. */
static void move_expectations(Scene *scene, SpriteId id, const FrameMoves *moves) {
    size_t count = 0;
    const Expectation *all = scene_expectations(scene, &count);
    all = store_list(scene_store(scene), all, count, sizeof *all);
    for (size_t i = 0; i < count; i++) {
        Expectation moved = all[i];
        ExpectSide *side = moved.a == id ? &moved.a_side : moved.b == id ? &moved.b_side : NULL;
        if (side && side->frame_count > 0) {
            move_expected_frames(scene_store(scene), side, moves);
            scene_put_expectation(scene, moved);
        }
    }
}

/* Nothing in a range's bar shows that it has covered other work, so that is said. */
static void tell_of_losses(Document *document, Hitbox before, const FrameMap *map) {
    bool *is_lost = allocate((size_t)map->count, sizeof *is_lost);
    for (size_t i = 0; i < before.shape_count; i++) {
        int32_t frame = before.shapes[i].frame;
        if (frame >= 0 && frame < map->count) {
            is_lost[frame] = true;
        }
    }
    for (const Stroke *stroke = before.strokes; stroke; stroke = stroke->previous) {
        if (stroke->frame >= 0 && stroke->frame < map->count) {
            is_lost[stroke->frame] = true;
        }
    }
    int64_t count = 0;
    for (int32_t frame = 0; frame < map->count; frame++) {
        if (map->sources[frame] != NO_FRAME) {
            is_lost[map->sources[frame]] = false;
        }
    }
    for (int32_t frame = 0; frame < map->count; frame++) {
        count += is_lost[frame];
    }
    if (count > 0) {
        document_say(document, ui_line("This drops what %s had on %s", before.name,
                                       ui_counted(count, "frame", "frames").text)
                                   .text);
    }
    free(is_lost);
}

/* With a NULL name, no hitbox is retimed by hand. */
static void retime(Document *document, const char *name, Retiming retiming) {
    Store *store = scene_store(document->scene);
    Sprite sprite = *document_primary(document);
    Asset *asset = document_primary_look(document)->asset;
    Tag tag = asset_tag(asset, sprite.tag);
    FrameMoves moves = sprite_drift(&sprite, asset, NULL);
    FrameMap following = map_of_moves(&moves, asset_frame_count(asset));
    FrameMap by_hand = map_of_moves(&moves, asset_frame_count(asset));
    if (name) {
        add_retiming(&by_hand, &tag, retiming);
    }

    Hitbox before = name ? hitbox_of_primary(document, name) : (Hitbox){0};
    Recipe *recipe = &sprite.recipe;
    Hitbox hitboxes[MAX_HITBOXES];
    for (size_t i = 0; i < recipe->hitboxes.count; i++) {
        hitboxes[i] = recipe->hitboxes.items[i];
        frame_map_hitbox(text_equal(hitboxes[i].name, name) ? &by_hand : &following, store,
                         &hitboxes[i]);
    }
    recipe->hitboxes = store_hitboxes(store, (Hitboxes){hitboxes, recipe->hitboxes.count});
    recipe->strokes = frame_map_strokes(&following, store, recipe->strokes);
    recipe->tags = moved_tags(store, recipe->tags, &moves);
    sprite.art_frames = moves.places ? asset_silhouettes(asset) : sprite.art_frames;
    if (document_change(document, &sprite) && moves.places) {
        move_expectations(document->scene, sprite.id, &moves);
        document_say(document, "Its hitboxes, tags and painting now go by the new frames");
    }
    tell_of_losses(document, before, &by_hand);
    free(by_hand.sources);
    free(following.sources);
    frame_moves_free(&moves);
}

/* Work belongs to a frame, so two steps that show one frame cannot be given different work. */
static bool meets_a_frame_twice(const Asset *asset, const Tag *tag, Retiming retiming) {
    bool *is_met = allocate((size_t)asset_frame_count(asset), sizeof *is_met);
    bool is_twice = false;
    for (int32_t step = 0; step < tag->length && !is_twice; step++) {
        if (has_step(retiming.from, step) || has_step(retiming.to, step)) {
            is_twice = is_met[tag_frame(tag, step)];
            is_met[tag_frame(tag, step)] = true;
        }
    }
    free(is_met);
    return is_twice;
}

/* Brushwork that is on every frame is copied to each before it can be retimed. */
static bool is_too_much_to_split(Hitbox hitbox, int32_t frame_count) {
    int64_t copies = 0;
    for (const Stroke *stroke = hitbox.strokes; stroke; stroke = stroke->previous) {
        copies += stroke->frame == EVERY_FRAME ? frame_count : 0;
    }
    return copies > MOST_SPLIT_STROKES;
}

void retime_hitbox(Document *document, const char *name, Retiming retiming) {
    const Asset *asset = document_primary_look(document)->asset;
    Tag tag = asset_tag(asset, document_primary(document)->tag);
    if (retiming.to.first == retiming.from.first && retiming.to.last == retiming.from.last) {
        return;
    }
    if (meets_a_frame_twice(asset, &tag, retiming)) {
        document_say(document, "The tag shows a frame twice here; choose All frames to retime it");
    } else if (is_too_much_to_split(hitbox_of_primary(document, name), asset_frame_count(asset))) {
        document_say(document, "Too much is brushed on every frame to give each frame a copy");
    } else {
        retime(document, name, retiming);
    }
}

void retime_to_follow_art(Document *document) {
    retime(document, NULL, (Retiming){0});
}

void retime_dismiss_warning(Document *document) {
    Sprite sprite = *document_primary(document);
    sprite.art_frames = asset_silhouettes(document_primary_look(document)->asset);
    document_change(document, &sprite);
}
