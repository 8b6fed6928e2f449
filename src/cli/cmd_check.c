#include "assets/image/input_file.h"
#include "assets/lint/lint.h"
#include "cli/subject.h"
#include "scene/expectation.h"
#include "scene/folder_scan.h"
#include "scene/scene_file.h"
#include "support/path.h"
#include "support/table.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

static const Option options[] = {
    {"ignore", "KIND,...", "do not report findings of these kinds: empty, solid, specks, feet", 0},
    {"max-speck", "N",
     "report stray parts of at most N pixels as specks (default " TEXT_OF(DEFAULT_MAX_SPECK) ")",
     0},
    {"max-jump", "N",
     "let feet move N pixels between frames (default " TEXT_OF(DEFAULT_MAX_JUMP) ")", 0},
    {0},
};

typedef struct {
    const Arguments *arguments;
    LintOptions lint;
    Report *report;
    size_t checked, findings, errors;
    Table sheet_images; /* by real path */
    /* What is being checked now. */
    const char *file;
    const char *sprite;
    const Asset *asset;
} Checker;

/* `frame` is -1 for a finding that is not about one. */
static void report_finding(const char *kind, int32_t frame, const char *message, void *user) {
    Checker *checker = user;
    JsonWriter *json = &checker->report->json;
    put_open(json, NULL, '{', ON_ONE_LINE);
    put_text(json, "file", checker->file);
    put_text(json, "sprite", checker->sprite);
    if (frame < 0) {
        put_null(json, "frame");
    } else {
        put_int(json, "frame", frame);
    }
    put_text(json, "kind", kind);
    put_text(json, "message", message);
    put_close(json, '}');
    checker->findings++;
    Failure line;
    failure_set(&line, NULL, "%s", message);
    if (frame >= 0 && asset_frame_count(checker->asset) > 1) {
        failure_explain(&line, NULL, "%s", asset_frame_label(checker->asset, frame).text);
    }
    if (checker->sprite) {
        failure_explain(&line, NULL, "sprite \"%.200s\"", checker->sprite);
    }
    failure_name_file(&line, checker->file);
    if (!checker->report->is_json) {
        buffer_printf(&checker->report->text, "%s [%s]\n", line.text, kind);
    }
}

static void report_error(Checker *checker, const Failure *failure) {
    checker->errors++;
    checker->sprite = NULL;
    console_error(failure);
    if (checker->report->is_json) {
        report_finding("error", -1, failure->text, checker);
    }
}

/* The frames that were asked for. A file stands for all its frames; a scene's sprite stands for its
 * tag, or else for the frame that it shows. */
static bool lint_sprite(Checker *checker, Asset *asset, const Sprite *sprite, Failure *failure) {
    Tag chosen = asset_tag(asset, sprite->tag);
    bool one_frame = argument_text(checker->arguments, "frame") || (sprite->name && !sprite->tag);
    if (one_frame) {
        int32_t frame = sprite->frame;
        chosen = (Tag){.length = 1, .first = frame, .last = frame};
    }
    /* A wall that collides as a shape is solid on purpose. */
    LintOptions lint = checker->lint;
    lint.ignores[LINT_SOLID] |= sprite->collider != COLLIDER_PIXELS;
    checker->asset = asset;
    return asset_lint(asset, one_frame || chosen.name ? &chosen : NULL, &lint, failure);
}

/* Looks a file up among the sheets' images, or adds it to them. */
static bool is_sheet_image(Checker *checker, const char *path, bool add) {
    char *real = system_real_path(path);
    if (real && add) {
        table_put(&checker->sheet_images, real, strlen(real));
    }
    bool found = real && table_find(&checker->sheet_images, real, strlen(real));
    free(real);
    return found;
}

static bool check_asset(Checker *checker, Failure *failure) {
    Subject subject;
    bool fine = subject_open(checker->arguments, checker->file, &subject, failure) &&
                lint_sprite(checker, subject.asset, &subject.sprite, failure);
    if (fine && asset_note(subject.asset)) {
        console_note(checker->file, asset_note(subject.asset));
    }
    for (size_t i = 1; fine && asset_file(subject.asset, i); i++) {
        is_sheet_image(checker, asset_file(subject.asset, i), true);
    }
    subject_close(&subject);
    return fine;
}

