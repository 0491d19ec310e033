#include "console.h"
#include "input.h"
#include "report/board_report.h"

static board_writer *choose_writer(struct run *run) {
    static const struct {
        const char *name;
        board_writer *writer;
    } formats[] = {{"edges", board_as_edges},
                   {"graph6", board_as_graph6},
                   {"dot", board_as_dot},
                   {"svg", board_as_svg}};
    const char *name = run->arguments.text[FLAG_TO];
    if (!not_both(run->context, &run->arguments, FLAG_TO, FLAG_JSON))
        return NULL;
    if (!name)
        return has_flag(&run->arguments, FLAG_JSON) ? board_json : board_text;
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (span_is(span_of(name), formats[i].name))
            return formats[i].writer;
    halt(run->context, PURSUIT_BAD_INPUT, "--to takes edges, graph6, dot or svg, not %s",
         quoted(span_of(name)).text);
    return NULL;
}

static enum exit_status run_board(struct run *run) {
    board_writer *writer = choose_writer(run);
    pursuit_board *board = writer ? load_board(run, run->arguments.words[0]) : NULL;
    pursuit_moves *edges = board ? moves_of_edges(run->context, board) : NULL;
    bool ok = edges && console_end_work(run) == PURSUIT_OK &&
              writer(run->context, &run->out, board, edges);
    pursuit_free(edges);
    pursuit_free(board);
    return ok ? EXIT_ANSWERED : give_up(run);
}

const struct command board_command = {
    .name = "board",
    .summary = "describe a board, or convert it",
    .examples = "  pursuit board petersen               what is on this board?\n"
                "  pursuit board house.map --to svg > house.svg\n"
                "  pursuit board rooms.csv --to graph6\n",
    .usage = "board BOARD [FLAGS]",
    .details =
        "Shows how a board was understood, or writes it in another format. The edges and dot\n"
        "formats read back with the same names, order and directions.\n",
    .unknown_json = "{\"status\":\"unknown\"}",
    .flags = BOARD_FLAGS | FLAG_BIT(TO),
    .least_words = 1,
    .most_words = 1,
    .run = run_board,
};
