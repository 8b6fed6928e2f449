/* What an export or a render may take the place of. */
#ifndef HITMASK_APP_OUTPUT_H
#define HITMASK_APP_OUTPUT_H

#include "assets/image/picture.h"
#include "support/buffer.h"

/** How an exported header starts. */
#define HEADER_MARK "/* Made by hitmask export"

/** Writes a file all at once, but never over an image, a sheet or a scene, unless the image is an
 *  earlier export or render. */
bool output_write(const char *path, const void *bytes, size_t size, Failure *failure);

/** The same for a picture of the view, which it marks as hitmask's own. */
bool output_write_render(const char *path, const Picture *picture, Failure *failure);

/** Copies a file to a free name beside it, which `backup` receives. Free it. */
bool output_keep_copy(const char *path, char **backup, Failure *failure);

/** Keeps a copy if output_write would replace a file that hitmask did not make; or gives NULL. */
bool output_back_up(const char *path, char **backup, Failure *failure);

typedef enum {
    UPDATE_FAILED,
    UPDATE_WRITTEN,
    UPDATE_UNCHANGED
} Update;

/** output_back_up and output_write for one of many files. One that has these bytes is left alone.
 */
Update output_update(const char *path, const Buffer *file, char **backup, Failure *failure);

/** Whether it is a mask file, or an image that an export or a render wrote. */
bool output_is_own_picture(const char *path);

#endif
