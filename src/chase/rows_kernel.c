#include "chase/rows.h"

#include "base/vector.h"

enum { PARTS = BLOCK_WORDS / VECTOR_WORDS };

static bool gather(word *to, const word *const *sources, size_t count, size_t offset, size_t words,
                   word *fresh) {
    vector gained = {0};
    size_t at = 0;
    for (; at + BLOCK_WORDS <= words; at += BLOCK_WORDS) {
        vector *block = (vector *)(to + at), sum[PARTS];
        for (int part = 0; part < PARTS; part++)
            sum[part] = block[part];
        for (size_t i = 0; i < count; i++)
            for (int part = 0; part < PARTS; part++)
                sum[part] |= ((const vector *)(sources[i] + offset + at))[part];
        for (int part = 0; part < PARTS; part++) {
            gained |= sum[part] ^ block[part];
            if (fresh)
                ((vector *)(fresh + at))[part] |= sum[part] ^ block[part];
            block[part] = sum[part];
        }
    }
    bool changed = false;
    for (; at < words; at++) {
        word sum = 0;
        for (size_t i = 0; i < count; i++)
            sum |= sources[i][offset + at];
        sum &= ~to[at];
        changed |= sum != 0;
        to[at] |= sum;
        if (fresh)
            fresh[at] |= sum;
    }
    gained = ~gained;
    return changed || !all_ones(&gained);
}

static void corner(word *block, const word *row, const struct shift *shifts, size_t count) {
    vector free[PARTS] = {{0}};
    for (const struct shift *shift = shifts; shift < shifts + count; shift++) {
        const vector *low = (const vector *)(row + shift->words),
                     *high = (const vector *)(row + shift->words + 1);
        for (int part = 0; part < PARTS; part++)
            free[part] |= ((const vector *)shift->movers)[part] &
                          ~(low[part] >> shift->bits | high[part] << 1 << (63 - shift->bits));
    }
    for (int part = 0; part < PARTS; part++)
        ((vector *)block)[part] = ~free[part];
}

const struct row_kernels KERNEL(rows) = {gather, corner};
