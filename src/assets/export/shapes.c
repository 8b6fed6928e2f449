#include "assets/export/shapes.h"

#include "support/allocate.h"

#include <stdlib.h>
#include <string.h>

/* `next_hitbox` goes through the pack's hitboxes, which are in the order of the frames. */
static CutFrame list_masks(const hmk_pack *pack, size_t index, size_t *next_hitbox) {
    size_t first = *next_hitbox;
    while (hmk_pack_hitbox_at(pack, *next_hitbox) &&
           hmk_pack_hitbox_at(pack, *next_hitbox)->frame == index) {
        ++*next_hitbox;
    }
    CutFrame frame = {.count = 1 + *next_hitbox - first};
    frame.masks = allocate(frame.count, sizeof *frame.masks);
    const hmk_frame *own = hmk_pack_frame(pack, index);
    frame.masks[0] = (CutMask){.name = own->name, .mask = own->mask};
    for (size_t i = 1; i < frame.count; i++) {
        const hmk_hitbox *hitbox = hmk_pack_hitbox_at(pack, first + i - 1);
        frame.masks[i] = (CutMask){.name = hitbox->name, .mask = hitbox->mask};
    }
    return frame;
}

static bool has_memory(hmk_status status, Failure *failure) {
    if (status != HMK_OK) {
        failure_no_memory(failure, NULL);
    }
    return status == HMK_OK;
}

static bool cut_frame(const Shapes *shapes, CutFrame frame, Failure *failure) {
    hmk_status status = HMK_OK;
    for (size_t i = 0; i < frame.count && status == HMK_OK; i++) {
        ConvexPieces *pieces = &frame.masks[i].pieces;
        status = hmk_mask_polygons(frame.masks[i].mask, shapes->tolerance,
                                   (size_t)shapes->max_points, &pieces->items, &pieces->count);
    }
    return has_memory(status, failure);
}

bool shapes_cut(PackDraft *draft, const ExportOptions *options, Shapes *out, Failure *failure) {
    *out = (Shapes){.draft = draft,
                    .frames = allocate(draft->frame_count, sizeof *out->frames),
                    .tolerance = options->tolerance,
                    .max_points = options->max_points ? options->max_points : DEFAULT_MAX_POINTS};
    uint8_t *bytes = NULL;
    size_t size = 0;
    bool fine = pack_draft_encode(draft, 0, &bytes, &size, failure) &&
                has_memory(hmk_pack_from_memory(bytes, size, &(hmk_mask_options){.y_down = true},
                                                &out->pack),
                           failure);
    hmk_free(bytes);
    for (size_t i = 0, next_hitbox = 0; i < draft->frame_count && fine; i++) {
        out->frames[i] = list_masks(out->pack, i, &next_hitbox);
        fine = progress_report(draft->progress, "Cutting into pieces", (int64_t)i,
                               (int64_t)draft->frame_count, failure) &&
               cut_frame(out, out->frames[i], failure);
    }
    return fine;
}

void shapes_free(Shapes *shapes) {
    for (size_t i = 0; shapes->frames && i < shapes->draft->frame_count; i++) {
        for (size_t j = 0; j < shapes->frames[i].count; j++) {
            hmk_free(shapes->frames[i].masks[j].pieces.items);
        }
        free(shapes->frames[i].masks);
    }
    free(shapes->frames);
    hmk_pack_destroy(shapes->pack);
    *shapes = (Shapes){0};
}

/* The suffix is the count of names so far, which spares a search for the lowest free number. */
const char *scope_name(NameScope *scope, const char *wanted, const char *barred) {
    char *name = allocate_text(*wanted ? wanted : "_");
    for (char *at = name; (at = strpbrk(at, barred)); at++) {
        *at = '_';
    }
    while (table_find(&scope->taken, name, strlen(name) + 1)) {
        char *numbered = allocate_format("%s_%zu", name, scope->taken.count);
        free(name);
        name = numbered;
    }
    if (strcmp(name, wanted) != 0) {
        char *change = allocate_format("\"%s\" as \"%s\"", wanted, name);
        name_list_add(scope->renamed, change);
        free(change);
    }
    const char *kept = (const char *)table_put(&scope->taken, name, strlen(name) + 1)->key;
    free(name);
    return kept;
}
