#include "editor/editor_state.h"

#define TOOLBAR_HEIGHT 40.0
#define STATUS_HEIGHT 26.0
#define LIST_WIDTH 176.0
#define INSPECTOR_WIDTH 280.0
#define BANNER_HEIGHT 44.0
#define TIMELINE_HEIGHT 96.0
#define BITS_HEIGHT 124.0
#define ERROR_WIDTH 560.0

static UiRect window_of(const Editor *editor) {
    return (UiRect){0, 0, editor->size.x / editor->ui.scale, editor->size.y / editor->ui.scale};
}

Layout panels_layout(const Editor *editor) {
    Layout layout = {.view = window_of(editor)};
    UiRect *rest = &layout.view;
    if (!editor->panels.shown) {
        return layout;
    }
    layout.toolbar = ui_cut_top(rest, TOOLBAR_HEIGHT);
    layout.status = ui_cut_bottom(rest, STATUS_HEIGHT);
    layout.inspector = ui_cut_right(rest, INSPECTOR_WIDTH);
    layout.bits = ui_cut_bottom(rest, editor->view.shown[SHOW_BITS] ? BITS_HEIGHT : 0);
    layout.list = ui_cut_left(rest, LIST_WIDTH);
    layout.banner = ui_cut_top(rest, banner_text(editor) ? BANNER_HEIGHT : 0);
    layout.timeline = ui_cut_bottom(rest, timeline_is_shown(editor) ? TIMELINE_HEIGHT : 0);
    rest->w = ui_max(rest->w, 1);
    rest->h = ui_max(rest->h, 1);
    return layout;
}

/* A failure stands over the view. A mere note goes in the status line. */
static UiRect error_rect(const Editor *editor) {
    const char *text = editor->message.text;
    if (!text[0] || !editor->message.is_error || !editor->panels.shown) {
        return (UiRect){0};
    }
    UiRect view = panels_layout(editor).view;
    double width = ui_min(ui_text_width(&editor->ui, FONT_BODY, text) + 2,
                          ui_clamp(view.w - 80, 100, ERROR_WIDTH));
    return (UiRect){view.x + (view.w - width - 52) / 2, view.y + 14, width + 52,
                    ui_paragraph_height(&editor->ui, width, text) + 16};
}

static void show_error(Editor *editor) {
    Ui *ui = &editor->ui;
    UiRect card = error_rect(editor);
    if (ui_rect_is_empty(card)) {
        return;
    }
    ui_card(ui, card);
    UiRect inside = ui_inset(card, 8, 8);
    ui_round(ui, ui_cut_left(&inside, 3), 1.5, COLOR_WARNING);
    ui_cut_left(&inside, 9);
    UiRect close = ui_cut_right(&inside, 24);
    ui_icon(ui, ui_cut_top(&close, UI_LINE), ICON_CROSS, COLOR_MUTED);
    ui_paragraph(ui, &inside, COLOR_TEXT, editor->message.text);
    if (ui_sense(ui, "error", card, NULL).clicked) {
        editor->message.text[0] = '\0';
    }
}

static void show_welcome(Editor *editor, UiRect view) {
    Ui *ui = &editor->ui;
    UiRect area = ui_rect_around(ui_rect_middle(view), view.w, 70);
    ui_text(ui, ui_cut_top(&area, 40), FONT_LARGE, ALIGN_CENTER, COLOR_MUTED, "Drop sprites here");
    ui_text(ui, area, FONT_BODY, ALIGN_CENTER, COLOR_MUTED,
            "Images, sprite sheets, mask files or a scene. " CTRL_NAME "+O opens them too.");
}

static void panel_inspector(Editor *editor, UiRect rect) {
    Ui *ui = &editor->ui;
    UiRect area = ui_inset(ui_scroll_begin(ui, &editor->panels.inspector, rect), UI_PAD + 2, 0);
    ui_cut_top(&area, -UI_GAP);
    inspect_tool(editor, &area);
    inspect_swarm(editor, &area);
    inspect_overlap(editor, &area);
    /* Leaving play would undo whatever was changed here. */
    if (editor->canvas.tool != START_PLAY) {
        inspect_recipe(editor, &area);
        inspect_expectation(editor, &area);
    }
    ui_cut_top(&area, UI_PAD);
    ui_scroll_end(ui, &editor->panels.inspector, "inspector", area);
}

static void show_panel(Editor *editor, UiRect rect, Color color,
                       void (*describe)(Editor *, UiRect)) {
    Ui *ui = &editor->ui;
    if (ui_rect_is_empty(rect)) {
        return;
    }
    if (ui->list) {
        draw_frame(ui->list, ui_to_pixels(ui, ui_inset(rect, -1, -1)), ui->scale, COLOR_EDGE);
    }
    ui_set_clip(ui, rect);
    ui_fill(ui, rect, color);
    describe(editor, rect);
    ui_set_clip(ui, ui->window);
}

void panels_describe(Editor *editor) {
    Ui *ui = &editor->ui;
    Panels *panels = &editor->panels;
    if (!panels->shown) {
        return;
    }
    /* One that opens during this pass must not take the event that opened it. */
    bool had_menu = panels->menu != MENU_NONE;
    bool had_dialog = panels->dialog != DIALOG_NONE;
    Layout layout = panels_layout(editor);
    ui->blocked = had_menu || had_dialog || editor->canvas.gesture != GESTURE_NONE;
    if (scene_count(editor->scene) == 0) {
        show_welcome(editor, layout.view);
    }
    show_panel(editor, layout.banner, COLOR_PANEL, panel_banner);
    show_panel(editor, layout.timeline, COLOR_PANEL, panel_timeline);
    show_panel(editor, layout.list, COLOR_PANEL, panel_sprites);
    show_panel(editor, layout.bits, COLOR_PANEL, panel_bits);
    show_panel(editor, layout.inspector, COLOR_PANEL, panel_inspector);
    show_panel(editor, layout.status, COLOR_BAR, panel_status);
    show_panel(editor, layout.toolbar, COLOR_BAR, panel_toolbar);
    show_error(editor);
    ui->blocked = false;
    if (had_dialog) {
        panel_dialog(editor);
    } else if (had_menu) {
        panel_menu(editor);
    }
}

bool panels_are_modal(const Editor *editor) {
    return editor->panels.menu != MENU_NONE || editor->panels.dialog != DIALOG_NONE;
}

bool panels_cover_pointer(const Editor *editor) {
    return panels_are_modal(editor) || ui_rect_has(error_rect(editor), editor->ui.pointer);
}

void panels_open_menu(Editor *editor, Menu menu, UiRect anchor) {
    editor->panels.menu = menu;
    editor->panels.menu_anchor = anchor;
    editor->panels.menu_scroll = (UiScroll){0};
}

void panels_dismiss(Editor *editor) {
    editor->panels.menu = MENU_NONE;
    editor->panels.dialog = DIALOG_NONE;
    editor->ui.typing.id = 0;
    editor->ui.held = 0;
    document_stay(editor);
}
