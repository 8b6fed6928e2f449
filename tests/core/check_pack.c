#include "check.h"
#include "model.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Made from the format's description with another program: an L named "up", at -1, 2. */
static const uint8_t version_1[] = {
    0x89, 0x48, 0x4D, 0x4B, 0x0D, 0x0A, 0x1A, 0x0A, 0x01, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00,
    0x00, 0xFF, 0xFF, 0xFF, 0xFF, 0x02, 0x00, 0x00, 0x00, 0x03, 0x00, 0x00, 0x00, 0x02, 0x00,
    0x00, 0x00, 0x0A, 0x00, 0x00, 0x00, 0x50, 0x00, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00, 0x75,
    0x70, 0x07, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x51, 0x5D, 0x90, 0xCF};

/* Made in the same way. After "up" comes a dot named "in", with an art height of 20. The tag "go"
 * plays 1, 0, 1. Each frame has a hitbox "at": a dot, then three pixels of a square at 4, -3. */
static const uint8_t version_2[] = {
    0x89, 0x48, 0x4D, 0x4B, 0x0D, 0x0A, 0x1A, 0x0A, 0x02, 0x00, 0x00, 0x00, 0x02, 0x00, 0x00,
    0x00, 0xFF, 0xFF, 0xFF, 0xFF, 0x02, 0x00, 0x00, 0x00, 0x03, 0x00, 0x00, 0x00, 0x02, 0x00,
    0x00, 0x00, 0x0A, 0x00, 0x00, 0x00, 0x50, 0x00, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00, 0x75,
    0x70, 0x07, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
    0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x14, 0x00, 0x00, 0x00, 0x00,
    0x00, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00, 0x69, 0x6E, 0x01, 0x00, 0x00, 0x00, 0x54, 0x41,
    0x47, 0x53, 0x16, 0x00, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00, 0x67, 0x6F, 0x03, 0x00, 0x00,
    0x00, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x48, 0x49,
    0x54, 0x42, 0x40, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
    0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00,
    0x61, 0x74, 0x01, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x04, 0x00, 0x00, 0x00, 0xFD,
    0xFF, 0xFF, 0xFF, 0x02, 0x00, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00,
    0x61, 0x74, 0x03, 0x00, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00, 0x27, 0x5E, 0x45, 0xD0};

