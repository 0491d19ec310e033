/* Reading files and stdin. */
#ifndef PURSUIT_CLI_INPUT_H
#define PURSUIT_CLI_INPUT_H

#include "command.h"

static inline const char *input_name(const char *path) {
    return strcmp(path, "-") == 0 ? "stdin" : path;
}

/* On failure these halt the context, and leave the run's subject at what was being read. */

/* A file, or stdin for "-"; -1 on failure. */
int open_input(struct run *run, const char *path);
/* Waits for some bytes, but not past a limit. 0 at the end, and on failure. */
size_t read_some(pursuit_context *context, int descriptor, char *to, size_t room);
/* All of it, for pursuit_free. */
char *read_input(struct run *run, const char *path, size_t *length);

#endif
