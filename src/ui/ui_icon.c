/* Icons, as a few strokes each, so that they are sharp at any scale and need no font. */
#include "ui/ui.h"

#define MAX_POINTS 14
#define LIFT 99 /* a point with this x ends one stroke and starts the next */

typedef struct {
    double width;
    int count;
    UiPoint points[MAX_POINTS];
} IconPath;

static const IconPath paths[] = {
    [ICON_PLAY] = {2.6, 7, {{-2, 4}, {4, 0}, {-2, -4}, {-2, 4}, {1, 0}, {-1, -2}, {-1, 1}}},
    [ICON_PAUSE] = {3, 5, {{-2.5, 4}, {-2.5, -4}, {LIFT, 0}, {2.5, 4}, {2.5, -4}}},
    [ICON_LEFT] = {1.6, 3, {{2, 4}, {-2, 0}, {2, -4}}},
    [ICON_RIGHT] = {1.6, 3, {{-2, 4}, {2, 0}, {-2, -4}}},
    [ICON_UP] = {1.6, 3, {{-4, -2}, {0, 2}, {4, -2}}},
    [ICON_DOWN] = {1.6, 3, {{-4, 2}, {0, -2}, {4, 2}}},
    [ICON_CHECK] = {1.8, 3, {{-3.5, 0}, {-1, -2.5}, {3.5, 3}}},
    [ICON_CROSS] = {1.6, 5, {{-3.5, -3.5}, {3.5, 3.5}, {LIFT, 0}, {-3.5, 3.5}, {3.5, -3.5}}},
    [ICON_EYE] =
        {1.2,
         9,
         {{-6, 0}, {-3, 3}, {0, 3.8}, {3, 3}, {6, 0}, {3, -3}, {0, -3.8}, {-3, -3}, {-6, 0}}},
    [ICON_EYE_SHUT] = {1.2, 5, {{-6, 1}, {-3, -2}, {0, -2.8}, {3, -2}, {6, 1}}},
};

void ui_icon(Ui *ui, UiRect rect, UiIcon icon, Color color) {
    if (!ui->list) {
        return;
    }
    const IconPath *path = &paths[icon];
    UiPoint middle = ui_rect_middle(ui_to_pixels(ui, rect));
    for (int i = 1; i < path->count; i++) {
        UiPoint from = path->points[i - 1];
        UiPoint to = path->points[i];
        if (from.x != LIFT && to.x != LIFT) {
            from = (UiPoint){middle.x + from.x * ui->scale, middle.y + from.y * ui->scale};
            to = (UiPoint){middle.x + to.x * ui->scale, middle.y + to.y * ui->scale};
            draw_line(ui->list, from, to, path->width * ui->scale, color);
        }
    }
    if (icon == ICON_EYE) {
        ui_round(ui, ui_rect_around(ui_rect_middle(rect), 4, 4), 2, color);
    }
}
