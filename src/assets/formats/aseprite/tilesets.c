#include "assets/formats/aseprite/tilesets.h"

#include "assets/formats/aseprite/parse.h"
#include "support/allocate.h"
#include "support/os/absolute_path.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Buffer bytes;
    AseDocument *document;
} LinkedFile;

static void close_file(void *record) {
    LinkedFile *file = record;
    layer_list_free(&file->document->compositor.layers);
    ase_destroy(&file->document->compositor);
    buffer_free(&file->bytes);
    free(file);
}

void ase_close_files(Table *files) {
    table_free_with(files, close_file);
}

static const AseDocument *open_file(const Load *load, const char *path, Table *files) {
    const TableEntry *entry = table_find(files, path, strlen(path));
    if (entry) {
        return ((const LinkedFile *)entry->value)->document;
    }
    if (files->count == ASE_MAX_LINKED_FILES) {
        ase_refuse_count(ASE_MAX_LINKED_FILES, "files of tilesets", load->failure);
        return NULL;
    }
    LinkedFile *file = allocate(1, sizeof *file);
    file->document = allocate(1, sizeof(AseDocument));
    table_put(files, path, strlen(path))->value = file;
    watch_add(load->watch, path);
    path_list_add(&load->source->pages, path);
    if (!input_read(path, &file->bytes, load->failure)) {
        return NULL;
    }
    if (file_kind(file->bytes.bytes, file->bytes.size) != KIND_ASEPRITE) {
        failure_set(load->failure, path, "not an Aseprite file; link the tileset again");
        return NULL;
    }
    if (!ase_parse(&file->bytes, file->document, load->failure)) {
        failure_name_file(load->failure, path);
        return NULL;
    }
    return file->document;
}

static bool borrow_tiles(AseDocument *document, AseTileset *tileset, const AseDocument *other,
                         const char *path, Failure *failure) {
    const AseTileset *found = ase_tileset(other, tileset->id_in_file);
    if (!found || found->image == ASE_NO_IMAGE) {
        return FAIL(failure, path, "it does not hold tileset %u; link the tileset again",
                    tileset->id_in_file);
    }
    tileset->count = found->count;
    tileset->width = found->width;
    tileset->height = found->height;
    tileset->colors = allocate(1, sizeof(AseColors));
    *tileset->colors = *other->colors;
    AseImage image = other->images[found->image];
    image.tileset = tileset;
    return ase_add_image(document, image, &tileset->image, failure);
}

static bool fetch_tiles(const Load *load, AseDocument *document, AseTileset *tileset,
                        Table *files) {
    const TableEntry *name = table_find(&document->file_names, &tileset->file, sizeof(uint32_t));
    if (!name) {
        return FAIL(load->failure, NULL, "its file has no name; link the tileset again");
    }
    char *path = path_resolve(load->source->path, name->value);
    const AseDocument *other = open_file(load, path, files);
    bool fine = other && borrow_tiles(document, tileset, other, path, load->failure);
    free(path);
    return fine;
}

bool ase_find_tilesets(const Load *load, AseDocument *document, Table *files) {
    for (size_t i = 0; i < document->compositor.layers.count; i++) {
        AseLayer *layer = document->layers[i];
        const Layer *listed = ase_listed(document, layer);
        if (listed->kind != LAYER_TILES) {
            continue;
        }
        layer->tileset = ase_tileset(document, layer->tileset_id);
        if (!layer->tileset) {
            return FAIL(load->failure, NULL,
                        "layer \"%s\": its tileset, %u, is missing; save it again", listed->name,
                        layer->tileset_id);
        }
        if (layer->tileset->image == ASE_NO_IMAGE &&
            !fetch_tiles(load, document, layer->tileset, files)) {
            failure_explain(load->failure, NULL, "layer \"%s\": its external tileset \"%.200s\"",
                            listed->name, layer->tileset->name);
            return false;
        }
    }
    return true;
}

uint32_t ase_cell(const AseImage *cells, size_t index) {
    const uint8_t *bytes = cells->items + index * cells->item_size;
    uint32_t cell = 0;
    for (size_t i = 0; i < cells->item_size; i++) {
        cell |= (uint32_t)bytes[i] << (8 * i);
    }
    return cell;
}

uint32_t ase_tile_of(const AseImage *cells, const AseTileset *tileset, uint32_t cell) {
    uint32_t lowest_bit = cells->id_mask & (~cells->id_mask + 1);
    uint32_t tile = lowest_bit > 1 ? (cell & cells->id_mask) / lowest_bit : cell & cells->id_mask;
    bool is_empty = tileset->has_empty_zero ? tile == 0 : cell == UINT32_MAX;
    return is_empty ? ASE_NO_TILE : tile;
}
