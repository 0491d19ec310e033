/* What the fuzz targets share. Each defines `fuzz`. */
#ifndef PURSUIT_FUZZ_HARNESS_H
#define PURSUIT_FUZZ_HARNESS_H

#include "base/sink.h"

#include <stdlib.h>

/* `text` is the input, with a NUL after it; `bytes` is the same with nothing readable after it.
 * The context has small limits. Afterwards its message must be printable, and nothing charged. */
void fuzz(pursuit_context *context, struct span bytes, const char *text);

static inline void require(bool condition) {
    if (!condition)
        abort();
}

/* A sink that keeps up to a megabyte. `fuzz_written` is empty if there was more. */
struct sink *fuzz_sink(void);
struct span fuzz_written(void);

#endif
