#include "assets/formats/text_file.h"

#include "assets/image/file_kind.h"

#include <SDL_stdinc.h>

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

bool refuse_depth(const char *file, Failure *failure) {
    return FAIL(failure, file, "nested past the limit of %d levels deep; export it again",
                MAX_DEPTH);
}
