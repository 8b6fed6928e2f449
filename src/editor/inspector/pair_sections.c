/* The inspector's sections about the pair. Their height never changes with what they report, so
 * a slider below them stays under the pointer. */
#include "editor/inspector/sections.h"

#include "editor/stage/marks.h"

#include <math.h>

#define NOTHING "–"

/* Whether the user has shown an interest in these two, beyond selecting one of them. */
static bool is_pair_chosen(const Panels *panels) {
    const Sprite *primary = document_primary(panels->document);
    const ViewOptions *view = &panels->stage->view;
    return panels->document->selection.count == 2 || (primary && primary->hitbox) ||
           view->shown[SHOW_MAP] || view->shown[SHOW_CONTACT];
}

static void show_intensity(Panels *panels, UiRect *area, const Pair *pair) {
    Ui *ui = &panels->ui;
    bool hit = pair->contact.hit;
    ui_cut_top(area, 2 * UI_GAP);
    UiRect row = ui_cut_top(area, 32);
    ui_tooltip(ui, row, "The count: how many solid pixels the two share");
    ui_text(ui, ui_cut_left(&row, 70), hit ? FONT_BOLD : FONT_BODY, ALIGN_LEFT,
            hit ? COLOR_TEXT : COLOR_MUTED, "Intensity");
    UiLine count = ui_line("%s px", number_grouped(pair->contact.count).text);
    if (hit) {
        ui_text(ui, row,
                ui_text_width(ui, FONT_LARGE, count.text) <= row.w ? FONT_LARGE : FONT_BOLD,
                ALIGN_RIGHT, COLOR_WHITE, count.text);
    } else {
        ui_text(ui, row, FONT_BODY, ALIGN_RIGHT, COLOR_MUTED, "no overlap");
    }
    bool names_pair = pair->a && (hit || is_pair_chosen(panels));
    const Sprite *primary = document_primary(panels->document);
    UiLine hint = ui_line(
        "%s", panels->stage->canvas.mode == START_MOVE ? "Drag one sprite onto another" : "");
    if (primary && panels->probes->overlaps.count > 0) {
        hint = ui_line("%s touches nothing", primary->name);
    }
    ui_text(ui, ui_cut_top(area, UI_LINE + 3), FONT_BODY, ALIGN_LEFT, COLOR_MUTED,
            names_pair ? pair_title(pair, panels->document->scene).text : hint.text);
}

static void show_coverage(Ui *ui, UiRect *area, double coverage) {
    UiRect row = panel_labelled(ui, area, "Coverage");
    ui_tooltip(ui, row, "The shared part of the smaller mask");
    double percent = coverage * 100;
    UiLine line = ui_line(percent > 0 && percent < 10 ? "%.1f %%" : "%.0f %%",
                          percent > 0 && percent < 100 ? ui_clamp(percent, 0.1, 99) : percent);
    ui_text(ui, ui_cut_right(&row, 48), FONT_BODY, ALIGN_RIGHT, COLOR_TEXT, line.text);
    ui_gauge(ui, ui_inset(row, 0, 5), coverage, COLOR_ACCENT);
}

/* Without a minus sign on what rounds to nothing. */
static double hundredths(double value) {
    return round(value * 100) / 100 + 0.0;
}

static void show_contact(Panels *panels, UiRect *area, const Pair *pair) {
    Ui *ui = &panels->ui;
    const hmk_contact_result *contact = &pair->contact;
    if (!contact->hit) {
        panel_value(ui, area, "Normal", COLOR_DISABLED, NOTHING);
        panel_value(ui, area, "Centroid", COLOR_DISABLED, NOTHING);
    } else {
        panel_value(ui, area, "Normal", COLOR_NORMAL, "X %.2f   Y %.2f",
                    hundredths(contact->normal.x), hundredths(contact->normal.y));
        panel_value(ui, area, "Centroid", COLOR_TEXT, "X %.1f   Y %.1f", contact->centroid.x,
                    contact->centroid.y);
    }
    UiRect row = ui_cut_top(area, UI_LINE + 3);
    panel_action(panels, panel_cut_for(ui, &row, "Separate", ALIGN_RIGHT), "separate",
                 (UiControl){0});
    if (!contact->hit) {
        panel_value(ui, &row, "Separation", COLOR_DISABLED, NOTHING);
    } else if (pair->separation.stuck) {
        panel_value(ui, &row, "Separation", COLOR_WARNING, "over %d px", SEPARATION_REACH);
    } else {
        panel_value(ui, &row, "Separation", COLOR_SEPARATION, "X %d   Y %d",
                    pair->separation.move.x, pair->separation.move.y);
    }
}

