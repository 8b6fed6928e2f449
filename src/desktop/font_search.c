#include "desktop/font_search.h"

#include "support/allocate.h"
#include "support/path.h"

#include <stdlib.h>
#include <string.h>

#ifdef HITMASK_FONTCONFIG
#include <fontconfig/fontconfig.h>

/* The panels are measured for DejaVu Sans, the widest of the usual fonts. */
static void find(char **paths) {
    static const char *const names[] = {"DejaVu Sans,sans-serif", "DejaVu Sans,sans-serif:bold",
                                        "DejaVu Sans Mono,monospace"};
    FcConfig *config = allocate_or_exit(FcInitLoadConfigAndFonts());
    for (int i = 0; i < TYPEFACE_COUNT; i++) {
        FcPattern *wanted = allocate_or_exit(FcNameParse((const FcChar8 *)names[i]));
        FcConfigSubstitute(config, wanted, FcMatchPattern);
        FcDefaultSubstitute(wanted);
        FcResult result;
        FcPattern *match = FcFontMatch(config, wanted, &result);
        if (match) {
            FcChar8 *file = NULL;
            FcPatternGetString(match, FC_FILE, 0, &file);
            paths[i] = allocate_text((const char *)file);
            FcPatternDestroy(match);
        }
        FcPatternDestroy(wanted);
    }
    FcConfigDestroy(config);
}
#else
static void find(char **paths) {
#ifdef _WIN32
    static const char *const names[] = {"segoeui.ttf", "segoeuib.ttf", "consola.ttf"};
    const char *root = getenv("WINDIR");
#else
    static const char *const names[] = {"Supplemental/Arial.ttf", "Supplemental/Arial Bold.ttf",
                                        "Supplemental/Andale Mono.ttf"};
    const char *root = "/System/Library";
#endif
    for (int i = 0; root && i < TYPEFACE_COUNT; i++) {
        paths[i] = allocate_format("%s/Fonts/%s", root, names[i]);
    }
}
#endif

bool font_search(FontFiles *out, Failure *failure) {
    find(out->paths);
    const char *regular = out->paths[TYPEFACE_REGULAR];
    out->size = regular && strstr(path_name(regular), "DejaVu") ? 12 : 13;
    return regular ||
           FAIL(failure, NULL,
                "no font was found; install DejaVu Sans (fonts-dejavu-core), or name a font file "
                "with --font");
}
