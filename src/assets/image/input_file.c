#include "assets/image/input_file.h"

#include "assets/image/image_header.h"
#include "assets/image/picture_pixels.h"
#include "support/allocate.h"
#include "support/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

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

static bool refuse_unreadable(const char *path, int error, Failure *failure) {
    if (error == ENOENT || error == ENOTDIR) {
        return FAIL(failure, path, "no such file; check the path");
    }
    return FAIL(failure, path, "cannot read: %s; check the file and its permissions",
                strerror(error));
}

static bool check_size(FileKind kind, int64_t size, const char *path, Failure *failure) {
    if (kind_is_text(kind) && size > MIB_TO_BYTES(MAX_TEXT_MIB)) {
        return FAIL(failure, path, "past the limit of %d MiB for a JSON or XML file; split it",
                    MAX_TEXT_MIB);
    }
    if (size > MIB_TO_BYTES(MAX_FILE_MIB)) {
        return FAIL(failure, path, "past the limit of %s MiB for a file; compress or split it",
                    number_grouped(MAX_FILE_MIB).text);
    }
    return true;
}

static bool read_block(FILE *file, const char *path, Buffer *out, Failure *failure) {
    char block[INPUT_BLOCK_SIZE];
    buffer_add(out, block, fread(block, 1, sizeof block, file));
    return ferror(file) ? refuse_unreadable(path, errno, failure)
                        : buffer_is_whole(out, path, failure);
}

static bool read_all(FILE *file, const char *path, int64_t size, bool takes_any_kind, Buffer *out,
                     Failure *failure) {
    if (!read_block(file, path, out, failure)) {
        return false;
    }
    FileKind kind = file_kind(out->bytes, out->size);
    if (out->size == 0 || (kind == KIND_OTHER && !takes_any_kind)) {
        return refuse_other_kind(out->bytes, out->size, path, failure);
    }
    ImageHeader header = image_header(out->bytes, out->size);
    bool fine = check_image_size(header.width, header.height, path, failure) &&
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

static bool read_file(const char *path, bool takes_any_kind, Buffer *out, Failure *failure) {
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
    bool done = read_all(file, path, stamp.size, takes_any_kind, out, failure);
    fclose(file);
    return done;
}

bool input_read(const char *path, Buffer *out, Failure *failure) {
    return read_file(path, false, out, failure);
}

bool input_read_any(const char *path, Buffer *out, Failure *failure) {
    return read_file(path, true, out, failure);
}

size_t input_peek(const char *path, char *block) {
    const BuiltinFile *builtin = is_builtin(path) ? find_builtin(path) : NULL;
    size_t size = 0;
    if (builtin) {
        size = builtin->size < INPUT_BLOCK_SIZE ? builtin->size : INPUT_BLOCK_SIZE;
        memcpy(block, builtin->bytes, size);
    } else if (input_stamp(path).kind == ENTRY_FILE) {
        FILE *file = system_open(path);
        if (file) {
            size = fread(block, 1, INPUT_BLOCK_SIZE, file);
            fclose(file);
        }
    }
    return size;
}

FileKind input_kind(const char *path) {
    char block[INPUT_BLOCK_SIZE];
    return file_kind(block, input_peek(path, block));
}

Checksum file_checksum(const Buffer *file) {
    return kind_is_text(file_kind(file->bytes, file->size))
               ? checksum_of_text(file->bytes, file->size)
               : checksum_of(file->bytes, file->size);
}

Checksum input_checksum(const char *path) {
    Buffer file = {0};
    Checksum checksum = input_read_any(path, &file, NULL) ? file_checksum(&file) : (Checksum){""};
    buffer_free(&file);
    return checksum;
}

bool watch_add(Watch *watch, const char *path) {
    FileStamp stamp = input_stamp(path);
    APPEND(watch->files, watch->count, watch->capacity,
           (WatchedFile){allocate_text(path), stamp, false});
    return stamp.kind != ENTRY_MISSING;
}

bool watch_has_changed(const Watch *watch) {
    for (size_t i = 0; i < watch->count; i++) {
        FileStamp then = watch->files[i].stamp;
        FileStamp now = input_stamp(watch->files[i].path);
        if (now.kind != then.kind || (now.kind == ENTRY_FILE && !stamps_equal(now, then))) {
            return true;
        }
    }
    return false;
}

void watch_free(Watch *watch) {
    for (size_t i = 0; i < watch->count; i++) {
        free(watch->files[i].path);
    }
    free(watch->files);
    *watch = (Watch){0};
}
