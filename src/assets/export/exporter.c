#include "assets/export/exporter.h"

#include "assets/export/mark.h"
#include "assets/export/output.h"
#include "assets/image/input_file.h"
#include "support/allocate.h"
#include "support/os/absolute_path.h"
#include "support/os/folder_walk.h"
#include "support/text.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char *label, *path; /* of the first sprite with this name */
    bool is_refused;
} Claim;

struct Exporter {
    ExportTarget target;
    ExportOptions options;
    ExportResult result;
    Output output;
    Table claims; /* by name, in lower case */
    PackDraft pack;
    bool is_pack_full;
    Table frame_owners, tag_owners; /* of the pack's names, to the claims of their sprites */
};

void export_result_free(ExportResult *result) {
    for (size_t i = 0; i < result->problem_count; i++) {
        free(result->problems[i].text);
        free(result->problems[i].name);
        free(result->problems[i].path);
        free(result->problems[i].rival_path);
    }
    free(result->problems);
    notes_free(&result->notes);
    *result = (ExportResult){0};
}

/* Only writing a Godot scene shows whether it is within its limit, so a rehearsal of one does all
 * but save it. */
static bool needs_contents(const ExportTarget *target) {
    return target->path || target->format == EXPORT_GODOT;
}

Exporter *exporter_create(const ExportTarget *target, const ExportOptions *options) {
    Exporter *exporter = allocate(1, sizeof *exporter);
    *exporter = (Exporter){.target = *target,
                           .options = *options,
                           .output = {.notes = &exporter->result.notes, .is_batch = true},
                           .pack.only_measures = !needs_contents(target)};
    exporter->options.format = target->format;
    exporter->options.tolerance = target->tolerance;
    exporter->options.max_points = target->max_points;
    exporter->options.is_among_many = true;
    Failure failure = {0};
    if (target->path && target->is_folder && !system_make_folders(target->path, &failure)) {
        exporter_fail(exporter, PROBLEM_OTHER, (ExportedSprite){0}, &failure);
        exporter->result.was_stopped = true;
    }
    return exporter;
}

void exporter_fail(Exporter *exporter, ProblemKind kind, ExportedSprite sprite,
                   const Failure *failure) {
    ExportResult *result = &exporter->result;
    if (failure->cancelled) {
        result->was_stopped = true;
        return;
    }
    APPEND(result->problems, result->problem_count, result->problem_capacity,
           (ExportProblem){kind, allocate_text(failure->text), allocate_text(sprite.name),
                           allocate_text(sprite.path), NULL});
}

static void fail_for_clash(Exporter *exporter, ExportedSprite sprite, const Claim *rival,
                           const Failure *failure) {
    exporter_fail(exporter, PROBLEM_NAME, sprite, failure);
    exporter->result.problems[exporter->result.problem_count - 1].rival_path =
        allocate_text(rival->path);
}

bool exporter_is_stopped(const Exporter *exporter) {
    return exporter->result.was_stopped;
}

Notes *exporter_notes(Exporter *exporter) {
    return &exporter->result.notes;
}

/* Windows and macOS take two names that differ in case for one file. */
static Claim *claim_of(Exporter *exporter, const char *name) {
    char *lower = SDL_strlwr(allocate_text(name));
    TableEntry *entry = table_put(&exporter->claims, lower, strlen(lower));
    free(lower);
    if (!entry->value) {
        entry->value = allocate(1, sizeof(Claim));
    }
    return entry->value;
}

/* On any system: a backslash parts a path on Windows, and a colon can name a drive. */
static bool stays_in_folder(const char *name) {
    for (const char *part = name;; part += strcspn(part, "/") + 1) {
        size_t length = strcspn(part, "/");
        if (length <= 2 && strspn(part, ".") >= length) {
            return false;
        }
        if (!part[length]) {
            return !strpbrk(name, "\\:");
        }
    }
}

void exporter_expect(Exporter *exporter, ExportedSprite sprite) {
    Claim *claim = claim_of(exporter, sprite.name);
    Failure failure = {0};
    if (claim->label) {
        failure_set(&failure, NULL,
                    "%.400s and %.400s would both be exported as \"%.100s\"; rename or exclude one",
                    claim->label, sprite.label, sprite.name);
        fail_for_clash(exporter, sprite, claim, &failure);
        claim->is_refused = true;
        return;
    }
    *claim = (Claim){allocate_text(sprite.label), allocate_text(sprite.path), false};
    if (!utf8_is_valid(sprite.name)) {
        failure_set(&failure, sprite.label, "its name is not UTF-8; rename it");
    } else if (exporter->target.is_folder && !stays_in_folder(sprite.name)) {
        failure_set(&failure, sprite.label,
                    "its name is no path within the folder, which has no empty part, no . or .., "
                    "and no \\ or :; rename it");
    }
    if (failure.text[0]) {
        claim->is_refused = true;
        exporter_fail(exporter, PROBLEM_NAME, sprite, &failure);
    }
}

