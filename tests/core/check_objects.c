#include "check.h"
#include "model.h"

#include <stdlib.h>
#include <string.h>

/* Made from the format's description with another program: a dot with an art height of 10. Its
 * first object is named "to", of the kind "go", in the layer "up", with the id 7 and k=v. Its
 * second is a point named "go". */
static const uint8_t two_objects[] = {
    0x89, 0x48, 0x4D, 0x4B, 0x0D, 0x0A, 0x1A, 0x0A, 0x02, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00,
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00,
    0x0A, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00,
    0x4F, 0x42, 0x4A, 0x53, 0x63, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00,
    0x02, 0x00, 0x00, 0x00, 0x04, 0x00, 0x00, 0x00, 0x05, 0x00, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00,
    0x74, 0x6F, 0x02, 0x00, 0x00, 0x00, 0x67, 0x6F, 0x02, 0x00, 0x00, 0x00, 0x75, 0x70, 0x01, 0x00,
    0x00, 0x00, 0x37, 0x01, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x6B, 0x01, 0x00, 0x00, 0x00,
    0x76, 0x00, 0x00, 0x00, 0x00, 0xFF, 0xFF, 0xFF, 0xFF, 0xFE, 0xFF, 0xFF, 0xFF, 0x00, 0x00, 0x00,
    0x00, 0x00, 0x00, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00, 0x67, 0x6F, 0x00, 0x00, 0x00, 0x00, 0x00,
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xCD, 0xF1, 0xD8, 0xC8};

enum {
    FIRST_OBJECT_AT = 56,
    WIDTH_AT = FIRST_OBJECT_AT + 12,
    NAME_AT = FIRST_OBJECT_AT + 24,
    PROPERTY_COUNT_AT = FIRST_OBJECT_AT + 43
};

static void objects_read_and_write_the_same_everywhere(void) {
    for (int y_down = 0; y_down < 2; y_down++) {
        const hmk_mask_options options = {.y_down = y_down};
        hmk_pack *pack = NULL;
        CHECK_OK(hmk_pack_from_memory(two_objects, sizeof two_objects, &options, &pack));
        const hmk_object *door = hmk_pack_object(pack, 0, "to");
        const hmk_object *point = hmk_pack_object(pack, 0, "go");
        CHECK(door && door == hmk_pack_object_at(pack, 0) && point == hmk_pack_object_at(pack, 1));
        CHECK(!strcmp(door->kind, "go") && !strcmp(door->layer, "up") && !strcmp(door->id, "7"));
        CHECK(!*point->kind && !*point->layer && !*point->id && point->property_count == 0);
        CHECK_RECT(door->bounds, rect(2, y_down ? 3 : 2, 4, 5));
        CHECK_RECT(point->bounds, rect(-1, y_down ? 12 : -2, 0, 0));
        CHECK(strcmp(hmk_object_property(door, "k"), "v") == 0);
        const hmk_pack_contents contents = {hmk_pack_frame(pack, 0), 1, .objects = door,
                                            .object_count = 2};
        uint8_t *bytes = NULL;
        size_t size = 0;
        CHECK_OK(hmk_pack_encode_contents(&contents, &options, &bytes, &size));
        CHECK(size == sizeof two_objects && memcmp(bytes, two_objects, size) == 0);
        hmk_free(bytes);
        hmk_pack_destroy(pack);
    }
}

static void an_object_is_found_on_its_own_frame_by_name_and_then_by_kind(void) {
    hmk_mask *dot = mask_of(hmk_rect_shape(0, 0, 1, 1));
    const hmk_frame frames[] = {{.mask = dot}, {.mask = dot}};
    const hmk_object objects[] = {{"a", "key", .frame = 1},
                                  {"b", "key", .frame = 0},
                                  {"c", "key", .frame = 0},
                                  {"key", .frame = 1}};
    const hmk_pack_contents contents = {frames, 2, .objects = objects, .object_count = 4};
    uint8_t *bytes = NULL;
    size_t size = 0;
    hmk_pack *pack = NULL;
    CHECK_OK(hmk_pack_encode_contents(&contents, NULL, &bytes, &size));
    CHECK_OK(hmk_pack_from_memory(bytes, size, NULL, &pack));
    CHECK(strcmp(hmk_pack_object(pack, 0, "key")->name, "b") == 0);
    CHECK(hmk_pack_object(pack, 1, "key") == hmk_pack_object_at(pack, 3));
    CHECK(hmk_pack_object(pack, 1, "a") == hmk_pack_object_at(pack, 2));
    CHECK(!hmk_pack_object(pack, 0, "a") && !hmk_pack_object(pack, 2, "a"));
    CHECK(!hmk_pack_object(pack, 0, NULL) && !hmk_pack_object(NULL, 0, "a"));
    CHECK(!hmk_pack_object_at(pack, 4) && !hmk_pack_object_at(NULL, 0));
    CHECK(!hmk_object_property(hmk_pack_object_at(pack, 0), "k") &&
          !hmk_object_property(NULL, "k"));
    hmk_pack_destroy(pack);
    hmk_free(bytes);
    hmk_mask_destroy(dot);
}

