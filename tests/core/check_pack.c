#include "check.h"
#include "model.h"

#include <string.h>

/* Made from the format's description with another program: an L named "up", at -1, 2. */
static const uint8_t version_1[] = {
    0x89, 0x48, 0x4D, 0x4B, 0x0D, 0x0A, 0x1A, 0x0A, 0x01, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00,
    0x00, 0xFF, 0xFF, 0xFF, 0xFF, 0x02, 0x00, 0x00, 0x00, 0x03, 0x00, 0x00, 0x00, 0x02, 0x00,
    0x00, 0x00, 0x0A, 0x00, 0x00, 0x00, 0x50, 0x00, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00, 0x75,
    0x70, 0x07, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x51, 0x5D, 0x90, 0xCF};

enum {
    VERSION_AT = 8,
    COUNT_AT = 12,
    WIDTH_AT = 24,
    DURATION_AT = 36,
    NAME_LENGTH_AT = 40,
    NAME_AT = 44
};

static void version_1_reads_and_writes_the_same_everywhere(void) {
    for (int y_down = 0; y_down < 2; y_down++) {
        const hmk_mask_options options = {.y_down = y_down};
        hmk_pack *pack = NULL;
        CHECK_OK(hmk_pack_from_memory(version_1, sizeof version_1, &options, &pack));
        const hmk_frame *frame = hmk_pack_find(pack, "up");
        CHECK(frame && frame == hmk_pack_frame(pack, 0) && hmk_pack_count(pack) == 1);
        CHECK(!hmk_pack_find(pack, "u") && !hmk_pack_frame(pack, 1));
        CHECK(frame->art_height == 10 && frame->duration_ms == 80);
        CHECK_RECT(hmk_mask_extent(frame->mask), rect(-1, y_down ? 6 : 2, 3, 2));
        CHECK(hmk_mask_count(frame->mask) == 4 &&
              hmk_mask_get(frame->mask, vec(1, y_down ? 7 : 2)));
        uint8_t *bytes = NULL;
        size_t size = 0;
        CHECK_OK(hmk_pack_encode(frame, 1, &options, &bytes, &size));
        CHECK(size == sizeof version_1 && memcmp(bytes, version_1, size) == 0);
        hmk_free(bytes);
        hmk_pack_destroy(pack);
    }
}

static void many_frames_come_back_whole(void) {
    static const char *const names[] = {"", "walk 1", "\xC3\xA9\"%s*/\n", "walk 1"};
    hmk_frame frames[20];
    for (int32_t i = 0; i < 20; i++) {
        frames[i] = (hmk_frame){names[i % 4], random_mask(100), i, i * 10};
    }
    uint8_t *bytes = NULL;
    size_t size = 0;
    hmk_pack *pack = NULL;
    CHECK_OK(hmk_pack_encode(frames, 20, NULL, &bytes, &size));
    CHECK_OK(hmk_pack_from_memory(bytes, size, NULL, &pack));
    hmk_free(bytes);
    CHECK(hmk_pack_count(pack) == 20 && hmk_pack_find(pack, "walk 1") == hmk_pack_frame(pack, 1));
    for (size_t i = 0; i < 20; i++) {
        const hmk_frame *frame = hmk_pack_frame(pack, i);
        CHECK(strcmp(frame->name, frames[i].name) == 0 && frame->art_height == (int32_t)i);
        CHECK(hmk_mask_equal(frame->mask, frames[i].mask));
        check_summaries(frame->mask);
        hmk_mask_destroy((hmk_mask *)frames[i].mask);
    }
    hmk_pack_destroy(pack);
}

static hmk_status refusal_of(const uint8_t *bytes, size_t size) {
    hmk_pack *pack = NULL;
    const hmk_status status = hmk_pack_from_memory(bytes, size, NULL, &pack);
    CHECK(status != HMK_OK && pack == NULL);
    return status;
}

static void every_truncation_and_flipped_bit_is_refused(void) {
    uint8_t bytes[sizeof version_1 + 1] = {0};
    memcpy(bytes, version_1, sizeof version_1);
    CHECK_EQUAL(refusal_of(bytes, sizeof bytes), HMK_ERROR_DAMAGED);
    for (size_t at = 0; at < sizeof version_1; at++) {
        CHECK_EQUAL(refusal_of(bytes, at), at ? HMK_ERROR_DAMAGED : HMK_ERROR_FORMAT);
        for (int bit = 0; bit < 8; bit++) {
            bytes[at] ^= (uint8_t)(1 << bit);
            const bool is_newer = at >= VERSION_AT && at < COUNT_AT && bytes[VERSION_AT] != 0;
            const hmk_status damage = is_newer ? HMK_ERROR_VERSION : HMK_ERROR_DAMAGED;
            CHECK_EQUAL(refusal_of(bytes, sizeof version_1),
                        at < VERSION_AT ? HMK_ERROR_FORMAT : damage);
            bytes[at] = version_1[at];
        }
    }
}

