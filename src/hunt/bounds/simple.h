/* Lower bounds that take linear time (docs/hunt-method.md). */
#ifndef PURSUIT_HUNT_BOUNDS_SIMPLE_H
#define PURSUIT_HUNT_BOUNDS_SIMPLE_H

#include "hunt/puzzle.h"

/* The most boxes that a cat can always choose among; fewer hunters than that lose.
 * 1 if the call is halted. */
uint32_t cats_choice(const struct puzzle *puzzle);

/* The largest part of the start in which each vertex has so many sources; for pursuit_free. */
word *self_feeding_core(const struct puzzle *puzzle, uint32_t sources);

/* The size of a family of cats that are never in the same box, so each needs a box opened for it.
 */
uint32_t separate_cats(const struct puzzle *puzzle);

#endif
