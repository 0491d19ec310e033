/* The ways to count permutations by their rises and falls (docs/zigzag.md). */
#ifndef PURSUIT_ZIGZAG_ZIGZAG_H
#define PURSUIT_ZIGZAG_ZIGZAG_H

#include "base/big.h"

/* Which way each step goes: as in `pattern`, or up, down, up and so on where that is NULL. */
struct shape {
    size_t n;
    const char *pattern;
};

static inline bool rises_at(struct shape shape, size_t step) {
    if (!shape.pattern)
        return step % 2 == 0;
    return shape.pattern[step] == 'U' || shape.pattern[step] == 'u' || shape.pattern[step] == '<';
}

bool read_shape(pursuit_context *context, const pursuit_zigzag_options *options,
                struct shape *shape, uint64_t *modulus);

/* The zigzag number modulo anything from 1 to 2^63, in linear time. */
bool zigzag_modulo(pursuit_context *context, uint64_t n, uint64_t modulus, uint64_t *count);

/* Cannot be interrupted. */
char *zigzag_exact(pursuit_context *context, uint64_t n);

/* By the quadratic table. Shows `visit` the count for n or, with `every`, for each of 0 to n. */
bool count_by_triangle(pursuit_context *context, struct shape shape, uint64_t modulus, bool every,
                       pursuit_count_visitor *visit, void *user);

/* At least the bits of n factorial. */
static inline double factorial_bits(uint64_t n) {
    return (double)n * (64 - __builtin_clzll(n | 1)) + 1;
}

#endif
