#include "assets/export/exporter.h"

#include "assets/export/output.h"
#include "support/allocate.h"
#include "support/os/system.h"
#include "support/path.h"
#include "support/text.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char *label; /* of the first sprite with this name */
    bool is_refused;
} Claim;

struct Exporter {
    ExportTarget target;
    ExportOptions options;
    ExportListener listener;
    ExportTally tally;
    Table claims; /* by name, in lower case */
    PackDraft pack;
    Table frame_owners, tag_owners; /* of the pack's names, to the claims of their sprites */
};

Exporter *exporter_create(const ExportTarget *target, const ExportOptions *options,
                          ExportListener listener) {
    Exporter *exporter = allocate(1, sizeof *exporter);
    *exporter = (Exporter){.target = *target, .options = *options, .listener = listener};
    exporter->options.format = target->format;
    exporter->options.tolerance = target->tolerance;
    exporter->options.is_among_many = true;
    Failure failure = {0};
    if (target->is_folder && !system_make_folders(target->path, &failure)) {
        exporter_fail(exporter, &failure);
        exporter->tally.was_stopped = true;
    }
    return exporter;
}

void exporter_fail(Exporter *exporter, const Failure *failure) {
    if (failure->cancelled) {
        exporter->tally.was_stopped = true;
        return;
    }
    exporter->tally.problems++;
    exporter->listener.hear(failure->text, true, exporter->listener.user);
}

