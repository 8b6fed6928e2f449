/* The inspector's section during play: the game's numbers, digging, and what the player touches. */
#include "editor/inspector/sections.h"

#include "editor/document/edits.h"
#include "editor/tools/play_start.h"

#include <math.h>

static void show_touch(Panels *panels, UiRect *area, const char *label, const Touch *touch) {
    const Sprite *sprite = scene_sprite(panels->document->scene, touch->sprite);
    if (sprite) {
        double slope = atan2(fabs(touch->normal.x), fabs(touch->normal.y)) * 180 / acos(-1);
        panel_value(&panels->ui, area, label, COLOR_GOOD, "%s, at %.0f°", sprite->name, slope);
    } else {
        panel_value(&panels->ui, area, label, touch->is_touching ? COLOR_GOOD : COLOR_DISABLED,
                    "%s", touch->is_touching ? "the world's edge" : "–");
    }
}

static void show_player(Panels *panels, UiRect *area, hmk_move_mode mode) {
    static const char *const sides[SIDE_COUNT] = {"Floor", "Wall", "Ceiling"};
    const PlayRun *run = &panels->stage->canvas.play.run;
    const Sprite *steered = document_primary(panels->document);
    if (!steered) {
        return;
    }
    panel_value(&panels->ui, area, "Position", run->mover.stuck ? COLOR_WARNING : COLOR_TEXT,
                "X %d   Y %d%s", steered->at.x, steered->at.y, run->mover.stuck ? "   stuck" : "");
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (mode != HMK_MOVE_GLIDE || side == SIDE_WALL) {
            show_touch(panels, area, sides[side], &run->touches[side]);
        }
    }
}

/* A row for one of the scene's numbers, which has the usual one to show until it is given its own.
 */
static bool edit_number(Ui *ui, UiRect *area, const char *label, const char *unit, UiRange range,
                        double shown, double *own) {
    UiRect row = panel_labelled(ui, area, label);
    ui_text(ui, ui_cut_right(&row, 38), FONT_BODY, ALIGN_RIGHT, COLOR_MUTED, unit);
    range.least = range.step = 1;
    range.takes_decimals = true;
    bool changed = ui_slider(ui, row, range, &shown) != SLIDE_NONE;
    *own = changed ? shown : *own;
    return changed;
}

static void edit_physics(Panels *panels, UiRect *area) {
    static const UiRange speed = {.name = "speed",
                                  .tip = "How fast it walks, in pixels a second",
                                  .low = 10,
                                  .high = 720,
                                  .most = MAX_PLAY_SPEED};
    static const UiRange jump = {.name = "jump height",
                                 .tip = "How high a ledge it can jump onto",
                                 .low = 1,
                                 .high = 300,
                                 .most = MAX_JUMP_HEIGHT};
    static const UiRange pull = {.name = "gravity strength",
                                 .tip = "The speed that a fall gains in a second",
                                 .low = 100,
                                 .high = 5000,
                                 .most = MAX_PLAY_GRAVITY};
    Ui *ui = &panels->ui;
    SceneSettings settings = *scene_settings(panels->document->scene);
    Physics shown = physics_of(&settings);
    Physics *own = &settings.physics;
    bool changed = edit_number(ui, area, "Speed", "px/s", speed, shown.speed, &own->speed);
    if (settings.gravity) {
        changed |=
            edit_number(ui, area, "Jump height", "px", jump, shown.jump_height, &own->jump_height);
        changed |= edit_number(ui, area, "Gravity", "px/s²", pull, shown.gravity, &own->gravity);
    }
    if (changed) {
        scene_set_settings(panels->document->scene, &settings);
    }
}

static void edit_walls(Panels *panels, UiRect *area) {
    static const char *const modes[] = {"Stop flush", "Stop short", "Slide", "Glide"};
    static const UiRange nudge = {
        .name = "nudge", .tip = "It slips round a corner that clips it by this much", .high = 16};
    SceneSettings settings = *scene_settings(panels->document->scene);
    int mode = (int)settings.move_mode;
    if (ui_choice(&panels->ui, panel_row(area), modes, 4, &mode,
                  "The library's four modes. Snap stops flush, cancel stops short, slide walks up "
                  "slopes, and glide follows walls seen from above")) {
        settings.move_mode = (hmk_move_mode)mode;
        settings.gravity &= settings.move_mode != HMK_MOVE_GLIDE;
        scene_set_settings(panels->document->scene, &settings);
    }
    if (settings.move_mode == HMK_MOVE_SLIDE || settings.move_mode == HMK_MOVE_GLIDE) {
        panel_integer_slider(&panels->ui, area, "Nudge", nudge,
                             &panels->stage->canvas.play.corner_nudge);
    }
}

static void edit_digging(Panels *panels, UiRect *area) {
    static const UiRange radius = {.name = "dig radius", .tip = "In pixels", .low = 2, .high = 96};
    Play *play = &panels->stage->canvas.play;
    play->digs ^= ui_checkbox(&panels->ui, panel_row(area),
                              (UiControl){.name = "dig",
                                          .label = "Dig with the mouse",
                                          .tip = "A drag digs, and a right drag fills",
                                          .on = play->digs});
    if (play->digs) {
        panel_integer_slider(&panels->ui, area, "Radius", radius, &play->dig_radius);
    }
}

static bool is_map_without_ledges(const Scene *scene, const Sprite *level) {
    const SpriteLook *look = scene_look(scene, level->id);
    bool has_ledge = false;
    for (size_t i = 0; i < asset_hitbox_count(look->asset) && !has_ledge; i++) {
        has_ledge = role_has_ledge(&level->role, asset_hitbox_info(look->asset, i).name);
    }
    return look->is_map && !has_ledge;
}

static void explain_ledges(Panels *panels, UiRect *area) {
    const Scene *scene = panels->document->scene;
    const Sprite *player = document_primary(panels->document);
    const Sprite *level = player ? start_find_level(scene, player) : NULL;
    if (level && scene_settings(scene)->gravity && is_map_without_ledges(scene, level)) {
        panel_note(&panels->ui, area, COLOR_MUTED,
                   "For ledges to jump through, select the level in Move, and click Split beside "
                   "their layer or class. Then tick Ledge under Hitboxes.");
    }
}

void inspect_play(Panels *panels, UiRect *area) {
    panel_action_checkbox(panels, panel_row(area), action_named("gravity"));
    edit_physics(panels, area);
    if (brush_can_dig(panels->document)) {
        edit_digging(panels, area);
    }
    if (panel_subsection(panels, area, SECTION_PLAY_DETAILS, "When it meets a wall", "")) {
        edit_walls(panels, area);
    }
    show_player(panels, area, play_move_mode(scene_settings(panels->document->scene)));
    explain_ledges(panels, area);
}
