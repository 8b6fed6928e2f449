/* What we read of a file ourselves, before a decoder sees it; and our use of giflib's rows. */
#include "fuzzing.h"

#include "assets/image/image_header.h"
#include "assets/image/picture.h"

#define MAX_PIXELS_TO_DECODE 65536

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ImageHeader header = image_header(data, size);
    MUST(header.width >= 0 && header.height >= 0);
    if (file_kind(data, size) == KIND_OTHER) {
        Failure failure = {0};
        refuse_other_kind(data, size, "file", &failure);
        must_be_one_line(&failure);
        MUST(!header.is_whole);
    }
    if (file_kind(data, size) == KIND_GIF && header.width * header.height <= MAX_PIXELS_TO_DECODE) {
        Picture picture;
        if (picture_decode(data, size, "file", (Progress){0}, &picture, NULL)) {
            MUST(picture.width == header.width && picture.height == header.height);
        }
        picture_free(&picture);
    }
    return 0;
}