static void show_map_key(Ui *ui, UiRect *area, const CollisionMap *map) {
    UiRect row = panel_labelled(ui, area, "Map");
    UiLine line = ui_line("%s px", number_grouped(map->peak).text);
    if (collision_map_is_unfinished(map)) {
        line = ui_line("%.0f %% done", floor(100.0 * (double)map->done / map->columns / map->rows));
    }
    ui_text_at_end(ui, &row, 8, FONT_BODY, COLOR_TEXT, line.text);
    for (int i = 0; i < 32; i++) {
        ui_fill(ui, ui_column(ui_inset(row, 0, 7), i, 32, 0), collision_map_heat(i / 31.0));
    }
    if (map->step > 1) {
        panel_value(ui, area, "", COLOR_MUTED, "sampled every %d px", map->step);
    }
}

static void show_methods(Panels *panels, UiRect *area, const Pair *pair) {
    Ui *ui = &panels->ui;
    for (size_t i = 0; i < method_actions.count; i++) {
        const Action *action = &method_actions.actions[i];
        Collider method = (Collider)(action->argument - SHOW_METHODS);
        bool hit = pair->hits[method];
        bool is_false = hit && !pair->hits[COLLIDER_PIXELS];
        UiRect row = ui_cut_top(area, UI_LINE + 4);
        UiRect verdict = ui_cut_right(&row, 70);
        ui_text(ui, verdict, is_false ? FONT_BOLD : FONT_BODY, ALIGN_RIGHT,
                is_false ? COLOR_WARNING
                : hit    ? COLOR_TEXT
                         : COLOR_MUTED,
                !pair->a   ? NOTHING
                : is_false ? "false hit"
                : hit      ? "hit"
                           : "miss");
        UiRect swatch = ui_rect_around(ui_rect_middle(ui_cut_right(&row, 30)), 16, 3);
        ui_round(ui, swatch, 1.5,
                 action_is_on(panels->session, action) ? mark_method_color(method) : 0);
        panel_action_checkbox(panels, row, action);
    }
}

static void show_scene_total(Ui *ui, UiRect *area, Overlaps all) {
    if (all.failed) {
        panel_value(ui, area, "Scene", COLOR_WARNING, "too many pairs to hold");
    } else {
        panel_value(ui, area, "Scene", COLOR_TEXT, "%s px in %s", number_grouped(all.total).text,
                    ui_counted((int64_t)all.count, "pair", "pairs").text);
    }
}

static bool can_have_pair(const Panels *panels) {
    return scene_count(panels->document->scene) > 1 &&
           (panels->probes->pair.a || !panels->probes->swarm.count);
}

void inspect_overlap(Panels *panels, UiRect *area) {
    if (!can_have_pair(panels)) {
        return;
    }
    show_intensity(panels, area, &panels->probes->pair);
    if (panels->probes->map.key) {
        show_map_key(&panels->ui, area, &panels->probes->map);
    }
}

/* Its marks are drawn for as long as it is open. */
void inspect_contact(Panels *panels, UiRect *area) {
    Ui *ui = &panels->ui;
    const Pair *pair = &panels->probes->pair;
    if (can_have_pair(panels) && panel_fold(ui, area, "Contact and separation", "",
                                            &panels->stage->view.shown[SHOW_CONTACT])) {
        show_coverage(ui, area, pair->contact.coverage);
        show_contact(panels, area, pair);
        show_scene_total(ui, area, panels->probes->overlaps);
    }
}

void inspect_methods(Panels *panels, UiRect *area) {
    if (can_have_pair(panels) &&
        panel_subsection(panels, area, SECTION_METHODS, "Compare with simpler shapes", "")) {
        show_methods(panels, area, &panels->probes->pair);
    }
}
