#include "editor/session/export_plan.h"

#include "editor/document/transform.h"
#include "scene/folders/followed.h"
#include "scene/folders/scene_findings.h"
#include "scene/frame_drift.h"
#include "support/allocate.h"

#include <stdlib.h>

/* What is gathered from all the sprites, to be said in one line each. */
typedef struct {
    NameList hidden, excluded;
    ExportContents lost; /* what the chosen form has no room for */
} Remarks;

void export_plan_free(ExportPlan *plan) {
    free(plan->transformed);
    notes_free(&plan->warnings);
    *plan = (ExportPlan){0};
}

/* Such as "6 frames, 1 tag and 2 hitboxes". Empty for nothing. */
static UiLine in_words(ExportContents contents) {
    const int64_t counts[] = {contents.frames, contents.tags, contents.hitboxes, contents.objects};
    static const char *const nouns[][2] = {
        {"frame", "frames"}, {"tag", "tags"}, {"hitbox", "hitboxes"}, {"object", "objects"}};
    UiLine line = {""};
    const char *joint = "";
    for (size_t i = sizeof counts / sizeof counts[0]; i-- > 0;) {
        if (counts[i] > 0) {
            line = ui_line("%s%s%s", ui_counted(counts[i], nouns[i][0], nouns[i][1]).text, joint,
                           line.text);
            joint = *joint ? ", " : " and ";
        }
    }
    return line;
}

static int64_t objects_on(const Asset *asset, Tag frames) {
    int64_t total = 0;
    for (int32_t step = 0; step < frames.length; step++) {
        size_t count = 0;
        asset_objects(asset, tag_frame(&frames, step), &count);
        total += (int64_t)count;
    }
    return total;
}

static int64_t hitboxes_on(Asset *asset, Tag frames) {
    int64_t total = 0;
    for (size_t i = 0, count = asset_hitbox_count(asset); i < count; i++) {
        Asset *view = asset_for_hitbox(asset, asset_hitbox_info(asset, i).name);
        bool is_there = false;
        for (int32_t step = 0; step < frames.length && !is_there; step++) {
            is_there = hitbox_extent(view, tag_frame(&frames, step), &(hmk_rect){0});
        }
        total += is_there;
    }
    return total;
}

/* A tag can show a frame more than once. */
static int64_t frames_not_in(const Asset *asset, Tag frames) {
    int64_t count = asset_frame_count(asset);
    bool *is_in = allocate((size_t)count, sizeof *is_in);
    for (int32_t step = 0; step < frames.length; step++) {
        int32_t frame = (int32_t)ui_min(tag_frame(&frames, step), asset_frame_count(asset) - 1);
        count -= !is_in[frame];
        is_in[frame] = true;
    }
    free(is_in);
    return count;
}

static ExportContents contents_written(Asset *asset, const ExportOptions *options) {
    Tag frames = export_frames(asset, options);
    ExportRoom room = export_room(asset, options);
    ExportContents contents = {.frames = frames.length};
    bool takes_all = pack_takes_many(asset, options) && !frames.name;
    if (room.tags) {
        size_t tags = 0;
        asset_tags(asset, &tags);
        contents.tags = takes_all ? (int64_t)tags : frames.name != NULL;
    }
    /* An atlas can have thousands of hitboxes, so with all its frames they are simply counted. */
    if (room.hitboxes) {
        contents.hitboxes =
            takes_all ? (int64_t)asset_hitbox_count(asset) : hitboxes_on(asset, frames);
    }
    contents.objects = room.objects ? objects_on(asset, frames) : 0;
    return contents;
}

static void count_contents(ExportPlan *plan, Remarks *remarks, Asset *asset,
                           const ExportOptions *options) {
    ExportContents all =
        contents_written(asset, &(ExportOptions){.all_frames = true, .pack_version = 2});
    ExportContents written = contents_written(asset, options);
    plan->sprites++;
    plan->written.frames += written.frames;
    plan->written.tags += written.tags;
    plan->written.hitboxes += written.hitboxes;
    plan->written.objects += written.objects;
    remarks->lost.frames +=
        all.frames > 1 ? frames_not_in(asset, export_frames(asset, options)) : 0;
    remarks->lost.tags += all.tags - written.tags;
    remarks->lost.hitboxes += all.hitboxes - written.hitboxes;
    remarks->lost.objects += all.objects > written.objects ? all.objects - written.objects : 0;
}

static void warn(ExportPlan *plan, UiLine line) {
    notes_add_line(&plan->warnings, line.text);
}

