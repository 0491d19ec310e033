/* Finds the known word nearest to a mistyped one: offer each, then read `best`. */
#ifndef PURSUIT_BASE_NEAREST_H
#define PURSUIT_BASE_NEAREST_H

#include "base/text.h"

struct nearest {
    struct span typed;
    const char *best;
    size_t distance; /* in halves of a slip */
};
void nearest_offer(struct nearest *nearest, const char *known);

/* Finds a word, in any case, among `choices`, which are split by spaces; or says that `taker` takes
 * only those. */
bool choose_word(pursuit_context *context, const char *taker, const char *choices,
                 const char *typed, size_t *chosen);

#endif
