/* A frame's name is "title (layer) #tag N.aseprite" by default, with only the parts that the export
 * needs. N is the source's frame or, after a tag, counts within that tag. Names of other forms are
 * believed where they agree with the tags; otherwise a tag counts the sheet's frames. */
#include "assets/sheet/source_tags.h"

#include "assets/sheet/series.h"
#include "support/allocate.h"

#include <stdlib.h>
#include <string.h>

#define SEPARATORS NAME_SEPARATORS "#:"

/* How many words of a name are tried as another's, so that long names cost no more. */
#define MAX_WORDS 8

/* A series, and the next that has the same title or tag: another layer's, or another sprite's. */
typedef struct Link {
    const Series *series;
    struct Link *next, *last;
} Link;

typedef struct {
    Sheet *sheet;
    Numbering all;
    int64_t last_source;    /* the last frame that any tag names */
    bool by_number;         /* the names hold the source's frames, */
    int64_t base;           /* which start from this number */
    bool is_split;          /* each tag was exported by itself */
    Link *links;            /* two for each series */
    Table by_tag, by_title; /* to the first Link */
    const Link **titles;    /* in the order of the sheet */
    size_t title_count;
    size_t title; /* that of the latest tag */
} Matcher;

/* Places in a list of frames, or the sheet's own frames if the list is NULL. */
typedef struct {
    const int32_t *list;
    int32_t first, last;
} Run;

static int64_t lowest(const Matcher *matcher, const Series *series) {
    return matcher->all.numbers[series->first];
}

static int64_t highest(const Matcher *matcher, const Series *series) {
    return matcher->all.numbers[series->first + series->count - 1];
}

static size_t stem_length(const Series *series) {
    size_t length = series->prefix;
    while (length > 0 && strchr(SEPARATORS, series->name[length - 1])) {
        length--;
    }
    return length;
}

static size_t title_length(const Series *series) {
    size_t length = stem_length(series);
    const char *layer = strstr(series->name, " (");
    return layer && layer < series->name + length ? (size_t)(layer - series->name) : length;
}

static bool has_default_name(const Series *series) {
    if (!series->is_numbered || series->prefix == 0 || series->name[series->prefix - 1] != ' ') {
        return false;
    }
    const char *number = series->name + series->prefix;
    size_t digits = strspn(number, "0123456789");
    return number[digits] == '.' && (digits == 1 || number[0] != '0');
}

static void decide_numbering(Matcher *matcher) {
    const Numbering *all = &matcher->all;
    bool is_default = true;
    bool any_default = false;
    bool all_start_low = true;
    bool holds_every_tag = false;
    for (const Series *series = all->series; series < all->series + all->series_count; series++) {
        /* A sprite of one frame has no number. */
        is_default &= has_default_name(series) || series->count == 1;
        any_default |= has_default_name(series);
        all_start_low &= series->is_numbered && lowest(matcher, series) <= 1;
        holds_every_tag |= series->count > matcher->last_source;
    }
    is_default &= any_default;
    const Series *first = all->series;
    matcher->by_number = is_default || (all->series_count == 1 ? first->is_numbered
                                                               : all_start_low && holds_every_tag);
    bool may_start_later =
        lowest(matcher, first) > 0 && highest(matcher, first) > matcher->last_source;
    if (may_start_later && !is_default) {
        matcher->base = lowest(matcher, first);
    } else if (may_start_later && highest(matcher, first) == first->count) {
        sheet_note(
            matcher->sheet,
            "its frames are numbered from 1, so the tags take frame 0 to be empty and left out");
    }
}

static void chain(TableEntry *entry, Link *link, const Series *series) {
    *link = (Link){.series = series, .last = link};
    Link *head = entry->value;
    if (head) {
        head->last->next = link;
        head->last = link;
    } else {
        entry->value = link;
    }
}

