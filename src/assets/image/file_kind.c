#include "assets/image/file_kind.h"

#include "support/path.h"

#include <string.h>

/* Bytes that stand at a fixed place in every file of a kind. */
typedef struct {
    size_t at, size;
    const char *bytes;
} Signature;

#define SIGNATURE(at, text)                                                                        \
    { at, sizeof(text) - 1, text }

static const struct {
    Signature signature;
    FileKind kind;
} known[] = {
    {SIGNATURE(0, "\x89PNG\r\n\x1A\n"), KIND_PNG},
    {SIGNATURE(0, "\xFF\xD8\xFF"), KIND_JPEG},
    {SIGNATURE(0, "GIF87a"), KIND_GIF},
    {SIGNATURE(0, "GIF89a"), KIND_GIF},
    {SIGNATURE(8, "WEBP"), KIND_WEBP},
    {SIGNATURE(0, "\x89HMK"), KIND_PACK},
    {SIGNATURE(4, "\xE0\xA5"), KIND_ASEPRITE},
};

#define AS_PNG ", which hitmask does not read; export it as PNG"

static const struct {
    Signature signature;
    const char *cause;
} foreign[] = {
    {SIGNATURE(0, LFS_POINTER_START), "a Git LFS pointer, not the file itself; run 'git lfs pull'"},
    {SIGNATURE(0, "8BPS"), "a Photoshop (.psd) document" AS_PNG},
    {SIGNATURE(0, "/* Made by hitmask"),
     "a header for a game to compile; export hmk to read it back"},
    {SIGNATURE(0, "ASEF"), "Adobe's colour swatches (.ase), not a sprite"},
    {SIGNATURE(0, "gimp xcf"), "a GIMP document" AS_PNG},
    {SIGNATURE(0, "II*\0"), "a TIFF image" AS_PNG},
    {SIGNATURE(0, "MM\0*"), "a TIFF image" AS_PNG},
    {SIGNATURE(0, "qoif"), "a QOI image" AS_PNG},
    {SIGNATURE(0, "DDS "), "a DDS texture" AS_PNG},
    {SIGNATURE(4, "ftyp"), "an AVIF, HEIF or video file" AS_PNG},
    {SIGNATURE(0, "%PDF"), "a PDF document" AS_PNG},
    {SIGNATURE(0, "PK\3\4"), "a ZIP archive, or a Krita document; unpack it, or export it as PNG"},
    {SIGNATURE(0, "\x1F\x8B"), "a gzip archive; unpack it first"},
    {SIGNATURE(0, "\xFF\xFE\0\0"), "UTF-32 text; save it as UTF-8"},
    {SIGNATURE(0, "\0\0\xFE\xFF"), "UTF-32 text; save it as UTF-8"},
    {SIGNATURE(1, "PNG"), "a damaged PNG whose line ends were converted; copy it again as binary"},
};

static bool matches(Signature signature, const char *bytes, size_t size) {
    return size >= signature.at + signature.size &&
           memcmp(bytes + signature.at, signature.bytes, signature.size) == 0;
}

static const char *foreign_cause(const char *bytes, size_t size) {
    for (size_t i = 0; i < sizeof foreign / sizeof *foreign; i++) {
        if (matches(foreign[i].signature, bytes, size)) {
            return foreign[i].cause;
        }
    }
    return NULL;
}

Encoding text_encoding(const void *bytes, size_t size, size_t *mark) {
    const unsigned char *start = bytes;
    *mark = size >= 3 && memcmp(start, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    if (size < 2 || *mark) {
        return ENCODING_UTF8;
    }
    if (memcmp(start, "\xFF\xFE", 2) == 0 || memcmp(start, "\xFE\xFF", 2) == 0) {
        *mark = 2;
        return start[0] == 0xFF ? ENCODING_UTF16_LITTLE : ENCODING_UTF16_BIG;
    }
    /* JSON and XML start with an ASCII character, so a zero byte gives UTF-16 away. */
    return start[1] == 0   ? ENCODING_UTF16_LITTLE
           : start[0] == 0 ? ENCODING_UTF16_BIG
                           : ENCODING_UTF8;
}

static FileKind text_kind(const char *bytes, size_t size) {
    size_t at = 0;
    Encoding encoding = text_encoding(bytes, size, &at);
    size_t step = encoding == ENCODING_UTF8 ? 1 : 2;
    at += encoding == ENCODING_UTF16_BIG ? 1 : 0;
    while (at < size && bytes[at] && strchr(" \t\r\n", bytes[at])) {
        at += step;
    }
    if (at >= size) {
        return KIND_OTHER;
    }
    /* A comment is not JSON, but the parser is the one to say where it is. */
    bool comment = at + step < size && bytes[at] == '/' &&
                   (bytes[at + step] == '/' || bytes[at + step] == '*');
    if (bytes[at] == '{' || bytes[at] == '[' || comment) {
        return KIND_JSON;
    }
    return bytes[at] == '<' ? KIND_XML : KIND_OTHER;
}

/* "BM" alone could start any text, so the size of the header that follows must be small too. */
static bool is_bmp(const char *bytes, size_t size) {
    return matches((Signature)SIGNATURE(0, "BM"), bytes, size) &&
           (size < 18 || memcmp(bytes + 15, "\0\0", 3) == 0);
}

FileKind file_kind(const void *bytes, size_t size) {
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        if (matches(known[i].signature, bytes, size)) {
            return known[i].kind;
        }
    }
    /* Some of these can start as JSON does. */
    if (foreign_cause(bytes, size)) {
        return KIND_OTHER;
    }
    return is_bmp(bytes, size) ? KIND_BMP : text_kind(bytes, size);
}

bool kind_is_image(FileKind kind) {
    return kind <= KIND_WEBP;
}

bool kind_is_text(FileKind kind) {
    return kind == KIND_JSON || kind == KIND_XML;
}

bool refuse_truncated(const char *file, Failure *failure) {
    return FAIL(failure, file, "truncated: the file ends too soon; copy or export it again");
}

bool refuse_other_kind(const void *bytes, size_t size, const char *file, Failure *failure) {
    if (size == 0) {
        return FAIL(failure, file, "the file is empty; copy or export it again");
    }
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        Signature signature = known[i].signature;
        if (signature.at == 0 && size < signature.size && !memcmp(bytes, signature.bytes, size)) {
            return refuse_truncated(file, failure);
        }
    }
    const char *cause = foreign_cause(bytes, size);
    if (cause) {
        return FAIL(failure, file, "%s", cause);
    }
    if (path_has_extension(file, "tga")) {
        return FAIL(failure, file, "a TGA image" AS_PNG);
    }
    return FAIL(
        failure, file,
        "not a format that hitmask reads; give a PNG, JPEG, BMP, GIF or WebP image, an "
        "Aseprite file, a Tiled map, an LDtk project, a JSON or XML sheet, a scene or a .hmk file");
}
