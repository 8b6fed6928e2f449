/* Each run keeps recovery-PID.json, and in recovery-PID.path the file that the work belongs to. */
#include "editor/editor_state.h"

#include "scene/scene_file.h"
#include "support/allocate.h"
#include "support/os/system.h"
#include "support/path.h"

#include <inttypes.h>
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

void editor_keep_recovery(Editor *editor, const char *folder) {
    recovery_free(&editor->recovery);
    editor->recovery.folder = allocate_text(folder);
    find_offer(&editor->recovery);
    if (editor->fitted) {
        editor_fit(editor);
    }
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

static bool write_copy(Editor *editor) {
    Recovery *recovery = &editor->recovery;
    double started = system_seconds();
    char *base = base_of(recovery, system_process_id());
    const char *owner = editor->document.path;
    Buffer json = {0};
    Failure failure;
    bool written = scene_to_json(editor->scene, NULL, &json, &failure) &&
                   write_file(base, "path", owner ? owner : "", &failure) &&
                   write_file(base, "json", json.bytes, &failure);
    if (recovery->offered && strcmp(recovery->offered, base) == 0) {
        withdraw_offer(recovery);
    }
    buffer_free(&json);
    free(base);
    recovery->is_written |= written;
    recovery->revision = editor->history.revision;
    /* A huge scene is copied less often, so that it never takes a tenth of the time. */
    recovery->next_write = editor->now + (written ? 10 * (system_seconds() - started) : 60);
    if (!written) {
        failure_set(&failure, NULL, "Unsaved work has no spare copy: %s", failure.text);
        editor_complain(editor, failure.text);
    }
    return written;
}

bool recovery_is_due(const Editor *editor) {
    const Recovery *recovery = &editor->recovery;
    if (!history_is_unsaved(&editor->history)) {
        return recovery->is_written;
    }
    return recovery->folder && recovery->revision != editor->history.revision &&
           editor->now >= recovery->next_write;
}

void recovery_tick(Editor *editor) {
    if (!history_is_unsaved(&editor->history)) {
        recovery_forget(&editor->recovery);
    } else if (recovery_is_due(editor)) {
        write_copy(editor);
    }
}

void editor_rescue(Editor *editor) {
    editor_come_to_rest(editor);
    editor->recovery.next_write = editor->now;
    recovery_tick(editor);
}

void recovery_restore(Editor *editor) {
    Recovery *recovery = &editor->recovery;
    if (!recovery->offered) {
        return;
    }
    char *path = with_extension(recovery->offered, "json");
    Failure failure;
    Scene *scene = scene_load(path, &editor->host, &failure);
    free(path);
    if (!scene) {
        editor_complain(editor, failure.text);
        return;
    }
    editor_adopt(editor, scene, recovery->offered_for);
    editor->history.saved = HISTORY_NEVER_SAVED;
    editor_come_to_rest(editor);
    /* The old copy goes only once the work is safe in a new one. */
    if (write_copy(editor)) {
        recovery_discard(recovery);
    }
    editor_fit(editor);
}

void recovery_discard(Recovery *recovery) {
    if (recovery->offered) {
        remove_both(recovery->offered);
    }
    find_offer(recovery);
}
