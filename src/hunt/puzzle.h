/* One hunt to solve, and what every method wants to know of its board. */
#ifndef PURSUIT_HUNT_PUZZLE_H
#define PURSUIT_HUNT_PUZZLE_H

#include "board/terrain.h"

enum { MOST_SEEDS = 4 };

/* Methods share their time by counting work, never by the clock, so that answers can be repeated.
 * A unit is about a nanosecond. */
typedef uint64_t work_units;

struct puzzle {
    pursuit_context *context;
    const pursuit_moves *moves;
    uint32_t vertices;
    size_t words;
    word *start;
    uint32_t start_size;
    struct terrain terrain;
    /* The board's corners: vertices of least degree, as far apart as can be. Set by orders.h. */
    uint32_t seeds[MOST_SEEDS];
    size_t seed_count;
};

/* `start` is copied; NULL means anywhere. */
bool puzzle_open(pursuit_context *context, struct puzzle *puzzle, const pursuit_moves *moves,
                 const word *start);
void puzzle_close(struct puzzle *puzzle);

static inline bool starts_anywhere(const struct puzzle *puzzle) {
    return puzzle->start_size == puzzle->vertices;
}

/* Does every winning plan also win when read backwards? */
static inline bool is_reversible(const struct puzzle *puzzle) {
    return puzzle->moves->symmetric && starts_anywhere(puzzle);
}

/* On a bipartite board the cats on the two sides never meet; any other board has only side 0. */
static inline unsigned side_of(const struct puzzle *puzzle, uint32_t vertex) {
    return puzzle->terrain.bipartite && bit_has(puzzle->terrain.odd, vertex);
}

/* Sets `boxes` to the places of today that must be opened to keep the cat within `tomorrow`. */
void boxes_between(const pursuit_moves *moves, const word *today, const word *tomorrow,
                   word *boxes);

/* Both refuse a start that is empty or off the board; NULL is anywhere. */
bool start_is_sound(pursuit_context *context, const pursuit_moves *moves,
                    const pursuit_vertices *start);
word *start_set(pursuit_context *context, const pursuit_moves *moves,
                const pursuit_vertices *start);

#endif
