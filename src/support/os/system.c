/* libuv does the work. Its file calls block when they are given no loop and no callback. */
#include "support/os/system.h"

#include "support/allocate.h"
#include "support/path.h"

#include <uv.h>

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#ifdef __GLIBC__
#include <malloc.h>
#endif

struct Child {
    uv_loop_t loop;
    uv_process_t process;
    uv_pipe_t pipe;
    bool is_running;
    int status;
    Buffer output;
    char block[4096];
};

/* Releases a request, and gives its result: negative for an error. */
static int finish(uv_fs_t *request, int result) {
    uv_fs_req_cleanup(request);
    return result;
}

/* A file call whose result is all that is wanted of it. */
#define CALL(function, request, ...) finish(request, function(NULL, request, __VA_ARGS__, NULL))

static char *with_slashes(const char *native) {
    char *path = allocate_text(native);
    for (char *at = strpbrk(path, PATH_SEPARATORS); at; at = strpbrk(at + 1, PATH_SEPARATORS)) {
        *at = '/';
    }
    return path;
}

static uint64_t nanoseconds(uv_timespec_t time) {
    return (uint64_t)time.tv_sec * 1000000000U + (uint64_t)time.tv_nsec;
}

FileStamp system_stamp(const char *path) {
    uv_fs_t request;
    if (CALL(uv_fs_stat, &request, path) < 0) {
        return (FileStamp){.kind = ENTRY_MISSING};
    }
    const uv_stat_t *info = &request.statbuf;
    EntryKind other = (info->st_mode & S_IFMT) == S_IFDIR ? ENTRY_FOLDER : ENTRY_OTHER;
    /* The change time also catches a copy that keeps the modification time, and a chmod. */
    return (FileStamp){.kind = (info->st_mode & S_IFMT) == S_IFREG ? ENTRY_FILE : other,
                       .size = (int64_t)info->st_size,
                       .modified_ns = (int64_t)nanoseconds(info->st_mtim),
                       .identity = info->st_ino + nanoseconds(info->st_ctim)};
}

bool stamps_equal(FileStamp a, FileStamp b) {
    return a.kind == b.kind && a.size == b.size && a.modified_ns == b.modified_ns &&
           a.identity == b.identity;
}

bool system_is_folder(const char *path) {
    return system_stamp(path).kind == ENTRY_FOLDER;
}

bool system_can_read(const char *path) {
    uv_fs_t request;
    return CALL(uv_fs_access, &request, path, R_OK) == 0;
}

bool system_is_same_file(const char *a, const char *b) {
    uv_fs_t one;
    uv_fs_t other;
    if (CALL(uv_fs_stat, &one, a) < 0 || CALL(uv_fs_stat, &other, b) < 0) {
        return false;
    }
    if (one.statbuf.st_ino != 0) {
        return one.statbuf.st_ino == other.statbuf.st_ino &&
               one.statbuf.st_dev == other.statbuf.st_dev;
    }
    /* Some network drives give their files no numbers. */
    char *real_a = system_real_path(a);
    char *real_b = system_real_path(b);
    bool same = real_a && real_b && strcmp(real_a, real_b) == 0;
    free(real_a);
    free(real_b);
    return same;
}

FILE *system_open(const char *path) {
    uv_fs_t request;
    int file = CALL(uv_fs_open, &request, path, UV_FS_O_RDONLY, 0);
    if (file < 0) {
#ifdef _WIN32
        errno = file == UV_ENOENT ? ENOENT : EACCES;
#else
        errno = -file;
#endif
        return NULL;
    }
    FILE *stream = fdopen(file, "rb");
    if (!stream) {
        CALL(uv_fs_close, &request, file);
        errno = ENOMEM;
        return NULL;
    }
    setvbuf(stream, NULL, _IONBF, 0);
    return stream;
}

/* The helpers that write return 0 or one of libuv's errors. */
static int write_and_close(int file, const char *bytes, size_t size, bool sync) {
    uv_fs_t request;
    int result = 0;
    for (size_t done = 0; done < size && result >= 0; done += (size_t)result) {
        size_t piece = size - done < INT_MAX ? size - done : INT_MAX;
        uv_buf_t rest = uv_buf_init((char *)bytes + done, (unsigned)piece);
        result = CALL(uv_fs_write, &request, file, &rest, 1, -1);
    }
    if (result >= 0 && sync) {
        result = CALL(uv_fs_fsync, &request, file);
        result = result == UV_EINVAL ? 0 : result;
    }
    int closed = CALL(uv_fs_close, &request, file);
    return result < 0 ? result : closed;
}

static int write_beside_and_rename(const char *path, const uv_stat_t *old, const void *bytes,
                                   size_t size, bool sync) {
    uv_fs_t request;
    char *folder = path_folder(path);
    char *temporary = NULL;
    int file = UV_EEXIST;
    for (int attempt = 0; file == UV_EEXIST; attempt++) {
        free(temporary);
        char name[64];
        snprintf(name, sizeof name, ".hitmask-%d-%d.tmp", uv_os_getpid(), attempt);
        temporary = path_join(folder, name);
        file = CALL(uv_fs_open, &request, temporary, UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_EXCL,
                    0666);
    }
    int error = file;
    if (file >= 0) {
        if (old) {
            CALL(uv_fs_fchmod, &request, file, (int)(old->st_mode & 0777));
        }
        error = write_and_close(file, bytes, size, sync);
        error = error ? error : CALL(uv_fs_rename, &request, temporary, path);
        if (error) {
            system_remove(temporary);
        }
    }
    free(temporary);
    free(folder);
    return error;
}

