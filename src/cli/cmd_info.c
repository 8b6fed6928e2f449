#include "assets/bake/hitboxes.h"
#include "assets/sheet/objects.h"
#include "cli/folder.h"
#include "cli/subject.h"
#include "scene/file/scene_file.h"
#include "scene/folders/scene_export.h"
#include "scene/scene_overlaps.h"
#include "support/text.h"

#include <stdio.h>
#include <stdlib.h>

#define TAG_FRAMES_TO_SHOW 12

static const Option options[] = {EXCLUDE_OPTION, {0}};

static void report_tag(Report *report, const Tag *tag, const char *label) {
    char frames[TAG_FRAMES_TO_SHOW * 8] = "";
    size_t used = 0;
    for (int32_t step = 0; step < tag->length && step < TAG_FRAMES_TO_SHOW; step++) {
        used += (size_t)snprintf(frames + used, sizeof frames - used, " %d", tag_frame(tag, step));
    }
    if (label) {
        row_text(report, label, "%s:%s%s", tag->name, frames,
                 tag->length > TAG_FRAMES_TO_SHOW ? " ..." : "");
    }
    JsonWriter *json = &report->json;
    put_open(json, NULL, '{', ON_ONE_LINE);
    put_text(json, "name", tag->name);
    put_open(json, "frames", '[', ON_ONE_LINE);
    for (int32_t step = 0; step < tag->length && !json->out->failed; step++) {
        put_int(json, NULL, tag_frame(tag, step));
    }
    put_close(json, ']');
    put_close(json, '}');
}

static void report_frames(Report *report, const Asset *asset, const Sprite *sprite) {
    int32_t frame = sprite->frame;
    const char *combined = sprite->tag ? "the tag's frames combined" : "all of them combined";
    JsonWriter *json = &report->json;
    int32_t count = asset_frame_count(asset);
    put_int(json, "frame", frame);
    put_int(json, "frames", count);
    row_text(report, "frames", count == 1 ? "1" : "%s; the above is %s", number_grouped(count).text,
             asset_recipe(asset)->combine ? combined : asset_frame_label(asset, frame).text);
    put_open(json, "frame_names", '[', ON_MANY_LINES);
    for (int32_t i = 0; i < count; i++) {
        put_text(json, NULL, asset_frame_info(asset, i).name);
    }
    put_close(json, ']');
    size_t tag_count = 0;
    const Tag *tags = asset_tags(asset, &tag_count);
    put_open(json, "tags", '[', ON_MANY_LINES);
    for (size_t i = 0; i < tag_count; i++) {
        report_tag(report, &tags[i], count == 1 ? NULL : i == 0 ? "tags" : "");
    }
    put_close(json, ']');
    if (tag_count > 0 && asset_is_pack_without_tags(asset) &&
        asset_recipe(asset)->tags.count == 0) {
        const char *remark = "these come from the frames' names; the file holds no tags, so "
                             "hmk_pack_tag finds none. Export it again with --pack-version 2";
        row_text(report, "", "%s", remark);
        put_text(json, "tags_note", remark);
    }
    for (int32_t i = 0; i < count && count > 1 && !asset_is_image(asset); i++) {
        row_text(report, i == 0 ? "names" : "", "%d %s", i, asset_frame_info(asset, i).name);
    }
}

static void report_hitboxes(Report *report, const Asset *asset) {
    put_open(&report->json, "hitboxes", '[', ON_MANY_LINES);
    for (size_t i = 0, count = asset_hitbox_count(asset); i < count; i++) {
        const char *name = asset_hitbox_info(asset, i).name;
        put_text(&report->json, NULL, name);
        row_text(report, i == 0 ? "hitboxes" : "", "%s", name);
    }
    put_close(&report->json, ']');
}

