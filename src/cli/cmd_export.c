#include "assets/export/export.h"
#include "assets/export/output.h"
#include "cli/export_all.h"
#include "cli/subject.h"
#include "scene/following.h"
#include "scene/scene_export.h"
#include "scene/scene_file.h"
#include "support/os/terminal.h"
#include "support/text.h"

#include <stdio.h>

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
        argument_weigh(arguments, "tolerance",
                       wanted.format == EXPORT_OUTLINE ? NULL
                                                       : "only --format outline is simplified");
        argument_weigh(arguments, "name",
                       wanted.format == EXPORT_C ? NULL : "only --format c has a name");
        argument_weigh(arguments, "pack-version",
                       export_is_pack(wanted.format) ? NULL : "only hmk and c have a version");
        argument_weigh(arguments, "json",
                       output ? NULL : "without -o, the export itself is printed");
        print_notes(&subject, &wanted);
    }
    subject_close(&subject);
    return done;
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
