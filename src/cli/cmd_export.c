/* The export command: first for one sprite, and then for all those of a folder or a scene. */
#include "assets/export/export.h"
#include "assets/export/output.h"
#include "cli/subject.h"
#include "scene/folder_scan.h"
#include "scene/following.h"
#include "scene/scene_edit.h"
#include "scene/scene_export.h"
#include "scene/scene_file.h"
#include "support/os/terminal.h"
#include "support/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const Option options[] = {
    {"format", "hmk|c|png|text|boxes|outline",
     "the form to write (default: by the output's extension)", 'f'},
    {"output", "FILE|DIR/",
     "the file to write (default: standard output), or a folder for a file each", 'o'},
    {"name", "NAME", "start the identifiers of format c with this (default: the output's name)", 0},
    {"tolerance", "F", "simplify format outline until it strays F pixels", 0},
    {"pack-version", "1|2",
     "the format of hmk and c; 2 holds tags and hitboxes, and 1.0.0 cannot read it", 0},
    {0},
};

/* Records which of the options that suit only some formats can do anything to this one. */
static void weigh_format_options(const Arguments *arguments, ExportFormat format, bool to_folder) {
    argument_weigh(arguments, "tolerance",
                   format == EXPORT_OUTLINE ? NULL : "only --format outline is simplified");
    argument_weigh(arguments, "pack-version",
                   export_is_pack(format) ? NULL : "only hmk and c have a version");
    argument_weigh(arguments, "name",
                   format != EXPORT_C ? "only --format c has a name"
                   : to_folder        ? "each header is named after its sprite"
                                      : NULL);
}

static bool choose_format(const Arguments *arguments, const char *output, ExportFormat *out,
                          Failure *failure) {
    int format = -1;
    if (!argument_word(arguments, "format", export_names, &format, failure)) {
        return false;
    }
    *out = format < 0 ? EXPORT_TEXT : (ExportFormat)format;
    if (format < 0 && !(output && export_format_of(output, out))) {
        return FAIL(failure, output, "%s; give --format %s",
                    output ? "its extension names no format" : "export needs a format",
                    word_choices(export_names).text);
    }
    return output || (*out != EXPORT_HMK && *out != EXPORT_PNG) || !terminal_is_on(stdout) ||
           FAIL(failure, NULL, "%s is not text, so it does not go to a terminal; add -o FILE",
                export_names[*out]);
}

static void print_notes(const Subject *subject, const ExportOptions *wanted) {
    if (wanted->all_frames && !export_is_pack(wanted->format) && !subject->sprite.name &&
        asset_frame_count(subject->asset) > 1 && subject->sprite.recipe.combine == COMBINE_NONE) {
        char note[320];
        snprintf(note, sizeof note, "%s holds one frame, so this is %s; choose with --frame",
                 export_names[wanted->format],
                 asset_frame_label(subject->asset, wanted->frame).text);
        console_note(subject->file, note);
    }
    const char *left_out = pack_leaves_out(subject->asset, wanted);
    if (left_out) {
        char note[160];
        snprintf(
            note, sizeof note,
            "format 1, which release 1.0.0 reads, leaves out its %s; --pack-version 2 keeps them",
            left_out);
        console_note(subject->file, note);
    }
    subject_print_notes(subject, NULL);
}

static bool export_to_path(const Subject *subject, const ExportOptions *wanted, const char *output,
                           Report *report, Failure *failure) {
    if (subject->sprite.name && system_is_same_file(subject->file, output)) {
        return FAIL(failure, output, "the export would replace its own scene; choose another name");
    }
    if (!scene_spares_art(subject->scene, wanted->format, output, failure)) {
        return false;
    }
    put_text(&report->json, "output", output);
    put_text(&report->json, "format", export_names[wanted->format]);
    char *backup = NULL;
    return output_back_up(output, &backup, failure) &&
           console_settle_backup(output, backup,
                                 export_to_file(subject->asset, wanted, output, failure));
}

