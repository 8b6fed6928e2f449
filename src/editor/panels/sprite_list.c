/* The list of sprites, front first, and the demos under it. */
#include "editor/panels/parts.h"

#include "editor/actions/action_table.h"

static void heading(Ui *ui, UiRect *area, const char *title, const char *detail) {
    UiRect row = ui_cut_top(area, UI_ROW + 2);
    ui_fill(ui, row, COLOR_BAR);
    ui_text(ui, ui_inset(row, UI_PAD + 2, 0), FONT_SMALL, ALIGN_LEFT, COLOR_MUTED, title);
    ui_text(ui, ui_inset(row, UI_PAD + 2, 0), FONT_SMALL, ALIGN_RIGHT, COLOR_MUTED, detail);
    ui_cut_top(area, UI_GAP);
}

static void click_row(Document *document, SpriteId id, unsigned modifiers) {
    Selection *selection = &document->selection;
    const Sprite *primary = document_primary(document);
    if ((modifiers & WITH_SHIFT) && primary) {
        size_t to = scene_index_of(document->scene, id);
        for (size_t i = scene_index_of(document->scene, primary->id); i != to;) {
            i = i < to ? i + 1 : i - 1;
            SpriteId next = scene_sprite_at(document->scene, i)->id;
            if (i == to || !selection_has(selection, next)) {
                selection_add(selection, next);
            }
        }
    } else if (!(modifiers & WITH_CTRL)) {
        selection_only(selection, id);
    } else if (selection_has(selection, id)) {
        selection_remove(selection, id);
    } else {
        selection_add(selection, id);
    }
}

static void rename_row(Panels *panels, UiRect row, const Sprite *sprite) {
    char name[UI_TEXT_MAX];
    text_to_line(name, sizeof name, sprite->name);
    if (ui_field(&panels->ui, row, RENAME_FIELD, name, sizeof name, NULL) && name[0]) {
        Sprite renamed = *sprite;
        renamed.name = name;
        document_change(panels->document, &renamed);
    }
}

static void label_row(Ui *ui, UiRect row, const Sprite *sprite, const SpriteLook *look) {
    if (look->problem || hmk_mask_count(look->body->mask) == 0) {
        UiRect mark = ui_cut_right(&row, 14);
        ui_text(ui, mark, FONT_BOLD, ALIGN_CENTER, COLOR_WARNING, "!");
        ui_tooltip(ui, mark, look->problem ? look->problem : "Its mask is empty");
    }
    ui_text(ui, ui_inset(row, 6, 0), FONT_BODY, ALIGN_LEFT,
            sprite->hidden ? COLOR_MUTED : COLOR_TEXT, sprite->name);
}

static void sprite_row(Panels *panels, UiRect row, const Sprite *sprite) {
    Ui *ui = &panels->ui;
    InputEvent event = ui->event;
    if (sprite->id == panels->renaming && ui_is_typing_in(ui, RENAME_FIELD)) {
        rename_row(panels, row, sprite);
        return;
    }
    UiLine name = ui_line("eye %u", (unsigned)sprite->id);
    if (ui_button(ui, ui_cut_left(&row, 24),
                  (UiControl){.name = name.text,
                              .tip = "Show or hide",
                              .icon = sprite->hidden ? ICON_EYE_SHUT : ICON_EYE,
                              .flat = true})) {
        stage_rest(panels->stage);
        Sprite switched = *sprite;
        switched.hidden = !sprite->hidden;
        document_change(panels->document, &switched);
        return;
    }
    name = ui_line("sprite %u", (unsigned)sprite->id);
    bool selected = selection_has(&panels->document->selection, sprite->id);
    if (ui_button(ui, row,
                  (UiControl){.name = name.text, .label = "", .flat = true, .on = selected})) {
        click_row(panels->document, sprite->id, event.modifiers);
        panels->stage->framing.find = sprite->id;
    }
    if (event.kind == INPUT_PRESS && event.button == BUTTON_RIGHT && ui_is_over(ui, row)) {
        if (!selected) {
            selection_clear(&panels->document->selection);
        }
        selection_add(&panels->document->selection, sprite->id);
        panels_open_menu(panels, MENU_SPRITE, (UiRect){ui->pointer.x, ui->pointer.y, 0, 0});
    }
    label_row(ui, row, sprite, scene_look(panels->document->scene, sprite->id));
}

/* Only the rows in sight are described, so the scene's size does not matter. */
static void list_sprites(Panels *panels, UiRect view) {
    size_t count = scene_count(panels->document->scene);
    const Sprite *primary = document_primary(panels->document);
    panels->list.view = view;
    panels->list.content = (double)count * UI_ROW;
    if (primary && primary->id != panels->revealed) {
        size_t row = count - 1 - scene_index_of(panels->document->scene, primary->id);
        ui_scroll_reveal(&panels->list, (double)row * UI_ROW, UI_ROW);
    }
    panels->revealed = primary ? primary->id : 0;
    UiRect area = ui_scroll_begin(&panels->ui, &panels->list, view);
    size_t row = (size_t)(panels->list.offset / UI_ROW);
    UiRect rows = area;
    ui_cut_top(&rows, (double)row * UI_ROW);
    for (; row < count && rows.y + rows.h > view.y; row++) {
        UiRect rect = ui_inset(ui_cut_top(&rows, UI_ROW), 5, 1);
        rect.w -= 4;
        sprite_row(panels, rect, scene_sprite_at(panels->document->scene, count - 1 - row));
    }
    ui_cut_top(&area, (double)count * UI_ROW);
    ui_scroll_end(&panels->ui, &panels->list, "sprites", area);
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
    list_buttons(panels, ui_inset(ui_cut_bottom(&rect, UI_ROW + 10), 6, 6));
    list_sprites(panels, rect);
}
