#include "inputs.h"

#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#define BYTES(text) text, sizeof(text) - 1
#define SIZE_LIMIT "limit|32,767|134,217,728"
#define ATLAS "<TextureAtlas imagePath='art.png'>"
#define XML_PIXEL "<SubTexture x='0' y='0' width='1' height='1'/>"
#define META "'meta': {'image': 'art.png'}"

enum {
    GREY = 0,
    PALETTE = 3,
    RGBA = 6
};

/* A black pixel and a grey one. */
static const uint8_t two_greys[] = {0, 0, 99};

typedef struct {
    const char *bytes;
    size_t size;
    const char *words;
} RawFile;

typedef struct {
    const char *text, *words;
} TextCase;

static const RawFile foreign_files[] = {
    {BYTES(""), "empty"},
    {BYTES("\x89PN"), "truncated"},
    {BYTES("version https://git-lfs.example/spec/v1\noid sha256:00\nsize 9\n"), "Git LFS"},
    {BYTES("{\x02\0\0\xE0\xA5\x01\0"), "its header|truncated"},
    {BYTES("/* Made by hitmask export"), "header|hmk"},
    {BYTES("8BPS\0\1"), "Photoshop|.psd"},
    {BYTES("II*\0\x08\0\0\0"), "TIFF"},
    {BYTES("P6\n60000 60000\n255\n"), "not a format|PNG"},
    {BYTES("\x89PNG\n\x1A\n\0\0\0\rIHDR"), "line ends"},
    {BYTES("BMW sales by month, in thousands"), "not a format"},
    {BYTES(" \r\n"), "not a format"},
    {BYTES("\xFF\xFE\0\0{\0\0\0"), "UTF-32"},
    {BYTES("\xFF\xFE{\0\0\xD8}\0"), "damaged UTF-16"},
    {BYTES("\xFF\xFE{\0}"), "truncated"},
    {BYTES("\x89HMK\r\n\x1A\n\1\0\0\0"), "truncated mask file"},
    {BYTES("\x89HMK\r\n\x1A\n\3\0\0\0\0\0\0\0\0\0\0\0"), "newer version"},
};

