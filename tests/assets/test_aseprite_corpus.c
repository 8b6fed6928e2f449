/* Files that Aseprite saved, against the pictures NAME.FRAME.expected.png that it exported. */
#include "assets/bake/hitboxes.h"
#include "assets/image/input_file.h"
#include "opened.h"

#include <glob.h>
#include <unistd.h>

#define FOLDER CORPUS_DIR "/aseprite"

static void assert_same_picture(Asset *asset, int32_t frame, Asset *expected) {
    const Art *art = asset_art(asset, frame, NULL);
    const Art *wanted = asset_art(expected, 0, NULL);
    assert_memory_equal(&art->extent, &wanted->extent, sizeof art->extent);
    for (size_t y = 0; y < (size_t)art->extent.h; y++) {
        for (size_t x = 0; x < (size_t)art->extent.w; x++) {
            const uint8_t *pixel = art->rgba + y * art->pitch + x * 4;
            const uint8_t *other = wanted->rgba + y * wanted->pitch + x * 4;
            assert_int_equal(pixel[3], other[3]);
            assert_true(pixel[3] == 0 || color_of(pixel) == color_of(other));
            hmk_vec at = {(int32_t)x, art->extent.h - 1 - (int32_t)y};
            assert_int_equal(hmk_mask_get(mask_of(asset, frame), at), other[3] >= 128);
        }
    }
}

/* Gives how many of its frames have a picture. */
static int check_file(const char *path) {
    int compared = 0;
    Asset *asset = open_plain(path);
    for (int32_t frame = 0; frame < asset_frame_count(asset); frame++) {
        char picture[1024];
        snprintf(picture, sizeof picture, "%.*s.%d.expected.png", (int)(strrchr(path, '.') - path),
                 path, frame);
        mask_of(asset, frame);
        for (size_t i = 0; i < asset_hitbox_count(asset); i++) {
            mask_of(asset_for_hitbox(asset, asset_hitbox_info(asset, i).name), frame);
        }
        if (input_exists(picture)) {
            assert_same_picture(asset, frame, open_plain(picture));
            compared++;
        }
    }
    return compared;
}

TEST(every_file_opens_and_gives_its_pictures) {
    glob_t files;
    assert_int_equal(glob(FOLDER "/*/*.aseprite", 0, NULL, &files), 0);
    int compared = 0;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        print_message("%s\n", files.gl_pathv[i]);
        compared += check_file(files.gl_pathv[i]);
    }
    globfree(&files);
    assert_int_equal(glob(FOLDER "/*/*.expected.png", 0, NULL, &files), 0);
    assert_int_equal(compared, files.gl_pathc);
    globfree(&files);
}

int main(void) {
    if (access(FOLDER, R_OK) != 0) {
        return 77;
    }
    const struct CMUnitTest tests[] = {WITH_STORE(every_file_opens_and_gives_its_pictures)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
