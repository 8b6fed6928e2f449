/* Where an export of many sprites goes. */
#ifndef HITMASK_APP_EXPORT_TARGET_H
#define HITMASK_APP_EXPORT_TARGET_H

#include "assets/export/export_options.h"

typedef struct {
    const char *path;
    bool is_folder; /* it gets a file for each sprite; otherwise the format holds many */
    ExportFormat format;
    double tolerance; /* as in ExportOptions, like the next */
    int32_t max_points;
} ExportTarget;

#endif