/* The entry for the most words at the end of `text`; or NULL. */
static TableEntry *find_ending(const Table *table, const char *text, size_t length) {
    TableEntry *found = NULL;
    for (size_t at = length, words = 0; at-- > 0 && words < MAX_WORDS;) {
        if (at == 0 || strchr(SEPARATORS, text[at - 1])) {
            TableEntry *entry = table_find(table, text + at, length - at);
            found = entry ? entry : found;
            words++;
        }
    }
    return found;
}

/* The entry for the most words at the start of `text`; or NULL. */
static TableEntry *find_beginning(const Table *table, const char *text) {
    TableEntry *found = NULL;
    for (size_t at = 1, words = 0; text[at - 1] && words < MAX_WORDS; at++) {
        if (!text[at] || strchr(SEPARATORS, text[at])) {
            TableEntry *entry = table_find(table, text, at);
            found = entry ? entry : found;
            words++;
        }
    }
    return found;
}

/* The tag that a series is named after; or NULL. A tag's own name may end in separators, as
 * "ramp-/" does, so they come off one at a time. `end` receives where the tag's name ends. */
static TableEntry *find_tag(const Matcher *matcher, const Series *series, size_t *end) {
    size_t stem = stem_length(series);
    *end = series->prefix < stem + MAX_WORDS ? series->prefix : stem + MAX_WORDS;
    TableEntry *tag = find_ending(&matcher->by_tag, series->name, *end);
    while (!tag && *end > stem) {
        tag = find_ending(&matcher->by_tag, series->name, --*end);
    }
    return tag;
}

static void index_series(Matcher *matcher) {
    size_t count = matcher->all.series_count;
    matcher->links = allocate(2 * count, sizeof(Link));
    matcher->titles = allocate(count, sizeof(Link *));
    for (size_t i = 0; i < count; i++) {
        const Series *series = &matcher->all.series[i];
        TableEntry *title = table_put(&matcher->by_title, series->name, title_length(series));
        if (!title->value) {
            matcher->titles[matcher->title_count++] = &matcher->links[2 * i];
        }
        chain(title, &matcher->links[2 * i], series);
        size_t end = 0;
        TableEntry *tag = find_tag(matcher, series, &end);
        if (tag) {
            chain(tag, &matcher->links[2 * i + 1], series);
            matcher->is_split |= end > tag->size && series->name[end - tag->size - 1] == '#';
        }
    }
}

Tag tag_of_run(const SourceTag *tag, int32_t first, int32_t last) {
    int32_t span = last - first;
    return (Tag){.name = tag->name,
                 .length = tag->returns && span > 0 ? 2 * span : span + 1,
                 .first = tag->is_backwards ? last : first,
                 .last = tag->is_backwards ? first : last};
}

static void add_run(Sheet *sheet, const SourceTag *tag, const char *name, Run run) {
    if (run.first <= run.last) {
        Tag added = tag_of_run(tag, run.first, run.last);
        added.name = name;
        added.list = run.list;
        sheet_add_tag(sheet, added);
    }
}

static void note_range(Sheet *sheet, const SourceTag *tag, int64_t first, int64_t last) {
    if (tag->from < 0 || tag->to > last || tag->from > tag->to) {
        sheet_note(sheet,
                   "tag \"%.200s\" names frames %d to %d, but the sheet has only %lld to %lld",
                   tag->name, tag->from, tag->to, (long long)first, (long long)last);
    }
}

