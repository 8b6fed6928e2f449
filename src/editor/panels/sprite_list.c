/* The list of sprites, with its search and its filter, and the demos under it. */
#include "editor/panels/parts.h"

#include "scene/folders/followed.h"

#define MOST_WITHOUT_SEARCH 12

static void heading(Ui *ui, UiRect *area, const char *title, const char *detail) {
    UiRect row = ui_cut_top(area, UI_ROW + 2);
    ui_fill(ui, row, COLOR_BAR);
    ui_text(ui, ui_inset(row, UI_PAD + 2, 0), FONT_SMALL, ALIGN_LEFT, COLOR_MUTED, title);
    ui_text(ui, ui_inset(row, UI_PAD + 2, 0), FONT_SMALL, ALIGN_RIGHT, COLOR_MUTED, detail);
    ui_cut_top(area, UI_GAP);
}

static void reveal_primary(Panels *panels) {
    Listing *listing = &panels->session->listing;
    const Sprite *primary = document_primary(panels->document);
    bool is_new = primary && primary->id != panels->revealed;
    if (is_new) {
        listing_unfold_to(listing, primary->name);
    }
    listing_follow(listing, panels->document, &panels->session->review);
    panels->list.content = (double)listing->count * UI_ROW;
    size_t row = is_new ? listing_row_of(listing, primary->id) : listing->count;
    if (row < listing->count) {
        ui_scroll_reveal(&panels->list, (double)row * UI_ROW, UI_ROW);
    }
    panels->revealed = primary ? primary->id : 0;
}

static const char *why_no_rows(const Panels *panels) {
    const Listing *listing = &panels->session->listing;
    if (listing->search[0]) {
        return "No sprite matches";
    }
    if (!listing->shows_faults) {
        return "";
    }
    return review_has_work(&panels->session->review, panels->document) ? "Checking…"
                                                                       : "Nothing looks wrong";
}

/* Only the rows in sight are described, so the scene's size does not matter. */
static void list_sprites(Panels *panels, UiRect view) {
    const Listing *listing = &panels->session->listing;
    panels->list.view = view;
    reveal_primary(panels);
    UiRect area = ui_scroll_begin(&panels->ui, &panels->list, view);
    size_t row = (size_t)(panels->list.offset / UI_ROW);
    UiRect rows = area;
    ui_cut_top(&rows, (double)row * UI_ROW);
    for (; row < listing->count && rows.y + rows.h > view.y; row++) {
        UiRect rect = ui_inset(ui_cut_top(&rows, UI_ROW), 5, 1);
        rect.w -= 4;
        list_row(panels, rect, &listing->rows[row]);
    }
    if (listing->count == 0) {
        ui_text(&panels->ui, ui_cut_top(&rows, 2 * UI_ROW), FONT_BODY, ALIGN_CENTER, COLOR_MUTED,
                why_no_rows(panels));
    }
    ui_cut_top(&area, (double)listing->count * UI_ROW);
    ui_scroll_end(&panels->ui, &panels->list, "sprites", area);
}

static void select_matches(Panels *panels) {
    Listing *listing = &panels->session->listing;
    listing_follow(listing, panels->document, &panels->session->review);
    if (listing->search[0] && listing->member_count > 0) {
        selection_clear(&panels->document->selection);
        for (size_t i = listing->member_count; i-- > 0;) {
            selection_add(&panels->document->selection, listing->members[i]);
        }
        panels->stage->framing.find = listing->members[0];
    }
}

