/* The primary sprite's frames: a picture of each, a row for each hitbox, and under those the count
 * of each frame against the scene. */
#include "editor/panels/parts.h"

#include "assets/bake/bake.h"
#include "editor/panels/timeline_rows.h"
#include "editor/stage/marks.h"
#include "editor/viewport/pictures.h"

#define MARGIN 5.0
#define BAR_HEIGHT 26.0 /* of the controls */
#define PICTURE_HEIGHT 50.0
#define NUMBER_HEIGHT 13.0
#define ROW_HEIGHT 19.0
#define MOST_ROWS 4.5 /* in sight; the half shows that there are more */
#define NARROWEST_COLUMN 30.0
#define WIDEST_COLUMN 58.0
#define OVERVIEW_BAR_WIDTH 3.0
#define LEAST_FOR_WORDS 56.0
#define QUICK_ART_PIXELS (512.0 * 512)

static size_t hitbox_rows(const Document *document) {
    size_t count = asset_hitbox_count(document_primary_look(document)->asset);
    return count < MAX_HITBOXES_SHOWN ? count : MAX_HITBOXES_SHOWN;
}

static double hitbox_rows_height(const Document *document) {
    return round(ui_min((double)hitbox_rows(document), MOST_ROWS) * ROW_HEIGHT);
}

static double overlap_row_height(const Document *document) {
    return scene_count(document->scene) > 1 ? ROW_HEIGHT + 3 : 0;
}

double timeline_height(const Panels *panels) {
    const Document *document = panels->document;
    if (!document_animation_length(document)) {
        return 0;
    }
    return 2 * MARGIN + BAR_HEIGHT + PICTURE_HEIGHT + hitbox_rows_height(document) +
           overlap_row_height(document);
}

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

static int64_t peak_count(const FrameCounts *frames, const Tag *tag) {
    return count_at(frames, tag, worst_step(frames, tag, 0, tag->length));
}

static void draw_bar(Ui *ui, UiRect room, int64_t count, int64_t peak, Color color) {
    ui_fill(ui, ui_cut_bottom(&room, count ? ui_max(3, room.h * (double)count / (double)peak) : 1),
            count ? color : COLOR_DISABLED);
}

/* It scrolls to the frame on show whenever that changes, and otherwise by the wheel. */
static Columns lay_out_columns(Panels *panels, UiRect area) {
    Timeline *timeline = &panels->timeline;
    ui_cut_left(&area, TIMELINE_NAME_WIDTH);
    Columns columns = {.length = playback_tag(panels->document).length, .left = area.x};
    columns.count = (int32_t)ui_clamp(floor(area.w / NARROWEST_COLUMN), 1, columns.length);
    columns.width = floor(ui_clamp(area.w / columns.count, NARROWEST_COLUMN, WIDEST_COLUMN));
    int32_t step = playback_step(&panels->stage->playback, panels->document);
    if (step != timeline->revealed) {
        timeline->revealed = step;
        timeline->first = (int32_t)ui_clamp(timeline->first, step - columns.count + 1, step);
    }
    timeline->first = (int32_t)ui_clamp(timeline->first, 0, columns.length - columns.count);
    columns.first = timeline->first;
    return columns;
}

static void scrub(Panels *panels, const Columns *columns, UiRect row, const char *name,
                  const char *tip) {
    Ui *ui = &panels->ui;
    UiRect rect = columns_within(columns, row);
    UiTouch touch = ui_sense(ui, name, rect, tip);
    if (touch.pressed || (touch.held && ui->event.kind == INPUT_MOVE)) {
        playback_go_to(&panels->stage->playback, panels->document, pointed_step(columns, ui));
    }
    if (ui->event.kind == INPUT_WHEEL && ui_is_over(ui, rect)) {
        double notches = ui_clamp(ui->event.wheel, -64, 64);
        panels->timeline.first -= (int32_t)(notches < 0 ? floor(notches) : ceil(notches));
    }
}

/* The art of many large frames would take too long and too much memory. Their masks are made anyway
 * for the counts, so those stand in once that has been done. */
