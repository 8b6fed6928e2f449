#include "support/os/absolute_path.h"

#include "support/allocate.h"
#include "support/os/system.h"

#include <stdlib.h>
#include <string.h>

/* No system opens a longer one, so it is not worth tidying. */
#define MAX_PATH_BYTES 32767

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
    if (strlen(path) > MAX_PATH_BYTES) {
        return allocate_text(path);
    }
    size_t root = path_root_length(path);
    Buffer result = {0};
    /* Windows has many ways to spell one root. */
    char *start = root ? allocate_format("%.*s", (int)root, path) : allocate_text(".");
    set_text(&result, real_or_same(start));
    free(start);
    for (const char *part = path + root; *part && !result.failed;) {
        size_t size = strcspn(part, PATH_SEPARATORS);
        if (size == 2 && part[0] == '.' && part[1] == '.') {
            set_text(&result, parent_of(result.bytes));
        } else if (size > 1 || (size == 1 && part[0] != '.')) {
            buffer_add_text(&result, result.size > path_root_length(result.bytes) ? "/" : "");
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
        joined = allocate_format(BUILTIN_PREFIX "%s", path + path_root_length(path));
        free(path);
        return joined;
    }
    return path;
}

static char *resolve_with_either_slash(const char *owner, const char *reference) {
    char *path = resolve_exactly(owner, reference);
    if (!strchr(reference, '\\') || system_stamp(path).kind != ENTRY_MISSING) {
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

/* The file that a link leads to. Any other path stays as it is spelt, through linked folders too.
 */
static char *past_link(const char *path) {
    char *folder = path_folder(path);
    char *real_folder = real_or_same(folder);
    char *beside = path_join(real_folder, path_name(path));
    char *real = real_or_same(beside);
    bool is_link = strcmp(real, beside) != 0;
    char *result = allocate_text(is_link ? real : path);
    free(real);
    free(beside);
    free(real_folder);
    free(folder);
    return result;
}

char *path_resolve(const char *owner, const char *reference) {
    char *real = past_link(owner);
    char *path = resolve_with_either_slash(real, reference);
    if (strcmp(real, owner) != 0 && system_stamp(path).kind == ENTRY_MISSING) {
        /* Build tools link each file to a store of their own, and 1.0.0 counted from the link. */
        char *by_link = resolve_with_either_slash(owner, reference);
        if (system_stamp(by_link).kind != ENTRY_MISSING) {
            free(path);
            path = allocate_text(by_link);
        }
        free(by_link);
    }
    free(real);
    return path;
}

/* Both are absolute. With `climb` false, NULL unless the target is within the folder. */
static char *relative_to(const char *folder, const char *target, bool climb) {
    size_t root = path_root_length(folder);
    if (root == 0 || strncmp(folder, target, root) != 0) {
        return NULL;
    }
    char *start = path_join(folder, "");
    size_t shared = root;
    for (size_t i = root; start[i] && start[i] == target[i]; i++) {
        shared = start[i] == '/' ? i + 1 : shared;
    }
    const char *rest = target[shared] ? target + shared : ".";
    /* A file that is itself called "builtin:x" must not be read as built in. */
    char *relative = allocate_format("%s%s", path_root_length(rest) ? "./" : "", rest);
    for (const char *at = strchr(start + shared, '/'); at && relative; at = strchr(at + 1, '/')) {
        char *longer = climb ? allocate_format("../%s", relative) : NULL;
        free(relative);
        relative = longer;
    }
    free(start);
    return relative;
}

char *path_reference(const char *owner, const char *target) {
    char *absolute = path_absolute(target);
    char *real_owner = past_link(owner);
    char *owner_absolute = path_absolute(real_owner);
    free(real_owner);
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
