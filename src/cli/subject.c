#include "cli/subject.h"

#include "assets/lint/advice.h"
#include "cli/console.h"
#include "cli/mask_options.h"
#include "scene/scene_file.h"

#include <stdio.h>

static bool take_from_scene(const Arguments *arguments, Subject *subject, Failure *failure) {
    subject->scene = scene_load(subject->file, arguments->host, failure);
    if (!subject->scene) {
        return false;
    }
    const Sprite *sprite = mask_options_sprite(arguments, subject->scene, failure);
    if (!sprite) {
        failure_name_file(failure, subject->file);
        return false;
    }
    subject->sprite = *sprite;
    return true;
}

static bool open_asset(const Arguments *arguments, const char *file, Subject *out,
                       Failure *failure) {
    *out = (Subject){.file = file, .sprite = sprite_of_file(file)};
    if (!is_scene_file(file)) {
        out->scene = scene_create(arguments->host);
    } else if (!take_from_scene(arguments, out, failure)) {
        return false;
    }
    if (!mask_options_read(arguments, &out->sprite, failure)) {
        return false;
    }
    out->asset =
        asset_acquire(scene_store(out->scene), out->sprite.path, &out->sprite.recipe, failure);
    if (out->asset && !out->sprite.name && !arguments->command->is_pair &&
        argument_text(arguments, "sprite")) {
        return FAIL(failure, file,
                    "not a scene, so --sprite does not apply; for a sheet use --frame");
    }
    return out->asset != NULL;
}

bool subject_open(const Arguments *arguments, const char *file, Subject *out, Failure *failure) {
    return open_asset(arguments, file, out, failure) &&
           mask_options_choose(arguments, out->asset, false, &out->sprite, failure);
}

void subject_close(Subject *subject) {
    asset_release(subject->asset);
    scene_destroy(subject->scene);
    *subject = (Subject){0};
}

bool subject_open_pair(const Arguments *arguments, Subject subjects[2], hmk_shape shapes[2],
                       Failure *failure) {
    subjects[0] = subjects[1] = (Subject){0};
    Arguments own[] = {*arguments, *arguments};
    own[0].side = SIDE_A;
    own[1].side = SIDE_B;
    if (!open_asset(&own[0], arguments->files[0], &subjects[0], failure) ||
        !open_asset(&own[1], arguments->files[1], &subjects[1], failure)) {
        return false;
    }
    for (size_t i = 0; i < 2; i++) {
        Asset *asset = subjects[i].asset;
        Sprite *sprite = &subjects[i].sprite;
        bool beside_sheet = asset_frame_count(subjects[1 - i].asset) > 1;
        if (!mask_options_choose(&own[i], asset, beside_sheet, sprite, failure) ||
            !asset_shape(asset, sprite->frame, sprite->collider, &shapes[i], failure)) {
            return false;
        }
    }
    subject_print_notes(&subjects[0]);
    subject_print_notes(&subjects[1]);
    return true;
}

Notes subject_notes(const Subject *subject) {
    Notes notes = {0};
    if (asset_note(subject->asset)) {
        snprintf(notes.lines[notes.count++], sizeof *notes.lines, "%s", asset_note(subject->asset));
    }
    Advice advice = asset_advice(subject->asset, subject->sprite.frame);
    bool is_meant_solid =
        advice.kind == ADVICE_SOLID && subject->sprite.collider != COLLIDER_PIXELS;
    if (advice.kind != ADVICE_NONE && !is_meant_solid) {
        advice_to_line(&advice, notes.lines[notes.count++], sizeof *notes.lines);
    }
    return notes;
}

void subject_print_notes(const Subject *subject) {
    Notes notes = subject_notes(subject);
    for (size_t i = 0; i < notes.count; i++) {
        console_note(subject->file, notes.lines[i]);
    }
}
