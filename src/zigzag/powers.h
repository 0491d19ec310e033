/* The n-th powers of all numbers up to a bound, by a sieve: only primes are raised the long way. */
#ifndef PURSUIT_ZIGZAG_POWERS_H
#define PURSUIT_ZIGZAG_POWERS_H

#include "base/vertices.h"
#include "zigzag/residues.h"

enum { POWERS_AT_ONCE = 1 << 15 };

struct powers {
    struct ring ring;
    uint64_t exponent;
    residue *odd;            /* by (m - 1) / 2: those of the odd m that divide a later number */
    pursuit_vertices primes; /* the odd ones, up to the bound's square root */
};

/* `step` is the one that powers_fill will be given. The exponent is at least 1. */
bool powers_open(pursuit_context *context, struct powers *powers, const struct ring *ring,
                 uint64_t exponent, uint64_t step, uint64_t bound);
void powers_close(struct powers *powers);

/* Those of `count` numbers, `step` apart from `first`: a step of 1, or of 2 from an odd number. */
void powers_fill(const struct powers *powers, uint64_t first, uint64_t step, size_t count,
                 residue *to);

#endif
