/* Boards with no symmetry to speak of, the same on every machine.
 *   seeded_board tree N SEED      a uniformly random tree
 *   seeded_board cubic N SEED     a random graph with three edges at each vertex
 *   seeded_board maze N SEED      a maze one cell wide, with about N cells of floor
 *   seeded_board shuffle BOARD SEED   a built-in board as an edge list, with shuffled names */
#include "base/random.h"
#include "board/moves.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST = 4096 };

static void shuffle(unsigned *items, unsigned count, uint64_t *seed) {
    for (unsigned i = 0; i < count; i++) {
        unsigned other = random_below(seed, i + 1);
        items[i] = items[other];
        items[other] = i;
    }
}

/* The first visits of a random walk on the complete graph make a uniform tree. */
static void write_tree(unsigned n, uint64_t seed) {
    static bool seen[MOST] = {true};
    for (unsigned here = 0, left = n - 1; left;) {
        unsigned next = random_below(&seed, n);
        if (!seen[next]) {
            printf("%u,%u\n", here, next);
            left--;
        }
        seen[here = next] = true;
    }
}

static void write_cubic(unsigned n, uint64_t seed) {
    static unsigned ends[3 * MOST];
    n -= n % 2;
    for (bool simple = false; !simple;) {
        shuffle(ends, 3 * n, &seed);
        simple = true;
        for (unsigned i = 0; i < 3 * n; i += 2) {
            simple &= ends[i] / 3 != ends[i + 1] / 3;
            for (unsigned j = 0; j < i; j++)
                simple &= ends[j] / 3 != ends[i] / 3 || ends[j ^ 1] / 3 != ends[i + 1] / 3;
        }
    }
    for (unsigned i = 0; i < 3 * n; i += 2)
        printf("%u,%u\n", ends[i] / 3, ends[i + 1] / 3);
}

/* Odd seeds dig depth first, which gives long corridors; even ones branch from anywhere. */
static void write_maze(unsigned n, uint64_t seed) {
    static bool dug[8 * MOST];
    static int open[MOST];
    bool depth_first = seed % 2;
    int rooms = 1;
    while (2U * (unsigned)((rooms + 1) * (rooms + 1)) <= n + 1)
        rooms++;
    int side = 2 * rooms + 1, steps[] = {1, -1, side, -side};
    dug[open[0] = side + 1] = true;
    for (unsigned count = 1; count;) {
        unsigned at = depth_first ? count - 1 : random_below(&seed, count), turns[4] = {0},
                 tried = 0;
        shuffle(turns, 4, &seed);
        for (; tried < 4; tried++) {
            int wall = open[at] + steps[turns[tried]], room = wall + steps[turns[tried]];
            if (wall % side % (side - 1) && wall / side % (side - 1) && !dug[room]) {
                dug[wall] = dug[open[count++] = room] = true;
                break;
            }
        }
        if (tried == 4)
            open[at] = open[--count];
    }
    for (int cell = 0; cell < side * side; cell++)
        printf("%c%s", dug[cell] ? '.' : '#', (cell + 1) % side ? "" : "\n");
}

static int write_shuffled(const char *name, uint64_t seed) {
    static unsigned names[MOST];
    pursuit_context *context = pursuit_context_new();
    pursuit_board *board = pursuit_board_new(context, name);
    pursuit_moves *edges = board ? moves_of_edges(context, board) : NULL;
    bool ok = edges && edges->vertices <= MOST;
    if (ok) {
        shuffle(names, edges->vertices, &seed);
        for (uint32_t v = 0; v < edges->vertices; v++)
            EACH_ARC (end, &edges->out, v)
                if (*end > v)
                    printf("%u,%u\n", names[v], names[*end]);
    }
    pursuit_free(edges);
    pursuit_free(board);
    pursuit_free(context);
    return ok ? 0 : 2;
}

int main(int count, char **words) {
    if (count != 4)
        return 2;
    unsigned n = (unsigned)strtoul(words[2], NULL, 10);
    uint64_t seed = strtoull(words[3], NULL, 10);
    if (strcmp(words[1], "maze") != 0)
        puts("source,target");
    if (strcmp(words[1], "shuffle") == 0)
        return write_shuffled(words[2], seed);
    if (n < 4 || n > MOST)
        return 2;
    (strcmp(words[1], "tree") == 0    ? write_tree
     : strcmp(words[1], "cubic") == 0 ? write_cubic
                                      : write_maze)(n, seed);
    return 0;
}
