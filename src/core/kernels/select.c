/* Finds out, once, which kernels the processor runs. */
#include "core/kernels/kernel.h"

#include <string.h>

#if defined(HMKI_HAS_AVX2) && defined(HMKI_GNU_C)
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
#if defined(HMKI_GNU_C)
    __cpuid_count(leaf, 0, out.eax, out.ebx, out.ecx, out.edx);
#else
    __cpuidex((int *)&out, (int)leaf, 0);
#endif
    return out;
}

/* A processor may have AVX although the operating system does not keep its registers across a
 * switch of threads. Bits 1 and 2 of XCR0 say that it does. */
static bool system_saves_avx_registers(void) {
#if defined(HMKI_GNU_C)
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
#elif defined(HMKI_HAS_SIMD128)
    return &hmki_simd128_kernel;
#else
    return &hmki_portable_kernel;
#endif
}

static const kernel_table *set_kernel(const kernel_table *kernel) {
#if defined(HMKI_GNU_C)
    __atomic_store_n(&hmki_chosen_kernel, kernel, __ATOMIC_RELAXED);
#else
    hmki_chosen_kernel = kernel;
#endif
    return kernel;
}

const kernel_table *volatile hmki_chosen_kernel;

const kernel_table *hmki_choose_kernel(void) {
    return set_kernel(fastest_kernel());
}

const char *hmk_kernel(void) {
    return current_kernel()->name;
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
