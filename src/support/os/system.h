/* Files, processes and the clock. Paths are UTF-8; free each string that is returned. */
#ifndef HITMASK_APP_SYSTEM_H
#define HITMASK_APP_SYSTEM_H

#include "support/buffer.h"

#include <stdint.h>
#include <stdio.h>

typedef enum {
    ENTRY_MISSING,
    ENTRY_FILE,
    ENTRY_FOLDER,
    ENTRY_OTHER /* a device or a pipe */
} EntryKind;

/** What a path names now. It differs once the file has been written or replaced. */
typedef struct {
    EntryKind kind;
    int64_t size, modified_ns;
    uint64_t identity;
} FileStamp;

typedef struct {
    char *name;
    bool is_folder, is_link;
} FolderEntry;

/** Sorted by name, without "." and "..". */
typedef struct {
    FolderEntry *entries;
    size_t count;
} Folder;

/** A program that runs beside this one. */
typedef struct Child Child;

FileStamp system_stamp(const char *path);
bool stamps_equal(FileStamp a, FileStamp b);
bool system_is_folder(const char *path);
bool system_can_read(const char *path);

/** Whether both exist and are one file, however they are spelt or linked. */
bool system_is_same_file(const char *a, const char *b);

/** Opens a file to read in large blocks, so it has no buffer. NULL leaves the cause in errno. */
FILE *system_open(const char *path);

/** Replaces a file all at once: after any failure, or a kill, the old one is whole. It keeps the
 *  file's permissions and writes through a link, even to a file that is not there yet. A device or
 * a pipe is simply written to. */
bool system_write(const char *path, const void *bytes, size_t size, Failure *failure);

/** The same without waiting for the disk, for many files that a power cut may cost. */
bool system_write_unsynced(const char *path, const void *bytes, size_t size, Failure *failure);

/** Makes a folder, and those above it, unless they are there. */
bool system_make_folders(const char *path, Failure *failure);

/** Says why a file could not be written, from one of libuv's errors. Returns false. */
bool refuse_write(const char *path, int error, Failure *failure);

bool system_remove(const char *path);

bool system_list(const char *path, Folder *out, Failure *failure);
void folder_free(Folder *folder);

/** The path with every link followed; NULL if it does not exist. */
char *system_real_path(const char *path);

/** This user's folder for hitmask's own files, made if need be; NULL if there can be none. On Unix
 *  it is hitmask under $XDG_STATE_HOME or ~/.local/state. */
char *system_state_folder(void);

int64_t system_process_id(void);
bool system_process_is_alive(int64_t id);

/** Seconds on a clock that never goes back. */
double system_seconds(void);

/** Makes large blocks go back to the system as soon as they are freed. */
void system_return_freed_memory(void);

/** Starts argv[0], found on the PATH, without a shell. NULL if there is no such program. */
Child *system_spawn(const char *const *argv);

/** Never blocks. True once the child has ended; then `output` is what it printed, less the last
 *  line end, until child_close. `status` is its exit status, or -1 after a signal. */
bool child_poll(Child *child, const char **output, int *status);

/** Ends the child if it still runs, and releases it. NULL is allowed. */
void child_close(Child *child);

#endif
