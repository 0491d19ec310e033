/* Where to draw each vertex. A unit is the side of a cell, or the length of a typical edge. */
#ifndef PURSUIT_REPORT_LAYOUT_H
#define PURSUIT_REPORT_LAYOUT_H

#include "board/board.h"
#include "board/moves.h"

struct point {
    double x, y;
};

struct layout {
    const pursuit_board *board;
    const pursuit_moves *moves; /* drawn as lines, on a board that is not drawn as cells */
    bool as_cells;
    double width, height; /* with half a unit around the points */
    struct point *points; /* for pursuit_free */
};

/* Refuses a board that is too large for a picture. */
bool board_can_be_drawn(pursuit_context *context, const pursuit_board *board);

bool layout_open(pursuit_context *context, struct layout *layout, const pursuit_board *board,
                 const pursuit_moves *moves);

#endif
