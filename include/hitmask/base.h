/* Basics: values, statuses, limits, memory and kernels. */
#ifndef HITMASK_BASE_H
#define HITMASK_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(HMK_BUILDING_SHARED)
#define HMK_API __declspec(dllexport)
#elif defined(__GNUC__) && defined(HMK_BUILDING_SHARED)
#define HMK_API __attribute__((visibility("default")))
#else
#define HMK_API
#endif

#ifdef __cplusplus
#define HMK_BEGIN_DECLS extern "C" {
#define HMK_END_DECLS }
#else
#define HMK_BEGIN_DECLS
#define HMK_END_DECLS
#endif

HMK_BEGIN_DECLS

/** The version of these headers. */
#define HMK_VERSION_MAJOR 1
#define HMK_VERSION_MINOR 2
#define HMK_VERSION_PATCH 0

/** The most pixels along one side of a mask. */
#define HMK_MAX_SIDE 32767

/** The most pixels in a mask, and in all the masks of a pack together. */
#define HMK_MAX_PIXELS 134217728

/** The farthest that a mask's lowest corner can lie from its origin, along each axis. */
#define HMK_MAX_ORIGIN 1048576

/** A position, a move or a pixel. Pixel (x, y) covers [x, x+1) by [y, y+1). */
typedef struct {
    int32_t x, y;
} hmk_vec;

/** A point or direction between pixels. */
typedef struct {
    double x, y;
} hmk_vecf;

/** The pixels [x, x+w) by [y, y+h). It is empty unless both w and h are positive. */
typedef struct {
    int32_t x, y, w, h;
} hmk_rect;

/** What a call that can fail returns. After a failure its inputs are as they were, and the objects
 *  that it would have made are NULL. Later versions may add values. */
typedef enum {
    HMK_OK = 0,
    HMK_ERROR_ARGUMENT = 1,  /* NULL, not a number, or out of range */
    HMK_ERROR_MEMORY = 2,    /* the allocator returned NULL */
    HMK_ERROR_TOO_LARGE = 3, /* past one of the HMK_MAX_ limits */
    HMK_ERROR_IO = 4,        /* a file could not be read; errno has the cause */
    HMK_ERROR_FORMAT = 5,    /* not a mask file */
    HMK_ERROR_DAMAGED = 6,   /* a mask file that is cut short or altered */
    HMK_ERROR_VERSION = 7,   /* a mask file of a newer format */
    HMK_ERROR_NOT_FOUND = 8  /* the world has no such body */
} hmk_status;

/** Where memory comes from; all zero means malloc and free. `allocate` returns memory aligned as
 *  malloc's is, or NULL. An arena can leave `release` NULL. Whatever is made from an object uses
 *  that object's allocator. */
typedef struct {
    void *(*allocate)(size_t size, void *user);
    void (*release)(void *memory, void *user);
    void *user;
} hmk_allocator;

/** The version of the linked library, such as "1.0.0". */
HMK_API const char *hmk_version(void);

/** A short English phrase for a status. Never NULL. */
HMK_API const char *hmk_status_text(hmk_status status);

/** Releases an array that a call handed out. NULL is allowed. */
HMK_API void hmk_free(void *array);

/** The name of the kernel in use: "avx2", "neon", "simd128" or "portable". The fastest that the
 *  processor runs is chosen by itself, and all of them give the same answers. */
HMK_API const char *hmk_kernel(void);

/** The names of the kernels that this processor runs, fastest first; NULL past the last. */
HMK_API const char *hmk_kernel_at(size_t index);

/** Switches the whole process to a kernel, for tests and benchmarks. NULL means the fastest. A name
 *  that hmk_kernel_at does not list is HMK_ERROR_NOT_FOUND, although that status's text speaks of
 *  bodies. */
HMK_API hmk_status hmk_use_kernel(const char *name);

HMK_END_DECLS

#endif
