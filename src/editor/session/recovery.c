/* Each run keeps recovery-PID.json, and in recovery-PID.path the file that the work belongs to. */
#include "editor/session/recovery.h"

#include "scene/scene_file.h"
#include "support/allocate.h"
#include "support/os/system.h"
#include "support/path.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PREFIX "recovery-"
#define MAX_OWNER_BYTES 8192

static char *with_extension(const char *base, const char *extension) {
    return allocate_format("%s.%s", base, extension);
}

static char *base_of(const Recovery *recovery, int64_t process) {
    char name[48];
    snprintf(name, sizeof name, PREFIX "%" PRId64, process);
    return path_join(recovery->folder, name);
}

static void remove_file(const char *base, const char *extension) {
    char *path = with_extension(base, extension);
    system_remove(path);
    free(path);
}

static void remove_both(const char *base) {
    remove_file(base, "json");
    remove_file(base, "path");
}

static bool write_file(const char *base, const char *extension, const char *text,
                       Failure *failure) {
    char *path = with_extension(base, extension);
    bool written = system_write(path, text, strlen(text), failure);
    free(path);
    return written;
}

static void withdraw_offer(Recovery *recovery) {
    free(recovery->offered);
    free(recovery->offered_for);
    recovery->offered = NULL;
    recovery->offered_for = NULL;
}

static void offer(Recovery *recovery, int64_t process) {
    withdraw_offer(recovery);
    recovery->offered = base_of(recovery, process);
    char *path = with_extension(recovery->offered, "path");
    FILE *file = system_open(path);
    if (file) {
        char owner[MAX_OWNER_BYTES] = "";
        size_t length = fread(owner, 1, sizeof owner - 1, file);
        recovery->offered_for = length > 0 && feof(file) ? allocate_text(owner) : NULL;
        fclose(file);
    }
    free(path);
}

/* Offers the newest work whose run has ended. */
static void find_offer(Recovery *recovery) {
    withdraw_offer(recovery);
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
        char *path = path_join(recovery->folder, name);
        int64_t modified = system_stamp(path).modified_ns;
        free(path);
        if (ended && modified > newest) {
            newest = modified;
            offer(recovery, process);
        }
    }
    folder_free(&folder);
}

void recovery_start(Recovery *recovery, const char *folder) {
    recovery_free(recovery);
    recovery->folder = allocate_text(folder);
    find_offer(recovery);
}

void recovery_free(Recovery *recovery) {
    withdraw_offer(recovery);
    free(recovery->folder);
    *recovery = (Recovery){0};
}

void recovery_forget(Recovery *recovery) {
    if (recovery->is_written) {
        char *base = base_of(recovery, system_process_id());
        remove_both(base);
        free(base);
        recovery->is_written = false;
    }
}

bool recovery_write(Recovery *recovery, Document *document, double now) {
    double started = system_seconds();
    char *base = base_of(recovery, system_process_id());
    const char *owner = document->path;
    Buffer json = {0};
    Failure failure;
    bool written = scene_to_json(document->scene, NULL, &json, &failure) &&
                   write_file(base, "path", owner ? owner : "", &failure) &&
                   write_file(base, "json", json.bytes, &failure);
    if (recovery->offered && strcmp(recovery->offered, base) == 0) {
        withdraw_offer(recovery);
    }
    buffer_free(&json);
    free(base);
    recovery->is_written |= written;
    recovery->revision = document->history.revision;
    /* A huge scene is copied less often, so that it never takes a tenth of the time. */
    recovery->next_write = now + (written ? 10 * (system_seconds() - started) : 60);
    if (!written) {
        failure_set(&failure, NULL, "Unsaved work has no spare copy: %s", failure.text);
        document_complain(document, failure.text);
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
    char *path = with_extension(recovery->offered, "json");
    Scene *scene = scene_load(path, host, failure);
    free(path);
    return scene;
}

void recovery_discard(Recovery *recovery) {
    if (recovery->offered) {
        remove_both(recovery->offered);
    }
    find_offer(recovery);
}
