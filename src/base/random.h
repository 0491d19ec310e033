/* Seeded numbers that are the same on every machine (the SplitMix64 generator). */
#ifndef PURSUIT_BASE_RANDOM_H
#define PURSUIT_BASE_RANDOM_H

#include <stdint.h>

static inline uint64_t random_next(uint64_t *seed) {
    uint64_t mixed = *seed += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return mixed ^ mixed >> 31;
}

static inline uint32_t random_below(uint64_t *seed, uint32_t bound) {
    return (uint32_t)((random_next(seed) >> 32) * bound >> 32);
}

#endif
