/* What this machine and terminal offer. */
#ifndef PURSUIT_CLI_MACHINE_H
#define PURSUIT_CLI_MACHINE_H

#include "report/screen.h"

/* Both heed the process's control group. */
size_t machine_memory(void);
unsigned machine_cores(void);

struct screen screen_of(int descriptor);

#endif
