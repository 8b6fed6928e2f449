#include "assets/formats/source.h"

#include "assets/image/input_file.h"
#include "support/allocate.h"
#include "support/os/absolute_path.h"
#include "support/path.h"
#include "support/table.h"

#include <stdlib.h>
#include <string.h>

/* Returns whether the file is there. */
static bool watch_add(Watch *watch, const char *path) {
    watch->files =
        allocate_room(watch->files, &watch->capacity, watch->count + 1, sizeof(WatchedFile));
    FileStamp stamp = input_stamp(path);
    watch->files[watch->count++] = (WatchedFile){allocate_text(path), stamp};
    return stamp.kind != ENTRY_MISSING;
}

bool watch_has_changed(const Watch *watch) {
    for (size_t i = 0; i < watch->count; i++) {
        FileStamp then = watch->files[i].stamp;
        FileStamp now = input_stamp(watch->files[i].path);
        bool rewritten = now.size != then.size || now.modified_ns != then.modified_ns ||
                         now.identity != then.identity;
        if (now.kind != then.kind || (now.kind == ENTRY_FILE && rewritten)) {
            return true;
        }
    }
    return false;
}

void watch_free(Watch *watch) {
    for (size_t i = 0; i < watch->count; i++) {
        free(watch->files[i].path);
    }
    free(watch->files);
    *watch = (Watch){0};
}

static Picture *add_page(Source *source, const char *path) {
    source->pages = allocate_room(source->pages, &source->page_capacity, source->page_count + 1,
                                  sizeof(Page *));
    Page *page = allocate(1, sizeof *page);
    page->path = allocate_text(path);
    source->pages[source->page_count++] = page;
    return &page->picture;
}

static bool load_image(Source *source, const Buffer *file, Failure *failure) {
    Picture *picture = add_page(source, source->path);
    if (!picture_decode(file->bytes, file->size, source->path, source->progress, picture,
                        failure)) {
        return false;
    }
    char *name = path_stem(source->path);
    sheet_add_frame(&source->sheet,
                    frame_of_cell(picture, (hmk_vec){0, 0}, picture->width, picture->height), name);
    free(name);
    if (picture->animated) {
        sheet_note(&source->sheet, allocate_text("it is animated, and only its default image is "
                                                 "read; export a sprite sheet for every frame"));
    }
    source->is_image = true;
    return true;
}

static bool load_pack(Source *source, const Buffer *file, Failure *failure) {
    switch (hmk_pack_from_memory(file->bytes, file->size, NULL, &source->pack)) {
    case HMK_OK:
        break;
    case HMK_ERROR_MEMORY:
        failure_no_memory(failure, source->path);
        return false;
    case HMK_ERROR_VERSION:
        return FAIL(failure, source->path, "a mask file of a newer version; update hitmask");
    case HMK_ERROR_TOO_LARGE:
        return FAIL(failure, source->path,
                    "a mask file past the limit of 65,536 frames, " SIZE_LIMITS "; split it");
    default:
        return FAIL(failure, source->path, "a damaged or truncated mask file; export it again");
    }
    for (size_t i = 0; i < hmk_pack_count(source->pack); i++) {
        const hmk_frame *frame = hmk_pack_frame(source->pack, i);
        sheet_add_frame(&source->sheet,
                        (Frame){.extent = hmk_mask_extent(frame->mask),
                                .art_height = frame->art_height,
                                .duration_ms = frame->duration_ms,
                                .mask = frame->mask},
                        frame->name);
    }
    return true;
}

static char *beside(const char *sheet, const char *name, const char *extension) {
    char *folder = path_folder(sheet);
    char *file = allocate_format("%s%s", name, extension);
    char *path = path_join(folder, file);
    free(file);
    free(folder);
    return path;
}

static const char *last_part(const char *reference) {
    const char *name = path_name(reference);
    const char *backslash = strrchr(name, '\\');
    return backslash ? backslash + 1 : name;
}

/* A sheet's reference is often stale: made on another machine, or before a renaming. If no guess
 * is there, it gives the first, for the message. */
