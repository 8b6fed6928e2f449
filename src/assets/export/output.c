#include "assets/export/output.h"

#include "assets/export/losses.h"
#include "assets/export/mark.h"
#include "assets/formats/readers.h"
#include "assets/image/picture_png.h"
#include "support/allocate.h"

#include <stdlib.h>
#include <string.h>

bool output_keep_copy(const char *path, char **backup, Failure *failure) {
    char *name = allocate_format("%s.bak", path);
    for (int number = 2; input_exists(name); number++) {
        free(name);
        name = allocate_format("%s.%d.bak", path, number);
    }
    Buffer file = {0};
    bool done =
        input_read_any(path, &file, failure) && system_write(name, file.bytes, file.size, failure);
    buffer_free(&file);
    if (!done) {
        free(name);
        return false;
    }
    *backup = name;
    return true;
}

/* For a file that hitmask did not write. */
static bool refuse_or_back_up(const char *path, const Buffer *old, char **backup,
                              Failure *failure) {
    Purpose purpose = file_purpose(path);
    bool is_godots = is_users_godot_scene(old);
    /* A build that was written for an older release must be able to replace that one's output. */
    if ((purpose == PURPOSE_OTHER && !is_godots) || may_be_older_output(old)) {
        return output_keep_copy(path, backup, failure);
    }
    return FAIL(failure, path, "this would replace %s; choose another name, or delete it first",
                is_godots                  ? "a Godot scene that hitmask did not make"
                : purpose == PURPOSE_SCENE ? "a scene"
                : purpose == PURPOSE_SHEET ? "a sheet"
                : purpose == PURPOSE_MAP   ? "a map"
                : purpose == PURPOSE_LDTK  ? "an LDtk project"
                                           : "an image that hitmask did not make");
}

static bool are_same(const Buffer *a, const Buffer *b) {
    return a->size == b->size && (a->size == 0 || memcmp(a->bytes, b->bytes, a->size) == 0);
}

static bool is_safe_to_lose(Output *output, const char *path, const Buffer *old,
                            const Buffer *file) {
    return old->size == 0 || has_mark(old) || are_same(old, file) ||
           is_same_but_for_mark(file, old) || receipts_have(&output->receipts, path, old);
}

static bool replace(Output *output, const char *path, const Buffer *old, const Buffer *file,
                    Failure *failure) {
    char *backup = NULL;
    bool done = (is_safe_to_lose(output, path, old, file) ||
                 refuse_or_back_up(path, old, &backup, failure)) &&
                (output->is_batch ? system_write_unsynced : system_write)(path, file->bytes,
                                                                          file->size, failure);
    if (backup && done) {
        notes_add(output->notes, path, "it was not known as an earlier export, so it is kept as %s",
                  backup);
    } else if (backup) {
        system_remove(backup);
    }
    if (done && old->size > 0 && !are_same(old, file)) {
        note_losses(path, old, file, output->notes);
    }
    free(backup);
    return done;
}

Update output_update(Output *output, const char *path, const Buffer *file, Failure *failure) {
    FileStamp stamp = system_stamp(path);
    Buffer old = {0};
    Update update = UPDATE_FAILED;
    if (stamp.kind == ENTRY_FILE && stamp.size > 0 && !input_read_any(path, &old, failure)) {
        failure_explain(failure, NULL, "the output would replace a file that cannot be kept");
    } else if (output->is_batch && are_same(&old, file)) {
        update = UPDATE_UNCHANGED;
    } else if (replace(output, path, &old, file, failure)) {
        update = UPDATE_WRITTEN;
    }
    if (update != UPDATE_FAILED && stamp.kind != ENTRY_OTHER && !has_mark(file)) {
        receipts_add(&output->receipts, path, file);
    }
    buffer_free(&old);
    return update;
}

bool output_write(const char *path, const Buffer *file, Notes *notes, Failure *failure) {
    Output output = {.notes = notes};
    Update update = output_update(&output, path, file, failure);
    receipts_close(&output.receipts);
    return update != UPDATE_FAILED;
}

bool output_write_render(const char *path, const Picture *picture, Notes *notes, Failure *failure) {
    Buffer file = {0};
    bool done = picture_encode_png(picture, &file, failure);
    if (done) {
        mark_png(&file, 0);
        done = buffer_is_whole(&file, path, failure) && output_write(path, &file, notes, failure);
    }
    buffer_free(&file);
    return done;
}
