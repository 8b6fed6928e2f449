/* Taking the inventory of folders. */
#ifndef HITMASK_APP_SEARCH_H
#define HITMASK_APP_SEARCH_H

#include "assets/inventory/exclusions.h"
#include "assets/inventory/inventory.h"

typedef struct {
    const char *const
        *folders; /* absolute, and ended by NULL; one that is missing is only watched */
    const Exclusions *exclusions;
    const Inventory *earlier; /* its files are not looked at again unless they have changed */
} InventoryOptions;

/** An image is not decoded, so it counts as a sprite until inventory_blame says otherwise. Call
 *  inventory_free whatever this returns. */
bool inventory_take(Store *store, InventoryOptions options, Inventory *out, Failure *failure);

#endif
