/* The sprites, sorted into classes by their longer side. */
#include "bench.h"

#include <glob.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

size_class classes[SIZE_CLASSES] = {
    {.name = "up to 32"}, {.name = "33 to 128"}, {.name = "129 to 512"}, {.name = "over 512"}};

sprite make_sprite(uint8_t *rgba, int32_t width, int32_t height) {
    sprite s = {width, height, rgba, allocate((size_t)width, (size_t)height), NULL, NULL};
    for (size_t i = 0; i < (size_t)width * (size_t)height; i++) {
        const size_t row = (size_t)height - 1 - i / (size_t)width;
        s.solid[row * (size_t)width + i % (size_t)width] = rgba[i * 4 + 3] >= 128;
    }
    must(hmk_mask_from_rgba(rgba, width, height, 0, 128, &s.mask));
    s.peer = peer_mask_of(s.mask);
    return s;
}

sprite resized_sprite(const sprite *from, int32_t side) {
    const size_t count = (size_t)side;
    uint8_t *rgba = allocate(count * count, 4);
    for (size_t i = 0; i < count * count; i++) {
        const size_t x = i % count * (size_t)from->width / count;
        const size_t y = i / count * (size_t)from->height / count;
        memcpy(rgba + i * 4, from->rgba + (y * (size_t)from->width + x) * 4, 4);
    }
    return make_sprite(rgba, side, side);
}

void release_sprite(sprite *s) {
    free(s->rgba);
    free(s->solid);
    hmk_mask_destroy(s->mask);
    if (s->peer) {
        pygame.free(s->peer);
    }
}

static void load_sprite(const char *path) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_file(&image, path)) {
        die(path, image.message);
    }
    image.format = PNG_FORMAT_RGBA;
    uint8_t *rgba = allocate((size_t)image.width * image.height, 4);
    if (!png_image_finish_read(&image, NULL, rgba, 0, NULL)) {
        die(path, image.message);
    }
    const uint32_t side = image.width > image.height ? image.width : image.height;
    size_class *into = &classes[(side > 32) + (side > 128) + (side > 512)];
    if (into->count == MOST_SPRITES) {
        die(path, "too many sprites of this size");
    }
    into->sprites[into->count++] = make_sprite(rgba, (int32_t)image.width, (int32_t)image.height);
}

void load_sprites(const char *folder) {
    char pattern[4096];
    glob_t found;
    snprintf(pattern, sizeof pattern, "%s/*.png", folder);
    if (glob(pattern, 0, NULL, &found) != 0) {
        die(folder, "no PNG files are there");
    }
    for (size_t i = 0; i < found.gl_pathc; i++) {
        load_sprite(found.gl_pathv[i]);
    }
    globfree(&found);
}

const sprite *random_sprite(const size_class *from) {
    return &from->sprites[random_below((int32_t)from->count)];
}

const sprite *random_small_sprite(void) {
    const size_t index = (size_t)random_below((int32_t)(classes[0].count + classes[1].count));
    if (index < classes[0].count) {
        return &classes[0].sprites[index];
    }
    return &classes[1].sprites[index - classes[0].count];
}

sprite_pair random_pair(const size_class *from) {
    sprite_pair pair;
    pair.a = random_sprite(from);
    pair.b = random_sprite(from);
    pair.at.x = random_below(pair.a->width + pair.b->width - 1) - (pair.b->width - 1);
    pair.at.y = random_below(pair.a->height + pair.b->height - 1) - (pair.b->height - 1);
    return pair;
}
