/* A move rule, read from text such as "rook:2,stay". */
#ifndef PURSUIT_BOARD_RULE_H
#define PURSUIT_BOARD_RULE_H

#include "board/board.h"

/* Up to `reach` hops of the same kind between cells, each of which must land on floor. */
struct slide {
    int64_t down, across;
    uint32_t reach;
};

struct rule {
    bool step, stay;
    size_t slide_count;   /* on a board of cells, `step` is among the slides */
    struct slide *slides; /* for pursuit_free */
};

bool rule_read(pursuit_context *context, struct rule *rule, const pursuit_board *board,
               const char *text);

#endif
