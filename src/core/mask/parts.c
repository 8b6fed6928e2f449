/* Connected-component labelling, for parts, specks and holes. Each run starts as a region of its
 * own, and runs that touch in neighbouring rows are joined by union-find. */
#include "core/base/memory.h"
#include "core/bits/runs.h"
#include "core/bits/summary.h"

#include <hitmask/edit.h>
#include <hitmask/geometry.h>

typedef struct {
    int32_t pixels;
    int16_t x0, y0, x1, y1;
} region_size;

/* Regions are numbered in the order of their first runs. */
typedef struct {
    run_table table;
    uint32_t *region_of; /* by run */
    region_size *sizes;  /* by region */
    uint32_t count;
} region_map;

/* Union-find's find, with path halving. */
static uint32_t root_of(uint32_t *parents, uint32_t run) {
    while (parents[run] != run) {
        parents[run] = parents[parents[run]];
        run = parents[run];
    }
    return run;
}

/* Walks along two rows at once. `slack` is 1 if runs that touch only at a corner connect. The lower
 * index always becomes the parent, which lets map_regions number the regions in one pass. */
static void join_to_row_below(const run_table *table, int32_t y, int32_t slack, uint32_t *parents) {
    uint32_t below = table->row_starts[y - 1];
    uint32_t above = table->row_starts[y];
    while (below < table->row_starts[y] && above < table->row_starts[y + 1]) {
        const stored_run p = table->runs[below];
        const stored_run q = table->runs[above];
        if (p.first < q.end + slack && q.first < p.end + slack) {
            const uint32_t first = root_of(parents, below);
            const uint32_t second = root_of(parents, above);
            parents[first > second ? first : second] = first > second ? second : first;
        }
        below += p.end <= q.end;
        above += p.end > q.end;
    }
}

static void measure_regions(region_map *map) {
    const run_table *table = &map->table;
    for (int32_t y = 0; y < table->mask->extent.h; y++) {
        for (uint32_t i = table->row_starts[y]; i < table->row_starts[y + 1]; i++) {
            const stored_run run = table->runs[i];
            region_size *size = &map->sizes[map->region_of[i]];
            if (size->pixels == 0) {
                *size = (region_size){0, run.first, (int16_t)y, run.end, 0};
            }
            size->pixels += run.end - run.first;
            size->x0 = min16(size->x0, run.first);
            size->x1 = max16(size->x1, run.end);
            size->y1 = (int16_t)(y + 1);
        }
    }
}

/* Release the map even if this fails. */
static bool map_regions(const hmk_mask *mask, bool solid, region_map *map) {
    *map = (region_map){.count = 0};
    if (!hmki_list_runs(mask, solid, &map->table)) {
        return false;
    }
    uint32_t *labels = hmki_allocate(&mask->allocator, map->table.count, sizeof *labels);
    map->region_of = labels;
    if (!labels) {
        return false;
    }
    for (uint32_t i = 0; i < map->table.count; i++) {
        labels[i] = i;
    }
    for (int32_t y = 1; y < mask->extent.h; y++) {
        join_to_row_below(&map->table, y, solid, labels);
    }
    for (uint32_t i = 0; i < map->table.count; i++) {
        labels[i] = labels[i] == i ? map->count++ : labels[labels[i]];
    }
    map->sizes = hmki_allocate(&mask->allocator, map->count, sizeof *map->sizes);
    if (map->sizes) {
        measure_regions(map);
    }
    return map->sizes;
}

static void release_regions(region_map *map) {
    hmki_release(&map->table.mask->allocator, map->region_of);
    hmki_release(&map->table.mask->allocator, map->sizes);
    hmki_release_runs(&map->table);
}

static bool reaches_edge(const hmk_mask *mask, region_size size) {
    return size.x0 == 0 || size.y0 == 0 || size.x1 == mask->extent.w || size.y1 == mask->extent.h;
}

static hmk_status flip_small_regions(hmk_mask *mask, bool solid, int64_t max_pixels) {
    if (!mask || max_pixels < 0) {
        return HMK_ERROR_ARGUMENT;
    }
    region_map map;
    const bool is_mapped = map_regions(mask, solid, &map);
    for (int32_t y = 0; is_mapped && y < mask->extent.h; y++) {
        for (uint32_t i = map.table.row_starts[y]; i < map.table.row_starts[y + 1]; i++) {
            const region_size size = map.sizes[map.region_of[i]];
            const stored_run run = map.table.runs[i];
            if (size.pixels <= max_pixels && (solid || !reaches_edge(mask, size))) {
                write_range(mask, y, (row_range){run.first, run.end}, !solid);
            }
        }
    }
    release_regions(&map);
    if (!is_mapped) {
        return HMK_ERROR_MEMORY;
    }
    hmki_summarise(mask);
    return HMK_OK;
}

hmk_status hmk_mask_remove_specks(hmk_mask *mask, int64_t max_pixels) {
    return flip_small_regions(mask, true, max_pixels);
}

hmk_status hmk_mask_fill_holes(hmk_mask *mask, int64_t max_pixels) {
    return flip_small_regions(mask, false, max_pixels);
}

static hmk_status make_parts(const region_map *map, hmk_mask **parts) {
    const hmk_mask *mask = map->table.mask;
    for (uint32_t i = 0; i < map->count; i++) {
        const region_size size = map->sizes[i];
        const wide_box box = {size.x0, size.y0, size.x1, size.y1};
        const hmk_status status =
            hmki_new_mask(box_moved(box, corner_of(mask)), &mask->allocator, &parts[i]);
        if (status != HMK_OK) {
            return status;
        }
    }
    for (int32_t y = 0; y < mask->extent.h; y++) {
        for (uint32_t i = map->table.row_starts[y]; i < map->table.row_starts[y + 1]; i++) {
            const region_size size = map->sizes[map->region_of[i]];
            const stored_run run = map->table.runs[i];
            write_range(parts[map->region_of[i]], y - size.y0,
                        (row_range){run.first - size.x0, run.end - size.x0}, true);
        }
    }
    for (uint32_t i = 0; i < map->count; i++) {
        hmki_summarise(parts[i]);
    }
    return HMK_OK;
}

hmk_status hmk_mask_parts(const hmk_mask *mask, hmk_mask ***out, size_t *count) {
    if (!begin_listing(out, count) || !mask) {
        return HMK_ERROR_ARGUMENT;
    }
    region_map map;
    hmk_mask **parts = map_regions(mask, true, &map)
                           ? hmki_allocate_result(&mask->allocator, map.count, sizeof(hmk_mask *))
                           : NULL;
    const hmk_status status = parts ? make_parts(&map, parts) : HMK_ERROR_MEMORY;
    release_regions(&map);
    if (status != HMK_OK) {
        for (uint32_t i = 0; parts && i < map.count; i++) {
            hmk_mask_destroy(parts[i]);
        }
        hmk_free(parts);
        return status;
    }
    *out = parts;
    *count = map.count;
    return HMK_OK;
}
