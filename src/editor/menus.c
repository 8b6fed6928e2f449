/* The menu that is open: actions, or a sheet's tags. */
#include "editor/editor_state.h"

#include <stdio.h>
#include <string.h>

#define MENU_WIDTH 264.0
#define LINE_ROOM 7.0

static void menu_line(Ui *ui, UiRect *area) {
    UiRect room = ui_cut_top(area, LINE_ROOM);
    ui_fill(ui, (UiRect){room.x + 4, room.y + 3, room.w - 8, 1}, COLOR_HOVER);
}

static void list_actions(Editor *editor, UiRect *area, const ActionGroup *group) {
    for (size_t i = 0; i < group->count; i++) {
        const Action *action = &group->actions[i];
        if (action->flags & ACTION_SECTION) {
            menu_line(&editor->ui, area);
        }
        ActionControl made;
        panel_action_control(editor, action, &made);
        char name[64];
        snprintf(name, sizeof name, "menu %s", action->name);
        made.control.name = name;
        made.control.tip = NULL;
        if (ui_menu_item(&editor->ui, ui_cut_top(area, UI_ROW), made.control,
                         action_keys(action, false).text)) {
            editor->queued = action;
            editor->panels.menu = MENU_NONE;
        }
    }
}

static void list_tags(Editor *editor, UiRect *area) {
    if (!timeline_is_shown(editor)) {
        editor->panels.menu = MENU_NONE;
        return;
    }
    const Sprite *sprite = editor_primary(editor);
    size_t count = 0;
    const Tag *tags = asset_tags(scene_look(editor->scene, sprite->id)->asset, &count);
    for (size_t i = 0; i <= count; i++) {
        UiRect row = ui_cut_top(area, UI_ROW);
        if (ui_rect_is_empty(ui_rect_meet(row, editor->ui.clip))) {
            continue;
        }
        const char *tag = i ? tags[i - 1].name : NULL;
        char name[32];
        snprintf(name, sizeof name, "tag %zu", i);
        UiControl control = {.name = name,
                             .label = tag ? tag : "All frames",
                             .on = tag && sprite->tag ? !strcmp(tag, sprite->tag)
                                                      : tag == sprite->tag};
        if (ui_menu_item(&editor->ui, row, control,
                         i ? number_grouped(tags[i - 1].length).text : "")) {
            editor->panels.menu = MENU_NONE;
            timeline_set_tag(editor, tag);
            return;
        }
    }
}

static void list_items(Editor *editor, Menu menu, UiRect *area) {
    static const ActionGroup *const groups[] = {[MENU_FILE] = &file_actions,
                                                [MENU_EDIT] = &edit_actions,
                                                [MENU_VIEW] = &view_actions,
                                                [MENU_DEMOS] = &demo_actions,
                                                [MENU_SPRITE] = &sprite_actions};
    if (menu == MENU_TAGS) {
        list_tags(editor, area);
        return;
    }
    list_actions(editor, area, groups[menu]);
    if (menu == MENU_EDIT) {
        menu_line(&editor->ui, area);
        list_actions(editor, area, &sprite_actions);
    }
}

/* Lists the items where nothing sees them. */
static double items_height(Editor *editor, Menu menu) {
    Ui before = editor->ui;
    UiRect area = {0};
    editor->ui.list = NULL;
    editor->ui.event.kind = INPUT_NONE;
    editor->ui.blocked = true;
    list_items(editor, menu, &area);
    editor->ui = before;
    return -area.h;
}

/* Under its anchor if there is room, or else over it. */
static UiRect menu_card(Editor *editor, Menu menu) {
    UiRect anchor = editor->panels.menu_anchor;
    UiRect room = ui_inset(editor->ui.window, 4, 4);
    double below = anchor.y - 2 - room.y;
    double above = room.y + room.h - anchor.y - anchor.h - 2;
    double height = items_height(editor, menu) + 10;
    bool downwards = height <= below || below >= above;
    height = ui_min(height, downwards ? below : above);
    return (UiRect){ui_clamp(anchor.x, room.x, room.x + room.w - MENU_WIDTH),
                    downwards ? anchor.y - 2 - height : anchor.y + anchor.h + 2, MENU_WIDTH,
                    height};
}

void panel_menu(Editor *editor) {
    Ui *ui = &editor->ui;
    Panels *panels = &editor->panels;
    Menu menu = panels->menu;
    UiRect card = menu_card(editor, menu);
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
    list_items(editor, menu, &area);
    ui_scroll_end(ui, &panels->menu_scroll, "menu", area);
}
