/* The export command: first for one sprite, and then for all those of a folder or a scene. */
#include "cli/folder.h"
#include "cli/subject.h"
#include "scene/file/scene_file.h"
#include "scene/folders/scene_export.h"
#include "support/os/terminal.h"
#include "support/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const Option options[] = {
    {"format", "hmk|c|png|text|boxes|outline|polygons|godot|physicseditor",
     "the form to write (default: by the output's extension)", 'f'},
    {"output", "FILE|DIR/",
     "the file to write (default: standard output), or a folder for a file each", 'o'},
    {"name", "NAME",
     "start c's identifiers with this, or call godot's root so (default: the output's name)", 0},
    {"tolerance", "F",
     "let outlines and convex pieces stray F pixels: 0, the default, is exact, and 1.5 smooths the "
     "steps",
     0},
    {"max-points", "N", "the most corners of a convex piece (default 8)", 0},
    {"static", NULL, "make the bodies of godot and physicseditor static, as a level's is", 0},
    {"pack-version", "1|2",
     "the format of hmk and c; 2 holds more than frames, and 1.0.0 cannot read it", 0},
    EXCLUDE_OPTION,
    {0},
};

/* Records which of the options that suit only some formats can do anything to this one. */
static void weigh_format_options(const Arguments *arguments, ExportFormat format, bool to_folder) {
    argument_weigh(arguments, "tolerance",
                   export_is_simplified(format)
                       ? NULL
                       : "only outline, polygons, godot and physicseditor are simplified");
    argument_weigh(arguments, "max-points",
                   export_is_shapes(format)
                       ? NULL
                       : "only polygons, godot and physicseditor have convex pieces");
    argument_weigh(arguments, "static",
                   export_is_bodies(format) ? NULL : "only godot and physicseditor have bodies");
    argument_weigh(arguments, "pack-version",
                   export_is_pack(format) ? NULL : "only hmk and c have a version");
    argument_weigh(arguments, "name",
                   format != EXPORT_C && format != EXPORT_GODOT ? "only c and godot have a name"
                   : to_folder ? "each file is named after its sprite"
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
    if (wanted->all_frames && !export_holds_many(wanted->format) && !subject->sprite.name &&
        asset_frame_count(subject->asset) > 1 && subject->sprite.recipe.combine == COMBINE_NONE) {
        char note[320];
        snprintf(note, sizeof note, "%s holds one frame, so this is %s; choose with --frame",
                 export_names[wanted->format],
                 asset_frame_label(subject->asset, wanted->frame).text);
        console_note(subject->file, note);
    }
    const char *left_out = export_leaves_out(subject->asset, wanted);
    if (left_out) {
        char note[160];
        bool is_pack = export_is_pack(wanted->format);
        snprintf(note, sizeof note, "%s leaves out its %s; %s keeps them",
                 is_pack ? "format 1, which release 1.0.0 reads," : export_names[wanted->format],
                 left_out, is_pack ? "--pack-version 2" : "--format polygons");
        console_note(subject->file, note);
    }
    subject_print_notes(subject, NULL);
}

/* NAME.polygons.json and the like get boxes, as export_format_of explains. */
static void note_misleading_name(const Arguments *arguments, const char *output) {
    if (!output || !path_has_extension(output, "json") || argument_text(arguments, "format")) {
        return;
    }
    ExportFormat meant = export_format_for(output, EXPORT_BOXES);
    if (export_is_shapes(meant)) {
        char note[160];
        snprintf(note, sizeof note, "a .json file gets boxes unless you add --format %s",
                 export_names[meant]);
        console_note(output, note);
    }
}

static bool export_to_stdout(const Subject *subject, const ExportOptions *wanted, Report *report,
                             Failure *failure) {
    NameList renamed = {0};
    Notes notes = {0};
    bool done = export_to_buffer(subject->asset, wanted, &report->text, &renamed, failure) &&
                report_print(report, failure);
    note_renamed(&notes, subject->file, &renamed);
    console_notes(&notes, NULL);
    return done;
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
    Notes notes = {0};
    bool done = export_to_file(subject->asset, wanted, output, &notes, failure);
    console_notes(&notes, NULL);
    return done;
}

static bool export_one(const Arguments *arguments, Report *report, Failure *failure) {
    const char *output = argument_text(arguments, "output");
    output = text_equal(output, "-") || text_equal(output, "/dev/stdout") ? NULL : output;
    ExportOptions wanted = {.all_frames = !argument_text(arguments, "frame"),
                            .tag = argument_text(arguments, "tag"),
                            .is_static = argument_text(arguments, "static") != NULL};
    Subject subject = {0};
    report->is_json &= output != NULL;
    note_misleading_name(arguments, output);
    bool done =
        choose_format(arguments, output, &wanted.format, failure) &&
        argument_number(arguments, "tolerance", 0, HMK_MAX_SIDE, &wanted.tolerance, failure) &&
        argument_int(arguments, "max-points", 3, MOST_MAX_POINTS, &wanted.max_points, failure) &&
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
                      : export_to_stdout(&subject, &wanted, report, failure);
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

/* Without -o, a scene goes where it went last. */
static bool choose_target(const Arguments *arguments, const Scene *scene, ExportTarget *target,
                          Failure *failure) {
    const char *output = argument_text(arguments, "output");
    if (!output) {
        *target = scene_settings(scene)->target;
    } else if (*output && !text_equal(output, "-")) {
        *target = (ExportTarget){.path = output, .is_folder = names_a_folder(output)};
    }
    if (!target->path) {
        return FAIL(failure, arguments->files[0],
                    "many sprites need a place; add -o DIR/ for a file each, or -o NAME.hmk for "
                    "one pack");
    }
    int format = -1;
    if (!argument_word(arguments, "format", export_names, &format, failure) ||
        !argument_number(arguments, "tolerance", 0, HMK_MAX_SIDE, &target->tolerance, failure) ||
        !argument_int(arguments, "max-points", 3, MOST_MAX_POINTS, &target->max_points, failure)) {
        return false;
    }
    bool is_known =
        format >= 0 || !output || target->is_folder || export_format_of(output, &target->format);
    target->format = format < 0 ? target->format : (ExportFormat)format;
    return target->is_folder || (is_known && export_holds_many(target->format)) ||
           FAIL(failure, target->path,
                "this holds one sprite; name a .hmk, .h or .tscn file, add --format polygons or "
                "physicseditor, or end the name with / for a file each");
}

static bool choose_sprites(const Arguments *arguments, const Scene *scene, SceneExport *job,
                           Failure *failure) {
    if (argument_text(arguments, "sprite")) {
        const Sprite *sprite = mask_options_sprite(arguments, scene, failure);
        if (!sprite) {
            failure_name_file(failure, arguments->files[0]);
            return false;
        }
        job->only = sprite->id;
    }
    return scene_spares_art(scene, job->target.format, job->target.path, failure);
}

static void sum_up(const Arguments *arguments, const ExportTarget *target, ExportResult *result,
                   Report *report) {
    put_open(&report->json, "problems", '[', ON_MANY_LINES);
    for (size_t i = 0; i < result->problem_count; i++) {
        Failure line;
        failure_set(&line, NULL, "%s", result->problems[i].text);
        console_error(&line);
        put_text(&report->json, NULL, line.text);
    }
    put_close(&report->json, ']');
    put_text(&report->json, "output", target->path);
    put_text(&report->json, "format", export_names[target->format]);
    put_int(&report->json, "sprites", (int64_t)result->sprites);
    put_int(&report->json, "written", (int64_t)result->written);
    put_int(&report->json, "unchanged", (int64_t)result->unchanged);
    if (!report->is_json) {
        char *summary = export_summary(target, result);
        buffer_printf(&report->text, "%s\n", summary);
        free(summary);
    }
    report->status = result->problem_count ? STATUS_BAD : STATUS_DONE;
    weigh_format_options(arguments, target->format, target->is_folder);
}

/* Problems with single sprites go to the report's status. `notes` are those so far. */
static bool export_all(const Arguments *arguments, Scene *scene, Notes *notes, Report *report,
                       Failure *failure) {
    /* The count of sprites takes the place of the work within each. */
    arguments->host->progress = (Progress){0};
    SceneExport job = {.options = {.name = argument_text(arguments, "name"),
                                   .hitbox = argument_text(arguments, "hitbox"),
                                   .is_static = argument_text(arguments, "static") != NULL},
                       .prepare = mask_options_prepare,
                       .user = (void *)arguments,
                       .progress = console_slow_progress()};
    Sprite trial = sprite_of_file("");
    if (!choose_target(arguments, scene, &job.target, failure) ||
        !argument_int(arguments, "pack-version", 1, 2, &job.options.pack_version, failure) ||
        !mask_options_read(arguments, &trial, failure) ||
        !choose_sprites(arguments, scene, &job, failure)) {
        return false;
    }
    if (!scene_has_art_to_export(scene) && !scene_folder_problem(scene)) {
        return FAIL(failure, arguments->files[0],
                    scene_follows_folders(scene)
                        ? "the folder has no images or sheets to export; 'hitmask info' says why"
                        : "the scene has no sprites; add one in the sandbox");
    }
    ExportResult result = scene_export(scene, &job);
    put_open(&report->json, "notes", '[', ON_MANY_LINES);
    console_notes(notes, &report->json);
    console_notes(&result.notes, &report->json);
    put_close(&report->json, ']');
    sum_up(arguments, &job.target, &result, report);
    export_result_free(&result);
    return true;
}

static bool export_folder(const Arguments *arguments, Report *report, Failure *failure) {
    const char *input = arguments->files[0];
    if (argument_text(arguments, "sprite")) {
        return FAIL(failure, input, "not a scene, so --sprite does not apply; give the file");
    }
    FolderSubject folder = folder_find(arguments, input);
    bool done = folder_search(arguments, &folder, true, failure);
    if (done && !argument_text(arguments, "output") && scene_settings(folder.scene)->target.path &&
        !scene_focus_is_whole(folder.scene)) {
        done = FAIL(failure, input,
                    "the scene's own export is not of just this folder; add -o, or export %.400s",
                    folder.scene_path);
    }
    put_text(&report->json, "scene", folder.scene_path);
    done = done && export_all(arguments, folder.scene, &folder.notes, report, failure);
    folder_close(&folder);
    return done;
}

static bool names_a_file_of_many(const Arguments *arguments, const char *output) {
    const char *word = argument_text(arguments, "format");
    int chosen = word ? word_index(export_names, word) : -1;
    ExportFormat format = chosen < 0 ? EXPORT_TEXT : (ExportFormat)chosen;
    return !text_equal(output, "-") && !text_equal(output, "/dev/stdout") &&
           (word || export_format_of(output, &format)) && export_holds_many(format);
}

/* Whatever release 1.0.0 could export stays an export of one sprite. */
static bool takes_whole_scene(const Arguments *arguments, const Scene *scene, const char *output) {
    if (!output) {
        return scene_settings(scene)->target.path != NULL;
    }
    return names_a_folder(output) || (names_a_file_of_many(arguments, output) &&
                                      (scene_count(scene) > 1 || scene_follows_folders(scene)));
}

static bool run_export(const Arguments *arguments, Report *report, Failure *failure) {
    const char *input = arguments->files[0];
    const char *output = argument_text(arguments, "output");
    if (system_is_folder(input)) {
        return export_folder(arguments, report, failure);
    }
    bool may_be_whole = argument_text(arguments, "sprite")
                            ? names_a_folder(output)
                            : output || !argument_text(arguments, "format");
    if (!may_be_whole || !is_scene_file(input)) {
        return export_one(arguments, report, failure);
    }
    Notes notes = {0};
    Scene *scene = open_whole_scene(arguments, input, &notes, failure);
    bool is_one = scene && !takes_whole_scene(arguments, scene, output);
    bool done = scene && !is_one && export_all(arguments, scene, &notes, report, failure);
    console_notes(&notes, NULL);
    scene_destroy(scene);
    return is_one ? export_one(arguments, report, failure) : done;
}

const Command export_command = {
    .name = "export",
    .usage = "FILE|FOLDER [--format F] [-o OUT] [OPTION...]",
    .summary = "write masks in a form that a game can use",
    .details =
        "  hmk            a mask file for the library\n"
        "  c              the same, as a header to compile in\n"
        "  polygons       convex pieces and all the rest as JSON, for any engine\n"
        "  godot          a .tscn scene of those pieces, with an animation for each tag\n"
        "  physicseditor  those pieces as the JSON that Phaser's Matter bodies load\n"
        "  png, text      one frame as an image, or as rows of # and .\n"
        "  boxes, outline one frame as JSON\n"
        "\n"
        "The first five keep the origin and the hitboxes, and hold every frame unless\n"
        "--frame or --tag chooses. After a failure, an existing output file is as it was.\n"
        "\n"
        "A folder or a scene gives all its sprites: with -o DIR/ a file each, and in one of\n"
        "the first five formats one file. A folder is tuned by the scene that follows it.\n"
        "Without -o, a scene goes where the sandbox last sent it. Unchanged files are not\n"
        "written again. After a bad file or a clash of names the other files are still\n"
        "written, but no pack is, and the status is 2. A note names what a mask file has lost.\n",
    .options = options,
    .min_files = 1,
    .max_files = 1,
    .takes_pixels = true,
    .run = run_export,
};
