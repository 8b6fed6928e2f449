#include "editor/editor_state.h"

#include "scene/scene_overlaps.h"
#include "support/allocate.h"
#include "support/os/system.h"

#include <stdlib.h>

#define USUAL_FRAME_SECONDS 0.1

void timeline_free(Timeline *timeline) {
    free(timeline->counts);
    *timeline = (Timeline){0};
}

static Asset *primary_asset(const Editor *editor) {
    return scene_look(editor->scene, selection_primary(&editor->selection))->asset;
}

bool timeline_is_shown(const Editor *editor) {
    return editor_primary(editor) && asset_frame_count(primary_asset(editor)) > 1;
}

/* The counts are for every frame, so they stay good when only the frame changes. */
static void show_frame(Editor *editor, SpriteId id, int32_t frame) {
    Timeline *timeline = &editor->timeline;
    const Sprite *shown = scene_sprite(editor->scene, id);
    if (!shown || shown->frame == frame) {
        return;
    }
    bool current = timeline->revision == scene_revision(editor->scene);
    Sprite sprite = *shown;
    sprite.frame = frame;
    if (!editor_change(editor, &sprite)) {
        timeline->is_playing = false;
    }
    if (current) {
        timeline->revision = scene_revision(editor->scene);
    }
    editor->needs_draw = true;
}

void timeline_show_home(Editor *editor) {
    if (editor->timeline.is_playing) {
        show_frame(editor, editor->timeline.sprite, editor->timeline.home_frame);
    }
}

static void follow_selection(Editor *editor) {
    Timeline *timeline = &editor->timeline;
    bool shown = timeline_is_shown(editor);
    SpriteId id = shown ? selection_primary(&editor->selection) : 0;
    int32_t frame_count = shown ? asset_frame_count(primary_asset(editor)) : 0;
    if (id != timeline->sprite || frame_count != timeline->frame_count) {
        timeline_show_home(editor);
        timeline_free(timeline);
        timeline->sprite = id;
        timeline->frame_count = frame_count;
        timeline->left = frame_count;
        timeline->counts = shown ? allocate((size_t)frame_count, sizeof *timeline->counts) : NULL;
    }
    if (timeline->revision != scene_revision(editor->scene)) {
        timeline->revision = scene_revision(editor->scene);
        timeline->left = frame_count;
    }
}

bool timeline_work(Editor *editor, double seconds) {
    Timeline *timeline = &editor->timeline;
    follow_selection(editor);
    double deadline = system_seconds() + seconds;
    for (; timeline->left > 0 && system_seconds() < deadline; timeline->left--) {
        int64_t *count = &timeline->counts[timeline->next];
        if (!scene_frame_counts(editor->scene, timeline->sprite, timeline->next, 1, count, NULL)) {
            *count = 0;
        }
        timeline->next = (timeline->next + 1) % timeline->frame_count;
        editor->needs_draw = true;
    }
    return timeline->left > 0;
}

Tag timeline_tag(const Editor *editor) {
    return asset_tag(primary_asset(editor), editor_primary(editor)->tag);
}

int32_t timeline_step(const Editor *editor) {
    Tag tag = timeline_tag(editor);
    for (int32_t ahead = 0; ahead < tag.length; ahead++) {
        int32_t step = (editor->timeline.step + ahead) % tag.length;
        if (tag_frame(&tag, step) == editor_primary(editor)->frame) {
            return step;
        }
    }
    return 0;
}

static void show_step(Editor *editor, int64_t step) {
    Tag tag = timeline_tag(editor);
    editor->timeline.step = (int32_t)((step % tag.length + tag.length) % tag.length);
    show_frame(editor, editor->timeline.sprite, tag_frame(&tag, editor->timeline.step));
}

void timeline_go_to(Editor *editor, int64_t step) {
    follow_selection(editor);
    editor->timeline.is_playing = false;
    show_step(editor, step);
}

void timeline_set_tag(Editor *editor, const char *name) {
    bool playing = editor->timeline.is_playing;
    Sprite sprite = *editor_primary(editor);
    sprite.tag = name;
    if (editor_change(editor, &sprite)) {
        timeline_go_to(editor, 0);
        timeline_play(editor, playing);
    }
}

static double frame_seconds(const Editor *editor) {
    int32_t ms = asset_frame_info(primary_asset(editor), editor_primary(editor)->frame).duration_ms;
    return ms > 0 ? ms / 1000.0 : USUAL_FRAME_SECONDS;
}

void timeline_play(Editor *editor, bool playing) {
    Timeline *timeline = &editor->timeline;
    follow_selection(editor);
    timeline->is_playing = playing;
    if (playing) {
        timeline->step = timeline_step(editor);
        timeline->home_frame = editor_primary(editor)->frame;
        timeline->next_change = editor->now + frame_seconds(editor);
    }
}

void timeline_tick(Editor *editor) {
    Timeline *timeline = &editor->timeline;
    follow_selection(editor);
    if (!timeline->is_playing) {
        return;
    }
    bool due = editor->now >= timeline->next_change;
    show_step(editor, timeline->step + due);
    if (due) {
        timeline->next_change = ui_max(timeline->next_change + frame_seconds(editor), editor->now);
    }
}
