#include "assets/image/input_file.h"

#include "assets/image/file_kind.h"
#include "assets/image/picture.h"
#include "support/os/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define BLOCK_SIZE 65536

/* Twice the largest image that has four bytes a pixel and no compression, and a little more. */
#define MAX_FILE_BYTES 1207959552

static const BuiltinFile *builtin_files;
static size_t builtin_count;

void builtin_register(const BuiltinFile *files, size_t count) {
    builtin_files = files;
    builtin_count = count;
}

static const BuiltinFile *find_builtin(const char *path) {
    for (size_t i = 0; i < builtin_count; i++) {
        if (strcmp(builtin_files[i].name, path + strlen(BUILTIN_PREFIX)) == 0) {
            return &builtin_files[i];
        }
    }
    return NULL;
}

FileStamp input_stamp(const char *path) {
    if (is_builtin(path)) {
        return (FileStamp){.kind = find_builtin(path) ? ENTRY_FILE : ENTRY_MISSING};
    }
    return system_stamp(path);
}

bool input_exists(const char *path) {
    return input_stamp(path).kind != ENTRY_MISSING;
}

bool input_is_same_file(const char *a, const char *b) {
    char *real_a = system_real_path(a);
    char *real_b = system_real_path(b);
    bool same = real_a && real_b && strcmp(real_a, real_b) == 0;
    free(real_a);
    free(real_b);
    return same;
}

static bool refuse_unreadable(const char *path, int error, Failure *failure) {
    if (error == ENOENT || error == ENOTDIR) {
        return FAIL(failure, path, "no such file; check the path");
    }
    return FAIL(failure, path, "cannot read: %s; check the file and its permissions",
                strerror(error));
}

static bool check_size(FileKind kind, int64_t size, const char *path, Failure *failure) {
    if (kind_is_text(kind) && size > MAX_TEXT_BYTES) {
        return FAIL(failure, path, "past the limit of 64 MiB for a JSON or XML file; split it");
    }
    if (size > MAX_FILE_BYTES) {
        return FAIL(failure, path, "past the limit of 1,152 MiB for a file; compress or split it");
    }
    return true;
}

static bool read_block(FILE *file, const char *path, Buffer *out, Failure *failure) {
    char block[BLOCK_SIZE];
    buffer_add(out, block, fread(block, 1, sizeof block, file));
    return ferror(file) ? refuse_unreadable(path, errno, failure)
                        : buffer_is_whole(out, path, failure);
}

static bool read_all(FILE *file, const char *path, int64_t size, Buffer *out, Failure *failure) {
    if (!read_block(file, path, out, failure)) {
        return false;
    }
    FileKind kind = file_kind(out->bytes, out->size);
    if (kind == KIND_OTHER) {
        return refuse_other_kind(out->bytes, out->size, path, failure);
    }
    bool fine = picture_check_start(out->bytes, out->size, path, failure) &&
                check_size(kind, size, path, failure);
    while (fine && !feof(file)) {
        fine = read_block(file, path, out, failure) &&
               check_size(kind, (int64_t)out->size, path, failure);
    }
    return fine;
}

/* The pipes that a shell hands over. Opening any other could wait for ever. */
static bool is_inherited_pipe(const char *path) {
    return strcmp(path, "/dev/stdin") == 0 || strncmp(path, "/dev/fd/", 8) == 0;
}

bool input_read(const char *path, Buffer *out, Failure *failure) {
    if (is_builtin(path)) {
        const BuiltinFile *file = find_builtin(path);
        if (!file) {
            return refuse_unreadable(path, ENOENT, failure);
        }
        buffer_add(out, file->bytes, file->size);
        return buffer_is_whole(out, path, failure);
    }
    FileStamp stamp = system_stamp(path);
    if (stamp.kind == ENTRY_FOLDER) {
        return FAIL(failure, path, "a folder, not a file; name a file in it");
    }
    if (stamp.kind == ENTRY_OTHER && !is_inherited_pipe(path)) {
        return FAIL(failure, path, "a device or a pipe, not a file; name a regular file");
    }
    FILE *file = system_open(path);
    if (!file) {
        return refuse_unreadable(path, errno, failure);
    }
    bool done = read_all(file, path, stamp.size, out, failure);
    fclose(file);
    return done;
}

FileKind input_kind(const char *path) {
    if (is_builtin(path)) {
        const BuiltinFile *file = find_builtin(path);
        return file ? file_kind(file->bytes, file->size) : KIND_OTHER;
    }
    FILE *file = system_stamp(path).kind == ENTRY_FILE ? system_open(path) : NULL;
    if (!file) {
        return KIND_OTHER;
    }
    char block[BLOCK_SIZE];
    size_t size = fread(block, 1, sizeof block, file);
    fclose(file);
    return file_kind(block, size);
}
