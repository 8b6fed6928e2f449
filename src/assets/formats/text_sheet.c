#include "assets/formats/text_sheet.h"

#include "assets/image/picture.h"
#include "support/allocate.h"
#include "support/os/absolute_path.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static char *beside(const char *sheet, const char *name, const char *extension) {
    char *file = allocate_format("%s%s", name, extension);
    char *path = path_resolve(sheet, file);
    free(file);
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
    if (!reference || source->sheet.pages.count == 1) {
        guesses[count++] = beside(source->path, stem, ".png");
        guesses[count++] = beside(source->path, stem, ".PNG");
    }
    size_t found = 0;
    while (found < count && !watch_add(watch, guesses[found])) {
        found++;
    }
    char *path = allocate_text(guesses[found < count ? found : 0]);
    if (reference && found > 0 && found < count) {
        sheet_note(&source->sheet, "its image %.120s is missing, so %.120s is used", reference,
                   path_name(path));
    }
    while (count > 0) {
        free(guesses[--count]);
    }
    free(stem);
    return path;
}

static const Picture *load_page(const Load *load, const char *reference) {
    Source *source = load->source;
    char *path = find_page(source, reference && *reference ? reference : NULL, load->watch);
    Picture *picture = source_page(source, path);
    if (!picture->rgba && !picture_load(path, load->progress, picture, load->failure)) {
        failure_explain(load->failure, source->path, "its image");
        picture = NULL;
    } else if (picture->remark) {
        sheet_note(&source->sheet, "%.100s: %s", path_name(path), picture->remark);
    }
    free(path);
    return picture;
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

static bool attach_pages(const Load *load) {
    const Sheet *sheet = &load->source->sheet;
    bool fine = true;
    for (size_t i = 0; i < sheet->frame_count && fine; i++) {
        Frame *frame = &sheet->frames[i];
        frame->picture = i > 0 && frame[-1].page == frame->page
                             ? frame[-1].picture
                             : load_page(load, sheet->pages.paths[frame->page]);
        fine = frame->picture && check_inside(frame, load->source->path, load->failure);
    }
    return fine;
}

bool text_sheet_read(const Load *load, const Buffer *file, SheetParser parse) {
    Source *source = load->source;
    TextFile text;
    bool parsed =
        text_file_open(file->bytes, file->size, NULL, &text, load->failure) && parse(load, &text);
    buffer_free(&text.converted);
    if (!parsed) {
        failure_name_file(load->failure, source->path);
        return false;
    }
    if (source->sheet.frame_count == 0) {
        return FAIL(
            load->failure, source->path,
            "the sheet has no frames; export it as a JSON hash or array, or as Starling XML");
    }
    return attach_pages(load);
}

int32_t whole_pixels(double length, Sheet *sheet) {
    if (length != floor(length)) {
        sheet_note(sheet, "it places frames at fractions of a pixel, such as %g, which are rounded",
                   length);
    }
    return (int32_t)lround(length);
}

void note_polygons(Sheet *sheet) {
    sheet_note(sheet, "it is packed as polygons, so a frame's mask may hold parts of its "
                      "neighbours; pack it as rectangles");
}
