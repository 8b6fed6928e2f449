#include "scene/expectation.h"

#include "scene/scene_edit.h"
#include "scene/scene_state.h"
#include "support/allocate.h"
#include "support/text.h"

#include <stdio.h>
#include <stdlib.h>

const Expectation *scene_expectations(const Scene *scene, size_t *count) {
    *count = scene->expectations.count;
    return scene->expectations.items;
}

static Expectation *find_pair(const ExpectationList *list, SpriteId a, SpriteId b) {
    for (size_t i = 0; i < list->count; i++) {
        Expectation *item = &list->items[i];
        if ((item->a == a && item->b == b) || (item->a == b && item->b == a)) {
            return item;
        }
    }
    return NULL;
}

ExpectKind scene_expected(const Scene *scene, SpriteId a, SpriteId b) {
    const Expectation *item = find_pair(&scene->expectations, a, b);
    return item ? item->kind : EXPECT_NOTHING;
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

void scene_expect(Scene *scene, SpriteId a, SpriteId b, ExpectKind kind) {
    if (a == b) {
        return;
    }
    remember_expectations(scene);
    Expectation *item = find_pair(&scene->expectations, a, b);
    if (item) {
        item->kind = kind;
    } else {
        expectations_append(&scene->expectations, (Expectation){a, b, kind});
    }
    expectations_prune(scene);
}

/* One sprite's colliders, for each step of its tag. */
typedef struct {
    const Slot *slot;
    Tag tag;
    hmk_shape *shapes;
} Steps;

typedef struct {
    char text[480];
} StepName;

static bool gather_steps(const Scene *scene, SpriteId id, Steps *out, Failure *why) {
    const Slot *slot = scene_slot(scene, id);
    if (!slot) {
        return FAIL(why, NULL, "one of its sprites has been removed");
    }
    if (slot->look.problem) {
        return FAIL(why, NULL, "%s", slot->look.problem);
    }
    Asset *asset = slot->look.asset;
    *out = (Steps){.slot = slot, .tag = asset_tag(asset, slot->sprite.tag)};
    if (slot->sprite.tag && !out->tag.name) {
        return FAIL(why, asset_path(asset), "no tag is named \"%s\"", slot->sprite.tag);
    }
    out->shapes = allocate((size_t)out->tag.length, sizeof(hmk_shape));
    bool fine = asset_check_frames(asset, &out->tag, why);
    for (int32_t step = 0; step < out->tag.length && fine; step++) {
        fine =
            progress_report(asset_progress(asset), "Testing frames", step, out->tag.length, why) &&
            asset_shape(asset, tag_frame(&out->tag, step), slot->sprite.collider,
                        &out->shapes[step], why);
    }
    return fine;
}

static StepName step_name(const Steps *steps, int32_t step) {
    const Asset *asset = steps->slot->look.asset;
    StepName name;
    size_t used =
        (size_t)snprintf(name.text, sizeof name.text, "\"%.200s\"", steps->slot->sprite.name);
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
    bool ready =
        gather_steps(scene, expectation.a, &a, why) && gather_steps(scene, expectation.b, &b, why);
    if (!ready) {
        failure_explain(why, NULL, "an expectation cannot be tested");
    }
    bool holds = ready && steps_meet_kind(&a, &b, expectation.kind, why);
    free(a.shapes);
    free(b.shapes);
    return holds;
}
