/* Reading files, stdin, boards and the flags that refer to a board. */
#ifndef PURSUIT_CLI_INPUT_H
#define PURSUIT_CLI_INPUT_H

#include "command.h"

/* On failure these halt the context, and leave the run's subject at what was being read. */

/* A file, or stdin for "-"; -1 on failure. */
int open_input(struct run *run, const char *path);
/* Waits for some bytes, but not past a limit. 0 at the end, and on failure. */
size_t read_some(pursuit_context *context, int descriptor, char *to, size_t room);
/* All of it, for pursuit_free. */
char *read_input(struct run *run, const char *path, size_t *length);

pursuit_board *load_board(struct run *run, const char *name);
pursuit_moves *load_moves(struct run *run, const pursuit_board *board, enum flag flag,
                          const char *usual);

/* A board, the cat's moves and its start, as `hunt` and `check` take them. */
struct hunting_ground {
    pursuit_board *board;
    pursuit_moves *moves;
    pursuit_vertices *start;
};

bool load_hunting_ground(struct run *run, struct hunting_ground *ground, const char *name);
void free_hunting_ground(struct hunting_ground *ground);

/* A board and the moves of a duel's two pieces, or of the cops and the robber. */
struct two_sides {
    pursuit_board *board;
    pursuit_moves *moves[2];
    const char *rules[2];
};

bool load_two_sides(struct run *run, struct two_sides *sides, const char *name,
                    pursuit_puzzle puzzle);
void free_two_sides(struct two_sides *sides);

bool find_vertex(struct run *run, const pursuit_board *board, const char *name, uint32_t *vertex);

#endif
