/* What each puzzle is called, and how its pieces move unless told otherwise. */
#ifndef PURSUIT_BOARD_PUZZLES_H
#define PURSUIT_BOARD_PUZZLES_H

#include "pursuit.h"

static inline const char *puzzle_name(pursuit_puzzle puzzle) {
    return puzzle == PURSUIT_HUNT ? "hunt" : puzzle == PURSUIT_DUEL ? "duel" : "cops";
}

static inline const char *rule_or_usual(const char *rule, pursuit_puzzle puzzle) {
    return rule ? rule : puzzle == PURSUIT_COPS ? "step,stay" : "step";
}

#endif
