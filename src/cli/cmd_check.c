/* The check command. A folder, or a scene that is exported, is checked by rehearsing its export, so
 * whatever that would refuse is reported here. */
#include "cli/findings.h"
#include "cli/folder.h"
#include "cli/subject.h"
#include "scene/expectation.h"
#include "scene/file/scene_file.h"
#include "scene/folders/scene_export.h"
#include "scene/folders/scene_findings.h"
#include "scene/frame_drift.h"
#include "support/allocate.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

static const Option options[] = {
    {"level", "hint|warning|error", "report only findings of this level or a higher one", 0},
    {"ignore", "KIND,...", "do not report findings of these kinds: empty, solid, specks, feet", 0},
    {"max-speck", "N",
     "report stray parts of at most N pixels as specks (default " TEXT_OF(DEFAULT_MAX_SPECK) ")",
     0},
    {"max-jump", "N",
     "let feet move N pixels between frames (default " TEXT_OF(DEFAULT_MAX_JUMP) ")", 0},
    EXCLUDE_OPTION,
    {0},
};

typedef struct {
    const Arguments *arguments;
    LintOptions lint;
    Findings findings;
    Table covered; /* by real path: the files that have been answered for */
} Checker;

/* The checking of one scene. A folder that has none is checked through an empty one. */
typedef struct {
    Checker *checker;
    Scene *scene;
    const char *path;            /* NULL for a folder that has no scene */
    const FolderSubject *folder; /* or NULL */
    char *file;                  /* that the findings are about now, if it is not the scene */
    Table linted;
} SceneCheck;

/* Looks a file up among those that are covered, or adds it to them. */
static bool is_covered(Checker *checker, const char *path, bool add) {
    char *real = add || checker->covered.count > 0 ? system_real_path(path) : NULL;
    if (real && add) {
        table_put(&checker->covered, real, strlen(real));
    }
    bool found = real && table_find(&checker->covered, real, strlen(real));
    free(real);
    return found;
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
    checker->findings.asset = asset;
    return asset_lint(asset, one_frame || chosen.name ? &chosen : NULL, &lint, failure);
}

static bool check_asset(Checker *checker, const char *path, Failure *failure) {
    Subject subject;
    bool fine = subject_open(checker->arguments, path, &subject, failure) &&
                lint_file(checker, subject.masks, &subject.sprite, failure);
    if (fine && asset_note(subject.asset)) {
        console_note(path, asset_note(subject.asset));
    }
    for (size_t i = 1; fine && asset_file(subject.asset, i); i++) {
        is_covered(checker, asset_file(subject.asset, i), true);
    }
    subject_close(&subject);
    return fine;
}

/* Sets what the next findings are about: the scene and its sprite, or the file `art` if no scene
 * follows it. `art` is NULL for a finding about the whole. Returns true for the scene. */
static bool attribute_findings(SceneCheck *check, const char *art, const char *sprite) {
    Findings *findings = &check->checker->findings;
    bool is_about_scene =
        check->path && (!check->folder || !art || scene_path_in_folders(check->scene, art));
    free(check->file);
    check->file = !is_about_scene && art ? folder_shown_path(check->folder, art) : NULL;
    findings->file = is_about_scene ? check->path : art ? check->file : check->folder->given;
    findings->sprite = is_about_scene ? sprite : NULL;
    return is_about_scene;
}

static bool check_sprite(SceneCheck *check, const Sprite *sprite, Failure *failure) {
    Checker *checker = check->checker;
    Findings *findings = &checker->findings;
    const SpriteLook *look = scene_look(check->scene, sprite->id);
    Asset *asset = argument_text(checker->arguments, "hitbox") ? look->masks : look->asset;
    if (!attribute_findings(check, sprite->path, sprite->name)) {
        return lint_file(checker, asset, sprite, failure);
    }
    Failure why = {0};
    if (sprite_is_missing(check->scene, sprite, &why)) {
        findings_add(findings, "missing", LEVEL_ERROR, why.text);
        return true;
    }
    if (sprite_lost_hitbox(sprite, look->asset, &why)) {
        findings_add(findings, "hitbox", LEVEL_WARNING, why.text);
    }
    if (sprite_has_drifted(sprite, look->asset, &why)) {
        char *message = allocate_format("%s; retime it in the sandbox", why.text);
        findings_add(findings, "frames", LEVEL_WARNING, message);
        free(message);
    }
    findings->asset = asset;
    /* A folder's files come and go one at a time, so the next may be at the same address. */
    if (check->folder) {
        table_free(&check->linted);
    }
    return sprite_lint(check->scene, sprite, asset,
                       argument_text(checker->arguments, "frame") != NULL, &checker->lint,
                       &check->linted, failure);
}