static void draw_picture(Panels *panels, UiRect cell, Asset *asset, int32_t frame) {
    hmk_rect extent = asset_frame_info(asset, frame).extent;
    hmk_vecf factors = recipe_factors(asset_recipe(asset));
    Tag all = asset_tag(asset, NULL);
    if (extent.w * ui_max(factors.x, 1) * extent.h * ui_max(factors.y, 1) <= QUICK_ART_PIXELS) {
        panel_thumbnail(&panels->ui, cell, asset_art(asset, frame, NULL), COLOR_WHITE);
    } else if (panels->probes->frames.left == 0 && asset_check_frames(asset, &all, NULL)) {
        panel_picture(&panels->ui, cell,
                      mask_picture(panels->ui.list, asset_mask(asset, frame, NULL)), COLOR_MUTED);
    }
}

static void picture_row(Panels *panels, const Columns *columns, UiRect row) {
    Ui *ui = &panels->ui;
    scrub(panels, columns, row, "timeline", NULL);
    Tag tag = playback_tag(panels->document);
    Asset *asset = document_primary_look(panels->document)->asset;
    for (int32_t i = 0; i < columns->count && ui->list; i++) {
        UiRect cell = column_of(columns, row, columns->first + i);
        int32_t frame = tag_frame(&tag, columns->first + i);
        ui_text(ui, ui_cut_top(&cell, NUMBER_HEIGHT), FONT_SMALL, ALIGN_CENTER, COLOR_MUTED,
                ui_line("%d", frame).text);
        draw_picture(panels, ui_inset(cell, 2, 2), asset, frame);
    }
}

static void overlap_row(Panels *panels, const Columns *columns, UiRect row) {
    Ui *ui = &panels->ui;
    scrub(panels, columns, row, "overlaps",
          "Each frame's overlap with the rest of the scene, in pixels");
    if (!ui->list) {
        return;
    }
    ui_text(ui, (UiRect){row.x + 4, row.y, TIMELINE_NAME_WIDTH - 8, row.h}, FONT_BODY, ALIGN_LEFT,
            COLOR_MUTED, "overlap");
    const FrameCounts *frames = &panels->probes->frames;
    Tag tag = playback_tag(panels->document);
    int64_t peak = peak_count(frames, &tag);
    Color color = draw_with_alpha(mark_highlight_color(&panels->stage->view), 150);
    for (int32_t step = columns->first; step < columns->first + columns->count; step++) {
        UiRect cell = ui_inset(column_of(columns, row, step), 1, 2);
        int64_t count = count_at(frames, &tag, step);
        NumberText digits = number_grouped(count);
        draw_bar(ui, cell, count, peak, color);
        if (count && ui_text_width(ui, FONT_SMALL, digits.text) <= cell.w) {
            ui_text(ui, cell, FONT_SMALL, ALIGN_CENTER, COLOR_WHITE, digits.text);
        }
    }
}

/* The whole animation, for one that is longer than the columns. Steps share its bars, and a click
 * goes to the worst of them, so that one frame among thousands can be found. */
static void overview(Panels *panels, const Columns *columns, UiRect rect) {
    Ui *ui = &panels->ui;
    const FrameCounts *frames = &panels->probes->frames;
    Tag tag = playback_tag(panels->document);
    int bars = (int)ui_clamp(floor(rect.w / OVERVIEW_BAR_WIDTH), 1, tag.length);
    UiTouch touch = ui_sense(ui, "overview", rect, "All the frames, with their overlaps");
    if (touch.pressed || (touch.held && ui->event.kind == INPUT_MOVE)) {
        int64_t bar = (int64_t)ui_clamp((ui->pointer.x - rect.x) / rect.w * bars, 0, bars - 1);
        playback_go_to(&panels->stage->playback, panels->document,
                       step_of_bar(frames, &tag, bar, bars));
    }
    if (!ui->list) {
        return;
    }
    ui_round(ui, rect, UI_RADIUS, COLOR_WELL);
    int64_t peak = peak_count(frames, &tag);
    for (int bar = 0; bar < bars; bar++) {
        draw_bar(ui, ui_inset(ui_column(rect, bar, bars, 0), 0, 3),
                 count_at(frames, &tag, step_of_bar(frames, &tag, bar, bars)), peak,
                 draw_with_alpha(mark_highlight_color(&panels->stage->view), 200));
    }
    UiRect seen = {rect.x + rect.w * columns->first / tag.length, rect.y,
                   ui_max(rect.w * columns->count / tag.length, 3), rect.h};
    ui_outline(ui, seen, 2, COLOR_ACCENT);
}

