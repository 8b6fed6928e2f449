/* Folding values into one well-stirred word: a picture's key, a widget's id, a cache's stamp. */
#ifndef UI_HASH_H
#define UI_HASH_H

#include <stddef.h>
#include <stdint.h>

static inline uint64_t hash_mix(uint64_t seed, uint64_t value) {
    uint64_t mixed = seed * 0x9E3779B97F4A7C15U + value + 0x632BE59BD9B4E019U;
    mixed = (mixed ^ (mixed >> 32)) * 0xD6E8FEB86659FD93U;
    mixed = (mixed ^ (mixed >> 32)) * 0xD6E8FEB86659FD93U;
    return mixed ^ (mixed >> 32);
}

static inline uint64_t hash_text(uint64_t seed, const char *text) {
    for (; *text; text++) {
        seed = hash_mix(seed, (unsigned char)*text);
    }
    return seed;
}

static inline uint64_t hash_words(const uint64_t *words, size_t count) {
    uint64_t hash = 1;
    for (size_t i = 0; i < count; i++) {
        hash = hash_mix(hash, words[i]);
    }
    return hash;
}

#endif
