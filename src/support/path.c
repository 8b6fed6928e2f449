#include "support/path.h"

#include "support/allocate.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

#define MAX_SAFE_NAME_BYTES 120

bool is_builtin(const char *path) {
    return strncmp(path, BUILTIN_PREFIX, strlen(BUILTIN_PREFIX)) == 0;
}

size_t path_root_length(const char *path) {
    if (is_builtin(path)) {
        return strlen(BUILTIN_PREFIX);
    }
    bool letter = (path[0] | 0x20) >= 'a' && (path[0] | 0x20) <= 'z';
    if (letter && path[1] == ':' && path[2] && strchr(PATH_SEPARATORS, path[2])) {
        return 3;
    }
#ifdef _WIN32
    size_t slashes = strspn(path, PATH_SEPARATORS);
    const char *server_end = slashes == 2 ? strpbrk(path + 2, PATH_SEPARATORS) : NULL;
    const char *share_end = server_end ? strpbrk(server_end + 1, PATH_SEPARATORS) : NULL;
    if (share_end) {
        return (size_t)(share_end + 1 - path);
    }
    return letter && path[1] == ':' ? 2 : slashes;
#else
    return path[0] == '/' ? 1 : 0;
#endif
}

const char *path_name(const char *path) {
    const char *name = path + path_root_length(path);
    for (const char *at = name; *at; at++) {
        if (strchr(PATH_SEPARATORS, *at)) {
            name = at + 1;
        }
    }
    return name;
}

char *path_stem(const char *path) {
    return path_without_extension(path_name(path));
}

char *path_without_extension(const char *path) {
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? allocate_format("%.*s", (int)(dot - path), path)
                              : allocate_text(path);
}

const char *path_below(const char *folder, const char *path) {
    size_t length = strlen(folder);
    if (length == 0 || strncmp(folder, path, length) != 0) {
        return NULL;
    }
    if (folder[length - 1] == '/') {
        return path + length;
    }
    return path[length] == '/' ? path + length + 1 : NULL;
}

bool path_is_hidden(const char *relative) {
    return *relative == '.' || strstr(relative, "/.");
}

bool path_has_extension(const char *path, const char *extension) {
    size_t length = strlen(path);
    size_t tail = strlen(extension);
    return length > tail && path[length - tail - 1] == '.' &&
           text_equal_ignoring_case(path + length - tail, extension);
}

char *path_folder(const char *path) {
    size_t size = (size_t)(path_name(path) - path);
    if (size == 0) {
        return allocate_text(".");
    }
    return allocate_format("%.*s", (int)(size > path_root_length(path) ? size - 1 : size), path);
}

char *path_join(const char *folder, const char *name) {
    size_t length = strlen(folder);
    if (path_root_length(name) > 0 || length == 0) {
        return allocate_text(name);
    }
    bool ends = length == path_root_length(folder) || strchr(PATH_SEPARATORS, folder[length - 1]);
    return allocate_format("%s%s%s", folder, ends ? "" : "/", name);
}

char *path_safe_name(const char *text, const char *extension) {
    char line[MAX_SAFE_NAME_BYTES];
    text_to_line(line, sizeof line, text);
    for (char *at = line; *at; at++) {
        if (strchr("/\\:*?\"<>|%", *at)) {
            *at = '_';
        }
    }
    const char *name = line + strspn(line, ".-_~ ");
    return allocate_format("%s.%s", *name ? name : "mask", extension);
}

void path_list_add(PathList *list, const char *path) {
    APPEND(list->paths, list->count, list->capacity, allocate_text(path));
}

void path_list_free(PathList *list) {
    while (list->count) {
        free(list->paths[--list->count]);
    }
    free((void *)list->paths);
    *list = (PathList){0};
}