static hmk_status refusal_with_checksum(size_t at, uint8_t value) {
    uint8_t bytes[sizeof version_1];
    memcpy(bytes, version_1, sizeof bytes);
    bytes[at] = value;
    uint32_t crc = UINT32_MAX;
    for (size_t bit = 0; bit < (sizeof bytes - 4) * 8; bit++) {
        crc = crc >> 1 ^ ((crc ^ (uint32_t)(bytes[bit / 8] >> bit % 8)) & 1 ? 0xEDB88320 : 0);
    }
    for (size_t i = 0; i < 4; i++) {
        bytes[sizeof bytes - 4 + i] = (uint8_t)(~crc >> 8 * i);
    }
    return refusal_of(bytes, sizeof bytes);
}

static void a_right_checksum_does_not_excuse_wrong_contents(void) {
    CHECK_EQUAL(refusal_with_checksum(COUNT_AT, 0), HMK_ERROR_DAMAGED);
    CHECK_EQUAL(refusal_with_checksum(COUNT_AT, 2), HMK_ERROR_DAMAGED);
    CHECK_EQUAL(refusal_with_checksum(COUNT_AT + 2, 1), HMK_ERROR_TOO_LARGE);
    CHECK_EQUAL(refusal_with_checksum(WIDTH_AT, 0), HMK_ERROR_DAMAGED);
    CHECK_EQUAL(refusal_with_checksum(WIDTH_AT, 33), HMK_ERROR_DAMAGED);
    CHECK_EQUAL(refusal_with_checksum(WIDTH_AT + 2, 1), HMK_ERROR_TOO_LARGE);
    CHECK_EQUAL(refusal_with_checksum(DURATION_AT + 3, 0x80), HMK_ERROR_DAMAGED);
    CHECK_EQUAL(refusal_with_checksum(NAME_LENGTH_AT + 3, 0xFF), HMK_ERROR_DAMAGED);
    CHECK_EQUAL(refusal_with_checksum(NAME_AT, 0), HMK_ERROR_DAMAGED);
    CHECK_EQUAL(refusal_of(NULL, 9), HMK_ERROR_ARGUMENT);
}

static void what_could_not_be_read_back_is_not_written(void) {
    static char long_name[HMK_MAX_NAME + 2];
    static hmk_frame frames[129];
    memset(long_name, 'a', HMK_MAX_NAME + 1);
    hmk_mask *mask = NULL;
    CHECK_OK(hmk_mask_create(1024, 1024, NULL, &mask));
    for (int i = 0; i < 129; i++) {
        frames[i].mask = mask;
    }
    uint8_t *bytes = NULL;
    size_t size = 0;
    CHECK_EQUAL(hmk_pack_encode(frames, 129, NULL, &bytes, &size), HMK_ERROR_TOO_LARGE);
    CHECK_EQUAL(hmk_pack_encode(frames, 0, NULL, &bytes, &size), HMK_ERROR_ARGUMENT);
    frames[0].name = long_name;
    frames[1].art_height = INT32_MIN;
    frames[2].mask = NULL;
    CHECK_EQUAL(hmk_pack_encode(&frames[0], 1, NULL, &bytes, &size), HMK_ERROR_TOO_LARGE);
    CHECK_EQUAL(hmk_pack_encode(&frames[1], 1, NULL, &bytes, &size), HMK_ERROR_TOO_LARGE);
    CHECK_EQUAL(hmk_pack_encode(&frames[2], 1, NULL, &bytes, &size), HMK_ERROR_ARGUMENT);
    hmk_mask_destroy(mask);
}

const check_case pack_checks[] = {CHECK_CASE(version_1_reads_and_writes_the_same_everywhere),
                                  CHECK_CASE(many_frames_come_back_whole),
                                  CHECK_CASE(every_truncation_and_flipped_bit_is_refused),
                                  CHECK_CASE(a_right_checksum_does_not_excuse_wrong_contents),
                                  CHECK_CASE(what_could_not_be_read_back_is_not_written),
                                  {0}};
