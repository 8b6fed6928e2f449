/* The columns that the timeline's rows share, and the row of a hitbox. */
#ifndef TIMELINE_ROWS_H
#define TIMELINE_ROWS_H

#include "assets/bake/hitboxes.h"
#include "editor/controls/panel.h"

#include <math.h>

#define TIMELINE_NAME_WIDTH 72.0

/** The steps of a tag that are in sight, a column each. */
typedef struct {
    int32_t length; /* of the tag */
    int32_t first, count;
    double left, width; /* of the first column */
} Columns;

/** A step's column within a row. It may be out of sight. */
static inline UiRect column_of(const Columns *columns, UiRect row, int32_t step) {
    return (UiRect){columns->left + (step - columns->first) * columns->width, row.y, columns->width,
                    row.h};
}

/** The part of a row that the columns in sight take. */
static inline UiRect columns_within(const Columns *columns, UiRect row) {
    return (UiRect){columns->left, row.y, columns->count * columns->width, row.h};
}

/** The step under the pointer. Past either end it is the next one there, so that a drag scrolls. */
static inline int32_t pointed_step(const Columns *columns, const Ui *ui) {
    double column =
        ui_clamp(floor((ui->pointer.x - columns->left) / columns->width), -1, columns->count);
    return (int32_t)ui_clamp(columns->first + column, 0, columns->length - 1);
}

/** The name of the primary sprite's hitbox at this index, and its ranges, which can be dragged. */
void hitbox_row(Panels *panels, const Columns *columns, UiRect row, size_t index);

#endif
