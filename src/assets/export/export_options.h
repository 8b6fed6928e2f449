/* What an export is to hold, and in what form. */
#ifndef HITMASK_APP_EXPORT_OPTIONS_H
#define HITMASK_APP_EXPORT_OPTIONS_H

#include "assets/recipe/recipe.h"

#define DEFAULT_MAX_POINTS 8 /* which is Box2D's limit */
#define MOST_MAX_POINTS 1024

typedef enum {
    EXPORT_HMK,
    EXPORT_C,
    EXPORT_PNG,
    EXPORT_TEXT,
    EXPORT_BOXES,
    EXPORT_OUTLINE,
    EXPORT_POLYGONS,
    EXPORT_GODOT,
    EXPORT_PHYSICSEDITOR,
    EXPORT_COUNT
} ExportFormat;

/** Whether the format is a mask file, plain or as a C header. */
static inline bool export_is_pack(ExportFormat format) {
    return format == EXPORT_HMK || format == EXPORT_C;
}

/** Whether it has convex pieces for another engine. */
static inline bool export_is_shapes(ExportFormat format) {
    return format == EXPORT_POLYGONS || format == EXPORT_GODOT || format == EXPORT_PHYSICSEDITOR;
}

/** Whether one file holds many frames with their hitboxes, and many sprites. */
static inline bool export_holds_many(ExportFormat format) {
    return export_is_pack(format) || export_is_shapes(format);
}

/** Whether it has an engine's bodies, and no room for objects. */
static inline bool export_is_bodies(ExportFormat format) {
    return format == EXPORT_GODOT || format == EXPORT_PHYSICSEDITOR;
}

static inline bool export_is_simplified(ExportFormat format) {
    return format == EXPORT_OUTLINE || export_is_shapes(format);
}

typedef struct {
    ExportFormat format;
    int32_t frame;
    bool all_frames;    /* for a format that holds many; the rest always take `frame` */
    const char *tag;    /* with `all_frames`, only this animation's, in its order; or NULL */
    const char *hitbox; /* in the mask's place, and the others are left out; or NULL */
    Collider collider;
    const char *name;   /* for c's identifiers and godot's root; NULL: the output's, or the art's */
    double tolerance;   /* for outline and shapes */
    int32_t max_points; /* of a convex piece; 0 means the default */
    bool is_static;     /* make the bodies static; a level's always is */
    int32_t pack_version; /* the format of a mask file; 0 leaves it to the export */
    int scene_version;    /* of the scene that the sprite is from; 0 if there is none */
    bool is_among_many;   /* it is part of the export of a folder or of a whole scene */
} ExportOptions;

#endif
