/* One of our stored JSON formats, read through jansson. */
#ifndef PURSUIT_BASE_DOCUMENT_H
#define PURSUIT_BASE_DOCUMENT_H

#include "base/memory.h"
#include "base/text.h"

#include <jansson.h>

struct document {
    json_t *root;
    size_t charged;
};

/* Refuses what is not JSON with "format": "pursuit-KIND" and a version from 1 to `newest`. */
bool document_open(pursuit_context *context, struct document *document, struct span bytes,
                   const char *kind, unsigned newest);
void document_close(pursuit_context *context, struct document *document);

static inline bool json_whole(const json_t *json, uint64_t least, uint64_t most, uint64_t *value) {
    *value = (uint64_t)json_integer_value(json);
    return json_is_integer(json) && json_integer_value(json) >= 0 && *value >= least &&
           *value <= most;
}

static inline bool json_is_text(const json_t *json, const char *text) {
    return json_is_string(json) && strcmp(json_string_value(json), text) == 0;
}

#endif
