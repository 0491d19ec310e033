#include "zigzag/powers.h"

#include <string.h>

#define UNKNOWN UINT64_MAX

/* Several at once, so that one multiplication need not wait for another. */
enum { TOGETHER = 4 };

static void raise_together(const struct powers *powers, const uint64_t *numbers, residue **to) {
    const struct ring ring = powers->ring;
    residue bases[TOGETHER], results[TOGETHER];
    for (int i = 0; i < TOGETHER; i++)
        results[i] = bases[i] = residue_of(&ring, numbers[i]);
    for (int bit = 62 - __builtin_clzll(powers->exponent); bit >= 0; bit--) {
        for (int i = 0; i < TOGETHER; i++)
            results[i] = times(&ring, results[i], results[i]);
        if (powers->exponent >> bit & 1)
            for (int i = 0; i < TOGETHER; i++)
                results[i] = times(&ring, results[i], bases[i]);
    }
    for (int i = 0; i < TOGETHER; i++)
        *to[i] = results[i];
}

void powers_fill(const struct powers *powers, uint64_t first, uint64_t step, size_t count,
                 residue *to) {
    const struct ring ring = powers->ring;
    uint64_t last = first + (count - 1) * step;
    memset(to, 0xff, count * sizeof *to);
    residue two = step == 1 ? power(&ring, residue_of(&ring, 2), powers->exponent) : 0;
    for (uint64_t factor = 2, raised = two; step == 1 && factor <= last;
         factor *= 2, raised = times(&ring, raised, two))
        for (uint64_t other = ((first + factor - 1) / factor) | 1; other * factor <= last;
             other += 2)
            to[other * factor - first] = times(&ring, raised, powers->odd[other / 2]);
    /* A number is done again for each of its primes: that is cheaper than a branch to avoid it. */
    for (size_t i = 0; i < powers->primes.count &&
                       (uint64_t)powers->primes.items[i] * powers->primes.items[i] <= last;
         i++) {
        uint64_t prime = powers->primes.items[i],
                 other = MAX(prime, ((first + prime - 1) / prime) | 1);
        residue raised = powers->odd[prime / 2];
        for (uint64_t at = (other * prime - first) / step, stride = 2 * prime / step; at < count;
             at += stride, other += 2)
            to[at] = times(&ring, raised, powers->odd[other / 2]);
    }
    uint64_t numbers[TOGETHER] = {0};
    residue unused, *places[TOGETHER];
    size_t waiting = 0;
    for (size_t at = 0; at < count || waiting; at++) {
        numbers[waiting] = first + at * step;
        places[waiting] = at < count ? to + at : &unused;
        waiting += at >= count || to[at] == UNKNOWN;
        if (waiting == TOGETHER) {
            raise_together(powers, numbers, places);
            waiting = 0;
        }
    }
}

bool powers_open(pursuit_context *context, struct powers *powers, const struct ring *ring,
                 uint64_t exponent, uint64_t step, uint64_t bound) {
    size_t needed =
        (size_t)(bound / (step == 1 ? 4 : 6) + 1); /* up to a half, or a third, of the bound */
    *powers = (struct powers){.ring = *ring, .exponent = exponent};
    powers->odd = NEW(context, residue, needed);
    for (uint64_t number = 3; powers->odd && number * number <= bound; number += 2) {
        const uint32_t *prime = powers->primes.items,
                       *end = prime ? prime + powers->primes.count : NULL;
        while (prime != end && (uint64_t)*prime * *prime <= number && number % *prime)
            prime++;
        if ((prime == end || number % *prime) &&
            !vertices_add(context, &powers->primes, (uint32_t)number))
            return false;
    }
    for (size_t done = 0, count; powers->odd && done < needed && keep_going(context);
         done += count) {
        count = MIN(MIN(done + 1, POWERS_AT_ONCE), needed - done);
        powers_fill(powers, 2 * done + 1, 2, count, powers->odd + done);
    }
    return !halted(context);
}

void powers_close(struct powers *powers) {
    pursuit_free(powers->odd);
    pursuit_free(powers->primes.items);
}