static const TextCase bad_documents[] = {
    {"{\n  'frames': [,]\n}", "line 2, column 14"},
    {"// by hand\n{}", "line 1, column 1"},
    {"{'frames': [", "truncated"},
    {"{'frames': {'caf\xE9': {}}}", "UTF-8"},
    {"{'meta': {'image': 'art\\sheet.png'}}", "backslash"},
    {"{'frames': {'a': {}, 'a': {}}}", "frame \"a\"|\"frame\" is missing"},
    {SCENE_START "'sprites': [], 'sprites': []}", "duplicate|\"sprites\""},
    {"{'frames': 'a,\n'meta': {}}", "line 1"},
    {"[1, 2]", "not a sheet"},
    {"{'name': 'a package'}", "not a sheet"},
    {"{'frames': 3}", "\"frames\" must be"},
    {"{'frames': []}", "no frames"},
    {"{'frames': {'a': {}}}", "frame \"a\"|\"frame\" is missing"},
    {"{'frames': [{'frame': {'x': 4294967296, 'y': 0, 'w': 1, 'h': 1}}]}", "frame 0|\"x\"|32,767"},
    {"{'frames': [{'frame': {'x': 0.5, 'y': 0, 'w': 1, 'h': 1}}]}", "\"x\"|whole"},
    {"{'frames': [" ONE_PIXEL ", 'rotated': 'no'}]}", "\"rotated\"|true or false"},
    {"{'frames': [" ONE_PIXEL ", 'pivot': {'x': 48}}]}", "pivot|fractions"},
    {"{'frames': [" ONE_PIXEL "}], 'meta': {'frameTags': [{'name': 'a'}]}}", "frameTags|\"from\""},
    {"{'frames': [" ONE_PIXEL "}], 'meta': {'image': 'gone.png'}}", "gone.png|no such file"},
    {"{'frames': [" ONE_PIXEL "}], 'meta': {'image': 'bad.json'}}", "not an image"},
    {"{'frames': {'far': {'frame': {'x': 2, 'y': 0, 'w': 2, 'h': 1}}}, " META "}",
     "\"far\"|outside"},
    {"{'frames': {'tall': {'rotated': true, 'frame': {'x': 0, 'y': 0, 'w': 3, 'h': 1}}}, " META "}",
     "\"tall\"|outside"},
    {ATLAS "\n<SubTexture x=0/>", "line 2, column 15"},
    {ATLAS XML_PIXEL, "truncated"},
    {ATLAS "<SubTexture name='caf\xE9'/>", "UTF-8"},
    {ATLAS "<SubTexture name='a' x='0'/>", "frame \"a\"|y is missing"},
    {ATLAS "<SubTexture name='a' x='1,5'/>", "frame \"a\"|x must be|1,5"},
    {"<!DOCTYPE TextureAtlas [<!ENTITY a 'b'>]>" ATLAS, "entities"},
    {"<svg/>", "SVG"},
    {"<!DOCTYPE html><html>", "web page"},
    {"<font/>", "<font>|not a sheet"},
    {"{'format': 'hitmask-scene', 'version': 4, 'sprites': 'changed'}", "version 4|newer"},
    {"{'format': 'hitmask-scene', 'version': 2, 'sprites': [{'image': 'a', 'play': {'bounce': "
     "2}}]}",
     "\"bounce\" must be from 0 to 1"},
    {"{'format': 'hitmask-scene', 'version': 2, 'sprites': [{'image': 'a', 'play': {'seconds': "
     "0}}]}",
     "\"seconds\" must be from 0.1 to 600"},
    {"{'format': 'hitmask-scene'}", "\"version\" is missing"},
    {SCENE_START "'sprites': [{}]}", "sprite 1 of 1|\"image\" is missing"},
    {SCENE_START "'sprites': [{'name': 'a', 'image': 'art.png', 'at': [1e10, 0]}]}",
     "\"a\"|\"at\"|limit"},
    {SCENE_START "'sprites': [{'image': 'art.png', 'at': [0.5, 0]}]}", "whole pixels"},
    {SCENE_START "'sprites': [{'image': 'art.png', 'collider': 'cone'}]}", "circle or boxes|cone"},
    {SCENE_START "'sprites': [{'image': 'art.png', 'recipe': {'scale': 1e6}}]}", "scale|limits"},
    {SCENE_START "'sprites': [{'image': 'art.png', 'recipe': {'scale': '1,5'}}]}", "\"scale\"|1.5"},
    {SCENE_START "'sprites': [{'image': 'art.png', 'recipe': {'scale': [2, 0]}}]}", "scale|limits"},
    {SCENE_START "'sprites': [{'image': 'art.png', 'recipe': {'scale': [2, -1]}}]}",
     "scale|limits"},
    {SCENE_START "'sprites': [{'image': 'art.png', 'recipe': {'scale': [2]}}]}", "scale|[x, y]"},
    {SCENE_START "'sprites': [{'image': 'art.png', 'recipe': {'key': 'pink'}}]}", "\"key\""},
    {SCENE_START "'sprites': [{'image': 'art.png'}, {'name': 'art', 'image': 'art.png'}]}",
     "\"art\"|its own"},
    {SCENE_START "'sprites': [], 'expect': [{'a': 'x', 'b': 'y', 'overlap': 'never'}]}",
     "expectation 1|\"x\""},
    {SCENE_START
     "'sprites': [{'image': 'art.png'}], 'expect': [{'a': 'art', 'b': 'art', 'overlap': 'never'}]}",
     "two sprites"},
};

static const RawFile huge_headers[] = {
    {BYTES("\xFF\xD8\xFF\xC0\0\x0B\x08\xEA\x60\xEA\x60\1\1\x11\0\xFF\xD9"), "60000 x 60000"},
    {BYTES("BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x60\xEA\0\0\xA0\x15\xFF\xFF\1\0\x18\0"),
     "60000 x 60000"},
    {BYTES("GIF89a\x60\xEA\x60\xEA\0\0\0;"), "60000 x 60000"},
    {BYTES("GIF89a\1\0\1\0\0\0\0,\0\0\0\0\x60\xEA\x60\xEA\0\2\0;"), "60000 x 60000"},
    {BYTES("RIFF\x16\0\0\0WEBPVP8X\x0A\0\0\0\0\0\0\0\x5F\xEA\0\x5F\xEA\0"), "60000 x 60000"},
    {BYTES("RIFF\x12\0\0\0WEBPVP8L\5\0\0\0\x2F\xFF\xFF\xFF\x0F\0"), "16384 x 16384"},
};

static void check_raw_files(const RawFile *files, size_t count, RefusalCheck *check) {
    for (size_t i = 0; i < count; i++) {
        write_bytes("odd.png", files[i].bytes, files[i].size);
        check("odd.png", files[i].words);
    }
}

