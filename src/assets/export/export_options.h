/* What an export is to hold, and in what form. */
#ifndef HITMASK_APP_EXPORT_OPTIONS_H
#define HITMASK_APP_EXPORT_OPTIONS_H

#include "assets/recipe/recipe.h"

typedef enum {
    EXPORT_HMK,
    EXPORT_C,
    EXPORT_PNG,
    EXPORT_TEXT,
    EXPORT_BOXES,
    EXPORT_OUTLINE,
    EXPORT_COUNT
} ExportFormat;

/** Whether the format is a mask file, plain or as a C header. Only those hold many masks. */
static inline bool export_is_pack(ExportFormat format) {
    return format == EXPORT_HMK || format == EXPORT_C;
}

typedef struct {
    ExportFormat format;
    int32_t frame;
    bool all_frames;    /* for hmk and c, which can hold many; the rest always take `frame` */
    const char *tag;    /* with `all_frames`, only this animation's, in its order; or NULL */
    const char *hitbox; /* in the mask's place, and the others are left out; or NULL */
    Collider collider;
    const char *name; /* for c: text to make identifiers from; NULL: the output's, or the art's */
    double tolerance; /* for outline */
    int32_t pack_version; /* the format of a mask file; 0 leaves it to the export */
    int scene_version;    /* of the scene that the sprite is from; 0 if there is none */
    bool is_among_many;   /* it is part of the export of a folder or of a whole scene */
} ExportOptions;

#endif
