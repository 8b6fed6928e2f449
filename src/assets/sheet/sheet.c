#include "assets/sheet/sheet.h"

#include "support/allocate.h"
#include "support/text.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

bool sheet_check_size(size_t frames, int64_t pixels, Failure *failure) {
    if (frames > HMK_MAX_FRAMES) {
        return FAIL(failure, NULL, "past the limit of %s frames in a sheet; split it",
                    number_grouped(HMK_MAX_FRAMES).text);
    }
    return pixels <= HMK_MAX_PIXELS ||
           FAIL(failure, NULL,
                "the frames together are past the limit of %s pixels; split the sheet",
                number_grouped(HMK_MAX_PIXELS).text);
}

void sheet_add_frame(Sheet *sheet, Frame frame, const char *name) {
    frame.name =
        name ? text_to_name(name, HMK_MAX_NAME) : allocate_format("%zu", sheet->frame_count);
    sheet->frames =
        allocate_room(sheet->frames, &sheet->frame_capacity, sheet->frame_count + 1, sizeof frame);
    sheet->frames[sheet->frame_count++] = frame;
    sheet->pixels += (int64_t)frame.extent.w * frame.extent.h;
}

bool sheet_add_entry(Sheet *sheet, const AtlasEntry *entry, Failure *failure) {
    hmk_rect region = entry->region;
    hmk_vec size = {entry->size.x ? entry->size.x : entry->offset.x + region.w,
                    entry->size.y ? entry->size.y : entry->offset.y + region.h};
    hmk_rect kept = {entry->offset.x, size.y - entry->offset.y - region.h, region.w, region.h};
    /* The original, widened where an exporter lets the kept pixels stick out of it. */
    hmk_rect extent = rect_union((hmk_rect){0, 0, size.x, size.y}, kept);
    extent = (hmk_rect){extent.x, extent.y, SDL_max(extent.w, 1), SDL_max(extent.h, 1)};
    if (!size_is_within_limits(extent.w, extent.h)) {
        return FAIL(failure, NULL, "it is %d x %d, past the limit of %s", extent.w, extent.h,
                    size_limits().text);
    }
    if (!sheet_check_size(sheet->frame_count + 1, sheet->pixels + (int64_t)extent.w * extent.h,
                          failure)) {
        return false;
    }
    Frame frame = {.extent = extent,
                   .art_height = size.y,
                   .duration_ms = entry->duration_ms,
                   .has_pivot = entry->has_pivot,
                   .pivot = {entry->pivot.x * size.x, (1 - entry->pivot.y) * size.y},
                   .page = sheet->pages.count - 1,
                   .kept = kept,
                   .corner = {region.x, region.y},
                   .rotated = entry->rotated};
    sheet_add_frame(sheet, frame, entry->name);
    return true;
}

/* The margin at the far edge may be missing, as Tiled allows. */
static int32_t cells_along(int32_t length, int32_t cell, Grid grid) {
    return SDL_max((length - grid.margin + grid.spacing) / (cell + grid.spacing), 0);
}

bool sheet_from_grid(const Picture *picture, Grid grid, Sheet *out, Failure *failure) {
    int32_t columns = cells_along(picture->width, grid.width, grid);
    int32_t rows = cells_along(picture->height, grid.height, grid);
    if (columns == 0 || rows == 0) {
        return FAIL(failure, NULL,
                    "no cell of %d x %d fits in the %d x %d image; use a smaller grid", grid.width,
                    grid.height, picture->width, picture->height);
    }
    if ((int64_t)columns * rows > HMK_MAX_FRAMES) {
        return FAIL(
            failure, NULL, "the grid makes %s cells, past the limit of %s frames; use larger cells",
            number_grouped((int64_t)columns * rows).text, number_grouped(HMK_MAX_FRAMES).text);
    }
    hmk_vec step = {grid.width + grid.spacing, grid.height + grid.spacing};
    for (int32_t i = 0; i < columns * rows; i++) {
        hmk_vec corner = {grid.margin + i % columns * step.x, grid.margin + i / columns * step.y};
        sheet_add_frame(out, frame_of_cell(picture, corner, grid.width, grid.height), NULL);
    }
    if (picture->width > 2 * grid.margin + columns * step.x ||
        picture->height > 2 * grid.margin + rows * step.y) {
        sheet_note(out, allocate_format("cells of %d x %d do not fill the %d x %d image; the rest "
                                        "is left out",
                                        grid.width, grid.height, picture->width, picture->height));
    }
    return true;
}