static bool tag_has_frame(Tag tag, int32_t frame) {
    int32_t step = 0;
    while (step < tag.length && tag_frame(&tag, step) != frame) {
        step++;
    }
    return step < tag.length;
}

/* A level has many copies of each sprite, and one report serves for them all. */
static bool lint_once(Checker *checker, Asset *asset, const Sprite *sprite, Table *linted,
                      Failure *failure) {
    bool is_whole_tag = sprite->tag && !argument_text(checker->arguments, "frame");
    const uintptr_t key[] = {(uintptr_t)asset, (uintptr_t)sprite->tag,
                             is_whole_tag ? 0 : (uintptr_t)sprite->frame, sprite->collider};
    size_t known = linted->count;
    table_put(linted, key, sizeof key);
    return linted->count == known || lint_sprite(checker, asset, sprite, failure);
}

static bool check_sprite(Checker *checker, const Scene *scene, const Sprite *sprite, Table *linted,
                         Failure *failure) {
    const SpriteLook *look = scene_look(scene, sprite->id);
    checker->sprite = sprite->name;
    Failure why = {0};
    if (look->problem) {
        failure_set(&why, NULL, "%s", look->problem);
    } else if (sprite->frame >= asset_frame_count(look->asset)) {
        failure_set(&why, NULL, "its file has no frame %d any more", sprite->frame);
    } else if (sprite->tag && !asset_tag(look->asset, sprite->tag).name) {
        failure_set(&why, NULL, "its file has no tag \"%.200s\" any more", sprite->tag);
    }
    if (*why.text) {
        report_finding("missing", -1, why.text, checker);
        return true;
    }
    Sprite shown = *sprite;
    shown.tag = NULL;
    bool strays = sprite->tag && !argument_text(checker->arguments, "frame") &&
                  !tag_has_frame(asset_tag(look->asset, sprite->tag), sprite->frame);
    return lint_once(checker, look->asset, sprite, linted, failure) &&
           (!strays || lint_once(checker, look->asset, &shown, linted, failure));
}

static void check_expectations(Checker *checker, Scene *scene, const Sprite *only) {
    checker->sprite = NULL;
    size_t count = 0;
    const Expectation *expectations = scene_expectations(scene, &count);
    for (size_t i = 0; i < count; i++) {
        Failure why = {0};
        bool applies = !only || expectations[i].a == only->id || expectations[i].b == only->id;
        if (applies && !expectation_holds(scene, expectations[i], &why)) {
            report_finding("expectation", -1, why.text, checker);
        }
    }
}

static bool check_scene(Checker *checker, Failure *failure) {
    Scene *scene = scene_load(checker->file, checker->arguments->host, failure);
    if (!scene) {
        return false;
    }
    bool fine = mask_options_apply_to_scene(checker->arguments, scene, failure);
    const char *name = argument_text(checker->arguments, "sprite");
    const Sprite *only = name ? scene_find(scene, name) : NULL;
    Table linted = {0};
    for (size_t i = 0; i < scene_count(scene) && fine; i++) {
        const Sprite *sprite = scene_sprite_at(scene, i);
        fine = (only && sprite != only) || check_sprite(checker, scene, sprite, &linted, failure);
    }
    if (fine) {
        check_expectations(checker, scene, only);
    } else {
        failure_name_file(failure, checker->file);
    }
    table_free(&linted);
    scene_destroy(scene);
    return fine;
}

static void check_file(Checker *checker, const char *path, bool was_found) {
    if (was_found && is_sheet_image(checker, path, false)) {
        return;
    }
    checker->file = path;
    checker->sprite = NULL;
    checker->checked++;
    Failure failure = {0};
    bool fine =
        is_scene_file(path) ? check_scene(checker, &failure) : check_asset(checker, &failure);
    if (!fine) {
        report_error(checker, &failure);
    }
}

