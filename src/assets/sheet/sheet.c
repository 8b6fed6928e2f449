#include "assets/sheet/sheet.h"

#include "support/allocate.h"
#include "support/text.h"

#include <SDL_stdinc.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_REMARK_BYTES 600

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
    APPEND(sheet->frames, sheet->frame_count, sheet->frame_capacity, frame);
    sheet->pixels += (int64_t)frame.extent.w * frame.extent.h;
}

bool sheet_add_entry(Sheet *sheet, const AtlasEntry *entry, Failure *failure) {
    hmk_rect region = entry->region;
    hmk_vec size = {entry->size.x ? entry->size.x : entry->offset.x + region.w,
                    entry->size.y ? entry->size.y : entry->offset.y + region.h};
    hmk_rect kept = {entry->flip_x ? size.x - entry->offset.x - region.w : entry->offset.x,
                     entry->flip_y ? entry->offset.y : size.y - entry->offset.y - region.h,
                     region.w, region.h};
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
                   .rotated = entry->rotated,
                   .flip_x = entry->flip_x,
                   .flip_y = entry->flip_y};
    sheet_add_frame(sheet, frame, entry->name);
    return true;
}

bool sheet_add_hitbox(Sheet *sheet, size_t frame, const char *name, uint32_t color,
                      HitboxArea area) {
    if (sheet_hitboxes_add(&sheet->hitboxes, frame, name, color, area)) {
        return true;
    }
    sheet_note(sheet,
               "its frames are past the limit of %s hitboxes together; the rest are left out",
               number_grouped(HMK_MAX_PACK_ITEMS).text);
    return false;
}

static int compare_keys(const void *a, const void *b) {
    const SliceKey *left = a;
    const SliceKey *right = b;
    if (left->frame != right->frame) {
        return left->frame < right->frame ? -1 : 1;
    }
    return left->place < right->place ? -1 : left->place > right->place;
}

static bool is_near(int32_t value) {
    return value >= -HMK_MAX_SIDE && value <= HMK_MAX_SIDE;
}

static bool add_slice_pivot(Sheet *sheet, size_t frame, const char *name, hmk_vec at) {
    Frame *own = &sheet->frames[frame];
    if (!own->has_slice_pivot) {
        own->has_slice_pivot = true;
        own->slice_pivot = at;
    }
    char *valid = text_to_name(name, HMK_MAX_NAME);
    hmk_object point = {.name = valid, .frame = frame, .bounds = {at.x, at.y, 0, 0}};
    Failure why;
    bool has_room = object_list_add(&sheet->objects, point, &why);
    if (!has_room) {
        sheet_note(sheet, "some slices are left out: their pivots are %.200s", why.text);
    }
    free(valid);
    return has_room;
}

/* Adds what the slice is on the `count` frames for which one key holds. */
static bool add_slice_key(Sheet *sheet, Slice slice, const SliceKey *key, const SourceFrame *frames,
                          size_t count) {
    hmk_rect bounds = key->bounds;
    const hmk_vec *pivot = key->has_pivot ? &key->pivot : NULL;
    if (count == 0 || bounds.w <= 0 || bounds.h <= 0) {
        return true;
    }
    if (!is_near(bounds.x) || !is_near(bounds.y) || !size_is_within_limits(bounds.w, bounds.h) ||
        (pivot && !(is_near(pivot->x) && is_near(pivot->y)))) {
        sheet_note(sheet, "slice \"%.100s\" is past the limit of %s, and is left out", slice.name,
                   size_limits().text);
        return true;
    }
    /* Aseprite makes every slice this blue until it is given a colour. */
    uint32_t color = slice.color == 0x0000FF ? NO_COLOR : slice.color;
    bool has_room = true;
    for (size_t i = 0; i < count && has_room; i++) {
        size_t frame = frames[i].frame;
        int32_t top = sheet->frames[frame].art_height - bounds.y;
        hmk_rect rect = {bounds.x, top - bounds.h, bounds.w, bounds.h};
        HitboxArea area = {rect, hmk_rect_shape(rect.x, rect.y, rect.w, rect.h), NULL};
        has_room = sheet_add_hitbox(sheet, frame, slice.name, color, area) &&
                   (!pivot || add_slice_pivot(sheet, frame, slice.name,
                                              (hmk_vec){bounds.x + pivot->x, top - pivot->y}));
    }
    return has_room;
}

