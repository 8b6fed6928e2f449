/* What we read of a file ourselves, before a decoder sees it. */
#include "fuzzing.h"

#include "assets/image/image_header.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ImageHeader header = image_header(data, size);
    MUST(header.width >= 0 && header.height >= 0);
    if (file_kind(data, size) == KIND_OTHER) {
        Failure failure = {0};
        refuse_other_kind(data, size, "file", &failure);
        must_be_one_line(&failure);
        MUST(!header.is_whole);
    }
    return 0;
}
