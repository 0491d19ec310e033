/* Files that appear whole or not at all. */
#ifndef PURSUIT_CLI_OUTPUT_H
#define PURSUIT_CLI_OUTPUT_H

#include "command.h"

/* A sink's writer; `user` points to a `struct destination`. */
struct destination {
    int descriptor;
    int error;
};
bool write_all(void *user, const char *bytes, size_t length);

/* Refuses now, before the work, a flag's file that could not be written afterwards. */
bool can_write(struct run *run, enum flag flag);

/* Writes the flag's file, if it was given. A writer that fails has halted the context. */
typedef bool file_writer(struct run *run, struct sink *sink, const void *subject);
bool write_file(struct run *run, enum flag flag, file_writer *writer, const void *subject);

/* Writes -o, unless the tally was cut short, and then shows it. */
struct tally;
bool report_tally(struct run *run, const struct tally *tally, struct sink *sink);

#endif