static bool update_file(Exporter *exporter, const char *path, const Buffer *file,
                        const NameList *renamed, Failure *failure) {
    Update update = output_update(&exporter->output, path, file, failure);
    if (update == UPDATE_WRITTEN) {
        note_renamed(&exporter->result.notes, path, renamed);
    }
    exporter->result.written += update == UPDATE_WRITTEN;
    exporter->result.unchanged += update == UPDATE_UNCHANGED;
    return update != UPDATE_FAILED;
}

static bool write_own_file(Exporter *exporter, const char *name, Asset *asset,
                           const ExportOptions *options, Failure *failure) {
    char *relative = allocate_format("%s.%s", name, export_extensions[options->format]);
    char *path = path_join(exporter->target.path, relative);
    char *folder = path_folder(path);
    Buffer file = {0};
    NameList renamed = {0};
    bool done =
        (export_spares(asset, options->format, path) ||
         FAIL(failure, path, "the export would replace its own art; choose another folder")) &&
        export_to_buffer(asset, options, &file, &renamed, failure) &&
        system_make_folders(folder, failure) &&
        update_file(exporter, path, &file, &renamed, failure);
    buffer_free(&file);
    free(folder);
    free(path);
    free(relative);
    return done;
}

/* A sheet may repeat a name within itself, as it may in a file of its own. */
static bool own_name(Exporter *exporter, Table *owners, const char *name, ExportedSprite sprite,
                     Claim *claim) {
    TableEntry *entry = table_put(owners, name, strlen(name));
    const Claim *owner = entry->value ? entry->value : claim;
    entry->value = (void *)owner;
    if (owner != claim) {
        Failure failure;
        failure_set(&failure, NULL,
                    "%.400s and %.400s would both put \"%.100s\" in the pack; rename one",
                    owner->label, sprite.label, name);
        fail_for_clash(exporter, sprite, owner, &failure);
    }
    return owner == claim;
}

/* Claims the frame and tag names added since `earlier`. False if another sprite has one. */
static bool own_new_names(Exporter *exporter, const PackDraft *earlier, ExportedSprite sprite,
                          Claim *claim) {
    const PackDraft *pack = &exporter->pack;
    bool fine = true;
    for (size_t i = earlier->frame_count; fine && i < pack->frame_count; i++) {
        fine = own_name(exporter, &exporter->frame_owners, pack->frames[i].name, sprite, claim);
    }
    for (size_t i = earlier->tag_count; fine && i < pack->tag_count; i++) {
        fine = own_name(exporter, &exporter->tag_owners, pack->tags[i].name, sprite, claim);
    }
    return fine;
}

static bool fits_own_file(Asset *asset, const ExportOptions *options, const char *prefix,
                          Failure *failure) {
    PackDraft draft = {.only_measures = true};
    bool fits = pack_draft_add(&draft, asset, options, prefix, failure);
    pack_draft_free(&draft);
    return fits;
}

/* A pack that is full is one problem, however many sprites are left. Those are still tried. */
static bool add_to_pack(Exporter *exporter, const char *name, Asset *asset,
                        const ExportOptions *options, Failure *failure) {
    if (!exporter->is_pack_full && pack_draft_add(&exporter->pack, asset, options, name, failure)) {
        return true;
    }
    Failure refusal = *failure;
    if (refusal.cancelled || !fits_own_file(asset, options, name, failure)) {
        return false;
    }
    if (!exporter->is_pack_full) {
        exporter->is_pack_full = true;
        const char *cause = failure_cause(refusal.text, asset_path(asset));
        failure_set(&refusal, exporter->target.path,
                    "with all the sprites in one pack, %.*s; export a file each, to a folder",
                    (int)strcspn(cause, ";"), cause);
        exporter_fail(exporter, PROBLEM_SIZE, (ExportedSprite){0}, &refusal);
    }
    return true;
}

void exporter_add(Exporter *exporter, ExportedSprite sprite, Asset *asset,
                  const ExportOptions *choice) {
    Claim *claim = claim_of(exporter, sprite.name);
    if (claim->is_refused) {
        return;
    }
    ExportOptions options = exporter->options;
    options.frame = choice->frame;
    options.all_frames = choice->all_frames;
    options.tag = choice->tag;
    options.collider = choice->collider;
    options.name = sprite.name;
    PackDraft earlier = exporter->pack;
    Failure failure = {0};
    bool done = false;
    if (!exporter->target.is_folder) {
        done = add_to_pack(exporter, sprite.name, asset, &options, &failure);
    } else if (exporter->target.path) {
        done = write_own_file(exporter, sprite.name, asset, &options, &failure);
    } else if (needs_contents(&exporter->target)) {
        Buffer unsaved = {0};
        done = export_to_buffer(asset, &options, &unsaved, NULL, &failure);
        buffer_free(&unsaved);
    } else {
        options.all_frames &= export_holds_many(options.format);
        done = fits_own_file(asset, &options, NULL, &failure);
    }
    if (!done) {
        exporter_fail(exporter, PROBLEM_OTHER, sprite, &failure);
    } else if (own_new_names(exporter, &earlier, sprite, claim)) {
        exporter->result.sprites++;
    }
}

