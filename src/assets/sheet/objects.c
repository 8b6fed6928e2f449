#include "assets/sheet/objects.h"

#include "support/allocate.h"
#include "support/text.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* What each takes in a mask file beside its text, as HMK_MAX_OBJECT_BYTES counts. */
#define BYTES_PER_OBJECT 40
#define BYTES_PER_PROPERTY 8

/* A pack's limit, with room to turn y round. */
#define FARTHEST_EDGE 1e9

/* Nearer than this to a pixel's centre is on it, whatever rounding has done. */
#define HAIR 1e-7

const char *intern_text(Table *kept, const char *text) {
    return text && *text ? (const char *)table_put(kept, text, strlen(text) + 1)->key : "";
}

const hmk_property *intern_properties(Table *kept, const hmk_property *properties, size_t count) {
    if (count == 0) {
        return NULL;
    }
    hmk_property *copies = allocate(count, sizeof *copies);
    for (size_t i = 0; i < count; i++) {
        copies[i].key = intern_text(kept, properties[i].key);
        copies[i].value = intern_text(kept, properties[i].value);
    }
    const void *list = table_put(kept, copies, count * sizeof *copies)->key;
    free(copies);
    return list;
}

static size_t bytes_of(const hmk_object *object) {
    size_t bytes = BYTES_PER_OBJECT + strlen(object->name) + strlen(object->kind) +
                   strlen(object->layer) + strlen(object->id);
    for (size_t i = 0; i < object->property_count; i++) {
        const hmk_property *property = &object->properties[i];
        bytes += BYTES_PER_PROPERTY + strlen(property->key) + strlen(property->value);
    }
    return bytes;
}

bool object_list_add(ObjectList *list, hmk_object object, Failure *failure) {
    object.name = intern_text(&list->kept, object.name);
    object.kind = intern_text(&list->kept, object.kind);
    object.layer = intern_text(&list->kept, object.layer);
    object.id = intern_text(&list->kept, object.id);
    size_t bytes = list->bytes + bytes_of(&object);
    if (list->count == HMK_MAX_PACK_ITEMS || bytes > HMK_MAX_OBJECT_BYTES) {
        return FAIL(failure, NULL,
                    "past the limit of %s objects, in %d MiB with their properties; use fewer",
                    number_grouped(HMK_MAX_PACK_ITEMS).text, HMK_MAX_OBJECT_BYTES >> 20);
    }
    object.properties = intern_properties(&list->kept, object.properties, object.property_count);
    list->bytes = bytes;
    APPEND(list->items, list->count, list->capacity, object);
    return true;
}

/* A counting sort, since qsort may reorder equal items. */
void object_list_sort(ObjectList *list, size_t frame_count) {
    if (list->count == 0) {
        return;
    }
    size_t *starts = allocate(frame_count + 1, sizeof *starts);
    for (size_t i = 0; i < list->count; i++) {
        starts[list->items[i].frame + 1]++;
    }
    for (size_t frame = 1; frame < frame_count; frame++) {
        starts[frame] += starts[frame - 1];
    }
    hmk_object *sorted = allocate(list->count, sizeof *sorted);
    for (size_t i = 0; i < list->count; i++) {
        sorted[starts[list->items[i].frame]++] = list->items[i];
    }
    free(starts);
    free(list->items);
    list->items = sorted;
    list->capacity = list->count;
}

static size_t count_before(const ObjectList *list, size_t frame) {
    size_t low = 0;
    for (size_t high = list->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (list->items[middle].frame < frame) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const hmk_object *object_list_on_frame(const ObjectList *list, size_t frame, size_t *count) {
    size_t first = count_before(list, frame);
    *count = count_before(list, frame + 1) - first;
    return *count > 0 ? &list->items[first] : NULL;
}

void object_list_free(ObjectList *list) {
    free(list->items);
    table_free(&list->kept);
    *list = (ObjectList){0};
}

static int32_t whole_edge(double edge) {
    return (int32_t)ceil(SDL_clamp(edge, -FARTHEST_EDGE, FARTHEST_EDGE) - 0.5 - HAIR);
}

hmk_rect object_bounds(hmk_vecf low, hmk_vecf high) {
    hmk_vec corner = {whole_edge(low.x), whole_edge(low.y)};
    return (hmk_rect){corner.x, corner.y, whole_edge(high.x) - corner.x,
                      whole_edge(high.y) - corner.y};
}

const char *object_label(const hmk_object *object) {
    return *object->name ? object->name : object->kind;
}

void put_object(JsonWriter *json, const hmk_object *object, hmk_rect bounds) {
    put_open(json, NULL, '{', ON_ONE_LINE);
    put_text(json, "name", object->name);
    put_text(json, "kind", object->kind);
    put_text(json, "layer", object->layer);
    put_text(json, "id", object->id);
    put_int(json, "frame", (int64_t)object->frame);
    put_bounds(json, "bounds", bounds);
    put_open(json, "properties", '{', ON_ONE_LINE);
    for (size_t i = 0; i < object->property_count; i++) {
        put_text(json, object->properties[i].key, object->properties[i].value);
    }
    put_close(json, '}');
    put_close(json, '}');
}