bool exporter_is_stopped(const Exporter *exporter) {
    return exporter->tally.was_stopped;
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

void exporter_expect(Exporter *exporter, const char *name, const char *label) {
    Claim *claim = claim_of(exporter, name);
    Failure failure = {0};
    if (claim->label) {
        failure_set(&failure, NULL,
                    "%.400s and %.400s would both be exported as \"%.100s\"; rename one",
                    claim->label, label, name);
    } else if (!utf8_is_valid(name)) {
        failure_set(&failure, label, "its name is not UTF-8; rename it");
    } else if (exporter->target.is_folder && !stays_in_folder(name)) {
        failure_set(&failure, label,
                    "its name is no path within the folder, which has no empty part, no . or .., "
                    "and no \\ or :; rename it");
    }
    claim->label = claim->label ? claim->label : allocate_text(label);
    if (failure.text[0]) {
        claim->is_refused = true;
        exporter_fail(exporter, &failure);
    }
}

static bool update_file(Exporter *exporter, const char *path, const Buffer *file,
                        Failure *failure) {
    char *backup = NULL;
    Update update = output_update(path, file, &backup, failure);
    exporter->tally.written += update == UPDATE_WRITTEN;
    exporter->tally.unchanged += update == UPDATE_UNCHANGED;
    if (backup) {
        Failure note;
        failure_set(&note, path, "it was not an earlier export, so it is kept as %s", backup);
        exporter->listener.hear(note.text, false, exporter->listener.user);
    }
    free(backup);
    return update != UPDATE_FAILED;
}

static bool write_own_file(Exporter *exporter, const char *name, Asset *asset,
                           const ExportOptions *options, Failure *failure) {
    char *relative = allocate_format("%s.%s", name, export_extensions[options->format]);
    char *path = path_join(exporter->target.path, relative);
    char *folder = path_folder(path);
    Buffer file = {0};
    bool done =
        (!input_exists(path) || export_spares(asset, options->format, path) ||
         FAIL(failure, path, "the export would replace its own art; choose another folder")) &&
        export_to_buffer(asset, options, &file, failure) && system_make_folders(folder, failure) &&
        update_file(exporter, path, &file, failure);
    buffer_free(&file);
    free(folder);
    free(path);
    free(relative);
    return done;
}

/* A sheet may repeat a name within itself, as it may in a file of its own. */
static bool own_name(Table *owners, const char *name, Claim *claim, Failure *failure) {
    TableEntry *entry = table_put(owners, name, strlen(name));
    const Claim *owner = entry->value ? entry->value : claim;
    entry->value = (void *)owner;
    return owner == claim ||
           FAIL(failure, NULL,
                "%.400s and %.400s would both put \"%.100s\" in the pack; rename one", owner->label,
                claim->label, name);
}

static bool add_to_pack(Exporter *exporter, const char *name, Asset *asset,
                        const ExportOptions *options, Failure *failure) {
    PackDraft *pack = &exporter->pack;
    size_t frame = pack->frame_count;
    size_t tag = pack->tag_count;
    Claim *claim = claim_of(exporter, name);
    bool fine = pack_draft_add(pack, asset, options, name, failure);
    for (; fine && frame < pack->frame_count; frame++) {
        fine = own_name(&exporter->frame_owners, pack->frames[frame].name, claim, failure);
    }
    for (; fine && tag < pack->tag_count; tag++) {
        fine = own_name(&exporter->tag_owners, pack->tags[tag].name, claim, failure);
    }
    return fine;
}

void exporter_add(Exporter *exporter, const char *name, Asset *asset, const ExportOptions *choice) {
    if (claim_of(exporter, name)->is_refused) {
        return;
    }
    ExportOptions options = exporter->options;
    options.frame = choice->frame;
    options.all_frames = choice->all_frames;
    options.tag = choice->tag;
    options.collider = choice->collider;
    options.name = name;
    Failure failure = {0};
    bool done = false;
    if (exporter->target.is_folder) {
        done = write_own_file(exporter, name, asset, &options, &failure);
    } else {
        done = add_to_pack(exporter, name, asset, &options, &failure);
    }
    exporter->tally.sprites += done;
    if (!done) {
        exporter_fail(exporter, &failure);
    }
}

static void write_pack(Exporter *exporter) {
    const char *path = exporter->target.path;
    char *stem = path_stem(path);
    ExportOptions options = exporter->options;
    options.name = options.name ? options.name : stem;
    Buffer file = {0};
    Failure failure = {0};
    if (!pack_draft_write(&exporter->pack, &options, &file, &failure) ||
        !buffer_is_whole(&file, path, &failure) || !update_file(exporter, path, &file, &failure)) {
        exporter_fail(exporter, &failure);
    }
    buffer_free(&file);
    free(stem);
}

static void release_claim(void *claim) {
    free(((Claim *)claim)->label);
    free(claim);
}

ExportTally exporter_finish(Exporter *exporter) {
    ExportTally *tally = &exporter->tally;
    if (!exporter->target.is_folder && tally->sprites && !tally->problems && !tally->was_stopped) {
        write_pack(exporter);
    }
    ExportTally result = *tally;
    pack_draft_free(&exporter->pack);
    table_free(&exporter->frame_owners);
    table_free(&exporter->tag_owners);
    table_free_with(&exporter->claims, release_claim);
    free(exporter);
    return result;
}

char *export_summary(const ExportTarget *target, ExportTally tally) {
    char place[512];
    text_to_line(place, sizeof place, target->path);
    Buffer line = {0};
    buffer_printf(&line, "%s: %s", place, tally.was_stopped ? "stopped, " : "");
    if (target->is_folder) {
        buffer_printf(&line, "%s file%s written, %s unchanged",
                      number_grouped((int64_t)tally.written).text, tally.written == 1 ? "" : "s",
                      number_grouped((int64_t)tally.unchanged).text);
    } else if (tally.written || tally.unchanged) {
        buffer_printf(&line, "%s sprite%s, %s", number_grouped((int64_t)tally.sprites).text,
                      tally.sprites == 1 ? "" : "s", tally.written ? "written" : "unchanged");
    } else {
        buffer_add_text(&line, "not written");
    }
    if (tally.problems) {
        buffer_printf(&line, ", %s problem%s", number_grouped((int64_t)tally.problems).text,
                      tally.problems == 1 ? "" : "s");
    }
    return allocate_or_exit(line.bytes);
}
