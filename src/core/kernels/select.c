/* Finds out, once, which kernels the processor runs. */
#include "core/kernels/kernel.h"

#include <string.h>

#if defined(HMKI_HAS_AVX2) && defined(__GNUC__)
#include <cpuid.h>
#elif defined(HMKI_HAS_AVX2)
#include <intrin.h>
#endif

#if defined(HMKI_HAS_AVX2)
typedef struct {
    unsigned eax, ebx, ecx, edx;
} cpuid_leaf;

static cpuid_leaf read_cpuid(unsigned leaf) {
    cpuid_leaf out;
#if defined(__GNUC__)
    __cpuid_count(leaf, 0, out.eax, out.ebx, out.ecx, out.edx);
#else
    __cpuidex((int *)&out, (int)leaf, 0);
#endif
    return out;
}

static bool system_saves_avx_registers(void) {
#if defined(__GNUC__)
    unsigned low;
    unsigned high;
    __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
#else
    const unsigned low = (unsigned)_xgetbv(0);
#endif
    return (low & 6) == 6;
}

static bool runs_avx2(void) {
    const unsigned popcnt_xsave_avx = 1U << 23 | 1U << 27 | 1U << 28;
    const unsigned bmi1_avx2_bmi2 = 1U << 3 | 1U << 5 | 1U << 8;
    return read_cpuid(0).eax >= 7 && (read_cpuid(1).ecx & popcnt_xsave_avx) == popcnt_xsave_avx &&
           system_saves_avx_registers() && (read_cpuid(7).ebx & bmi1_avx2_bmi2) == bmi1_avx2_bmi2;
}
#endif

static const kernel_table *fastest_kernel(void) {
#if defined(HMKI_HAS_AVX2)
    return runs_avx2() ? &hmki_avx2_kernel : &hmki_portable_kernel;
#elif defined(HMKI_HAS_NEON)
    return &hmki_neon_kernel;
#else
    return &hmki_portable_kernel;
#endif
}

static const kernel_table *set_kernel(const kernel_table *kernel) {
#if defined(__GNUC__)
    __atomic_store_n(&hmki_chosen_kernel, kernel, __ATOMIC_RELAXED);
#else
    hmki_chosen_kernel = kernel;
#endif
    return kernel;
}

static bool choose_then_test(const hmk_mask *a, const hmk_mask *b, int32_t x, int32_t y) {
    return set_kernel(fastest_kernel())->overlaps(a, b, x, y);
}

static int64_t choose_then_count(const hmk_mask *a, const hmk_mask *b, int32_t x, int32_t y) {
    return set_kernel(fastest_kernel())->count(a, b, x, y);
}

static uint64_t choose_then_pack(const uint8_t *rgba, int32_t count, const hmk_mask_options *rule) {
    return set_kernel(fastest_kernel())->pack_rgba(rgba, count, rule);
}

static void choose_then_draw(const mask_view *view, wide_box part, const bit_window *window) {
    set_kernel(fastest_kernel())->draw_view(view, part, window);
}

static bool choose_then_test_views(const view_pair *pair) {
    return set_kernel(fastest_kernel())->views_meet(pair);
}

static void choose_then_measure(const hmk_mask *a, const hmk_mask *b, hmk_vec offset,
                                overlap_sums *sums) {
    set_kernel(fastest_kernel())->measure_masks(a, b, offset, sums);
}

static void choose_then_measure_strip(const strip_pair *strip, overlap_sums *sums) {
    set_kernel(fastest_kernel())->measure_strip(strip, sums);
}

static wide_span choose_then_sweep(const hmk_mask *a, const hmk_mask *b, hmk_vec offset,
                                   hmk_vec move) {
    return set_kernel(fastest_kernel())->sweep_hulls(a, b, offset, move);
}

static void choose_then_fill(const row_pairing *pairing, board_bits *board) {
    set_kernel(fastest_kernel())->fill_board(pairing, board);
}

static const kernel_table unchosen_kernel = {NULL,
                                             choose_then_test,
                                             choose_then_count,
                                             choose_then_pack,
                                             choose_then_draw,
                                             choose_then_test_views,
                                             choose_then_measure,
                                             choose_then_measure_strip,
                                             choose_then_sweep,
                                             choose_then_fill,
                                             0};

const kernel_table *volatile hmki_chosen_kernel = &unchosen_kernel;

const char *hmk_kernel(void) {
    const char *name = current_kernel()->name;
    return name ? name : set_kernel(fastest_kernel())->name;
}

const char *hmk_kernel_at(size_t index) {
    const kernel_table *fastest = fastest_kernel();
    if (index == 0) {
        return fastest->name;
    }
    return index == 1 && fastest != &hmki_portable_kernel ? hmki_portable_kernel.name : NULL;
}

hmk_status hmk_use_kernel(const char *name) {
    const kernel_table *kernel = fastest_kernel();
    if (name && strcmp(name, kernel->name) != 0) {
        kernel = &hmki_portable_kernel;
    }
    if (name && strcmp(name, kernel->name) != 0) {
        return HMK_ERROR_NOT_FOUND;
    }
    set_kernel(kernel);
    return HMK_OK;
}
