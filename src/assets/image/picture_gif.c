#include "assets/image/picture_gif.h"

#include "assets/image/image_header.h"

#include <gif_lib.h>
#include <string.h>

typedef struct {
    const uint8_t *bytes;
    size_t left;
} Input;

static int read_bytes(GifFileType *gif, GifByteType *out, int wanted) {
    Input *input = gif->UserData;
    size_t size = (size_t)wanted < input->left ? (size_t)wanted : input->left;
    memcpy(out, input->bytes, size);
    input->bytes += size;
    input->left -= size;
    return (int)size;
}

static bool read_extension(GifFileType *gif, GraphicsControlBlock *control) {
    int code = 0;
    GifByteType *block = NULL;
    bool fine = DGifGetExtension(gif, &code, &block);
    if (fine && block && code == GRAPHICS_EXT_FUNC_CODE) {
        fine = DGifExtensionToGCB(block[0], block + 1, control);
    }
    while (fine && block) {
        fine = DGifGetExtensionNext(gif, &block);
    }
    return fine;
}

static bool read_row(GifFileType *gif, int row, int transparent, Picture *out) {
    const GifImageDesc *image = &gif->Image;
    const ColorMapObject *palette = image->ColorMap ? image->ColorMap : gif->SColorMap;
    GifPixelType indices[HMK_MAX_SIDE];
    if (!DGifGetLine(gif, indices, image->Width)) {
        return false;
    }
    uint8_t *pixel =
        out->rgba + ((size_t)(image->Top + row) * (size_t)out->width + (size_t)image->Left) * 4;
    for (int x = 0; x < image->Width; x++, pixel += 4) {
        if (indices[x] != transparent) {
            bool has_color = palette && indices[x] < palette->ColorCount;
            GifColorType color = has_color ? palette->Colors[indices[x]] : (GifColorType){0};
            memcpy(pixel, (uint8_t[]){color.Red, color.Green, color.Blue, 255}, 4);
        }
    }
    return true;
}

static bool read_first_image(GifFileType *gif, Picture *out) {
    static const struct {
        int first, step;
    } passes[] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}, {0, 1}}; /* the last is for a plain image */
    GraphicsControlBlock control = {.TransparentColor = NO_TRANSPARENT_COLOR};
    GifRecordType record = UNDEFINED_RECORD_TYPE;
    bool fine = DGifGetRecordType(gif, &record);
    while (fine && record == EXTENSION_RECORD_TYPE) {
        fine = read_extension(gif, &control) && DGifGetRecordType(gif, &record);
    }
    const GifImageDesc *image = &gif->Image;
    fine = fine && record == IMAGE_DESC_RECORD_TYPE && DGifGetImageDesc(gif) &&
           image->Left + image->Width <= out->width && image->Top + image->Height <= out->height;
    for (int pass = image->Interlace ? 0 : 4; pass < (image->Interlace ? 4 : 5); pass++) {
        for (int row = passes[pass].first; fine && row < image->Height; row += passes[pass].step) {
            fine = read_row(gif, row, control.TransparentColor, out);
        }
    }
    return fine;
}

bool decode_with_giflib(const void *bytes, size_t size, const char *file, Picture *out,
                        Failure *failure) {
    /* As in a browser, the canvas grows to hold an image that sticks out of it. */
    ImageHeader header = image_header(bytes, size);
    if (!picture_create(header.width, header.height, file, out, failure)) {
        return false;
    }
    Input input = {bytes, size};
    int error = 0;
    GifFileType *gif = DGifOpen(&input, read_bytes, &error);
    bool done = gif && read_first_image(gif, out);
    if (gif) {
        error = gif->Error;
        DGifCloseFile(gif, NULL);
    }
    const char *cause = GifErrorString(error);
    return done ||
           FAIL(failure, file, "damaged GIF (%s); export it again", cause ? cause : "bad header");
}