static void plan_sprite(ExportPlan *plan, Remarks *remarks, const Scene *scene,
                        const Sprite *sprite, const ExportOptions *options) {
    Asset *asset = scene_look(scene, sprite->id)->asset;
    Failure why;
    if (sprite_has_problem(scene, sprite, &why)) {
        warn(plan, ui_line("%.200s cannot be exported: %s", sprite->name, why.text));
        return;
    }
    count_contents(plan, remarks, asset, options);
    if (*transform_in_words(&sprite->recipe).text) {
        APPEND(plan->transformed, plan->transformed_count, plan->transformed_capacity, sprite->id);
    }
    if (sprite->hidden) {
        name_list_add(&remarks->hidden, sprite->name);
    }
    if (sprite_has_drifted(sprite, asset, &why) || sprite_lost_hitbox(sprite, asset, &why)) {
        warn(plan, ui_line("%.200s: %s", sprite->name, why.text));
    }
}

static void plan_all(ExportPlan *plan, Remarks *remarks, const Scene *scene, ExportFormat format) {
    for (size_t i = 0; i < scene_count(scene); i++) {
        const Sprite *sprite = scene_sprite_at(scene, i);
        ExportOptions options = {format, sprite->frame, .all_frames = true, .is_among_many = true};
        if (scene_exclusion(scene, sprite->path)) {
            name_list_add(&remarks->excluded, sprite->name);
        } else {
            plan_sprite(plan, remarks, scene, sprite, &options);
        }
    }
    const Inventory *inventory = scene_inventory(scene);
    for (size_t i = 0; i < inventory->count; i++) {
        const InventoryFile *file = &inventory->files[i];
        if (file->role == ROLE_PROBLEM && awaits_sprite(scene, file)) {
            warn(plan, ui_line("%.200s cannot be exported: %s", file->relative, file->reason));
        }
    }
}

static UiLine gain_from_format_2(Asset *asset, ExportOptions options) {
    options.pack_version = 0;
    if (!pack_is_format_1(asset, &options)) {
        return (UiLine){""};
    }
    options.pack_version = 2;
    ExportContents gain = contents_written(asset, &options);
    gain.frames = 0;
    return in_words(gain);
}

static uint64_t stamp_of(const FileJob *job, const Document *document) {
    const uint64_t parts[] = {document->opened,
                              scene_revision(document->scene),
                              scene_search_count(document->scene),
                              selection_primary(&document->selection),
                              job->scope,
                              job->format,
                              job->frames,
                              job->wants_format_2};
    return hash_words(parts, sizeof parts / sizeof parts[0]);
}

void export_plan_follow(ExportPlan *plan, const FileJob *job, const Document *document) {
    uint64_t stamp = stamp_of(job, document);
    if (stamp == plan->stamp) {
        return;
    }
    export_plan_free(plan);
    plan->stamp = stamp;
    Remarks remarks = {0};
    if (job->scope != SCOPE_SPRITE) {
        plan_all(plan, &remarks, document->scene, job->format);
    } else if (document_primary(document)) {
        ExportOptions options = file_job_sprite_options(job, document);
        plan_sprite(plan, &remarks, document->scene, document_primary(document), &options);
        plan->format_2_adds = gain_from_format_2(document_primary_look(document)->asset, options);
    }
    if (*in_words(remarks.lost).text) {
        warn(plan, ui_line("Leaves out %s.", in_words(remarks.lost).text));
    }
    if (remarks.excluded.count > 0) {
        warn(plan, ui_line("Leaves out what the scene excludes: %s.", remarks.excluded.text));
    }
    if (remarks.hidden.count > 0) {
        warn(plan, ui_line("Hidden, but written too: %s.", remarks.hidden.text));
    }
}

UiLine export_plan_contents(const ExportPlan *plan) {
    UiLine words = in_words(plan->written);
    return plan->sprites > 1 ? ui_line("Writes %s, from %s sprites.", words.text,
                                       number_grouped(plan->sprites).text)
                             : ui_line("Writes %s.", plan->sprites ? words.text : "nothing");
}

size_t count_transformed(const Scene *scene) {
    size_t count = 0;
    for (size_t i = 0; i < scene_count(scene); i++) {
        const Sprite *sprite = scene_sprite_at(scene, i);
        count += *transform_in_words(&sprite->recipe).text &&
                 !scene_exclusion(scene, sprite->path) &&
                 !sprite_has_problem(scene, sprite, &(Failure){0});
    }
    return count;
}

UiLine transformed_in_words(size_t count) {
    return count ? ui_line("%s turned, scaled or flipped",
                           ui_counted((int64_t)count, "sprite is", "sprites are").text)
                 : (UiLine){""};
}