static UiLine describe_frame(const Panels *panels) {
    const SpriteLook *look = document_primary_look(panels->document);
    const char *hitbox = document_primary(panels->document)->hitbox;
    int32_t left = panels->probes->frames.left;
    return left > 64 ? ui_line("counting, %s to go", number_grouped(left).text)
                     : ui_line("%s%s%s", asset_frame_label(look->asset, look->frame).text,
                               hitbox ? " · testing " : "", hitbox ? hitbox : "");
}

static void tag_button(Panels *panels, UiRect *row) {
    size_t count = 0;
    asset_tags(document_primary_look(panels->document)->asset, &count);
    if (count == 0) {
        return;
    }
    const char *name = playback_tag(panels->document).name;
    UiRect button = ui_cut_left(row, ui_min(row->w, 112));
    ui_cut_left(row, UI_PAD);
    if (ui_button(&panels->ui, button,
                  (UiControl){.name = "tag",
                              .label = name && name[0] ? name : "All frames",
                              .tip = "The animation to play and to check",
                              .icon = ICON_UP})) {
        panels_open_menu(panels, MENU_TAGS, button);
    }
}

static void control_bar(Panels *panels, const Columns *columns, UiRect row) {
    Ui *ui = &panels->ui;
    UiRect buttons = ui_cut_left(&row, TIMELINE_NAME_WIDTH);
    ui_cut_right(&buttons, UI_GAP);
    panel_action(panels, ui_column(buttons, 0, 3, 1), "previous-frame",
                 (UiControl){.icon = ICON_LEFT});
    panel_action(panels, ui_column(buttons, 1, 3, 1), "animate",
                 (UiControl){.icon = panels->stage->playback.playing ? ICON_PAUSE : ICON_PLAY});
    panel_action(panels, ui_column(buttons, 2, 3, 1), "next-frame",
                 (UiControl){.icon = ICON_RIGHT});
    tag_button(panels, &row);
    if (row.w > 2 * LEAST_FOR_WORDS) {
        panel_action(panels, panel_cut_for(ui, &row, "Ghosts", ALIGN_RIGHT), "ghosts",
                     (UiControl){.label = "Ghosts"});
        ui_cut_right(&row, UI_PAD);
    }
    if (columns->count < columns->length && row.w >= LEAST_FOR_WORDS) {
        overview(panels, columns, ui_cut_right(&row, ui_max(0.6 * row.w, LEAST_FOR_WORDS)));
        ui_cut_right(&row, UI_PAD);
    }
    if (row.w >= LEAST_FOR_WORDS) {
        ui_text(ui, row, FONT_BODY, ALIGN_LEFT, COLOR_MUTED, describe_frame(panels).text);
    }
}

static void hitbox_list(Panels *panels, const Columns *columns, UiRect view) {
    Ui *ui = &panels->ui;
    UiRect area = ui_scroll_begin(ui, &panels->timeline.rows, view);
    for (size_t i = 0; i < hitbox_rows(panels->document); i++) {
        UiRect row = ui_cut_top(&area, ROW_HEIGHT);
        if (!ui_rect_is_empty(ui_rect_meet(row, view))) {
            hitbox_row(panels, columns, row, i);
        }
    }
    ui_scroll_end(ui, &panels->timeline.rows, "hitboxes", area);
}

void panel_timeline(Panels *panels, UiRect rect) {
    Ui *ui = &panels->ui;
    const Document *document = panels->document;
    if (!document_animation_length(document)) {
        return;
    }
    UiRect area = ui_inset(rect, UI_PAD, MARGIN);
    Columns columns = lay_out_columns(panels, area);
    control_bar(panels, &columns, ui_inset(ui_cut_top(&area, BAR_HEIGHT), 0, 2));

    ui_round(ui, columns_within(&columns, area), UI_RADIUS, COLOR_WELL);
    UiRect shown = column_of(&columns, area, panels->timeline.revealed);
    if (ui_rect_has(columns_within(&columns, area), ui_rect_middle(shown))) {
        ui_round(ui, shown, UI_RADIUS, draw_with_alpha(COLOR_ACCENT, 40));
        ui_outline(ui, shown, UI_RADIUS, COLOR_ACCENT);
    }
    picture_row(panels, &columns, ui_cut_top(&area, PICTURE_HEIGHT));
    UiRect rows = ui_cut_top(&area, hitbox_rows_height(document));
    rows.w += UI_PAD; /* for the scroll bar */
    hitbox_list(panels, &columns, rows);
    if (overlap_row_height(document) > 0) {
        overlap_row(panels, &columns, area);
    }
}