static bool read_ignores(const Arguments *arguments, bool *ignores, Failure *failure) {
    unsigned bits = 0;
    bool fine = argument_words(arguments, "ignore", lint_names, &bits, failure);
    for (unsigned kind = 0; kind < LINT_COUNT; kind++) {
        ignores[kind] = bits >> kind & 1;
    }
    argument_weigh(arguments, "max-speck", ignores[LINT_SPECKS] ? "--ignore lists specks" : NULL);
    argument_weigh(arguments, "max-jump",
                   ignores[LINT_FEET]                  ? "--ignore lists feet"
                   : argument_text(arguments, "frame") ? "--frame takes one frame"
                                                       : NULL);
    return fine;
}

static const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

static void sum_up(const Checker *checker, Report *report) {
    put_close(&report->json, ']');
    put_int(&report->json, "files", (int64_t)checker->checked);
    report->status = checker->errors ? STATUS_BAD : checker->findings ? STATUS_FOUND : STATUS_DONE;
    if (checker->checked > checker->errors) {
        buffer_printf(&report->text, "%zu file%s checked: %zu finding%s", checker->checked,
                      plural(checker->checked), checker->findings, plural(checker->findings));
        buffer_printf(&report->text, checker->errors ? ", %zu error%s\n" : "\n", checker->errors,
                      plural(checker->errors));
    }
}

static bool check_all(Checker *checker, Failure *failure) {
    const Arguments *arguments = checker->arguments;
    PathList list = {0};
    Table named = {0}; /* the places in the list of the files that no search found */
    for (size_t i = 0; i < arguments->file_count; i++) {
        Failure error = {0};
        checker->file = arguments->files[i];
        if (input_stamp(checker->file).kind != ENTRY_FOLDER) {
            table_put(&named, &list.count, sizeof list.count);
            path_list_add(&list, checker->file);
        } else if (!folder_scan(checker->file, &list, &error)) {
            report_error(checker, &error);
        }
    }
    bool fine = true;
    for (size_t i = 0; i < list.count && fine; i++) {
        bool was_found = !table_find(&named, &i, sizeof i);
        if (was_found) {
            /* The count of files takes the place of the work within each. */
            arguments->host->progress = (Progress){0};
            console_show_progress(path_name(list.paths[i]), (int64_t)i + 1, (int64_t)list.count,
                                  NULL);
        }
        check_file(checker, list.paths[i], was_found);
        fine = report_print(checker->report, failure);
    }
    table_free(&named);
    path_list_free(&list);
    return fine;
}

static bool run_check(const Arguments *arguments, Report *report, Failure *failure) {
    Checker checker = {.arguments = arguments, .report = report};
    LintOptions *lint = &checker.lint;
    *lint = (LintOptions){.max_speck = DEFAULT_MAX_SPECK,
                          .max_jump = DEFAULT_MAX_JUMP,
                          .report = report_finding,
                          .user = &checker};
    /* A bad mask option would otherwise be reported once for every file. */
    Sprite trial = sprite_of_file("");
    put_open(&report->json, "findings", '[', ON_MANY_LINES);
    bool fine =
        read_ignores(arguments, lint->ignores, failure) &&
        argument_int(arguments, "max-speck", 0, HMK_MAX_PIXELS, &lint->max_speck, failure) &&
        argument_int(arguments, "max-jump", 0, HMK_MAX_SIDE, &lint->max_jump, failure) &&
        mask_options_read(arguments, &trial, failure) && check_all(&checker, failure);
    table_free(&checker.sheet_images);
    sum_up(&checker, report);
    return fine;
}

const Command check_command = {
    .name = "check",
    .usage = "FILE|FOLDER... [OPTION...]",
    .summary = "lint sprites, and test a scene's expectations",
    .details = "Reports masks that are empty or fully solid, stray specks, and feet that jump\n"
               "between frames. For a scene it also tests the expectations that were recorded in\n"
               "the sandbox. Folders are searched. The exit status is 1 if it finds something,\n"
               "and 2 if a file cannot be read.\n",
    .options = options,
    .min_files = 1,
    .max_files = SIZE_MAX,
    .run = run_check,
};
