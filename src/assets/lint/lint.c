#include "assets/lint/lint.h"

#include "assets/bake/bake.h"
#include "assets/bake/hitboxes.h"
#include "assets/lint/advice.h"
#include "support/allocate.h"
#include "support/text.h"

#include <stdio.h>
#include <stdlib.h>

const char *const lint_names[] = {"empty", "solid", "specks", "feet", NULL};
const char *const level_names[] = {"hint", "warning", "error", NULL};
const char *const lint_summaries[] = {"the mask is empty", "the mask is fully solid",
                                      "there are stray specks", "the feet jump"};

/* What is known of each frame, so that tags which share frames say nothing twice. */
typedef struct {
    bool is_linted, has_jumped;
    hmk_rect bounds;
} FrameState;

typedef struct {
    Asset *asset;
    const LintOptions *options;
    FrameState *frames;
} Linter;

static hmk_vec first_pixel(const hmk_mask *mask) {
    hmk_rect bounds = hmk_mask_bounds(mask);
    hmk_vec pixel = {bounds.x, bounds.y};
    while (!hmk_mask_get(mask, pixel)) {
        pixel.x++;
    }
    return pixel;
}

/* A sprite that is nothing but small parts, as a spark is, has no body for them to stray from. */
static hmk_status lint_specks(const Linter *linter, int32_t frame, const hmk_mask *mask) {
    const LintOptions *options = linter->options;
    hmk_mask *body = NULL;
    hmk_mask *specks = NULL;
    hmk_status status = hmk_mask_copy(mask, &body);
    if (status == HMK_OK) {
        status = hmk_mask_remove_specks(body, options->max_speck);
    }
    if (status == HMK_OK && hmk_mask_count(body) > 0 &&
        hmk_mask_count(body) < hmk_mask_count(mask)) {
        status = hmk_mask_copy(mask, &specks);
    }
    if (specks) {
        hmk_mask_erase(specks, (hmk_vec){0, 0}, hmk_mask_shape(body), (hmk_vec){0, 0});
        hmk_vec pixel = first_pixel(specks);
        char message[160];
        snprintf(message, sizeof message,
                 "%s px in stray specks, the lowest at %d,%d; try --specks %d",
                 number_grouped(hmk_mask_count(specks)).text, pixel.x, pixel.y, options->max_speck);
        options->report(LINT_SPECKS, LEVEL_WARNING, frame, message, options->user);
    }
    hmk_mask_destroy(specks);
    hmk_mask_destroy(body);
    return status;
}

static bool lint_frame(const Linter *linter, int32_t frame, Failure *failure) {
    const LintOptions *options = linter->options;
    const BakedMask *pixels = asset_mask(linter->asset, frame, failure);
    if (!pixels) {
        return false;
    }
    linter->frames[frame] =
        (FrameState){.is_linted = true, .bounds = hmk_mask_bounds(pixels->mask)};
    Advice advice = asset_advice(linter->asset, frame);
    LintKind kind = advice.kind == ADVICE_EMPTY ? LINT_EMPTY : LINT_SOLID;
    if (advice.kind != ADVICE_NONE && !options->ignores[kind]) {
        char message[ADVICE_LINE_SIZE];
        advice_to_line(&advice, message, sizeof message);
        options->report(kind, LEVEL_WARNING, frame, message, options->user);
    }
    return options->ignores[LINT_SPECKS] ||
           asset_accept(linter->asset, lint_specks(linter, frame, pixels->mask), failure);
}

static void lint_feet(const Linter *linter, const Tag *tag) {
    for (int32_t step = 1; step < tag->length; step++) {
        int32_t earlier = tag_frame(tag, step - 1);
        int32_t frame = tag_frame(tag, step);
        const FrameState *before = &linter->frames[earlier];
        FrameState *now = &linter->frames[frame];
        int32_t rise = now->bounds.y - before->bounds.y;
        if (before->bounds.w == 0 || now->bounds.w == 0 || now->has_jumped ||
            abs(rise) <= linter->options->max_jump) {
            continue;
        }
        now->has_jumped = true;
        char message[320];
        snprintf(message, sizeof message, "the feet jump %d px %s from %s", abs(rise),
                 rise > 0 ? "up" : "down", asset_frame_label(linter->asset, earlier).text);
        linter->options->report(LINT_FEET, LEVEL_WARNING, frame, message, linter->options->user);
    }
}

/* Frames of many sizes without tags are an atlas of unrelated things, not an animation. */
static bool frames_have_one_size(const Asset *asset) {
    hmk_rect first = asset_frame_info(asset, 0).extent;
    for (int32_t i = 1; i < asset_frame_count(asset); i++) {
        hmk_rect extent = asset_frame_info(asset, i).extent;
        if (extent.w != first.w || extent.h != first.h) {
            return false;
        }
    }
    return true;
}

bool asset_lint(Asset *asset, const Tag *chosen, const LintOptions *options, Failure *failure) {
    /* A hitbox is meant to fill its rectangle, to come and go, and to leave the ground. */
    LintOptions own = *options;
    if (asset_is_hitbox(asset)) {
        own.ignores[LINT_EMPTY] = own.ignores[LINT_SOLID] = own.ignores[LINT_FEET] = true;
    }
    Tag all = chosen ? *chosen : asset_tag(asset, NULL);
    all.length = asset_recipe(asset)->combine == COMBINE_NONE ? all.length : 1;
    Linter linter = {asset, &own, allocate((size_t)asset_frame_count(asset), sizeof(FrameState))};
    bool fine = all.length == 1 || asset_check_frames(asset, &all, failure);
    for (int32_t step = 0; step < all.length && fine; step++) {
        int32_t frame = tag_frame(&all, step);
        fine =
            progress_report(asset_progress(asset), "Checking frames", step, all.length, failure) &&
            (linter.frames[frame].is_linted || lint_frame(&linter, frame, failure));
    }
    size_t count = 0;
    const Tag *tags = asset_tags(asset, &count);
    if (chosen || (count == 0 && frames_have_one_size(asset))) {
        tags = &all;
        count = 1;
    }
    for (size_t i = 0; i < count && fine && !own.ignores[LINT_FEET]; i++) {
        lint_feet(&linter, &tags[i]);
    }
    free(linter.frames);
    return fine;
}
