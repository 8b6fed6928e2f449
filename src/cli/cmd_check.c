#include "assets/formats/readers.h"
#include "assets/image/input_file.h"
#include "assets/lint/digest.h"
#include "cli/subject.h"
#include "scene/expectation.h"
#include "scene/folder_scan.h"
#include "scene/following.h"
#include "scene/scene_file.h"
#include "scene/scene_findings.h"
#include "support/path.h"
#include "support/table.h"

#include <stdlib.h>
#include <string.h>

static const Option options[] = {
    {"level", "hint|warning|error", "report only findings of at least this level (default hint)",
     0},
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
    int lowest_level;
    Report *report;
    size_t checked, findings, errors;
    Digest digest;
    Table covered; /* by real path: sheets' images, and art that a scene has answered for */
    /* What is being checked now. */
    const char *file;
    const char *sprite;
    const Asset *asset;
} Checker;

/* `frame` is -1 for a finding that is not about one. */
static void report_finding(Checker *checker, const char *kind, FindingLevel level, int32_t frame,
                           const char *message) {
    if ((int)level < checker->lowest_level) {
        return;
    }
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
    put_text(json, "level", level_names[level]);
    put_text(json, "message", message);
    put_close(json, '}');
    checker->findings++;
    Failure line;
    failure_set(&line, NULL, "%s", message);
    bool has_frames = frame >= 0 && asset_frame_count(checker->asset) > 1;
    if (has_frames) {
        failure_explain(&line, NULL, "%s", asset_frame_label(checker->asset, frame).text);
    }
    if (checker->sprite) {
        failure_explain(&line, NULL, "sprite \"%.200s\"", checker->sprite);
    }
    failure_name_file(&line, checker->file);
    if (!checker->report->is_json) {
        digest_add(&checker->digest, (Finding){kind, checker->file, checker->sprite,
                                               has_frames ? frame : -1, message, line.text});
    }
}

static void report_lint(LintKind kind, FindingLevel level, int32_t frame, const char *message,
                        void *user) {
    report_finding(user, lint_names[kind], level, frame, message);
}

static void report_error(Checker *checker, const Failure *failure) {
    checker->errors++;
    checker->sprite = NULL;
    console_error(failure);
    if (checker->report->is_json) {
        report_finding(checker, "error", LEVEL_ERROR, -1, failure->text);
    }
}

