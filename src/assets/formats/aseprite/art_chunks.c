/* The chunks of layers, cels and tilesets. */
#include "assets/formats/aseprite/chunks.h"

#include "support/allocate.h"

#include <stdlib.h>

#define FLAG_VISIBLE 1
#define FLAG_BACKGROUND 8
#define FLAG_REFERENCE 64

#define TILES_ARE_LINKED 1
#define TILES_ARE_HERE 2
#define TILE_ZERO_IS_EMPTY 4

enum {
    CEL_RAW,
    CEL_LINKED,
    CEL_COMPRESSED,
    CEL_TILEMAP
};

/* The latest layer, or the group round it, that is one level further out. NULL if there is none. */
static AseLayer *group_at_depth(const AseDocument *document, int32_t depth) {
    size_t count = document->compositor.layers.count;
    const AseLayer *layer = count > 0 ? document->layers[count - 1] : NULL;
    while (layer && layer->depth >= depth) {
        layer = layer->group;
    }
    bool fits =
        layer && layer->depth == depth - 1 && ase_listed(document, layer)->kind == LAYER_GROUP;
    return fits ? document->layers[layer->index] : NULL;
}

static bool add_layer(AseParser *parser, AseLayer layer, const char *name, uint16_t flags,
                      uint16_t type) {
    static const LayerKind kinds[] = {LAYER_PIXELS, LAYER_GROUP, LAYER_TILES};
    AseDocument *document = parser->document;
    LayerList *list = &document->compositor.layers;
    if (type >= sizeof kinds / sizeof *kinds) {
        return FAIL(parser->failure, NULL,
                    "layer \"%.200s\" is of type %d, which hitmask does not draw; flatten it", name,
                    type);
    }
    if (layer.depth > ASE_MAX_GROUP_DEPTH) {
        return FAIL(parser->failure, NULL,
                    "layer \"%.200s\" is past the limit of %d groups in one another; merge some",
                    name, ASE_MAX_GROUP_DEPTH);
    }
    AseLayer *group = group_at_depth(document, layer.depth);
    if (!group && layer.depth > 0) {
        return FAIL(parser->failure, NULL,
                    "layer \"%.200s\" is at level %d, but follows no group; save it again", name,
                    layer.depth);
    }
    bool is_reference = kinds[type] != LAYER_GROUP && (flags & FLAG_REFERENCE);
    if (!layer_list_add(list, name, group ? group->index : NO_LAYER,
                        is_reference ? LAYER_IMAGE : kinds[type],
                        !is_reference && (flags & FLAG_VISIBLE), parser->failure)) {
        return false;
    }
    layer.group = group;
    layer.index = layer.place = (int32_t)list->count - 1;
    if (document->composes_groups) {
        layer.place = group ? group->member_count++ : parser->top_layer_count++;
    }
    bool is_background = kinds[type] != LAYER_GROUP && (flags & FLAG_BACKGROUND);
    list->layers[layer.index].is_background = is_background;
    bool has_opacity = kinds[type] == LAYER_GROUP ? document->composes_groups
                                                  : document->has_layer_opacity && !is_background;
    layer.opacity = has_opacity ? layer.opacity : 255;
    int outer_opacity = group ? list->layers[group->index].opacity : 255;
    list->layers[layer.index].opacity = (uint8_t)((layer.opacity * outer_opacity + 127) / 255);
    document->layers[layer.index] = allocate(1, sizeof layer);
    *document->layers[layer.index] = layer;
    return true;
}

bool ase_read_layer(AseParser *parser, Cursor *chunk) {
    uint16_t flags = take_word(chunk);
    uint16_t type = take_word(chunk);
    AseLayer layer = {.depth = take_word(chunk)};
    take_part(chunk, 6); /* an unused size, and the blend mode, which leaves alpha alone */
    layer.opacity = take_byte(chunk);
    take_part(chunk, 3);
    char *name = take_name(chunk);
    layer.tileset_id = type == 2 ? take_dword(chunk) : 0;
    bool fine = add_layer(parser, layer, name, flags, type);
    free(name);
    return fine;
}

static bool read_cell_bits(Cursor *chunk, AseImage *image, Failure *failure) {
    uint16_t bits = take_word(chunk);
    image->item_size = bits / 8;
    image->id_mask = take_dword(chunk);
    image->flip_x = take_dword(chunk);
    image->flip_y = take_dword(chunk);
    image->swap = take_dword(chunk);
    take_part(chunk, 10);
    return bits == 8 || bits == 16 || bits == 32 ||
           FAIL(failure, NULL, "it has %d bits for each tile, which hitmask does not draw", bits);
}

