/* Stdout, stderr, and files that appear whole or not at all. */
#ifndef PURSUIT_CLI_OUTPUT_H
#define PURSUIT_CLI_OUTPUT_H

#include "command.h"

#include <limits.h>
#include <sys/types.h>

/* A sink's writer; `user` points to a `struct destination`. */
struct destination {
    int descriptor;
    int error;
};
bool write_all(void *user, const char *bytes, size_t length);

/* A writer to the run's stdout; `user` points to the run. */
bool write_answer(void *user, const char *bytes, size_t length);

/* For a report that must stay out of stdout. Flush it when done. */
struct sink *stderr_sink(void);

/* Refuses now, before the work, a flag's file that could not be written afterwards. */
bool can_write(struct run *run, enum flag flag);

struct target {
    char path[PATH_MAX]; /* with links followed */
    char folder[PATH_MAX];
    mode_t mode;
    bool in_place; /* a device or a pipe, which cannot be replaced */
};

/* A flag's file. Starts as {.run = ..., .flag = ...}; nothing is made until the first bytes. */
struct output {
    struct run *run;
    enum flag flag;
    bool begun, draft_is_named;
    struct destination to;
    struct target target;
    char draft[PATH_MAX + 32];
};

/* A writer; `user` points to a `struct output`. */
bool write_output(void *user, const char *bytes, size_t length);
/* Puts the file in its place, ends the work as console_end_work does, and returns how it went. */
pursuit_status finish_output(struct output *output);

/* The same, with a note if a limit left no picture. */
pursuit_status finish_picture(struct output *output);

#endif
