/* Finding the files of an inventory that belong to others. */
#ifndef HITMASK_APP_PARTS_H
#define HITMASK_APP_PARTS_H

#include "assets/inventory/inventory.h"

/** Reads the sheets and maps, so it also finds those that are problems. False if it
 *  is cancelled. */
bool find_parts(Store *store, Inventory *inventory, Failure *failure);

#endif
