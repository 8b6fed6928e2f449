/* The primary sprite's frames, each with its picture and a bar for its count against the scene. */
#include "editor/panels/parts.h"

#include "editor/stage/marks.h"

#include <math.h>

#define NARROWEST_BAR 3.0
#define WIDEST_BAR 64.0
#define FOOT_HEIGHT 14.0
#define DOT_SIDE 7.0
#define NARROW_ROW 440.0
#define LEAST_FOR_WORDS 56.0
#define QUICK_ART_PIXELS (256.0 * 256)
#define UNDER_BAR 0x50535EFFU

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

/* A frame's number, and a dot for each hitbox that it has, as far as there is room. */
static void draw_foot(Ui *ui, UiRect foot, Asset *asset, int32_t frame) {
    UiLine number = ui_line("%d", frame);
    foot = ui_inset(foot, 3, 0);
    ui_text(ui, ui_cut_left(&foot, ui_text_width(ui, FONT_SMALL, number.text) + 2), FONT_SMALL,
            ALIGN_LEFT, COLOR_MUTED, number.text);
    size_t count = asset_hitbox_count(asset);
    for (size_t i = 0; i < count && i < MAX_HITBOXES_SHOWN && foot.w >= DOT_SIDE; i++) {
        HitboxInfo info = asset_hitbox_info(asset, i);
        if (hitbox_extent(asset_for_hitbox(asset, info.name), frame, &(hmk_rect){0})) {
            UiRect dot = ui_rect_around(ui_rect_middle(ui_cut_left(&foot, DOT_SIDE + 2)), DOT_SIDE,
                                        DOT_SIDE);
            ui_round(ui, dot, 2, mark_hitbox_color(info));
        }
    }
}

/* The pictures of many frames are made at once, so only small ones are shown. */
static void draw_picture(Ui *ui, UiRect cell, const SpriteLook *look, int32_t frame, bool has_bar) {
    hmk_rect extent = asset_frame_info(look->asset, frame).extent;
    hmk_vecf factors = recipe_factors(asset_recipe(look->asset));
    if (extent.w * ui_max(factors.x, 1) * extent.h * ui_max(factors.y, 1) <= QUICK_ART_PIXELS) {
        panel_thumbnail(ui, ui_inset(cell, 3, 5), asset_art(look->asset, frame, NULL),
                        has_bar ? UNDER_BAR : COLOR_WHITE);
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
    bool has_feet = rect.w / bars >=
                    ui_text_width(ui, FONT_SMALL, ui_line("%d", frames->frame_count).text) + 10;
    for (int bar = 0; bar < bars; bar++) {
        UiRect cell = ui_column(rect, bar, bars, 0);
        int64_t worst = step_of_bar(frames, &tag, bar, bars);
        if (has_feet) {
            const SpriteLook *look = document_primary_look(panels->document);
            int32_t frame = tag_frame(&tag, worst);
            draw_foot(ui, ui_cut_bottom(&cell, FOOT_HEIGHT), look->asset, frame);
            draw_picture(ui, cell, look, frame, count_at(frames, &tag, worst) > 0);
        }
        draw_bar(ui, cell, count_at(frames, &tag, worst), peak);
    }
}

static void describe_frame(Panels *panels, UiRect row) {
    Ui *ui = &panels->ui;
    const SpriteLook *look = document_primary_look(panels->document);
    const FrameCounts *frames = &panels->probes->frames;
    int64_t pixels = look->frame < frames->frame_count ? frames->counts[look->frame] : 0;
    UiLine count = frames->left > 64
                       ? ui_line("counting, %s to go", number_grouped(frames->left).text)
                       : ui_line("%s px", number_grouped(pixels).text);
    /* The bars have the counts and the numbers too, so in a small window these can go. */
    if (row.w >= ui_text_width(ui, FONT_BOLD, count.text) + 10 + LEAST_FOR_WORDS) {
        ui_text_at_end(ui, &row, 10, FONT_BOLD, COLOR_TEXT, count.text);
    }
    if (row.w < LEAST_FOR_WORDS) {
        return;
    }
    const char *hitbox = document_primary(panels->document)->hitbox;
    FrameLabel label = asset_frame_label(look->asset, look->frame);
    ui_text(ui, row, FONT_BODY, ALIGN_LEFT, COLOR_MUTED,
            ui_line("%s%s%s", label.text, hitbox ? " · testing " : "", hitbox ? hitbox : "").text);
}

void panel_timeline(Panels *panels, UiRect rect) {
    Ui *ui = &panels->ui;
    if (!document_animation_length(panels->document)) {
        return;
    }
    UiRect area = ui_inset(rect, UI_PAD, 8);
    UiRect row = panel_row(&area);
    bool is_narrow = row.w < NARROW_ROW;
    UiRect buttons = ui_cut_left(&row, is_narrow ? 70 : 88);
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
        UiRect button = ui_cut_left(&row, is_narrow ? ui_min(row.w - UI_PAD, 100) : 130);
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