/* Such as: exit (door) 8 x 24 at 16, 0 in things; to=cave. Free it. */
static Buffer describe_object(const Asset *asset, const hmk_object *object, hmk_rect bounds) {
    Buffer text = {0};
    buffer_add_text(&text, *object_label(object) ? object_label(object) : "(no name)");
    if (*object->name && *object->kind) {
        buffer_printf(&text, " (%s)", object->kind);
    }
    if (bounds.w > 0 || bounds.h > 0) {
        buffer_printf(&text, " %d x %d", bounds.w, bounds.h);
    }
    buffer_printf(&text, " at %d, %d", bounds.x, bounds.y);
    if (*object->layer) {
        buffer_printf(&text, " in %s", object->layer);
    }
    if (asset_frame_count(asset) > 1) {
        buffer_printf(&text, " on %s", asset_frame_label(asset, (int32_t)object->frame).text);
    }
    for (size_t i = 0; i < object->property_count; i++) {
        const hmk_property *property = &object->properties[i];
        buffer_printf(&text, "%s %s=%.60s", i ? "," : ";", property->key, property->value);
    }
    return text;
}

/* Those of the frames from `first` to `last`. */
static void report_objects(Report *report, const Asset *asset, int32_t first, int32_t last) {
    const char *label = "objects";
    put_open(&report->json, "objects", '[', ON_MANY_LINES);
    for (int32_t frame = first; frame <= last; frame++) {
        size_t count = 0;
        const hmk_object *objects = asset_objects(asset, frame, &count);
        for (size_t i = 0; i < count; i++, label = "") {
            hmk_rect bounds = asset_object_bounds(asset, &objects[i]);
            put_object(&report->json, &objects[i], bounds);
            Buffer text = describe_object(asset, &objects[i], bounds);
            row_text(report, label, "%s", text.bytes ? text.bytes : "");
            buffer_free(&text);
        }
    }
    put_close(&report->json, ']');
}

static void report_classes(Report *report, const Asset *asset) {
    const LayerList *list = asset_layers(asset);
    if (!asset_is_map(asset)) {
        return;
    }
    put_open(&report->json, "classes", '[', ON_MANY_LINES);
    for (size_t i = 0; i < list->traits.class_count; i++) {
        put_text(&report->json, NULL, list->traits.classes[i]);
        row_text(report, i == 0 ? "classes" : "", "%s", list->traits.classes[i]);
    }
    put_close(&report->json, ']');
}

static void report_origin(Report *report, const Subject *subject) {
    FrameInfo info = asset_frame_info(subject->asset, subject->sprite.frame);
    hmk_vec origin = {info.origin.x - info.box.x, info.origin.y - info.box.y};
    put_vec(&report->json, "origin", origin);
    if (subject->sprite.recipe.origin_mode != ORIGIN_NONE) {
        row_text(report, "origin", "%d, %d from the frame's bottom left", origin.x, origin.y);
    }
}

static void report_layers(Report *report, const Asset *asset) {
    static const char *const kinds[] = {"group", "pixels", "tiles", "objects", "image"};
    const LayerList *list = asset_layers(asset);
    if (!list) {
        return;
    }
    JsonWriter *json = &report->json;
    put_open(json, "layers", '[', ON_MANY_LINES);
    for (size_t i = 0; i < list->count; i++) {
        const Layer *layer = &list->layers[i];
        char *path = layer_path(list, i);
        bool is_used = asset_draws_layer(asset, i);
        row_text(report, i == 0 ? "layers" : "", "%s (%s%s%s)", path, kinds[layer->kind],
                 layer->is_shown ? "" : ", hidden", is_used ? ", in the mask" : "");
        put_open(json, NULL, '{', ON_ONE_LINE);
        put_text(json, "name", path);
        put_text(json, "kind", kinds[layer->kind]);
        put_bool(json, "hidden", !layer->is_shown);
        put_bool(json, "used", is_used);
        put_close(json, '}');
        free(path);
    }
    put_close(json, ']');
}

