/* Hints for the compiler. */
#ifndef HITMASK_APP_ATTRIBUTES_H
#define HITMASK_APP_ATTRIBUTES_H

#if defined(__GNUC__) && !defined(_WIN32)
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at)
#endif

#endif
