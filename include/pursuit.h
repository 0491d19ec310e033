/* pursuit: exact answers to pursuit puzzles on any board.
 *
 * A board and a move rule make a `pursuit_moves`, which is all that a solver sees:
 *
 *     pursuit_context *context = pursuit_context_new();
 *     pursuit_board *board = pursuit_board_new(context, "grid:4x4");
 *     pursuit_moves *moves = pursuit_moves_new(context, board, "step");
 *     pursuit_hunt_result *hunt = pursuit_hunt(context, moves, NULL);
 *
 * A call that fails returns NULL and leaves the cause in its context. A solver that meets a limit
 * still returns what it has proved, and the context says which limit it was. Whatever a call
 * returns through a pointer that is not const is yours to give to pursuit_free, in any order.
 *
 * The library never prints or exits. A context serves one call at a time; boards, moves and
 * results never change, so threads may share them.
 *
 * Options start with their own size and results are allocated here, so both can gain fields at the
 * end. Set `size` to the sizeof the options and zero the rest for the defaults, or pass NULL. */
#ifndef PURSUIT_H
#define PURSUIT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PURSUIT_VERSION "0.1.0"

/* ---- Contexts: limits, messages and errors ---- */

typedef struct pursuit_context pursuit_context;

typedef enum {
    PURSUIT_OK,
    PURSUIT_BAD_INPUT,
    PURSUIT_OUT_OF_TIME,
    PURSUIT_OUT_OF_MEMORY,
    PURSUIT_CANCELLED
} pursuit_status;

typedef enum {
    PURSUIT_NOTE,    /* part of the input was skipped, or could be read in two ways */
    PURSUIT_PROGRESS /* the work at hand and its bounds, about ten times a second */
} pursuit_news;

/* Called from any of the working threads, but by one at a time. */
typedef void pursuit_listener(void *user, pursuit_news kind, const char *line);

/* One thread and no limits. NULL if memory runs out. */
pursuit_context *pursuit_context_new(void);

/* Frees a context, board, moves, plan or result. NULL is fine. */
void pursuit_free(void *object);

/* The time that all later calls share, counted from now; 0 for no limit. */
void pursuit_set_time_limit(pursuit_context *context, double seconds);
/* The most that the context's objects and work may hold at once; 0 for no limit. */
void pursuit_set_memory_limit(pursuit_context *context, size_t bytes);
/* Answers do not depend on the number of threads. */
void pursuit_set_threads(pursuit_context *context, unsigned threads);
void pursuit_set_listener(pursuit_context *context, pursuit_listener *listener, void *user);
/* While set, calls end as soon as they can. Safe from any thread and from a signal handler. */
void pursuit_set_cancelled(pursuit_context *context, bool cancelled);

/* How the context's last call ended, and the cause as one printable line. */
pursuit_status pursuit_last_status(const pursuit_context *context);
const char *pursuit_last_error(const pursuit_context *context);

/* ---- Boards and moves (docs/boards.md) ---- */

typedef struct pursuit_board pursuit_board;
typedef struct pursuit_moves pursuit_moves;

/* Vertices are numbered from 0 in board order. */
#define PURSUIT_NO_VERTEX UINT32_MAX
#define PURSUIT_NAME_SIZE 256

typedef struct {
    size_t count;
    uint32_t *items;
} pursuit_vertices;

/* A built-in board: "5", "ring:8", "grid:4x6", "petersen", "g6:DQc" and so on. */
pursuit_board *pursuit_board_new(pursuit_context *context, const char *name);

/* A board from the content of a file. With `format` NULL, the first that fits is taken.
 * `directed` makes the lines of an edge or adjacency list one-way.
 * Parsing DOT cannot be interrupted, and runs under a process-wide lock. */
pursuit_board *pursuit_board_read(pursuit_context *context, const char *content, size_t length,
                                  const char *format, bool directed);

uint32_t pursuit_board_vertices(const pursuit_board *board);
/* Writes a vertex's name, in UTF-8, to `name` and returns it. */
const char *pursuit_board_name(const pursuit_board *board, uint32_t vertex,
                               char name[PURSUIT_NAME_SIZE]);
/* The vertex of that name, or PURSUIT_NO_VERTEX. */
uint32_t pursuit_board_find(const pursuit_board *board, const char *name);
/* The vertices in a list of names such as "a1,b2": in board order, each once, at least one. */
pursuit_vertices *pursuit_vertices_read(pursuit_context *context, const pursuit_board *board,
                                        const char *list);

/* Where a piece may go under a rule such as "step" or "knight,stay". */
pursuit_moves *pursuit_moves_new(pursuit_context *context, const pursuit_board *board,
                                 const char *rule);
