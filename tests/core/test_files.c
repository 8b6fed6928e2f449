/* Reading a mask file from a path. */
#include "model.h"

#include <errno.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <wchar.h>

#include <cmocka.h>

static const char path[] = "test_files.hmk";

/* Writes a mask less its last `missing` bytes. */
static void write_mask(const hmk_mask *mask, size_t missing) {
    uint8_t *bytes = NULL;
    size_t size = 0;
    assert_int_equal(hmk_pack_encode(&(hmk_frame){.mask = mask}, 1, NULL, &bytes, &size), HMK_OK);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size - missing, file), size - missing);
    assert_int_equal(fclose(file), 0);
    hmk_free(bytes);
}

static void a_file_loads_whichever_allocation_fails_first(void **state) {
    (void)state;
    hmk_mask *mask = random_mask_sized(600, 400);
    write_mask(mask, 0);
    hmk_pack *pack = NULL;
    counted_heap heap = {0};
    const hmk_mask_options options = {.allocator = counted_allocator(&heap)};
    for (int64_t nth = 1; !pack; nth++) {
        assert_int_equal(heap.live, 0);
        heap = (counted_heap){.failing_call = nth};
        const hmk_status status = hmk_pack_from_file(path, &options, &pack);
        assert_int_equal(status, heap.calls >= nth ? HMK_ERROR_MEMORY : HMK_OK);
    }
    assert_true(hmk_mask_equal(hmk_pack_frame(pack, 0)->mask, mask));
    hmk_pack_destroy(pack);
    assert_int_equal(heap.live, 0);
    write_mask(mask, 1);
    assert_int_equal(hmk_pack_from_file(path, NULL, &pack), HMK_ERROR_DAMAGED);
    assert_int_equal(remove(path), 0);
    hmk_mask_destroy(mask);
}

static void what_is_no_mask_file_gives_its_cause(void **state) {
    (void)state;
    hmk_pack *pack = NULL;
    assert_int_equal(hmk_pack_from_file("no such file.hmk", NULL, &pack), HMK_ERROR_IO);
    assert_int_equal(errno, ENOENT);
    assert_int_equal(hmk_pack_from_file(SOURCE_DIR, NULL, &pack), HMK_ERROR_IO);
    assert_int_equal(hmk_pack_from_file(SOURCE_DIR "/LICENSE", NULL, &pack), HMK_ERROR_FORMAT);
    assert_int_equal(hmk_pack_from_file(NULL, NULL, &pack), HMK_ERROR_ARGUMENT);
    assert_null(pack);
}

static void a_name_in_any_script_is_read_as_utf8(void **state) {
    (void)state;
    hmk_mask *mask = random_mask_sized(9, 7);
    write_mask(mask, 0);
#ifdef _WIN32
    assert_int_equal(_wrename(L"test_files.hmk", L"маска 英雄.hmk"), 0);
#else
    assert_int_equal(rename(path, "маска 英雄.hmk"), 0);
#endif
    hmk_pack *pack = NULL;
    const hmk_status status = hmk_pack_from_file("маска 英雄.hmk", NULL, &pack);
#ifdef _WIN32
    assert_int_equal(_wremove(L"маска 英雄.hmk"), 0);
#else
    assert_int_equal(remove("маска 英雄.hmk"), 0);
#endif
    assert_int_equal(status, HMK_OK);
    assert_true(hmk_mask_equal(hmk_pack_frame(pack, 0)->mask, mask));
    hmk_pack_destroy(pack);
    hmk_mask_destroy(mask);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_loads_whichever_allocation_fails_first),
        cmocka_unit_test(a_name_in_any_script_is_read_as_utf8),
        cmocka_unit_test(what_is_no_mask_file_gives_its_cause)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
