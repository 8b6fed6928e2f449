#include "assets/formats/text_file.h"

#include "assets/image/file_kind.h"

#include <SDL_stdinc.h>
#include <string.h>

#define CONFLICT_MARKER_LENGTH 7

static bool convert_utf16(TextFile *text, const char *encoding, const char *file,
                          Failure *failure) {
    /* Two bytes give at most three. */
    size_t room = text->size / 2 * 3;
    char *end = buffer_extend(&text->converted, room);
    SDL_iconv_t converter = end ? SDL_iconv_open("UTF-8", encoding) : NULL;
    if (!end || (intptr_t)converter == -1) {
        failure_no_memory(failure, file);
        return false;
    }
    size_t result = SDL_iconv(converter, &text->bytes, &text->size, &end, &room);
    SDL_iconv_close(converter);
    *end = '\0';
    bool is_whole = text->size == 0;
    text->bytes = text->converted.bytes;
    text->size = (size_t)(end - text->bytes);
    if (result == SDL_ICONV_EILSEQ) {
        return FAIL(failure, file, "damaged UTF-16 text; save it again as UTF-8");
    }
    return is_whole || refuse_truncated(file, failure);
}

bool text_file_open(const void *bytes, size_t size, const char *file, TextFile *out,
                    Failure *failure) {
    size_t mark = 0;
    Encoding encoding = text_encoding(bytes, size, &mark);
    *out = (TextFile){.bytes = (const char *)bytes + mark, .size = size - mark};
    return encoding == ENCODING_UTF8 ||
           convert_utf16(out, encoding == ENCODING_UTF16_BIG ? "UTF-16BE" : "UTF-16LE", file,
                         failure);
}

bool is_conflict_marker(const char *line) {
    return *line && strchr("<|=>", *line) &&
           strspn(line, (const char[]){*line, '\0'}) >= CONFLICT_MARKER_LENGTH;
}

size_t find_conflict(const char *text) {
    for (size_t line = 1; text; line++) {
        if (*text == '<' && is_conflict_marker(text)) {
            return line;
        }
        text = strchr(text, '\n');
        text = text ? text + 1 : NULL;
    }
    return 0;
}

bool check_no_conflict(const Buffer *contents, const char *file, Failure *failure) {
    size_t line = find_conflict(contents->bytes);
    return !line || FAIL(failure, file, "it has a merge conflict at line %zu; resolve it", line);
}

bool refuse_depth(const char *file, Failure *failure) {
    return FAIL(failure, file, "nested past the limit of %d levels deep; export it again",
                MAX_DEPTH);
}
