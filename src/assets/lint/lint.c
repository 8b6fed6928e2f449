#include "assets/lint/lint.h"

#include "assets/bake/bake.h"
#include "assets/bake/hitboxes.h"
#include "assets/lint/advice.h"
#include "assets/lint/evidence.h"
#include "support/allocate.h"
#include "support/text.h"

#include <stdio.h>
#include <stdlib.h>

const char *const lint_names[] = {"empty", "solid", "specks", "feet", NULL};
const char *const level_names[] = {"hint", "warning", "error", NULL};
const char *const lint_summaries[] = {"the mask is empty", "the mask is fully solid",
                                      "there are stray specks", "the feet jump"};

/* How many frames before and after a speck are searched for others like it. */
#define SPARK_REACH 2

typedef struct {
    bool are_known;
    int64_t pixels;
    hmk_vec lowest;
} Specks;

/* What is known of each frame, so that tags which share frames say nothing twice. */
typedef struct {
    bool is_linted, has_jumped;
    hmk_rect bounds;
    Specks specks;
} FrameState;

typedef struct {
    Asset *asset;
    const LintOptions *options;
    FrameState *frames;
    bool has_sought_mask, has_any_mask; /* in all the frames, whichever are checked */
} Linter;

static hmk_vec first_pixel(const hmk_mask *mask) {
    hmk_rect bounds = hmk_mask_bounds(mask);
    hmk_vec pixel = {bounds.x, bounds.y};
    while (!hmk_mask_get(mask, pixel)) {
        pixel.x++;
    }
    return pixel;
}

static FindingLevel level_of(bool has_evidence) {
    return has_evidence ? LEVEL_WARNING : LEVEL_HINT;
}

static hmk_status find_specks(const Linter *linter, const hmk_mask *mask, Specks *out) {
    hmk_mask *body = NULL;
    hmk_mask *specks = NULL;
    hmk_status status = split_off_specks(mask, linter->options->max_speck, &body, &specks);
    if (specks) {
        out->pixels = hmk_mask_count(specks);
        out->lowest = first_pixel(specks);
    }
    out->are_known = status == HMK_OK;
    hmk_mask_destroy(specks);
    hmk_mask_destroy(body);
    return status;
}

/* They are found once for each frame, since its neighbours ask too. NULL if that fails. */
static const Specks *specks_of(const Linter *linter, int32_t frame, Failure *failure) {
    Specks *specks = &linter->frames[frame].specks;
    if (specks->are_known) {
        return specks;
    }
    const BakedMask *baked = asset_mask(linter->asset, frame, failure);
    bool fine =
        baked && asset_accept(linter->asset, find_specks(linter, baked->mask, specks), failure);
    return fine ? specks : NULL;
}

/* Sparks fly: the frames nearby have specks too, but in other places. A stray is in one frame, or
 * was copied from frame to frame where it lay. */
static bool specks_fly(const Linter *linter, int32_t frame) {
    hmk_vec here = linter->frames[frame].specks.lowest;
    int elsewhere = 0;
    for (int32_t near = frame - SPARK_REACH; near <= frame + SPARK_REACH; near++) {
        bool exists = near >= 0 && near < asset_frame_count(linter->asset);
        const Specks *other = exists ? specks_of(linter, near, NULL) : NULL;
        elsewhere +=
            other && other->pixels > 0 && (other->lowest.x != here.x || other->lowest.y != here.y);
    }
    return elsewhere >= 2;
}

static bool lint_specks(const Linter *linter, int32_t frame, Failure *failure) {
    const LintOptions *options = linter->options;
    const Specks *specks = specks_of(linter, frame, failure);
    if (specks && specks->pixels > 0) {
        char message[160];
        snprintf(message, sizeof message,
                 "%s px in stray specks, the lowest at %d,%d; try --specks %d",
                 number_grouped(specks->pixels).text, specks->lowest.x, specks->lowest.y,
                 options->max_speck);
        bool is_stray = !asset_is_map(linter->asset) &&
                        has_stray_pixel(linter->asset, frame, options->max_speck) &&
                        !specks_fly(linter, frame);
        options->report(LINT_SPECKS, level_of(is_stray), frame, message, options->user);
    }
    return specks != NULL;
}

