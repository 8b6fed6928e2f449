/* Aseprite files past a limit are refused in 512 MiB and 5 billion instructions. */
#include "ase_writer.h"
#include "program.h"

static const AseLayerFields shown = {.flags = ASE_VISIBLE};

static void assert_cheap_refusal(AseFile *file, const char *words) {
    ase_save(file, "a.aseprite");
    cap_runs(512, 5);
    assert_info_refuses("a.aseprite", words);
}

static void add_layers(AseFile *file, int count) {
    for (int i = 0; i < count; i++) {
        ase_layer(file, "layer", shown);
    }
}

/* A blank cel on each layer. It is deflated once, and its chunk is copied. */
static void add_blank_cels(AseFile *file, int count, int32_t side) {
    void *pixels = calloc((size_t)side * (size_t)side, 4);
    AseFile data = {0};
    ase_deflated(&data, pixels, (size_t)side * (size_t)side * (file->bits == 8 ? 1 : 4));
    for (int layer = 0; layer < count; layer++) {
        ase_cel_start(file, (AseCelFields){.layer = layer}, 2);
        ase_number(file, side, 2);
        ase_number(file, side, 2);
        buffer_add(&file->bytes, data.bytes.bytes, data.bytes.size);
    }
    buffer_free(&data.bytes);
    free(pixels);
}

static void add_linked_frames(AseFile *file, int frames, int layers) {
    for (int frame = 0; frame < frames; frame++) {
        ase_frame(file, 0);
        for (int layer = 0; layer < layers; layer++) {
            ase_link(file, (AseCelFields){.layer = layer}, 0);
        }
    }
}

TEST(canvases_and_frames) {
    AseFile file = {.width = 65535, .height = 65535};
    add_layers(&file, 1);
    assert_cheap_refusal(&file, "65535 x 65535|limit");
    file = (AseFile){.width = 4096, .height = 4096};
    add_linked_frames(&file, 9, 0);
    assert_cheap_refusal(&file, "frames together|limit");
}

TEST(layers_and_groups) {
    AseFile file = {.width = 1, .height = 1};
    add_layers(&file, 4097);
    assert_cheap_refusal(&file, "limit of 4,096 layers");
    for (int depth = 0; depth < 34; depth++) {
        ase_layer(&file, "group", (AseLayerFields){.type = 1, .depth = depth});
    }
    assert_cheap_refusal(&file, "\"group\"|limit of 32 groups");
}

TEST(cels_and_their_pixels) {
    AseFile file = {.width = 1, .height = 1};
    add_layers(&file, 129);
    add_blank_cels(&file, 129, 1024);
    assert_cheap_refusal(&file, "\"layer\"|limit of 134,217,728 pixels");
    add_layers(&file, 1024);
    add_blank_cels(&file, 1024, 1);
    add_linked_frames(&file, 512, 1024);
    assert_cheap_refusal(&file, "limit of 524,288 cels");
    file = (AseFile){.width = 1024, .height = 1024, .bits = 8};
    add_layers(&file, 20);
    add_blank_cels(&file, 20, 1024);
    add_linked_frames(&file, 120, 20);
    assert_cheap_refusal(&file, "limit of 2,147,483,648 pixels");
}

TEST(tiles) {
    AseFile file = {.width = 1, .height = 1};
    ase_chunk(&file, 0x2023);
    ase_number(&file, 0, 4);
    ase_number(&file, 6, 4);
    ase_number(&file, UINT32_MAX, 4);
    ase_number(&file, 0x00100010, 32);
    assert_cheap_refusal(&file, "tileset|limit of 134,217,728 pixels");
}

TEST(damage_in_a_large_file_is_found_without_the_memory) {
    AseFile file = {.width = 1, .height = 1};
    add_layers(&file, 72);
    add_blank_cels(&file, 72, 1024);
    file.bytes.bytes[file.bytes.size - 1] ^= 1;
    ase_save(&file, "a.aseprite");
    cap_runs(256, 0);
    assert_info_refuses("a.aseprite", "\"layer\"|damaged");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(canvases_and_frames),
        IN_SCRATCH(layers_and_groups),
        IN_SCRATCH(cels_and_their_pixels),
        IN_SCRATCH(tiles),
        IN_SCRATCH(damage_in_a_large_file_is_found_without_the_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