/* With `is_one_frame`, the objects of the other frames are left out. */
static void report_sprite(Report *report, const Subject *subject, const hmk_mask *mask,
                          bool is_one_frame) {
    JsonWriter *json = &report->json;
    hmk_rect extent = hmk_mask_extent(mask);
    put_text(json, "file", subject->file);
    put_int(json, "width", extent.w);
    put_int(json, "height", extent.h);
    put_rect(json, "extent", extent);
    row_text(report, "size", extent.x || extent.y ? "%d x %d at %d, %d" : "%d x %d", extent.w,
             extent.h, extent.x, extent.y);
    put_int(json, "solid", hmk_mask_count(mask));
    row_text(report, "solid", "%s px (%.1f %%)", number_grouped(hmk_mask_count(mask)).text,
             100.0 * (double)hmk_mask_count(mask) / extent.w / extent.h);
    report_rect(report, "bounds", hmk_mask_bounds(mask));
    report_origin(report, subject);
    report_frames(report, subject->asset, &subject->sprite);
    report_hitboxes(report, subject->asset);
    report_layers(report, subject->asset);
    report_classes(report, subject->asset);
    int32_t frame = subject->sprite.frame;
    report_objects(report, subject->asset, is_one_frame ? frame : 0,
                   is_one_frame ? frame : asset_frame_count(subject->asset) - 1);
    put_open(json, "notes", '[', ON_MANY_LINES);
    subject_print_notes(subject, json);
    put_close(json, ']');
}

static void report_sprites(Report *report, const Scene *scene) {
    JsonWriter *json = &report->json;
    row_text(report, "sprites", "%s", number_grouped((int64_t)scene_count(scene)).text);
    put_open(json, "sprites", '[', ON_MANY_LINES);
    for (size_t i = 0; i < scene_count(scene); i++) {
        const Sprite *sprite = scene_sprite_at(scene, i);
        const char *problem = scene_look(scene, sprite->id)->problem;
        row_text(report, "", "%s at %d, %d%s%s%s", sprite->name, sprite->at.x, sprite->at.y,
                 sprite->hidden ? ", hidden" : "", problem ? ": " : "", problem ? problem : "");
        put_open(json, NULL, '{', ON_ONE_LINE);
        put_text(json, "name", sprite->name);
        put_vec(json, "at", sprite->at);
        put_bool(json, "hidden", sprite->hidden);
        put_text(json, "problem", problem);
        put_close(json, '}');
    }
    put_close(json, ']');
}

static bool report_overlaps(Report *report, Scene *scene, Failure *failure) {
    JsonWriter *json = &report->json;
    Overlaps overlaps = scene_overlaps(scene);
    if (overlaps.failed) {
        failure_no_memory(failure, NULL);
        return false;
    }
    row_text(report, "overlap", "%s px", number_grouped(overlaps.total).text);
    put_open(json, "overlaps", '[', ON_MANY_LINES);
    for (size_t i = 0; i < overlaps.count; i++) {
        const char *a = scene_sprite(scene, overlaps.pairs[i].a)->name;
        const char *b = scene_sprite(scene, overlaps.pairs[i].b)->name;
        row_text(report, "", "%s and %s: %s px", a, b,
                 number_grouped(overlaps.pairs[i].count).text);
        put_open(json, NULL, '{', ON_ONE_LINE);
        put_text(json, "a", a);
        put_text(json, "b", b);
        put_int(json, "count", overlaps.pairs[i].count);
        put_close(json, '}');
    }
    put_close(json, ']');
    put_int(json, "count", overlaps.total);
    return true;
}

/* People get the problems first, and then the other roles in turn. */
static void report_roles(Report *report, const Inventory *inventory) {
    static const FileRole order[] = {ROLE_PROBLEM, ROLE_SPRITE, ROLE_PART, ROLE_SKIPPED};
    Buffer counts = {0};
    for (const FileRole *role = order; role < order + ROLE_COUNT; role++) {
        int64_t count = 0;
        for (const InventoryFile *file = inventory->files;
             file < inventory->files + inventory->count; file++) {
            if (file->role == *role) {
                row_text(report, role_names[*role], "%s: %s", file->relative, file->reason);
                count++;
            }
        }
        buffer_printf(&counts, "%s%s %s%s", counts.size ? ", " : "", number_grouped(count).text,
                      role_names[*role], count == 1 || *role == ROLE_SKIPPED ? "" : "s");
    }
    row_text(report, "in all", "%s", counts.bytes ? counts.bytes : "");
    buffer_free(&counts);
}

