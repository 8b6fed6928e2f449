#include "assets/bake/silhouettes.h"

#include "assets/bake/asset_state.h"
#include "assets/bake/threshold.h"
#include "support/allocate.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS 8 /* for each frame */

/* Its bytes are in one order on every machine, since scenes hold the checksum. */
static Checksum checksum_of_solid_part(const hmk_mask *mask) {
    hmk_rect bounds = hmk_mask_bounds(mask);
    size_t pitch = ((size_t)bounds.w + 63) / 64 * 8;
    uint8_t *bytes = allocate((size_t)bounds.h * pitch, 1);
    uint8_t *at = bytes;
    for (int32_t y = bounds.y; y < bounds.y + bounds.h; y++) {
        for (int32_t x = bounds.x; x < bounds.x + bounds.w; x += 64) {
            uint64_t word = hmk_mask_get_word(mask, (hmk_vec){x, y});
            for (int shift = 0; shift < 64; shift += 8) {
                *at++ = (uint8_t)(word >> shift);
            }
        }
    }
    Checksum checksum = checksum_of(bytes, (size_t)(at - bytes));
    free(bytes);
    return checksum;
}

const char *asset_silhouettes(Asset *asset) {
    if (asset->art->silhouettes || asset_is_map(asset) || asset_is_placeholder(asset)) {
        return asset->art->silhouettes;
    }
    /* Tuning must not change them, but without its key some art has no silhouette. */
    Recipe plain = recipe_default();
    if (!asset->mask_source) {
        plain.key_mode = asset->recipe.key_mode;
        plain.key = asset->recipe.key;
    }
    size_t count = asset->sheet->frame_count;
    char *text = allocate(count * DIGITS + 1, 1);
    bool fine = true;
    for (size_t i = 0; i < count && fine; i++) {
        hmk_mask *mask = NULL;
        fine = threshold_pixels(asset, &plain, &asset->sheet->frames[i], &mask, NULL);
        if (fine) {
            memcpy(text + i * DIGITS, checksum_of_solid_part(mask).text, DIGITS);
        }
        hmk_mask_destroy(mask);
    }
    asset->art->silhouettes = fine ? store_text(asset->store, text) : NULL;
    free(text);
    return asset->art->silhouettes;
}

static const char *silhouette_at(const char *all, int32_t frame) {
    return all + (size_t)frame * DIGITS;
}

static bool are_alike(const char *before, int32_t old, const char *now, int32_t frame) {
    return memcmp(silhouette_at(before, old), silhouette_at(now, frame), DIGITS) == 0;
}

/* The frames from `start` up to the two ends: all that lies between what has not changed. */
typedef struct {
    int32_t start, old_end, new_end;
} Changed;

/* With as many frames as before, one that is like its old self has stayed, even if it has a twin.
 */
static bool has_stayed(const char *before, const char *now, Changed changed, int32_t frame) {
    return changed.old_end == changed.new_end && are_alike(before, frame, now, frame);
}

/* Gives each old frame the first new one like it that is still free. */
static void match_alike(const char *before, const char *now, Changed changed, FrameMoves *moves,
                        bool *is_taken) {
    /* Each value points into `next`, where frames that are alike form a chain. */
    Table firsts = {0};
    void **next = allocate((size_t)moves->new_count, sizeof *next);
    for (int32_t frame = changed.new_end; frame-- > changed.start;) {
        if (has_stayed(before, now, changed, frame)) {
            continue;
        }
        TableEntry *entry = table_put(&firsts, silhouette_at(now, frame), DIGITS);
        next[frame] = entry->value;
        entry->value = (void *)&next[frame];
    }
    for (int32_t old = changed.start; old < changed.old_end; old++) {
        if (has_stayed(before, now, changed, old)) {
            moves->places[old] = old;
            is_taken[old] = true;
            continue;
        }
        TableEntry *entry = table_find(&firsts, silhouette_at(before, old), DIGITS);
        void **found = entry ? (void **)entry->value : NULL;
        moves->is_redrawn[old] = !found;
        if (found) {
            moves->places[old] = (int32_t)(found - next);
            is_taken[found - next] = true;
            entry->value = *found;
        }
    }
    table_free(&firsts);
    free((void *)next);
}

/* A frame that was not found has been redrawn, if the place after its neighbour's is free. */
static void place_redrawn(Changed changed, FrameMoves *moves, bool *is_taken) {
    int32_t place = changed.start;
    for (int32_t old = changed.start; old < changed.old_end; old++) {
        if (moves->is_redrawn[old]) {
            moves->places[old] = place < changed.new_end && !is_taken[place] ? place : NO_FRAME;
        }
        if (moves->places[old] != NO_FRAME) {
            is_taken[moves->places[old]] = true;
            place = moves->places[old] + 1;
        }
    }
}

/* As a diff does, it first takes off the two ends that are the same. Otherwise a frame that is
 * held, or comes twice, could be matched with its twin. */
FrameMoves silhouettes_match(const char *before, const char *now) {
    FrameMoves moves = {.old_count = (int32_t)SDL_min(strlen(before) / DIGITS, HMK_MAX_FRAMES),
                        .new_count = (int32_t)(strlen(now) / DIGITS)};
    moves.places = allocate((size_t)moves.old_count, sizeof *moves.places);
    moves.is_redrawn = allocate((size_t)moves.old_count, sizeof *moves.is_redrawn);
    Changed changed = {0, moves.old_count, moves.new_count};
    while (changed.start < SDL_min(changed.old_end, changed.new_end) &&
           are_alike(before, changed.start, now, changed.start)) {
        moves.places[changed.start] = changed.start;
        changed.start++;
    }
    while (changed.start < SDL_min(changed.old_end, changed.new_end) &&
           are_alike(before, changed.old_end - 1, now, changed.new_end - 1)) {
        moves.places[--changed.old_end] = --changed.new_end;
    }
    bool *is_taken = allocate((size_t)moves.new_count, sizeof *is_taken);
    match_alike(before, now, changed, &moves, is_taken);
    place_redrawn(changed, &moves, is_taken);
    free(is_taken);
    return moves;
}

void frame_moves_free(FrameMoves *moves) {
    free(moves->places);
    free(moves->is_redrawn);
    *moves = (FrameMoves){0};
}
