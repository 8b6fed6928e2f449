#include "editor/probes/frame_counts.h"

#include "scene/scene_overlaps.h"
#include "support/allocate.h"
#include "support/os/system.h"

#include <stdlib.h>

void frame_counts_follow(FrameCounts *frames, const Document *document) {
    int32_t length = document_animation_length(document);
    SpriteId id = length ? selection_primary(&document->selection) : 0;
    if (id != frames->sprite || length != frames->frame_count) {
        free(frames->counts);
        *frames = (FrameCounts){.sprite = id, .frame_count = length, .left = length};
        frames->counts = length ? allocate((size_t)length, sizeof *frames->counts) : NULL;
    }
    /* The counts are for every frame, so they stay good when only the frame changes. */
    uint64_t revision = scene_revision(document->scene) - document->frame_revisions;
    if (frames->revision != revision) {
        frames->revision = revision;
        frames->left = length;
    }
}

void frame_counts_work(FrameCounts *frames, Scene *scene, double seconds) {
    double deadline = system_seconds() + seconds;
    for (; frames->left > 0 && system_seconds() < deadline; frames->left--) {
        frames->counts[frames->next] = scene_count_on_frame(scene, frames->sprite, frames->next);
        frames->next = (frames->next + 1) % frames->frame_count;
    }
}
