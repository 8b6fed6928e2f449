#include "assets/formats/aseprite/reader.h"

#include "assets/formats/aseprite/arrange.h"
#include "assets/formats/aseprite/paint.h"
#include "assets/formats/aseprite/parse.h"
#include "assets/formats/aseprite/tilesets.h"
#include "support/allocate.h"
#include "support/text.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

static void add_frames(const AseDocument *document, Source *source) {
    hmk_rect canvas = {0, 0, document->width, document->height};
    char *stem = path_stem(source->path);
    for (size_t i = 0; i < document->frame_count; i++) {
        Frame frame = frame_of_compositor(&document->compositor, i, canvas);
        frame.duration_ms = document->frames[i].duration_ms;
        sheet_add_frame(&source->sheet, frame, document->frame_count == 1 ? stem : NULL);
    }
    free(stem);
}

static void add_tag(SourceTag tag, Sheet *sheet) {
    int32_t last = (int32_t)sheet->frame_count - 1;
    if (tag.to > last || tag.from > tag.to) {
        sheet_note(sheet, "tag \"%.60s\" runs from frame %d to %d, but the frames are 0 to %d",
                   tag.name, tag.from, tag.to, last);
    }
    last = SDL_min(tag.to, last);
    if (tag.from <= last) {
        sheet_add_tag(sheet, tag_of_run(&tag, tag.from, last));
    }
}

static void add_slices(const AseDocument *document, Sheet *sheet) {
    SourceFrame *frames = allocate(sheet->frame_count, sizeof *frames);
    for (size_t i = 0; i < sheet->frame_count; i++) {
        frames[i] = (SourceFrame){(int64_t)i, i};
    }
    bool has_room = true;
    for (size_t i = 0; i < document->slice_count && has_room; i++) {
        has_room = sheet_add_slice(sheet, frames, document->slices[i]);
    }
    free(frames);
}

static bool is_hitbox_group(const Layer *layer) {
    return layer->kind == LAYER_GROUP && text_equal_ignoring_case(layer->name, "hitboxes");
}

static bool is_hitbox_name(const char *name) {
    char lower[MAX_LAYER_NAME + 1];
    SDL_strlcpy(lower, name, sizeof lower);
    SDL_strlwr(lower);
    return text_equal(lower, "attack") || text_equal(lower, "hurt") || strstr(lower, "hitbox") ||
           strstr(lower, "hurtbox");
}

/* Any layer can be asked for as a hitbox. These are listed and exported without being asked. */
static void declare_hitbox_layers(const LayerList *list, Sheet *sheet) {
    for (size_t i = 0; i < list->count; i++) {
        const Layer *layer = &list->layers[i];
        bool is_member = layer->parent != NO_LAYER && is_hitbox_group(&list->layers[layer->parent]);
        if (layer->kind != LAYER_IMAGE && *layer->name && !is_hitbox_group(layer) &&
            (is_member || is_hitbox_name(layer->name))) {
            sheet_hitboxes_declare(&sheet->hitboxes, layer->name, NO_COLOR);
        }
    }
}

/* Aseprite leaves them behind when a tileset is shortened, and draws nothing for them. */
static void note_lost_tiles(const AseDocument *document, const AseImage *cells, Sheet *sheet) {
    const AseLayer *layer = cells->tileset ? NULL : document->layers[cells->layer];
    size_t count = layer && layer->tileset ? (size_t)cells->width * (size_t)cells->height : 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t tile = ase_tile_of(cells, layer->tileset, ase_cell(cells, i));
        if (tile != ASE_NO_TILE && tile >= (uint32_t)layer->tileset->count) {
            sheet_note(sheet,
                       "layer \"%.60s\" uses tile %u, which is out of its tileset's range and is "
                       "left empty",
                       ase_listed(document, layer)->name, tile);
            return;
        }
    }
}

static void fill_sheet(const AseDocument *document, Source *source) {
    Sheet *sheet = &source->sheet;
    add_frames(document, source);
    for (size_t i = 0; i < document->tag_count; i++) {
        add_tag(document->tags[i], sheet);
    }
    add_slices(document, sheet);
    declare_hitbox_layers(&document->compositor.layers, sheet);
    for (size_t i = 0; i < document->image_count; i++) {
        note_lost_tiles(document, &document->images[i], sheet);
    }
    hmk_vec ratio = document->pixel_ratio;
    if (ratio.x != ratio.y && ratio.x > 0 && ratio.y > 0) {
        sheet_note(sheet, "its pixels are %d:%d, and are taken as square unless scaled by %d,%d",
                   ratio.x, ratio.y, ratio.x, ratio.y);
    }
}

static bool check_choice(const Compositor *compositor, LayerChoice *choice, Failure *failure) {
    for (size_t i = 0; i < compositor->layers.count; i++) {
        const Layer *layer = &compositor->layers.layers[i];
        if (choice->drawn[i] && layer->kind == LAYER_IMAGE) {
            return FAIL(failure, NULL,
                        "layer \"%s\" is a reference layer, which hitmask does not draw; convert "
                        "it to a plain layer",
                        layer->name);
        }
    }
    return true;
}

static bool read_aseprite(const Load *load, const Buffer *file) {
    Source *source = load->source;
    AseDocument *document = allocate(1, sizeof *document);
    document->compositor = (Compositor){
        .paint = ase_paint, .prepare = check_choice, .bounds = ase_bounds, .destroy = ase_destroy};
    source->compositor = &document->compositor;
    Table others = {0};
    bool fine =
        ase_parse(file, document, load->failure) && ase_find_tilesets(load, document, &others) &&
        ase_arrange(document, load->failure) && ase_unpack(document, load->progress, load->failure);
    ase_close_files(&others);
    if (fine) {
        fill_sheet(document, source);
    } else {
        failure_name_file(load->failure, source->path);
    }
    return fine;
}

bool ase_load_picture(const char *path, Progress progress, Watch *watch, Picture *out,
                      Failure *failure) {
    Load load = {source_create(path), watch, progress, failure};
    Buffer file = {0};
    bool done = input_read(path, &file, failure) && read_aseprite(&load, &file);
    if (done) {
        const Frame *first = load.source->sheet.frames;
        done = picture_create(first->extent.w, first->extent.h, path, out, failure);
        if (done) {
            frame_paint(first, first->extent, out->rgba);
        }
    }
    buffer_free(&file);
    source_destroy(load.source);
    return done;
}

static bool recognises(const void *bytes, size_t size) {
    return file_kind(bytes, size) == KIND_ASEPRITE;
}

const Reader aseprite_reader = {
    {"aseprite", "ase"}, recognises, PURPOSE_ASEPRITE, NULL, read_aseprite};
