#include "cli/command.h"
#include "cli/console.h"
#include "cli/mask_options.h"
#include "cli/subject.h"
#include "scene/scene_file.h"
#include "scene/scene_overlaps.h"
#include "support/json/json_write.h"
#include "support/text.h"

#include <stdio.h>

#define TAG_FRAMES_TO_SHOW 12

static void put_tags(JsonWriter *json, const Asset *asset) {
    size_t count = 0;
    const Tag *tags = asset_tags(asset, &count);
    put_open(json, "tags", '[', ON_MANY_LINES);
    for (size_t i = 0; i < count; i++) {
        put_open(json, NULL, '{', ON_ONE_LINE);
        put_text(json, "name", tags[i].name);
        put_open(json, "frames", '[', ON_ONE_LINE);
        for (int32_t step = 0; step < tags[i].length && !json->out->failed; step++) {
            put_int(json, NULL, tag_frame(&tags[i], step));
        }
        put_close(json, ']');
        put_close(json, '}');
    }
    put_close(json, ']');
}

static void sprite_as_json(const Subject *subject, const hmk_mask *mask, Buffer *out) {
    JsonWriter json = {.out = out};
    const Asset *asset = subject->asset;
    put_open(&json, NULL, '{', ON_MANY_LINES);
    put_text(&json, "file", subject->file);
    put_int(&json, "width", hmk_mask_extent(mask).w);
    put_int(&json, "height", hmk_mask_extent(mask).h);
    put_rect(&json, "extent", hmk_mask_extent(mask));
    put_int(&json, "solid", hmk_mask_count(mask));
    put_rect(&json, "bounds", hmk_mask_bounds(mask));
    put_int(&json, "frame", subject->sprite.frame);
    put_int(&json, "frames", asset_frame_count(asset));
    put_open(&json, "frame_names", '[', ON_MANY_LINES);
    for (int32_t i = 0; i < asset_frame_count(asset); i++) {
        put_text(&json, NULL, asset_frame_info(asset, i).name);
    }
    put_close(&json, ']');
    put_tags(&json, asset);
    Notes notes = subject_notes(subject);
    put_open(&json, "notes", '[', ON_MANY_LINES);
    for (size_t i = 0; i < notes.count; i++) {
        put_text(&json, NULL, notes.lines[i]);
    }
    put_close(&json, ']');
    put_close(&json, '}');
}

static void tag_as_row(const Tag *tag, const char *label, Buffer *out) {
    char frames[TAG_FRAMES_TO_SHOW * 8] = "";
    size_t used = 0;
    for (int32_t step = 0; step < tag->length && step < TAG_FRAMES_TO_SHOW; step++) {
        used += (size_t)snprintf(frames + used, sizeof frames - used, " %d", tag_frame(tag, step));
    }
    row_text(out, label, "%s:%s%s", tag->name, frames,
             tag->length > TAG_FRAMES_TO_SHOW ? " ..." : "");
}

static void sprite_as_text(const Subject *subject, const hmk_mask *mask, Buffer *out) {
    const Asset *asset = subject->asset;
    hmk_rect extent = hmk_mask_extent(mask);
    if (extent.x != 0 || extent.y != 0) {
        row_rect(out, "size", extent);
    } else {
        row_text(out, "size", "%d x %d", extent.w, extent.h);
    }
    row_text(out, "solid", "%s px (%.1f %%)", number_grouped(hmk_mask_count(mask)).text,
             100.0 * (double)hmk_mask_count(mask) / extent.w / extent.h);
    row_rect(out, "bounds", hmk_mask_bounds(mask));
    int32_t count = asset_frame_count(asset);
    if (count == 1) {
        row_text(out, "frames", "1");
        return;
    }
    row_text(out, "frames", "%s; the above is %s", number_grouped(count).text,
             asset_recipe(asset)->combine ? "all of them combined"
                                          : asset_frame_label(asset, subject->sprite.frame).text);
    size_t tag_count = 0;
    const Tag *tags = asset_tags(asset, &tag_count);
    for (size_t i = 0; i < tag_count; i++) {
        tag_as_row(&tags[i], i == 0 ? "tags" : "", out);
    }
    for (int32_t i = 0; i < count && !asset_is_image(asset); i++) {
        row_text(out, i == 0 ? "names" : "", "%d %s", i, asset_frame_info(asset, i).name);
    }
}

