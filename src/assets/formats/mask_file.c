/* The .hmk files that export writes. */
#include "assets/formats/readers.h"

#include "support/text.h"

/* After the signature; the lowest byte comes first. */
#define VERSION_AT 8

static void add_sections(const hmk_pack *pack, Sheet *sheet) {
    const hmk_tag *tag = NULL;
    for (size_t i = 0; (tag = hmk_pack_tag_at(pack, i)); i++) {
        int32_t *list = sheet_add_list(sheet, tag->count);
        for (size_t step = 0; step < tag->count; step++) {
            list[step] = (int32_t)tag->frames[step];
        }
        sheet_add_tag(sheet,
                      (Tag){tag->name, (int32_t)tag->count, list, 0, (int32_t)tag->count - 1});
    }
    const hmk_hitbox *hitbox = NULL;
    for (size_t i = 0; (hitbox = hmk_pack_hitbox_at(pack, i)); i++) {
        /* Of two with one name, a game finds only the first. */
        if (hmk_pack_hitbox(pack, hitbox->frame, hitbox->name) == hitbox->mask) {
            HitboxArea area = {hmk_mask_extent(hitbox->mask), hmk_mask_shape(hitbox->mask), NULL};
            sheet_add_hitbox(sheet, hitbox->frame, hitbox->name, NO_COLOR, area);
        }
    }
    for (size_t i = 0; hmk_pack_object_at(pack, i); i++) {
        object_list_add(&sheet->objects, *hmk_pack_object_at(pack, i), NULL);
    }
}

static bool read_pack(const Load *load, const Buffer *file) {
    Source *source = load->source;
    switch (hmk_pack_from_memory(file->bytes, file->size, NULL, &source->pack)) {
    case HMK_OK:
        break;
    case HMK_ERROR_MEMORY:
        failure_no_memory(load->failure, source->path);
        return false;
    case HMK_ERROR_VERSION:
        return FAIL(load->failure, source->path, "a mask file of a newer version; update hitmask");
    case HMK_ERROR_TOO_LARGE:
        return FAIL(load->failure, source->path,
                    "a mask file past the limit of %s frames, %s; split it",
                    number_grouped(HMK_MAX_FRAMES).text, size_limits().text);
    default:
        return FAIL(load->failure, source->path,
                    "a damaged or truncated mask file; export it again");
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
    add_sections(source->pack, &source->sheet);
    source->pack_version = (uint8_t)file->bytes[VERSION_AT];
    return true;
}

static bool recognises(const void *bytes, size_t size) {
    return file_kind(bytes, size) == KIND_PACK;
}

const Reader mask_file_reader = {{"hmk"}, recognises, PURPOSE_MASKS, NULL, read_pack};
