#include "scene/expectation.h"

#include "scene/scene_edit.h"
#include "scene/scene_state.h"
#include "support/allocate.h"
#include "support/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const Expectation *scene_expectations(const Scene *scene, size_t *count) {
    *count = scene->expectations.count;
    return scene->expectations.items;
}

Expectation expectation_from(Expectation expectation, SpriteId id) {
    Expectation turned = {expectation.b,  expectation.a,      expectation.kind,
                          expectation.id, expectation.b_side, expectation.a_side};
    return expectation.b == id ? turned : expectation;
}

Expectation expectation_question(Expectation expectation) {
    expectation.kind = EXPECT_NOTHING;
    expectation.id = 0;
    return expectation_from(expectation,
                            expectation.a < expectation.b ? expectation.a : expectation.b);
}

static const char *tested_hitbox(const Scene *scene, SpriteId id) {
    const Slot *slot = scene_slot(scene, id);
    return slot ? slot->sprite.hitbox : NULL;
}

Expectation scene_expectation_of(const Scene *scene, SpriteId a, SpriteId b) {
    Expectation wanted = {.a = a,
                          .b = b,
                          .a_side.hitbox = tested_hitbox(scene, a),
                          .b_side.hitbox = tested_hitbox(scene, b)};
    for (size_t i = 0; i < scene->expectations.count; i++) {
        Expectation item = expectation_from(scene->expectations.items[i], a);
        if (item.a == a && item.b == b && item.a_side.hitbox == wanted.a_side.hitbox &&
            item.b_side.hitbox == wanted.b_side.hitbox) {
            return item;
        }
    }
    return wanted;
}

void expectations_prune(Scene *scene) {
    ExpectationList *list = &scene->expectations;
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        Expectation item = list->items[i];
        if (item.kind != EXPECT_NOTHING && scene_slot(scene, item.a) && scene_slot(scene, item.b)) {
            list->items[kept++] = item;
        } else {
            remember_expectations(scene);
        }
    }
    list->count = kept;
}

static ExpectSide keep_side(Scene *scene, ExpectSide side) {
    side.hitbox = store_text(scene->store, side.hitbox);
    side.frames = store_list(scene->store, side.frames, side.frame_count, sizeof *side.frames);
    return side;
}

void scene_put_expectation(Scene *scene, Expectation expectation) {
    if (expectation.a == expectation.b) {
        return;
    }
    remember_expectations(scene);
    expectation.a_side = keep_side(scene, expectation.a_side);
    expectation.b_side = keep_side(scene, expectation.b_side);
    Expectation question = expectation_question(expectation);
    bool is_there = false;
    for (size_t i = 0; i < scene->expectations.count; i++) {
        Expectation *item = &scene->expectations.items[i];
        Expectation asked = expectation_question(*item);
        if (item->id == expectation.id) {
            *item = expectation_from(expectation, item->a);
            is_there = true;
        } else if (memcmp(&asked, &question, sizeof asked) == 0) {
            item->kind = EXPECT_NOTHING;
        }
    }
    if (!is_there) {
        expectation.id = ++scene->last_expectation;
        expectations_append(&scene->expectations, expectation);
    }
    expectations_prune(scene);
}

void expectations_rename_hitbox(Scene *scene, SpriteId id, const char *name, const char *new_name) {
    for (size_t i = 0; i < scene->expectations.count;) {
        Expectation item = expectation_from(scene->expectations.items[i++], id);
        if (item.a == id && text_equal(item.a_side.hitbox, name) && !text_equal(name, new_name)) {
            item.a_side.hitbox = new_name;
            item.kind = new_name ? item.kind : EXPECT_NOTHING;
            scene_put_expectation(scene, item);
            i = 0; /* the list may be shorter */
        }
    }
}

/* One sprite's colliders, for each step of its tag. */
typedef struct {
    const Slot *slot;
    const char *hitbox;
    Tag tag;
    hmk_shape *shapes;
} Steps;

typedef struct {
    char text[560];
} StepName;

static bool choose_steps(const Sprite *sprite, const Asset *asset, ExpectSide side, Tag *out,
                         Failure *why) {
    if (side.frame_count == 0) {
        *out = asset_tag(asset, sprite->tag);
        return !sprite->tag || out->name ||
               FAIL(why, asset_path(asset), "no tag is named \"%s\"", sprite->tag);
    }
    for (size_t i = 0; i < side.frame_count; i++) {
        if (side.frames[i] >= asset_frame_count(asset)) {
            return FAIL(why, asset_path(asset), "it has no frame %d", side.frames[i]);
        }
    }
    int32_t length = (int32_t)side.frame_count;
    *out = (Tag){.length = length, .list = side.frames, .last = length - 1};
    return true;
}

static bool gather_steps(const Scene *scene, SpriteId id, ExpectSide side, Steps *out,
                         Failure *why) {
    const Slot *slot = scene_slot(scene, id);
    if (!slot) {
        return FAIL(why, NULL, "one of its sprites has been removed");
    }
    if (slot->look.problem) {
        return FAIL(why, NULL, "%s", slot->look.problem);
    }
    *out = (Steps){.slot = slot, .hitbox = side.hitbox};
    if (side.hitbox && !asset_knows_hitbox(slot->look.asset, side.hitbox)) {
        return asset_refuse_hitbox(slot->look.asset, side.hitbox, why);
    }
    Asset *asset = asset_for_hitbox(slot->look.asset, side.hitbox);
    if (!choose_steps(&slot->sprite, asset, side, &out->tag, why)) {
        return false;
    }
    out->shapes = allocate((size_t)out->tag.length, sizeof(hmk_shape));
    bool fine = asset_check_frames(asset, &out->tag, why);
    for (int32_t step = 0; step < out->tag.length && fine; step++) {
        fine =
            progress_report(asset_progress(asset), "Testing frames", step, out->tag.length, why) &&
            asset_shape(asset, tag_frame(&out->tag, step),
                        sprite_collider(&slot->sprite, side.hitbox), &out->shapes[step], why);
    }
    return fine;
}

