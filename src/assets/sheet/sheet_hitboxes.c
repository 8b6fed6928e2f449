#include "assets/sheet/sheet_hitboxes.h"

#include "support/allocate.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

SheetHitbox *sheet_hitboxes_declare(SheetHitboxes *all, const char *given, uint32_t color) {
    char *name = text_to_name(given, HMK_MAX_NAME);
    TableEntry *entry = table_put(&all->by_name, name, strlen(name));
    if (entry->value) {
        free(name);
        return entry->value;
    }
    SheetHitbox *hitbox = allocate(1, sizeof *hitbox);
    *hitbox = (SheetHitbox){.name = name, .color = color};
    APPEND(all->items, all->count, all->capacity, hitbox);
    entry->value = hitbox;
    return hitbox;
}

bool sheet_hitboxes_add(SheetHitboxes *all, size_t frame, const char *name, uint32_t color,
                        HitboxArea area) {
    if (all->area_count == HMK_MAX_PACK_ITEMS) {
        return false;
    }
    all->area_count++;
    TableEntry *entry =
        table_put(&sheet_hitboxes_declare(all, name, color)->areas, &frame, sizeof frame);
    HitboxArea *kept = allocate(1, sizeof *kept);
    *kept = area;
    kept->next = entry->value;
    entry->value = kept;
    return true;
}

const SheetHitbox *sheet_hitboxes_find(const SheetHitboxes *all, const char *name) {
    const TableEntry *entry = table_find(&all->by_name, name, strlen(name));
    return entry ? entry->value : NULL;
}

const HitboxArea *sheet_hitbox_area(const SheetHitbox *hitbox, size_t frame) {
    const TableEntry *entry = hitbox ? table_find(&hitbox->areas, &frame, sizeof frame) : NULL;
    return entry ? entry->value : NULL;
}

static void release_areas(void *first) {
    for (HitboxArea *area = first, *next = NULL; area; area = next) {
        next = area->next;
        free(area);
    }
}

void sheet_hitboxes_free(SheetHitboxes *all) {
    for (size_t i = 0; i < all->count; i++) {
        table_free_with(&all->items[i]->areas, release_areas);
        free(all->items[i]->name);
        free(all->items[i]);
    }
    free((void *)all->items);
    table_free(&all->by_name);
    *all = (SheetHitboxes){0};
}
