#include "assets/formats/aseprite/arrange.h"

#include "support/allocate.h"

#include <SDL_stdinc.h>
#include <stdlib.h>

static int by_layer(const void *a, const void *b) {
    return ((const AseCel *)a)->layer->index - ((const AseCel *)b)->layer->index;
}

static int compare_places(int32_t place_a, int32_t z_a, int32_t place_b, int32_t z_b) {
    int32_t difference = (place_a + z_a) - (place_b + z_b);
    return difference != 0 ? difference : z_a - z_b;
}

static int by_place(const void *left, const void *right) {
    const AseCel *a = left;
    const AseCel *b = right;
    return compare_places(a->layer->place, a->z_index, b->layer->place, b->z_index);
}

/* A z-index then moves a cel only among the members of its own group. */
static int by_place_in_groups(const void *left, const void *right) {
    const AseCel *a = left;
    const AseCel *b = right;
    const AseLayer *over_a = a->layer;
    const AseLayer *over_b = b->layer;
    while (over_a->group != over_b->group) {
        if (over_a->depth >= over_b->depth) {
            over_a = over_a->group;
        } else {
            over_b = over_b->group;
        }
    }
    return compare_places(over_a->place, over_a == a->layer ? a->z_index : 0, over_b->place,
                          over_b == b->layer ? b->z_index : 0);
}

static void sort_frames(AseDocument *document, int (*compare)(const void *, const void *)) {
    for (size_t i = 0; i < document->frame_count; i++) {
        const AseFrame *frame = &document->frames[i];
        if (frame->cel_count > 1) {
            qsort(document->cels + frame->first_cel, frame->cel_count, sizeof(AseCel), compare);
        }
    }
}

static bool follow_link(const AseDocument *document, AseCel *cel, Failure *failure) {
    const AseCel *linked = NULL;
    if ((size_t)cel->link < document->frame_count) {
        const AseFrame *frame = &document->frames[cel->link];
        linked = bsearch(cel, document->cels + frame->first_cel, frame->cel_count, sizeof *cel,
                         by_layer);
    }
    cel->image = linked ? linked->image : ASE_NO_IMAGE;
    return cel->image != ASE_NO_IMAGE ||
           FAIL(failure, NULL,
                "it is linked to frame %d, which has no pixels for it; save it again", cel->link);
}

static hmk_rect seen_part(const AseDocument *document, const AseCel *cel) {
    const AseImage *image = &document->images[cel->image];
    const AseTileset *tileset = cel->layer->tileset;
    int64_t right = cel->at.x + (int64_t)image->width * (tileset ? tileset->width : 1);
    int64_t bottom = cel->at.y + (int64_t)image->height * (tileset ? tileset->height : 1);
    hmk_rect seen = {SDL_max(cel->at.x, 0), SDL_max(cel->at.y, 0), 0, 0};
    seen.w = (int32_t)SDL_min(right, document->width) - seen.x;
    seen.h = (int32_t)SDL_min(bottom, document->height) - seen.y;
    return seen.w > 0 && seen.h > 0 ? seen : (hmk_rect){0, 0, 0, 0};
}

/* The cels are in the order of their layers. */
static bool place_cels(AseDocument *document, int32_t index, Failure *failure) {
    const AseFrame *frame = &document->frames[index];
    for (size_t i = 0; i < frame->cel_count; i++) {
        AseCel *cel = &document->cels[frame->first_cel + i];
        if (i > 0 && cel[-1].layer == cel->layer) {
            failure_set(failure, NULL, "there are two of it; save it again");
            return ase_blame_cel(document, index, cel->layer->index, failure);
        }
        if (cel->image == ASE_NO_IMAGE && !follow_link(document, cel, failure)) {
            return ase_blame_cel(document, index, cel->layer->index, failure);
        }
        cel->seen = seen_part(document, cel);
    }
    return true;
}

/* A composed group costs the whole canvas on each frame where it has a cel. */
static int64_t drawn_pixels(const AseDocument *document) {
    int64_t pixels = 0;
    size_t *counted_until = allocate(MAX_LAYERS, sizeof *counted_until);
    for (size_t i = 0; i < document->frame_count; i++) {
        const AseFrame *frame = &document->frames[i];
        for (size_t at = frame->first_cel; at < frame->first_cel + frame->cel_count; at++) {
            const AseCel *cel = &document->cels[at];
            pixels += (int64_t)cel->seen.w * cel->seen.h;
            const AseLayer *group = document->composes_groups ? cel->layer->group : NULL;
            for (; group && counted_until[group->index] <= i; group = group->group) {
                counted_until[group->index] = i + 1;
                pixels += (int64_t)document->width * document->height;
            }
        }
    }
    free(counted_until);
    return pixels;
}

bool ase_arrange(AseDocument *document, Failure *failure) {
    sort_frames(document, by_layer);
    for (size_t i = 0; i < document->frame_count; i++) {
        if (!place_cels(document, (int32_t)i, failure)) {
            return false;
        }
    }
    if (drawn_pixels(document) > ASE_MAX_DRAWN_PIXELS) {
        return ase_refuse_count(ASE_MAX_DRAWN_PIXELS, "pixels in all layers of all frames",
                                failure);
    }
    sort_frames(document, document->composes_groups ? by_place_in_groups : by_place);
    return true;
}
