/* Reading files, from the disk or from the program itself, and noticing that they change. */
#ifndef HITMASK_APP_INPUT_FILE_H
#define HITMASK_APP_INPUT_FILE_H

#include "assets/image/file_kind.h"
#include "support/checksum.h"
#include "support/os/system.h"
#include "support/path.h"

#define INPUT_BLOCK_SIZE 65536
#define MAX_TEXT_MIB 64

/** Twice the largest image that has four bytes a pixel and no compression, and a little more. */
#define MAX_FILE_MIB 1152

#define MIB_TO_BYTES(count) ((int64_t)(count) << 20)

typedef struct {
    const char *name; /* "demos/dot.json" is read as "builtin:demos/dot.json" */
    const unsigned char *bytes;
    size_t size;
} BuiltinFile;

/** Sets the process's table of built-in files, which is borrowed. */
void builtin_register(const BuiltinFile *files, size_t count);

/** system_stamp, for built-in files too. */
FileStamp input_stamp(const char *path);

/** Copies up to INPUT_BLOCK_SIZE bytes from the start of a regular file, and says how many. */
size_t input_peek(const char *path, char *block);

/** What a regular file is, from its first bytes; KIND_OTHER if it cannot be read. */
FileKind input_kind(const char *path);

/** Whether there is anything at this path. */
bool input_exists(const char *path);

/** Reads a whole file into an empty buffer. One that is missing, empty or a folder is refused by
 * that name, and so is one that is past a limit which its first bytes reveal. */
bool input_read(const char *path, Buffer *out, Failure *failure);

/** The same for a file of any kind, also one that hitmask does not know. */
bool input_read_any(const char *path, Buffer *out, Failure *failure);

/** Of a file that has been read. Text gives the same with any line ends. */
Checksum file_checksum(const Buffer *file);

/** The same by its path; none if it cannot be read. */
Checksum input_checksum(const char *path);

typedef struct {
    char *path;
    FileStamp stamp;
    bool stands_alone; /* it is art in its own right, and not just a part of what loads it */
} WatchedFile;

/** The files that a load looked at, there or not, as they were just before. */
typedef struct {
    WatchedFile *files;
    size_t count, capacity;
} Watch;

/** Returns whether the file is there. */
bool watch_add(Watch *watch, const char *path);

bool watch_has_changed(const Watch *watch);
void watch_free(Watch *watch);

#endif
