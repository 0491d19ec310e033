/* Stderr and signals: notes, the progress line and Ctrl-C. */
#ifndef PURSUIT_CLI_CONSOLE_H
#define PURSUIT_CLI_CONSOLE_H

#include "command.h"

/* Gives the context its limits and its listener, and has Ctrl-C cancel it. */
void console_open(struct run *run);

/* Only writing is left: there is no more progress, and a fresh Ctrl-C ends the process. */
void console_begin_answer(void);
/* The same once the call has returned. Also lifts the limits, and returns how the work ended. */
pursuit_status console_end_work(struct run *run);
/* Puts back what is left of the limits, for more work. */
void console_resume_work(struct run *run);

/* While on, a thread ends the process at the time limit or Ctrl-C: for calls that cannot be
 * interrupted, before any output. */
void console_watch(struct run *run, bool on);

/* Ends a command whose context is halted before there is anything to show. */
enum exit_status give_up(struct run *run);

/* One line on stderr, after "pursuit: " and the run's subject. */
void say(const struct run *run, const char *format, ...) PRINTF_LIKE(2, 3);

/* Call before writing to stdout while work goes on. */
void console_clear_progress(void);

/* Has Ctrl-C been pressed? */
bool console_interrupted(void);

/* A function to call should the process be ended by a signal; NULL for none. */
void console_before_fatal_exit(void (*tidy)(void));

/* A file to delete should the process be ended by a signal; NULL for none. */
void console_delete_on_exit(const char *path);

#endif