int32_t tag_frame(const Tag *tag, int64_t step) {
    int32_t place = (int32_t)((step % tag->length + tag->length) % tag->length);
    if (tag->list) {
        return tag->list[place];
    }
    int32_t span = abs(tag->last - tag->first);
    int32_t along = place <= span ? place : 2 * span - place;
    return tag->first + (tag->last < tag->first ? -along : along);
}

void sheet_add_tag(Sheet *sheet, Tag tag) {
    tag.name = text_to_name(tag.name, HMK_MAX_NAME);
    sheet->tags =
        allocate_room(sheet->tags, &sheet->tag_capacity, sheet->tag_count + 1, sizeof tag);
    TableEntry *entry = table_put(&sheet->tag_places, tag.name, strlen(tag.name));
    if (!entry->value) {
        entry->value = allocate(1, sizeof(size_t));
        *(size_t *)entry->value = sheet->tag_count;
    }
    sheet->tags[sheet->tag_count++] = tag;
}

const Tag *sheet_find_tag(const Sheet *sheet, const char *name) {
    const TableEntry *entry = table_find(&sheet->tag_places, name, strlen(name));
    return entry ? &sheet->tags[*(const size_t *)entry->value] : NULL;
}

void sheet_note(Sheet *sheet, char *note) {
    if (sheet->note) {
        free(note);
        return;
    }
    text_to_line(note, strlen(note) + 1, note);
    sheet->note = note;
}

size_t frame_name_length(const char *name) {
    const char *dot = strrchr(name, '.');
    bool is_extension = dot && dot != name && dot[1] && !strpbrk(dot, DIGITS " /");
    return is_extension ? (size_t)(dot - name) : strlen(name);
}

/* The length of the name before its last digits; 0 if it has none, or nothing else. */
static size_t prefix_length(const char *name) {
    size_t whole = frame_name_length(name);
    size_t length = whole;
    while (length > 0 && strchr(DIGITS, name[length - 1])) {
        length--;
    }
    return length < whole ? length : 0;
}

typedef struct {
    unsigned long long number;
    int32_t frame;
} Numbered;

static int compare_numbered(const void *a, const void *b) {
    const Numbered *left = a;
    const Numbered *right = b;
    if (left->number != right->number) {
        return left->number < right->number ? -1 : 1;
    }
    return left->frame - right->frame;
}

/* Packers sort by name, which puts walk10 before walk2, so the numbers give the order. */
static void add_run(Sheet *sheet, size_t first, size_t count, size_t prefix) {
    Numbered *run = allocate(count, sizeof *run);
    for (size_t i = 0; i < count; i++) {
        run[i] = (Numbered){strtoull(sheet->frames[first + i].name + prefix, NULL, 10),
                            (int32_t)(first + i)};
    }
    qsort(run, count, sizeof *run, compare_numbered);
    int32_t *list = allocate(count, sizeof *list);
    for (size_t i = 0; i < count; i++) {
        list[i] = run[i].frame;
    }
    const char *start = sheet->frames[first].name;
    while (prefix > 1 && strchr(" _-./(", start[prefix - 1])) {
        prefix--;
    }
    char *name = text_to_name(start, prefix);
    sheet_add_tag(sheet, (Tag){.name = name, .length = (int32_t)count, .list = list});
    free(name);
    free(run);
}

void sheet_infer_tags(Sheet *sheet) {
    if (sheet->tag_count > 0) {
        return;
    }
    for (size_t first = 0, end = 0; first < sheet->frame_count; first = end) {
        const char *name = sheet->frames[first].name;
        size_t prefix = prefix_length(name);
        end = first + 1;
        while (prefix > 0 && end < sheet->frame_count &&
               prefix_length(sheet->frames[end].name) == prefix &&
               memcmp(sheet->frames[end].name, name, prefix) == 0) {
            end++;
        }
        if (end - first > 1) {
            add_run(sheet, first, end - first, prefix);
        }
    }
}

void sheet_free(Sheet *sheet) {
    for (size_t i = 0; i < sheet->frame_count; i++) {
        free(sheet->frames[i].name);
    }
    for (size_t i = 0; i < sheet->tag_count; i++) {
        free((void *)sheet->tags[i].name);
        free((void *)sheet->tags[i].list);
    }
    path_list_free(&sheet->pages);
    table_free_with(&sheet->tag_places, free);
    free(sheet->frames);
    free(sheet->tags);
    free(sheet->note);
    *sheet = (Sheet){0};
}
