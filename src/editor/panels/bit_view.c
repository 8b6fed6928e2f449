/* The bit row, as lines of cells. */
#include "editor/panels/parts.h"

#include "editor/stage/marks.h"

#include <inttypes.h>
#include <math.h>

typedef struct {
    uint64_t bits;
    int first, count; /* which of the 64 columns it takes */
    Color color;
} BitLine;

static void draw_bit_line(Ui *ui, UiRect *area, UiLine label, BitLine line) {
    UiRect row = ui_cut_top(area, 21);
    UiLine hex = ui_line("%08" PRIX32, (uint32_t)line.bits);
    if (line.count > 32) {
        hex = ui_line("%s %08" PRIX32, hex.text, (uint32_t)(line.bits >> 32));
    }
    ui_text(ui, ui_cut_left(&row, 118), FONT_BODY, ALIGN_LEFT, COLOR_MUTED, label.text);
    ui_text(ui, ui_cut_right(&row, ui_text_width(ui, FONT_MONO, "00000000 00000000") + 1),
            FONT_MONO, ALIGN_LEFT, COLOR_TEXT, hex.text);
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

void panel_bits(Panels *panels, UiRect rect) {
    Ui *ui = &panels->ui;
    UiRect area = ui_inset(rect, UI_PAD + 2, 6);
    UiRect top = ui_cut_top(&area, UI_ROW);
    ui_text(ui, ui_cut_left(&top, 44), FONT_SMALL, ALIGN_LEFT, COLOR_MUTED, "BITS");
    if (!ui->list || !panels->probes->pair.a) {
        ui_text(ui, top, FONT_BODY, ALIGN_LEFT, COLOR_MUTED, "Select a sprite near another.");
        return;
    }
    BitRow row = panels->probes->bits;
    UiLine title = ui_line("Row y = %" PRId64 ", lowest bit leftmost.  A is %s, B is %s.",
                           (int64_t)row.world.y,
                           scene_sprite(panels->document->scene, panels->probes->pair.a)->name,
                           scene_sprite(panels->document->scene, panels->probes->pair.b)->name);
    ui_text(ui, top, FONT_BODY, ALIGN_LEFT, COLOR_TEXT, title.text);
    draw_bit_line(ui, &area, ui_line("B, words %" PRId64 ", %" PRId64, row.b_word, row.b_word + 1),
                  (BitLine){row.b, 0, 64, COLOR_GOOD});
    draw_bit_line(ui, &area, ui_line("B >> %d", row.shift),
                  (BitLine){row.aligned, row.shift, 32, COLOR_GOOD});
    draw_bit_line(ui, &area, ui_line("A, word %" PRId64, row.a_word),
                  (BitLine){row.a, row.shift, 32, COLOR_ACCENT});
    int count = 0;
    for (uint32_t rest = row.shared; rest; rest &= rest - 1) {
        count++;
    }
    draw_bit_line(ui, &area, ui_line("AND: %d px", count),
                  (BitLine){row.shared, row.shift, 32, mark_highlight_color(&panels->stage->view)});
}
