#include "editor/stage/swarm_view.h"

#include "editor/viewport/pictures.h"

#include <string.h>

enum {
    SOURCES_AT_ONCE = 64
};

/* What a member looks like, wherever it is. Its angle is whole, so its pictures are used again. */
static uint64_t look_key(const SwarmMember *member) {
    return hash_mix(member->pixels->serial, (uint64_t)member->turn.degrees);
}

typedef struct {
    const Art *art;
    const SwarmMember *member;
} SpunArt;

static void read_spun_art(const void *source, int32_t x, int32_t y, int32_t step, int32_t count,
                          uint8_t *rgba) {
    const SpunArt *spun = source;
    const Art *art = spun->art;
    hmk_rect extent = spun->member->extent;
    int32_t batch = step == 1 ? SOURCES_AT_ONCE : 1;
    hmk_vec under[SOURCES_AT_ONCE] = {{0}};
    for (int32_t i = 0; i < count; i++, rgba += 4) {
        if (i % batch == 0) {
            hmk_transform_sources(&spun->member->turn,
                                  (hmk_vec){extent.x + x + i * step, extent.y + y}, (size_t)batch,
                                  under);
        }
        int32_t column = under[i % batch].x - art->extent.x;
        int32_t row = art->extent.y + art->extent.h - 1 - under[i % batch].y;
        memset(rgba, 0, 4);
        if (column >= 0 && column < art->extent.w && row >= 0 && row < art->extent.h) {
            memcpy(rgba, art->rgba + (size_t)row * art->pitch + 4 * (size_t)column, 4);
        }
    }
}

void painter_spun_art(const Painter *painter, const SwarmMember *member, const Art *art,
                      Color tint) {
    SpunArt source = {art, member};
    uint64_t key = hash_mix(hash_mix(6, art->serial), look_key(member));
    painter_picture(painter, world_rect(member->extent, member->pixel),
                    (DrawPicture){.key = key, .read = read_spun_art, .source = &source},
                    sizeof source, tint);
}

typedef struct {
    hmk_mask *word;
    const SwarmMember *a, *b;
    hmk_vec corner; /* of the picture, in the world */
} SpunPair;

static void read_spun_pair(const void *source, int32_t x, int32_t y, int32_t step, int32_t count,
                           uint8_t *rgba) {
    const SpunPair *pair = source;
    for (int32_t done = 0; done < count;) {
        hmk_vec at = {pair->corner.x + x + done * step, pair->corner.y + y};
        hmk_mask_fill(pair->word, false);
        hmk_mask_draw(pair->word, at, hmk_pose_shape(pair->a->pose), pair->a->pixel);
        hmk_mask_intersect(pair->word, at, hmk_pose_shape(pair->b->pose), pair->b->pixel);
        uint64_t bits = hmk_mask_get_word(pair->word, (hmk_vec){0, 0});
        for (int32_t bit = 0; bit < 64 && done < count; bit += step, done++, rgba += 4) {
            draw_color_bytes(draw_with_alpha(COLOR_WHITE, bits >> bit & 1 ? 255 : 0), rgba);
        }
    }
}

void painter_spun_shared(const Painter *painter, const Swarm *swarm, const SwarmMember *a,
                         const SwarmMember *b, Color color) {
    UiRect both = ui_rect_meet(world_rect(a->extent, a->pixel), world_rect(b->extent, b->pixel));
    SpunPair source = {swarm->word, a, b, {(int32_t)both.x, (int32_t)both.y}};
    uint64_t key = hash_mix(hash_mix(7, look_key(a)), look_key(b));
    key = hash_mix(hash_mix(key, (uint32_t)(b->pixel.x - a->pixel.x)),
                   (uint32_t)(b->pixel.y - a->pixel.y));
    painter_picture(painter, both,
                    (DrawPicture){.key = key, .read = read_spun_pair, .source = &source},
                    sizeof source, color);
}