/* What a link names, which need not exist; NULL if the path is no link. */
static char *link_target(const char *path) {
    uv_fs_t request;
    char *target = NULL;
    if (uv_fs_readlink(NULL, &request, path, NULL) == 0) {
        char *folder = path_folder(path);
        target = path_join(folder, request.ptr);
        free(folder);
    }
    uv_fs_req_cleanup(&request);
    return target;
}

static int write_file(const char *path, const void *bytes, size_t size, bool sync) {
    uv_fs_t request;
    int absence = CALL(uv_fs_stat, &request, path);
    if (absence < 0 && absence != UV_ENOENT) {
        return absence;
    }
    if (absence < 0) {
        char *target = link_target(path);
        int error = target ? write_file(target, bytes, size, sync)
                           : write_beside_and_rename(path, NULL, bytes, size, sync);
        free(target);
        return error;
    }
    uv_stat_t old = request.statbuf;
    if ((old.st_mode & S_IFMT) != S_IFREG) {
        int file = CALL(uv_fs_open, &request, path, UV_FS_O_WRONLY, 0);
        return file < 0 ? file : write_and_close(file, bytes, size, false);
    }
    /* A rename would replace even a file that is marked read-only. */
    int error = CALL(uv_fs_access, &request, path, W_OK);
    char *real = system_real_path(path);
    error = error ? error : write_beside_and_rename(real ? real : path, &old, bytes, size, sync);
    free(real);
    return error;
}

bool refuse_write(const char *path, int error, Failure *failure) {
    switch (error) {
    case UV_ENOENT:
    case UV_ENOTDIR:
        return FAIL(failure, path,
                    "cannot write: its folder does not exist; make the folder first");
    case UV_EISDIR:
        return FAIL(failure, path, "cannot write: it is a folder; give a file's name");
    case UV_ENOSPC:
        return FAIL(failure, path, "cannot write: the disk is full; free some space and try again");
#ifdef _WIN32
    case UV_EPERM:
    case UV_EBUSY:
        return FAIL(failure, path,
                    "cannot write: it is read-only or another program has it open; close it there, "
                    "or choose another place");
#endif
    default:
        return FAIL(failure, path, "cannot write: %s; choose another place", uv_strerror(error));
    }
}

bool system_write(const char *path, const void *bytes, size_t size, Failure *failure) {
    int error = write_file(path, bytes, size, true);
    return !error || refuse_write(path, error, failure);
}

bool system_write_unsynced(const char *path, const void *bytes, size_t size, Failure *failure) {
    int error = write_file(path, bytes, size, false);
    return !error || refuse_write(path, error, failure);
}

/* Changes the path while it works. The result is that of making its last part. */
static int make_folders(char *path, int mode) {
    uv_fs_t request;
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        CALL(uv_fs_mkdir, &request, path, mode);
        *slash = '/';
    }
    return CALL(uv_fs_mkdir, &request, path, mode);
}

bool system_make_folders(const char *path, Failure *failure) {
    if (system_is_folder(path)) {
        return true;
    }
    char *slashed = with_slashes(*path ? path : ".");
    int error = make_folders(slashed, 0777);
    free(slashed);
    return system_is_folder(path) ||
           FAIL(failure, path, "cannot make the folder: %s; choose another place",
                error == UV_EEXIST ? "a file has that name" : uv_strerror(error));
}

bool system_remove(const char *path) {
    uv_fs_t request;
    return CALL(uv_fs_unlink, &request, path) == 0;
}

/* Most systems list each entry's kind, so only links and the odd ones need more calls. */
static FolderEntry entry_of(const char *folder, uv_dirent_t listed) {
    FolderEntry entry = {allocate_text(listed.name), listed.type == UV_DIRENT_DIR, false};
    if (listed.type != UV_DIRENT_DIR && listed.type != UV_DIRENT_FILE) {
        uv_fs_t request;
        char *path = path_join(folder, listed.name);
        entry.is_folder = system_is_folder(path);
        entry.is_link = CALL(uv_fs_readlink, &request, path) == 0;
        free(path);
    }
    return entry;
}

static int compare_entries(const void *a, const void *b) {
    return strcmp(((const FolderEntry *)a)->name, ((const FolderEntry *)b)->name);
}

bool system_list(const char *path, Folder *out, Failure *failure) {
    *out = (Folder){0};
    uv_fs_t request;
    int count = uv_fs_scandir(NULL, &request, path, 0, NULL);
    if (count > 0) {
        out->entries = allocate((size_t)count, sizeof(FolderEntry));
        for (uv_dirent_t entry; uv_fs_scandir_next(&request, &entry) == 0;) {
            out->entries[out->count++] = entry_of(path, entry);
        }
        qsort(out->entries, out->count, sizeof(FolderEntry), compare_entries);
    }
    return finish(&request, count) >= 0 ||
           FAIL(failure, path, "cannot list the folder: %s", uv_strerror(count));
}

