#include "editor/session/review.h"

#include "scene/folders/followed.h"
#include "scene/folders/relink.h"
#include "scene/folders/scene_findings.h"
#include "scene/frame_drift.h"
#include "support/allocate.h"

#include <stdlib.h>
#include <string.h>

/* The list is sorted again each time, which must not crowd out the work. */
#define NEWS_SECONDS 0.5

static void clear_faults(Faults *faults) {
    for (size_t kind = 0; kind < FAULT_COUNT; kind++) {
        free(faults->messages[kind]);
    }
    *faults = (Faults){0};
}

void review_free(Review *review) {
    for (size_t i = 0; i < review->capacity; i++) {
        clear_faults(&review->sprites[i]);
    }
    free(review->sprites);
    *review = (Review){.revision = review->revision + 1};
}

void review_again(Review *review) {
    review->next = 0;
}

bool review_has_work(const Review *review, const Document *document) {
    return review->opened != document->opened ||
           (!review->is_stopped && (review->stamp != document->history.revision ||
                                    review->next < scene_count(document->scene)));
}

typedef struct {
    Faults *faults;
    const Asset *asset;
} Listener;

static void note_fault(Faults *faults, unsigned kind, char *message) {
    faults->kinds |= 1U << kind;
    free(faults->messages[kind]);
    faults->messages[kind] = message;
}

static void note_finding(LintKind kind, FindingLevel level, int32_t frame, const char *message,
                         void *user) {
    const Listener *listener = user;
    unsigned bit = 1U << kind;
    if (listener->faults->kinds & bit &&
        (level == LEVEL_HINT || !(listener->faults->hints & bit))) {
        return;
    }
    listener->faults->hints = (listener->faults->hints & ~bit) | (level == LEVEL_HINT ? bit : 0);
    listener->faults->frames[kind] = frame;
    /* What follows the semicolon is advice for the command line. */
    int length = (int)strcspn(message, ";");
    bool has_frames = asset_frame_count(listener->asset) > 1;
    note_fault(listener->faults, kind,
               allocate_format("%s%s%.*s",
                               has_frames ? asset_frame_label(listener->asset, frame).text : "",
                               has_frames ? ": " : "", length, message));
}

static void find_faults(Review *review, const Scene *scene, const Sprite *sprite, Faults *faults) {
    Failure why = {0};
    if (scene_exclusion(scene, sprite->path)) {
        return;
    }
    const Sprite *rival = scene_name_rival(scene, sprite);
    if (rival && !scene_exclusion(scene, rival->path)) {
        note_fault(faults, FAULT_CLASH,
                   allocate_format("another file is named \"%s\" too; rename or remove one sprite",
                                   rival->name));
    }
    if (sprite_is_missing(scene, sprite, &why)) {
        note_fault(faults, FAULT_MISSING, allocate_text(why.text));
        return;
    }
    Listener listener = {faults, scene_look(scene, sprite->id)->asset};
    if (sprite_lost_hitbox(sprite, listener.asset, &why)) {
        note_fault(faults, FAULT_HITBOX, allocate_text(why.text));
    }
    if (sprite_has_drifted(sprite, scene_look(scene, sprite->id)->asset, &why)) {
        note_fault(faults, FAULT_FRAMES, allocate_text(why.text));
    }
    LintOptions options = {.max_speck = DEFAULT_MAX_SPECK,
                           .max_jump = DEFAULT_MAX_JUMP,
                           .report = note_finding,
                           .user = &listener};
    Sprite strict = *sprite;
    strict.accepted = 0;
    Table linted = {0};
    sprite_lint(scene, &strict, scene_look(scene, sprite->id)->asset, false, &options, &linted,
                &why);
    review->is_stopped = why.cancelled;
    table_free(&linted);
}

/* A mask's serial stands for its file, its recipe and its frame. */
static uint64_t stamp_of(const Scene *scene, const Sprite *sprite) {
    const SpriteLook *look = scene_look(scene, sprite->id);
    bool is_whole = scene_path_in_folders(scene, sprite->path) != NULL;
    const BakedMask *pixels = asset_mask(look->asset, is_whole ? 0 : sprite->frame, NULL);
    uint64_t stamp = hash_mix(hash_mix(is_whole, pixels ? pixels->serial : 0), sprite->collider);
    const char *problem = scene_problem(scene, sprite->id);
    stamp = hash_text(hash_mix(stamp, (uintptr_t)sprite->tag), problem ? problem : "");
    stamp = hash_mix(hash_mix(stamp, (uintptr_t)sprite->hitbox), (uintptr_t)sprite->art_hitboxes);
    stamp = hash_mix(hash_mix(stamp, (uintptr_t)scene_likely_path(scene, sprite->id)),
                     scene_exclusion(scene, sprite->path) != NULL);
    stamp = hash_mix(stamp, (uintptr_t)sprite->art_frames);
    return hash_mix(hash_mix(stamp, sprite->frame >= asset_frame_count(look->asset)),
                    (uintptr_t)scene_name_rival(scene, sprite));
}

bool review_work(Review *review, const Document *document, double seconds) {
    if (!review_has_work(review, document)) {
        return false;
    }
    const Scene *scene = document->scene;
    uint64_t before = review->revision;
    if (review->opened != document->opened) {
        review_free(review);
        review->opened = document->opened;
    }
    if (review->stamp != document->history.revision) {
        review->stamp = document->history.revision;
        review->next = 0;
    }
    double end = system_seconds() + seconds;
    while (review->next < scene_count(scene) && !review->is_stopped && system_seconds() < end) {
        const Sprite *sprite = scene_sprite_at(scene, review->next++);
        review->sprites =
            allocate_room(review->sprites, &review->capacity, sprite->id + 1, sizeof(Faults));
        Faults *faults = &review->sprites[sprite->id];
        uint64_t stamp = stamp_of(scene, sprite);
        if (faults->stamp != stamp) {
            bool had_any = faults->kinds != 0;
            clear_faults(faults);
            find_faults(review, scene, sprite, faults);
            faults->stamp = stamp;
            review->has_news |= had_any || faults->kinds;
        }
    }
    bool is_done = !review_has_work(review, document);
    if (review->has_news && (is_done || system_seconds() >= review->next_news)) {
        review->has_news = false;
        review->next_news = system_seconds() + NEWS_SECONDS;
        review->revision++;
    }
    return review->revision != before;
}

unsigned review_kinds(const Review *review, const Sprite *sprite, Standing standing) {
    const Faults *faults =
        sprite->id < review->capacity ? &review->sprites[sprite->id] : &(Faults){0};
    if (standing == STANDING_ACCEPTED) {
        return faults->kinds & sprite->accepted;
    }
    return faults->kinds & ~sprite->accepted &
           (standing == STANDING_HINT ? faults->hints : ~faults->hints);
}

const char *review_message(const Review *review, SpriteId id, unsigned kind) {
    return id < review->capacity && review->sprites[id].messages[kind]
               ? review->sprites[id].messages[kind]
               : "";
}

int32_t review_frame(const Review *review, SpriteId id, unsigned kinds) {
    for (unsigned kind = 0; kind < LINT_COUNT && id < review->capacity; kind++) {
        if ((review->sprites[id].kinds & kinds) >> kind & 1) {
            return review->sprites[id].frames[kind];
        }
    }
    return -1;
}
