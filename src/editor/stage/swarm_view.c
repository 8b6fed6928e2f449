#include "editor/stage/swarm_view.h"

#include "editor/viewport/pictures.h"

/* What a member looks like, wherever it is. Its angle is whole, so its pictures are used again. */
static uint64_t look_key(const SwarmMember *member) {
    return hash_mix(member->pixels->serial, (uint64_t)member->turn.degrees);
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