/* The first place among the frames whose source is at least this. */
static size_t place_of(const Sheet *sheet, const SourceFrame *frames, int64_t source) {
    size_t low = 0;
    size_t high = sheet->frame_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (frames[middle].source < source) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

bool sheet_add_slice(Sheet *sheet, const SourceFrame *frames, Slice slice) {
    qsort(slice.keys, slice.key_count, sizeof *slice.keys, compare_keys);
    bool has_room = true;
    for (size_t i = 0; i < slice.key_count && has_room; i++) {
        const SliceKey *key = &slice.keys[i];
        size_t first = place_of(sheet, frames, key->frame);
        size_t end = place_of(sheet, frames, i + 1 < slice.key_count ? key[1].frame : INT64_MAX);
        has_room = add_slice_key(sheet, slice, key, frames + first, end - first);
    }
    return has_room;
}

/* The margin at the far edge may be missing, as Tiled allows. */
static int32_t cells_along(int32_t length, int32_t cell, Grid grid) {
    return SDL_max((length - grid.margin + grid.spacing) / (cell + grid.spacing), 0);
}

hmk_vec grid_cells(Grid grid, int32_t width, int32_t height) {
    return (hmk_vec){cells_along(width, grid.width, grid), cells_along(height, grid.height, grid)};
}

hmk_vec grid_corner(Grid grid, int32_t columns, int32_t cell) {
    return (hmk_vec){grid.margin + cell % columns * (grid.width + grid.spacing),
                     grid.margin + cell / columns * (grid.height + grid.spacing)};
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
        hmk_vec corner = grid_corner(grid, columns, i);
        sheet_add_frame(out, frame_of_cell(picture, corner, grid.width, grid.height), NULL);
    }
    if (picture->width > 2 * grid.margin + columns * step.x ||
        picture->height > 2 * grid.margin + rows * step.y) {
        sheet_note(out, "cells of %d x %d do not fill the %d x %d image; the rest is left out",
                   grid.width, grid.height, picture->width, picture->height);
    }
    return true;
}

int32_t tag_frame(const Tag *tag, int64_t step) {
    int32_t turn = (int32_t)((step % tag->length + tag->length) % tag->length);
    int32_t span = abs(tag->last - tag->first);
    int32_t along = turn <= span ? turn : 2 * span - turn;
    int32_t place = tag->first + (tag->last < tag->first ? -along : along);
    return tag->list ? tag->list[place] : place;
}

int32_t *sheet_add_list(Sheet *sheet, size_t count) {
    int32_t *list = allocate(count, sizeof *list);
    APPEND(sheet->lists, sheet->list_count, sheet->list_capacity, list);
    return list;
}

void sheet_add_tag(Sheet *sheet, Tag tag) {
    tag.name = text_to_name(tag.name, HMK_MAX_NAME);
    APPEND(sheet->tags, sheet->tag_count, sheet->tag_capacity, tag);
}

const Tag *sheet_find_tag(const Sheet *sheet, const char *name) {
    const TableEntry *entry = table_find(&sheet->tags_by_name, name, strlen(name));
    return entry ? entry->value : NULL;
}

/* The first of walk_2, walk_3 and so on that is free. `counts` has the last number of each stem. */
static char *spare_tag_name(const Sheet *sheet, const char *name, Table *counts) {
    char *stem = text_to_name(name, HMK_MAX_NAME - sizeof "_4294967295");
    TableEntry *entry = table_put(counts, stem, strlen(stem));
    if (!entry->value) {
        entry->value = allocate(1, sizeof(unsigned));
    }
    char *spare = NULL;
    do {
        free(spare);
        spare = allocate_format("%s_%u", stem, ++*(unsigned *)entry->value + 1);
    } while (sheet_find_tag(sheet, spare));
    free(stem);
    return spare;
}

void sheet_name_tags(Sheet *sheet) {
    for (size_t i = sheet->tag_count; i-- > 0;) {
        Tag *tag = &sheet->tags[i];
        table_put(&sheet->tags_by_name, tag->name, strlen(tag->name))->value = tag;
    }
    Table counts = {0};
    for (size_t i = 0; i < sheet->tag_count; i++) {
        Tag *tag = &sheet->tags[i];
        if (sheet_find_tag(sheet, tag->name) != tag) {
            char *spare = spare_tag_name(sheet, tag->name, &counts);
            sheet_note(sheet, "two tags are named \"%.60s\", so the second is called \"%.70s\"",
                       tag->name, spare);
            free((void *)tag->name);
            tag->name = spare;
            table_put(&sheet->tags_by_name, spare, strlen(spare))->value = tag;
        }
    }
    table_free_with(&counts, free);
}

void sheet_note(Sheet *sheet, const char *format, ...) {
    size_t count = 0;
    while (count < MAX_REMARKS && sheet->note_formats[count] &&
           sheet->note_formats[count] != format) {
        count++;
    }
    if (count == MAX_REMARKS || sheet->note_formats[count]) {
        return;
    }
    sheet->note_formats[count] = format;
    char remark[MAX_REMARK_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(remark, sizeof remark, format, arguments);
    va_end(arguments);
    text_to_line(remark, sizeof remark, remark);
    char *earlier = sheet->note;
    sheet->note =
        earlier ? allocate_format("%s. Also, %s", earlier, remark) : allocate_text(remark);
    free(earlier);
}

size_t frame_name_length(const char *name) {
    const char *dot = strrchr(name, '.');
    bool is_extension = dot && dot != name && dot[1] && !strpbrk(dot, "0123456789 /");
    return is_extension ? (size_t)(dot - name) : strlen(name);
}

void sheet_free(Sheet *sheet) {
    for (size_t i = 0; i < sheet->frame_count; i++) {
        free(sheet->frames[i].name);
    }
    for (size_t i = 0; i < sheet->tag_count; i++) {
        free((void *)sheet->tags[i].name);
    }
    for (size_t i = 0; i < sheet->list_count; i++) {
        free(sheet->lists[i]);
    }
    free((void *)sheet->lists);
    sheet_hitboxes_free(&sheet->hitboxes);
    object_list_free(&sheet->objects);
    path_list_free(&sheet->pages);
    table_free(&sheet->tags_by_name);
    free(sheet->frames);
    free(sheet->tags);
    free(sheet->note);
    *sheet = (Sheet){0};
}
