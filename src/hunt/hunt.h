#ifndef PURSUIT_HUNT_HUNT_H
#define PURSUIT_HUNT_HUNT_H

#include "hunt/schedule/means.h"

/* pursuit_hunt with a choice of methods. */
pursuit_hunt_result *hunt_with(pursuit_context *context, const pursuit_moves *moves,
                               const pursuit_hunt_options *options, unsigned methods);

#endif
