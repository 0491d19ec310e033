/* The vector kernels of the attractor. */
#ifndef PURSUIT_CHASE_ROWS_H
#define PURSUIT_CHASE_ROWS_H

#include "base/bitset.h"

/* A wide row is a whole number of blocks. */
enum { BLOCK_WORDS = 8, BLOCK_BITS = 64 * BLOCK_WORDS };

/* The places in one block that have a move by the same difference in number. */
struct shift {
    word movers[BLOCK_WORDS];
    int32_t words; /* from the row's start to where the block's first place would land... */
    uint32_t bits; /* ...and the bits beyond that */
};

struct row_kernels {
    /* Adds to `to` the words from `offset` of each source, and says whether that changed it.
     * Unless NULL, `fresh` gains what was new. */
    bool (*gather)(word *to, const word *const *sources, size_t count, size_t offset, size_t words,
                   word *fresh);
    /* Sets a block to the places all of whose moves land in `row`. May read a block and a word
     * beyond either end of the row. */
    void (*corner)(word *block, const word *row, const struct shift *shifts, size_t count);
};

extern const struct row_kernels rows_portable, rows_avx2, rows_avx512;

#endif
