#include "scene/scene_private.h"

#include "support/allocate.h"
#include "support/progress.h"
#include "support/text.h"

#include <stdio.h>
#include <stdlib.h>

const char *const expect_names[] = {"nothing", "never", "always", "sometimes", NULL};

const Expectation *scene_expectations(const Scene *scene, size_t *count) {
    *count = scene->expectations.count;
    return scene->expectations.items;
}

void expectations_append(ExpectationList *list, Expectation expectation) {
    list->items = allocate_room(list->items, &list->capacity, list->count + 1, sizeof expectation);
    list->items[list->count++] = expectation;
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
} Poses;

typedef struct {
    char text[480];
} PoseName;

static bool gather_poses(const Scene *scene, SpriteId id, Poses *out, Failure *why) {
    const Slot *slot = scene_slot(scene, id);
    if (!slot) {
        return FAIL(why, NULL, "one of its sprites has been removed");
    }
    if (slot->look.problem) {
        return FAIL(why, NULL, "%s", slot->look.problem);
    }
    Asset *asset = slot->look.asset;
    *out = (Poses){.slot = slot, .tag = asset_tag(asset, slot->sprite.tag)};
    if (slot->sprite.tag && !out->tag.name) {
        return FAIL(why, asset_path(asset), "no tag is named \"%s\"", slot->sprite.tag);
    }
    out->shapes = allocate((size_t)out->tag.length, sizeof(hmk_shape));
    bool fine = asset_check_all_frames(asset, why);
    for (int32_t step = 0; step < out->tag.length && fine; step++) {
        fine =
            progress_report(asset_progress(asset), "Testing frames", step, out->tag.length, why) &&
            asset_shape(asset, tag_frame(&out->tag, step), slot->sprite.collider,
                        &out->shapes[step], why);
    }
    return fine;
}

static PoseName pose_name(const Poses *poses, int32_t step) {
    const Asset *asset = poses->slot->look.asset;
    PoseName name;
    size_t used =
        (size_t)snprintf(name.text, sizeof name.text, "\"%.200s\"", poses->slot->sprite.name);
    if (step >= 0 && asset_frame_count(asset) > 1) {
        snprintf(name.text + used, sizeof name.text - used, " in %s",
                 asset_frame_label(asset, tag_frame(&poses->tag, step)).text);
    }
    return name;
}

static bool poses_meet_kind(const Poses *a, const Poses *b, ExpectKind kind, Failure *why) {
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
                            pose_name(a, i).text, pose_name(b, j).text, number_grouped(count).text);
            }
            if (!hit && kind == EXPECT_ALWAYS) {
                return FAIL(why, NULL, "%s misses %s, and should always overlap it",
                            pose_name(a, i).text, pose_name(b, j).text);
            }
        }
    }
    return kind != EXPECT_SOMETIMES ||
           FAIL(why, NULL, "%s misses %s in every frame, and should overlap it in one",
                pose_name(a, -1).text, pose_name(b, -1).text);
}

bool expectation_holds(Scene *scene, Expectation expectation, Failure *why) {
    Poses a = {0};
    Poses b = {0};
    bool ready =
        gather_poses(scene, expectation.a, &a, why) && gather_poses(scene, expectation.b, &b, why);
    if (!ready) {
        failure_explain(why, NULL, "an expectation cannot be tested");
    }
    bool holds = ready && poses_meet_kind(&a, &b, expectation.kind, why);
    free(a.shapes);
    free(b.shapes);
    return holds;
}