/* A file stands for all its frames, unless some were asked for. */
static bool lint_file(Checker *checker, Asset *asset, const Sprite *sprite, Failure *failure) {
    Tag chosen = asset_tag(asset, sprite->tag);
    bool one_frame = argument_text(checker->arguments, "frame") != NULL;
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

/* Looks a file up among those that are covered, or adds it to them. */
static bool is_covered(Checker *checker, const char *path, bool add) {
    char *real = system_real_path(path);
    if (real && add) {
        table_put(&checker->covered, real, strlen(real));
    }
    bool found = real && table_find(&checker->covered, real, strlen(real));
    free(real);
    return found;
}

static bool check_asset(Checker *checker, Failure *failure) {
    Subject subject;
    bool fine = subject_open(checker->arguments, checker->file, &subject, failure) &&
                lint_file(checker, subject.masks, &subject.sprite, failure);
    if (fine && asset_note(subject.asset)) {
        console_note(checker->file, asset_note(subject.asset));
    }
    for (size_t i = 1; fine && asset_file(subject.asset, i); i++) {
        is_covered(checker, asset_file(subject.asset, i), true);
    }
    subject_close(&subject);
    return fine;
}

static bool check_sprite(Checker *checker, const Scene *scene, const Sprite *sprite, Table *linted,
                         Failure *failure) {
    checker->sprite = sprite->name;
    const SpriteLook *look = scene_look(scene, sprite->id);
    Asset *asset = argument_text(checker->arguments, "hitbox") ? look->masks : look->asset;
    checker->asset = asset;
    Failure why = {0};
    if (sprite_is_missing(scene, sprite, &why)) {
        report_finding(checker, "missing", LEVEL_ERROR, -1, why.text);
        return true;
    }
    return sprite_lint(scene, sprite, asset, argument_text(checker->arguments, "frame") != NULL,
                       &checker->lint, linted, failure);
}

/* A scene that follows folders answers for their art, with its recipes and what it accepts. */
static void cover_followed_art(Checker *checker, const Scene *scene) {
    for (size_t i = 0; i < scene_count(scene); i++) {
        const Sprite *sprite = scene_sprite_at(scene, i);
        const Asset *asset = scene_look(scene, sprite->id)->asset;
        bool is_followed = scene_path_in_folders(scene, sprite->path) != NULL;
        for (size_t j = 0; is_followed && asset_file(asset, j); j++) {
            is_covered(checker, asset_file(asset, j), true);
        }
    }
    PathList removed = {0};
    scene_list_kept_away(scene, &removed);
    for (size_t i = 0; i < removed.count; i++) {
        is_covered(checker, removed.paths[i], true);
    }
    path_list_free(&removed);
}

static void check_expectations(Checker *checker, Scene *scene, const Sprite *only) {
    checker->sprite = NULL;
    size_t count = 0;
    const Expectation *expectations = scene_expectations(scene, &count);
    for (size_t i = 0; i < count; i++) {
        Failure why = {0};
        bool applies = !only || expectations[i].a == only->id || expectations[i].b == only->id;
        if (applies && !expectation_holds(scene, expectations[i], &why)) {
            report_finding(checker, "expectation", LEVEL_ERROR, -1, why.text);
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
        cover_followed_art(checker, scene);
    } else {
        failure_name_file(failure, checker->file);
    }
    fine = fine && (!scene_folder_problem(scene) ||
                    FAIL(failure, checker->file, "%s", scene_folder_problem(scene)));
    table_free(&linted);
    scene_destroy(scene);
    return fine;
}

static void check_file(Checker *checker, const char *path, bool was_found) {
    if (was_found && is_covered(checker, path, false)) {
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
    if (digest_write(&checker->digest, &report->text)) {
        buffer_add_text(&report->text, "--json lists each one.\n");
    }
    if (checker->checked > checker->errors) {
        buffer_printf(&report->text, "%zu file%s checked: %zu finding%s", checker->checked,
                      plural(checker->checked), checker->findings, plural(checker->findings));
        buffer_printf(&report->text, checker->errors ? ", %zu error%s\n" : "\n", checker->errors,
                      plural(checker->errors));
    }
}

/* Puts those of a folder first, since they cover the rest. */
static void bring_followers_forward(PathList *list, size_t first) {
    for (size_t i = first; i < list->count; i++) {
        char *path = list->paths[i];
        if (found_file_role(path) == ROLE_SCENE && scene_file_follows_folders(path)) {
            memmove((void *)(list->paths + first + 1), (void *)(list->paths + first),
                    (i - first) * sizeof *list->paths);
            list->paths[first++] = path;
        }
    }
}

static bool check_all(Checker *checker, Failure *failure) {
    const Arguments *arguments = checker->arguments;
    PathList list = {0};
    Table named = {0}; /* the places in the list of the files that no search found */
    for (size_t i = 0; i < arguments->file_count; i++) {
        Failure error = {0};
        size_t first = list.count;
        checker->file = arguments->files[i];
        if (input_stamp(checker->file).kind != ENTRY_FOLDER) {
            table_put(&named, &list.count, sizeof list.count);
            path_list_add(&list, checker->file);
        } else if (!folder_scan(checker->file, &list, &error)) {
            report_error(checker, &error);
        }
        bring_followers_forward(&list, first);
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
                          .report = report_lint,
                          .user = &checker};
    /* A bad mask option would otherwise be reported once for every file. */
    Sprite trial = sprite_of_file("");
    put_open(&report->json, "findings", '[', ON_MANY_LINES);
    bool fine =
        argument_word(arguments, "level", level_names, &checker.lowest_level, failure) &&
        read_ignores(arguments, lint->ignores, failure) &&
        argument_int(arguments, "max-speck", 0, HMK_MAX_PIXELS, &lint->max_speck, failure) &&
        argument_int(arguments, "max-jump", 0, HMK_MAX_SIDE, &lint->max_jump, failure) &&
        mask_options_read(arguments, &trial, failure) && check_all(&checker, failure);
    table_free(&checker.covered);
    sum_up(&checker, report);
    digest_free(&checker.digest);
    return fine;
}

const Command check_command = {
    .name = "check",
    .usage = "FILE|FOLDER... [OPTION...]",
    .summary = "lint sprites, and test a scene's expectations",
    .details = "Reports masks that are empty or fully solid, stray specks, and feet that jump\n"
               "between frames. For a scene it also tests the expectations that were recorded in\n"
               "the sandbox, and leaves out the findings that were accepted there. Folders are\n"
               "searched. Findings that repeat are grouped. The exit status is 1 if it finds\n"
               "something, and 2 if a file cannot be read.\n",
    .options = options,
    .min_files = 1,
    .max_files = SIZE_MAX,
    .run = run_check,
};
