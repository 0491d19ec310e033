/* For kernels, which the build compiles once for each kind in cpu.h with VECTOR_BYTES set. */
#ifndef PURSUIT_BASE_VECTOR_H
#define PURSUIT_BASE_VECTOR_H

#include "base/bitset.h"

#ifndef VECTOR_BYTES
#define VECTOR_BYTES 16
#endif

#if VECTOR_BYTES == 64
#define KERNEL(name) name##_avx512
#elif VECTOR_BYTES == 32
#define KERNEL(name) name##_avx2
#include <immintrin.h>
#else
#define KERNEL(name) name##_portable
#endif

/* May be read from and written to any array of words. */
typedef word vector __attribute__((vector_size(VECTOR_BYTES), aligned(8), may_alias));

enum { VECTOR_WORDS = VECTOR_BYTES / 8 };

static inline bool all_ones(const vector *bits) {
#if VECTOR_BYTES == 32
    return _mm256_testc_si256((__m256i)*bits, _mm256_set1_epi8(-1));
#else
    word common = ~(word)0;
    for (int i = 0; i < VECTOR_WORDS; i++)
        common &= (*bits)[i];
    return common == ~(word)0;
#endif
}

#endif
