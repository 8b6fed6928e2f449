#include "editor/probes/collision_map.h"

#include "editor/document/sprite_query.h"
#include "editor/viewport/camera.h"
#include "support/allocate.h"
#include "support/os/system.h"
#include "ui/ui_theme.h"

#include <math.h>
#include <stdlib.h>

/* Work is counted in words of the smaller mask. Past these, the map is sampled. */
#define MAX_CELLS 2e6
#define MAX_WORK 6e9
#define WORK_A_CALL 1e7

void collision_map_free(CollisionMap *map) {
    free(map->counts);
    *map = (CollisionMap){0};
}

static size_t cell_count(const CollisionMap *map) {
    return (size_t)map->columns * (size_t)map->rows;
}

bool collision_map_is_unfinished(const CollisionMap *map) {
    return map->done < cell_count(map);
}

static void plan(CollisionMap *map, hmk_rect a, hmk_rect b) {
    /* One position wider all round than those that can hit, so that the edge is closed. */
    map->positions = (hmk_rect){a.x - b.x - b.w, a.y - b.y - b.h, a.w + b.w + 1, a.h + b.h + 1};
    map->handle = (hmk_vec){b.x + b.w / 2, b.y + b.h / 2};
    double cells = (double)map->positions.w * map->positions.h;
    double words = ceil(ui_min(a.w, b.w) / 64) * ui_min(a.h, b.h);
    map->step = (int32_t)ceil(sqrt(ui_max(cells / MAX_CELLS, cells * words / MAX_WORK)));
    map->columns = (map->positions.w + map->step - 1) / map->step;
    map->rows = (map->positions.h + map->step - 1) / map->step;
    map->rows_a_call = (int32_t)ui_clamp(WORK_A_CALL / (words * map->columns), 1, 64);
    map->counts = allocate(cell_count(map), sizeof *map->counts);
}

void collision_map_follow(CollisionMap *map, const Scene *scene, const Pair *pair) {
    if (!pair || !pair->a) {
        collision_map_free(map);
        return;
    }
    const BakedMask *a = sprite_pixels(scene, scene_sprite(scene, pair->a));
    const BakedMask *b = sprite_pixels(scene, scene_sprite(scene, pair->b));
    uint64_t key = hash_mix(a->serial, b->serial) | 1;
    if (key != map->key) {
        collision_map_free(map);
        if (hmk_mask_count(a->mask) == 0 || hmk_mask_count(b->mask) == 0) {
            return;
        }
        map->key = key;
        plan(map, hmk_mask_bounds(a->mask), hmk_mask_bounds(b->mask));
    }
    map->a = a->mask;
    map->b = b->mask;
    hmk_rect cells = {map->positions.x + map->handle.x, map->positions.y + map->handle.y,
                      map->columns * map->step, map->rows * map->step};
    map->world = world_rect(cells, scene_sprite(scene, pair->a)->at);
}

static void fill_some(CollisionMap *map) {
    int32_t row = (int32_t)(map->done / (size_t)map->columns);
    int32_t column = (int32_t)(map->done % (size_t)map->columns);
    hmk_rect band = {map->positions.x, map->positions.y + row, map->columns,
                     (int32_t)ui_min(map->rows_a_call, map->rows - row)};
    size_t end = map->done + (size_t)band.w * (size_t)band.h;
    if (map->step > 1 || column > 0 ||
        hmk_collision_counts(map->a, map->b, band, map->counts + map->done) != HMK_OK) {
        hmk_vec at = {map->positions.x + column * map->step + map->step / 2,
                      map->positions.y + row * map->step + map->step / 2};
        map->counts[map->done] = (int32_t)hmk_overlap_count(map->a, (hmk_vec){0, 0}, map->b, at);
        end = map->done + 1;
    }
    for (; map->done < end; map->done++) {
        map->peak = map->counts[map->done] > map->peak ? map->counts[map->done] : map->peak;
    }
}

void collision_map_work(CollisionMap *map, double seconds) {
    double deadline = system_seconds() + seconds;
    while (collision_map_is_unfinished(map) && system_seconds() < deadline) {
        fill_some(map);
    }
}

Color collision_map_heat(double fraction) {
    static const Color stops[] = {0x33288CFFU, 0x2F74C0FFU, 0x25B0A0FFU, 0x8FD450FFU, 0xFBE945FFU};
    double place = sqrt(ui_clamp(fraction, 0, 1)) * 4; /* slight overlaps matter most */
    int stop = (int)ui_min(place, 3);
    Color color = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        double from = stops[stop] >> shift & 0xFF;
        double to = stops[stop + 1] >> shift & 0xFF;
        color |= (Color)(from + (to - from) * (place - stop)) << shift;
    }
    return color;
}

static bool is_miss(const CollisionMap *map, int32_t x, int32_t y) {
    if (x < 0 || y < 0 || x >= map->columns || y >= map->rows) {
        return true;
    }
    size_t cell = (size_t)y * (size_t)map->columns + (size_t)x;
    return cell < map->done && map->counts[cell] == 0;
}

static void read_map(const void *source, int32_t x, int32_t y, int32_t step, int32_t count,
                     uint8_t *rgba) {
    const CollisionMap *map = source;
    for (int32_t i = 0; i < count; i++, x += step, rgba += 4) {
        int32_t cardinal = map->counts[(size_t)y * (size_t)map->columns + (size_t)x];
        Color color = 0;
        if (cardinal > 0) {
            bool edge = is_miss(map, x - step, y) || is_miss(map, x + step, y) ||
                        is_miss(map, x, y - step) || is_miss(map, x, y + step);
            color = edge ? COLOR_WHITE
                         : draw_with_alpha(collision_map_heat((double)cardinal / map->peak), 170);
        }
        draw_color_bytes(color, rgba);
    }
}

DrawPicture collision_map_picture(const CollisionMap *map) {
    return (DrawPicture){hash_mix(map->key, map->done), map->columns, map->rows, read_map, map};
}