static bool read_cel_image(AseParser *parser, Cursor *chunk, uint16_t type, AseCel *cel) {
    AseDocument *document = parser->document;
    if (type > CEL_TILEMAP) {
        return FAIL(parser->failure, NULL,
                    "it is of type %d, which hitmask does not draw; flatten the layer", type);
    }
    if ((type == CEL_TILEMAP) != (ase_listed(document, cel->layer)->kind == LAYER_TILES)) {
        return FAIL(parser->failure, NULL, "it holds %s, and the layer does not; save it again",
                    type == CEL_TILEMAP ? "tiles" : "pixels");
    }
    AseImage image = {.item_size = document->colors->mode,
                      .is_compressed = type != CEL_RAW,
                      .frame = parser->frame,
                      .layer = cel->layer->index};
    image.width = take_word(chunk);
    image.height = take_word(chunk);
    if (type == CEL_TILEMAP && !read_cell_bits(chunk, &image, parser->failure)) {
        return false;
    }
    image.stored = *chunk;
    return ase_add_image(document, image, &cel->image, parser->failure);
}

bool ase_read_cel(AseParser *parser, Cursor *chunk) {
    AseDocument *document = parser->document;
    uint16_t index = take_word(chunk);
    if (index >= document->compositor.layers.count) {
        return FAIL(parser->failure, NULL, "it is for layer %d, which is not there; save it again",
                    index);
    }
    AseCel cel = {.layer = document->layers[index], .image = ASE_NO_IMAGE};
    LayerKind kind = ase_listed(document, cel.layer)->kind;
    if (kind == LAYER_IMAGE) {
        return true;
    }
    if (kind == LAYER_GROUP) {
        return FAIL(parser->failure, NULL, "a group cannot have a cel; save it again");
    }
    if (document->cel_count == ASE_MAX_CELS) {
        return ase_refuse_count(ASE_MAX_CELS, "cels", parser->failure);
    }
    cel.at.x = take_short(chunk);
    cel.at.y = take_short(chunk);
    cel.opacity = take_byte(chunk);
    uint16_t type = take_word(chunk);
    cel.z_index = take_short(chunk);
    take_part(chunk, 5);
    if (type == CEL_LINKED) {
        cel.link = take_word(chunk);
    } else if (!read_cel_image(parser, chunk, type, &cel)) {
        return false;
    }
    APPEND(document->cels, document->cel_count, document->cel_capacity, cel);
    document->frames[parser->frame].cel_count++;
    return true;
}

static bool read_tiles(AseParser *parser, Cursor *chunk, uint32_t count, AseTileset *tileset) {
    if (tileset->width == 0 || tileset->height == 0) {
        return FAIL(parser->failure, NULL, "its tiles are %d x %d; save it again", tileset->width,
                    tileset->height);
    }
    if ((int64_t)count * tileset->height > HMK_MAX_PIXELS) {
        return ase_refuse_count(HMK_MAX_PIXELS, "pixels in its tiles", parser->failure);
    }
    tileset->count = (int32_t)count;
    AseImage image = {.width = tileset->width,
                      .height = tileset->count * tileset->height,
                      .item_size = parser->document->colors->mode,
                      .stored = take_part(chunk, take_dword(chunk)),
                      .is_compressed = true,
                      .tileset = tileset};
    return ase_add_image(parser->document, image, &tileset->image, parser->failure);
}

bool ase_read_tileset(AseParser *parser, Cursor *chunk) {
    Table *tilesets = &parser->document->tilesets;
    uint32_t id = take_dword(chunk);
    if (ase_tileset(parser->document, id)) {
        return FAIL(parser->failure, NULL, "two tilesets have the id %u; save it again", id);
    }
    if (tilesets->count == ASE_MAX_TILESETS) {
        return ase_refuse_count(ASE_MAX_TILESETS, "tilesets", parser->failure);
    }
    AseTileset *tileset = allocate(1, sizeof *tileset);
    table_put(tilesets, &id, sizeof id)->value = tileset;
    uint32_t flags = take_dword(chunk);
    uint32_t count = take_dword(chunk);
    tileset->has_empty_zero = flags & TILE_ZERO_IS_EMPTY;
    tileset->image = ASE_NO_IMAGE;
    tileset->width = take_word(chunk);
    tileset->height = take_word(chunk);
    take_part(chunk, 16);
    tileset->name = take_name(chunk);
    if (flags & TILES_ARE_LINKED) {
        tileset->file = take_dword(chunk);
        tileset->id_in_file = take_dword(chunk);
    }
    bool fine = flags & TILES_ARE_HERE
                    ? read_tiles(parser, chunk, count, tileset)
                    : (flags & TILES_ARE_LINKED) ||
                          FAIL(parser->failure, NULL, "its tiles are nowhere; save it again");
    if (!fine) {
        failure_explain(parser->failure, NULL, "tileset \"%.200s\"", tileset->name);
    }
    return fine;
}

bool ase_read_file_names(AseParser *parser, Cursor *chunk) {
    Table *names = &parser->document->file_names;
    uint32_t count = take_dword(chunk);
    take_part(chunk, 8);
    for (uint32_t i = 0; i < count && !chunk->is_short; i++) {
        if (names->count == ASE_MAX_TILESETS) {
            return ase_refuse_count(ASE_MAX_TILESETS, "external files", parser->failure);
        }
        uint32_t id = take_dword(chunk);
        take_part(chunk, 8); /* its type, which early files leave at 0 */
        TableEntry *entry = table_put(names, &id, sizeof id);
        free(entry->value);
        entry->value = take_name(chunk);
    }
    return true;
}
