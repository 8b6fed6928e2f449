#include "editor/controls/controls.h"

#include <math.h>

void control_number(Panels *panels, UiRect rect, UiRange range, Setting setting) {
    double value = batch_value(panels->document, setting);
    if (ui_number(&panels->ui, rect, range, &value)) {
        batch_set(panels->document, setting, value);
    }
}

void control_pair(Panels *panels, UiRect row, const char *letters, UiRange range,
                  const char *y_name, Setting setting) {
    control_number(panels, panel_half(&panels->ui, row, letters, 0), range, setting);
    range.name = y_name;
    setting.is_y = true;
    control_number(panels, panel_half(&panels->ui, row, letters, 1), range, setting);
}

void control_slider(Panels *panels, UiRect rect, UiRange range, Setting setting) {
    double value = batch_value(panels->document, setting);
    UiSlide slide = ui_slider(&panels->ui, rect, range, &value);
    if (slide == SLIDE_DRAGGED) {
        batch_drag_setting(panels->document, setting, value);
    } else if (slide == SLIDE_TYPED) {
        batch_set(panels->document, setting, value);
    }
}

void control_switch(Panels *panels, UiRect rect, UiControl look, Setting setting) {
    double value = batch_value(panels->document, setting);
    look.mixed = isnan(value);
    look.on = value == 1;
    if (ui_checkbox(&panels->ui, rect, look)) {
        batch_set(panels->document, setting, !look.on);
    }
}

void control_choice(Panels *panels, UiRect rect, const char *const *labels, int count,
                    const char *tip, Setting setting) {
    double value = batch_value(panels->document, setting);
    int chosen = isnan(value) ? -1 : (int)value;
    if (ui_choice(&panels->ui, rect, labels, count, &chosen, tip)) {
        batch_set(panels->document, setting, chosen);
    }
}

bool control_clear(Ui *ui, UiRect *row, const char *name, const char *tip) {
    UiRect rect = ui_cut_right(row, 22);
    ui_cut_right(row, UI_GAP);
    return ui_button(ui, rect, (UiControl){.name = name, .tip = tip, .icon = ICON_CROSS});
}

void control_brush_radius(Panels *panels, UiRect *area, const char *name) {
    UiRange range = {.name = name,
                     .tip = "In the art's pixels; 1 is a pencil",
                     .low = 1,
                     .high = 64,
                     .least = 1,
                     .most = MAX_BRUSH_RADIUS,
                     .logarithmic = true};
    panel_integer_slider(&panels->ui, area, "Radius", range, &panels->stage->canvas.brush.radius);
}
