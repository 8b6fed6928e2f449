#include <hitmask/hitmask.h>

#include <array>
#include <memory>

int main() {
    std::array<uint8_t, 10 * 10 * 4> rgba;
    rgba.fill(255);
    hmk_mask *made = nullptr;
    if (hmk_mask_from_rgba(rgba.data(), 10, 10, 10 * 4, 128, &made) != HMK_OK) {
        return 1;
    }
    const std::unique_ptr<hmk_mask, decltype(&hmk_mask_destroy)> square(made, hmk_mask_destroy);
    return hmk_overlap_count(square.get(), {0, 0}, square.get(), {6, 7}) == 12 ? 0 : 1;
}
