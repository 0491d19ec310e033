/* The fleeing piece's moves, arranged to answer fast: from where does every move land in this row?
 */
#ifndef PURSUIT_CHASE_FLIGHT_H
#define PURSUIT_CHASE_FLIGHT_H

#include "board/moves.h"
#include "chase/rows.h"

enum flight_method {
    FLIGHT_BEST,
    FLIGHT_TABLE,  /* a look-up for each byte of the row: for small boards */
    FLIGHT_SHIFTS, /* an AND of shifted rows: for boards whose moves repeat, as on cells */
    FLIGHT_ARCS    /* a look at the moves into each place that is new in the row */
};

/* A row is cut into at most 64 stretches, so that one word says which of them changed. */
struct flight {
    const pursuit_moves *moves;
    enum flight_method method;
    const struct row_kernels *kernels;
    size_t words;   /* in a row, with any padding */
    size_t stretch; /* in words */
    word *everywhere;
    word affects[64]; /* by stretch: those with a move into it */
    word *table;
    struct shift *shifts;
    size_t *first_shift; /* by block */
};

size_t row_words(uint32_t vertices);

bool flight_open(pursuit_context *context, struct flight *flight, const pursuit_moves *moves,
                 enum flight_method method);
void flight_close(struct flight *flight);

/* Finds the places, not yet in `cornered`, whose every move lands in `catchable`, given the
 * stretches in which that changed and, for FLIGHT_ARCS, what was new in them. Returns the stretches
 * in which there are any, and sets just those of `found`. */
word flight_corner(const struct flight *flight, const word *catchable, word changed,
                   const word *fresh, const word *cornered, word *found);

#endif
