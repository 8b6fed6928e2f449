#include <hitmask/hitmask.h>
#include <stdio.h>
#include <string.h>

int main(void) {
    uint8_t rgba[8 * 8 * 4]; /* an 8x8 sprite, as an image loader would give it */
    memset(rgba, 255, sizeof rgba);
    hmk_mask *crate = NULL, *ring = NULL;
    if (hmk_mask_from_rgba(rgba, 8, 8, sizeof rgba / 8, 128, &crate) != HMK_OK ||
        hmk_mask_from_shape(hmk_circle_shape(0, 0, 20), NULL, &ring) != HMK_OK) {
        hmk_mask_destroy(crate);
        return 1;
    }
    const hmk_vec ring_at = {0, 0}, inside = {-4, -4}, on_rim = {10, -4}, far = {1000, -4};
    hmk_mask_erase(ring, ring_at, hmk_circle_shape(0, 0, 16), ring_at);

    printf("in the hole: %s\n", hmk_overlaps(ring, ring_at, crate, inside) ? "hit" : "free");
    printf("on the rim: %d pixels\n", (int)hmk_overlap_count(ring, ring_at, crate, on_rim));

    const hmk_vec out = hmk_separation(ring, ring_at, crate, on_rim, 0).move;
    printf("the way out: %d, %d\n", out.x, out.y);

    const hmk_sweep_result shot = hmk_sweep(ring, ring_at, crate, inside, far);
    printf("a fast move stops at x = %d\n", shot.position.x);

    hmk_mask_destroy(crate);
    hmk_mask_destroy(ring);
    return 0;
}
