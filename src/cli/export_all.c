#include "cli/export_all.h"

#include "cli/subject.h"
#include "scene/folder_scan.h"
#include "scene/scene_edit.h"
#include "scene/scene_export.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

bool names_a_folder(const char *output) {
    return output && *output &&
           (strchr(PATH_SEPARATORS, output[strlen(output) - 1]) || system_is_folder(output));
}

static void hear(const char *text, bool is_problem, void *user) {
    Report *report = user;
    Failure line;
    failure_set(&line, NULL, "%s", text);
    if (is_problem) {
        console_error(&line);
        put_text(&report->json, NULL, text);
    } else {
        console_note(NULL, text);
    }
}

/* Without -o, a scene goes where it went last. */
static bool choose_target(const Arguments *arguments, const Scene *scene, ExportTarget *target,
                          Failure *failure) {
    const char *output = argument_text(arguments, "output");
    if (!output && scene) {
        *target = scene_settings(scene)->target;
    } else if (output && *output && !text_equal(output, "-")) {
        *target = (ExportTarget){.path = output, .is_folder = names_a_folder(output)};
    }
    if (!target->path) {
        return FAIL(failure, arguments->files[0],
                    "many sprites need a place; add -o DIR/ for a file each, or -o NAME.hmk for "
                    "one pack");
    }
    int format = -1;
    if (!argument_word(arguments, "format", export_names, &format, failure) ||
        !argument_number(arguments, "tolerance", 0, HMK_MAX_SIDE, &target->tolerance, failure)) {
        return false;
    }
    bool is_known =
        format >= 0 || !output || target->is_folder || export_format_of(output, &target->format);
    target->format = format < 0 ? target->format : (ExportFormat)format;
    return target->is_folder || (is_known && export_is_pack(target->format)) ||
           FAIL(failure, target->path,
                "only hmk and c hold many sprites; name a .hmk or .h file, or end the name with / "
                "for a file each");
}

static bool apply_options(Scene *scene, SpriteId id, ExportOptions *choice, void *user,
                          Failure *failure) {
    const Arguments *arguments = user;
    if (!mask_options_apply(arguments, scene, *scene_sprite(scene, id), failure)) {
        return false;
    }
    choice->all_frames = !argument_text(arguments, "frame");
    choice->tag = argument_text(arguments, "tag");
    const Asset *asset = scene_look(scene, id)->asset;
    if (asset_note(asset)) {
        console_note(asset_path(asset), asset_note(asset));
    }
    return true;
}

/* Each file is let go before the next is read, so a folder's size costs no memory. */
static void export_art(Exporter *exporter, Scene *scene, const Sprite *model, ArtList *list,
                       ExportHook hook) {
    Progress progress = console_slow_progress();
    for (size_t i = 0; i < list->count; i++) {
        exporter_expect(exporter, list->items[i].name, list->items[i].path);
    }
    for (size_t i = 0; i < list->count && !exporter_is_stopped(exporter); i++) {
        FoundArt *art = &list->items[i];
        progress_report(progress, art->name, (int64_t)i + 1, (int64_t)list->count, NULL);
        Sprite sprite = *model;
        sprite.path = art->path;
        sprite.name = art->name;
        Failure failure = {0};
        SpriteId id = scene_add(scene, &sprite, &failure);
        if (!id) {
            exporter_fail(exporter, &failure);
        } else if (utf8_is_valid(art->name)) {
            sprite_export(exporter, scene, id, hook);
        }
        scene_remove(scene, &id, 1);
        scene_edit_destroy(scene_take_edit(scene));
        store_close(scene_store(scene), art->held);
        art->held = NULL;
    }
}

static bool find_art(const char *folder, Scene *scene, ArtList *list, Failure *failure) {
    Table known = {0};
    Watch folders = {0};
    bool fine = folder_find_art(scene_store(scene), folder, &known, &folders, list, failure);
    table_free(&known);
    watch_free(&folders);
    return fine && (list->count > 0 ||
                    FAIL(failure, folder,
                         "the folder has no images or sheets, other than exports; check the path"));
}

static bool choose_sprites(const Arguments *arguments, const Scene *scene,
                           const ExportTarget *target, SpriteId *only, Failure *failure) {
    if (argument_text(arguments, "sprite") || scene_count(scene) == 0) {
        const Sprite *sprite = mask_options_sprite(arguments, scene, failure);
        if (!sprite) {
            failure_name_file(failure, arguments->files[0]);
            return false;
        }
        *only = sprite->id;
    }
    return scene_spares_art(scene, target->format, target->path, failure);
}

static void sum_up(const Arguments *arguments, const ExportTarget *target, ExportTally tally,
                   Report *report) {
    put_text(&report->json, "output", target->path);
    put_text(&report->json, "format", export_names[target->format]);
    put_int(&report->json, "sprites", (int64_t)tally.sprites);
    put_int(&report->json, "written", (int64_t)tally.written);
    put_int(&report->json, "unchanged", (int64_t)tally.unchanged);
    if (!report->is_json) {
        char *summary = export_summary(target, tally);
        buffer_printf(&report->text, "%s\n", summary);
        free(summary);
    }
    report->status = tally.problems ? STATUS_BAD : STATUS_DONE;
    argument_weigh(arguments, "tolerance",
                   target->format == EXPORT_OUTLINE ? NULL : "only --format outline is simplified");
    argument_weigh(arguments, "pack-version",
                   export_is_pack(target->format) ? NULL : "only hmk and c have a version");
    argument_weigh(arguments, "name",
                   target->format != EXPORT_C ? "only --format c has a name"
                   : target->is_folder        ? "each header is named after its sprite"
                                              : NULL);
}

bool export_all(const Arguments *arguments, Scene *scene, Report *report, Failure *failure) {
    const char *input = arguments->files[0];
    /* The count of sprites takes the place of the work within each. */
    arguments->host->progress = (Progress){0};
    Scene *workspace = scene ? NULL : scene_create(arguments->host);
    ExportTarget target = {0};
    Sprite model = sprite_of_file("");
    ArtList list = {0};
    SpriteId only = 0;
    ExportOptions wanted = {.name = argument_text(arguments, "name"),
                            .hitbox = argument_text(arguments, "hitbox")};
    bool fine = choose_target(arguments, scene, &target, failure) &&
                argument_int(arguments, "pack-version", 1, 2, &wanted.pack_version, failure) &&
                mask_options_read(arguments, &model, failure);
    if (fine && scene) {
        fine = choose_sprites(arguments, scene, &target, &only, failure);
    } else if (fine) {
        fine = (!argument_text(arguments, "sprite") ||
                FAIL(failure, input, "not a scene, so --sprite does not apply; give the file")) &&
               find_art(input, workspace, &list, failure);
    }
    if (fine) {
        put_open(&report->json, "problems", '[', ON_MANY_LINES);
        Exporter *exporter = exporter_create(&target, &wanted, (ExportListener){hear, report});
        ExportHook hook = {apply_options, (void *)arguments};
        if (scene) {
            scene_export(exporter, scene, only, hook, console_slow_progress());
        } else {
            export_art(exporter, workspace, &model, &list, hook);
        }
        ExportTally tally = exporter_finish(exporter);
        put_close(&report->json, ']');
        sum_up(arguments, &target, tally, report);
    }
    if (workspace) {
        art_list_free(scene_store(workspace), &list);
        scene_destroy(workspace);
    }
    return fine;
}
