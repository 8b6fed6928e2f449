/* Whatever mask file is accepted must come back the same from being written again, y up or down. */
#include "fuzzing.h"

#include <hitmask/hitmask.h>
#include <zlib.h>

static void round_trip(const uint8_t *bytes, size_t size, bool y_down) {
    hmk_mask_options options = {.y_down = y_down};
    hmk_pack *pack = NULL;
    if (hmk_pack_from_memory(bytes, size, &options, &pack) != HMK_OK) {
        MUST(!pack);
        return;
    }
    size_t count = hmk_pack_count(pack);
    hmk_frame *frames = calloc(count, sizeof *frames);
    for (size_t i = 0; i < count; i++) {
        frames[i] = *hmk_pack_frame(pack, i);
        const hmk_mask *mask = frames[i].mask;
        MUST(hmk_pack_find(pack, frames[i].name));
        MUST(hmk_overlap_count(mask, (hmk_vec){3, 4}, mask, (hmk_vec){3, 4}) ==
             hmk_mask_count(mask));
    }
    uint8_t *again = NULL;
    size_t again_size = 0;
    MUST(hmk_pack_encode(frames, count, &options, &again, &again_size) == HMK_OK);
    hmk_pack *reread = NULL;
    MUST(again_size == size && hmk_pack_from_memory(again, size, &options, &reread) == HMK_OK);
    for (size_t i = 0; i < count; i++) {
        const hmk_frame *frame = hmk_pack_frame(reread, i);
        MUST(hmk_mask_equal(frame->mask, frames[i].mask) &&
             text_equal(frame->name, frames[i].name));
    }
    hmk_pack_destroy(reread);
    hmk_free(again);
    free(frames);
    hmk_pack_destroy(pack);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    round_trip(data, size, false);
    if (size < 4) {
        return 0;
    }
    /* Mended, the checksum lets the fuzzer past it. */
    uint8_t *mended = memcpy(malloc(size), data, size);
    uLong checksum = crc32(0, mended, (uInt)(size - 4));
    for (size_t i = 0; i < 4; i++) {
        mended[size - 4 + i] = (uint8_t)(checksum >> 8 * i);
    }
    round_trip(mended, size, false);
    round_trip(mended, size, true);
    free(mended);
    return 0;
}
