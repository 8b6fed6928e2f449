#include "support/os/system_shared.h"

#ifdef _WIN32

#include "support/allocate.h"
#include "support/path.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

struct Child {
    HANDLE process, pipe;
    Buffer output;
};

static wchar_t *widen(const char *text) {
    int length = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = allocate((size_t)length, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, length);
    return wide;
}

static char *narrow_path(const wchar_t *wide) {
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *path = allocate((size_t)size, 1);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, size, NULL, NULL);
    for (char *at = strchr(path, '\\'); at; at = strchr(at, '\\')) {
        *at = '/';
    }
    return path;
}

static int last_errno(void) {
    DWORD error = GetLastError();
    if (error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND) {
        return ENOENT;
    }
    if (error == ERROR_DISK_FULL || error == ERROR_HANDLE_DISK_FULL) {
        return ENOSPC;
    }
    return error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION ? EACCES : EIO;
}

/* A handle for asking about a file or a folder, which blocks no other program. */
static HANDLE open_to_ask(const char *path) {
    wchar_t *wide = widen(path);
    HANDLE file = CreateFileW(wide, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    free(wide);
    return file;
}

static int64_t join_halves(DWORD high, DWORD low) {
    return (int64_t)((uint64_t)high << 32 | low);
}

FileStamp system_stamp(const char *path) {
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE) {
        return (FileStamp){.kind = ENTRY_MISSING};
    }
    FileStamp stamp = {.kind = ENTRY_OTHER};
    BY_HANDLE_FILE_INFORMATION info;
    if (GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &info)) {
        FILETIME time = info.ftLastWriteTime;
        stamp.kind = info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? ENTRY_FOLDER : ENTRY_FILE;
        stamp.size = join_halves(info.nFileSizeHigh, info.nFileSizeLow);
        stamp.modified_ns =
            (int64_t)((uint64_t)join_halves(time.dwHighDateTime, time.dwLowDateTime) * 100);
        stamp.identity = (uint64_t)join_halves(info.nFileIndexHigh, info.nFileIndexLow);
    }
    CloseHandle(file);
    return stamp;
}

FILE *system_open(const char *path) {
    wchar_t *wide = widen(path);
    FILE *file = _wfopen(wide, L"rb");
    free(wide);
    return file;
}

/* The helpers that write return 0 or an errno value. */
static int write_whole(const wchar_t *path, DWORD disposition, const char *bytes, size_t size) {
    HANDLE file =
        CreateFileW(path, GENERIC_WRITE, 0, NULL, disposition, FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return last_errno();
    }
    int error = 0;
    for (DWORD written = 0; size > 0 && !error; bytes += written, size -= written) {
        error = WriteFile(file, bytes, size < MAXLONG ? (DWORD)size : MAXLONG, &written, NULL)
                    ? 0
                    : last_errno();
    }
    if (!error && GetFileType(file) == FILE_TYPE_DISK && !FlushFileBuffers(file)) {
        error = last_errno();
    }
    CloseHandle(file);
    return error;
}

