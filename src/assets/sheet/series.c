#include "assets/sheet/series.h"

#include "support/allocate.h"
#include "support/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const Series *series;
    int64_t number;
    int32_t frame;
} Numbered;

size_t frame_prefix_length(const char *name) {
    size_t length = frame_name_length(name);
    while (length > 0 && isdigit((unsigned char)name[length - 1])) {
        length--;
    }
    return length;
}

static int compare_numbered(const void *a, const void *b) {
    const Numbered *left = a;
    const Numbered *right = b;
    if (left->series != right->series) {
        return left->series < right->series ? -1 : 1;
    }
    if (left->number != right->number) {
        return left->number < right->number ? -1 : 1;
    }
    return left->frame - right->frame;
}

/* Packers sort by name, which puts walk10 before walk2, or by size, which scatters them. */
Numbering numbering_of(Sheet *sheet) {
    size_t count = sheet->frame_count;
    int32_t *frames = sheet_add_list(sheet, count);
    Numbering all = {frames, allocate(count, sizeof(int64_t)), allocate(count, sizeof(Series)), 0};
    Numbered *sorted = allocate(count, sizeof *sorted);
    Table by_prefix[2] = {0}; /* without a number, and with one */
    for (size_t i = 0; i < count; i++) {
        const char *name = sheet->frames[i].name;
        size_t prefix = frame_prefix_length(name);
        bool is_numbered = isdigit((unsigned char)name[prefix]);
        TableEntry *entry = table_put(&by_prefix[is_numbered], name, prefix);
        if (!entry->value) {
            all.series[all.series_count] = (Series){name, prefix, is_numbered, 0, 0};
            entry->value = &all.series[all.series_count++];
        }
        ((Series *)entry->value)->count++;
        sorted[i] = (Numbered){entry->value, strtoll(name + prefix, NULL, 10), (int32_t)i};
    }
    qsort(sorted, count, sizeof *sorted, compare_numbered);
    for (size_t i = 0; i < count; i++) {
        frames[i] = sorted[i].frame;
        all.numbers[i] = sorted[i].number;
    }
    for (size_t i = 1; i < all.series_count; i++) {
        all.series[i].first = all.series[i - 1].first + all.series[i - 1].count;
    }
    table_free(&by_prefix[0]);
    table_free(&by_prefix[1]);
    free(sorted);
    return all;
}

void numbering_free(Numbering *numbering) {
    free(numbering->numbers);
    free(numbering->series);
}

void sheet_infer_tags(Sheet *sheet) {
    if (sheet->tag_count > 0) {
        return;
    }
    Numbering all = numbering_of(sheet);
    for (const Series *series = all.series; series < all.series + all.series_count; series++) {
        size_t length = series->prefix;
        while (length > 1 && strchr(NAME_SEPARATORS, series->name[length - 1])) {
            length--;
        }
        if (series->is_numbered && series->count > 1 && length > 0) {
            char *name = text_to_name(series->name, length);
            sheet_add_tag(sheet, (Tag){name, series->count, all.frames + series->first, 0,
                                       series->count - 1});
            free(name);
        }
    }
    numbering_free(&all);
}