/* The places one move from a vertex, in board order. A piece with no move stays where it is. */
const uint32_t *pursuit_moves_from(const pursuit_moves *moves, uint32_t vertex, size_t *count);

/* ---- The hidden cat (docs/hunt.md) ---- */

/* Boxes for each day: day d, from 0, has boxes[first[d]] up to but not boxes[first[d + 1]]. */
typedef struct {
    size_t days;
    size_t *first;
    uint32_t *boxes;
} pursuit_plan;

typedef enum { PURSUIT_UNKNOWN, PURSUIT_CAUGHT, PURSUIT_ESCAPES } pursuit_verdict;

/* Why one hunter cannot win, however long the hunt. */
typedef enum {
    PURSUIT_NO_OBSTACLE,
    PURSUIT_CYCLE,      /* the places are a cycle, in order */
    PURSUIT_THREE_LEGS, /* a centre, then three legs of three places, each outwards */
    PURSUIT_SAFE_PLACES /* some cat that keeps to these places slips through every plan */
} pursuit_obstacle;

typedef struct {
    size_t size;
    uint32_t hunters;              /* 0 to find the fewest */
    uint32_t days;                 /* longer plans do not count as winning; 0 for no limit */
    const pursuit_vertices *start; /* where the cat may be on day 1; NULL for anywhere */
    bool any;                      /* a winning plan of any length will do */
} pursuit_hunt_options;

/* A figure is proved least when it equals its lower bound. */
typedef struct {
    pursuit_verdict verdict;
    uint32_t hunters;       /* as asked, or else the fewest known to win */
    uint32_t hunters_lower; /* 0 where the hunters were given */
    size_t days_lower;      /* for `hunters`; 0 where the cat escapes */
    pursuit_plan plan;      /* no days unless the cat is caught */
    pursuit_obstacle obstacle;
    pursuit_vertices obstacle_places;
} pursuit_hunt_result;

/* The fewest hunters, then the shortest plan for that many. */
pursuit_hunt_result *pursuit_hunt(pursuit_context *context, const pursuit_moves *moves,
                                  const pursuit_hunt_options *options);

/* These two cover the winning plans of at most `days` days for `hunters` hunters; both options
 * must be set, so pass the figures of pursuit_hunt for the shortest plans. Such a plan opens
 * exactly min(hunters, vertices) boxes a day and ends on the day that the catch becomes sure. */

/* Their number, in decimal. */
char *pursuit_hunt_count(pursuit_context *context, const pursuit_moves *moves,
                         const pursuit_hunt_options *options);

/* Shows each to `visit` until that returns false: shorter first, then in board order. */
typedef bool pursuit_plan_visitor(void *user, const pursuit_plan *plan);
pursuit_status pursuit_hunt_list(pursuit_context *context, const pursuit_moves *moves,
                                 const pursuit_hunt_options *options, pursuit_plan_visitor *visit,
                                 void *user);

/* A plan from text such as "2 3 4" or "a1+b2,-,b1". */
pursuit_plan *pursuit_plan_read(pursuit_context *context, const pursuit_board *board,
                                const char *text, size_t length);

typedef struct {
    size_t size;
    const pursuit_vertices *start; /* NULL for anywhere */
    bool skip_odds;
} pursuit_check_options;

/* `possible`, `odds` and `expected_days` are left empty past 10^4 days or 10^7 days x vertices. */
typedef struct {
    pursuit_verdict verdict;
    uint32_t hunters;      /* the boxes of the plan's largest day */
    size_t caught_on;      /* the day, from 1, on which the catch becomes sure */
    pursuit_vertices walk; /* a cat that is never found: a box for each day */
    pursuit_plan possible; /* where the cat may be each morning, up to the catch */
    char *odds;            /* of catching a random cat, in lowest terms: "1/2" */
    char *expected_days;   /* the mean day of that catch, where it is sure */
} pursuit_check_result;

/* Does this plan catch every cat? */
pursuit_check_result *pursuit_check(pursuit_context *context, const pursuit_moves *moves,
                                    const pursuit_plan *plan, const pursuit_check_options *options);

/* ---- The duel: two pieces in sight (docs/duel.md) ---- */

typedef enum { PURSUIT_UNDECIDED, PURSUIT_FIRST, PURSUIT_SECOND, PURSUIT_DRAW } pursuit_winner;

typedef struct {
    pursuit_winner winner;
    size_t plies;          /* the moves of both sides under best play; 0 with no winner */
    pursuit_vertices line; /* one such game: where each move lands; empty if a limit cut it short */
} pursuit_duel_result;

/* The first piece starts on `a` and moves first; whoever lands on the other wins. */
pursuit_duel_result *pursuit_duel(pursuit_context *context, const pursuit_moves *first,
                                  const pursuit_moves *second, uint32_t a, uint32_t b);

