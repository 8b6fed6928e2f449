/* The named hitboxes that a file gives its frames. */
#ifndef HITMASK_APP_SHEET_HITBOXES_H
#define HITMASK_APP_SHEET_HITBOXES_H

#include "assets/sheet/frame.h"
#include "support/table.h"

#include <hitmask/pack.h>

/** What one frame has of one hitbox, in that frame's own pixels. */
typedef struct HitboxArea {
    hmk_rect extent;
    hmk_shape shape;         /* a slice's rectangle, or a mask that a mask file owns */
    struct HitboxArea *next; /* a further part of it */
} HitboxArea;

typedef struct {
    char *name;
    uint32_t color; /* 0xRRGGBB, or NO_COLOR */
    Table areas;    /* by frame */
} SheetHitbox;

/** Start from zero. */
typedef struct {
    SheetHitbox **items; /* in the order of the file */
    size_t count, capacity;
    Table by_name;
    size_t area_count;
} SheetHitboxes;

/** Adds to what the frame has of this name. False past HMK_MAX_PACK_ITEMS areas. */
bool sheet_hitboxes_add(SheetHitboxes *all, size_t frame, const char *name, uint32_t color,
                        HitboxArea area);

/** The hitbox of this name. If there is none, it lists one of this colour with no areas. */
SheetHitbox *sheet_hitboxes_declare(SheetHitboxes *all, const char *given, uint32_t color);

/** These give NULL if there is none. `hitbox` may be NULL. */
const SheetHitbox *sheet_hitboxes_find(const SheetHitboxes *all, const char *name);
const HitboxArea *sheet_hitbox_area(const SheetHitbox *hitbox, size_t frame);

void sheet_hitboxes_free(SheetHitboxes *all);

#endif
