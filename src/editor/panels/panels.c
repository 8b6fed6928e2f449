#include "editor/panels/panels.h"

#include "editor/inspector/sections.h"
#include "editor/panels/parts.h"
#include "scene/folders/followed.h"

#include <math.h>

#define TOOLBAR_HEIGHT 40.0
#define STATUS_HEIGHT 26.0
#define LIST_WIDTH 176.0
#define FOLDERS_WIDTH 228.0 /* of the list, where names are long and indented */
#define INSPECTOR_WIDTH 280.0
#define NARROWEST_LIST 132.0
#define NARROWEST_VIEW 200.0 /* that widening the list leaves */
#define NARROWEST_TIMELINE 360.0
#define SPLITTER_WIDTH 5.0
#define BANNER_HEIGHT 44.0
#define BITS_HEIGHT 124.0
#define MIN_SCROLLED 120.0 /* of the inspector, under a tool's controls */
#define ERROR_WIDTH 560.0

/** In units. A part that is not on show is empty. */
typedef struct {
    UiRect toolbar, status, list, inspector, banner, timeline, bits, view;
} Layout;

/* `room` is what the list and the view share. */
static double list_width(const Panels *panels, double room) {
    double usual = scene_follows_folders(panels->document->scene) ? FOLDERS_WIDTH : LIST_WIDTH;
    double wanted = panels->list_width > 0 ? ui_min(panels->list_width, room - NARROWEST_VIEW)
                                           : ui_min(usual, room * 0.3);
    return round(ui_max(wanted, NARROWEST_LIST));
}

static Layout lay_out(const Panels *panels) {
    Layout layout = {
        .view = {0, 0, panels->size.x / panels->ui.scale, panels->size.y / panels->ui.scale}};
    UiRect *rest = &layout.view;
    if (!panels->shown) {
        return layout;
    }
    layout.toolbar = ui_cut_top(rest, TOOLBAR_HEIGHT);
    layout.status = ui_cut_bottom(rest, STATUS_HEIGHT);
    layout.inspector = ui_cut_right(rest, INSPECTOR_WIDTH);
    layout.bits = ui_cut_bottom(rest, panels->stage->view.shown[SHOW_BITS] ? BITS_HEIGHT : 0);
    double list = list_width(panels, rest->w);
    /* The timeline lies under the view, and where that is narrow under the list too. */
    layout.timeline = ui_cut_bottom(rest, timeline_height(panels));
    layout.list = ui_cut_left(rest, list);
    if (rest->w >= NARROWEST_TIMELINE) {
        layout.list = ui_rect_join(layout.list, ui_cut_left(&layout.timeline, list));
    }
    layout.banner = ui_cut_top(rest, has_banner(panels) ? BANNER_HEIGHT : 0);
    rest->w = ui_max(rest->w, 1);
    rest->h = ui_max(rest->h, 1);
    return layout;
}

UiRect panels_view(const Panels *panels) {
    return lay_out(panels).view;
}

/* A failure stands over the view. A mere note goes in the status line. */
static UiRect error_rect(const Panels *panels) {
    const char *text = panels->document->message.text;
    if (!text[0] || !panels->document->message.is_error || !panels->shown) {
        return (UiRect){0};
    }
    UiRect view = lay_out(panels).view;
    double width = ui_min(ui_text_width(&panels->ui, FONT_BODY, text) + 2,
                          ui_clamp(view.w - 80, 100, ERROR_WIDTH));
    return (UiRect){view.x + (view.w - width - 52) / 2, view.y + 14, width + 52,
                    ui_paragraph_height(&panels->ui, width, text) + 16};
}

static void show_error(Panels *panels) {
    Ui *ui = &panels->ui;
    UiRect card = error_rect(panels);
    if (ui_rect_is_empty(card)) {
        return;
    }
    ui_card(ui, card);
    UiRect inside = ui_inset(card, 8, 8);
    ui_round(ui, ui_cut_left(&inside, 3), 1.5, COLOR_WARNING);
    ui_cut_left(&inside, 9);
    UiRect close = ui_cut_right(&inside, 24);
    ui_icon(ui, ui_cut_top(&close, UI_LINE), ICON_CROSS, COLOR_MUTED);
    ui_paragraph(ui, &inside, COLOR_TEXT, panels->document->message.text);
    if (ui_sense(ui, "error", card, NULL).clicked) {
        panels->document->message.text[0] = '\0';
    }
}

