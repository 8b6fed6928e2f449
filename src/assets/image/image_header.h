/* What an image file says of itself, read without decoding it or allocating anything. */
#ifndef HITMASK_APP_IMAGE_HEADER_H
#define HITMASK_APP_IMAGE_HEADER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    int64_t width, height; /* 0 if the bytes end before they are given */
    bool is_whole;         /* the bytes reach the image's end; decoders would pad them in silence */
    bool animated;
    bool is_turned; /* its Exif data asks viewers to turn or mirror it */
} ImageHeader;

/** All zero for anything but PNG, JPEG, BMP, GIF and WebP. */
ImageHeader image_header(const void *bytes, size_t size);

#endif
