/* The .hmk files that export writes. */
#include "assets/formats/readers.h"

#include "support/text.h"

static bool read_pack(const Load *load, const Buffer *file) {
    Source *source = load->source;
    switch (hmk_pack_from_memory(file->bytes, file->size, NULL, &source->pack)) {
    case HMK_OK:
        break;
    case HMK_ERROR_MEMORY:
        failure_no_memory(load->failure, source->path);
        return false;
    case HMK_ERROR_VERSION:
        return FAIL(load->failure, source->path, "a mask file of a newer version; update hitmask");
    case HMK_ERROR_TOO_LARGE:
        return FAIL(load->failure, source->path,
                    "a mask file past the limit of %s frames, %s; split it",
                    number_grouped(HMK_MAX_FRAMES).text, size_limits().text);
    default:
        return FAIL(load->failure, source->path,
                    "a damaged or truncated mask file; export it again");
    }
    for (size_t i = 0; i < hmk_pack_count(source->pack); i++) {
        const hmk_frame *frame = hmk_pack_frame(source->pack, i);
        sheet_add_frame(&source->sheet,
                        (Frame){.extent = hmk_mask_extent(frame->mask),
                                .art_height = frame->art_height,
                                .duration_ms = frame->duration_ms,
                                .mask = frame->mask},
                        frame->name);
    }
    return true;
}

static bool recognises(const void *bytes, size_t size) {
    return file_kind(bytes, size) == KIND_PACK;
}

const Reader mask_file_reader = {{"hmk"}, recognises, NULL, read_pack};