/* With the pointer over the list, a letter starts a search and is no shortcut. */
static void search_field(Panels *panels, UiRect row, UiRect list) {
    Ui *ui = &panels->ui;
    Listing *listing = &panels->session->listing;
    InputEvent event = ui->event;
    bool is_letter = event.kind == INPUT_KEY_DOWN && event.key >= 'A' && event.key <= 'Z' &&
                     !(event.modifiers & (WITH_CTRL | WITH_ALT));
    if (is_letter && !ui->typing.id && !ui->held && !panels->stage->canvas.tool->rehearses &&
        ui_is_over(ui, list)) {
        ui_focus(ui, SEARCH_FIELD, "");
    }
    if (listing->search[0] &&
        ui_button(ui, ui_cut_right(&row, 22),
                  (UiControl){.name = "clear search", .icon = ICON_CROSS, .flat = true})) {
        listing->search[0] = '\0';
    }
    bool was_typing = ui_is_typing_in(ui, SEARCH_FIELD);
    if (ui_search(ui, row, SEARCH_FIELD, listing->search, sizeof listing->search, "Search")) {
        panels->list.offset = 0;
    }
    ui_tooltip(ui, row,
               "Or just type, with the pointer over the list. Enter selects all that match");
    if (was_typing && event.kind == INPUT_KEY_DOWN && event.key == KEY_ENTER) {
        select_matches(panels);
    }
}

static void search_and_filter(Panels *panels, UiRect *rect) {
    Ui *ui = &panels->ui;
    Listing *listing = &panels->session->listing;
    const Scene *scene = panels->document->scene;
    listing_follow(listing, panels->document, &panels->session->review);
    if (!scene_follows_folders(scene) && scene_count(scene) <= MOST_WITHOUT_SEARCH &&
        !listing->shows_faults && !listing->search[0] && !ui_is_typing_in(ui, SEARCH_FIELD)) {
        return;
    }
    UiRect whole = *rect;
    UiRect row = ui_inset(ui_cut_top(rect, UI_ROW + UI_GAP), 6, 2);
    UiLine label = ui_line("! %s", number_grouped((int64_t)listing->faulty).text);
    UiRect button = panel_cut_for(ui, &row, label.text, ALIGN_RIGHT);
    panel_action(panels, button, "faults", (UiControl){.label = ""});
    ui_text(ui, button, FONT_BOLD, ALIGN_CENTER, listing->faulty ? COLOR_WARNING : COLOR_MUTED,
            label.text);
    ui_cut_right(&row, UI_GAP);
    search_field(panels, row, whole);
}

static void list_buttons(Panels *panels, UiRect row) {
    static const char *const actions[] = {"raise", "lower", "duplicate", "delete"};
    static const UiIcon icons[] = {ICON_UP, ICON_DOWN, ICON_COPY, ICON_CROSS};
    for (int i = 0; i < 4; i++) {
        panel_action(panels, ui_column(row, i, 4, UI_GAP), actions[i],
                     (UiControl){.icon = icons[i]});
    }
}

static void list_demos(Panels *panels, UiRect area) {
    Ui *ui = &panels->ui;
    heading(ui, &area, "DEMOS", "");
    for (size_t i = 0; i < demo_actions.count; i++) {
        const Action *demo = &demo_actions.actions[i];
        UiRect row = ui_inset(ui_cut_top(&area, UI_ROW), 5, 1);
        panel_action(panels, row, demo->name, (UiControl){.label = "", .flat = true});
        ui_text(ui, ui_inset(row, 7, 0), FONT_BODY, ALIGN_LEFT, COLOR_TEXT, demo->label);
    }
}

void panel_sprites(Panels *panels, UiRect rect) {
    size_t count = scene_count(panels->document->scene);
    double demos_height = (double)(demo_actions.count + 1) * UI_ROW + 10;
    /* Someone at work on their own scene needs the room more, and still has the menu. */
    if ((panels->document->demo || count == 0) && rect.h > 2 * demos_height) {
        list_demos(panels, ui_cut_bottom(&rect, demos_height));
    }
    heading(&panels->ui, &rect, "SPRITES", number_grouped((int64_t)count).text);
    search_and_filter(panels, &rect);
    list_buttons(panels, ui_inset(ui_cut_bottom(&rect, UI_ROW + 10), 6, 6));
    if (scene_follows_folders(panels->document->scene)) {
        size_t files = scene_inventory(panels->document->scene)->count;
        UiLine label = ui_line("%s file%s in the folder…", number_grouped((int64_t)files).text,
                               files == 1 ? "" : "s");
        panel_action(panels, ui_inset(ui_cut_bottom(&rect, UI_ROW), 6, 1), "files",
                     (UiControl){.label = label.text, .flat = true});
    }
    list_sprites(panels, rect);
}