static int write_beside_and_rename(const char *path, const wchar_t *target, const void *bytes,
                                   size_t size) {
    char *folder = path_folder(path);
    char *name = allocate_format("%s/.hitmask-%lu.tmp", folder, GetCurrentProcessId());
    wchar_t *temporary = widen(name);
    int error = write_whole(temporary, CREATE_ALWAYS, bytes, size);
    if (!error &&
        !MoveFileExW(temporary, target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
        error = last_errno();
    }
    if (error) {
        DeleteFileW(temporary);
    }
    free(temporary);
    free(name);
    free(folder);
    return error;
}

bool system_write(const char *path, const void *bytes, size_t size, Failure *failure) {
    EntryKind kind = system_stamp(path).kind;
    char *real = kind == ENTRY_FILE ? system_real_path(path) : NULL;
    wchar_t *target = widen(real ? real : path);
    int error = kind == ENTRY_FOLDER ? EISDIR
                : kind == ENTRY_OTHER
                    ? write_whole(target, OPEN_EXISTING, bytes, size)
                    : write_beside_and_rename(real ? real : path, target, bytes, size);
    free(target);
    free(real);
    return !error || fail_to_write(failure, path, error);
}

bool system_remove(const char *path) {
    wchar_t *wide = widen(path);
    bool removed = DeleteFileW(wide) != 0;
    free(wide);
    return removed;
}

bool system_list(const char *path, Folder *out, Failure *failure) {
    *out = (Folder){0};
    char *pattern = path_join(path, "*");
    wchar_t *wide = widen(pattern);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide, &entry);
    int error = search == INVALID_HANDLE_VALUE ? last_errno() : 0;
    free(wide);
    free(pattern);
    if (error) {
        return FAIL(failure, path, "cannot list the folder: %s", strerror(error));
    }
    do {
        char *name = narrow_path(entry.cFileName);
        folder_add(out, name, entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY,
                   entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT);
        free(name);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    folder_sort(out);
    return true;
}

char *system_real_path(const char *path) {
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    DWORD capacity = GetFinalPathNameByHandleW(file, NULL, 0, 0);
    wchar_t *wide = allocate(capacity, sizeof *wide);
    DWORD length = GetFinalPathNameByHandleW(file, wide, capacity, 0);
    CloseHandle(file);
    char *whole = length > 4 && length < capacity ? narrow_path(wide) : NULL;
    free(wide);
    /* It comes as //?/C:/folder, or as //?/UNC/server/share. */
    char *real = !whole                               ? NULL
                 : strncmp(whole, "//?/UNC/", 8) == 0 ? allocate_format("/%s", whole + 7)
                                                      : allocate_text(whole + 4);
    free(whole);
    return real;
}

char *system_state_folder(void) {
    const wchar_t *local = _wgetenv(L"LOCALAPPDATA");
    if (!local) {
        return NULL;
    }
    char *parent = narrow_path(local);
    char *path = path_join(parent, "hitmask");
    wchar_t *wide = widen(path);
    bool exists = CreateDirectoryW(wide, NULL) || system_stamp(path).kind == ENTRY_FOLDER;
    free(wide);
    free(parent);
    if (!exists) {
        free(path);
        return NULL;
    }
    return path;
}

int64_t system_process_id(void) {
    return GetCurrentProcessId();
}

bool system_process_is_alive(int64_t id) {
    HANDLE process = id > 0 && id <= MAXDWORD ? OpenProcess(SYNCHRONIZE, FALSE, (DWORD)id) : NULL;
    bool alive = process && WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
    if (process) {
        CloseHandle(process);
    }
    return alive;
}

double system_seconds(void) {
    LARGE_INTEGER ticks;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    return (double)ticks.QuadPart / (double)rate.QuadPart;
}

bool system_is_terminal(FILE *stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE),
                          &mode) != 0;
}

void system_prepare_output(void) {
    _setmode(_fileno(stdout), _O_BINARY);
}

/* Quoted so that the C runtime gives the word back: backslashes are doubled before a quote. */
static void add_quoted(Buffer *line, const char *word) {
    buffer_add_text(line, line->size ? " \"" : "\"");
    for (const char *at = word; *at; at++) {
        char after = at[strspn(at, "\\")];
        bool needs_escape = after == '"' || after == '\0';
        buffer_printf(line, "%s%c", needs_escape ? "\\" : "", *at);
    }
    buffer_add_text(line, "\"");
}

Child *system_spawn(const char *const *argv) {
    HANDLE pipe = NULL;
    STARTUPINFOW start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    if (!CreatePipe(&pipe, &start.hStdOutput, NULL, 0)) {
        return NULL;
    }
    SetHandleInformation(start.hStdOutput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    Buffer line = {0};
    for (; *argv; argv++) {
        add_quoted(&line, *argv);
    }
    wchar_t *wide = widen(line.failed ? "" : line.bytes);
    PROCESS_INFORMATION process;
    bool started = CreateProcessW(NULL, wide, NULL, NULL, TRUE, CREATE_NO_WINDOW, NULL, NULL,
                                  &start, &process) != 0;
    free(wide);
    buffer_free(&line);
    CloseHandle(start.hStdOutput);
    if (!started) {
        CloseHandle(pipe);
        return NULL;
    }
    CloseHandle(process.hThread);
    Child *child = allocate(1, sizeof *child);
    *child = (Child){.process = process.hProcess, .pipe = pipe};
    return child;
}

bool child_poll(Child *child, const char **output, int *status) {
    bool ended = WaitForSingleObject(child->process, 0) != WAIT_TIMEOUT;
    char block[4096];
    DWORD size = 0;
    while (PeekNamedPipe(child->pipe, NULL, 0, NULL, &size, NULL) && size > 0 &&
           ReadFile(child->pipe, block, size < sizeof block ? size : sizeof block, &size, NULL)) {
        buffer_add(&child->output, block, size);
    }
    if (ended) {
        DWORD code = 0;
        *status = GetExitCodeProcess(child->process, &code) ? (int)code : -1;
        *output = finished_output(&child->output);
    }
    return ended;
}

void child_close(Child *child) {
    if (child) {
        TerminateProcess(child->process, 1);
        CloseHandle(child->process);
        CloseHandle(child->pipe);
        buffer_free(&child->output);
        free(child);
    }
}

#endif