enum {
    VERSION_AT = 8,
    COUNT_AT = 12,
    WIDTH_AT = 24,
    DURATION_AT = 36,
    NAME_LENGTH_AT = 40,
    NAME_AT = 44,
    TAGS_AT = 88,
    TAG_COUNT_AT = TAGS_AT + 14,
    HITBOXES_AT = 118,
    FIRST_HITBOX_AT = HITBOXES_AT + 8,
    SECOND_HITBOX_AT = FIRST_HITBOX_AT + 30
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

static void check_damage_is_refused(const uint8_t *whole, size_t size) {
    uint8_t bytes[sizeof version_2 + 1] = {0};
    memcpy(bytes, whole, size);
    CHECK_EQUAL(refusal_of(bytes, size + 1), HMK_ERROR_DAMAGED);
    for (size_t at = 0; at < size; at++) {
        CHECK_EQUAL(refusal_of(bytes, at), at ? HMK_ERROR_DAMAGED : HMK_ERROR_FORMAT);
        for (int bit = 0; bit < 8; bit++) {
            bytes[at] ^= (uint8_t)(1 << bit);
            const bool is_newer = at >= VERSION_AT && at < COUNT_AT && bytes[VERSION_AT] != 0;
            const hmk_status damage = is_newer ? HMK_ERROR_VERSION : HMK_ERROR_DAMAGED;
            CHECK_EQUAL(refusal_of(bytes, size), at < VERSION_AT ? HMK_ERROR_FORMAT : damage);
            bytes[at] = whole[at];
        }
    }
}

static void every_truncation_and_flipped_bit_is_refused(void) {
    check_damage_is_refused(version_1, sizeof version_1);
    check_damage_is_refused(version_2, sizeof version_2);
}

static hmk_status refusal_of_change(const uint8_t *whole, size_t size, size_t at, uint8_t value) {
    uint8_t bytes[sizeof version_2];
    memcpy(bytes, whole, size);
    bytes[at] = value;
    mend_checksum(bytes, size);
    return refusal_of(bytes, size);
}

static hmk_status refusal_with_checksum(size_t at, uint8_t value) {
    return refusal_of_change(version_1, sizeof version_1, at, value);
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

static void check_encodes_as(const hmk_pack_contents *contents, const hmk_mask_options *options,
                             const uint8_t *expected, size_t expected_size) {
    uint8_t *bytes = NULL;
    size_t size = 0;
    CHECK_OK(hmk_pack_encode_contents(contents, options, &bytes, &size));
    CHECK(size == expected_size && memcmp(bytes, expected, size) == 0);
    hmk_free(bytes);
}

static void version_2_reads_and_writes_the_same_everywhere(void) {
    for (int y_down = 0; y_down < 2; y_down++) {
        const hmk_mask_options options = {.y_down = y_down};
        hmk_pack *pack = NULL;
        CHECK_OK(hmk_pack_from_memory(version_2, sizeof version_2, &options, &pack));
        const hmk_tag *tag = hmk_pack_tag(pack, "go");
        CHECK(tag && tag == hmk_pack_tag_at(pack, 0) && !hmk_pack_tag_at(pack, 1));
        CHECK(tag->count == 3 && tag->frames[0] == 1 && tag->frames[1] == 0 && tag->frames[2] == 1);
        CHECK_RECT(hmk_mask_extent(hmk_pack_hitbox(pack, 0, "at")), rect(0, y_down ? 9 : 0, 1, 1));
        const hmk_mask *square = hmk_pack_hitbox(pack, 1, "at");
        CHECK_RECT(hmk_mask_extent(square), rect(4, y_down ? 21 : -3, 2, 2));
        CHECK(hmk_mask_count(square) == 3 && !hmk_mask_get(square, vec(4, y_down ? 21 : -2)));
        CHECK(!hmk_pack_tag(pack, "up") && !hmk_pack_tag(pack, NULL) && !hmk_pack_tag(NULL, "go"));
        CHECK(!hmk_pack_hitbox(pack, 2, "at") && !hmk_pack_hitbox(pack, 0, "a"));
        CHECK(!hmk_pack_hitbox(NULL, 0, "at") && !hmk_pack_hitbox_at(pack, 2));

        const hmk_frame frames[] = {*hmk_pack_frame(pack, 0), *hmk_pack_frame(pack, 1)};
        const hmk_hitbox backwards[] = {*hmk_pack_hitbox_at(pack, 1), *hmk_pack_hitbox_at(pack, 0)};
        hmk_pack_contents contents = {.frames = frames, .frame_count = 1};
        check_encodes_as(&contents, &options, version_1, sizeof version_1);
        contents = (hmk_pack_contents){frames, 2, tag, 1, backwards, 2, .version = 0};
        check_encodes_as(&contents, &options, version_2, sizeof version_2);
        hmk_pack_destroy(pack);
    }
}

static void a_section_of_a_later_release_is_skipped(void) {
    uint8_t bytes[sizeof version_2];
    memcpy(bytes, version_2, sizeof bytes);
    bytes[TAGS_AT] = 'B';
    mend_checksum(bytes, sizeof bytes);
    hmk_pack *pack = NULL;
    CHECK_OK(hmk_pack_from_memory(bytes, sizeof bytes, NULL, &pack));
    CHECK(!hmk_pack_tag_at(pack, 0) && hmk_pack_hitbox(pack, 1, "at"));
    hmk_pack_destroy(pack);
}

static void a_right_checksum_does_not_excuse_wrong_sections(void) {
    static const struct {
        size_t at;
        uint8_t value;
        hmk_status refusal;
    } changes[] = {{VERSION_AT, 1, HMK_ERROR_DAMAGED},
                   {TAGS_AT + 7, 0xFF, HMK_ERROR_DAMAGED},
                   {TAG_COUNT_AT, 0, HMK_ERROR_DAMAGED},
                   {TAG_COUNT_AT + 3, 0x40, HMK_ERROR_DAMAGED},
                   {TAG_COUNT_AT + 4, 2, HMK_ERROR_DAMAGED},
                   {HITBOXES_AT + 4, 63, HMK_ERROR_DAMAGED},
                   {SECOND_HITBOX_AT, 2, HMK_ERROR_DAMAGED},
                   {SECOND_HITBOX_AT + 12, 0, HMK_ERROR_DAMAGED},
                   {SECOND_HITBOX_AT + 14, 1, HMK_ERROR_TOO_LARGE},
                   {SECOND_HITBOX_AT + 24, 0, HMK_ERROR_DAMAGED}};
    for (size_t i = 0; i < sizeof changes / sizeof *changes; i++) {
        CHECK_EQUAL(refusal_of_change(version_2, sizeof version_2, changes[i].at, changes[i].value),
                    changes[i].refusal);
    }
    uint8_t bytes[sizeof version_2];
    memcpy(bytes, version_2, sizeof bytes);
    bytes[FIRST_HITBOX_AT] = 1;
    CHECK_EQUAL(refusal_of_change(bytes, sizeof bytes, SECOND_HITBOX_AT, 0), HMK_ERROR_DAMAGED);
    /* Within the limit with y up, and past it with y down. */
    memcpy(bytes + FIRST_HITBOX_AT + 8, (const uint8_t[]){0, 0, 0xF0, 0xFF}, 4);
    CHECK_EQUAL(refusal_of_change(bytes, sizeof bytes, FIRST_HITBOX_AT, 0), HMK_ERROR_TOO_LARGE);

    const size_t tags_size = HITBOXES_AT - TAGS_AT;
    memcpy(bytes + HITBOXES_AT, bytes + TAGS_AT, tags_size);
    mend_checksum(bytes, HITBOXES_AT + tags_size + 4);
    CHECK_EQUAL(refusal_of(bytes, HITBOXES_AT + tags_size + 4), HMK_ERROR_DAMAGED);
}

static hmk_status encoding_status(hmk_pack_contents contents) {
    uint8_t *bytes = NULL;
    size_t size = 0;
    const hmk_status status = hmk_pack_encode_contents(&contents, NULL, &bytes, &size);
    CHECK((status == HMK_OK) == (bytes != NULL));
    hmk_free(bytes);
    return status;
}

static void sections_that_could_not_be_read_back_are_not_written(void) {
    static size_t places[HMK_MAX_PACK_ITEMS];
    static hmk_hitbox hitboxes[128];
    hmk_mask *mask = NULL;
    CHECK_OK(hmk_mask_create(1024, 1024, NULL, &mask));
    for (int i = 0; i < 128; i++) {
        hitboxes[i].mask = mask;
    }
    const hmk_frame frame = {.mask = mask};
    const hmk_tag tags[] = {{"all", places, HMK_MAX_PACK_ITEMS},
                            {"one", places, 1},
                            {"none", places, 0},
                            {"past", (const size_t[]){1}, 1}};
    const struct {
        hmk_pack_contents contents;
        hmk_status status;
    } cases[] = {
        {{&frame, 1, tags, 1, hitboxes, 1, .version = 2}, HMK_OK},
        {{&frame, 1, NULL, 0, NULL, 0, .version = 2}, HMK_OK},
        {{&frame, 1, NULL, 0, NULL, 0, .version = 3}, HMK_ERROR_ARGUMENT},
        {{&frame, 1, NULL, 0, NULL, 0, .reserved = {1}}, HMK_ERROR_ARGUMENT},
        {{&frame, 1, tags, 1, NULL, 0, .version = 1}, HMK_ERROR_ARGUMENT},
        {{&frame, 1, NULL, 1, NULL, 0, .version = 0}, HMK_ERROR_ARGUMENT},
        {{&frame, 1, tags, 2, NULL, 0, .version = 0}, HMK_ERROR_TOO_LARGE},
        {{&frame, 1, &tags[2], 1, NULL, 0, .version = 0}, HMK_ERROR_ARGUMENT},
        {{&frame, 1, &tags[3], 1, NULL, 0, .version = 0}, HMK_ERROR_ARGUMENT},
        {{&frame, 1, NULL, 0, &(hmk_hitbox){"", 1, mask}, 1, .version = 0}, HMK_ERROR_ARGUMENT},
        {{&frame, 1, NULL, 0, &(hmk_hitbox){"", 0, NULL}, 1, .version = 0}, HMK_ERROR_ARGUMENT},
        {{&frame, 1, NULL, 0, hitboxes, 128, .version = 0}, HMK_ERROR_TOO_LARGE}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        CHECK_EQUAL(encoding_status(cases[i].contents), cases[i].status);
    }
    hmk_mask_destroy(mask);
}

static void a_whole_game_is_found_by_name(void) {
    enum {
        FRAMES = 20000,
        NAMES = FRAMES - 100
    };
    static char names[FRAMES][24];
    static size_t places[FRAMES];
    static hmk_frame frames[FRAMES];
    static hmk_tag tags[FRAMES];
    static hmk_hitbox hitboxes[FRAMES];
    hmk_mask *dot = NULL;
    CHECK_OK(hmk_mask_create(1, 1, NULL, &dot));
    for (size_t i = 0; i < FRAMES; i++) {
        snprintf(names[i], sizeof *names, "hero/%d", (int)(i % NAMES));
        places[i] = i;
        frames[i] = (hmk_frame){names[i], dot, 1, 0};
        tags[i] = (hmk_tag){names[i], &places[i], 1};
        hitboxes[i] = (hmk_hitbox){names[i % 2], i / 2, dot};
    }
    const hmk_pack_contents contents = {frames,   FRAMES, tags,        FRAMES,
                                        hitboxes, FRAMES, .version = 0};
    uint8_t *bytes = NULL;
    size_t size = 0;
    hmk_pack *pack = NULL;
    CHECK_OK(hmk_pack_encode_contents(&contents, NULL, &bytes, &size));
    CHECK_OK(hmk_pack_from_memory(bytes, size, NULL, &pack));
    for (size_t i = 0; i < FRAMES; i++) {
        CHECK(hmk_pack_find(pack, names[i]) == hmk_pack_frame(pack, i % NAMES));
        CHECK(hmk_pack_tag(pack, names[i])->frames[0] == i % NAMES);
        CHECK(hmk_pack_hitbox(pack, i / 2, names[i % 2]) == hmk_pack_hitbox_at(pack, i)->mask);
        CHECK(!hmk_pack_hitbox(pack, FRAMES / 2 + i / 2, names[i % 2]));
    }
    hmk_pack_destroy(pack);
    hmk_free(bytes);
    hmk_mask_destroy(dot);
}

static void *allocate_while_allowed(size_t size, void *allowance) {
    return (*(int *)allowance)-- > 0 ? malloc(size) : NULL;
}

static void release_allowed(void *memory, void *allowance) {
    (void)allowance;
    free(memory);
}

static void sections_survive_every_failed_allocation(void) {
    int allowance = 0;
    const hmk_mask_options options = {
        .allocator = {allocate_while_allowed, release_allowed, &allowance}};
    hmk_pack *pack = NULL;
    for (int allowed = 0; !pack; allowed++) {
        allowance = allowed;
        const hmk_status status =
            hmk_pack_from_memory(version_2, sizeof version_2, &options, &pack);
        CHECK_EQUAL(status, allowance < 0 ? HMK_ERROR_MEMORY : HMK_OK);
    }
    const hmk_pack_contents contents = {hmk_pack_frame(pack, 0),     1, NULL,        0,
                                        hmk_pack_hitbox_at(pack, 0), 1, .version = 0};
    uint8_t *bytes = NULL;
    size_t size = 0;
    for (int allowed = 0; !bytes; allowed++) {
        allowance = allowed;
        const hmk_status status = hmk_pack_encode_contents(&contents, &options, &bytes, &size);
        CHECK_EQUAL(status, allowance < 0 ? HMK_ERROR_MEMORY : HMK_OK);
    }
    hmk_free(bytes);
    hmk_pack_destroy(pack);
}

static void a_tag_gives_its_frame_by_time(void) {
    hmk_mask *dot = mask_of(hmk_rect_shape(0, 0, 1, 1));
    const hmk_frame frames[] = {{"a", dot, 1, 30}, {"b", dot, 1, 0}, {"c", dot, 1, 1}};
    const size_t places[] = {2, 0, 1, 0};
    const hmk_pack_contents contents = {frames, 3, &(hmk_tag){"go", places, 4}, .tag_count = 1};
    uint8_t *bytes = NULL;
    size_t size = 0;
    hmk_pack *pack = NULL;
    CHECK_OK(hmk_pack_encode_contents(&contents, NULL, &bytes, &size));
    CHECK_OK(hmk_pack_from_memory(bytes, size, NULL, &pack));
    const hmk_tag *tag = hmk_pack_tag(pack, "go");
    for (int64_t ms = 0; ms < 161; ms++) {
        const size_t wanted = ms == 0 ? 2 : ms > 30 && ms <= 130;
        CHECK_EQUAL(hmk_pack_frame_at(pack, tag, ms), wanted);
        CHECK_EQUAL(hmk_pack_frame_at(pack, tag, ms - 161), wanted);
        CHECK_EQUAL(hmk_pack_frame_at(pack, tag, ms + ((int64_t)161 << 50)), wanted);
    }
    CHECK(hmk_pack_frame(pack, hmk_pack_frame_at(pack, tag, INT64_MIN)));
    CHECK(!hmk_pack_frame(pack, hmk_pack_frame_at(pack, NULL, 5)));
    hmk_pack_destroy(pack);
    hmk_free(bytes);
    hmk_mask_destroy(dot);
}

const check_case pack_checks[] = {CHECK_CASE(a_tag_gives_its_frame_by_time),
                                  CHECK_CASE(version_1_reads_and_writes_the_same_everywhere),
                                  CHECK_CASE(many_frames_come_back_whole),
                                  CHECK_CASE(every_truncation_and_flipped_bit_is_refused),
                                  CHECK_CASE(a_right_checksum_does_not_excuse_wrong_contents),
                                  CHECK_CASE(what_could_not_be_read_back_is_not_written),
                                  CHECK_CASE(version_2_reads_and_writes_the_same_everywhere),
                                  CHECK_CASE(a_section_of_a_later_release_is_skipped),
                                  CHECK_CASE(a_right_checksum_does_not_excuse_wrong_sections),
                                  CHECK_CASE(sections_that_could_not_be_read_back_are_not_written),
                                  CHECK_CASE(a_whole_game_is_found_by_name),
                                  CHECK_CASE(sections_survive_every_failed_allocation),
                                  {0}};
