/* The list of sprites, with its search and its filter. */
#include "editor/panels/parts.h"

#include "scene/folders/followed.h"

#define MOST_WITHOUT_SEARCH 12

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
    UiLine prompt = ui_line("Search %s sprites",
                            number_grouped((int64_t)scene_count(panels->document->scene)).text);
    if (ui_search(ui, row, SEARCH_FIELD, listing->search, sizeof listing->search, prompt.text)) {
        panels->list.offset = 0;
    }
    ui_tooltip(ui, row,
               "Or just type, with the pointer over the list. Enter selects all that match");
    if (was_typing && event.kind == INPUT_KEY_DOWN && event.key == KEY_ENTER) {
        select_matches(panels);
    }
}

static bool needs_search(const Panels *panels) {
    const Scene *scene = panels->document->scene;
    return scene_follows_folders(scene) || scene_count(scene) > MOST_WITHOUT_SEARCH ||
           panels->session->listing.search[0] || ui_is_typing_in(&panels->ui, SEARCH_FIELD);
}

/* The search, or for a short list a title; and the count of faulty sprites, which lists them. */
static void list_head(Panels *panels, UiRect *rect) {
    Ui *ui = &panels->ui;
    Listing *listing = &panels->session->listing;
    listing_follow(listing, panels->document, &panels->session->review);
    UiRect whole = *rect;
    UiRect row = ui_inset(ui_cut_top(rect, UI_ROW + 10), 6, 5);
    if (listing->faulty || listing->shows_faults || needs_search(panels)) {
        UiLine label = ui_line("! %s", number_grouped((int64_t)listing->faulty).text);
        UiRect button = panel_cut_for(ui, &row, label.text, ALIGN_RIGHT);
        panel_action(panels, button, "faults", (UiControl){.label = ""});
        ui_text(ui, button, FONT_BOLD, ALIGN_CENTER, listing->faulty ? COLOR_WARNING : COLOR_MUTED,
                label.text);
        ui_cut_right(&row, UI_GAP);
    }
    if (needs_search(panels)) {
        search_field(panels, row, whole);
    } else {
        ui_text(ui, ui_inset(row, 4, 0), FONT_BOLD, ALIGN_LEFT, COLOR_TEXT,
                listing->shows_faults ? "Faults" : "Sprites");
    }
}

void panel_sprites(Panels *panels, UiRect rect, double margin) {
    ui_cut_right(&rect, margin);
    list_head(panels, &rect);
    if (scene_follows_folders(panels->document->scene)) {
        size_t files = scene_inventory(panels->document->scene)->count;
        UiLine label =
            ui_line("%s in the folder…", ui_counted((int64_t)files, "file", "files").text);
        panel_action(panels, ui_inset(ui_cut_bottom(&rect, UI_ROW), 6, 1), "files",
                     (UiControl){.label = label.text, .flat = true});
    }
    list_sprites(panels, rect);
}
