/* Masks out, in the forms that games take. */
#ifndef HITMASK_APP_EXPORT_H
#define HITMASK_APP_EXPORT_H

#include "assets/bake/asset.h"
#include "support/buffer.h"

typedef enum {
    EXPORT_HMK,
    EXPORT_C,
    EXPORT_PNG,
    EXPORT_TEXT,
    EXPORT_BOXES,
    EXPORT_OUTLINE,
    EXPORT_COUNT
} ExportFormat;

/** Indexed by format, and ended by NULL. Extensions have no dot: "hmk", "h", "boxes.json". */
extern const char *const export_names[];
extern const char *const export_extensions[];

typedef struct {
    ExportFormat format;
    int32_t frame;
    bool all_frames; /* for hmk and c, which can hold many; the rest always take `frame` */
    const char *tag; /* with `all_frames`, only this animation's, in its order; or NULL */
    Collider collider;
    const char *name; /* for c: text to make identifiers from; NULL: the output's, or the art's */
    double tolerance; /* for outline */
} ExportOptions;

/** The format that a file name implies. */
bool export_format_of(const char *path, ExportFormat *out);

/** Appends the export to `out`. */
bool export_to_buffer(Asset *asset, const ExportOptions *options, Buffer *out, Failure *failure);

/** False if an export to this path would replace a file that the asset is made from. A mask file
 *  may be exported again while it is in use. */
bool export_spares(const Asset *asset, ExportFormat format, const char *path);

/** Writes it as output_write does, if it spares its own asset. */
bool export_to_file(Asset *asset, const ExportOptions *options, const char *path, Failure *failure);

/** A mask file as a C header. Names reach it only as identifiers, so none can end a comment. */
void write_c_header(const char *name, const hmk_frame *frames, size_t count, const uint8_t *bytes,
                    size_t size, Buffer *out);

#endif
