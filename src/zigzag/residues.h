/* Arithmetic modulo an odd number below 2^63, in Montgomery's form: x is held as x * 2^64. */
#ifndef PURSUIT_ZIGZAG_RESIDUES_H
#define PURSUIT_ZIGZAG_RESIDUES_H

#include <stdint.h>

__extension__ typedef unsigned __int128 wide;
typedef uint64_t residue;

struct ring {
    uint64_t modulus, inverse; /* of the modulus, modulo 2^64 */
    residue one, base;         /* 1 and 2^64 */
};

/* Of an odd number, modulo 2^64. Each step doubles the correct bits. */
static inline uint64_t word_inverse(uint64_t odd) {
    uint64_t inverse = odd;
    for (int i = 0; i < 5; i++)
        inverse *= 2 - odd * inverse;
    return inverse;
}

static inline struct ring ring_of(uint64_t modulus) {
    residue one = (0 - modulus) % modulus;
    return (struct ring){modulus, word_inverse(modulus), one, (residue)((wide)one * one % modulus)};
}

static inline residue minus(const struct ring *ring, residue a, residue b) {
    uint64_t difference = a - b;
    return difference + (ring->modulus & (0 - (difference >> 63)));
}

static inline residue plus(const struct ring *ring, residue a, residue b) {
    return minus(ring, a + b, ring->modulus);
}

/* One factor may be any word. */
static inline residue times(const struct ring *ring, residue a, residue b) {
    wide product = (wide)a * b;
    uint64_t multiple = (uint64_t)product * ring->inverse;
    return minus(ring, (uint64_t)(product >> 64), (uint64_t)((wide)multiple * ring->modulus >> 64));
}

static inline residue residue_of(const struct ring *ring, uint64_t number) {
    return times(ring, number, ring->base);
}

static inline residue power(const struct ring *ring, residue base, uint64_t exponent) {
    residue result = ring->one;
    for (; exponent; exponent >>= 1, base = times(ring, base, base))
        if (exponent & 1)
            result = times(ring, result, base);
    return result;
}

#endif
