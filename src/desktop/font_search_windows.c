/* DirectWrite knows which file holds each of the system's fonts. */
#include "desktop/font_search.h"

#ifdef _WIN32
#include "support/allocate.h"
#include "support/os/wide_text.h"

#define COBJMACROS
#include <windows.h>

#include <initguid.h>

#include <dwrite.h>

#include <stdbool.h>
#include <stdlib.h>

typedef struct {
    const wchar_t *families[6]; /* the best first */
    DWRITE_FONT_WEIGHT weight;
    uint32_t character;
    bool or_any; /* failing those, any family that has the character */
} Wanted;

static char *path_of(IDWriteFontFile *file) {
    const void *key = NULL;
    UINT32 size = 0;
    UINT32 length = 0;
    IDWriteFontFileLoader *loader = NULL;
    IDWriteLocalFontFileLoader *local = NULL;
    char *path = NULL;
    if (FAILED(IDWriteFontFile_GetReferenceKey(file, &key, &size)) ||
        FAILED(IDWriteFontFile_GetLoader(file, &loader))) {
        return NULL;
    }
    if (SUCCEEDED(IDWriteFontFileLoader_QueryInterface(loader, &IID_IDWriteLocalFontFileLoader,
                                                       (void **)&local))) {
        IDWriteLocalFontFileLoader_GetFilePathLengthFromKey(local, key, size, &length);
        wchar_t *wide = allocate(length + 1, sizeof *wide);
        IDWriteLocalFontFileLoader_GetFilePathFromKey(local, key, size, wide, length + 1);
        path = path_from_wide(wide);
        free(wide);
        IDWriteLocalFontFileLoader_Release(local);
    }
    IDWriteFontFileLoader_Release(loader);
    return path;
}

static FontFile file_of(IDWriteFont *font) {
    FontFile found = {0};
    IDWriteFontFace *face = NULL;
    IDWriteFontFile *file = NULL;
    if (SUCCEEDED(IDWriteFont_CreateFontFace(font, &face))) {
        if (SUCCEEDED(IDWriteFontFace_GetFiles(face, &(UINT32){1}, &file))) {
            found = (FontFile){path_of(file), (int)IDWriteFontFace_GetIndex(face)};
            IDWriteFontFile_Release(file);
        }
        IDWriteFontFace_Release(face);
    }
    return found;
}

static FontFile search_family(IDWriteFontCollection *fonts, UINT32 index, const Wanted *wanted) {
    FontFile found = {0};
    IDWriteFontFamily *family = NULL;
    IDWriteFont *font = NULL;
    if (FAILED(IDWriteFontCollection_GetFontFamily(fonts, index, &family))) {
        return found;
    }
    if (SUCCEEDED(IDWriteFontFamily_GetFirstMatchingFont(
            family, wanted->weight, DWRITE_FONT_STRETCH_NORMAL, DWRITE_FONT_STYLE_NORMAL, &font))) {
        BOOL has_character = FALSE;
        IDWriteFont_HasCharacter(font, wanted->character, &has_character);
        /* The file of a simulated bold holds the regular face. */
        if (has_character && IDWriteFont_GetSimulations(font) == DWRITE_FONT_SIMULATIONS_NONE) {
            found = file_of(font);
        }
        IDWriteFont_Release(font);
    }
    IDWriteFontFamily_Release(family);
    return found;
}

static FontFile search_fonts(IDWriteFontCollection *fonts, const Wanted *wanted) {
    FontFile found = {0};
    for (size_t i = 0; i < ARRAYSIZE(wanted->families) && wanted->families[i] && !found.path; i++) {
        UINT32 index = 0;
        BOOL exists = FALSE;
        IDWriteFontCollection_FindFamilyName(fonts, wanted->families[i], &index, &exists);
        if (exists) {
            found = search_family(fonts, index, wanted);
        }
    }
    UINT32 count = wanted->or_any ? IDWriteFontCollection_GetFontFamilyCount(fonts) : 0;
    for (UINT32 index = 0; index < count && !found.path; index++) {
        found = search_family(fonts, index, wanted);
    }
    return found;
}

static FontFile search(Wanted wanted) {
    FontFile found = {0};
    IDWriteFactory *factory = NULL;
    IDWriteFontCollection *fonts = NULL;
    if (SUCCEEDED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, &IID_IDWriteFactory,
                                      (IUnknown **)&factory))) {
        if (SUCCEEDED(IDWriteFactory_GetSystemFontCollection(factory, &fonts, FALSE))) {
            found = search_fonts(fonts, &wanted);
            IDWriteFontCollection_Release(fonts);
        }
        IDWriteFactory_Release(factory);
    }
    return found;
}

void font_search(FontFile out[TYPEFACE_COUNT]) {
    out[TYPEFACE_REGULAR] =
        search((Wanted){{L"Segoe UI", L"Tahoma"}, DWRITE_FONT_WEIGHT_NORMAL, 'a', true});
    out[TYPEFACE_BOLD] =
        search((Wanted){{L"Segoe UI", L"Tahoma"}, DWRITE_FONT_WEIGHT_BOLD, 'a', false});
    out[TYPEFACE_MONO] =
        search((Wanted){{L"Consolas", L"Courier New"}, DWRITE_FONT_WEIGHT_NORMAL, 'a', false});
}

FontFile font_search_character(uint32_t code) {
    return search((Wanted){{L"Yu Gothic UI", L"Microsoft YaHei UI", L"Malgun Gothic", L"Nirmala UI",
                            L"Leelawadee UI", L"Segoe UI Symbol"},
                           DWRITE_FONT_WEIGHT_NORMAL,
                           code,
                           true});
}
#endif