static hmk_status status_of_change(size_t at, uint8_t value) {
    uint8_t bytes[sizeof two_objects];
    memcpy(bytes, two_objects, sizeof bytes);
    bytes[at] = value;
    mend_checksum(bytes, sizeof bytes);
    hmk_pack *pack = NULL;
    const hmk_status status = hmk_pack_from_memory(bytes, sizeof bytes, NULL, &pack);
    hmk_pack_destroy(pack);
    return status;
}

static void a_right_checksum_does_not_excuse_wrong_objects(void) {
    CHECK_OK(status_of_change(NAME_AT, 'x'));
    CHECK_EQUAL(status_of_change(NAME_AT, 0), HMK_ERROR_DAMAGED);
    CHECK_EQUAL(status_of_change(FIRST_OBJECT_AT, 1), HMK_ERROR_DAMAGED);
    CHECK_EQUAL(status_of_change(WIDTH_AT + 3, 0x80), HMK_ERROR_DAMAGED);
    CHECK_EQUAL(status_of_change(WIDTH_AT + 3, 0x40), HMK_ERROR_TOO_LARGE);
    CHECK_EQUAL(status_of_change(PROPERTY_COUNT_AT, 0), HMK_ERROR_DAMAGED);
    CHECK_EQUAL(status_of_change(PROPERTY_COUNT_AT + 3, 0xFF), HMK_ERROR_DAMAGED);
}

static hmk_status status_of_writing(hmk_pack_contents contents) {
    hmk_mask *dot = mask_of(hmk_rect_shape(0, 0, 1, 1));
    contents.frames = &(hmk_frame){.mask = dot};
    contents.frame_count = 1;
    uint8_t *bytes = NULL;
    size_t size = 0;
    const hmk_status status = hmk_pack_encode_contents(&contents, NULL, &bytes, &size);
    hmk_free(bytes);
    hmk_mask_destroy(dot);
    return status;
}

static hmk_status status_of_object(hmk_object object) {
    return status_of_writing((hmk_pack_contents){.objects = &object, .object_count = 1});
}

static void objects_that_could_not_be_read_back_are_not_written(void) {
    const hmk_object plain = {0};
    CHECK_OK(status_of_object(plain));
    CHECK_EQUAL(status_of_object((hmk_object){.frame = 1}), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(status_of_object((hmk_object){.bounds.h = -1}), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(status_of_object((hmk_object){.bounds.y = INT32_MIN}), HMK_ERROR_TOO_LARGE);
    CHECK_EQUAL(status_of_object((hmk_object){.property_count = 1}), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(status_of_writing((hmk_pack_contents){.object_count = 1}), HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(
        status_of_writing((hmk_pack_contents){.version = 1, .objects = &plain, .object_count = 1}),
        HMK_ERROR_ARGUMENT);
    CHECK_EQUAL(status_of_writing(
                    (hmk_pack_contents){.objects = &plain, .object_count = HMK_MAX_PACK_ITEMS + 1}),
                HMK_ERROR_TOO_LARGE);

    hmk_property properties[64];
    const size_t length = HMK_MAX_OBJECT_BYTES / 64;
    char *text = memset(calloc(length + 1, 1), 'a', length);
    for (size_t i = 0; i < 64; i++) {
        properties[i] = (hmk_property){"", text};
    }
    CHECK_EQUAL(status_of_object((hmk_object){.properties = properties, .property_count = 64}),
                HMK_ERROR_TOO_LARGE);
    free(text);
}

const check_case object_checks[] = {
    CHECK_CASE(objects_read_and_write_the_same_everywhere),
    CHECK_CASE(an_object_is_found_on_its_own_frame_by_name_and_then_by_kind),
    CHECK_CASE(a_right_checksum_does_not_excuse_wrong_objects),
    CHECK_CASE(objects_that_could_not_be_read_back_are_not_written),
    {0}};
