#include "ui/draw_list.h"

#include <stdlib.h>
#include <string.h>

enum {
    BLOCK_WORDS = 8192
};

/* Kept data lies in blocks that never move, so commands can point at it. */
struct DrawBlock {
    DrawBlock *next;
    size_t used;
    uint64_t words[]; /* at least BLOCK_WORDS */
};

static void free_blocks(DrawBlock *block) {
    while (block) {
        DrawBlock *next = block->next;
        free(block);
        block = next;
    }
}

void draw_begin(DrawList *list, double width, double height) {
    list->count = 0;
    if (list->blocks) {
        free_blocks(list->blocks->next);
        list->blocks->next = NULL;
        list->blocks->used = 0;
    }
    draw_clip(list, (UiRect){0, 0, width, height});
}

void draw_list_free(DrawList *list) {
    free_blocks(list->blocks);
    free(list->commands);
    *list = (DrawList){0};
}

void *draw_keep(DrawList *list, const void *data, size_t size) {
    size_t words = (size + sizeof(uint64_t) - 1) / sizeof(uint64_t);
    if (!list->blocks || list->blocks->used + words > BLOCK_WORDS) {
        size_t room = words > BLOCK_WORDS ? words : BLOCK_WORDS;
        DrawBlock *block = malloc(sizeof *block + room * sizeof(uint64_t));
        if (!block) {
            return NULL;
        }
        block->next = list->blocks;
        block->used = 0;
        list->blocks = block;
    }
    void *copy = memcpy(list->blocks->words + list->blocks->used, data, size);
    list->blocks->used += words;
    return copy;
}

static void add(DrawList *list, DrawCommand command) {
    if (list->count == list->capacity) {
        size_t capacity = list->capacity ? list->capacity * 2 : 1024;
        DrawCommand *commands = realloc(list->commands, capacity * sizeof *commands);
        if (!commands) {
            return;
        }
        list->commands = commands;
        list->capacity = capacity;
    }
    list->commands[list->count++] = command;
}

static bool is_seen(const DrawList *list, UiRect rect) {
    return !ui_rect_is_empty(ui_rect_meet(list->clip, rect));
}

void draw_clip(DrawList *list, UiRect rect) {
    list->clip = rect;
    add(list, (DrawCommand){.kind = DRAW_CLIP, .rect = rect});
}

void draw_fill(DrawList *list, UiRect rect, Color color) {
    if (is_seen(list, rect)) {
        add(list, (DrawCommand){
                      .kind = DRAW_FILL, .color = color, .rect = ui_rect_meet(list->clip, rect)});
    }
}

void draw_frame(DrawList *list, UiRect rect, double width, Color color) {
    draw_fill(list, ui_cut_top(&rect, ui_min(width, rect.h)), color);
    draw_fill(list, ui_cut_bottom(&rect, ui_min(width, rect.h)), color);
    draw_fill(list, ui_cut_left(&rect, ui_min(width, rect.w)), color);
    draw_fill(list, ui_cut_right(&rect, ui_min(width, rect.w)), color);
}

void draw_round(DrawList *list, UiRect rect, double radius, double stroke, Color color) {
    if (is_seen(list, rect)) {
        radius = ui_min(radius, ui_min(rect.w, rect.h) / 2);
        add(list,
            (DrawCommand){
                .kind = DRAW_ROUND, .color = color, .rect = rect, .as.round = {radius, stroke}});
    }
}

/* Narrows [*first, *last] to where start + t * run lies within [low, high]. */
static void narrow(double start, double run, double low, double high, double *first, double *last) {
    if (run == 0) {
        *last = start < low || start > high ? -1 : *last;
        return;
    }
    double a = (low - start) / run;
    double b = (high - start) / run;
    *first = ui_max(*first, ui_min(a, b));
    *last = ui_min(*last, ui_max(a, b));
}

void draw_line(DrawList *list, UiPoint from, UiPoint to, double width, Color color) {
    /* Far-off ends would lose their precision in the renderer's floats. */
    UiRect room = ui_inset(list->clip, -width - 2, -width - 2);
    UiPoint run = {to.x - from.x, to.y - from.y};
    double first = 0;
    double last = 1;
    narrow(from.x, run.x, room.x, room.x + room.w, &first, &last);
    narrow(from.y, run.y, room.y, room.y + room.h, &first, &last);
    if (first <= last) {
        UiRect line = {from.x + run.x * first, from.y + run.y * first, run.x * (last - first),
                       run.y * (last - first)};
        add(list,
            (DrawCommand){.kind = DRAW_LINE, .color = color, .rect = line, .as.line_width = width});
    }
}

void draw_image(DrawList *list, UiRect rect, DrawPicture picture, Color tint) {
    if (picture.source && is_seen(list, rect)) {
        add(list, (DrawCommand){
                      .kind = DRAW_PICTURE, .color = tint, .rect = rect, .as.picture = picture});
    }
}

void draw_text(DrawList *list, UiPoint at, FontStyle style, const char *text, Color color) {
    const char *kept = *text ? draw_keep(list, text, strlen(text) + 1) : NULL;
    if (kept) {
        add(list, (DrawCommand){.kind = DRAW_TEXT,
                                .color = color,
                                .rect = {at.x, at.y, 0, 0},
                                .as.text = {kept, style}});
    }
}
