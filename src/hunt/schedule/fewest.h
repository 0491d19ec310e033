/* Closes in on the fewest hunters from both sides. */
#ifndef PURSUIT_HUNT_SCHEDULE_FEWEST_H
#define PURSUIT_HUNT_SCHEDULE_FEWEST_H

#include "hunt/schedule/means.h"

struct standing {
    uint32_t lower;    /* fewer hunters lose, or are of no interest */
    uint32_t upper;    /* this many win... */
    pursuit_plan plan; /* ...by this plan */
};

/* Sets a standing with no plan to one that has one, in a few sweeps. */
bool quick_standing(struct means *means, size_t most_days, struct standing *standing);

/* Goes on until the two bounds meet or the call is halted. */
void find_fewest(struct means *means, size_t most_days, struct standing *standing);

/* The same, with no limit on days and a start anywhere, one component at a time. */
void find_fewest_by_component(struct means *means, struct standing *standing);

#endif