static char *find_page(Source *source, const char *reference, Watch *watch) {
    char *stem = path_stem(source->path);
    char *guesses[4];
    size_t count = 0;
    if (reference) {
        guesses[count++] = path_resolve(source->path, reference);
        guesses[count++] = beside(source->path, last_part(reference), "");
    }
    if (!reference || source->sheet.page_count == 1) {
        guesses[count++] = beside(source->path, stem, ".png");
        guesses[count++] = beside(source->path, stem, ".PNG");
    }
    size_t found = 0;
    while (found < count && !watch_add(watch, guesses[found])) {
        found++;
    }
    char *path = allocate_text(guesses[found < count ? found : 0]);
    if (reference && found > 0 && found < count) {
        sheet_note(&source->sheet, allocate_format("its image %.200s is missing, so %.200s is used",
                                                   reference, path_name(path)));
    }
    while (count > 0) {
        free(guesses[--count]);
    }
    free(stem);
    return path;
}

static const Picture *load_page(Source *source, const char *reference, Table *loaded, Watch *watch,
                                Failure *failure) {
    char *path = find_page(source, reference, watch);
    TableEntry *entry = table_put(loaded, path, strlen(path));
    if (!entry->value) {
        Picture *picture = add_page(source, path);
        entry->value = picture_load(path, source->progress, picture, failure) ? picture : NULL;
    }
    if (!entry->value) {
        failure_explain(failure, source->path, "its image");
    }
    free(path);
    return entry->value;
}

static bool check_inside(const Frame *frame, const char *file, Failure *failure) {
    int32_t width = frame->rotated ? frame->kept.h : frame->kept.w;
    int32_t height = frame->rotated ? frame->kept.w : frame->kept.h;
    return (frame->corner.x + width <= frame->picture->width &&
            frame->corner.y + height <= frame->picture->height) ||
           FAIL(failure, file,
                "frame \"%.200s\" (%d x %d at %d,%d) lies outside its %d x %d image; export the "
                "sheet again",
                frame->name, width, height, frame->corner.x, frame->corner.y, frame->picture->width,
                frame->picture->height);
}

static bool attach_pages(Source *source, Watch *watch, Failure *failure) {
    const Sheet *sheet = &source->sheet;
    Table loaded = {0};
    bool fine = true;
    for (size_t i = 0; i < sheet->frame_count && fine; i++) {
        Frame *frame = &sheet->frames[i];
        frame->picture =
            i > 0 && frame[-1].page == frame->page
                ? frame[-1].picture
                : load_page(source, sheet->pages[frame->page], &loaded, watch, failure);
        fine = frame->picture && check_inside(frame, source->path, failure);
    }
    table_free(&loaded);
    return fine;
}

static bool load_sheet(Source *source, const Buffer *file, FileKind kind, Watch *watch,
                       Failure *failure) {
    TextFile text;
    bool parsed =
        text_file_open(file->bytes, file->size, NULL, &text, failure) &&
        (kind == KIND_JSON ? sheet_from_json : sheet_from_xml)(&text, &source->sheet, failure);
    buffer_free(&text.converted);
    if (!parsed) {
        failure_name_file(failure, source->path);
        return false;
    }
    if (source->sheet.frame_count == 0) {
        return FAIL(failure, source->path, "the sheet has no frames; export it again");
    }
    return attach_pages(source, watch, failure);
}

Source *source_load(const char *path, Progress progress, Watch *watch, Failure *failure) {
    Source *source = allocate(1, sizeof *source);
    source->path = allocate_text(path);
    source->progress = progress;
    watch_add(watch, path);
    Buffer file = {0};
    bool done = input_read(path, &file, failure);
    if (done) {
        FileKind kind = file_kind(file.bytes, file.size);
        done = kind_is_text(kind)  ? load_sheet(source, &file, kind, watch, failure)
               : kind == KIND_PACK ? load_pack(source, &file, failure)
                                   : load_image(source, &file, failure);
    }
    buffer_free(&file);
    if (!done) {
        source_destroy(source);
        return NULL;
    }
    sheet_infer_tags(&source->sheet);
    return source;
}

void source_destroy(Source *source) {
    if (!source) {
        return;
    }
    for (size_t i = 0; i < source->page_count; i++) {
        picture_free(&source->pages[i]->picture);
        free(source->pages[i]->path);
        free(source->pages[i]);
    }
    free(source->pages);
    sheet_free(&source->sheet);
    hmk_pack_destroy(source->pack);
    free(source->path);
    free(source);
}
