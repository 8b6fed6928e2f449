/* The inspector's section for what the selected sprites do in play. */
#include "editor/inspector/sections.h"

#include "editor/controls/controls.h"

#define USUAL_BOUNCE 0.75

enum {
    KIND_BLOCK,
    KIND_LEDGE,
    KIND_BALL,
    KIND_CRATE,
    KIND_COUNT
};

static bool is_loose(const Sprite *sprite, const SpriteLook *look) {
    (void)look;
    return sprite->role.bounce > 0 || sprite->role.crate;
}

static double kind_of(const Sprite *sprite, const SpriteLook *look) {
    if (is_loose(sprite, look)) {
        return sprite->role.crate ? KIND_CRATE : KIND_BALL;
    }
    return sprite->role.ledge ? KIND_LEDGE : KIND_BLOCK;
}

/* What the new kind cannot do goes, since a file that kept it would be refused. */
static void set_kind(Sprite *sprite, const SpriteLook *look, double kind) {
    if (kind == kind_of(sprite, look)) {
        return;
    }
    Role *role = &sprite->role;
    if ((int)kind == KIND_BALL || (int)kind == KIND_CRATE) {
        *role = (Role){0};
    }
    role->ledge = (int)kind == KIND_LEDGE;
    role->crate = (int)kind == KIND_CRATE;
    role->bounce = (int)kind == KIND_BALL ? USUAL_BOUNCE : 0;
}

static double spin_of(const Sprite *sprite, const SpriteLook *look) {
    (void)look;
    return sprite->role.spin;
}

static void set_spin(Sprite *sprite, const SpriteLook *look, double spin) {
    (void)look;
    sprite->role.spin = spin;
}

static double bounce_of(const Sprite *sprite, const SpriteLook *look) {
    (void)look;
    return sprite->role.bounce;
}

static void set_bounce(Sprite *sprite, const SpriteLook *look, double bounce) {
    (void)look;
    sprite->role.bounce = bounce;
}

static bool has_travel(const Sprite *sprite, const SpriteLook *look) {
    (void)look;
    return sprite->role.travel.x || sprite->role.travel.y;
}

static double seconds_of(const Sprite *sprite, const SpriteLook *look) {
    (void)look;
    return sprite->role.seconds > 0 ? sprite->role.seconds : USUAL_TRAVEL_SECONDS;
}

static void set_seconds(Sprite *sprite, const SpriteLook *look, double seconds) {
    sprite->role.seconds = has_travel(sprite, look) ? seconds : 0;
}

static hmk_vecf travel_of(const Sprite *sprite, const SpriteLook *look) {
    (void)look;
    return (hmk_vecf){sprite->role.travel.x, sprite->role.travel.y};
}

static void set_travel(Sprite *sprite, const SpriteLook *look, hmk_vecf travel) {
    sprite->role.travel = (hmk_vec){(int32_t)travel.x, (int32_t)travel.y};
    set_seconds(sprite, look, sprite->role.seconds);
}

static void edit_travel(Panels *panels, UiRect *area) {
    static const UiRange seconds = {.name = "seconds",
                                    .tip = "The time that one way takes",
                                    .low = 0.25,
                                    .high = 10,
                                    .least = MIN_TRAVEL_SECONDS,
                                    .most = MAX_TRAVEL_SECONDS,
                                    .step = 0.25};
    UiRange range = {.name = "travel x",
                     .tip = "It goes this far and back, and carries, pushes and crushes",
                     .low = -HMK_MAX_SIDE,
                     .high = HMK_MAX_SIDE,
                     .step = 1};
    UiRect row = panel_labelled(&panels->ui, area, "Travel");
    control_pair(panels, row, "XY", range, "travel y",
                 (Setting){.get_pair = travel_of, .set_pair = set_travel});
    if (batch_any(panels->document, has_travel)) {
        control_slider(panels, panel_labelled(&panels->ui, area, "Seconds"), seconds,
                       (Setting){.get = seconds_of, .set = set_seconds});
    }
}

void inspect_role(Panels *panels, UiRect *area) {
    static const char *const kinds[] = {"Block", "Ledge", "Ball", "Crate"};
    static const Setting kind = {.get = kind_of, .set = set_kind};
    static const UiRange bounce = {.name = "bounce",
                                   .tip = "The part of its speed that comes back",
                                   .low = 0.05,
                                   .high = 1,
                                   .step = 0.05};
    static const UiRange spin = {.name = "spin",
                                 .tip = "Degrees a second, counter-clockwise about its pivot",
                                 .low = -180,
                                 .high = 180,
                                 .least = -MAX_SPIN,
                                 .most = MAX_SPIN,
                                 .step = 1};
    Ui *ui = &panels->ui;
    if (!document_primary(panels->document) ||
        !panel_subsection(panels, area, SECTION_ROLE, "What it does in Play", "")) {
        return;
    }
    control_choice(panels, panel_labelled(ui, area, "It is a"), kinds, KIND_COUNT,
                   "A ledge stops only from above, a ball bounces, and a crate can be shoved",
                   kind);
    if (batch_value(panels->document, kind) == (double)KIND_BALL) {
        control_slider(panels, panel_labelled(ui, area, "Bounce"), bounce,
                       (Setting){.get = bounce_of, .set = set_bounce});
    } else if (!batch_any(panels->document, is_loose)) {
        edit_travel(panels, area);
        control_slider(panels, panel_labelled(ui, area, "Spin"), spin,
                       (Setting){.get = spin_of, .set = set_spin});
    }
}
