/* Between UTF-8 and the UTF-16 that Windows takes; only there. Free what is returned. */
#ifndef HITMASK_APP_WIDE_TEXT_H
#define HITMASK_APP_WIDE_TEXT_H

#include <stddef.h>

wchar_t *wide_text(const char *text);

/** These two also change the separators: the shell takes only backslashes. */
wchar_t *wide_path(const char *path);
char *path_from_wide(const wchar_t *wide);

#endif
