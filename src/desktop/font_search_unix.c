#include "desktop/font_search.h"

#include "support/allocate.h"

#if defined(__APPLE__)
static FontFile system_font(const char *name) {
    return (FontFile){allocate_format("/System/Library/Fonts/Supplemental/%s.ttf", name), 0};
}

void font_search(FontFile out[TYPEFACE_COUNT]) {
    out[TYPEFACE_REGULAR] = system_font("Arial");
    out[TYPEFACE_BOLD] = system_font("Arial Bold");
    out[TYPEFACE_MONO] = system_font("Andale Mono");
}

FontFile font_search_character(uint32_t code) {
    (void)code;
    return system_font("Arial Unicode");
}
#elif !defined(_WIN32)
#include <fontconfig/fontconfig.h>

#include <stdlib.h>

static FontFile best_match(FcConfig *config, const char *name) {
    FontFile found = {0};
    FcPattern *wanted = allocate_or_exit(FcNameParse((const FcChar8 *)name));
    FcConfigSubstitute(config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result;
    FcPattern *match = FcFontMatch(config, wanted, &result);
    if (match) {
        FcChar8 *file = NULL;
        FcPatternGetString(match, FC_FILE, 0, &file);
        FcPatternGetInteger(match, FC_INDEX, 0, &found.index);
        found.path = allocate_text((const char *)file);
        FcPatternDestroy(match);
    }
    FcPatternDestroy(wanted);
    return found;
}

/* The panels are measured for DejaVu Sans, the widest of the usual fonts. */
void font_search(FontFile out[TYPEFACE_COUNT]) {
    FcConfig *config = allocate_or_exit(FcInitLoadConfigAndFonts());
    out[TYPEFACE_REGULAR] = best_match(config, "DejaVu Sans,sans-serif");
    out[TYPEFACE_BOLD] = best_match(config, "DejaVu Sans,sans-serif:bold");
    out[TYPEFACE_MONO] = best_match(config, "DejaVu Sans Mono,monospace");
    FcConfigDestroy(config);
}

/* Fonts in colour come in one large size. */
FontFile font_search_character(uint32_t code) {
    FcConfig *config = allocate_or_exit(FcInitLoadConfigAndFonts());
    char *name = allocate_format("sans-serif:charset=%x:scalable=true:color=false", code);
    FontFile found = best_match(config, name);
    free(name);
    FcConfigDestroy(config);
    return found;
}
#endif
