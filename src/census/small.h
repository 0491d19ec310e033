/* Both games on graphs of up to 64 vertices: a set is one word, and nothing is allocated. */
#ifndef PURSUIT_CENSUS_SMALL_H
#define PURSUIT_CENSUS_SMALL_H

#include "base/bitset.h"

enum { MOST_SMALL = 64, SMALL_TABLE = 1 << 15 };

struct small_moves {
    uint32_t vertices;
    word out[MOST_SMALL], in[MOST_SMALL];
};

struct small_room {
    word tables[4][SMALL_TABLE];
};

/* Each gives the fewest hunters or cops, or 0 if the graph needs more room or time than is theirs.
 * `classic` is as rules_are_classic. */
struct small_kernels {
    uint32_t (*hunters)(const struct small_moves *cat, struct small_room *room);
    uint32_t (*cops)(const struct small_moves *cops, const struct small_moves *robber, bool classic,
                     bool lazy, struct small_room *room);
};

extern const struct small_kernels small_portable, small_avx2, small_avx512;

#endif
