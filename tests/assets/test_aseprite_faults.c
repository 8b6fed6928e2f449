/* What is said of a damaged Aseprite file. */
#include "ase_writer.h"
#include "opened.h"
#include "support/inflate.h"

static const AseCelFields corner = {0};

static AseFile with_layer(int type) {
    AseFile file = {.width = 4, .height = 4};
    ase_layer(&file, "body", (AseLayerFields){.flags = ASE_VISIBLE, .type = type});
    return file;
}

static void assert_bytes_refused(const char *bytes, size_t size, const char *words) {
    static int serial;
    char path[32];
    snprintf(path, sizeof path, "%d.ase", serial++);
    write_bytes(path, bytes, size);
    assert_refused(path, recipe_default(), path);
    assert_refused(path, recipe_default(), words);
}

static void assert_file_refused(AseFile *file, const char *words) {
    Buffer bytes = ase_finish(file);
    assert_bytes_refused(bytes.bytes, bytes.size, words);
    buffer_free(&bytes);
}

TEST(a_file_cut_anywhere_is_truncated) {
    AseFile file = with_layer(0);
    ase_art(&file, corner, "#.");
    ase_frame(&file, 0);
    ase_link(&file, corner, 0);
    Buffer bytes = ase_finish(&file);
    for (size_t size = 6; size < bytes.size; size++) {
        assert_bytes_refused(bytes.bytes, size, "truncated");
    }
    assert_bytes_refused(bytes.bytes, bytes.size - 1, "frame 1, the cel of layer \"body\"");
    write_bytes("a.ase", bytes.bytes, bytes.size);
    open_plain("a.ase");
    write_bytes("a.ase", bytes.bytes, bytes.size - 1);
    assert_says(store_poll(store).message.text, "truncated|keeping the last good image");
    assert_int_equal(hmk_mask_count(mask_of(open_plain("a.ase"), 1)), 1);
    buffer_free(&bytes);
}

TEST(pixels_must_be_as_many_as_the_cel_says) {
    static const char zeros[400];
    static const struct {
        int type, side;
        size_t size, cut;
        const char *words;
    } cases[] = {{2, 2, 400, 0, "frame 0|layer \"body\"|inflates past"},
                 {2, 2, 12, 0, "layer \"body\"|short of"},
                 {2, 2, 16, 5, "layer \"body\"|cut short"},
                 {2, 9000, 16, 0, "layer \"body\"|cut short|9000 x 9000"},
                 {0, 4, 16, 0, "layer \"body\"|cut short"},
                 {2, 65535, 16, 0, "layer \"body\"|limit of 134,217,728"},
                 {9, 2, 16, 0, "layer \"body\"|type 9|does not draw"},
                 {3, 2, 400, 0, "layer \"body\"|holds tiles"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        AseFile file = with_layer(0);
        ase_cel_start(&file, corner, cases[i].type);
        ase_number(&file, cases[i].side, 2);
        ase_number(&file, cases[i].side, 2);
        ase_deflated(&file, zeros, cases[i].size);
        file.bytes.size -= cases[i].cut;
        assert_file_refused(&file, cases[i].words);
    }
}

TEST(checking_data_says_what_inflating_it_would) {
    enum {
        SIZE = 300000
    };
    static char room[SIZE + 1];
    AseFile data = {0};
    ase_deflated(&data, room, SIZE);
    for (size_t i = 0; i < 6; i++) {
        Failure checked = {0};
        Failure inflated = {0};
        size_t in = data.bytes.size - i / 3 * 9;
        size_t out = SIZE - 1 + i % 3;
        inflate_exactly(COMPRESSION_ZLIB, data.bytes.bytes, in, room, out, &inflated);
        assert_int_equal(
            inflate_exactly(COMPRESSION_ZLIB, data.bytes.bytes, in, NULL, out, &checked), i == 1);
        assert_string_equal(checked.text, inflated.text);
    }
    buffer_free(&data.bytes);
}

TEST(cels_must_fit_their_layers) {
    AseFile file = with_layer(0);
    ase_art(&file, (AseCelFields){.layer = 5}, "#");
    assert_file_refused(&file, "frame 0, cel chunk|layer 5");
    file = with_layer(1);
    ase_art(&file, corner, "#");
    assert_file_refused(&file, "\"body\"|a group");
    file = with_layer(0);
    ase_art(&file, corner, "#");
    ase_art(&file, corner, "#");
    assert_file_refused(&file, "\"body\"|two");
    for (int frame = 0; frame < 3; frame++) {
        file = with_layer(0);
        ase_frame(&file, 0);
        ase_link(&file, corner, frame);
        assert_file_refused(&file, "frame 1|\"body\"|linked to frame");
    }
}

TEST(layers_and_chunks_are_named) {
    AseFile file = with_layer(7);
    assert_file_refused(&file, "\"body\"|type 7|does not draw");
    file = with_layer(2);
    assert_file_refused(&file, "\"body\"|tileset|missing");
    file = with_layer(0);
    ase_layer(&file, "a\nb\xFF", (AseLayerFields){.depth = 1});
    assert_file_refused(&file, "\"a b?\"|no group");
    file = with_layer(0);
    ase_chunk(&file, 0x2018);
    ase_number(&file, 500, 12);
    assert_file_refused(&file, "tags chunk|cut short");
    file = with_layer(2);
    ase_linked_tiles(&file, 0, "self.ase", 0);
    ase_save(&file, "self.ase");
    assert_refused("self.ase", recipe_default(), "\"body\"|does not hold tileset 0");
    file = (AseFile){.width = 1, .height = 1, .bits = 24};
    ase_frame(&file, 0);
    assert_file_refused(&file, "24 bits");
    file = (AseFile){.width = 1};
    ase_frame(&file, 0);
    assert_file_refused(&file, "1 x 0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_STORE(a_file_cut_anywhere_is_truncated),
        WITH_STORE(pixels_must_be_as_many_as_the_cel_says),
        WITH_STORE(checking_data_says_what_inflating_it_would),
        WITH_STORE(cels_must_fit_their_layers),
        WITH_STORE(layers_and_chunks_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
