#include "support/os/system_shared.h"

#include "support/allocate.h"
#include "support/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

extern char **environ;

struct Child {
    pid_t id; /* 0 once it has ended */
    int pipe;
    int status;
    Buffer output;
};

static uint64_t nanoseconds(struct timespec time) {
    return (uint64_t)time.tv_sec * 1000000000U + (uint64_t)time.tv_nsec;
}

FileStamp system_stamp(const char *path) {
    struct stat info;
    if (stat(path, &info) != 0) {
        return (FileStamp){.kind = ENTRY_MISSING};
    }
    EntryKind other = S_ISDIR(info.st_mode) ? ENTRY_FOLDER : ENTRY_OTHER;
    /* The change time also catches a copy that keeps the modification time, and a chmod. */
    return (FileStamp){.kind = S_ISREG(info.st_mode) ? ENTRY_FILE : other,
                       .size = info.st_size,
                       .modified_ns = (int64_t)nanoseconds(info.st_mtim),
                       .identity = (uint64_t)info.st_ino + nanoseconds(info.st_ctim)};
}

FILE *system_open(const char *path) {
    return fopen(path, "rb");
}

/* The helpers that write return 0 or an errno value. */
static int write_and_close(int file, const char *bytes, size_t size, bool sync) {
    int error = 0;
    while (size > 0 && !error) {
        ssize_t written = write(file, bytes, size < INT_MAX ? size : INT_MAX);
        if (written >= 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (errno != EINTR) {
            error = errno;
        }
    }
    if (!error && sync && fsync(file) != 0 && errno != EINVAL) {
        error = errno;
    }
    return close(file) != 0 && !error ? errno : error;
}

static int write_beside_and_rename(const char *path, const struct stat *old, const void *bytes,
                                   size_t size) {
    char *folder = path_folder(path);
    char *temporary = NULL;
    int file = -1;
    int error = EEXIST;
    for (int attempt = 0; error == EEXIST; attempt++) {
        free(temporary);
        temporary = allocate_format("%s/.hitmask-%ld-%d.tmp", folder, (long)getpid(), attempt);
        file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        error = file < 0 ? errno : 0;
    }
    if (file >= 0) {
        if (old) {
            fchmod(file, old->st_mode & 0777);
        }
        error = write_and_close(file, bytes, size, true);
        if (!error && rename(temporary, path) != 0) {
            error = errno;
        }
        if (error) {
            unlink(temporary);
        }
    }
    free(temporary);
    free(folder);
    return error;
}

static int write_file(const char *path, const void *bytes, size_t size) {
    struct stat old;
    if (stat(path, &old) != 0) {
        return write_beside_and_rename(path, NULL, bytes, size);
    }
    if (!S_ISREG(old.st_mode)) {
        int file = open(path, O_WRONLY | O_CLOEXEC);
        return file < 0 ? errno : write_and_close(file, bytes, size, false);
    }
    /* A rename would replace even a file that is marked read-only. */
    if (access(path, W_OK) != 0) {
        return errno;
    }
    char *real = system_real_path(path);
    int error = write_beside_and_rename(real ? real : path, &old, bytes, size);
    free(real);
    return error;
}

bool system_write(const char *path, const void *bytes, size_t size, Failure *failure) {
    int error = write_file(path, bytes, size);
    return !error || fail_to_write(failure, path, error);
}

bool system_remove(const char *path) {
    return remove(path) == 0;
}

bool system_list(const char *path, Folder *out, Failure *failure) {
    *out = (Folder){0};
    DIR *folder = opendir(path);
    if (!folder) {
        return FAIL(failure, path, "cannot list the folder: %s", strerror(errno));
    }
    for (struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        char *full = path_join(path, entry->d_name);
        struct stat info;
        bool is_link = lstat(full, &info) == 0 && S_ISLNK(info.st_mode);
        folder_add(out, entry->d_name, system_stamp(full).kind == ENTRY_FOLDER, is_link);
        free(full);
    }
    closedir(folder);
    folder_sort(out);
    return true;
}

char *system_real_path(const char *path) {
    return realpath(path, NULL);
}

char *system_state_folder(void) {
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    char *path = NULL;
    if (state && state[0] == '/') {
        path = path_join(state, "hitmask");
    } else if (home && home[0] == '/') {
        path = path_join(home, ".local/state/hitmask");
    } else {
        return NULL;
    }
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
    mkdir(path, 0700);
    if (system_stamp(path).kind != ENTRY_FOLDER) {
        free(path);
        return NULL;
    }
    return path;
}

int64_t system_process_id(void) {
    return getpid();
}

bool system_process_is_alive(int64_t id) {
    return id > 0 && id <= INT_MAX && (kill((pid_t)id, 0) == 0 || errno == EPERM);
}

double system_seconds(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)nanoseconds(now) / 1e9;
}

bool system_is_terminal(FILE *stream) {
    return isatty(fileno(stream)) == 1;
}

void system_prepare_output(void) {
    signal(SIGXFSZ, SIG_IGN);
}

static pid_t spawn_into(const char *const *argv, int output) {
    posix_spawn_file_actions_t actions;
    if (posix_spawn_file_actions_init(&actions) != 0) {
        return 0;
    }
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t id = 0;
    int error = posix_spawnp(&id, argv[0], &actions, NULL, (char *const *)argv, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error ? 0 : id;
}

Child *system_spawn(const char *const *argv) {
    int ends[2];
    if (pipe(ends) != 0) {
        return NULL;
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    pid_t id = spawn_into(argv, ends[1]);
    close(ends[1]);
    if (id == 0) {
        close(ends[0]);
        return NULL;
    }
    Child *child = allocate(1, sizeof *child);
    *child = (Child){.id = id, .pipe = ends[0]};
    return child;
}

bool child_poll(Child *child, const char **output, int *status) {
    int result = 0;
    pid_t ended = child->id ? waitpid(child->id, &result, WNOHANG) : 0;
    if (ended != 0) {
        child->status = ended > 0 && WIFEXITED(result) ? WEXITSTATUS(result) : -1;
        child->id = 0;
    }
    char block[4096];
    ssize_t size = 0;
    while ((size = read(child->pipe, block, sizeof block)) > 0) {
        buffer_add(&child->output, block, (size_t)size);
    }
    if (child->id) {
        return false;
    }
    *output = finished_output(&child->output);
    *status = child->status;
    return true;
}

void child_close(Child *child) {
    if (!child) {
        return;
    }
    if (child->id) {
        kill(child->id, SIGKILL);
        waitpid(child->id, NULL, 0);
    }
    close(child->pipe);
    buffer_free(&child->output);
    free(child);
}