/* The plies from many starts, for the price of one. `starts` is a, b, a, b and so on, and `plies`
 * gets a number for each pair: odd if the first piece wins, even if the second does, 0 for a draw.
 */
pursuit_status pursuit_duel_plies(pursuit_context *context, const pursuit_moves *first,
                                  const pursuit_moves *second, const pursuit_vertices *starts,
                                  uint32_t *plies);

typedef struct {
    uint64_t first, second, draw; /* ordered pairs of starts that end each way */
    size_t longest;               /* the most plies of any that is decided */
} pursuit_duel_survey_result;

pursuit_duel_survey_result *pursuit_duel_survey(pursuit_context *context,
                                                const pursuit_moves *first,
                                                const pursuit_moves *second);

/* ---- Cops and robber (docs/cops.md) ---- */

typedef struct {
    size_t size;
    uint32_t cops; /* 0 to find the fewest */
    bool lazy;     /* one cop moves in each round */
    bool any;      /* the verdict alone will do */
} pursuit_cops_options;

typedef struct {
    pursuit_verdict verdict;
    uint32_t cops;          /* as asked, or else the fewest known to win */
    uint32_t cops_lower;    /* 0 where the cops were given */
    pursuit_vertices start; /* a best place for each cop; empty unless `rounds` is known */
    size_t rounds;
} pursuit_cops_result;

pursuit_cops_result *pursuit_cops(pursuit_context *context, const pursuit_moves *cops,
                                  const pursuit_moves *robber, const pursuit_cops_options *options);

/* ---- A census of many graphs (docs/census.md) ---- */

typedef enum { PURSUIT_HUNT, PURSUIT_DUEL, PURSUIT_COPS } pursuit_puzzle;

typedef struct {
    size_t size;
    pursuit_puzzle puzzle;    /* PURSUIT_HUNT or PURSUIT_COPS */
    const char *moves;        /* the cat's or the cops'; NULL for the usual */
    const char *robber_moves; /* NULL for the usual */
    bool lazy;
    double seconds_each; /* 0 for no limit */
} pursuit_census_options;

typedef struct {
    const char *text; /* the graph as it was given, less any header; not ended by a NUL */
    size_t length;
    uint64_t line;
    uint32_t vertices;
    uint32_t number; /* the fewest hunters or cops; 0 if a limit was met */
} pursuit_census_entry;

/* Solves whole lines of graph6, sparse6 or digraph6 on all threads, and shows the graphs to `visit`
 * in order, up to any bad line. `lines` holds how many came before these, and is added to. */
typedef bool pursuit_census_visitor(void *user, const pursuit_census_entry *entry);
pursuit_status pursuit_census(pursuit_context *context, const pursuit_census_options *options,
                              const char *text, size_t length, uint64_t *lines,
                              pursuit_census_visitor *visit, void *user);

/* ---- Permutations that zigzag (docs/zigzag.md) ---- */

typedef struct {
    size_t size;
    uint64_t n;          /* the permutations of 1 to n that go up, down, up and so on... */
    const char *pattern; /* ...or, unless NULL, those with these rises (U, <) and falls (D, >) */
    uint64_t modulus;    /* up to 2^63; 0 for the exact count */
} pursuit_zigzag_options;

/* Their number, in decimal. With no pattern and no modulus this cannot be interrupted. */
char *pursuit_zigzag(pursuit_context *context, const pursuit_zigzag_options *options);

/* The number for each length from 0 on. Here and below, a visitor returns false to stop. */
typedef bool pursuit_count_visitor(void *user, uint64_t n, const char *count);
pursuit_status pursuit_zigzag_table(pursuit_context *context, const pursuit_zigzag_options *options,
                                    pursuit_count_visitor *visit, void *user);

/* The permutations, in order. */
typedef bool pursuit_permutation_visitor(void *user, const uint32_t *values, size_t n);
pursuit_status pursuit_zigzag_list(pursuit_context *context, const pursuit_zigzag_options *options,
                                   pursuit_permutation_visitor *visit, void *user);

/* ---- Proofs (docs/proofs.md) ---- */

typedef struct {
    pursuit_puzzle puzzle;
    bool valid;
    char *reason; /* why not */
    /* What a valid proof shows; 0 where it says nothing. */
    uint32_t vertices, enough, too_few;
    uint32_t starts; /* the vertices on which the cat may start */
    size_t days;     /* of the plan that is enough */
    bool lazy;
    /* The built-in board and the rules that its moves were found to be, or NULL. */
    char *board, *moves, *robber_moves;
} pursuit_verify_result;

/* NULL, as bad input, if the text is no proof at all. */
pursuit_verify_result *pursuit_verify(pursuit_context *context, const char *text, size_t length);

#ifdef __cplusplus
}
#endif

#endif
