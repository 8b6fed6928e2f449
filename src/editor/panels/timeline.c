/* The primary sprite's frames, each with a bar for its count against the scene. */
#include "editor/panels/parts.h"

#include <math.h>

#define NARROWEST_BAR 3.0
#define WIDEST_BAR 64.0

static int64_t count_at(const FrameCounts *frames, const Tag *tag, int64_t step) {
    int32_t frame = tag_frame(tag, step);
    return frame < frames->frame_count ? frames->counts[frame] : 0;
}

/* The worst step in [first, end): when bars are shared, it is the one that must show. */
static int64_t worst_step(const FrameCounts *frames, const Tag *tag, int64_t first, int64_t end) {
    int64_t worst = first;
    for (int64_t step = first + 1; step < end; step++) {
        worst = count_at(frames, tag, step) > count_at(frames, tag, worst) ? step : worst;
    }
    return worst;
}

static int64_t step_of_bar(const FrameCounts *frames, const Tag *tag, int64_t bar, int64_t bars) {
    return worst_step(frames, tag, bar * tag->length / bars, (bar + 1) * tag->length / bars);
}

static void draw_bar(Ui *ui, UiRect cell, int64_t count, int64_t peak) {
    NumberText digits = number_grouped(count);
    UiRect room = ui_inset(cell, cell.w > 8 ? 2 : 0.5, 2);
    bool labelled = ui_text_width(ui, FONT_SMALL, number_grouped(peak).text) + 2 <= cell.w;
    double tallest = room.h - (labelled ? 14 : 0);
    UiRect bar =
        ui_cut_bottom(&room, count ? ui_max(3, tallest * (double)count / (double)peak) : 2);
    ui_fill(ui, bar, count ? COLOR_WARNING : COLOR_DISABLED);
    if (labelled && count) {
        ui_text(ui, (UiRect){cell.x, room.y, cell.w, 14}, FONT_SMALL, ALIGN_CENTER, COLOR_TEXT,
                digits.text);
    }
}

static void show_bars(Panels *panels, UiRect rect) {
    Ui *ui = &panels->ui;
    const FrameCounts *frames = &panels->probes->frames;
    Tag tag = playback_tag(panels->document);
    int bars = (int)ui_clamp(floor(rect.w / NARROWEST_BAR), 1, tag.length);
    rect.w = ui_min(rect.w, bars * WIDEST_BAR);
    UiTouch touch =
        ui_sense(ui, "timeline", rect, "Each bar is a frame's overlap with the rest of the scene");
    if (touch.pressed || (touch.held && ui->event.kind == INPUT_MOVE)) {
        int64_t bar = (int64_t)ui_clamp((ui->pointer.x - rect.x) / rect.w * bars, 0, bars - 1);
        playback_go_to(&panels->stage->playback, panels->document,
                       step_of_bar(frames, &tag, bar, bars));
    }
    if (!ui->list) {
        return;
    }
    int64_t peak = count_at(frames, &tag, worst_step(frames, &tag, 0, tag.length));
    int64_t step = playback_step(&panels->stage->playback, panels->document);
    int64_t shown = ((step + 1) * bars - 1) / tag.length;
    ui_round(ui, rect, UI_RADIUS, COLOR_WELL);
    UiRect current = ui_column(rect, (int)shown, bars, 0);
    ui_round(ui, current, UI_RADIUS, draw_with_alpha(COLOR_ACCENT, 36));
    ui_outline(ui, current, UI_RADIUS, COLOR_ACCENT);
    for (int bar = 0; bar < bars; bar++) {
        draw_bar(ui, ui_column(rect, bar, bars, 0),
                 count_at(frames, &tag, step_of_bar(frames, &tag, bar, bars)), peak);
    }
}

static void describe_frame(Panels *panels, UiRect row) {
    Ui *ui = &panels->ui;
    const SpriteLook *look = document_primary_look(panels->document);
    const FrameCounts *frames = &panels->probes->frames;
    Tag tag = playback_tag(panels->document);
    int32_t step = playback_step(&panels->stage->playback, panels->document);
    UiLine count = frames->left > 64
                       ? ui_line("counting, %s to go", number_grouped(frames->left).text)
                       : ui_line("%s px", number_grouped(count_at(frames, &tag, step)).text);
    ui_text_at_end(ui, &row, 10, FONT_BOLD, COLOR_TEXT, count.text);
    const char *name = asset_frame_info(look->asset, look->frame).name;
    ui_text(ui, row, FONT_BODY, ALIGN_LEFT, COLOR_MUTED,
            ui_line("%d of %d   %s", step + 1, tag.length, name).text);
}

void panel_timeline(Panels *panels, UiRect rect) {
    Ui *ui = &panels->ui;
    if (!document_animation_length(panels->document)) {
        return;
    }
    UiRect area = ui_inset(rect, UI_PAD, 8);
    UiRect row = panel_row(&area);
    UiRect buttons = ui_cut_left(&row, 88);
    panel_action(panels, ui_column(buttons, 0, 3, 2), "previous-frame",
                 (UiControl){.icon = ICON_LEFT});
    panel_action(panels, ui_column(buttons, 1, 3, 2), "animate",
                 (UiControl){.icon = panels->stage->playback.playing ? ICON_PAUSE : ICON_PLAY});
    panel_action(panels, ui_column(buttons, 2, 3, 2), "next-frame",
                 (UiControl){.icon = ICON_RIGHT});
    ui_cut_left(&row, UI_PAD);
    size_t tag_count = 0;
    asset_tags(document_primary_look(panels->document)->asset, &tag_count);
    if (tag_count) {
        const char *name = playback_tag(panels->document).name;
        UiRect button = ui_cut_left(&row, 130);
        ui_cut_left(&row, UI_PAD);
        if (ui_button(ui, button,
                      (UiControl){.name = "tag",
                                  .label = name && name[0] ? name : "All frames",
                                  .tip = "The animation to play and to check",
                                  .icon = ICON_UP})) {
            panels_open_menu(panels, MENU_TAGS, button);
        }
    }
    describe_frame(panels, row);
    ui_cut_top(&area, 2);
    show_bars(panels, area);
}
