/* The part of a board that the cat can reach. */
#ifndef PURSUIT_HUNT_TERRITORY_H
#define PURSUIT_HUNT_TERRITORY_H

#include "hunt/puzzle.h"

struct territory {
    struct puzzle puzzle;
    pursuit_vertices names; /* each vertex's number on the whole board; empty if that is this */
    pursuit_moves *own_moves;
};

bool territory_open(pursuit_context *context, struct territory *territory,
                    const pursuit_moves *moves, const pursuit_vertices *start);
/* Some of a puzzle's vertices. A cat with no move among them vanishes. */
bool territory_within(struct territory *territory, const struct puzzle *whole,
                      const uint32_t *vertices, size_t count);
void territory_close(struct territory *territory);

/* Gives vertices their numbers on the whole board. */
void territory_rename(const struct territory *territory, uint32_t *vertices, size_t count);

#endif
