/* Typing: text fields, numbers and sliders. */
#include "ui/ui.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

void ui_focus(Ui *ui, const char *name, const char *text) {
    UiTyping *typing = &ui->typing;
    typing->id = hash_text(1, name);
    text_to_line(typing->text, sizeof typing->text, text);
    typing->caret = strlen(typing->text);
    typing->selected = true;
    typing->seen = true;
    typing->is_new = false;
}

bool ui_is_typing_in(const Ui *ui, const char *name) {
    return !ui->blocked && ui->typing.id == hash_text(1, name);
}

/* The next edge of a character from the caret, forwards or backwards. */
static size_t step_from_caret(const UiTyping *typing, bool forwards) {
    size_t at = typing->caret;
    do {
        if (forwards ? !typing->text[at] : at == 0) {
            break;
        }
        at = forwards ? at + 1 : at - 1;
    } while (((unsigned char)typing->text[at] & 0xC0) == 0x80);
    return at;
}

/* Puts text in place of the selection if there is one, or else of the bytes [from, to). */
static void replace(UiTyping *typing, size_t from, size_t to, const char *text) {
    size_t length = strlen(typing->text);
    size_t added = strlen(text);
    if (typing->selected) {
        from = 0;
        to = length;
    }
    if (length - (to - from) + added < sizeof typing->text) {
        memmove(typing->text + from + added, typing->text + to, length - to + 1);
        for (size_t i = 0; i < added; i++) {
            typing->text[from + i] = text[i];
        }
        typing->caret = from + added;
    }
    typing->selected = false;
}

static void edit_by_key(UiTyping *typing, const InputEvent *event) {
    switch (event->key) {
    case KEY_BACKSPACE:
        replace(typing, step_from_caret(typing, false), typing->caret, "");
        return;
    case KEY_DELETE:
        replace(typing, typing->caret, step_from_caret(typing, true), "");
        return;
    case KEY_LEFT:
    case KEY_RIGHT:
        typing->caret = step_from_caret(typing, event->key == KEY_RIGHT);
        break;
    case KEY_HOME:
    case KEY_END:
        typing->caret = event->key == KEY_END ? strlen(typing->text) : 0;
        break;
    default:
        typing->selected |= event->key == 'A' && (event->modifiers & WITH_CTRL);
        return;
    }
    typing->selected = false;
}

/* Returns whether the typing has ended with its text accepted. */
static bool type_event(Ui *ui, UiRect rect) {
    UiTyping *typing = &ui->typing;
    const InputEvent *event = &ui->event;
    if (ui_take_key(ui, KEY_ESCAPE)) {
        typing->id = 0;
        return false;
    }
    /* A shortcut such as Save accepts the text, and then goes on to do its own work. */
    bool is_shortcut = event->kind == INPUT_KEY_DOWN && (event->modifiers & WITH_CTRL) &&
                       !(event->modifiers & WITH_ALT) && event->key > 'A' && event->key <= 'Z' &&
                       event->key != 'V';
    if (ui_take_key(ui, KEY_TAB)) {
        ui->walk.way = event->modifiers & WITH_SHIFT ? -1 : 1;
    }
    if (is_shortcut || ui->walk.way || ui_take_key(ui, KEY_ENTER) ||
        (event->kind == INPUT_PRESS && !ui_is_over(ui, rect))) {
        typing->id = 0;
        return true;
    }
    if (event->kind == INPUT_TEXT) {
        char typed[sizeof event->text];
        text_to_line(typed, sizeof typed, event->text);
        replace(typing, typing->caret, typing->caret, typed);
        ui_take_event(ui);
    } else if (event->kind == INPUT_KEY_DOWN) {
        edit_by_key(typing, event);
        ui_take_event(ui);
    }
    return false;
}

static void draw_typing(Ui *ui, UiRect inside) {
    const UiTyping *typing = &ui->typing;
    double caret =
        ui_text_width(ui, FONT_BODY, ui_line("%.*s", (int)typing->caret, typing->text).text);
    UiRect line = {inside.x - ui_max(0, caret + 1 - inside.w), inside.y,
                   ui_text_width(ui, FONT_BODY, typing->text), inside.h};
    UiRect outer_clip = ui->clip;
    ui_set_clip(ui, ui_rect_meet(outer_clip, inside));
    if (typing->selected) {
        ui_fill(ui, line, COLOR_ACCENT_FILL);
    }
    ui_text(ui, line, FONT_BODY, ALIGN_LEFT, COLOR_TEXT, typing->text);
    ui_fill(ui, (UiRect){line.x + caret, line.y, 1, line.h}, COLOR_TEXT);
    ui_set_clip(ui, outer_clip);
}

static void join_walk(Ui *ui, UiRect rect, const char *name, const char *text) {
    UiWalk *walk = &ui->walk;
    UiId id = hash_text(1, name);
    if (id == ui->typing.id) {
        walk->before = walk->last;
        walk->is_past = true;
        if (ui->typing.is_new) {
            ui_focus(ui, name, text);
            walk->reveal = rect;
        }
    } else if (walk->is_past && !walk->after) {
        walk->after = id;
    }
    walk->first = walk->first ? walk->first : id;
    walk->last = id;
}

