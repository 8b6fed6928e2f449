/* Each run keeps recovery-PID.json, in recovery-PID.path the file that the work belongs to, and in
 * recovery-PID.base the checksum of the version of that file which the work started from. */
#include "editor/session/recovery.h"

#include "scene/file/scene_file.h"
#include "scene/folders/relink.h"
#include "support/allocate.h"
#include "support/os/system.h"
#include "support/path.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PREFIX "recovery-"
#define MAX_FILE_NAME_BYTES 8192

typedef struct {
    char text[MAX_FILE_NAME_BYTES];
} RunFile;

static RunFile file_of(const Recovery *recovery, int64_t process, const char *extension) {
    RunFile file;
    snprintf(file.text, sizeof file.text, "%s/" PREFIX "%" PRId64 ".%s", recovery->folder, process,
             extension);
    return file;
}

static void remove_files(const Recovery *recovery, int64_t process) {
    system_remove(file_of(recovery, process, "json").text);
    system_remove(file_of(recovery, process, "path").text);
    system_remove(file_of(recovery, process, "base").text);
}

/* NULL if it is missing or empty. */
static char *read_text_of(const Recovery *recovery, int64_t process, const char *extension) {
    Buffer file = {0};
    bool is_read =
        process && input_read_any(file_of(recovery, process, extension).text, &file, NULL);
    char *text = allocate_text(is_read ? file.bytes : NULL);
    buffer_free(&file);
    return text;
}

/* 0 withdraws the offer. */
static void offer(Recovery *recovery, int64_t process) {
    free(recovery->offered_for);
    recovery->offered = process;
    recovery->offered_for = read_text_of(recovery, process, "path");
    char *base = read_text_of(recovery, process, "base");
    text_to_line(recovery->offered_base.text, sizeof(Checksum), base ? base : "");
    free(base);
}

/* Offers the newest work whose run has ended. */
static void find_offer(Recovery *recovery) {
    offer(recovery, 0);
    Folder folder = {0};
    int64_t newest = INT64_MIN;
    system_list(recovery->folder, &folder, NULL);
    for (size_t i = 0; i < folder.count; i++) {
        const char *name = folder.entries[i].name;
        if (strncmp(name, PREFIX, strlen(PREFIX)) != 0 || !path_has_extension(name, "json")) {
            continue;
        }
        int64_t process = strtoll(name + strlen(PREFIX), NULL, 10);
        /* In a container every run can have the same id. */
        bool ended = process == system_process_id() ? !recovery->is_written
                                                    : !system_process_is_alive(process);
        int64_t modified = system_stamp(file_of(recovery, process, "json").text).modified_ns;
        if (ended && modified > newest) {
            newest = modified;
            offer(recovery, process);
        }
    }
    folder_free(&folder);
}

void recovery_start(Recovery *recovery, const char *folder) {
    free(recovery->folder);
    recovery->folder = allocate_text(folder);
    find_offer(recovery);
}

void recovery_free(Recovery *recovery) {
    free(recovery->offered_for);
    free(recovery->folder);
}

void recovery_forget(Recovery *recovery) {
    if (recovery->is_written) {
        remove_files(recovery, system_process_id());
        recovery->is_written = false;
    }
}

bool recovery_write(Recovery *recovery, Document *document, double now) {
    double started = system_seconds();
    int64_t process = system_process_id();
    const char *owner = document->path ? document->path : "";
    const char *base = document->disk.base.text;
    Buffer json = {0};
    Failure failure;
    scene_note_checksums(document->scene);
    bool written =
        scene_to_json(document->scene, NULL, &json, &failure) &&
        system_write(file_of(recovery, process, "path").text, owner, strlen(owner), &failure) &&
        system_write(file_of(recovery, process, "base").text, base, strlen(base), &failure) &&
        system_write(file_of(recovery, process, "json").text, json.bytes, json.size, &failure);
    if (recovery->offered == process) {
        offer(recovery, 0);
    }
    buffer_free(&json);
    recovery->is_written |= written;
    recovery->revision = document->history.revision;
    /* A huge scene is copied less often, so that it never takes a tenth of the time. */
    recovery->next_write = now + (written ? 10 * (system_seconds() - started) : 60);
    if (!written) {
        document_complain(document,
                          ui_line("Unsaved work has no spare copy: %s", failure.text).text);
    }
    return written;
}

bool recovery_tick(Recovery *recovery, Document *document, double now) {
    if (!history_is_unsaved(&document->history)) {
        recovery_forget(recovery);
        return true;
    }
    bool is_due = recovery->folder && recovery->revision != document->history.revision &&
                  now >= recovery->next_write;
    return !is_due || recovery_write(recovery, document, now);
}

Scene *recovery_load(const Recovery *recovery, StoreHost *host, Failure *failure) {
    return scene_load(file_of(recovery, recovery->offered, "json").text, host, failure);
}

void recovery_discard(Recovery *recovery) {
    if (recovery->offered) {
        remove_files(recovery, recovery->offered);
    }
    find_offer(recovery);
}
