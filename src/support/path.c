#include "support/path.h"

#include "assets/image/input_file.h"
#include "support/allocate.h"
#include "support/os/system.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

#define LONGEST_SAFE_NAME 120

/* No system opens a longer one, so it is not worth tidying. */
#define LONGEST_PATH 32767

#ifdef _WIN32
#define SEPARATORS "/\\"
#else
#define SEPARATORS "/"
#endif

/* The length of "/", "C:/" or "builtin:" at the start; 0 for a relative path. */
static size_t root_length(const char *path) {
    if (is_builtin(path)) {
        return strlen(BUILTIN_PREFIX);
    }
    bool letter = (path[0] | 0x20) >= 'a' && (path[0] | 0x20) <= 'z';
    if (letter && path[1] == ':' && path[2] && strchr(SEPARATORS, path[2])) {
        return 3;
    }
#ifdef _WIN32
    return strspn(path, SEPARATORS);
#else
    return path[0] == '/' ? 1 : 0;
#endif
}

static char *first_bytes(const char *text, size_t size) {
    return allocate_format("%.*s", (int)size, text);
}

const char *path_name(const char *path) {
    const char *name = path + root_length(path);
    for (const char *at = name; *at; at++) {
        if (strchr(SEPARATORS, *at)) {
            name = at + 1;
        }
    }
    return name;
}

char *path_stem(const char *path) {
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? first_bytes(name, (size_t)(dot - name)) : allocate_text(name);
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
    return first_bytes(path, size > root_length(path) ? size - 1 : size);
}

char *path_join(const char *folder, const char *name) {
    size_t length = strlen(folder);
    if (root_length(name) > 0 || length == 0) {
        return allocate_text(name);
    }
    bool ends = length == root_length(folder) || strchr(SEPARATORS, folder[length - 1]);
    return allocate_format("%s%s%s", folder, ends ? "" : "/", name);
}

static char *real_or_same(const char *path) {
    char *real = is_builtin(path) ? NULL : system_real_path(path);
    return real ? real : allocate_text(path);
}

/* Past a link, ".." leads to the parent of the link's target. */
static char *parent_of(const char *path) {
    char *real = real_or_same(path);
    char *parent = path_folder(real);
    free(real);
    return parent;
}

static void set_text(Buffer *buffer, char *text) {
    buffer->size = 0;
    buffer_add_text(buffer, text);
    free(text);
}

char *path_absolute(const char *path) {
    if (strlen(path) > LONGEST_PATH) {
        return allocate_text(path);
    }
    size_t root = root_length(path);
    Buffer result = {0};
    set_text(&result, root ? first_bytes(path, root) : real_or_same("."));
    for (const char *part = path + root; *part && !result.failed;) {
        size_t size = strcspn(part, SEPARATORS);
        if (size == 2 && part[0] == '.' && part[1] == '.') {
            set_text(&result, parent_of(result.bytes));
        } else if (size > 1 || (size == 1 && part[0] != '.')) {
            buffer_add_text(&result, result.size > root_length(result.bytes) ? "/" : "");
            buffer_add(&result, part, size);
        }
        part += size + (part[size] ? 1 : 0);
    }
    char *absolute = allocate_text(result.failed ? path : result.bytes);
    buffer_free(&result);
    return absolute;
}

static char *resolve_exactly(const char *owner, const char *reference) {
    char *folder = path_folder(owner);
    char *joined = path_join(folder, reference);
    char *path = path_absolute(joined);
    free(joined);
    free(folder);
    if (is_builtin(owner) && !is_builtin(path)) {
        /* A built-in file can refer only to others. */
        joined = allocate_format(BUILTIN_PREFIX "%s", path + root_length(path));
        free(path);
        return joined;
    }
    return path;
}

char *path_resolve(const char *owner, const char *reference) {
    char *path = resolve_exactly(owner, reference);
    if (!strchr(reference, '\\') || input_exists(path)) {
        return path;
    }
    free(path);
    char *slashed = allocate_text(reference);
    for (char *at = strchr(slashed, '\\'); at; at = strchr(at, '\\')) {
        *at = '/';
    }
    path = resolve_exactly(owner, slashed);
    free(slashed);
    return path;
}

/* Both are absolute. With `climb` false, NULL unless the target is within the folder. */
static char *relative_to(const char *folder, const char *target, bool climb) {
    size_t root = root_length(folder);
    if (root == 0 || strncmp(folder, target, root) != 0) {
        return NULL;
    }
    char *start = path_join(folder, "");
    size_t shared = root;
    for (size_t i = root; start[i] && start[i] == target[i]; i++) {
        shared = start[i] == '/' ? i + 1 : shared;
    }
    size_t climbs = 0;
    for (const char *at = start + shared; *at; at++) {
        climbs += *at == '/';
    }
    free(start);
    if (climbs > 0 && !climb) {
        return NULL;
    }
    const char *rest = target[shared] ? target + shared : ".";
    /* A file that is itself called "builtin:x" must not be read as built in. */
    char *relative = allocate_format("%s%s", root_length(rest) ? "./" : "", rest);
    for (size_t i = 0; i < climbs; i++) {
        char *longer = allocate_format("../%s", relative);
        free(relative);
        relative = longer;
    }
    return relative;
}

char *path_reference(const char *owner, const char *target) {
    char *absolute = path_absolute(target);
    char *owner_absolute = path_absolute(owner);
    char *folder = path_folder(owner_absolute);
    char *reference = relative_to(folder, absolute, false);
    if (!reference) {
        char *real = real_or_same(folder);
        reference = relative_to(real, absolute, true);
        free(real);
    }
    free(folder);
    free(owner_absolute);
    if (!reference) {
        return absolute;
    }
    free(absolute);
    return reference;
}

char *path_safe_name(const char *text, const char *extension) {
    char line[LONGEST_SAFE_NAME];
    text_to_line(line, sizeof line, text);
    for (char *at = line; *at; at++) {
        if (strchr("/\\:*?\"<>|%", *at)) {
            *at = '_';
        }
    }
    const char *name = line + strspn(line, ".-_~ ");
    return allocate_format("%s.%s", *name ? name : "mask", extension);
}
