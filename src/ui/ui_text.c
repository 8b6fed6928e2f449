/* Lines and paragraphs of text. */
#include "ui/ui.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define ELLIPSIS "\xE2\x80\xA6"

static bool is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* The bytes in the printable character that starts here, or 0 if it is not one. */
static size_t character_size(const char *text) {
    static const uint32_t least[] = {0, 0x20, 0xA0, 0x800, 0x10000};
    unsigned lead = (unsigned char)text[0];
    if (lead < 0x80) {
        return lead >= 0x20 && lead != 0x7F;
    }
    if (lead < 0xC0 || lead > 0xF4) {
        return 0;
    }
    size_t size = 2 + (size_t)(lead >= 0xE0) + (size_t)(lead >= 0xF0);
    uint32_t code = lead & (0xFFU >> (size + 1));
    for (size_t i = 1; i < size; i++) {
        if (!is_continuation(text[i])) {
            return 0;
        }
        code = code << 6 | ((unsigned char)text[i] & 0x3FU);
    }
    bool surrogate = code >= 0xD800 && code < 0xE000;
    return code >= least[size] && code <= 0x10FFFF && !surrogate ? size : 0;
}

void ui_printable(char *out, size_t size, const char *text) {
    size_t length = 0;
    while (*text) {
        size_t bytes = character_size(text);
        const char *character = bytes ? text : "?";
        bytes = bytes ? bytes : 1;
        if (length + bytes >= size) {
            break;
        }
        memcpy(out + length, character, bytes);
        length += bytes;
        text += bytes;
    }
    out[length] = '\0';
}

UiDigits ui_grouped(int64_t value) {
    char plain[24];
    int count = snprintf(plain, sizeof plain, "%" PRId64, value);
    UiDigits digits = {{0}};
    size_t length = 0;
    for (int i = 0; i < count; i++) {
        digits.text[length++] = plain[i];
        if (plain[i] != '-' && i < count - 1 && (count - 1 - i) % 3 == 0) {
            digits.text[length++] = ',';
        }
    }
    return digits;
}

static double measure(const Ui *ui, FontStyle style, const char *printable) {
    return ui->font.measure(ui->font.user, style, printable) / ui->scale;
}

double ui_text_width(const Ui *ui, FontStyle style, const char *text) {
    char line[UI_TEXT_MAX];
    ui_printable(line, sizeof line, text);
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
        *(measure(ui, style, out) <= width ? &fits : &too_many) = keep;
    }
    keep_ends(out, text, fits);
}

void ui_text(Ui *ui, UiRect rect, FontStyle style, UiAlign align, Color color, const char *text) {
    if (!ui->list || ui_rect_is_empty(ui_rect_meet(rect, ui->clip))) {
        return;
    }
    char whole[UI_TEXT_MAX];
    char shortened[UI_TEXT_MAX + sizeof ELLIPSIS];
    ui_printable(whole, sizeof whole, text);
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
    ui_printable(whole, sizeof whole, text);
    for (const char *rest = whole; *rest;) {
        rest = break_line(ui, rest, area->w, line);
        ui_text(ui, ui_cut_top(area, UI_LINE), FONT_BODY, ALIGN_LEFT, color, line);
    }
}
