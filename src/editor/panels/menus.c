/* The menu that is open: actions, or a sheet's tags. */
#include "editor/panels/parts.h"

#define MENU_WIDTH 264.0
#define LINE_ROOM 7.0

static void menu_line(Ui *ui, UiRect *area) {
    UiRect room = ui_cut_top(area, LINE_ROOM);
    ui_fill(ui, (UiRect){room.x + 4, room.y + 3, room.w - 8, 1}, COLOR_HOVER);
}

static void list_actions(Panels *panels, UiRect *area, const ActionGroup *group) {
    for (size_t i = 0; i < group->count; i++) {
        const Action *action = &group->actions[i];
        if (action->flags & ACTION_SECTION) {
            menu_line(&panels->ui, area);
        }
        UiLine tip;
        UiLine name = ui_line("menu %s", action->name);
        UiControl control = panel_action_control(panels, action, &tip);
        control.name = name.text;
        control.tip = NULL;
        if (ui_menu_item(&panels->ui, ui_cut_top(area, UI_ROW), control,
                         action_keys(action, false).text)) {
            panels->queued = action;
            panels->menu = MENU_NONE;
        }
    }
}

static void list_tags(Panels *panels, UiRect *area) {
    if (!document_animation_length(panels->document)) {
        panels->menu = MENU_NONE;
        return;
    }
    const Sprite *sprite = document_primary(panels->document);
    size_t count = 0;
    const Tag *tags = asset_tags(document_primary_look(panels->document)->asset, &count);
    for (size_t i = 0; i <= count; i++) {
        UiRect row = ui_cut_top(area, UI_ROW);
        if (ui_rect_is_empty(ui_rect_meet(row, panels->ui.clip)) &&
            panels->ui.menu.lit != panels->ui.menu.count + 1) {
            panels->ui.menu.count++;
            continue;
        }
        const char *tag = i ? tags[i - 1].name : NULL;
        UiLine name = ui_line("tag %zu", i);
        UiControl control = {.name = name.text,
                             .label = tag ? tag : "All frames",
                             .on = text_equal(tag, sprite->tag)};
        if (ui_menu_item(&panels->ui, row, control,
                         i ? number_grouped(tags[i - 1].length).text : "")) {
            panels->menu = MENU_NONE;
            playback_set_tag(&panels->stage->playback, panels->document, tag, panels->stage->now);
            return;
        }
    }
}

static void list_recent(Panels *panels, UiRect *area) {
    const PathList *paths = &panels->session->recent.paths;
    if (paths->count > 0) {
        menu_line(&panels->ui, area);
        ui_text(&panels->ui, ui_inset(ui_cut_top(area, UI_LINE), 24, 0), FONT_SMALL, ALIGN_LEFT,
                COLOR_MUTED, "RECENT");
    }
    for (size_t i = 0; i < paths->count; i++) {
        UiLine name = ui_line("recent %zu", i);
        UiLine path = ui_line("%s", paths->paths[i]);
        UiControl control = {.name = name.text, .label = path_name(path.text), .tip = path.text};
        if (ui_menu_item(&panels->ui, ui_cut_top(area, UI_ROW), control, "")) {
            panels->menu = MENU_NONE;
            session_open(panels->session, &(const char *){path.text}, 1, false);
            return;
        }
    }
}

static void list_items(Panels *panels, Menu menu, UiRect *area) {
    /* Each menu's groups, ended by NULL. */
    static const ActionGroup *const groups[][6] = {
        [MENU_FILE] = {&file_actions, NULL},
        [MENU_EDIT] = {&edit_actions, &drag_actions, &sprite_actions, &hitbox_actions,
                       &recipe_actions, NULL},
        [MENU_VIEW] = {&view_actions, &list_view_actions, NULL},
        [MENU_DEMOS] = {&demo_actions, NULL},
        [MENU_SPRITE] = {&sprite_actions, &recipe_actions, NULL},
        [MENU_TAGS] = {NULL}};
    for (size_t i = 0; groups[menu][i]; i++) {
        if (i > 0) {
            menu_line(&panels->ui, area);
        }
        list_actions(panels, area, groups[menu][i]);
    }
    if (menu == MENU_FILE) {
        list_recent(panels, area);
    } else if (menu == MENU_TAGS) {
        list_tags(panels, area);
    }
}

/* Lists the items where nothing sees them. */
static double items_height(Panels *panels, Menu menu, int *count) {
    Ui before = panels->ui;
    UiRect area = {0};
    panels->ui.list = NULL;
    panels->ui.event.kind = INPUT_NONE;
    panels->ui.blocked = true;
    panels->ui.menu.count = 0;
    list_items(panels, menu, &area);
    *count = panels->ui.menu.count;
    panels->ui = before;
    return -area.h;
}

/* Under its anchor if there is room, or else over it. */
static UiRect menu_card(const Panels *panels, double height) {
    UiRect anchor = panels->menu_anchor;
    UiRect room = ui_inset(panels->ui.window, 4, 4);
    double below = anchor.y - 2 - room.y;
    double above = room.y + room.h - anchor.y - anchor.h - 2;
    bool downwards = height <= below || below >= above;
    height = ui_min(height, downwards ? below : above);
    return (UiRect){ui_clamp(anchor.x, room.x, room.x + room.w - MENU_WIDTH),
                    downwards ? anchor.y - 2 - height : anchor.y + anchor.h + 2, MENU_WIDTH,
                    height};
}

void panel_menu(Panels *panels) {
    Ui *ui = &panels->ui;
    Menu menu = panels->menu;
    int count = 0;
    UiRect card = menu_card(panels, items_height(panels, menu, &count) + 10);
    if (ui_take_key(ui, KEY_ESCAPE) || ui->event.kind == INPUT_BLUR ||
        (ui->event.kind == INPUT_PRESS && !ui_is_over(ui, card))) {
        panels->menu = MENU_NONE;
        return;
    }
    ui_card(ui, card);
    UiRect area = ui_scroll_begin(ui, &panels->menu_scroll, ui_inset(card, 5, 5));
    if (panels->menu_scroll.content > card.h) {
        ui_cut_right(&area, 9);
    }
    ui_menu_begin(ui, count);
    list_items(panels, menu, &area);
    ui_scroll_end(ui, &panels->menu_scroll, "menu", area);
}
