#include "editor/stage/playback.h"

#include "ui/ui_rect.h"

Tag playback_tag(const Document *document) {
    return asset_tag(document_primary_look(document)->asset, document_primary(document)->tag);
}

int32_t playback_step(const Playback *playback, const Document *document) {
    Tag tag = playback_tag(document);
    for (int32_t ahead = 0; ahead < tag.length; ahead++) {
        int32_t step = (playback->step + ahead) % tag.length;
        if (tag_frame(&tag, step) == document_primary_look(document)->frame) {
            return step;
        }
    }
    return 0;
}

void playback_start(Playback *playback, Document *document, double now) {
    *playback = (Playback){.playing = selection_primary(&document->selection),
                           .length = document_animation_length(document),
                           .step = playback_step(playback, document),
                           .next_change = now + look_seconds(document_primary_look(document))};
}

void playback_stop(Playback *playback, Document *document) {
    const Sprite *sprite =
        playback->playing ? scene_sprite(document->scene, playback->playing) : NULL;
    if (sprite) {
        document_show_frame(document, sprite->id, sprite->frame, false);
    }
    playback->playing = 0;
}

static bool show_step(Playback *playback, Document *document, int64_t step, bool keep) {
    Tag tag = playback_tag(document);
    playback->step = (int32_t)((step % tag.length + tag.length) % tag.length);
    return document_show_frame(document, selection_primary(&document->selection),
                               tag_frame(&tag, playback->step), keep);
}

void playback_go_to(Playback *playback, Document *document, int64_t step) {
    show_step(playback, document, step, true);
    playback_stop(playback, document);
}

void playback_set_tag(Playback *playback, Document *document, const char *name, double now) {
    bool was_playing = playback->playing != 0;
    Sprite sprite = *document_primary(document);
    sprite.tag = name;
    if (document_change(document, &sprite)) {
        playback_go_to(playback, document, 0);
        if (was_playing) {
            playback_start(playback, document, now);
        }
    }
}

bool playback_follow(Playback *playback, Document *document, double now) {
    if (!playback->playing) {
        return false;
    }
    bool due = now >= playback->next_change;
    if (playback->playing != selection_primary(&document->selection) ||
        playback->length != document_animation_length(document) ||
        !show_step(playback, document, playback->step + due, false)) {
        playback_stop(playback, document);
        return true;
    }
    if (due) {
        playback->next_change =
            ui_max(playback->next_change + look_seconds(document_primary_look(document)), now);
    }
    return due;
}