/* The first place in a series whose source frame is at least `source`. */
static int32_t place_of(const Matcher *matcher, const Series *series, int64_t source) {
    int32_t low = series->first;
    int32_t high = low + series->count;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (matcher->all.numbers[middle] - matcher->base < source) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static Run run_in(const Matcher *matcher, const Series *series, const SourceTag *tag, bool whole) {
    if (whole) {
        return (Run){matcher->all.frames, series->first, series->first + series->count - 1};
    }
    return (Run){matcher->all.frames, place_of(matcher, series, tag->from),
                 place_of(matcher, series, (int64_t)tag->to + 1) - 1};
}

/* The tag goes to the first series that has frames of it. If there are several, each gets
 * its own. */
static void add_to_each(const Matcher *matcher, const Link *links, const SourceTag *tag,
                        bool whole) {
    Sheet *sheet = matcher->sheet;
    size_t before = sheet->tag_count;
    for (const Link *link = links; link && (link == links || sheet->tag_count < HMK_MAX_FRAMES);
         link = link->next) {
        const Series *series = link->series;
        Run run = run_in(matcher, series, tag, whole);
        if (sheet->tag_count == before) {
            add_run(sheet, tag, tag->name, run);
        }
        if (links->next && run.first <= run.last) {
            char *name =
                allocate_format("%.*s/%s", (int)stem_length(series), series->name, tag->name);
            add_run(sheet, tag, name, run);
            sheet_note(sheet,
                       "tag \"%.60s\" has frames in several layers or sprites, and is only the "
                       "first; each has a tag such as \"%.120s\"",
                       tag->name, name);
            free(name);
        }
    }
    if (sheet->tag_count == before) {
        sheet_note(sheet, "tag \"%.200s\" names frames %d to %d, none of which is in the sheet",
                   tag->name, tag->from, tag->to);
    } else if (!whole && !links->next) {
        note_range(sheet, tag, lowest(matcher, links->series) - matcher->base,
                   highest(matcher, links->series) - matcher->base);
    }
}

/* Tags are listed sprite by sprite, each sprite's by their first frames and the longer first. */
static bool starts_another_sprite(const SourceTag *tag, const SourceTag *previous) {
    return tag->from < previous->from || (tag->from == previous->from && tag->to >= previous->to);
}

static const Link *title_for(Matcher *matcher, const SourceTag *tag, const SourceTag *previous) {
    const TableEntry *named = find_beginning(&matcher->by_title, tag->name);
    named = named ? named : find_ending(&matcher->by_title, tag->name, strlen(tag->name));
    if (previous && starts_another_sprite(tag, previous) &&
        matcher->title + 1 < matcher->title_count) {
        matcher->title++;
    }
    if (named) {
        return named->value;
    }
    while (matcher->title + 1 < matcher->title_count &&
           highest(matcher, matcher->titles[matcher->title]->series) - matcher->base < tag->to) {
        matcher->title++;
    }
    const Link *title = matcher->titles[matcher->title];
    if (matcher->title_count > 1) {
        int length = (int)title_length(title->series);
        sheet_note(matcher->sheet,
                   "it holds several sprites and does not say whose tag \"%.60s\" is, so it is "
                   "taken from \"%.*s\"; export with --tagname-format {title}_{tag}",
                   tag->name, length < 60 ? length : 60, title->series->name);
    }
    return title;
}

/* Whether the series that is named for a tag is that tag's frames. Unless the export was split, it
 * lacks those of the tags within it, and a sprite's title may merely be the tag's name too. */
static bool is_whole_tag(const Matcher *matcher, const Series *series, const SourceTag *tag) {
    int64_t length = (int64_t)tag->to - tag->from + 1;
    bool lacks_frames = (int64_t)matcher->sheet->frame_count <= matcher->last_source;
    return matcher->is_split || series->count == length ||
           (series->count < length && lacks_frames && matcher->all.series_count > 1 &&
            !matcher->by_number);
}

static void add_tag(Matcher *matcher, const SourceTag *tag, const SourceTag *previous) {
    Sheet *sheet = matcher->sheet;
    const Link *own = table_find(&matcher->by_tag, tag->name, strlen(tag->name))->value;
    if (own && is_whole_tag(matcher, own->series, tag)) {
        add_to_each(matcher, own, tag, true);
    } else if (matcher->is_split) {
        sheet_note(sheet, "tag \"%.200s\" was not exported", tag->name);
    } else if (matcher->by_number) {
        add_to_each(matcher, title_for(matcher, tag, previous), tag, false);
    } else {
        int32_t last = (int32_t)sheet->frame_count - 1;
        note_range(sheet, tag, 0, last);
        if (tag->to >= 0) {
            add_run(sheet, tag, tag->name,
                    (Run){NULL, tag->from < 0 ? 0 : tag->from, tag->to > last ? last : tag->to});
        }
    }
}

static void matcher_open(Matcher *matcher, Sheet *sheet, const SourceTag *tags, size_t count) {
    *matcher = (Matcher){.sheet = sheet, .all = numbering_of(sheet)};
    for (size_t i = 0; i < count; i++) {
        table_put(&matcher->by_tag, tags[i].name, strlen(tags[i].name));
        matcher->last_source =
            tags[i].to > matcher->last_source ? tags[i].to : matcher->last_source;
    }
    index_series(matcher);
    decide_numbering(matcher);
}

static void matcher_close(Matcher *matcher) {
    table_free(&matcher->by_tag);
    table_free(&matcher->by_title);
    free(matcher->links);
    free((void *)matcher->titles);
    numbering_free(&matcher->all);
}

void sheet_add_source_tags(Sheet *sheet, const SourceTag *tags, size_t count) {
    if (count == 0 || sheet->frame_count == 0) {
        return;
    }
    Matcher matcher;
    matcher_open(&matcher, sheet, tags, count);
    for (size_t i = 0; i < count; i++) {
        add_tag(&matcher, &tags[i], i > 0 ? &tags[i - 1] : NULL);
    }
    matcher_close(&matcher);
}

static int compare_sources(const void *a, const void *b) {
    int64_t left = ((const SourceFrame *)a)->source;
    int64_t right = ((const SourceFrame *)b)->source;
    return left < right ? -1 : left > right;
}

/* Frames with several titles can be one sprite's, each named after its tag. They are not if they
 * are numbered title by title, if the tags start again, or if their canvases differ. */
static bool holds_several_sprites(const Matcher *matcher, const SourceTag *tags, size_t count) {
    const Frame *frames = matcher->sheet->frames;
    bool is_shown = matcher->by_number && !matcher->is_split;
    for (size_t i = 1; i < count; i++) {
        is_shown |= starts_another_sprite(&tags[i], &tags[i - 1]);
    }
    for (size_t i = 1; i < matcher->sheet->frame_count; i++) {
        is_shown |=
            frames[i].extent.w != frames->extent.w || frames[i].extent.h != frames->extent.h;
    }
    return is_shown && matcher->title_count > 1;
}

SourceFrame *sheet_source_frames(Sheet *sheet, const SourceTag *tags, size_t count) {
    Matcher matcher;
    matcher_open(&matcher, sheet, tags, count);
    SourceFrame *frames = allocate(sheet->frame_count, sizeof *frames);
    for (size_t place = 0; place < sheet->frame_count; place++) {
        int32_t frame = matcher.all.frames[place];
        int64_t number = matcher.all.numbers[place] - matcher.base;
        frames[place] = (SourceFrame){matcher.by_number ? number : frame, (size_t)frame};
    }
    for (size_t i = 0; i < count; i++) {
        TableEntry *entry = table_find(&matcher.by_tag, tags[i].name, strlen(tags[i].name));
        for (const Link *link = entry->value; link; link = link->next) {
            const Series *series = link->series;
            for (int32_t step = 0; step < series->count && is_whole_tag(&matcher, series, &tags[i]);
                 step++) {
                frames[series->first + step].source = (int64_t)tags[i].from + step;
            }
        }
        entry->value = NULL; /* a name that comes again has the same frames */
    }
    if (holds_several_sprites(&matcher, tags, count)) {
        sheet_note(sheet, "it holds several sprites and does not say whose each slice is, so all "
                          "have them; export one sprite a sheet");
    }
    qsort(frames, sheet->frame_count, sizeof *frames, compare_sources);
    matcher_close(&matcher);
    return frames;
}
