/* A growing run of bytes. */
#ifndef PURSUIT_BASE_BYTES_H
#define PURSUIT_BASE_BYTES_H

#include "base/memory.h"

#include <string.h>

/* Starts as {.context = ...}. */
struct bytes {
    pursuit_context *context;
    char *at; /* for pursuit_free */
    size_t length;
};

static inline bool add_bytes(struct bytes *bytes, const char *more, size_t length) {
    if (!RESERVE(bytes->context, bytes->at, bytes->length + length))
        return false;
    memcpy(bytes->at + bytes->length, more, length);
    bytes->length += length;
    return true;
}

#endif