typedef struct {
    Exporter *exporter;
    char *folder; /* the target, in the spelling that the walk keeps */
    NameList files;
    size_t entries;
} StaleSearch;

static bool is_earlier_export(Exporter *exporter, const char *path) {
    Buffer file = {0};
    bool is_own = input_read_any(path, &file, NULL) &&
                  (has_mark(&file) || receipts_have(&exporter->output.receipts, path, &file));
    buffer_free(&file);
    return is_own;
}

static WalkStep list_if_stale(void *user, const char *path, Met met, Failure *failure) {
    (void)failure;
    StaleSearch *search = user;
    Exporter *exporter = search->exporter;
    const char *relative = path_below(search->folder, path);
    const char *extension = export_extensions[exporter->target.format];
    if (met == MET_FILE && path_has_extension(relative, extension)) {
        char *name =
            allocate_format("%.*s", (int)(strlen(relative) - strlen(extension) - 1), relative);
        if (!claim_of(exporter, name)->label && is_earlier_export(exporter, path)) {
            name_list_add(&search->files, relative);
        }
        free(name);
    }
    if (++search->entries > MAX_FOLDER_ENTRIES) {
        return WALK_STOP;
    }
    return met == MET_FOLDER && !path_is_hidden(relative) && system_can_read(path) ? WALK_INTO
                                                                                   : WALK_PAST;
}

void exporter_note_stale_files(Exporter *exporter) {
    const ExportTarget *target = &exporter->target;
    if (!target->path || !target->is_folder || exporter->result.was_stopped) {
        return;
    }
    StaleSearch search = {exporter, .folder = path_absolute(target->path)};
    FolderWalk walk = {.visit = list_if_stale, .user = &search};
    folder_walk(&walk, search.folder, NULL);
    free(search.folder);
    table_free(&walk.entered);
    if (search.files.count > 0) {
        notes_add(&exporter->result.notes, target->path,
                  "earlier exports there belong to none of these sprites, and were left: %s",
                  search.files.text);
    }
}

static void write_pack(Exporter *exporter) {
    const char *path = exporter->target.path;
    char *stem = path_stem(path ? path : "");
    ExportOptions options = exporter->options;
    options.name = options.name ? options.name : stem;
    Buffer file = {0};
    NameList renamed = {0};
    Failure failure = {0};
    if (!export_draft(&exporter->pack, &options, &file, &renamed, &failure)) {
        exporter_fail(exporter, PROBLEM_SIZE, (ExportedSprite){0}, &failure);
    } else if (path && !(buffer_is_whole(&file, path, &failure) &&
                         update_file(exporter, path, &file, &renamed, &failure))) {
        exporter_fail(exporter, PROBLEM_OTHER, (ExportedSprite){0}, &failure);
    }
    buffer_free(&file);
    free(stem);
}

static void release_claim(void *claim) {
    free(((Claim *)claim)->label);
    free(((Claim *)claim)->path);
    free(claim);
}

ExportResult exporter_finish(Exporter *exporter) {
    const ExportResult *so_far = &exporter->result;
    if (needs_contents(&exporter->target) && !exporter->target.is_folder && so_far->sprites &&
        !so_far->problem_count && !so_far->was_stopped) {
        write_pack(exporter);
    }
    ExportResult result = exporter->result;
    receipts_close(&exporter->output.receipts);
    pack_draft_free(&exporter->pack);
    table_free(&exporter->frame_owners);
    table_free(&exporter->tag_owners);
    table_free_with(&exporter->claims, release_claim);
    free(exporter);
    return result;
}

char *export_summary(const ExportTarget *target, const ExportResult *result) {
    char place[512];
    text_to_line(place, sizeof place, target->path);
    Buffer line = {0};
    buffer_printf(&line, "%s: %s", place, result->was_stopped ? "stopped, " : "");
    if (target->is_folder) {
        buffer_printf(
            &line, "%s file%s written, %s unchanged", number_grouped((int64_t)result->written).text,
            result->written == 1 ? "" : "s", number_grouped((int64_t)result->unchanged).text);
    } else if (result->written || result->unchanged) {
        buffer_printf(&line, "%s sprite%s, %s", number_grouped((int64_t)result->sprites).text,
                      result->sprites == 1 ? "" : "s", result->written ? "written" : "unchanged");
    } else {
        buffer_add_text(&line, "not written");
    }
    if (result->problem_count) {
        buffer_printf(&line, ", %s problem%s", number_grouped((int64_t)result->problem_count).text,
                      result->problem_count == 1 ? "" : "s");
    }
    return allocate_or_exit(line.bytes);
}
