/* The named points and rectangles of frames, as a pack has them. */
#ifndef HITMASK_APP_OBJECTS_H
#define HITMASK_APP_OBJECTS_H

#include "support/failure.h"
#include "support/json/json_write.h"
#include "support/table.h"

#include <hitmask/pack.h>

/** Start from zero. It owns its text, and keeps to the limits of a pack. */
typedef struct {
    hmk_object *items;
    size_t count, capacity;
    size_t bytes; /* as HMK_MAX_OBJECT_BYTES counts them */
    Table kept;   /* its keys are the texts and the lists of properties, one of each */
} ObjectList;

/** Copies an object, whose texts may be NULL. Its failure names no file. */
bool object_list_add(ObjectList *list, hmk_object object, Failure *failure);

/** Puts them in the order of their frames, and keeps the order within each. */
void object_list_sort(ObjectList *list, size_t frame_count);

/** Those of one frame, once they are sorted. */
const hmk_object *object_list_on_frame(const ObjectList *list, size_t frame, size_t *count);

void object_list_free(ObjectList *list);

/** The whole pixels between these edges. As in a mask, a pixel counts if its centre is inside. */
hmk_rect object_bounds(hmk_vecf low, hmk_vecf high);

/** Its name, or else its kind; "" if it has neither. */
const char *object_label(const hmk_object *object);

/** Copies that last as long as the table. Equal ones give one pointer, and a NULL text gives "". */
const char *intern_text(Table *kept, const char *text);
const hmk_property *intern_properties(Table *kept, const hmk_property *properties, size_t count);

/** As an item of a list, with these bounds in the place of its own. */
void put_object(JsonWriter *json, const hmk_object *object, hmk_rect bounds);

#endif