static void show_welcome(Ui *ui, UiRect view) {
    UiRect area = ui_rect_around(ui_rect_middle(view), view.w, 70);
    ui_text(ui, ui_cut_top(&area, 40), FONT_LARGE, ALIGN_CENTER, COLOR_MUTED,
            "Drop sprites or a folder here");
    ui_text(ui, area, FONT_BODY, ALIGN_CENTER, COLOR_MUTED,
            "Images, sprite sheets, mask files or a scene. " CTRL_NAME "+O opens them too.");
}

/* Describes the tool's controls where nothing sees them. */
static double tool_height(Panels *panels, double width) {
    Ui before = panels->ui;
    UiRect area = {0, 0, width, 0};
    panels->ui.list = NULL;
    panels->ui.event.kind = INPUT_NONE;
    panels->ui.blocked = true;
    inspect_tool(panels, &area);
    panels->ui = before;
    return -area.h;
}

/* They stay at the top while the rest scrolls. */
static void pin_tool(Panels *panels, UiRect *rect) {
    Ui *ui = &panels->ui;
    double height = tool_height(panels, rect->w - 2 * (UI_PAD + 2));
    if (height <= 0) {
        return;
    }
    UiRect view = ui_cut_top(rect, ui_min(height, ui_max(rect->h - MIN_SCROLLED, rect->h / 2)));
    UiRect area = ui_inset(ui_scroll_begin(ui, &panels->tool_scroll, view), UI_PAD + 2, 0);
    ui_cut_top(&area, -UI_GAP);
    inspect_tool(panels, &area);
    ui_scroll_end(ui, &panels->tool_scroll, "tool", area);
    ui_fill(ui, ui_cut_top(rect, 1), COLOR_EDGE);
}

/* What a newcomer has no use for yet. N shows the contact even while this section is shut. */
static void inspect_more(Panels *panels, UiRect *area) {
    if (scene_count(panels->document->scene) == 0) {
        return;
    }
    bool is_open = panel_section(panels, area, SECTION_MORE, "More", "");
    if (is_open || panels->stage->view.shown[SHOW_CONTACT]) {
        ui_cut_top(area, is_open ? 0 : UI_GAP);
        inspect_contact(panels, area);
    }
    if (is_open && !panels->stage->canvas.tool->rehearses) {
        inspect_expectation(panels, area);
        inspect_role(panels, area);
    }
    if (is_open) {
        inspect_methods(panels, area);
    }
}

/* In the order of use. */
static void panel_inspector(Panels *panels, UiRect rect) {
    Ui *ui = &panels->ui;
    pin_tool(panels, &rect);
    UiRect area = ui_inset(ui_scroll_begin(ui, &panels->inspector, rect), UI_PAD + 2, 0);
    ui_cut_top(&area, -UI_GAP);
    inspect_swarm(panels, &area);
    inspect_overlap(panels, &area);
    /* Leaving play would undo whatever was changed here. */
    if (!panels->stage->canvas.tool->rehearses) {
        inspect_layers(panels, &area);
        inspect_mask(panels, &area);
        inspect_frames(panels, &area);
        inspect_hitboxes(panels, &area);
        inspect_transform(panels, &area);
    }
    inspect_more(panels, &area);
    ui_cut_top(&area, UI_PAD);
    ui_scroll_end(ui, &panels->inspector, "inspector", area);
}

static void show_panel(Panels *panels, UiRect rect, Color color,
                       void (*describe)(Panels *, UiRect)) {
    Ui *ui = &panels->ui;
    if (ui_rect_is_empty(rect)) {
        return;
    }
    if (ui->list) {
        draw_frame(ui->list, ui_to_pixels(ui, ui_inset(rect, -1, -1)), ui->scale, COLOR_EDGE);
    }
    ui_set_clip(ui, rect);
    ui_fill(ui, rect, color);
    describe(panels, rect);
    ui_set_clip(ui, ui->window);
}

/* The list's right edge, which is dragged to widen it. */
static void splitter(Panels *panels, UiRect rect) {
    Ui *ui = &panels->ui;
    UiTouch touch = ui_sense(ui, "list edge", rect, "Drag to widen the list");
    if (touch.held && ui->event.kind == INPUT_MOVE) {
        panels->list_width = ui_max(ui->pointer.x + SPLITTER_WIDTH / 2, NARROWEST_LIST);
        stage_refit(panels->stage);
    }
    bool is_lit = touch.hovered || touch.held;
    ui_round(ui, is_lit ? ui_inset(rect, 1, 0) : ui_rect_around(ui_rect_middle(rect), 3, 32), 1.5,
             is_lit ? COLOR_ACCENT : COLOR_HOVER);
}

