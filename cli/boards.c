#include "boards.h"
#include "board/name_list.h"
#include "board/puzzles.h"
#include "console.h"
#include "input.h"
#include "report/layout.h"

#include <unistd.h>

pursuit_board *load_board(struct run *run, const char *name) {
    const struct arguments *arguments = &run->arguments;
    pursuit_context *context = run->context;
    if (board_is_builtin(name)) {
        if (!has_flag(arguments, FLAG_FORMAT) && !has_flag(arguments, FLAG_DIRECTED))
            return pursuit_board_new(context, name);
        halt(context, PURSUIT_BAD_INPUT,
             "%s is for files, but %s is a built-in board; for a file of that name, put ./ before "
             "it",
             has_flag(arguments, FLAG_FORMAT) ? "--format" : "--directed",
             quoted(span_of(name)).text);
        return NULL;
    }
    if (strcmp(name, "-") != 0 && access(name, F_OK) != 0 && board_resembled(name)) {
        halt(context, PURSUIT_BAD_INPUT,
             "%s is neither a file nor a built-in board; the nearest is %s",
             quoted(span_of(name)).text, board_resembled(name));
        return NULL;
    }
    size_t length;
    char *content = read_input(run, name, &length);
    console_watch(run,
                  content && length > 100000 && memchr(content, '{', length)); /* it may be DOT */
    pursuit_board *board =
        content ? pursuit_board_read(context, content, length, arguments->text[FLAG_FORMAT],
                                     has_flag(arguments, FLAG_DIRECTED))
                : NULL;
    console_watch(run, false);
    pursuit_free(content);
    if (board)
        run->subject = NULL;
    return board;
}

static pursuit_moves *load_moves(struct run *run, const pursuit_board *board, enum flag flag,
                                 pursuit_puzzle puzzle) {
    const char *rule = run->arguments.text[flag];
    run->subject = rule ? options[flag].name : NULL;
    pursuit_moves *moves = pursuit_moves_new(run->context, board, rule_or_usual(rule, puzzle));
    if (moves)
        run->subject = NULL;
    return moves;
}

bool load_start(struct run *run, const pursuit_board *board, pursuit_vertices **start) {
    if (!has_flag(&run->arguments, FLAG_START))
        return true;
    run->subject = "--start";
    *start = vertices_read(run->context, board, run->arguments.text[FLAG_START]);
    if (*start)
        run->subject = NULL;
    return *start != NULL;
}

bool load_hunting_ground(struct run *run, struct hunting_ground *ground, const char *name) {
    const struct arguments *arguments = &run->arguments;
    *ground = (struct hunting_ground){.board = load_board(run, name)};
    if (!ground->board ||
        (has_flag(arguments, FLAG_SVG) && !board_can_be_drawn(run->context, ground->board)))
        return false;
    if (!load_start(run, ground->board, &ground->start))
        return false;
    ground->moves = load_moves(run, ground->board, FLAG_MOVES, PURSUIT_HUNT);
    return ground->moves != NULL;
}

void free_hunting_ground(struct hunting_ground *ground) {
    pursuit_free(ground->board);
    pursuit_free(ground->moves);
    pursuit_free(ground->start);
}

bool load_two_sides(struct run *run, struct two_sides *sides, const char *name,
                    pursuit_puzzle puzzle) {
    const struct arguments *arguments = &run->arguments;
    *sides = (struct two_sides){.board = load_board(run, name)};
    for (int side = 0; side < 2 && !halted(run->context); side++)
        sides->moves[side] =
            load_moves(run, sides->board, side_flag(arguments, puzzle, side), puzzle);
    return !halted(run->context);
}

void free_two_sides(struct two_sides *sides) {
    pursuit_free(sides->board);
    pursuit_free(sides->moves[0]);
    pursuit_free(sides->moves[1]);
}

bool find_vertex(struct run *run, const pursuit_board *board, const char *name, uint32_t *vertex) {
    *vertex = pursuit_board_find(board, name);
    if (*vertex != PURSUIT_NO_VERTEX)
        return true;
    pursuit_vertices *spelled = name[0] == '"' ? vertices_read(run->context, board, name) : NULL;
    if (spelled && spelled->count == 1)
        *vertex = spelled->items[0];
    pursuit_free(spelled);
    return *vertex != PURSUIT_NO_VERTEX ||
           board_refuse_name(run->context, board, span_of(name), "");
}