static StepName step_name(const Steps *steps, int32_t step) {
    const Asset *asset = steps->slot->look.asset;
    StepName name;
    size_t used = 0;
    if (steps->hitbox) {
        used =
            (size_t)snprintf(name.text, sizeof name.text, "hitbox \"%.100s\" of ", steps->hitbox);
    }
    used += (size_t)snprintf(name.text + used, sizeof name.text - used, "\"%.200s\"",
                             steps->slot->sprite.name);
    if (step >= 0 && asset_frame_count(asset) > 1) {
        snprintf(name.text + used, sizeof name.text - used, " in %s",
                 asset_frame_label(asset, tag_frame(&steps->tag, step)).text);
    }
    return name;
}

static bool steps_meet_kind(const Steps *a, const Steps *b, ExpectKind kind, Failure *why) {
    hmk_vec a_at = a->slot->sprite.at;
    hmk_vec b_at = b->slot->sprite.at;
    for (int32_t i = 0; i < a->tag.length; i++) {
        if (!progress_report(asset_progress(a->slot->look.asset), "Testing frames", i,
                             a->tag.length, why)) {
            return false;
        }
        for (int32_t j = 0; j < b->tag.length; j++) {
            bool hit = hmk_shape_overlaps(a->shapes[i], a_at, b->shapes[j], b_at);
            if (hit && kind == EXPECT_SOMETIMES) {
                return true;
            }
            if (hit && kind == EXPECT_NEVER) {
                int64_t count = hmk_shape_overlap_count(a->shapes[i], a_at, b->shapes[j], b_at);
                return FAIL(why, NULL, "%s overlaps %s by %s px, and never should",
                            step_name(a, i).text, step_name(b, j).text, number_grouped(count).text);
            }
            if (!hit && kind == EXPECT_ALWAYS) {
                return FAIL(why, NULL, "%s misses %s, and should always overlap it",
                            step_name(a, i).text, step_name(b, j).text);
            }
        }
    }
    return kind != EXPECT_SOMETIMES ||
           FAIL(why, NULL, "%s misses %s in every frame, and should overlap it in one",
                step_name(a, -1).text, step_name(b, -1).text);
}

bool expectation_holds(Scene *scene, Expectation expectation, Failure *why) {
    Steps a = {0};
    Steps b = {0};
    bool ready = gather_steps(scene, expectation.a, expectation.a_side, &a, why) &&
                 gather_steps(scene, expectation.b, expectation.b_side, &b, why);
    if (!ready) {
        failure_explain(why, NULL, "an expectation cannot be tested");
    }
    bool holds = ready && steps_meet_kind(&a, &b, expectation.kind, why);
    free(a.shapes);
    free(b.shapes);
    return holds;
}

void frames_to_text(ExpectSide side, char *text, size_t size) {
    snprintf(text, size, "%s", side.frame_count == 0 ? "all" : "");
    for (size_t i = 0, last = 0; i < side.frame_count; i = last + 1) {
        last = i;
        while (last + 1 < side.frame_count && side.frames[last + 1] == side.frames[last] + 1) {
            last++;
        }
        last = last > i + 1 ? last : i;
        size_t used = strlen(text);
        snprintf(text + used, size - used, "%s%d", i > 0 ? ", " : "", side.frames[i]);
        used = strlen(text);
        if (last > i) {
            snprintf(text + used, size - used, "-%d", side.frames[last]);
        }
    }
}

/* Moves past it, and the spaces after it. -1 if there is none below the limit. */
static int32_t take_frame(const char **text, int32_t limit) {
    size_t digits = strspn(*text, "0123456789");
    double frame = 0;
    bool is_frame = digits > 0 && number_parse(*text, digits, &frame) && frame < limit;
    *text += digits + strspn(*text + digits, " ");
    return is_frame ? (int32_t)frame : -1;
}

int32_t *frames_from_text(const char *text, int32_t limit, size_t *count, Failure *failure) {
    int32_t *frames = allocate((size_t)limit, sizeof *frames);
    text = text_equal_ignoring_case(text, "all") ? "" : text;
    while (*(text += strspn(text, ", "))) {
        int32_t first = take_frame(&text, limit);
        int32_t last = first;
        if (*text == '-') {
            text += 1 + strspn(text + 1, " ");
            last = take_frame(&text, limit);
        }
        if (first < 0 || last < first) {
            failure_set(failure, NULL, "Give frames from 0 to %d, such as 2, 3 or 4-7; or all",
                        limit - 1);
            free(frames);
            return NULL;
        }
        for (int32_t frame = first; frame <= last; frame++) {
            frames[frame] = 1;
        }
    }
    *count = 0;
    for (int32_t frame = 0; frame < limit; frame++) {
        if (frames[frame]) {
            frames[(*count)++] = frame;
        }
    }
    return frames;
}
