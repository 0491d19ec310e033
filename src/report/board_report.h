/* A board described, or written in another format. Each checks before it writes anything. */
#ifndef PURSUIT_REPORT_BOARD_REPORT_H
#define PURSUIT_REPORT_BOARD_REPORT_H

#include "board/board.h"
#include "board/moves.h"
#include "report/sink.h"

/* `edges` is from moves_of_edges. */
typedef bool board_writer(pursuit_context *context, struct sink *sink, const pursuit_board *board,
                          const pursuit_moves *edges);

board_writer board_text, board_json, board_as_edges, board_as_graph6, board_as_dot, board_as_svg;

/* Is this arc the one that stands for its edge? */
static inline bool leads_edge(const pursuit_board *board, uint32_t from, uint32_t to) {
    return board->directed || from <= to;
}

#endif
