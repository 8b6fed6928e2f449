/* Hints for the compiler, and a trick of the preprocessor. */
#ifndef HITMASK_APP_ATTRIBUTES_H
#define HITMASK_APP_ATTRIBUTES_H

#if defined(__GNUC__) && !defined(_WIN32)
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at)
#endif

/** A macro's value as a string literal. */
#define TEXT_OF(macro) TEXT_OF_TOKENS(macro)
#define TEXT_OF_TOKENS(tokens) #tokens

#endif
