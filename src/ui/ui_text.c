/* Lines and paragraphs of text. */
#include "ui/ui.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define ELLIPSIS "\xE2\x80\xA6"

static bool is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

UiLine ui_line(const char *format, ...) {
    UiLine line;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    return line;
}

static double measure(const Ui *ui, FontStyle style, const char *printable) {
    return ui->font.measure(ui->font.user, style, printable) / ui->scale;
}

double ui_text_width(const Ui *ui, FontStyle style, const char *text) {
    char line[UI_TEXT_MAX];
    text_to_line(line, sizeof line, text);
    return measure(ui, style, line);
}

/* About `keep` bytes of the text: names tend to differ at their ends, so both ends stay. */
static void keep_ends(char *out, const char *text, size_t keep) {
    size_t head = keep - keep / 3;
    size_t tail = strlen(text) - keep / 3;
    while (head > 0 && is_continuation(text[head])) {
        head--;
    }
    while (is_continuation(text[tail])) {
        tail++;
    }
    snprintf(out, UI_TEXT_MAX + sizeof ELLIPSIS, "%.*s" ELLIPSIS "%s", (int)head, text,
             text + tail);
}

static void shorten(const Ui *ui, FontStyle style, const char *text, double width, char *out) {
    size_t fits = 0;
    size_t too_many = strlen(text);
    while (fits + 1 < too_many) {
        size_t keep = (fits + too_many) / 2;
        keep_ends(out, text, keep);
        if (measure(ui, style, out) <= width) {
            fits = keep;
        } else {
            too_many = keep;
        }
    }
    keep_ends(out, text, fits);
}

void ui_text(Ui *ui, UiRect rect, FontStyle style, UiAlign align, Color color, const char *text) {
    if (!ui->list || ui_rect_is_empty(ui_rect_meet(rect, ui->clip))) {
        return;
    }
    char whole[UI_TEXT_MAX];
    char shortened[UI_TEXT_MAX + sizeof ELLIPSIS];
    text_to_line(whole, sizeof whole, text);
    const char *line = whole;
    if (measure(ui, style, whole) > rect.w + 0.5) {
        shorten(ui, style, whole, rect.w, shortened);
        line = shortened;
        ui_tooltip(ui, rect, whole);
    }
    double x = rect.x + (rect.w - measure(ui, style, line)) * (int)align / 2;
    UiPoint at = {round(x * ui->scale), round((rect.y + rect.h / 2) * ui->scale)};
    draw_text(ui->list, at, style, line, color);
}

void ui_text_at_end(Ui *ui, UiRect *row, double gap, FontStyle style, Color color,
                    const char *text) {
    ui_text(ui, ui_cut_right(row, ui_text_width(ui, style, text) + gap), style, ALIGN_RIGHT, color,
            text);
}

/* Copies the words that fit into `line`, or part of a word that cannot, and returns the rest. */
static const char *break_line(const Ui *ui, const char *text, double width, char *line) {
    size_t fits = 0;
    size_t words = 0;
    while (text[fits]) {
        size_t end = fits + (words ? strcspn(text + fits + 1, " ") + 1 : 1);
        while (is_continuation(text[end])) {
            end++;
        }
        memcpy(line, text, end);
        line[end] = '\0';
        if (fits && measure(ui, FONT_BODY, line) > width) {
            break;
        }
        fits = end;
        words += text[fits] == ' ';
    }
    line[fits] = '\0';
    return text + fits + strspn(text + fits, " ");
}

double ui_paragraph_height(const Ui *ui, double width, const char *text) {
    Ui unseen = *ui;
    unseen.list = NULL;
    UiRect area = {0, 0, width, 0};
    ui_paragraph(&unseen, &area, 0, text);
    return -area.h;
}

void ui_paragraph(Ui *ui, UiRect *area, Color color, const char *text) {
    char whole[UI_TEXT_MAX];
    char line[UI_TEXT_MAX];
    text_to_line(whole, sizeof whole, text);
    for (const char *rest = whole; *rest;) {
        rest = break_line(ui, rest, area->w, line);
        ui_text(ui, ui_cut_top(area, UI_LINE), FONT_BODY, ALIGN_LEFT, color, line);
    }
}

UiLine ui_counted(int64_t count, const char *one, const char *many) {
    return ui_line("%s %s", number_grouped(count).text, count == 1 ? one : many);
}
