#ifndef PURSUIT_CHASE_COPS_H
#define PURSUIT_CHASE_COPS_H

#include "chase/cop_table.h"

/* pursuit_cops with a choice of table, and with or without the bounds and the split into
 * components. */
pursuit_cops_result *cops_with(pursuit_context *context, const pursuit_moves *cops,
                               const pursuit_moves *robber, const pursuit_cops_options *options,
                               enum cop_method method, bool shortcuts);

#endif