static void panel_list(Panels *panels, UiRect rect) {
    UiRect edge = {rect.x + rect.w - SPLITTER_WIDTH, rect.y, SPLITTER_WIDTH, rect.h};
    panel_sprites(panels, rect, SPLITTER_WIDTH);
    splitter(panels, edge);
}

void panels_describe(Panels *panels) {
    Ui *ui = &panels->ui;
    if (!panels->shown) {
        return;
    }
    /* One that opens during this pass must not take the event that opened it. */
    bool had_menu = panels->menu != MENU_NONE;
    bool had_dialog = panels->session->prompt != PROMPT_NONE;
    Layout layout = lay_out(panels);
    panels->stage->is_slicing = false; /* unless the section about frames says so */
    ui->blocked = had_menu || had_dialog || panels->stage->canvas.gesture.tool;
    if (scene_count(panels->document->scene) == 0) {
        show_welcome(ui, layout.view);
    }
    show_panel(panels, layout.banner, COLOR_PANEL, panel_banner);
    show_panel(panels, layout.timeline, COLOR_PANEL, panel_timeline);
    show_panel(panels, layout.list, COLOR_PANEL, panel_list);
    show_panel(panels, layout.bits, COLOR_PANEL, panel_bits);
    show_panel(panels, layout.inspector, COLOR_PANEL, panel_inspector);
    show_panel(panels, layout.status, COLOR_BAR, panel_status);
    show_panel(panels, layout.toolbar, COLOR_BAR, panel_toolbar);
    show_error(panels);
    ui->blocked = false;
    if (had_dialog) {
        panel_dialog(panels);
    } else if (had_menu) {
        panel_menu(panels);
    }
}

bool panels_are_modal(const Panels *panels) {
    return panels->menu != MENU_NONE || panels->session->prompt != PROMPT_NONE;
}

static void follow_session(Panels *panels) {
    Session *session = panels->session;
    if (panels->opened != panels->document->opened) {
        panels->opened = panels->document->opened;
        panels->verdict.stamp = 0;
        panels->revealed = 0;
        panels->hint_closed = false;
        panels->ui.typing.id = 0;
        panels->list.offset = 0;
    }
    if (panels->prompt != session->prompt) {
        panels->prompt = session->prompt;
        panels->dialog_scroll.offset = 0;
        panels->ui.typing.id = 0;
    }
    if (session->to_rename) {
        panels->renaming = session->to_rename;
        panels->revealed = 0;
        session->to_rename = 0;
        ui_focus(&panels->ui, RENAME_FIELD,
                 scene_sprite(panels->document->scene, panels->renaming)->name);
    }
    if (session->wants_search) {
        session->wants_search = false;
        ui_focus(&panels->ui, SEARCH_FIELD, session->listing.search);
    }
    if (session->browser.wants_typing) {
        session->browser.wants_typing = false;
        ui_focus(&panels->ui, FILE_NAME_FIELD, session->browser.name);
    }
    if (panels->stage->canvas.wants_menu) {
        panels->stage->canvas.wants_menu = false;
        panels_open_menu(panels, MENU_SPRITE,
                         (UiRect){panels->ui.pointer.x, panels->ui.pointer.y, 0, 0});
    }
}

/* Much good art gets hints, so those are marked only while the faults are being gone through. */
static unsigned faults_to_mark(const Panels *panels) {
    const Sprite *sprite = document_primary(panels->document);
    const Session *session = panels->session;
    if (!sprite || session->review.opened != panels->document->opened) {
        return 0;
    }
    unsigned hints =
        session->listing.shows_faults ? review_kinds(&session->review, sprite, STANDING_HINT) : 0;
    return review_kinds(&session->review, sprite, STANDING_REPORTED) | hints;
}

void panels_follow(Panels *panels) {
    const Ui *ui = &panels->ui;
    Viewport *viewport = &panels->stage->viewport;
    follow_session(panels);
    panels->stage->view.shows_pivot = panels->is_open[SECTION_TRANSFORM];
    panels->stage->canvas.shows_origin = panels->shown && document_primary(panels->document) &&
                                         panels->is_open[frames_section(panels)];
    panels->stage->view.faults = faults_to_mark(panels);
    viewport->scale = ui->scale;
    viewport->rect = ui_to_pixels(ui, panels_view(panels));
    viewport->pointer_is_in_window = ui->has_pointer;
    viewport->pointer_is_taken =
        ui->held || panels_are_modal(panels) || ui_rect_has(error_rect(panels), ui->pointer);
}
