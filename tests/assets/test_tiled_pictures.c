/* Maps against the pictures NAME.expected.png that Tiled's own rasterizer drew. */
#include "assets/image/input_file.h"
#include "opened.h"

#include <glob.h>

static Asset *open_map(const char *path) {
    Asset *asset = open_plain(path);
    bool *chosen = layers_choose(asset_layers(asset), "chosen\n", NULL);
    asset = chosen ? open_with(path, RECIPE(.layers = "chosen\n")) : asset;
    free(chosen);
    return asset;
}

static void check_map(const char *path) {
    static const char *const refused[] = {"isometric", "hexagonal"};
    print_message("%s\n", path);
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        if (strstr(path, refused[i])) {
            char words[32];
            snprintf(words, sizeof words, "the map is %s", refused[i]);
            assert_refused(path, RECIPE(), words);
            return;
        }
    }
    char picture[1024];
    snprintf(picture, sizeof picture, "%.*s.expected.png", (int)(strrchr(path, '.') - path), path);
    const hmk_mask *wanted = mask_of(open_plain(picture), 0);
    const hmk_mask *mask = mask_of(open_map(path), 0);
    hmk_rect extent = hmk_mask_extent(mask);
    assert_rect(hmk_mask_extent(wanted), 0, 0, extent.w, extent.h);
    assert_true(hmk_mask_count(wanted) > 0);
    assert_int_equal(hmk_mask_count(mask), hmk_mask_count(wanted));
    assert_int_equal(
        hmk_overlap_count(mask, (hmk_vec){0, 0}, wanted, (hmk_vec){extent.x, extent.y}),
        hmk_mask_count(wanted));
}

static size_t check_maps(const char *pattern) {
    glob_t files;
    size_t count = glob(pattern, 0, NULL, &files) == 0 ? files.gl_pathc : 0;
    for (size_t i = 0; i < count; i++) {
        check_map(files.gl_pathv[i]);
    }
    globfree(&files);
    return count;
}

TEST(maps_of_random_tiles_agree_with_tiled) {
    assert_int_equal(check_maps(SOURCE_DIR "/tests/fixtures/tiled/*.tm[xj]"), 14);
}

TEST(other_peoples_maps_agree_with_tiled) {
    if (!input_exists(CORPUS_DIR "/tiled")) {
        skip();
    }
    assert_true(check_maps(CORPUS_DIR "/tiled/*/*.tm[xj]") +
                    check_maps(CORPUS_DIR "/tiled/*/*/*.tm[xj]") +
                    check_maps(CORPUS_DIR "/tiled/*/*/*/*.tm[xj]") >
                0);
}

int main(void) {
    const struct CMUnitTest tests[] = {WITH_STORE(maps_of_random_tiles_agree_with_tiled),
                                       WITH_STORE(other_peoples_maps_agree_with_tiled)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
