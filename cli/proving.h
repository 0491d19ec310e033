/* --proof: gathers the evidence for an answer, and writes what there is. */
#ifndef PURSUIT_CLI_PROVING_H
#define PURSUIT_CLI_PROVING_H

#include "input.h"

/* For when the work has ended. Each says on stderr what it leaves out, and returns how it ended. */
pursuit_status prove_hunt(struct run *run, const struct hunting_ground *ground,
                          const pursuit_hunt_result *result);
pursuit_status prove_cops(struct run *run, const struct two_sides *sides,
                          const pursuit_cops_result *result);

#endif
