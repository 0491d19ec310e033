#include "base/sink.h"

#include <locale.h>
#include <stdarg.h>
#include <stdio.h>

bool sink_flush(struct sink *sink) {
    sink->failed =
        sink->failed || (sink->used && !sink->write(sink->user, sink->buffer, sink->used));
    sink->used = 0;
    return !sink->failed;
}

pursuit_status sink_finish(pursuit_context *context, struct sink *sink) {
    if (!sink_flush(sink))
        halt(context, PURSUIT_CANCELLED, "the writer failed");
    return pursuit_last_status(context);
}

void put_span(struct sink *sink, struct span text) {
    while (text.length) {
        if (sink->used == sizeof sink->buffer)
            sink_flush(sink);
        size_t length = MIN(text.length, sizeof sink->buffer - sink->used);
        memcpy(sink->buffer + sink->used, text.at, length);
        sink->used += length;
        text = span_after(text, length);
    }
}

/* A file has decimal points, whatever locale the program has chosen. */
void putf(struct sink *sink, const char *format, ...) {
    locale_t plain = strchr(format, '.') ? newlocale(LC_ALL_MASK, "C", (locale_t)0) : (locale_t)0,
             own = uselocale(plain);
    char text[8192];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    uselocale(own);
    if (plain)
        freelocale(plain);
    put(sink, text);
}
