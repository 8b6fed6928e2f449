/* Taking the inventory of folders. */
#ifndef HITMASK_APP_SEARCH_H
#define HITMASK_APP_SEARCH_H

#include "assets/inventory/exclusions.h"
#include "assets/inventory/inventory.h"

typedef struct {
    /* Absolute, and ended by NULL. One that is missing is only watched. */
    const char *const *folders;
    const Exclusions *exclusions;
    const Inventory *earlier; /* its files are not looked at again unless they have changed */
} InventoryOptions;

/** An image is not decoded, so it counts as a sprite until inventory_blame says otherwise. Call
 *  inventory_free whatever this returns. */
bool inventory_take(Store *store, InventoryOptions options, Inventory *out, Failure *failure);

#endif