static bool has_mask(Asset *asset, int32_t frame) {
    const BakedMask *baked = asset_mask(asset, frame, NULL);
    return baked && hmk_mask_count(baked->mask) > 0;
}

static bool any_frame_has_mask(Linter *linter) {
    if (!linter->has_sought_mask) {
        linter->has_sought_mask = true;
        for (int32_t i = 0; i < asset_frame_count(linter->asset) && !linter->has_any_mask; i++) {
            linter->has_any_mask = has_mask(linter->asset, i);
        }
    }
    return linter->has_any_mask;
}

/* A faint frame of a fade has a neighbour that is fainter or bolder than itself. One that is alone
 * between two frames with masks is a hole in the animation instead. */
static bool is_in_a_fade(Asset *asset, int32_t frame, int alpha) {
    int with_masks = 0;
    bool changes = false;
    for (int32_t near = frame - 1; near <= frame + 1; near += 2) {
        if (near >= 0 && near < asset_frame_count(asset)) {
            bool is_solid = has_mask(asset, near);
            with_masks += is_solid;
            changes |= is_solid || asset_advice(asset, near).highest_alpha != alpha;
        }
    }
    return changes && with_masks < 2;
}

/* An empty mask is a fault where there is art to be seen, or where the recipe left nothing at all.
 * A frame with no pixels is blank on purpose, as the spare cells of a grid are. */
static bool art_is_lost(Linter *linter, int32_t frame, const Advice *advice) {
    Asset *asset = linter->asset;
    const Recipe *recipe = asset_recipe(asset);
    int alpha = advice->highest_alpha;
    if (alpha == 0) {
        bool is_chosen = asset_is_map(asset) || recipe->layers || recipe->mask_image;
        return !recipe_equal(&advice->fixed, recipe) || (is_chosen && !any_frame_has_mask(linter));
    }
    if (alpha < recipe->alpha && is_named_as_decoration(asset)) {
        return false;
    }
    bool may_be_meant = alpha < recipe->alpha ? is_in_a_fade(asset, frame, alpha)
                                              : advice->fixed.key_mode != recipe->key_mode;
    return !may_be_meant || !any_frame_has_mask(linter);
}

static void lint_coverage(Linter *linter, int32_t frame) {
    const LintOptions *options = linter->options;
    Advice advice = asset_advice(linter->asset, frame);
    LintKind kind = lint_kind_of(advice.kind);
    if (advice.kind == ADVICE_NONE || options->ignores[kind]) {
        return;
    }
    bool is_fault = kind == LINT_EMPTY
                        ? art_is_lost(linter, frame, &advice)
                        : advice.is_opaque_art && has_forgotten_background(linter->asset, frame);
    char message[ADVICE_LINE_SIZE];
    advice_to_line(&advice, message, sizeof message);
    options->report(kind, level_of(is_fault), frame, message, options->user);
}

static bool lint_frame(Linter *linter, int32_t frame, Failure *failure) {
    const BakedMask *pixels = asset_mask(linter->asset, frame, failure);
    if (!pixels) {
        return false;
    }
    linter->frames[frame].is_linted = true;
    linter->frames[frame].bounds = hmk_mask_bounds(pixels->mask);
    lint_coverage(linter, frame);
    return linter->options->ignores[LINT_SPECKS] || lint_specks(linter, frame, failure);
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
        bool jitters = feet_jitter(linter->asset, tag, step, linter->options->max_jump);
        linter->options->report(LINT_FEET, level_of(jitters), frame, message,
                                linter->options->user);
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
    Linter linter = {.asset = asset,
                     .options = &own,
                     .frames = allocate((size_t)asset_frame_count(asset), sizeof(FrameState))};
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
