/* Whole masks: making them, collision maps, carving and memory. */
#include "bench.h"

#include <math.h>
#include <stdlib.h>

enum {
    MAP_SIDE = 128,
    MAP_SPRITES = 6,
    HOLES = 64
};

typedef struct {
    const sprite *items[2 * MOST_SPRITES];
    size_t count;
} sprite_list;

static void make_with_hitmask(void *input, int64_t *answers) {
    const sprite_list *list = input;
    for (size_t i = 0; i < list->count; i++) {
        const sprite *s = list->items[i];
        hmk_mask *mask = NULL;
        must(hmk_mask_from_rgba(s->rgba, s->width, s->height, 0, 128, &mask));
        answers[i] = hmk_mask_count(mask);
        hmk_mask_destroy(mask);
    }
}

static void bench_making(const sprite_list *large) {
    const char *work = "mask from RGBA";
    if (!is_wanted(work) || large->count == 0) {
        return;
    }
    for (size_t i = 0; i < large->count; i++) {
        const sprite *s = large->items[i];
        run_python("surfaces %s [surface(%p, %d, %d)]", i ? "+=" : "=", (void *)s->rgba, s->width,
                   s->height);
    }
    bool is_checking = true;
    contender c[] = {
        {.run = make_with_hitmask, .input = (void *)large},
        {.run = pygame.run_python ? convert_with_pygame : NULL, .input = &is_checking}};
    race(work, c, 2, large->count);
    report_figure(work, report_times(work, "256 and up", c[0].nanoseconds, c[1].nanoseconds, 0));
}

static void map_with_hitmask(void *input, int64_t *answers) {
    const sprite *sprites = input;
    for (int i = 0; i < MAP_SPRITES; i++) {
        hmk_mask *map = NULL;
        must(hmk_collision_map(sprites[i].mask, sprites[(i + 1) % MAP_SPRITES].mask, &map));
        answers[i] = hmk_mask_count(map);
        hmk_mask_destroy(map);
    }
}

static void map_with_pygame(void *input, int64_t *answers) {
    const sprite *sprites = input;
    for (int i = 0; i < MAP_SPRITES; i++) {
        peer_mask *map = pygame.create(2 * MAP_SIDE - 1, 2 * MAP_SIDE - 1);
        pygame.convolve(sprites[i].peer, sprites[(i + 1) % MAP_SPRITES].peer, map, 0, 0);
        answers[i] = pygame.count(map);
        pygame.free(map);
    }
}

static void bench_maps(void) {
    const char *work = "collision map";
    if (!is_wanted(work) || classes[1].count == 0) {
        return;
    }
    sprite sprites[MAP_SPRITES];
    seed_random(2);
    for (int i = 0; i < MAP_SPRITES; i++) {
        sprites[i] = resized_sprite(random_sprite(&classes[1]), MAP_SIDE);
    }
    contender c[] = {{.run = map_with_hitmask, .input = sprites},
                     {.run = pygame.create ? map_with_pygame : NULL, .input = sprites}};
    race(work, c, 2, MAP_SPRITES);
    report_figure(work, report_times(work, "128 by 128", c[0].nanoseconds, c[1].nanoseconds, 0));
    for (int i = 0; i < MAP_SPRITES; i++) {
        release_sprite(&sprites[i]);
    }
}

typedef struct {
    hmk_mask *terrain, *hole;
    hmk_vec places[HOLES];
} dig_site;

/* Ground in the lower three quarters, with each hole in its own square of an 8 by 8 grid. */
static dig_site make_dig_site(int32_t width, int32_t height) {
    dig_site site;
    must(hmk_mask_create(width, height, NULL, &site.terrain));
    must(hmk_mask_from_shape(hmk_circle_shape(0, 0, 16), NULL, &site.hole));
    const int32_t depth = height * 3 / 4;
    hmk_mask_draw(site.terrain, ORIGIN, hmk_rect_shape(0, 0, width, depth), ORIGIN);
    for (int32_t i = 0; i < HOLES; i++) {
        site.places[i].x = i % 8 * width / 8 + 16 + random_below(width / 8 - 32);
        site.places[i].y = i / 8 * depth / 8 + 16 + random_below(depth / 8 - 32);
    }
    return site;
}

static void fill_holes(void *input) {
    dig_site *site = input;
    for (int i = 0; i < HOLES; i++) {
        hmk_mask_draw(site->terrain, ORIGIN, hmk_mask_shape(site->hole), site->places[i]);
    }
}

static void dig_holes(void *input, int64_t *answers) {
    dig_site *site = input;
    for (int i = 0; i < HOLES; i++) {
        const hmk_vec at = site->places[i];
        answers[i] =
            hmk_mask_erase(site->terrain, ORIGIN, hmk_mask_shape(site->hole), at).count * 2;
        answers[i] += hmk_overlaps(site->terrain, ORIGIN, site->hole, at);
    }
}

static void bench_carving(void) {
    const char *work = "carve, then query";
    if (!is_wanted(work)) {
        return;
    }
    seed_random(3);
    dig_site sites[2];
    sites[0] = make_dig_site(512, 512);
    sites[1] = make_dig_site(8192, 4096);
    contender c[] = {{.run = dig_holes, .input = &sites[0], .prepare = fill_holes},
                     {.run = dig_holes, .input = &sites[1], .prepare = fill_holes}};
    race(work, c, 2, HOLES);
    report_times(work, "512 by 512", c[0].nanoseconds, 0, 0);
    report_times(work, "8192 by 4096", c[1].nanoseconds, 0, 0);
    report_figure("carving, large terrain over small", c[1].nanoseconds / c[0].nanoseconds);
    for (int i = 0; i < 2; i++) {
        hmk_mask_destroy(sites[i].terrain);
        hmk_mask_destroy(sites[i].hole);
    }
}

static void *allocate_and_count(size_t size, void *total) {
    *(size_t *)total += size;
    return malloc(size);
}

static void release_counted(void *memory, void *total) {
    (void)total;
    free(memory);
}

/* The worst size is small, and just past a multiple of 64 wide. */
static void bench_memory(void) {
    double worst = 0;
    for (int32_t width = 256; width < 1024 && is_wanted("memory"); width++) {
        size_t bytes = 0;
        const hmk_mask_options options = {
            .allocator = {allocate_and_count, release_counted, &bytes}};
        hmk_mask *mask = NULL;
        must(hmk_mask_create(width, 256, &options, &mask));
        hmk_mask_destroy(mask);
        worst = fmax(worst, (double)bytes * 8 / width / 256);
    }
    report_figure("memory, bits a pixel", worst);
}

void bench_masks(void) {
    static sprite_list large;
    for (const size_class *from = &classes[2]; from < classes + SIZE_CLASSES; from++) {
        for (const sprite *s = from->sprites; s < from->sprites + from->count; s++) {
            if (s->width >= 256 || s->height >= 256) {
                large.items[large.count++] = s;
            }
        }
    }
    bench_making(&large);
    bench_maps();
    bench_carving();
    bench_memory();
}
