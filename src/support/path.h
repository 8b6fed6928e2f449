/* Paths as text, with "/" between their parts. Free each `char *` that is returned. */
#ifndef HITMASK_APP_PATH_H
#define HITMASK_APP_PATH_H

#include <stdbool.h>

/** The last part, within `path`. */
const char *path_name(const char *path);

/** The last part without its extension. */
char *path_stem(const char *path);

/** Whether the path ends in a dot and this extension, in either case. */
bool path_has_extension(const char *path, const char *extension);

/** All but the last part; "." if there is only one. */
char *path_folder(const char *path);

/** `name` within `folder`, or `name` itself if it is absolute or built in. */
char *path_join(const char *folder, const char *name);

/** The path from the root, without "." or "..". The file need not exist. */
char *path_absolute(const char *path);

/** What the file `owner` means by `reference`, in which backslashes may separate the parts. */
char *path_resolve(const char *owner, const char *reference);

/** How the file `owner` should refer to `target`: relatively, wherever that can be done. */
char *path_reference(const char *owner, const char *target);

/** A file name made from any text, such as a sprite's name. It cannot lead to another folder. */
char *path_safe_name(const char *text, const char *extension);

#endif
