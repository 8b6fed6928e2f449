#include "support/os/wide_text.h"

#ifdef _WIN32
#include "support/allocate.h"

#include <windows.h>

#include <string.h>

wchar_t *wide_text(const char *text) {
    int size = (int)strlen(text) + 1;
    wchar_t *wide = allocate((size_t)size, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, size);
    return wide;
}

wchar_t *wide_path(const char *path) {
    wchar_t *wide = wide_text(path);
    for (wchar_t *at = wcschr(wide, L'/'); at; at = wcschr(at, L'/')) {
        *at = L'\\';
    }
    return wide;
}

char *path_from_wide(const wchar_t *wide) {
    int size = 3 * (int)wcslen(wide) + 1;
    char *path = allocate((size_t)size, 1);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, size, NULL, NULL);
    for (char *at = strchr(path, '\\'); at; at = strchr(at, '\\')) {
        *at = '/';
    }
    return path;
}
#endif
