/* One step of the collision test, as packed rows would take it: a word of A, the two words of B
 * that it straddles, the shift that lines them up, and the AND. */
#include "editor/editor_state.h"

#include "editor/sprite_query.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

/* A sprite's packed rows, which start at the lowest corner of its extent. */
typedef struct {
    const char *name;
    const hmk_mask *mask;
    UiRect extent; /* in the world */
} Rows;

static Rows rows_of(const Editor *editor, SpriteId id) {
    const Sprite *sprite = scene_sprite(editor->scene, id);
    const hmk_mask *mask = sprite_pixels(editor->scene, sprite)->mask;
    return (Rows){sprite->name, mask, world_rect(hmk_mask_extent(mask), sprite->at)};
}

/* 64 pixels, from one that is counted from the extent's corner. */
static uint64_t bits_at(const Rows *rows, double x, double y) {
    hmk_rect extent = hmk_mask_extent(rows->mask);
    return hmk_mask_get_word(rows->mask, world_position(x + extent.x, y + extent.y));
}

/* The last pixel that the pointer was over, or else a shared one. */
static UiPoint pixel_of_interest(Editor *editor, const Rows *a) {
    const hmk_contact_result *contact = &pair_of(editor)->contact;
    UiPoint pixel = {editor->canvas.row_pixel.x, editor->canvas.row_pixel.y};
    if (!editor->canvas.has_row) {
        pixel = contact->hit ? (UiPoint){contact->centroid.x, contact->centroid.y}
                             : ui_rect_middle(a->extent);
    }
    return (UiPoint){ui_clamp(floor(pixel.x), a->extent.x, a->extent.x + a->extent.w - 1),
                     floor(pixel.y)};
}

UiRect bit_view_word(Editor *editor) {
    if (!pair_of(editor)->a) {
        return (UiRect){0};
    }
    Rows a = rows_of(editor, editor->pair.a);
    UiPoint pixel = pixel_of_interest(editor, &a);
    return (UiRect){a.extent.x + floor((pixel.x - a.extent.x) / 32) * 32, pixel.y, 32, 1};
}

BitRow bit_view_row(Editor *editor) {
    UiRect word = bit_view_word(editor);
    Rows a = rows_of(editor, editor->pair.a);
    Rows b = rows_of(editor, editor->pair.b);
    double b_word = floor((word.x - b.extent.x) / 32);
    BitRow row = {.y = (int64_t)word.y,
                  .a_word = (int64_t)((word.x - a.extent.x) / 32),
                  .b_word = (int64_t)b_word,
                  .shift = (int)(word.x - b.extent.x - b_word * 32),
                  .a = (uint32_t)bits_at(&a, word.x - a.extent.x, word.y - a.extent.y),
                  .b = bits_at(&b, b_word * 32, word.y - b.extent.y)};
    row.aligned = (uint32_t)(row.b >> row.shift);
    row.shared = row.a & row.aligned;
    return row;
}

typedef struct {
    uint64_t bits;
    int first, count; /* which of the 64 columns it takes */
    Color color;
} BitLine;

static void draw_bit_line(Ui *ui, UiRect *area, const char *label, BitLine line) {
    UiRect row = ui_cut_top(area, 21);
    char hex[32];
    int length = snprintf(hex, sizeof hex, "%08" PRIX32, (uint32_t)line.bits);
    if (line.count > 32) {
        snprintf(hex + length, sizeof hex - 8, " %08" PRIX32, (uint32_t)(line.bits >> 32));
    }
    ui_text(ui, ui_cut_left(&row, 118), FONT_BODY, ALIGN_LEFT, COLOR_MUTED, label);
    ui_text(ui, ui_cut_right(&row, ui_text_width(ui, FONT_MONO, "00000000 00000000") + 1),
            FONT_MONO, ALIGN_LEFT, COLOR_TEXT, hex);
    row.w = 64 * ui_clamp(floor((row.w - 14) / 64), 2, 16);
    for (int i = 0; i < line.count; i++) {
        bool set = line.bits >> i & 1;
        UiRect cell = ui_inset(ui_column(row, line.first + i, 64, 0), 0, 2);
        cell.w -= i == 31 ? 2 : 1;
        ui_fill(ui, cell, set ? line.color : COLOR_WELL);
        if (cell.w >= 8) {
            ui_text(ui, ui_inset(cell, -2, 0), FONT_MONO, ALIGN_CENTER,
                    set ? COLOR_EDGE : COLOR_DISABLED, set ? "1" : "0");
        }
    }
}

void panel_bits(Editor *editor, UiRect rect) {
    Ui *ui = &editor->ui;
    UiRect area = ui_inset(rect, UI_PAD + 2, 6);
    UiRect top = ui_cut_top(&area, UI_ROW);
    ui_text(ui, ui_cut_left(&top, 44), FONT_SMALL, ALIGN_LEFT, COLOR_MUTED, "BITS");
    if (!ui->list || !pair_of(editor)->a) {
        ui_text(ui, top, FONT_BODY, ALIGN_LEFT, COLOR_MUTED, "Select a sprite near another.");
        return;
    }
    BitRow row = bit_view_row(editor);
    char text[UI_TEXT_MAX];
    snprintf(text, sizeof text, "Row y = %" PRId64 ", lowest bit leftmost.  A is %s, B is %s.",
             row.y, rows_of(editor, editor->pair.a).name, rows_of(editor, editor->pair.b).name);
    ui_text(ui, top, FONT_BODY, ALIGN_LEFT, COLOR_TEXT, text);
    snprintf(text, sizeof text, "B, words %" PRId64 ", %" PRId64, row.b_word, row.b_word + 1);
    draw_bit_line(ui, &area, text, (BitLine){row.b, 0, 64, COLOR_GOOD});
    snprintf(text, sizeof text, "B >> %d", row.shift);
    draw_bit_line(ui, &area, text, (BitLine){row.aligned, row.shift, 32, COLOR_GOOD});
    snprintf(text, sizeof text, "A, word %" PRId64, row.a_word);
    draw_bit_line(ui, &area, text, (BitLine){row.a, row.shift, 32, COLOR_ACCENT});
    int count = 0;
    for (uint32_t rest = row.shared; rest; rest &= rest - 1) {
        count++;
    }
    snprintf(text, sizeof text, "AND: %d px", count);
    draw_bit_line(ui, &area, text, (BitLine){row.shared, row.shift, 32, view_highlight(editor)});
}
