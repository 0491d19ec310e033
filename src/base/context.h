/* The budget of a call (time, cancel, progress) and the way it ended. */
#ifndef PURSUIT_BASE_CONTEXT_H
#define PURSUIT_BASE_CONTEXT_H

#include "base/cpu.h"
#include "pursuit.h"

#include <stdatomic.h>

#define PRINTF_LIKE(text, values) __attribute__((format(printf, text, values)))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define NO_MEMORY_LEFT "the machine ran out of memory"

enum { MESSAGE_SIZE = 640, MOST_THREADS = 256 };

struct ledger;
struct workers;

struct pursuit_context {
    atomic_int status;
    char error[MESSAGE_SIZE];
    atomic_bool cancelled;
    const pursuit_context *parent; /* cancelling that cancels this */
    double deadline;               /* on the clock of seconds_now; 0 for none */
    struct ledger *ledger;
    enum vectors vectors;
    unsigned threads;
    struct workers *workers;
    pursuit_listener *listener;
    void *listener_user;
    atomic_flag reporting;
    double last_report;
    char progress[MESSAGE_SIZE];
};

double seconds_now(void);

/* For one thread of a call to make calls of its own, with their own time limit and ending. */
void open_child_context(pursuit_context *child, const pursuit_context *parent, double seconds);

/* Starts a call with a clean status. */
void begin_call(pursuit_context *context);

/* Copies options that begin with their size over zeroed ones of ours. False if they cannot be. */
bool read_options(pursuit_context *context, void *ours, size_t size, const void *theirs);

/* Ends the call, unless something already has. Both return false, for `return refuse(...)`. */
bool halt(pursuit_context *context, pursuit_status status, const char *format, ...)
    PRINTF_LIKE(3, 4);
#define refuse(context, ...) (halt(context, PURSUIT_BAD_INPUT, __VA_ARGS__), false)

/* Starts a public call, if it has its context and was `given` all else that it needs. If not, an
 * earlier cause is kept. */
static inline bool begin_call_if(pursuit_context *context, bool given) {
    if (context && given)
        begin_call(context);
    else if (context)
        halt(context, PURSUIT_BAD_INPUT, "an argument that the call needs is NULL");
    return context && given;
}

static inline bool halted(const pursuit_context *context) {
    return atomic_load_explicit(&context->status, memory_order_relaxed) != PURSUIT_OK;
}

/* Polls the budget and reports progress; false once the call must end. Safe from any thread. */
bool keep_going(pursuit_context *context);

/* Polls once for each 2^16 units of work added to `meter`. A unit is a few instructions. */
static inline bool keep_working(pursuit_context *context, size_t *meter, size_t work) {
    *meter += work;
    if (*meter < 65536)
        return true;
    *meter = 0;
    return keep_going(context);
}

void note(pursuit_context *context, const char *format, ...) PRINTF_LIKE(2, 3);

/* Sets the line that polls report. Not while workers run. */
void set_progress(pursuit_context *context, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