static void check_damaged_pngs(RefusalCheck *check) {
    Buffer png = png_start(2, 1, GREY);
    png_chunk(&png, "tRNS", "\0\0", 2);
    png.bytes[png.size - 1] ^= 1;
    png_finish(&png, two_greys, sizeof two_greys, "checksum.png");
    check("checksum.png", "damaged transparency|tRNS");

    png = png_start(2, 1, GREY);
    png_chunk(&png, "tRNS", "\0\0\0", 3);
    png_finish(&png, two_greys, sizeof two_greys, "length.png");
    check("length.png", "damaged transparency|tRNS");

    png = png_start(2, 1, PALETTE);
    png_chunk(&png, "tRNS", "\0", 1);
    png_chunk(&png, "PLTE", "\0\0\0", 3);
    png_finish(&png, "\0\0\0", 3, "order.png");
    check("order.png", "damaged transparency|tRNS");

    png = png_start(2, 5, GREY);
    png_finish(&png, two_greys, sizeof two_greys, "short.png");
    check("short.png", "damaged PNG");
}

static void check_truncated_images(RefusalCheck *check) {
    static const char *const whole[] = {"art.png", FIXTURES "/images/heart.jpg",
                                        FIXTURES "/images/heart.bmp", FIXTURES "/images/heart.gif",
                                        FIXTURES "/images/heart.webp"};
    for (size_t i = 0; i < COUNT_OF(whole); i++) {
        Buffer file = read_file(whole[i]);
        file.size -= 20;
        write_buffer("cut.png", &file);
        check("cut.png", "truncated");
    }
}

void for_each_bad_file(RefusalCheck *check) {
    write_art("art.png", "#.#/.#.");
    check("missing.png", "no such file");
    assert_int_equal(mkfifo("pipe.png", 0600), 0);
    check("pipe.png", "not a file");
    assert_int_equal(symlink("loop.png", "loop.png"), 0);
    check("loop.png", "cannot read");
    write_bytes("old.tga", "\0\0\2\0", 4);
    check("old.tga", "TGA");
    check(FIXTURES "/images/animated.webp", "animated WebP");
    write_bytes("hollow.jpg", BYTES("\xFF\xD8\xFF\xD9"));
    check("hollow.jpg", "damaged");
    check_raw_files(foreign_files, COUNT_OF(foreign_files), check);
    check_damaged_pngs(check);
    check_truncated_images(check);
    for (size_t i = 0; i < COUNT_OF(bad_documents); i++) {
        write_json("bad.json", "%s", bad_documents[i].text);
        check("bad.json", bad_documents[i].words);
    }
}

void write_repeated(const char *path, const char *before, const char *item, size_t count,
                    const char *after) {
    Buffer text = {0};
    buffer_add_text(&text, before);
    for (size_t i = 0; i < count; i++) {
        buffer_add_text(&text, item);
    }
    buffer_add_text(&text, after);
    double_the_quotes(text.bytes);
    write_buffer(path, &text);
}

static void check_huge_images(RefusalCheck *check) {
    static const uint32_t sizes[][2] = {
        {60000, 60000}, {32768, 1}, {1, 32768}, {16384, 8193}, {UINT32_MAX, UINT32_MAX}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Buffer png = png_start(sizes[i][0], sizes[i][1], RGBA);
        png_finish(&png, two_greys, sizeof two_greys, "huge.png");
        check("huge.png", SIZE_LIMIT);
    }
    check_raw_files(huge_headers, COUNT_OF(huge_headers), check);
    Buffer pack = read_file(FIXTURES "/format1/masks.hmk");
    pack.bytes[14] = 2;
    uLong checksum = crc32(0, (const Bytef *)pack.bytes, (uInt)pack.size - 4);
    for (size_t i = 0; i < 4; i++) {
        pack.bytes[pack.size - 4 + i] = (char)(checksum >> 8 * i);
    }
    write_buffer("many.hmk", &pack);
    check("many.hmk", "limit|65,536");
}

