/* Plays a plan through, and then traces a surviving cat backwards. */
#ifndef PURSUIT_HUNT_TRAIL_H
#define PURSUIT_HUNT_TRAIL_H

#include "board/moves.h"

/* The usual bound on the changes remembered at once; see trail_follow. */
enum { TRAIL_MEMORY = 1 << 23 };

/* Sets the verdict and either `caught_on` or `walk`, and `possible` if asked. Where the plan makes
 * more than `memory` changes, it is cut into stretches that are played again on the way back. */
bool trail_follow(pursuit_context *context, const pursuit_moves *moves, const word *start,
                  const pursuit_plan *plan, bool with_possible, size_t memory,
                  pursuit_check_result *result);

#endif
