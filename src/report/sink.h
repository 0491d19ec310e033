/* Where a report goes: a buffer that is emptied through a callback. */
#ifndef PURSUIT_REPORT_SINK_H
#define PURSUIT_REPORT_SINK_H

#include "base/text.h"

/* What the reader of a text report can see. */
struct screen {
    bool terminal, colour, unicode;
    size_t columns, lines;
};

struct sink {
    bool (*write)(void *user, const char *bytes, size_t length);
    void *user;
    struct screen screen;
    bool failed; /* later output is dropped */
    size_t used;
    char buffer[1 << 16];
};

bool sink_flush(struct sink *sink);

void put_span(struct sink *sink, struct span text);

static inline void put(struct sink *sink, const char *text) {
    put_span(sink, span_of(text));
}

/* For short pieces: up to a few thousand bytes. */
void putf(struct sink *sink, const char *format, ...) PRINTF_LIKE(2, 3);
void put_spaces(struct sink *sink, size_t count);

enum ink { INK_PLAIN, INK_STRONG, INK_FAINT, INK_CAT, INK_HUNTER };
/* Does nothing on a screen without colour. */
void put_ink(struct sink *sink, enum ink ink);

/* The columns that UTF-8 text takes on a terminal. */
size_t text_width(const char *text);

#endif