/* A sprite that has a problem is left to the rehearsal, which reports it. */
static bool check_during_rehearsal(Scene *scene, SpriteId id, ExportOptions *choice, void *user,
                                   Failure *failure) {
    SceneCheck *check = user;
    const Sprite *sprite = scene_sprite(scene, id);
    check->checker->findings.checked += !attribute_findings(check, sprite->path, sprite->name);
    return mask_options_prepare(scene, id, choice, (void *)check->checker->arguments, failure) &&
           (scene_problem(scene, id) || check_sprite(check, sprite, failure));
}

static void report_problem(SceneCheck *check, const ExportProblem *problem) {
    Findings *findings = &check->checker->findings;
    bool is_about_scene = attribute_findings(check, problem->path, problem->name);
    Failure failure;
    failure_set(&failure, findings->file, "%s",
                problem->path ? failure_cause(problem->text, problem->path) : problem->text);
    if (problem->kind == PROBLEM_NAME) {
        findings_add(findings, "name", LEVEL_ERROR, problem->text);
    } else if (problem->kind == PROBLEM_SIZE && scene_settings(check->scene)->target.path) {
        findings_add(findings, "size", LEVEL_ERROR, problem->text);
    } else if (problem->kind == PROBLEM_SIZE) {
        /* No one has said that it is to be one pack. */
        console_note(findings->file, problem->text);
    } else if (is_about_scene && problem->kind == PROBLEM_MISSING) {
        findings_add(findings, "missing", LEVEL_ERROR, problem->text);
    } else {
        findings_add_unread(findings, &failure);
    }
}

static void rehearse_export(SceneCheck *check) {
    const Arguments *arguments = check->checker->arguments;
    /* The count of sprites takes the place of the work within each. */
    arguments->host->progress = (Progress){0};
    SceneExport job = {scene_rehearsal_target(check->scene), .prepare = check_during_rehearsal,
                       .user = check,
                       .progress = check->folder ? (Progress){console_show_progress, NULL}
                                                 : console_slow_progress()};
    ExportResult result = scene_export(check->scene, &job);
    for (size_t i = 0; i < result.problem_count; i++) {
        report_problem(check, &result.problems[i]);
    }
    export_result_free(&result);
}

static void check_expectations(SceneCheck *check, const Sprite *only) {
    size_t count = 0;
    const Expectation *expectations = scene_expectations(check->scene, &count);
    for (size_t i = 0; i < count; i++) {
        Failure why = {0};
        bool applies = !only || expectations[i].a == only->id || expectations[i].b == only->id;
        if (applies && !expectation_holds(check->scene, expectations[i], &why)) {
            attribute_findings(check, NULL, NULL);
            findings_add(&check->checker->findings, "expectation", LEVEL_ERROR, why.text);
        }
    }
}

static bool check_loaded_scene(SceneCheck *check, Failure *failure) {
    const Arguments *arguments = check->checker->arguments;
    Scene *scene = check->scene;
    const char *name = argument_text(arguments, "sprite");
    const Sprite *only = name ? scene_find(scene, name) : NULL;
    bool is_exported =
        !name && (scene_follows_folders(scene) || scene_settings(scene)->target.path);
    bool fine = is_exported || mask_options_apply_to_scene(arguments, scene, failure);
    if (is_exported) {
        rehearse_export(check);
    }
    for (size_t i = 0; i < scene_count(scene) && fine && !is_exported; i++) {
        const Sprite *sprite = scene_sprite_at(scene, i);
        fine = (only && sprite != only) || check_sprite(check, sprite, failure);
    }
    if (fine) {
        check_expectations(check, only);
    }
    table_free(&check->linted);
    free(check->file);
    return fine;
}

/* A scene that follows folders answers for their files, with its recipes and what it accepts. */
static void cover_followed_files(Checker *checker, const Scene *scene) {
    const Inventory *inventory = scene_inventory(scene);
    for (size_t i = 0; i < inventory->count; i++) {
        const InventoryFile *file = &inventory->files[i];
        if (file->glance.purpose != PURPOSE_SCENE && !file->glance.is_export) {
            is_covered(checker, file->path, true);
        }
    }
}

static bool check_scene(Checker *checker, const char *path, Failure *failure) {
    Notes notes = {0};
    SceneCheck check = {checker, open_whole_scene(checker->arguments, path, &notes, failure),
                        .path = path};
    console_notes(&notes, NULL);
    bool fine = check.scene && check_loaded_scene(&check, failure);
    if (fine) {
        cover_followed_files(checker, check.scene);
    } else if (check.scene) {
        failure_name_file(failure, path);
    }
    scene_destroy(check.scene);
    return fine;
}

static void check_file(Checker *checker, const char *path) {
    Findings *findings = &checker->findings;
    findings->file = path;
    findings->sprite = NULL;
    findings->checked++;
    Failure failure = {0};
    if (!(is_scene_file(path) ? check_scene : check_asset)(checker, path, &failure)) {
        findings->file = path;
        findings_add_unread(findings, &failure);
    }
}

