/* The inspector's section for what a sprite does in play. */
#include "editor/panels/parts.h"

static bool edit_travel(Ui *ui, UiRect *area, Role *role) {
    static const UiRange seconds = {.name = "seconds",
                                    .tip = "The time that one way takes",
                                    .low = 0.25,
                                    .high = 10,
                                    .least = MIN_TRAVEL_SECONDS,
                                    .most = MAX_TRAVEL_SECONDS,
                                    .step = 0.25};
    UiRange range = {.name = "travel x",
                     .tip = "It goes this far and back, and carries, pushes and crushes",
                     .low = -HMK_MAX_SIDE,
                     .high = HMK_MAX_SIDE,
                     .step = 1};
    UiRect row = panel_labelled(ui, area, "Travel");
    UiPoint by = {role->travel.x, role->travel.y};
    bool changed = ui_number(ui, ui_column(row, 0, 2, UI_GAP), range, &by.x);
    range.name = "travel y";
    changed |= ui_number(ui, ui_column(row, 1, 2, UI_GAP), range, &by.y);
    role->travel = world_position(by.x, by.y);
    double time = role->seconds > 0 ? role->seconds : USUAL_TRAVEL_SECONDS;
    if (!role->travel.x && !role->travel.y) {
        role->seconds = 0;
    } else if (ui_slider(ui, panel_labelled(ui, area, "Seconds"), seconds, &time)) {
        role->seconds = time;
        changed = true;
    }
    return changed;
}

enum {
    KIND_SOLID,
    KIND_LEDGE,
    KIND_BALL
};

static bool edit_role(Ui *ui, UiRect *area, Role *role) {
    static const char *const kinds[] = {"Block", "Ledge", "Ball"};
    static const UiRange bounce = {.name = "bounce",
                                   .tip = "The part of its speed that comes back",
                                   .low = 0.05,
                                   .high = 1,
                                   .step = 0.05};
    int kind = role->bounce > 0 ? KIND_BALL : role->ledge ? KIND_LEDGE : KIND_SOLID;
    bool changed = ui_choice(ui, panel_labelled(ui, area, "It is a"), kinds, 3, &kind,
                             "A block stops from every side, a ledge only from above, and a ball "
                             "bounces");
    if (changed) {
        role->ledge = kind == KIND_LEDGE;
        role->bounce = kind == KIND_BALL ? 0.75 : 0;
    }
    if (kind == KIND_BALL) {
        return ui_slider(ui, panel_labelled(ui, area, "Bounce"), bounce, &role->bounce) || changed;
    }
    return edit_travel(ui, area, role) || changed;
}

void inspect_role(Panels *panels, UiRect *area) {
    const Sprite *primary = document_primary(panels->document);
    if (primary && panel_section(panels, area, SECTION_ROLE, "IN PLAY", "")) {
        Sprite sprite = *primary;
        if (edit_role(&panels->ui, area, &sprite.role)) {
            document_change(panels->document, &sprite);
        }
    }
}
