#include "assets/image/picture_png.h"

#include "support/path.h"

#include <png.h>
#include <string.h>

#define ROWS_PER_REPORT 64

typedef struct {
    const uint8_t *bytes;
    size_t left;
    const char *file;
    Progress progress;
    Failure *failure;
} Reading;

static void stop_reading(png_structp png, png_const_charp message) {
    const Reading *reading = png_get_error_ptr(png);
    failure_set(reading->failure, reading->file, "damaged PNG (%s); export it again", message);
    png_longjmp(png, 1);
}

/* libpng drops a bad tRNS chunk with a mere warning, which would turn the sprite solid. Where the
 * image has an alpha channel the chunk is needless, and dropping it loses nothing. */
static void heed_warning(png_structp png, png_const_charp message) {
    if (strstr(message, "tRNS") && !strstr(message, "alpha channel")) {
        const Reading *reading = png_get_error_ptr(png);
        failure_set(reading->failure, reading->file,
                    "damaged transparency in the PNG (%s); export it again", message);
        png_longjmp(png, 1);
    }
}

static void read_bytes(png_structp png, png_bytep out, size_t size) {
    Reading *reading = png_get_io_ptr(png);
    if (size > reading->left) {
        png_error(png, "it ends too soon");
    }
    memcpy(out, reading->bytes, size);
    reading->bytes += size;
    reading->left -= size;
}

static bool read_rows(png_structp png, png_infop info, const Reading *reading, Picture *out) {
    /* Of the optional chunks only tRNS is read, so a bad profile or text costs nothing. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    if (!picture_create(png_get_image_width(png, info), png_get_image_height(png, info),
                        reading->file, out, reading->failure)) {
        return false;
    }
    int32_t total = passes * out->height;
    for (int32_t row = 0; row < total; row++) {
        if (row % ROWS_PER_REPORT == ROWS_PER_REPORT - 1 &&
            !progress_report(reading->progress, path_name(reading->file), row, total,
                             reading->failure)) {
            return false;
        }
        png_read_row(png, out->rgba + (size_t)(row % out->height) * (size_t)out->width * 4, NULL);
    }
    png_read_end(png, info);
    return true;
}

static bool read_guarded(png_structp png, png_infop info, const Reading *reading, Picture *out) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    return read_rows(png, info, reading, out);
}

bool decode_with_libpng(const void *bytes, size_t size, const char *file, Progress progress,
                        Picture *out, Failure *failure) {
    Reading reading = {bytes, size, file, progress, failure};
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &reading, stop_reading, heed_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &reading, read_bytes);
    if (!info) {
        failure_no_memory(failure, file);
    }
    bool done = info && read_guarded(png, info, &reading, out);
    png_destroy_read_struct(&png, &info, NULL);
    return done;
}

static void stop_writing(png_structp png, png_const_charp message) {
    (void)message;
    png_longjmp(png, 1);
}

static void write_bytes(png_structp png, png_bytep bytes, size_t size) {
    buffer_add(png_get_io_ptr(png), bytes, size);
}

static void flush_nothing(png_structp png) {
    (void)png;
}

typedef void (*RowWriter)(png_structp png, png_infop info, const void *source);

static void write_picture(png_structp png, png_infop info, const void *source) {
    const Picture *picture = source;
    png_set_IHDR(png, info, (png_uint_32)picture->width, (png_uint_32)picture->height, 8,
                 PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE, 0, 0);
    png_write_info(png, info);
    for (int32_t y = 0; y < picture->height; y++) {
        png_write_row(png, picture->rgba + (size_t)y * (size_t)picture->width * 4);
    }
}

static void write_mask(png_structp png, png_infop info, const void *source) {
    static const png_color black_and_white[] = {{0, 0, 0}, {255, 255, 255}};
    static const png_byte transparent[] = {0};
    hmk_rect extent = hmk_mask_extent(source);
    png_set_IHDR(png, info, (png_uint_32)extent.w, (png_uint_32)extent.h, 1, PNG_COLOR_TYPE_PALETTE,
                 PNG_INTERLACE_NONE, 0, 0);
    png_set_PLTE(png, info, black_and_white, 2);
    png_set_tRNS(png, info, transparent, 1, NULL);
    png_write_info(png, info);
    png_set_packswap(png);
    png_byte row[HMK_MAX_SIDE / 8 + 1];
    for (int32_t y = extent.y + extent.h - 1; y >= extent.y; y--) {
        uint64_t word = 0;
        for (int32_t x = 0; x < extent.w; x += 8) {
            word = x % 64 ? word >> 8 : hmk_mask_get_word(source, (hmk_vec){extent.x + x, y});
            row[x / 8] = (png_byte)word;
        }
        png_write_row(png, row);
    }
}

static bool write_guarded(png_structp png, png_infop info, RowWriter write, const void *source) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    write(png, info, source);
    png_write_end(png, NULL);
    return true;
}

/* The sizes are valid, so only a lack of memory can stop it. */
static bool encode(RowWriter write, const void *source, Buffer *out, Failure *failure) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, stop_writing, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, out, write_bytes, flush_nothing);
    if (!info || !write_guarded(png, info, write, source)) {
        out->failed = true;
    }
    png_destroy_write_struct(&png, &info);
    return buffer_is_whole(out, NULL, failure);
}

bool picture_encode_png(const Picture *picture, Buffer *out, Failure *failure) {
    return encode(write_picture, picture, out, failure);
}

bool picture_encode_mask(const hmk_mask *mask, Buffer *out, Failure *failure) {
    return encode(write_mask, mask, out, failure);
}
