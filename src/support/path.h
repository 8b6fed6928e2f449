/* Paths as text, with "/" between their parts. Free each `char *` that is returned. */
#ifndef HITMASK_APP_PATH_H
#define HITMASK_APP_PATH_H

#include <stdbool.h>
#include <stddef.h>

#ifdef _WIN32
#define PATH_SEPARATORS "/\\"
#else
#define PATH_SEPARATORS "/"
#endif

/** Paths that start with this name a file that is compiled in. */
#define BUILTIN_PREFIX "builtin:"

bool is_builtin(const char *path);

/** The length of "/", "C:/" or "builtin:" at the start, and on Windows of "//server/share/" or
 *  "C:"; 0 for a relative path. */
size_t path_root_length(const char *path);

/** The last part, within `path`. */
const char *path_name(const char *path);

/** The last part without its extension. */
char *path_stem(const char *path);

/** The whole path without its extension. */
char *path_without_extension(const char *path);

/** The part of an absolute path that follows a folder, within `path`; NULL if it is not
 *  below it. */
const char *path_below(const char *folder, const char *path);

/** Whether any part of a relative path starts with a dot. */
bool path_is_hidden(const char *relative);

/** Whether the path ends in a dot and this extension, in either case. */
bool path_has_extension(const char *path, const char *extension);

/** All but the last part; "." if there is only one. */
char *path_folder(const char *path);

/** `name` within `folder`, or `name` itself if it is absolute or built in. */
char *path_join(const char *folder, const char *name);

/** A file name made from any text, such as a sprite's name. It cannot lead to another folder. */
char *path_safe_name(const char *text, const char *extension);

/** Copies of paths. Start from zero. */
typedef struct {
    char **paths;
    size_t count, capacity;
} PathList;

void path_list_add(PathList *list, const char *path);
void path_list_free(PathList *list);

#endif