static bool describe_sprite(const Arguments *arguments, Buffer *out, Failure *failure) {
    Subject subject;
    const Hitbox *pixels = subject_open(arguments, arguments->files[0], &subject, failure)
                               ? asset_collider_pixels(subject.asset, subject.sprite.frame,
                                                       subject.sprite.collider, failure)
                               : NULL;
    if (pixels) {
        if (argument_text(arguments, "json")) {
            sprite_as_json(&subject, pixels->mask, out);
        } else {
            sprite_as_text(&subject, pixels->mask, out);
        }
        subject_print_notes(&subject);
    }
    subject_close(&subject);
    return pixels != NULL;
}

static void scene_as_json(const Scene *scene, Overlaps overlaps, Buffer *out) {
    JsonWriter json = {.out = out};
    put_open(&json, NULL, '{', ON_MANY_LINES);
    put_open(&json, "sprites", '[', ON_MANY_LINES);
    for (size_t i = 0; i < scene_count(scene); i++) {
        const Sprite *sprite = scene_sprite_at(scene, i);
        put_open(&json, NULL, '{', ON_ONE_LINE);
        put_text(&json, "name", sprite->name);
        put_vec(&json, "at", sprite->at);
        put_bool(&json, "hidden", sprite->hidden);
        put_text(&json, "problem", scene_look(scene, sprite->id)->problem);
        put_close(&json, '}');
    }
    put_close(&json, ']');
    put_open(&json, "overlaps", '[', ON_MANY_LINES);
    for (size_t i = 0; i < overlaps.count; i++) {
        put_open(&json, NULL, '{', ON_ONE_LINE);
        put_text(&json, "a", scene_sprite(scene, overlaps.pairs[i].a)->name);
        put_text(&json, "b", scene_sprite(scene, overlaps.pairs[i].b)->name);
        put_int(&json, "count", overlaps.pairs[i].count);
        put_close(&json, '}');
    }
    put_close(&json, ']');
    put_int(&json, "count", overlaps.total);
    put_close(&json, '}');
}

static void scene_as_text(const Scene *scene, Overlaps overlaps, Buffer *out) {
    row_text(out, "sprites", "%s", number_grouped((int64_t)scene_count(scene)).text);
    for (size_t i = 0; i < scene_count(scene); i++) {
        const Sprite *sprite = scene_sprite_at(scene, i);
        const char *problem = scene_look(scene, sprite->id)->problem;
        row_text(out, "", "%s at %d, %d%s%s%s", sprite->name, sprite->at.x, sprite->at.y,
                 sprite->hidden ? ", hidden" : "", problem ? ": " : "", problem ? problem : "");
    }
    row_text(out, "overlap", "%s px", number_grouped(overlaps.total).text);
    for (size_t i = 0; i < overlaps.count; i++) {
        Overlap pair = overlaps.pairs[i];
        row_text(out, "", "%s and %s: %s px", scene_sprite(scene, pair.a)->name,
                 scene_sprite(scene, pair.b)->name, number_grouped(pair.count).text);
    }
}

static bool describe_scene(const Arguments *arguments, Buffer *out, Failure *failure) {
    Scene *scene = scene_load(arguments->files[0], arguments->host, failure);
    bool fine = scene && mask_options_apply_to_scene(arguments, scene, failure);
    if (fine) {
        Overlaps overlaps = scene_overlaps(scene);
        out->failed |= overlaps.failed;
        if (argument_text(arguments, "json")) {
            scene_as_json(scene, overlaps, out);
        } else {
            scene_as_text(scene, overlaps, out);
        }
    }
    scene_destroy(scene);
    return fine;
}

static Status run_info(const Arguments *arguments, Failure *failure) {
    bool whole_scene = !argument_text(arguments, "sprite") && is_scene_file(arguments->files[0]);
    Buffer out = {0};
    bool fine = whole_scene ? describe_scene(arguments, &out, failure)
                            : describe_sprite(arguments, &out, failure);
    return fine ? console_result(&out, failure) : STATUS_BAD;
}

const Command info_command = {
    .name = "info",
    .usage = "FILE [OPTION...]",
    .summary = "describe a mask, a sheet or a scene",
    .details = "Gives a mask's size, its solid pixels and their bounds, and a sheet's frames and\n"
               "tags. For a scene without --sprite, it lists the sprites and their overlaps.\n",
    .min_files = 1,
    .max_files = 1,
    .run = run_info,
};