bool ui_field(Ui *ui, UiRect rect, const char *name, char *text, size_t size, const char *tip) {
    UiTouch touch = ui_sense(ui, name, rect, tip);
    bool changed = false;
    if (!ui->blocked) {
        join_walk(ui, rect, name, text);
    }
    if (ui_is_typing_in(ui, name)) {
        ui->typing.seen = true;
        ui->typing.selected &= !touch.pressed;
        changed = type_event(ui, rect) && strcmp(text, ui->typing.text) != 0;
        if (changed) {
            text_to_line(text, size, ui->typing.text);
        }
    } else if (touch.clicked) {
        /* On release, since the press has to reach the field that it ends. */
        ui_focus(ui, name, text);
    }
    bool typing = ui_is_typing_in(ui, name);
    ui_round(ui, rect, UI_RADIUS, COLOR_WELL);
    if (typing || touch.hovered) {
        ui_outline(ui, rect, UI_RADIUS, typing ? COLOR_ACCENT : COLOR_HOVER);
    }
    if (typing) {
        ui->typing.place = ui_to_pixels(ui, rect);
        draw_typing(ui, ui_inset(rect, 6, 3));
    } else {
        ui_text(ui, ui_inset(rect, 6, 0), FONT_BODY, ALIGN_LEFT,
                text_equal(text, UI_MIXED) ? COLOR_MUTED : COLOR_TEXT, text);
    }
    return changed;
}

bool ui_search(Ui *ui, UiRect rect, const char *name, char *text, size_t size, const char *prompt) {
    UiLine before = ui_line("%s", text);
    if (ui_is_typing_in(ui, name) && ui_take_key(ui, KEY_ESCAPE)) {
        ui->typing.id = 0;
        text[0] = '\0';
    }
    ui_field(ui, rect, name, text, size, NULL);
    if (ui_is_typing_in(ui, name)) {
        text_to_line(text, size, ui->typing.text);
    } else if (!text[0]) {
        ui_text(ui, ui_inset(rect, 6, 0), FONT_BODY, ALIGN_LEFT, COLOR_DISABLED, prompt);
    }
    return strcmp(before.text, text) != 0;
}

/* Digits, with a point or a comma for decimals. */
static bool parse_number(char *text, double *out) {
    text += strspn(text, " ");
    size_t length = strspn(text, "+-0123456789.,");
    char *comma = strchr(text, ',');
    if (comma) {
        *comma = '.';
    }
    return !text[length + strspn(text + length, " ")] && number_parse(text, length, out);
}

bool ui_number(Ui *ui, UiRect rect, UiRange range, double *value) {
    char text[64] = UI_MIXED;
    if (!isnan(*value)) {
        snprintf(text, sizeof text, range.step >= 1 && *value == floor(*value) ? "%.0f" : "%.6g",
                 *value);
    }
    double typed = 0;
    if (!ui_field(ui, rect, range.name, text, sizeof text, range.tip) ||
        !parse_number(text, &typed)) {
        return false;
    }
    bool wider = range.least != 0 || range.most != 0;
    typed = ui_clamp(range.step >= 1 && !range.takes_decimals ? round(typed) : typed,
                     wider ? range.least : range.low, wider ? range.most : range.high);
    bool changed = typed != *value;
    *value = typed + 0.0; /* never -0 */
    return changed;
}

static double fraction_of(UiRange range, double value) {
    double fraction = range.logarithmic ? log(value / range.low) / log(range.high / range.low)
                                        : (value - range.low) / (range.high - range.low);
    return ui_clamp(fraction, 0, 1);
}

static double value_at(UiRange range, double fraction) {
    double value = range.logarithmic ? range.low * pow(range.high / range.low, fraction)
                                     : range.low + fraction * (range.high - range.low);
    /* Dividing by a whole number gives 0.3 where multiplying by 0.1 would not. */
    value = range.step >= 1 ? round(value / range.step) * range.step
                            : round(value / range.step) / round(1 / range.step);
    return ui_clamp(value, range.low, range.high) + 0.0;
}

UiSlide ui_slider(Ui *ui, UiRect rect, UiRange range, double *value) {
    UiSlide slide = ui_number(ui, ui_cut_right(&rect, 52), range, value) ? SLIDE_TYPED : SLIDE_NONE;
    ui_cut_right(&rect, UI_GAP);
    UiTouch touch = ui_sense(ui, ui_line("%s track", range.name).text, rect, range.tip);
    UiRect track = ui_inset(rect, 6, (rect.h - 4) / 2);
    if (touch.pressed || (touch.held && ui->event.kind == INPUT_MOVE)) {
        double dragged = value_at(range, ui_clamp((ui->pointer.x - track.x) / track.w, 0, 1));
        slide = dragged != *value ? SLIDE_DRAGGED : slide;
        *value = dragged;
    }
    ui_round(ui, track, 2, touch.hovered ? COLOR_EDGE : COLOR_WELL);
    if (isnan(*value)) {
        return slide;
    }
    double knob = track.x + track.w * fraction_of(range, *value);
    double rest = track.x + track.w * fraction_of(range, range.logarithmic ? 1 : 0);
    ui_round(ui, (UiRect){ui_min(knob, rest), track.y, fabs(knob - rest), track.h}, 2,
             COLOR_ACCENT_FILL);
    ui_round(ui, ui_rect_around((UiPoint){round(knob), track.y + 2}, 12, 12), 6,
             touch.hovered || touch.held ? COLOR_WHITE : COLOR_ACCENT);
    return slide;
}