static bool export_one(const Arguments *arguments, Report *report, Failure *failure) {
    const char *output = argument_text(arguments, "output");
    output = text_equal(output, "-") || text_equal(output, "/dev/stdout") ? NULL : output;
    ExportOptions wanted = {.all_frames = !argument_text(arguments, "frame"),
                            .tag = argument_text(arguments, "tag")};
    Subject subject = {0};
    report->is_json &= output != NULL;
    bool done =
        choose_format(arguments, output, &wanted.format, failure) &&
        argument_number(arguments, "tolerance", 0, HMK_MAX_SIDE, &wanted.tolerance, failure) &&
        argument_int(arguments, "pack-version", 1, 2, &wanted.pack_version, failure) &&
        subject_open(arguments, arguments->files[0], &subject, failure);
    if (done) {
        const char *name = argument_text(arguments, "name");
        wanted.name = name || output ? name : subject.sprite.name;
        wanted.frame = subject.sprite.frame;
        wanted.hitbox = subject.sprite.hitbox;
        wanted.scene_version = scene_file_version(subject.scene);
        wanted.collider = subject.sprite.collider;
        done = output ? export_to_path(&subject, &wanted, output, report, failure)
                      : export_to_buffer(subject.asset, &wanted, &report->text, failure) &&
                            report_print(report, failure);
    }
    if (done) {
        weigh_format_options(arguments, wanted.format, false);
        argument_weigh(arguments, "json",
                       output ? NULL : "without -o, the export itself is printed");
        print_notes(&subject, &wanted);
    }
    subject_close(&subject);
    return done;
}

/* Whether an output is meant as a folder: it ends in a slash, or is one. NULL is allowed. */
static bool names_a_folder(const char *output) {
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
    weigh_format_options(arguments, target->format, target->is_folder);
}

/* Exports the scene, or with NULL the folder that the command names. Problems with single sprites
 * go to the report's status. */
static bool export_all(const Arguments *arguments, Scene *scene, Report *report, Failure *failure) {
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

static bool names_a_pack(const Arguments *arguments, const char *output) {
    const char *word = argument_text(arguments, "format");
    ExportFormat format = EXPORT_TEXT;
    return !text_equal(output, "-") && !text_equal(output, "/dev/stdout") &&
           (word ? text_equal(word, export_names[EXPORT_HMK]) ||
                       text_equal(word, export_names[EXPORT_C])
                 : export_format_of(output, &format) && export_is_pack(format));
}

/* Whatever release 1.0.0 could export stays an export of one sprite. */
static bool takes_whole_scene(const Arguments *arguments, const Scene *scene, const char *output) {
    if (!output) {
        return scene_settings(scene)->target.path != NULL;
    }
    return names_a_folder(output) || (names_a_pack(arguments, output) &&
                                      (scene_count(scene) > 1 || scene_follows_folders(scene)));
}

static bool run_export(const Arguments *arguments, Report *report, Failure *failure) {
    const char *input = arguments->files[0];
    const char *output = argument_text(arguments, "output");
    if (system_is_folder(input)) {
        return export_all(arguments, NULL, report, failure);
    }
    bool may_be_whole = argument_text(arguments, "sprite")
                            ? names_a_folder(output)
                            : output || !argument_text(arguments, "format");
    if (!may_be_whole || !is_scene_file(input)) {
        return export_one(arguments, report, failure);
    }
    Scene *scene = scene_load(input, arguments->host, failure);
    if (scene && !takes_whole_scene(arguments, scene, output)) {
        scene_destroy(scene);
        return export_one(arguments, report, failure);
    }
    bool done = scene && export_all(arguments, scene, report, failure);
    scene_destroy(scene);
    return done;
}

const Command export_command = {
    .name = "export",
    .usage = "FILE|FOLDER [--format F] [-o OUT] [OPTION...]",
    .summary = "write masks in a form that a game can use",
    .details = "Writes a mask file for the library (hmk), the same as a header to compile in\n"
               "(c), an image (png), rows of # and . (text), or JSON (boxes, outline). hmk and c\n"
               "keep the origin, and hold every frame unless --frame or --tag chooses. After a\n"
               "failure, an existing output file is as it was.\n"
               "\n"
               "A folder or a scene gives all its sprites: with -o DIR/ a file each, and with\n"
               "-o NAME.hmk or NAME.h one pack. Without -o, a scene goes where the sandbox last\n"
               "sent it. Unchanged files are not written again. After a bad file or a clash of\n"
               "names the other files are still written, but no pack is, and the status is 2.\n",
    .options = options,
    .min_files = 1,
    .max_files = 1,
    .takes_pixels = true,
    .run = run_export,
};
