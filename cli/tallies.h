/* What `census` and `merge` do with their tally. */
#ifndef PURSUIT_CLI_TALLIES_H
#define PURSUIT_CLI_TALLIES_H

#include "command.h"

/* Writes -o, unless the tally was cut short, and then shows it. */
bool report_tally(struct run *run, const pursuit_tally *tally, struct sink *sink);

#endif