void folder_free(Folder *folder) {
    for (size_t i = 0; i < folder->count; i++) {
        free(folder->entries[i].name);
    }
    free(folder->entries);
    *folder = (Folder){0};
}

char *system_real_path(const char *path) {
    uv_fs_t request;
    char *real = uv_fs_realpath(NULL, &request, path, NULL) == 0 ? with_slashes(request.ptr) : NULL;
    uv_fs_req_cleanup(&request);
    return real;
}

/* A folder within the one that a variable names, made if need be; NULL if it names none. */
static char *make_folder_under(const char *variable, const char *name) {
    char value[4096];
    size_t size = sizeof value;
    if (uv_os_getenv(variable, value, &size) < 0 || path_root_length(value) == 0) {
        return NULL;
    }
    char *parent = with_slashes(value);
    char *path = path_join(parent, name);
    free(parent);
    make_folders(path, 0700);
    return path;
}

char *system_state_folder(void) {
#ifdef _WIN32
    char *path = make_folder_under("LOCALAPPDATA", "hitmask");
#else
    char *path = make_folder_under("XDG_STATE_HOME", "hitmask");
    path = path ? path : make_folder_under("HOME", ".local/state/hitmask");
#endif
    if (path && !system_is_folder(path)) {
        free(path);
        return NULL;
    }
    return path;
}

int64_t system_process_id(void) {
    return uv_os_getpid();
}

bool system_process_is_alive(int64_t id) {
    int error = id > 0 && id <= INT_MAX ? uv_kill((int)id, 0) : UV_ESRCH;
    return error == 0 || error == UV_EPERM;
}

/* Once a large block has been freed, glibc would keep later ones of its size in a heap that rarely
 * shrinks. A level's export passes through several, and would hold them all. */
void system_return_freed_memory(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 2 << 20);
    mallopt(M_TRIM_THRESHOLD, 4 << 20);
#endif
}

double system_seconds(void) {
    return (double)uv_hrtime() / 1e9;
}

static void note_exit(uv_process_t *process, int64_t status, int signal_number) {
    Child *child = process->loop->data;
    child->is_running = false;
    child->status = signal_number ? -1 : (int)status;
}

static void lend_block(uv_handle_t *pipe, size_t wanted, uv_buf_t *out) {
    (void)wanted;
    Child *child = pipe->loop->data;
    *out = uv_buf_init(child->block, sizeof child->block);
}

static void note_output(uv_stream_t *pipe, ssize_t size, const uv_buf_t *block) {
    Child *child = pipe->loop->data;
    buffer_add(&child->output, block->base, size > 0 ? (size_t)size : 0);
}

Child *system_spawn(const char *const *argv) {
    Child *child = allocate(1, sizeof *child);
    if (uv_loop_init(&child->loop) < 0) {
        free(child);
        return NULL;
    }
    child->loop.data = child;
    uv_pipe_init(&child->loop, &child->pipe, 0);
    uv_stream_t *pipe = (uv_stream_t *)&child->pipe;
    uv_stdio_container_t streams[3] = {[1] = {UV_CREATE_PIPE | UV_WRITABLE_PIPE, {pipe}}};
    uv_process_options_t options = {.exit_cb = note_exit,
                                    .file = argv[0],
                                    .args = (char **)argv,
                                    .flags = UV_PROCESS_WINDOWS_HIDE_CONSOLE,
                                    .stdio_count = 3,
                                    .stdio = streams};
    child->is_running = uv_spawn(&child->loop, &child->process, &options) == 0;
    if (!child->is_running || uv_read_start(pipe, lend_block, note_output) < 0) {
        child_close(child);
        return NULL;
    }
    return child;
}

bool child_poll(Child *child, const char **output, int *status) {
    Buffer *text = &child->output;
    uv_run(&child->loop, UV_RUN_NOWAIT);
    if (child->is_running) {
        return false;
    }
    /* Its end can be seen before the last of its output. */
    for (size_t seen = SIZE_MAX; seen != text->size;) {
        seen = text->size;
        uv_run(&child->loop, UV_RUN_NOWAIT);
    }
    while (text->size > 0 && strchr("\r\n", text->bytes[text->size - 1])) {
        text->bytes[--text->size] = '\0';
    }
    *output = text->bytes ? text->bytes : "";
    *status = child->status;
    return true;
}

void child_close(Child *child) {
    if (!child) {
        return;
    }
    uv_close((uv_handle_t *)&child->pipe, NULL);
    if (child->is_running) {
        uv_process_kill(&child->process, SIGKILL);
        uv_run(&child->loop, UV_RUN_DEFAULT);
    }
    uv_close((uv_handle_t *)&child->process, NULL);
    uv_run(&child->loop, UV_RUN_DEFAULT);
    uv_loop_close(&child->loop);
    buffer_free(&child->output);
    free(child);
}