/* Scenes and earlier exports are no sprites, but they can be checked too. Returns how many. */
static size_t check_others(Checker *checker, const FolderSubject *folder) {
    const Inventory *inventory = scene_inventory(folder->scene);
    size_t count = 0;
    for (size_t i = 0; i < inventory->count; i++) {
        const InventoryFile *file = &inventory->files[i];
        char *path = folder_shown_path(folder, file->path);
        if (file->role == ROLE_SKIPPED &&
            (file->glance.purpose == PURPOSE_SCENE || file->glance.is_export)) {
            check_file(checker, path);
            count++;
        }
        free(path);
    }
    return count;
}

static void skip_covered_art(Checker *checker, const Inventory *inventory) {
    for (size_t i = 0; i < inventory->count; i++) {
        if (is_art(&inventory->files[i]) && is_covered(checker, inventory->files[i].path, false)) {
            inventory_set_role(&inventory->files[i], ROLE_SKIPPED, "it has been checked");
        }
    }
}

static bool check_folder(Checker *checker, const char *path, Failure *failure) {
    FolderSubject folder = folder_find(checker->arguments, path);
    /* A scene within the folder is checked whole, as one of its files, and answers for its art. */
    bool is_within = folder.found.path && !folder.found.may_be_excluded &&
                     path_below(folder.found.folder, folder.found.path);
    bool fine = folder_search(checker->arguments, &folder, !is_within, failure);
    console_notes(&folder.notes, NULL);
    if (fine) {
        bool has_art = scene_has_art_to_export(folder.scene);
        fine = check_others(checker, &folder) > 0 || has_art ||
               FAIL(failure, path, "the folder has no images, sheets or scenes; check the path");
    }
    if (fine) {
        skip_covered_art(checker, scene_inventory(folder.scene));
        const char *scene_path = is_within ? NULL : folder.scene_path;
        checker->findings.checked += scene_path != NULL;
        SceneCheck check = {checker, folder.scene, scene_path, .folder = &folder};
        fine = check_loaded_scene(&check, failure);
    }
    folder_close(&folder);
    return fine;
}

static bool check_all(Checker *checker, Failure *failure) {
    const Arguments *arguments = checker->arguments;
    bool fine = true;
    for (size_t i = 0; i < arguments->file_count && fine; i++) {
        const char *path = arguments->files[i];
        Failure error = {0};
        if (input_stamp(path).kind != ENTRY_FOLDER) {
            check_file(checker, path);
        } else if (!check_folder(checker, path, &error)) {
            checker->findings.file = path;
            findings_add_unread(&checker->findings, &error);
        }
        fine = report_print(checker->findings.report, failure);
    }
    return fine;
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

static bool run_check(const Arguments *arguments, Report *report, Failure *failure) {
    Checker checker = {
        .arguments = arguments,
        .findings = {report, .lists_hints = argument_text(arguments, "level") != NULL}};
    LintOptions *lint = &checker.lint;
    *lint = (LintOptions){.max_speck = DEFAULT_MAX_SPECK,
                          .max_jump = DEFAULT_MAX_JUMP,
                          .report = findings_add_lint,
                          .user = &checker.findings};
    /* A bad mask option would otherwise be reported once for every file. */
    Sprite trial = sprite_of_file("");
    put_open(&report->json, "findings", '[', ON_MANY_LINES);
    bool fine =
        argument_word(arguments, "level", level_names, &checker.findings.lowest_level, failure) &&
        read_ignores(arguments, lint->ignores, failure) &&
        argument_int(arguments, "max-speck", 0, HMK_MAX_PIXELS, &lint->max_speck, failure) &&
        argument_int(arguments, "max-jump", 0, HMK_MAX_SIDE, &lint->max_jump, failure) &&
        mask_options_read(arguments, &trial, failure) && check_all(&checker, failure);
    table_free(&checker.covered);
    findings_sum_up(&checker.findings);
    return fine;
}

const Command check_command = {
    .name = "check",
    .usage = "FILE|FOLDER... [OPTION...]",
    .summary = "lint sprites, and test a scene's expectations",
    .details = "Reports whatever export would refuse, masks that are empty or fully solid, stray\n"
               "specks, and feet that jump between frames. Each finding is an error, a warning\n"
               "or a hint; a build should pass --level warning. For a scene, or a folder that\n"
               "one follows, it also tests the expectations that were recorded in the sandbox,\n"
               "and leaves out the findings that were accepted there. The exit status is 1 if it\n"
               "finds something, and 2 if a file cannot be read.\n",
    .options = options,
    .min_files = 1,
    .max_files = SIZE_MAX,
    .run = run_check,
};
