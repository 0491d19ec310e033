/* A plan's exact chances against a cat that starts and moves at random. */
#ifndef PURSUIT_HUNT_ODDS_H
#define PURSUIT_HUNT_ODDS_H

#include "board/moves.h"

/* Sets `odds`, and `expected_days` where the catch is sure, from the result's `possible`. */
bool work_out_odds(pursuit_context *context, const pursuit_moves *moves, const pursuit_plan *plan,
                   pursuit_check_result *result);

#endif