void for_each_file_past_a_limit(RefusalCheck *check) {
    write_art("art.png", "#.#/.#.");
    check_huge_images(check);
    copy_file("art.png", "huge.png");
    assert_int_equal(truncate("huge.png", 1207959553), 0);
    check("huge.png", "limit|1,152 MiB");
    write_json("long.json", "{'frames': []}");
    assert_int_equal(truncate("long.json", 64 * 1024 * 1024 + 1), 0);
    check("long.json", "limit|64 MiB");
    write_repeated("deep.json", "{'frames': ", "[", 64, "");
    check("deep.json", "limit|64 levels");
    write_repeated("deep.json", SCENE_START "'sprites': ", "[", 64, "");
    check("deep.json", "limit|64 levels");
    write_repeated("deep.xml", ATLAS, "<a>", 64, "");
    check("deep.xml", "limit|64 levels");
    write_repeated("many.json", "{'frames': [", ONE_PIXEL "},", 65536, ONE_PIXEL "}]}");
    check("many.json", "limit|65,536 frames");
    write_repeated("many.json", "{'textures': [", "{'frames': [{}, {}]},", 32768,
                   "{'frames': [{}]}]}");
    check("many.json", "limit|65,536 frames");
    write_repeated("many.xml", ATLAS, XML_PIXEL, 65537, "</TextureAtlas>");
    check("many.xml", "limit|65,536 frames");
    write_json("wide.json", "{'frames': [" ONE_PIXEL ", 'sourceSize': {'w': 20000, 'h': 20000}}]}");
    check("wide.json", SIZE_LIMIT);
    write_repeated("wide.json", "{'frames': [",
                   ONE_PIXEL ", 'sourceSize': {'w': 8192, 'h': 8192}},", 2, ONE_PIXEL "}]}");
    check("wide.json", "together|limit|134,217,728");
    /* It is cut short, so only a refusal that comes before parsing can name the limit. */
    write_repeated("wide.json", "{'frames': [", "{'sourceSize': {'w': 64, 'h':64}},", 32769, "");
    check("wide.json", "together|limit|134,217,728");
    /* Parsing this would take far more than 512 MiB. */
    write_repeated("crowd.json", SCENE_START "'sprites': [", "{'a':{}},", 3000000, "{}]}");
    check("crowd.json", "limit|100,000 sprites");
    write_repeated("crowd.json", SCENE_START "'sprites': [", "{},", 100000, "{}]}");
    check("crowd.json", "limit|100,000 sprites");
}

static void check_png_with(const char *type, const char *data, size_t size, bool damaged,
                           const char *note, LoadCheck *check) {
    Buffer png = png_start(2, 1, GREY);
    png_chunk(&png, type, data, size);
    png.bytes[png.size - 1] ^= damaged ? 1 : 0;
    png_chunk(&png, "tRNS", "\0\0", 2);
    png_finish(&png, two_greys, sizeof two_greys, "odd.png");
    check("odd.png", 1, note);
}

void for_each_odd_file(LoadCheck *check) {
    check_png_with("iCCP", BYTES("sRGB\0\0not a profile"), false, NULL, check);
    check_png_with("zTXt", BYTES("Title\0\0not compressed"), false, NULL, check);
    check_png_with("tEXt", BYTES("Title\0text"), true, NULL, check);
    check_png_with("acTL", BYTES("\0\0\0\2\0\0\0\0"), false, "animated|default image", check);
    write_art("faint.png", ".24/421");
    check("faint.png", 0, "empty|highest alpha is 80");
    write_art("opaque.png", "m#/##");
    check("opaque.png", 4, "fully solid|colour key");
    static const struct {
        const char *path;
        int64_t solid;
        const char *note;
    } formats[] = {
        {FIXTURES "/images/heart.jpg", 210, "colour key"},
        {FIXTURES "/images/progressive.jpg", 210, "colour key"},
        {FIXTURES "/images/heart.bmp", 142, NULL},
        {FIXTURES "/images/opaque.bmp", 210, "colour key"},
        {FIXTURES "/images/old.bmp", 210, "colour key"},
        {FIXTURES "/images/runs.bmp", 210, "colour key"},
        {FIXTURES "/images/heart.gif", 142, NULL},
        {FIXTURES "/images/animated.gif", 142, "animated"},
        {FIXTURES "/images/heart.webp", 142, NULL},
        {FIXTURES "/images/lossy.webp", 142, NULL},
        {FIXTURES "/images/opaque.webp", 210, "colour key"},
    };
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        copy_file(formats[i].path, "misnamed.png");
        check("misnamed.png", formats[i].solid, formats[i].note);
    }
    write_art("Mes Créations/英雄 (1).PNG", "#.#");
    check("Mes Créations/英雄 (1).PNG", 2, NULL);
    write_json("Mes Créations/英雄 (1).JSON",
               "\xEF\xBB\xBF{'frames': [{'frame': {'x': 1.0, 'y': 0, 'w': 2e0, 'h': 1}}],\r\n"
               "'meta': {'frameTags': [{'name': 'run', 'from': 0, 'to': 7}]}, 'new': 1e300}");
    check("Mes Créations/英雄 (1).JSON", 1, "tag \"run\"|0 to 7");
}