static void put_files(JsonWriter *json, const FolderSubject *folder) {
    const Inventory *inventory = scene_inventory(folder->scene);
    put_open(json, "files", '[', ON_MANY_LINES);
    for (size_t i = 0; i < inventory->count; i++) {
        char *path = folder_shown_path(folder, inventory->files[i].path);
        put_open(json, NULL, '{', ON_ONE_LINE);
        put_text(json, "file", path);
        put_text(json, "role", role_names[inventory->files[i].role]);
        put_text(json, "reason", inventory->files[i].reason);
        put_close(json, '}');
        free(path);
    }
    put_close(json, ']');
}

/* An export is rehearsed, so that whatever it would refuse is a problem here. */
static bool describe_folder(const Arguments *arguments, Report *report, Failure *failure) {
    FolderSubject folder = folder_find(arguments, arguments->files[0]);
    Sprite trial = sprite_of_file("");
    bool fine = mask_options_read(arguments, &trial, failure) &&
                folder_search(arguments, &folder, true, failure);
    if (fine) {
        arguments->host->progress = (Progress){0};
        SceneExport job = {scene_rehearsal_target(folder.scene), .prepare = mask_options_prepare,
                           .user = (void *)arguments, .progress = console_slow_progress()};
        ExportResult result = scene_export(folder.scene, &job);
        for (size_t i = 0; i < result.problem_count; i++) {
            const ExportProblem *problem = &result.problems[i];
            if (!problem->path || !inventory_find(scene_inventory(folder.scene), problem->path)) {
                notes_add(&result.notes, NULL, "%s", problem->text);
            }
        }
        put_text(&report->json, "scene", folder.scene_path);
        put_files(&report->json, &folder);
        report_roles(report, scene_inventory(folder.scene));
        put_open(&report->json, "notes", '[', ON_MANY_LINES);
        console_notes(&folder.notes, &report->json);
        console_notes(&result.notes, &report->json);
        put_close(&report->json, ']');
        export_result_free(&result);
    }
    folder_close(&folder);
    return fine;
}

static bool describe_scene(const Arguments *arguments, Report *report, Failure *failure) {
    Notes notes = {0};
    Scene *scene = open_whole_scene(arguments, arguments->files[0], &notes, failure);
    bool fine = scene && mask_options_apply_to_scene(arguments, scene, failure);
    if (fine && scene_folder_problem(scene)) {
        notes_add(&notes, NULL, "%s", scene_folder_problem(scene));
    }
    console_notes(&notes, NULL);
    if (fine) {
        report_sprites(report, scene);
        fine = report_overlaps(report, scene, failure);
    }
    scene_destroy(scene);
    return fine;
}

static bool run_info(const Arguments *arguments, Report *report, Failure *failure) {
    const char *file = arguments->files[0];
    if (!argument_text(arguments, "sprite") && system_is_folder(file)) {
        return describe_folder(arguments, report, failure);
    }
    if (!argument_text(arguments, "sprite") && is_scene_file(file)) {
        return describe_scene(arguments, report, failure);
    }
    Subject subject;
    const BakedMask *pixels = subject_open(arguments, file, &subject, failure)
                                  ? asset_collider_pixels(subject.masks, subject.sprite.frame,
                                                          subject.sprite.collider, failure)
                                  : NULL;
    if (pixels) {
        report_sprite(report, &subject, pixels->mask, argument_text(arguments, "frame") != NULL);
    }
    subject_close(&subject);
    return pixels != NULL;
}

const Command info_command = {
    .name = "info",
    .usage = "FILE|FOLDER [OPTION...]",
    .summary = "describe a mask, a sheet, a scene or a folder",
    .details =
        "Gives a mask's size, its solid pixels and their bounds, a sheet's frames, tags and\n"
        "hitboxes, and a map's layers, classes and objects. For a scene without --sprite, it\n"
        "lists the sprites and their overlaps. For a folder, it lists each file as a sprite,\n"
        "a part of another file, skipped or a problem, and says why.\n",
    .options = options,
    .min_files = 1,
    .max_files = 1,
    .takes_pixels = true,
    .run = run_info,
};
