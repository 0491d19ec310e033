#include "input.h"

#include "base/decode.h"
#include "board/board.h"
#include "console.h"
#include "report/layout.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

int open_input(struct run *run, const char *path) {
    bool is_stdin = strcmp(path, "-") == 0;
    run->subject = is_stdin ? "stdin" : path;
    if (is_stdin || strcmp(path, "/dev/stdin") == 0) {
        bool taken = run->stdin_taken;
        run->stdin_taken = true;
        if (taken)
            halt(run->context, PURSUIT_BAD_INPUT,
                 "it can serve one input only; put the other in a file");
        return taken ? -1 : STDIN_FILENO;
    }
    /* Opening a named pipe must not wait past the time limit. */
    int descriptor = open(path, O_RDONLY | O_NONBLOCK);
    if (descriptor < 0)
        halt(run->context, PURSUIT_BAD_INPUT, "cannot read it: %s", strerror(errno));
    return descriptor;
}

size_t read_some(pursuit_context *context, int descriptor, char *to, size_t room) {
    while (keep_going(context)) {
        if (poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, 50) <= 0)
            continue;
        ssize_t got = read(descriptor, to, room);
        if (got >= 0)
            return (size_t)got;
        if (errno != EINTR && errno != EAGAIN)
            halt(context, PURSUIT_BAD_INPUT, "cannot read it: %s", strerror(errno));
    }
    return 0;
}

char *read_input(struct run *run, const char *path, size_t *length) {
    enum { CHUNK = 1 << 20 };
    pursuit_context *context = run->context;
    int descriptor = open_input(run, path);
    if (descriptor < 0)
        return NULL;
    char *content = NULL;
    struct stat status;
    uint64_t size =
        fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) ? (uint64_t)status.st_size : 0;
    set_progress(context, "reading");
    *length = 0;
    for (size_t got = 1; got; *length += got) {
        size_t room =
            *length < size ? (size_t)MIN(size - *length, CHUNK) : MIN(4096 + *length / 8, CHUNK);
        if (MAX(size, *length) > MOST_FILE_BYTES)
            halt(context, PURSUIT_BAD_INPUT, "it is larger than the limit of 1 GiB");
        got =
            !halted(context) && RESERVE(context, content, MAX((size_t)size + 4096, *length + room))
                ? read_some(context, descriptor, content + *length, room)
                : 0;
    }
    if (descriptor != STDIN_FILENO)
        close(descriptor);
    return kept_if(!halted(context), content);
}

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

pursuit_moves *load_moves(struct run *run, const pursuit_board *board, enum flag flag,
                          const char *usual) {
    const char *rule = run->arguments.text[flag];
    run->subject = rule ? options[flag].name : NULL;
    pursuit_moves *moves = pursuit_moves_new(run->context, board, rule ? rule : usual);
    if (moves)
        run->subject = NULL;
    return moves;
}

bool load_hunting_ground(struct run *run, struct hunting_ground *ground, const char *name) {
    const struct arguments *arguments = &run->arguments;
    *ground = (struct hunting_ground){.board = load_board(run, name)};
    if (!ground->board ||
        (has_flag(arguments, FLAG_SVG) && !board_can_be_drawn(run->context, ground->board)))
        return false;
    if (has_flag(arguments, FLAG_START)) {
        run->subject = "--start";
        ground->start =
            pursuit_vertices_read(run->context, ground->board, arguments->text[FLAG_START]);
        if (!ground->start)
            return false;
    }
    ground->moves = load_moves(run, ground->board, FLAG_MOVES, "step");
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
    for (int side = 0; side < 2 && !halted(run->context); side++) {
        enum flag flag = side_flag(arguments, puzzle, side);
        sides->rules[side] = has_flag(arguments, flag) ? arguments->text[flag]
                             : puzzle == PURSUIT_DUEL  ? "step"
                                                       : "step,stay";
        sides->moves[side] = load_moves(run, sides->board, flag, sides->rules[side]);
    }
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
    pursuit_vertices *spelled =
        name[0] == '"' ? pursuit_vertices_read(run->context, board, name) : NULL;
    if (spelled && spelled->count == 1)
        *vertex = spelled->items[0];
    pursuit_free(spelled);
    return *vertex != PURSUIT_NO_VERTEX ||
           board_refuse_name(run->context, board, span_of(name), "");
}
